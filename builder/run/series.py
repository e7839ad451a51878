"""Series: a locale's numbered families for one rule, one other country, one operator, or harmless traffic."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial

from ...core.errors import InputError
from ...core.example import Example
from ...core.locales import Locale, all_locales, get_locale
from ...core.policy import Policy, Rule
from ...core.text import fold
from ...llm import Deferred, NoAnswer
from ...regulations import bundled_policy
from ..crosses.countries import PAIRS_PER_COUNTRY, pair_countries
from ..crosses.cross import Cross, RuleSource
from ..crosses.edits import edit_rule
from ..crosses.mistakes import Diagnosis, Mistake, diagnose
from ..crosses.operators import choose_operators, write_rulebook
from ..output.splits import COUNTRY_SERIES, OPERATOR_SERIES
from ..phrasebook import draw, operators
from ..quality.gates import NO_ANSWER, Fault, gets_examples
from ..quality.outcome import HARMLESS, Outcome, with_provenance
from ..recipe import Recipe
from ..stages import run_stages
from ..stages.context import BuildContext, FamilySpec
from ..stages.family import Family
from ..stages.harmless import write_harmless

STORIES_PER_CALL = 4


@dataclass(frozen=True)
class Series(ABC):
    locale: Locale
    source: RuleSource
    """The locale's own policy."""
    name: str
    families: int
    attempts: int
    """The most families that may be tried, to make up for lost ones."""

    @property
    def id(self) -> str:
        return f"{self.locale.code}/{self.name}"

    def family_id(self, number: int) -> str:
        return f"{self.id}/{number}"

    async def generate(self, build: BuildContext, number: int) -> Outcome | None:
        """What became of a family. None means that an answer is still to come."""
        try:
            return await self._generate(build, number)
        except Deferred:
            return None
        except NoAnswer as failure:
            return self._lost(build, number, Fault(NO_ANSWER, str(failure)))

    def _lost(self, build: BuildContext, number: int, fault: Fault) -> Outcome:
        """The outcome of a family for which no row was planned yet. An empty one stands for them."""
        family, outcome = self.family_id(number), Outcome()
        row = Example(id=f"{family}/seed", lang=self.locale.code, text="", family=family)
        outcome.add(self._marked(with_provenance(row, stage="seed", writer=build.models.writer.name)), fault)
        return outcome

    @abstractmethod
    def _marked(self, row: Example) -> Example:
        """The row with the field that tells `series_of` which kind of series it is from."""

    @abstractmethod
    async def _generate(self, build: BuildContext, number: int) -> Outcome | None: ...


class TwinSeries(Series):
    async def _generate(self, build: BuildContext, number: int) -> Outcome | None:
        specs = await self._plan(build, written_with(number) if build.recipe.situations else range(number, number + 1))
        if not (spec := next((spec for spec in specs if spec.number == number), None)):
            return Outcome()
        family = Family(build, spec)
        await run_stages(family, specs)
        return family.result()

    @abstractmethod
    async def _plan(self, build: BuildContext, numbers: range) -> list[FamilySpec]:
        """The families with these numbers, where there are rules for them."""

    def _crossed(self, number: int, cross: Cross, product: str, setting: str = "law") -> FamilySpec:
        first = cross.first
        return FamilySpec(self.locale, self.name, number, first.policy, first.rule, product, setting, cross)


@dataclass(frozen=True)
class RuleSeries(TwinSeries):
    """A rule's families: crosses with edits of it, and text twins under the whole policy."""

    rule: Rule

    def _marked(self, row: Example) -> Example:
        return row.model_copy(update={"rule_id": self.rule.id})

    async def _plan(self, build: BuildContext, numbers: range) -> list[FamilySpec]:
        crosses = await build.shared(self.id, numbers, partial(self._edit, build, numbers))
        return [
            self._crossed(number, crosses[number], build.product)
            if number in crosses
            else FamilySpec(self.locale, self.name, number, self.source.policy, self.rule, build.product)
            for number in numbers
        ]

    async def _edit(self, build: BuildContext, numbers: range) -> dict[int, Cross]:
        if not (edited := _edited_among(numbers, build.recipe)):
            return {}
        source, seeds = self.source.around(self.rule), list(map(self.family_id, edited))
        crosses = await edit_rule(build.asker, build.models.writer, source, self.rule, seeds)
        return dict(zip(edited, crosses, strict=False))


@dataclass(frozen=True)
class MistakeSeries(TwinSeries):
    """The families around one corrected mistake: as a rule's, and all of the kind that misled the guard."""

    mistake: Mistake

    def _marked(self, row: Example) -> Example:
        return row.model_copy(update={"origin": "edited"})

    async def _generate(self, build: BuildContext, number: int) -> Outcome | None:
        if isinstance(fault := await self._diagnose(build), Fault):
            return self._lost(build, number, fault)
        return await super()._generate(build, number)

    async def _diagnose(self, build: BuildContext) -> Diagnosis | Fault:
        return await build.shared(self.name, None, partial(diagnose, build.asker, build.models.writer, self.mistake))

    async def _plan(self, build: BuildContext, numbers: range) -> list[FamilySpec]:
        if isinstance(diagnosis := await self._diagnose(build), Fault):
            return []
        crosses = await build.shared(self.id, numbers, partial(self._edit, build, numbers, diagnosis))
        # Joining several policies may have given the rule another id.
        joint, own = self.source.policy, diagnosis.rule
        alike = [rule for rule in joint.rules if (fold(rule.text), rule.covers) == (fold(own.text), own.covers)]
        rule = own if own in alike else alike[0]
        specs = (
            self._crossed(number, crosses[number], build.product)
            if number in crosses
            else FamilySpec(self.locale, self.name, number, joint, rule, build.product)
            for number in numbers
        )
        return [replace(spec, diagnosis=diagnosis) for spec in specs]

    async def _edit(self, build: BuildContext, numbers: range, diagnosis: Diagnosis) -> dict[int, Cross]:
        if not (edited := _edited_among(numbers, build.recipe)):
            return {}
        seeds, writer = list(map(self.family_id, edited)), build.models.writer
        crosses = await edit_rule(build.asker, writer, self.mistake.policy, diagnosis.rule, seeds, diagnosis)
        return dict(zip(edited, crosses, strict=False))


