"""Opening a folder's ledger, to spend from it or for a dry run, and showing the calls' progress."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from ...core.errors import MlbenchError
from ...core.folders import WORK
from ...core.progress import meter
from ...llm import LEDGER, Amount, Asker, Client, DryRun, Ledger, OverBudget
from ..models import ModelRoles
from ..output.assembly import RAISE_THE_CAP


@asynccontextmanager
async def open_client(folder: Path, models: ModelRoles, cap: Amount) -> AsyncIterator[Client]:
    with Ledger(folder / WORK / LEDGER) as ledger:
        try:
            async with Client(ledger, models.endpoints, cap) as client:
                yield client
        except OverBudget:
            raise MlbenchError(f"The cap was reached before the policy was ready. {RAISE_THE_CAP}") from None


@contextmanager
def open_dry_run(folder: Path) -> Iterator[DryRun]:
    """An asker that replays the folder's ledger, if there is one, and sends and writes nothing."""
    with Ledger(folder / WORK / LEDGER, dry_run=True) as ledger:
        yield DryRun(ledger, [*ledger.usage_elsewhere(), *ledger.usage()])


@contextmanager
def call_meter(asker: Asker, title: str, expected: int) -> Iterator[None]:
    """Show progress in model calls, which come evenly even where whole articles or families finish together."""
    with meter(title if isinstance(asker, Client) else "Estimating", expected, "calls") as progress:

        def count(is_new: bool) -> None:
            # Replies from the ledger take no time, and would make the rest look quicker than it is.
            progress.total = max(progress.total - (not is_new), progress.done + 2)
            progress.advance(is_new)

        asker.on_reply = count
        yield
    asker.on_reply = lambda is_new: None
