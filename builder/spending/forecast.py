"""Saying, before a job starts, what its local models will download and how much memory and time they need."""

import logging
import os
from collections import Counter
from collections.abc import Awaitable, Callable

from ...llm import Asker, DryRun, Ledger, Model
from ...llm.request import Call, Reply, estimate_tokens
from ..models import Cast

log = logging.getLogger(__name__)

GIGABYTE = 10**9


class _LocalTokens(DryRun):
    """Counts the tokens that local models would compute. The opening that prompts share is computed once."""

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self.read: Counter[str] = Counter()
        self.written: Counter[str] = Counter()
        self._latest: dict[tuple[str, str], str] = {}

    async def _fetch(self, model: Model, call: Call) -> Reply:
        reply = await super()._fetch(model, call)
        if model.is_local:
            prompt, kind = "\n".join(call.request.texts), (model.model_name, call.request.stage)
            shared = os.path.commonprefix([prompt, self._latest.get(kind, "")])  # noqa: RUF071 (they are no paths)
            self._latest[kind] = prompt
            self.read[model.model_name] += estimate_tokens(prompt[len(shared) :])
            self.written[model.model_name] += estimate_tokens(reply.text)
        return reply


async def announce_local_needs(
    cast: Cast, ledger: Ledger, job: Callable[[Asker], Awaitable[object]], top_up: float = 0
) -> None:
    """Rehearse `job` and log what it needs. `top_up` is the share of it that may be added for rejected rows."""
    if not any(model.is_local for model in cast.models):
        return
    await job(tokens := _LocalTokens(ledger))
    for source in tokens.read:
        from ...modeling.needs import measure_needs

        needs = measure_needs(source)
        seconds = tokens.read[source] * needs.seconds_to_read_a_token
        seconds += tokens.written[source] * needs.seconds_to_write_a_token
        download = f"downloads {needs.download_bytes / GIGABYTE:.1f} GB" if needs.download_bytes else "is on disk"
        log.info(
            "%s %s. On this machine it needs about %.1f GB of memory, and %s. A stopped run goes on where it was.",
            *(source, download, needs.memory_bytes / GIGABYTE, _span(seconds, seconds * (1 + top_up))),
        )


def _span(least: float, most: float) -> str:
    unit, seconds = ("hours", 3600) if least > 2 * 3600 else ("minutes", 60)
    low, high = round(least / seconds), round(most / seconds)
    if high < 2:
        return "about a minute"
    return f"about {high:,} {unit}" if low in (0, high) else f"{low:,} to {high:,} {unit}"