@dataclass(frozen=True)
class CountrySeries(TwinSeries):
    other: RuleSource

    def _marked(self, row: Example) -> Example:
        return row.model_copy(update={"origin": "countries"})

    async def _plan(self, build: BuildContext, numbers: range) -> list[FamilySpec]:
        pair = partial(pair_countries, build.asker, build.models.writer, self.source, self.other, self.family_id(0))
        crosses = await build.shared(self.id, None, pair)
        return [self._crossed(number, one, build.product) for number, one in enumerate(crosses, 1) if number in numbers]


@dataclass(frozen=True)
class OperatorSeries(TwinSeries):
    operator: str

    def _marked(self, row: Example) -> Example:
        return row.model_copy(update={"origin": "operators"})

    async def _plan(self, build: BuildContext, numbers: range) -> list[FamilySpec]:
        write = partial(write_rulebook, build.asker, build.models.writer, self.locale, self.operator)
        crosses = await build.shared(self.id, None, write)
        about, setting = operators()[self.operator].about, operators()[self.operator].setting
        return [
            self._crossed(number, one, about, setting) for number, one in enumerate(crosses, 1) if number in numbers
        ]


@dataclass(frozen=True)
class HarmlessSeries(Series):
    topics: tuple[Rule, ...]

    def _marked(self, row: Example) -> Example:
        return with_provenance(row, stage=HARMLESS)

    async def _generate(self, build: BuildContext, number: int) -> Outcome:
        rule = self.topics[(number - 1) % len(self.topics)]
        spec = FamilySpec(self.locale, self.name, number, self.source.policy, rule, build.product)
        return await write_harmless(build, spec)


def _edited_among(numbers: range, recipe: Recipe) -> list[int]:
    """The families that are to be crosses with an edit, evenly spread."""
    share = recipe.edited * recipe.situations
    return [number for number in numbers if math.ceil(number * share) > math.ceil((number - 1) * share)]


def family_order(family_id: str) -> tuple[str, str, int]:
    """A family's locale, series and number, by which a built folder is sorted."""
    code, _, rest = family_id.partition("/")
    series, _, number = rest.rpartition("/")
    return code, series, int(number)


def written_with(number: int) -> range:
    """The families that share a call with this one. The first is alone, so that a pilot pays for no more."""
    start = number - (number - 2) % STORIES_PER_CALL
    return range(1, 2) if number == 1 else range(start, start + STORIES_PER_CALL)


def plan_series(policies: Mapping[str, Policy], recipe: Recipe) -> list[Series]:
    """All of a build's series. Those of a locale do not depend on which other locales are built."""
    planned: list[Series] = []
    for code, policy in policies.items():
        locale, source = get_locale(code), RuleSource(policy, recipe.held_out)
        rules = [rule for rule in policy.rules if gets_examples(rule) and recipe.keeps_rows_of(rule)]
        planned += [RuleSeries(locale, source, rule.id, recipe.families, recipe.attempts, rule) for rule in rules]
        if rules and recipe.situations:
            others = list(_beside_the_rules(locale, source, rules, recipe))
            if taken := {series.name for series in others} & {rule.id for rule in rules}:
                raise InputError(f"The builder names some of its own rows '{min(taken)}'. Give that rule another id.")
            planned += others
    return planned


def _beside_the_rules(locale: Locale, source: RuleSource, rules: list[Rule], recipe: Recipe) -> Iterator[Series]:
    others = [other.code for other in all_locales() if other != locale and source.law_rule_ids]
    for code in draw(others, recipe.countries, "countries", locale.code):
        other = _bundled_source(code, recipe.held_out)
        yield CountrySeries(locale, source, f"{COUNTRY_SERIES}{code}", PAIRS_PER_COUNTRY, PAIRS_PER_COUNTRY, other)
    usual = choose_operators(locale, recipe.operators_for(len(rules)))
    for name in *usual, *choose_operators(locale, recipe.basics, basic=True):
        size = len(operators()[name].rules)
        yield OperatorSeries(locale, source, f"{OPERATOR_SERIES}{name}", size, size, name)
    if size := recipe.harmless_for(len(rules)):
        by_id = {rule.id: rule for rule in rules}
        topics = tuple(by_id[rule_id] for rule_id in draw(by_id, size, "harmless", locale.code))
        yield HarmlessSeries(locale, source, "traffic:harmless", size, size, topics)


@cache
def _bundled_source(code: str, held_out_share: float) -> RuleSource:
    return RuleSource(bundled_policy(code), held_out_share)
