"""Growing every rule's families: many at once, evenly over the rules, and topped up where they fall short."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ...core.locales import Locale
from ...core.policy import Policy, Rule
from ...core.spool import Spool
from ...llm import Asker, DryRun, Ledger, Survey, for_each
from ..quality.duplicates import DuplicateFilter
from ..spending.allowance import Allowance
from ..spending.call_meter import call_meter
from ..stages import grow
from ..stages.family import Family, Outcome, Slot, Workshop

# More families than requests in flight, so that a request is always ready when a place comes free.
FAMILIES_PER_REQUEST = 3


@dataclass
class Quota:
    """One rule in one locale, and how far its families have come."""

    locale: Locale
    policy: Policy
    rule: Rule
    started: int = 0
    lost: int = 0
    rows: int = 0
    rows_despite_errors: list[int] = field(default_factory=list)
    """For each family that met a server error, the rows that it kept."""

    @property
    def met_a_server_error(self) -> bool:
        return bool(self.rows_despite_errors)

    def next_slot(self) -> Slot:
        self.started += 1
        return Slot(self.locale, self.policy, self.rule, self.started)


class Schedule:
    def __init__(self, shop: Workshop, quotas: Sequence[Quota], spool: Spool) -> None:
        self._shop, self._quotas, self._spool = shop, quotas, spool
        self._allowance = Allowance(shop.asker)
        self._filters: dict[str, DuplicateFilter] = defaultdict(DuplicateFilter)
        self._grown: list[tuple[Slot, Quota]] = []
        self._unpruned: list[tuple[Slot, Quota]] = []

    async def run(self) -> None:
        if self._shop.cast.uses_batch_files:
            await self._allowance.collect(partial(self._grow, slot) for slot in self._possible_slots())
        calls = await self._calls_per_family() * self._shop.recipe.families * len(self._quotas)
        with call_meter(self._shop.asker, "Building", calls):
            while wanted := self._shortfall():
                await for_each(wanted, self._fill, FAMILIES_PER_REQUEST * self._shop.cast.requests_in_flight)
                self._prune()
        self._filters.clear()

    def outcomes(self) -> Iterator[Outcome]:
        """The finished families, in the order of their ids."""
        for slot, _ in sorted(self._grown, key=lambda pair: (pair[0].locale.code, pair[0].rule.id, pair[0].number)):
            yield Outcome.model_validate_json(self._spool[slot.id])

    async def survey(self, survey: Survey) -> None:
        """Put every request that an earlier run of this job can have made, top-ups included."""
        # While a batch jury is out, the children of rows that it will reject are written too.
        for stage in ("judge", "") if self._shop.cast.uses_batch_files else ("",):
            survey.deferred_stage = stage
            for slot in self._possible_slots():
                await self._grow(slot, survey)

    async def rows_lost_to_errors(self) -> int:
        """The rows that families with a server error fell short by, less those that top-ups made up for."""
        lost = 0
        for quota in self._quotas:
            if quota.met_a_server_error:
                whole = (await self._rehearse_family(quota))[1]
                missing = sum(whole - rows for rows in quota.rows_despite_errors)
                lost += max(0, min(missing, whole * self._shop.recipe.families - quota.rows))
        return lost

    def _possible_slots(self) -> Iterator[Slot]:
        for quota in self._quotas:
            for number in range(1, self._shop.recipe.attempts + 1):
                yield Slot(quota.locale, quota.policy, quota.rule, number)

    def _is_short(self, quota: Quota) -> bool:
        recipe = self._shop.recipe
        return quota.started - quota.lost < recipe.families and quota.started < recipe.attempts

    def _shortfall(self) -> list[tuple[Slot, Quota]]:
        """Every rule's first family, then every rule's second, so that a cap falls evenly."""
        wanted = []
        for quota in self._quotas:
            while self._is_short(quota):
                wanted.append((quota.next_slot(), quota))
        return sorted(wanted, key=lambda pair: pair[0].number)

    async def _fill(self, wanted: tuple[Slot, Quota]) -> None:
        """Grow a family, and while one keeps no rows, the rule's next."""
        slot, quota = wanted
        while outcome := await self._allowance.run(partial(self._grow, slot)):
            self._spool[slot.id] = outcome.model_dump_json()
            self._grown.append((slot, quota))
            quota.rows += len(outcome.rows)
            if outcome.met_a_server_error:
                quota.rows_despite_errors.append(len(outcome.rows))
            if outcome.rows:
                self._unpruned.append((slot, quota))
                return
            quota.lost += 1
            if not self._is_short(quota):
                return
            slot = quota.next_slot()

    async def _grow(self, slot: Slot, asker: Asker) -> Outcome | None:
        family = Family(replace(self._shop, asker=asker), slot)
        await grow(family)
        return None if family.deferred else family.outcome.in_order()

    def _prune(self) -> None:
        for slot, quota in sorted(self._unpruned, key=lambda pair: (pair[0].number, pair[0].id)):
            outcome = Outcome.model_validate_json(self._spool[slot.id])
            if (pruned := self._filters[slot.locale.code].prune(outcome)) is not outcome:
                self._spool[slot.id] = pruned.model_dump_json()
                quota.lost += not pruned.rows
        self._unpruned.clear()

    async def _calls_per_family(self) -> int:
        quota = next((quota for quota in self._quotas if quota.rule.covers == "both"), self._quotas[0])
        return (await self._rehearse_family(quota))[0]

    async def _rehearse_family(self, quota: Quota) -> tuple[int, int]:
        """The calls and the rows of a family in which nothing goes wrong."""
        with Ledger(None) as empty:
            rehearsal = DryRun(empty)
            outcome = await self._grow(replace(quota, started=0).next_slot(), rehearsal)
        return sum(usage.calls for usage in rehearsal.needed), len(outcome.rows) if outcome else 0
