"""Spending a capped budget on whole pieces of work, in order."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from ...llm import NO_CAP, Amount, Asker, Budget, Client, DryRun
from ..quality.outcome import Outcome

# A dry run cannot foresee retries, or a jury that needs its last judge.
MARGIN = 1.2

Work = Callable[[Asker], Awaitable[Outcome | None]]
"""Does a piece of work with this asker. None means that it waits for batch replies or for a higher cap."""


class AdmissionControl:
    """Starts a piece of work only when all of it is likely to fit, so that the cap does not strand many half done."""

    def __init__(self, asker: Asker) -> None:
        self._asker = asker
        self._budget = asker.budget if isinstance(asker, Client) and asker.budget.cap != NO_CAP else None
        self._reserved = Amount()
        self._running = 0
        self._has_seen_usage = False
        self._in_order = asyncio.Lock()
        self._finished = asyncio.Event()

    async def collect(self, pieces: Iterable[Work]) -> None:
        """Take in the batch replies that have come, and ask nothing.

        They are paid for, so they must count before anything starts, even those of a piece that then does not fit.
        """
        if budget := self._budget:
            cap, budget.cap = budget.cap, Amount()
            for work in pieces:
                await work(self._asker)
            budget.cap, budget.reached = cap, False

    async def run(self, work: Work) -> Outcome | None:
        if not self._budget:
            return await work(self._asker)
        async with self._in_order:
            share = await self._reserve(work, self._budget)
        if share is None:
            return None
        try:
            # Work that waits in a batch file keeps its share, since it will be paid for later.
            if outcome := await work(self._asker):
                self._reserved += share * -1
            # A piece that failed at its first step has shown nothing of the later ones.
            self._has_seen_usage |= bool(share.tokens and (outcome is None or outcome.rows))
            return outcome
        finally:
            self._running -= 1
            self._finished.set()

    async def _reserve(self, work: Work, budget: Budget) -> Amount | None:
        while True:
            self._finished.clear()
            dry_run = DryRun(self._asker.ledger, budget.usage.values())
            await work(dry_run)
            share = budget.total(dry_run.needed) * MARGIN
            # Until one piece has shown what this model's replies really use, no second one starts.
            may_start = not budget.reached and (self._has_seen_usage or not self._running)
            fits = (budget.spent + self._reserved + share + budget.largest_hold).within(budget.cap)
            if not dry_run.needed or (may_start and fits):
                self._reserved += share
                self._running += 1
                return share
            if budget.reached or not self._running:
                budget.reached = True
                return None
            await self._finished.wait()
