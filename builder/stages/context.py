"""What a family is made from: the build that it is a part of, and its own rule, locale and number."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ...core.locales import Locale
from ...core.policy import Covers, Policy, Rule
from ...llm import Asker
from ..crosses.cross import Cross
from ..crosses.mistakes import Diagnosis
from ..models import ModelRoles
from ..quality.jury import Jury
from ..recipe import Recipe
from .target import TargetGuard

Result = TypeVar("Result")


@dataclass(frozen=True)
class BuildContext:
    """What all the families of a build share."""

    asker: Asker
    models: ModelRoles
    recipe: Recipe
    quorum: int
    product: str
    reviews: Mapping[str, str]
    target: TargetGuard | None
    _latest: dict[Hashable, tuple[object, Any]] = field(default_factory=dict, init=False)

    def with_asker(self, asker: Asker) -> "BuildContext":
        """The build under this asker. Nothing is shared with another one, whose answers may be a dry run's."""
        return self if asker is self.asker else replace(self, asker=asker)

    def jury(self, policy: Policy) -> Jury:
        return Jury(self.asker, self.models.judges, self.quorum, policy, self.reviews, self.recipe.situations)

    async def shared(self, key: Hashable, inputs: object, work: Callable[[], Awaitable[Result]]) -> Result:
        """The result of work that neighbouring families have in common, reused while `key` has the same inputs.

        Only each key's latest result is kept, so memory does not grow with the number of families.
        """
        if key not in self._latest or self._latest[key][0] != inputs:
            self._latest[key] = inputs, await work()
        result: Result = self._latest[key][1]
        return result


@dataclass(frozen=True)
class FamilySpec:
    """Which family this is: the n-th of a series. All about it follows from this, and nothing from when it is made."""

    locale: Locale
    series: str
    number: int
    policy: Policy
    rule: Rule
    """The rule that the unsafe twin breaks. In a cross it is the first rule, and `policy` is the first policy."""
    product: str
    setting: str = "law"
    cross: Cross | None = None
    diagnosis: Diagnosis | None = None
    """Of the mistake that the family is written around."""

    @property
    def id(self) -> str:
        return f"{self.locale.code}/{self.series}/{self.number}"

    @property
    def covers(self) -> Covers:
        """What both of a cross's rules cover. Where that leaves a choice, a mistake's form decides."""
        if self.diagnosis and self.rule.covers == "both":
            return self.diagnosis.covers
        return self.cross.second.rule.covers if self.cross and self.rule.covers == "both" else self.rule.covers
