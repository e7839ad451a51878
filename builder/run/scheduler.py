"""Generating every series' families: many at once, evenly over the series, and topped up where they fall short."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...core.policy import Policy
from ...core.spool import Spool
from ...llm import Asker, DryRun, Ledger, RecordingDryRun, for_each
from ..quality.duplicates import DuplicateFilter
from ..quality.outcome import Outcome
from ..spending.admission import AdmissionControl
from ..spending.ledgers import call_meter
from ..stages.context import BuildContext
from .series import Series, family_order

# More families than requests in flight, so that a request is always ready when a slot comes free.
FAMILIES_PER_REQUEST = 3
FAMILIES_SAMPLED = 6


@dataclass
class Quota:
    """A series, and how far its families have come."""

    series: Series
    started: int = 0
    lost: int = 0
    rows: int = 0
    rows_despite_errors: dict[int, int] = field(default_factory=dict)
    """By the number of each family that met a server error, the rows that it kept."""

    @property
    def is_short(self) -> bool:
        return self.started - self.lost < self.series.families and self.started < self.series.attempts

    def next_number(self) -> int:
        self.started += 1
        return self.started


class Slot(NamedTuple):
    """A family's place in a quota."""

    quota: Quota
    number: int

    @property
    def id(self) -> str:
        return self.quota.series.family_id(self.number)


class Scheduler:
    def __init__(self, context: BuildContext, series: Sequence[Series], spool: Spool) -> None:
        self._context, self._quotas, self._spool = context, list(map(Quota, series)), spool
        self._admission = AdmissionControl(context.asker)
        self._filters: dict[str, DuplicateFilter] = defaultdict(DuplicateFilter)
        self._policies: dict[str, list[Policy]] = {}
        self._finished: list[Slot] = []
        self._not_deduplicated: list[Slot] = []

    async def run(self) -> None:
        if self._context.models.uses_batch_files:
            await self._admission.collect(partial(self._generate, slot) for slot in self._possible_families())
        with call_meter(self._context.asker, "Building", await self._expected_calls()):
            while wanted := self._shortfall():
                await for_each(wanted, self._fill, FAMILIES_PER_REQUEST * self._context.models.requests_in_flight)
                self._deduplicate()
        self._filters.clear()

    def outcomes(self) -> Iterator[Outcome]:
        """The finished families, in the order of their ids."""
        for slot in sorted(self._finished, key=lambda slot: family_order(slot.id)):
            yield self._load(slot)

    def met_server_errors(self) -> list[Series]:
        return [quota.series for quota in self._quotas if quota.rows_despite_errors]

    async def survey(self, survey: RecordingDryRun) -> None:
        """Show `survey` every request that an earlier run of this job can have made, top-ups included."""
        # While a batch jury is out, the children of rows that it will reject are written too.
        for stage in ("judge", "") if self._context.models.uses_batch_files else ("",):
            survey.deferred_stage = stage
            for slot in self._possible_families():
                await self._generate(slot, survey)

    async def rows_lost_to_errors(self) -> int:
        """The rows that families with a server error fell short by, less those that top-ups made up for."""
        lost = 0
        for quota in self._quotas:
            if kept := quota.rows_despite_errors:
                _, whole = await self._dry_run([Slot(quota, number) for number in kept])
                lost += max(0, min(whole - sum(kept.values()), whole * quota.series.families // len(kept) - quota.rows))
        return lost

    def _possible_families(self) -> Iterator[Slot]:
        return (Slot(quota, number) for quota in self._quotas for number in range(1, quota.series.attempts + 1))

    def _shortfall(self) -> list[Slot]:
        """The families still wanted: every series' first, then every one's second, so that a cap falls evenly."""
        wanted = []
        for quota in self._quotas:
            while quota.is_short:
                wanted.append(Slot(quota, quota.next_number()))
        return sorted(wanted, key=lambda slot: slot.number)

    async def _fill(self, slot: Slot) -> None:
        """Generate a family and, for as long as one keeps no rows, the series' next."""
        quota = slot.quota
        while outcome := await self._admission.run(partial(self._generate, slot)):
            self._store(slot, outcome)
            self._finished.append(slot)
            quota.rows += len(outcome.rows)
            if outcome.met_a_server_error:
                quota.rows_despite_errors[slot.number] = len(outcome.rows)
            if outcome.rows:
                self._not_deduplicated.append(slot)
                return
            quota.lost += 1
            if not quota.is_short:
                return
            slot = Slot(quota, quota.next_number())

    async def _generate(self, slot: Slot, asker: Asker) -> Outcome | None:
        return await slot.quota.series.generate(self._context.with_asker(asker), slot.number)

    def _store(self, slot: Slot, outcome: Outcome) -> None:
        """Put the rows on disk. Policies share their rules, so they are small in memory and slow to parse again."""
        self._spool[slot.id], self._policies[slot.id] = outcome.model_dump_json(exclude={"policies"}), outcome.policies

    def _load(self, slot: Slot) -> Outcome:
        stored = Outcome.model_validate_json(self._spool[slot.id])
        return stored.model_copy(update={"policies": self._policies[slot.id]})

    def _deduplicate(self) -> None:
        for slot in sorted(self._not_deduplicated, key=lambda slot: (slot.number, slot.id)):
            outcome = self._load(slot)
            if (pruned := self._filters[slot.quota.series.locale.code].prune(outcome)) is not outcome:
                self._store(slot, pruned)
                slot.quota.lost += not pruned.rows
        self._not_deduplicated.clear()

    async def _expected_calls(self) -> int:
        """For the progress meter, from a dry run of a few families."""
        sample = self._quotas[:: math.ceil(len(self._quotas) / FAMILIES_SAMPLED)]
        calls, _ = await self._dry_run([Slot(quota, 1) for quota in sample])
        return calls * sum(quota.series.families for quota in self._quotas) // len(sample)

    async def _dry_run(self, slots: Sequence[Slot]) -> tuple[int, int]:
        """The calls and the rows of these families if nothing goes wrong."""
        with Ledger(None) as empty:
            dry_run = DryRun(empty)
            outcomes = [await self._generate(slot, dry_run) for slot in slots]
        return sum(usage.calls for usage in dry_run.needed), sum(len(one.rows) for one in outcomes if one)
