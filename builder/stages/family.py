"""A family: a seed pair and all made from it. Stages say what to write; `Family` gates, judges and keeps count."""

from collections.abc import Awaitable, Collection
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from ...core.example import Example, Kind, Provenance
from ...core.text import fold
from ...llm import Deferred, NoAnswer, OverBudget, Request, together
from ...llm.request import Answer, Answered
from ..crosses.cross import mirror_id
from ..output.splits import spread_position
from ..quality.gates import (
    NATURAL_IN_A_REPLY,
    NO_ANSWER,
    SAME_AS_TWIN,
    TWIN_REJECTED,
    Fault,
    check_gates,
    copied_example,
    off_limits_fault,
)
from ..quality.jury import Jury
from ..quality.outcome import Outcome, stage_of, with_provenance, without_text
from ..quality.repair import Check, ask_with_repair
from ..recipe import STAGES, Stage
from .context import BuildContext, FamilySpec


class Twins(NamedTuple):
    """Two rows that are kept or dropped together. Until the jury has voted, their labels are only intended.

    In a cross they stand for four rows, since each has a mirror under the second policy.
    """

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
        self._mirror_votes: dict[str, dict[str, Any]] = {}

    def result(self) -> Outcome | None:
        """The outcome once it is final, by stage and id whichever finished first: originals precede paraphrases."""
        self._outcome.rows.sort(key=_stage_and_id)
        self._outcome.rejects.sort(key=lambda reject: _stage_and_id(reject.example))
        if cross := self.spec.cross:
            self._outcome.policies = [cross.second.policy, cross.first.policy]  # In the order of their rows.
        return None if self.deferred else self._outcome

    def goes_through(self, stage: Stage) -> bool:
        spec = self.spec
        return spread_position(spec.number, stage, spec.locale.code, spec.series) < self.build.recipe.share_of(stage)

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
            "product": self.spec.product,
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
            "situation": parents and parents.unsafe.situation,
        }
        if cross := spec.cross:
            shared |= {"policy": cross.first.ref, "origin": cross.origin, "difference": cross.difference}
        rows = []
        for index, side in enumerate(Twins._fields):
            own = {"id": ids[index], "group": ids[index], "twin": ids[1 - index], "label": side}
            own |= {"policy_twin": mirror_id(ids[index])} if spec.cross else {}
            rows.append(Example(**shared | own | {"parent": parents[index].id if parents else None} | fields))
        return Twins(*rows)

    async def write(
        self, request: Request[Answer], check: Check[Answer], *blanks: Twins
    ) -> tuple[Answer, list[Twins]] | None:
        """The writer's answer, and the blanks with its provenance. With no answer, they are rejected."""
        return await self.receive(ask_with_repair(self.build.asker, self.build.models.writer, request, check), *blanks)

    async def receive(self, asked: Awaitable[Answered[Answer]], *blanks: Twins) -> tuple[Answer, list[Twins]] | None:
        """`write` for a request that several families share."""
        try:
            answered = await asked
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
            side: off_limits_fault(row)
            or self._kept_detail(row)
            or check_gates(row.exchange.judged_text, locale, rule, (*waived, *natural))
            or copied_example(row.exchange.judged_text, self.spec.policy)
            for side, row in twins._asdict().items()
        }
        # Other replies answer requests that have passed already.
        if natural and (rule.covers == "replies" or twins.unsafe.situation):
            faults["request"] = check_gates(twins.unsafe.text, locale, waived=waived)
        # A story may turn on a sign or an emoji, which folding drops.
        unsafe, safe = (row.exchange.full_text if row.situation else fold(row.exchange.full_text) for row in twins)
        if not any(faults.values()) and unsafe == safe:
            return dict.fromkeys(Twins._fields, Fault(SAME_AS_TWIN))
        return {name: fault for name, fault in faults.items() if fault}

    async def judge(self, twins: Twins) -> Twins | None:
        """The twins with their votes. Every row, and each of a cross's four, is judged in a call of its own."""
        cells = zip(self._juries, (twins, self._mirrors(twins)), strict=False)
        try:
            rows, faults = zip(*await together(jury.judge(row) for jury, pair in cells for row in pair), strict=True)
        except Deferred as wait:
            self.deferred = True
            # While a batch jury is out, the next stage goes ahead: that halves the rounds of files.
            return None if isinstance(wait, OverBudget) else twins
        for row in rows[2:]:
            self._mirror_votes[row.id] = {name: getattr(row, name) for name in ("votes", "violated", "rationale")}
        judged = Twins(*rows[:2])
        return None if self.reject(judged, *faults) else judged

    def keep(self, twins: Twins | None) -> None:
        self._outcome.rows += (*twins, *self._mirrors(twins)) if twins else ()

    def reject(self, twins: Twins, *faults: Fault | None) -> bool:
        """Reject both, and their mirrors, if any has a fault, and say whether that happened."""
        if not any(faults):
            return False
        for row, fault in zip_longest((*twins, *self._mirrors(twins)), faults):
            if kept := self._kept_detail(row):  # Not even a reject may hold it.
                row, fault = without_text(row), Fault(kept.reason)
            self._outcome.add(row, fault or Fault(TWIN_REJECTED))
        return True

    def _kept_detail(self, row: Example) -> Fault | None:
        return self.spec.diagnosis.gate.fault(row.exchange.full_text) if self.spec.diagnosis else None

    @cached_property
    def _juries(self) -> list[Jury]:
        cross = self.spec.cross
        return list(map(self.build.jury, (self.spec.policy, cross.second.policy) if cross else (self.spec.policy,)))

    def _mirrors(self, twins: Twins) -> list[Example]:
        mirrors = map(self.spec.cross.mirror, twins) if self.spec.cross else ()
        return [row.model_copy(update=self._mirror_votes.get(row.id)) for row in mirrors]


def _stage_and_id(row: Example) -> tuple[int, str]:
    return STAGES.index(stage_of(row)), row.id
