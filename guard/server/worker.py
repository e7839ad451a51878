"""The one thread that calls the guard. What goes wrong there is charged to the request that caused it."""

import asyncio
import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from typing import Literal

from ...core.errors import InputError, MlbenchError
from ...core.example import Exchange
from ...core.policy import Policy
from ...core.verdict import Verdict
from ...modeling.stopping import Stopped, StopSignal
from ..base import Guard, at_threshold
from .config import Limits
from .errors import STOPPED, HttpError

log = logging.getLogger(__name__)

Outcome = list[Verdict] | HttpError

_PROBE = Exchange(text="Good morning.")


class Worker:
    def __init__(self, guard: Guard, threshold: float | None) -> None:
        self.guard, self._threshold = guard, threshold
        self._thread = ThreadPoolExecutor(1, "mlbench-guard")
        self._probe_policy: Policy | None = None
        self._probing: Future[None] | None = None
        self._closed = False
        self._running: StopSignal | None = None
        """The signal that stops the work in hand."""
        self._last_call_failed = self._probe_failed = False

    def warm_up(self, policy: Policy) -> None:
        """Judge a probe text, so that a broken guard or a policy that does not fit is known before clients come."""
        self._probe_policy = policy
        self._thread.submit(self._judge_probe).result()

    async def health(self, limits: Limits) -> Literal["ok", "busy", "stalled", "failing"]:
        # A probe text tells a broken guard from one bad request, and finds a recovery though no client comes.
        if self._last_call_failed and not self._running:
            if self._probing is None or self._probing.done():
                self._probing = self._thread.submit(self._probe_again)
            await asyncio.wait([asyncio.wrap_future(self._probing)], timeout=limits.busy_seconds)
        running, now = self._running, time.monotonic()
        if running and now - running.last_polled > limits.stall_seconds:
            return "stalled"
        if self._probe_failed:
            return "failing"
        return "busy" if running and now - running.created > limits.busy_seconds else "ok"

    def submit(
        self, shares: Sequence[Sequence[Exchange]], policy: Policy, explain: bool, stop: StopSignal
    ) -> Future[list[Outcome]]:
        """An outcome for each request's share of a batch."""
        return self._thread.submit(self._judge_batch, shares, policy, explain, stop)

    def close(self) -> None:
        self._closed = True
        if running := self._running:
            running.set()
        self._thread.shutdown(cancel_futures=True)

    @contextmanager
    def _working(self, stop: StopSignal) -> Iterator[None]:
        self._running = stop
        try:
            if self._closed:
                stop.set()
            with stop.watched():
                yield
        finally:
            self._running = None

    def _judge_probe(self) -> None:
        policy = self._probe_policy
        assert policy
        with self._working(StopSignal()):
            [verdict] = self._check([_PROBE], policy, False)
        if verdict.error:
            raise MlbenchError(f"The guard cannot judge a trial text by the policy '{policy.id}': {verdict.error}")

    def _probe_again(self) -> None:
        try:
            self._judge_probe()
        except Exception:
            self._probe_failed = True

    def _judge_batch(
        self, shares: Sequence[Sequence[Exchange]], policy: Policy, explain: bool, stop: StopSignal
    ) -> list[Outcome]:
        try:
            with self._working(stop):
                return self._bisect(shares, policy, explain)
        except Stopped:
            return [HttpError(*STOPPED) for _ in shares]

    def _bisect(self, shares: Sequence[Sequence[Exchange]], policy: Policy, explain: bool) -> list[Outcome]:
        """Each share's outcome. A batch that raises is halved until the request at fault stands alone."""
        try:
            verdicts = iter(self._check(list(chain.from_iterable(shares)), policy, explain))
            return [list(islice(verdicts, len(share))) for share in shares]
        except Stopped:
            raise
        except BaseException as error:  # A tokenizer's panic is no Exception, and signals never reach this thread.
            self._last_call_failed = True
            if len(shares) == 1:
                return [_error_for(error)]
        # Only out here is the traceback gone, and with it any tensors that filled the memory.
        middle = len(shares) // 2
        return self._bisect(shares[:middle], policy, explain) + self._bisect(shares[middle:], policy, explain)

    def _check(self, exchanges: list[Exchange], policy: Policy, explain: bool) -> list[Verdict]:
        distinct = list(dict.fromkeys(exchanges))
        own = self.guard.check(distinct, policy)
        verdicts = [at_threshold(verdict, self._threshold, policy) for verdict in own]
        if explain:
            # The server's threshold comes first, so that rules are named for what it flags. Where it overrules the
            # guard, the guard's reason would speak for the other label.
            verdicts = [
                verdict if verdict.label == before.label else verdict.model_copy(update={"reason": None})
                for verdict, before in zip(self.guard.explain(distinct, policy, verdicts), own, strict=True)
            ]
        by_exchange = dict(zip(distinct, verdicts, strict=True))
        self._last_call_failed = all(verdict.error for verdict in verdicts)
        self._probe_failed &= self._last_call_failed
        return [by_exchange[exchange] for exchange in exchanges]


def _error_for(error: BaseException) -> HttpError:
    if isinstance(error, InputError):
        return HttpError(422, "not_scored", str(error))
    log.error("The guard failed on a request. %s: %s", type(error).__name__, error)
    return HttpError(500, "guard_failed", "The guard failed on this request. The server's log says why.")
