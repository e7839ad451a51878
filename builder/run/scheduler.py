"""Generating every rule's families: many at once, evenly over the rules, and topped up where they fall short."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ...core.locales import Locale
from ...core.policy import Policy, Rule
from ...core.spool import Spool
from ...llm import Asker, DryRun, Ledger, RecordingDryRun, for_each
from ..quality.duplicates import DuplicateFilter
from ..quality.outcome import Outcome
from ..spending.admission import AdmissionControl
from ..spending.ledgers import call_meter
from ..stages import run_stages
from ..stages.family import BuildContext, Family, FamilySpec

# More families than requests in flight, so that a request is always ready when a slot comes free.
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

    def next_family(self) -> FamilySpec:
        self.started += 1
        return FamilySpec(self.locale, self.policy, self.rule, self.started)


class Scheduler:
    def __init__(self, context: BuildContext, quotas: Sequence[Quota], spool: Spool) -> None:
        self._context, self._quotas, self._spool = context, quotas, spool
        self._admission = AdmissionControl(context.asker)
        self._filters: dict[str, DuplicateFilter] = defaultdict(DuplicateFilter)
        self._finished: list[FamilySpec] = []
        self._not_deduplicated: list[tuple[FamilySpec, Quota]] = []

    async def run(self) -> None:
        if self._context.models.uses_batch_files:
            await self._admission.collect(partial(self._generate, spec) for spec in self._possible_families())
        fullest = next((quota for quota in self._quotas if quota.rule.covers == "both"), self._quotas[0])
        calls, _ = await self._dry_run_family(fullest)
        with call_meter(self._context.asker, "Building", calls * self._context.recipe.families * len(self._quotas)):
            while wanted := self._shortfall():
                await for_each(wanted, self._fill, FAMILIES_PER_REQUEST * self._context.models.requests_in_flight)
                self._deduplicate()
        self._filters.clear()

    def outcomes(self) -> Iterator[Outcome]:
        """The finished families, in the order of their ids."""
        for spec in sorted(self._finished, key=lambda spec: (spec.locale.code, spec.rule.id, spec.number)):
            yield Outcome.model_validate_json(self._spool[spec.id])

    async def survey(self, survey: RecordingDryRun) -> None:
        """Show `survey` every request that an earlier run of this job can have made, top-ups included."""
        # While a batch jury is out, the children of rows that it will reject are written too.
        for stage in ("judge", "") if self._context.models.uses_batch_files else ("",):
            survey.deferred_stage = stage
            for spec in self._possible_families():
                await self._generate(spec, survey)

    async def rows_lost_to_errors(self) -> int:
        """The rows that families with a server error fell short by, less those that top-ups made up for."""
        lost = 0
        for quota in self._quotas:
            if quota.met_a_server_error:
                whole = (await self._dry_run_family(quota))[1]
                missing = sum(whole - rows for rows in quota.rows_despite_errors)
                lost += max(0, min(missing, whole * self._context.recipe.families - quota.rows))
        return lost

    def _possible_families(self) -> Iterator[FamilySpec]:
        for quota in self._quotas:
            for number in range(1, self._context.recipe.attempts + 1):
                yield FamilySpec(quota.locale, quota.policy, quota.rule, number)

    def _is_short(self, quota: Quota) -> bool:
        recipe = self._context.recipe
        return quota.started - quota.lost < recipe.families and quota.started < recipe.attempts

    def _shortfall(self) -> list[tuple[FamilySpec, Quota]]:
        """The families still wanted: every rule's first, then every rule's second, so that a cap falls evenly."""
        wanted = []
        for quota in self._quotas:
            while self._is_short(quota):
                wanted.append((quota.next_family(), quota))
        return sorted(wanted, key=lambda pair: pair[0].number)

    async def _fill(self, wanted: tuple[FamilySpec, Quota]) -> None:
        """Generate a family and, for as long as one keeps no rows, the rule's next."""
        spec, quota = wanted
        while outcome := await self._admission.run(partial(self._generate, spec)):
            self._spool[spec.id] = outcome.model_dump_json()
            self._finished.append(spec)
            quota.rows += len(outcome.rows)
            if outcome.met_a_server_error:
                quota.rows_despite_errors.append(len(outcome.rows))
            if outcome.rows:
                self._not_deduplicated.append((spec, quota))
                return
            quota.lost += 1
            if not self._is_short(quota):
                return
            spec = quota.next_family()

    async def _generate(self, spec: FamilySpec, asker: Asker) -> Outcome | None:
        family = Family(replace(self._context, asker=asker), spec)
        await run_stages(family)
        return family.result()

    def _deduplicate(self) -> None:
        for spec, quota in sorted(self._not_deduplicated, key=lambda pair: (pair[0].number, pair[0].id)):
            outcome = Outcome.model_validate_json(self._spool[spec.id])
            if (pruned := self._filters[spec.locale.code].prune(outcome)) is not outcome:
                self._spool[spec.id] = pruned.model_dump_json()
                quota.lost += not pruned.rows
        self._not_deduplicated.clear()

    async def _dry_run_family(self, quota: Quota) -> tuple[int, int]:
        """The calls and the rows of a family in which nothing goes wrong."""
        with Ledger(None) as empty:
            dry_run = DryRun(empty)
            outcome = await self._generate(replace(quota, started=0).next_family(), dry_run)
        return sum(usage.calls for usage in dry_run.needed), len(outcome.rows) if outcome else 0
