"""What a job will use, said before it starts: calls, tokens and cost, and local models' download, memory and time."""

import logging
import os
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from pathlib import Path

from pydantic import BaseModel

from ...core.text import counted
from ...data.built import Spending
from ...llm import Asker, Config, DryRun, Ledger, Model, Usage
from ...llm.request import Call, Reply, estimate_tokens
from ..models import ModelRoles

log = logging.getLogger(__name__)

GIGABYTE = 10**9


class Estimate(BaseModel):
    """What a job would still use. Replies in the ledger are free, and top-ups and retries come on top."""

    folder: Path
    rows: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None
    """None where a model has no price."""
    spending: list[Spending]

    @classmethod
    def of(cls, spending: list[Spending], folder: Path, rows: int) -> "Estimate":
        sums = {key: sum(getattr(row, key) for row in spending) for key in ("calls", "input_tokens", "output_tokens")}
        return cls(folder=folder, rows=rows, cost=_total_cost(spending), spending=spending, **sums)


def priced(usage: Iterable[Usage], endpoints: Config) -> list[Spending]:
    def cost(row: Usage) -> float | None:
        return price.of(row.input_tokens, row.output_tokens) if (price := endpoints.price(row.model)) else None

    return [Spending(**row._asdict(), cost=cost(row)) for row in usage]


def describe_spending(spending: Sequence[Spending]) -> str:
    calls, tokens = sum(row.calls for row in spending), sum(row.input_tokens + row.output_tokens for row in spending)
    costing = f", costing {cost:,.2f}" if (cost := _total_cost(spending)) else ""
    return f"{counted(calls, 'call')} and {counted(tokens, 'token')}{costing}"


def _total_cost(spending: Sequence[Spending]) -> float | None:
    costs = [row.cost for row in spending if row.cost is not None]
    return sum(costs) if len(costs) == len(spending) else None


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
    models: ModelRoles, ledger: Ledger, job: Callable[[Asker], Awaitable[object]], top_up: float
) -> None:
    """Log what a dry run of `job` needs of local models. `top_up` is the share that rejected rows may add to it."""
    if not any(model.is_local for model in models.all):
        return
    await job(tokens := _LocalTokens(ledger))
    for source in tokens.read:
        from ...modeling.needs import estimate_resources

        needs = estimate_resources(source)
        seconds = tokens.read[source] * needs.seconds_to_read_a_token
        seconds += tokens.written[source] * needs.seconds_to_write_a_token
        download = f"downloads {needs.download_bytes / GIGABYTE:.1f} GB" if needs.download_bytes else "is on disk"
        log.info(
            "%s %s. On this machine it needs about %.1f GB of memory, and %s. A stopped run goes on where it was.",
            *(source, download, needs.memory_bytes / GIGABYTE, _describe_duration(seconds, seconds * (1 + top_up))),
        )


def _describe_duration(least: float, most: float) -> str:
    unit, seconds = ("hours", 3600) if least > 2 * 3600 else ("minutes", 60)
    low, high = round(least / seconds), round(most / seconds)
    if high < 2:
        return "about a minute"
    return f"about {high:,} {unit}" if low in (0, high) else f"{low:,} to {high:,} {unit}"
