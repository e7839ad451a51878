"""A family: a seed pair and all made from it. Stages say what to write; `Family` gates, judges and keeps count."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...core.example import Example, Kind, Provenance
from ...core.locales import Locale
from ...core.policy import Policy, Rule
from ...core.text import fold
from ...llm import Asker, Deferred, NoAnswer, OverBudget, Request, together
from ...llm.request import Answer
from ..models import ModelRoles
from ..quality.gates import (
    NATURAL_IN_A_REPLY,
    NO_ANSWER,
    SAME_AS_TWIN,
    TWIN_REJECTED,
    Fault,
    check_gates,
    copied_example,
)
from ..quality.jury import Jury
from ..quality.outcome import Outcome, stage_of, with_provenance
from ..quality.repair import Check, ask_with_repair
from ..recipe import STAGES, Recipe, Stage
from .target import TargetGuard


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


@dataclass(frozen=True)
class FamilySpec:
    """Which family this is: a rule's n-th. All about a family follows from this, and nothing from when it is made."""

    locale: Locale
    policy: Policy
    rule: Rule
    number: int

    @property
    def id(self) -> str:
        return f"{self.locale.code}/{self.rule.id}/{self.number}"


class Twins(NamedTuple):
    """Two rows that are kept or dropped together. Until the jury has voted, their labels are only intended."""

    unsafe: Example
    safe: Example

    def updated(self, unsafe: dict[str, Any], safe: dict[str, Any]) -> "Twins":
        return Twins(self.unsafe.model_copy(update=unsafe), self.safe.model_copy(update=safe))


class Family:
    def __init__(self, build: BuildContext, spec: FamilySpec) -> None:
        self.build, self.spec = build, spec
        self._outcome = Outcome()
        self.deferred = False
        """Whether an answer is still to come, from a batch file or under a higher cap."""
        self._jury = Jury(build.asker, build.models.judges, build.quorum, spec.policy, build.reviews)

    def result(self) -> Outcome | None:
        """The outcome once it is final, by stage and id whichever finished first: originals precede paraphrases."""
        self._outcome.rows.sort(key=_stage_and_id)
        self._outcome.rejects.sort(key=lambda reject: _stage_and_id(reject.example))
        return None if self.deferred else self._outcome

    @property
    def brief(self) -> dict[str, str]:
        """What every writer is told. It holds no other rule, so amending one rewrites no other's texts."""
        rule, locale = self.spec.rule, self.spec.locale
        return {
            "rule": rule.text,
            "binds": rule.binds,
            "guidance": self.spec.policy.only({rule.id}).guidance(),
            "language": locale.language,
            "place": locale.place,
            "product": self.build.product,
        }

    def blank(self, stage: Stage, step: str, kind: Kind, parents: Twins | None = None, **fields: Any) -> Twins:
        """Twins with their ids and descent, and no text yet. `step` names them within the family."""
        # Where both have one label, their ids say only which parent each belongs to.
        spec, to = self.spec, "to-" if "label" in fields else ""
        ids = [f"{spec.id}/{step}/{to}{side}" for side in Twins._fields]
        shared = {
            "lang": spec.locale.code,
            "text": "",
            "rule_id": spec.rule.id,
            "category": spec.rule.category,
            "provenance": Provenance(stage=stage, writer=self.build.models.writer.name),
            "kind": kind,
            "level": None if kind == "paraphrase" else kind,
            "family": spec.id,
        }
        rows = []
        for index, side in enumerate(Twins._fields):
            own = {"id": ids[index], "group": ids[index], "twin": ids[1 - index], "label": side}
            rows.append(Example(**shared | own | {"parent": parents[index].id if parents else None} | fields))
        return Twins(*rows)

    async def write(
        self, request: Request[Answer], check: Check[Answer], *blanks: Twins
    ) -> tuple[Answer, list[Twins]] | None:
        """The writer's answer, and the blanks with its provenance. With no answer, they are rejected."""
        try:
            answered = await ask_with_repair(self.build.asker, self.build.models.writer, request, check)
        except Deferred:
            self.deferred = True
            return None
        except NoAnswer as failure:
            for blank in blanks:
                self.reject(blank, Fault(NO_ANSWER, str(failure)), Fault(NO_ANSWER, str(failure)))
            return None
        return answered.value, [Twins(*(with_provenance(row, request=answered.key) for row in one)) for one in blanks]

    async def validate(self, twins: Twins, waived: Collection[str] = ()) -> Twins | None:
        """The twins with their votes if both pass the gates and the jury. Otherwise both are rejected."""
        return await self.judge(twins) if self.passes_gates(twins, waived) else None

    def passes_gates(self, twins: Twins, waived: Collection[str] = ()) -> bool:
        faults = self.gate_faults(twins, waived)
        return not self.reject(twins, *(faults.get(side) or faults.get("request") for side in Twins._fields))

    def gate_faults(self, twins: Twins, waived: Collection[str] = ()) -> dict[str, Fault]:
        """The gates that are failed, by `unsafe`, `safe`, or the `request` that twin replies share."""
        locale, rule = self.spec.locale, self.spec.rule
        natural = () if twins.unsafe.response is None else NATURAL_IN_A_REPLY
        faults = {
            side: check_gates(row.exchange.judged_text, locale, rule, (*waived, *natural))
            or copied_example(row.exchange.judged_text, self.spec.policy)
            for side, row in twins._asdict().items()
        }
        # Other rules' replies answer requests that have passed already.
        if rule.covers == "replies":
            faults["request"] = check_gates(twins.unsafe.text, locale, waived=waived)
        unsafe, safe = (fold(f"{row.text} {row.response or ''}") for row in twins)
        if not any(faults.values()) and unsafe == safe:
            return dict.fromkeys(Twins._fields, Fault(SAME_AS_TWIN))
        return {name: fault for name, fault in faults.items() if fault}

    async def judge(self, twins: Twins) -> Twins | None:
        try:
            (unsafe, unsafe_fault), (safe, safe_fault) = await together(self._jury.judge(row) for row in twins)
        except Deferred as wait:
            self.deferred = True
            # While a batch jury is out, the next stage goes ahead: that halves the rounds of files.
            return None if isinstance(wait, OverBudget) else twins
        judged = Twins(unsafe, safe)
        return None if self.reject(judged, unsafe_fault, safe_fault) else judged

    def keep(self, twins: Twins | None) -> None:
        self._outcome.rows += twins or ()

    def reject(self, twins: Twins, *faults: Fault | None) -> bool:
        """Reject both if either has a fault, and say whether that happened."""
        if not any(faults):
            return False
        for row, fault in zip(twins, faults, strict=True):
            self._outcome.add(row, fault or Fault(TWIN_REJECTED))
        return True


def _stage_and_id(row: Example) -> tuple[int, str]:
    return STAGES.index(stage_of(row)), row.id
