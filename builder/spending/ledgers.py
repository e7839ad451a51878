"""Opening a folder's ledger to spend from it, or only to estimate."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from math import inf
from pathlib import Path

from pydantic import BaseModel

from ...core.errors import MlbenchError
from ...core.folders import WORK
from ...core.text import counted
from ...data.built import Spending
from ...llm import LEDGER, Amount, Client, DryRun, Ledger, OverBudget
from ..models import Cast
from ..output.assembly import RAISE_THE_CAP
from ..output.tally import priced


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
    def of(cls, rehearsal: DryRun, cast: Cast, folder: Path, rows: int) -> "Estimate":
        spending = priced(rehearsal.needed, cast.config)
        sums = {
            name: sum(getattr(row, name) for row in spending) for name in ("calls", "input_tokens", "output_tokens")
        }
        return cls(folder=folder, rows=rows, cost=total_cost(spending), spending=spending, **sums)


def total_cost(spending: Sequence[Spending]) -> float | None:
    costs = [row.cost for row in spending if row.cost is not None]
    return sum(costs) if len(costs) == len(spending) else None


def describe_spending(spending: Sequence[Spending]) -> str:
    calls, tokens = sum(row.calls for row in spending), sum(row.input_tokens + row.output_tokens for row in spending)
    cost = total_cost(spending)
    costing = f", costing {cost:,.2f}" if cost else ""
    return f"{counted(calls, 'call')} and {counted(tokens, 'token')}{costing}"


def cap_of(cast: Cast, max_tokens: int | None, max_cost: float | None) -> Amount:
    if max_cost is not None:
        cast.require_prices()
    return Amount(inf if max_tokens is None else max_tokens, inf if max_cost is None else max_cost)


@asynccontextmanager
async def spending_from(folder: Path, cast: Cast, cap: Amount) -> AsyncIterator[Client]:
    with Ledger(folder / WORK / LEDGER) as ledger:
        try:
            async with Client(ledger, cast.config, cap) as client:
                yield client
        except OverBudget:
            raise MlbenchError(f"The cap was reached before the policy was ready. {RAISE_THE_CAP}") from None


@asynccontextmanager
async def rehearsing(folder: Path) -> AsyncIterator[DryRun]:
    """Makes no folder."""
    with Ledger(folder / WORK / LEDGER, dry_run=True) as ledger:
        yield DryRun(ledger, [*ledger.usage_elsewhere(), *ledger.usage()])
