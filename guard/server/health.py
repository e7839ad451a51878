"""Whether the guard can take work."""

import asyncio
import time
from typing import Literal

from .limits import Limits
from .worker import Worker


class Health:
    def __init__(self, worker: Worker, limits: Limits) -> None:
        self._worker, self._limits = worker, limits

    async def status(self) -> Literal["ok", "busy", "stalled", "failing"]:
        # A trial text tells a broken guard from one bad request, and finds a recovery though no client comes.
        if self._worker.last_call_failed and not self._worker.running:
            await asyncio.wait([asyncio.wrap_future(self._worker.retry())], timeout=self._limits.busy_seconds)
        running, now = self._worker.running, time.monotonic()
        if running and now - running.last_polled > self._limits.stall_seconds:
            return "stalled"
        if self._worker.trial_failed:
            return "failing"
        return "busy" if running and now - running.created > self._limits.busy_seconds else "ok"
