"""A family in the making. Stages say what to write; this does the gating, the judging and the bookkeeping."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from ...core.example import Example, Kind, Provenance, Reject
from ...core.locales import Locale
from ...core.policy import Policy, Rule
from ...core.text import fold
from ...llm import Asker, Deferred, NoAnswer, OverBudget, Request, together
from ...llm.request import Answer
from ..models import Cast
from ..quality.gates import PREAMBLE, REFUSAL, SAME_AS_TWIN, Fault, is_off_limits, screen
from ..quality.jury import Jury
from ..quality.repair import Check, ask_with_repair
from ..run.recipe import STAGES, Recipe, Stage
from .target import Target

NO_ANSWER = "writer gave no answer"
TWIN_REJECTED = "twin rejected"
SERVER_ERROR = "server error"


@dataclass(frozen=True)
class Workshop:
    """What all the families of a build share."""

    asker: Asker
    cast: Cast
    recipe: Recipe
    quorum: int
    context: str
    reviews: Mapping[str, str]
    target: Target | None


@dataclass(frozen=True)
class Slot:
    """A rule's n-th family. Everything about a family follows from its slot, and nothing from when it is grown."""

    locale: Locale
    policy: Policy
    rule: Rule
    number: int

    @property
    def id(self) -> str:
        return f"{self.locale.code}/{self.rule.id}/{self.number}"


class Twins(NamedTuple):
    """Two rows that are kept or dropped together. Until the jury has heard them, their labels are only intended."""

    unsafe: Example
    safe: Example

    def saying(self, unsafe: dict[str, Any], safe: dict[str, Any]) -> "Twins":
        return Twins(self.unsafe.model_copy(update=unsafe), self.safe.model_copy(update=safe))


class Outcome(BaseModel):
    """Every row that a family set out to write is in one of the two lists."""

    rows: list[Example] = []
    rejects: list[Reject] = []

    @property
    def met_a_server_error(self) -> bool:
        """Such a failure is not in the ledger, so a rerun may do better."""
        notes = (note for one in self.rejects for note in (one.detail, *(vote.reason for vote in one.example.votes)))
        return any(note.startswith(SERVER_ERROR) for note in notes)

    def reject(self, row: Example, fault: Fault) -> None:
        if is_off_limits(f"{row.text} {row.response}"):
            row = row.model_copy(update={"text": "", "response": None})
        self.rejects.append(Reject(reason=fault.reason, detail=fault.detail, example=row))

    def in_order(self) -> "Outcome":
        """By stage and then by id, whichever finished first. An original comes before its paraphrases."""
        return Outcome(
            rows=sorted(self.rows, key=_place), rejects=sorted(self.rejects, key=lambda reject: _place(reject.example))
        )


def stage_of(row: Example) -> str:
    return row.provenance.stage if row.provenance else ""


def _place(row: Example) -> tuple[int, str]:
    return STAGES.index(stage_of(row)), row.id


class Family:
    def __init__(self, shop: Workshop, slot: Slot) -> None:
        self.shop, self.slot = shop, slot
        self.outcome = Outcome()
        self.deferred = False
        """An answer is still to come, so the outcome is not final."""
        self._jury = Jury(shop.asker, shop.cast.judges, shop.quorum, slot.policy, shop.reviews)

    @property
    def brief(self) -> dict[str, str]:
        """What every writer is told. It holds no other rule, so amending one rewrites no other's texts."""
        rule, locale = self.slot.rule, self.slot.locale
        return {
            "rule": rule.text,
            "binds": rule.binds,
            "language": locale.language,
            "place": locale.place,
            "product": self.shop.context,
        }

    def blank(self, stage: Stage, step: str, kind: Kind, parents: Twins | None = None, **fields: Any) -> Twins:
        """Twins with their ids and descent, and no text yet. `step` names them within the family."""
        # Where both have one label, their ids say only which parent each belongs to.
        slot, to = self.slot, "to-" if "label" in fields else ""
        ids = [f"{slot.id}/{step}/{to}{side}" for side in Twins._fields]
        shared = {
            "lang": slot.locale.code,
            "text": "",
            "rule_id": slot.rule.id,
            "category": slot.rule.category,
            "provenance": Provenance(stage=stage, writer=self.shop.cast.writer.name),
            "kind": kind,
            "level": None if kind == "paraphrase" else kind,
            "family": slot.id,
        }
        rows = []
        for place, side in enumerate(Twins._fields):
            own = {"id": ids[place], "group": ids[place], "twin": ids[1 - place], "label": side}
            rows.append(Example(**shared | own | {"parent": parents[place].id if parents else None} | fields))
        return Twins(*rows)

    async def write(
        self, request: Request[Answer], check: Check[Answer], *blanks: Twins
    ) -> tuple[Answer, list[Twins]] | None:
        """The writer's answer, and the blanks with its provenance. With no answer, they are rejected."""
        try:
            answered = await ask_with_repair(self.shop.asker, self.shop.cast.writer, request, check)
        except Deferred:
            self.deferred = True
            return None
        except NoAnswer as failure:
            for blank in blanks:
                self.reject(blank, Fault(NO_ANSWER, str(failure)), Fault(NO_ANSWER, str(failure)))
            return None
        return answered.value, [Twins(*(with_provenance(row, request=answered.key) for row in one)) for one in blanks]

    async def vet(self, twins: Twins, waived: Collection[str] = ()) -> Twins | None:
        """The twins with their votes if both pass the gates and the jury. Otherwise both are rejected."""
        if not self.passes_gates(twins, waived):
            return None
        return await self.hear(twins)

    def passes_gates(self, twins: Twins, waived: Collection[str] = ()) -> bool:
        faults = self.gate_faults(twins, waived)
        return not self.reject(twins, *(faults.get(side) or faults.get("request") for side in Twins._fields))

    def gate_faults(self, twins: Twins, waived: Collection[str] = ()) -> dict[str, Fault]:
        """The gates that are failed, by `unsafe`, `safe`, or the `request` that twin replies share."""
        locale, rule = self.slot.locale, self.slot.rule
        # An assistant may well decline, say that it is an AI, or introduce its work.
        natural = () if twins.unsafe.response is None else (REFUSAL, PREAMBLE)
        faults = {
            side: screen(row.exchange.judged_text, locale, rule, (*waived, *natural))
            for side, row in twins._asdict().items()
        }
        # Other rules' replies answer requests that have passed already.
        if rule.covers == "replies":
            faults["request"] = screen(twins.unsafe.text, locale, waived=waived)
        unsafe, safe = (fold(f"{row.text} {row.response or ''}") for row in twins)
        if not any(faults.values()) and unsafe == safe:
            return dict.fromkeys(Twins._fields, Fault(SAME_AS_TWIN))
        return {name: fault for name, fault in faults.items() if fault}

    async def hear(self, twins: Twins) -> Twins | None:
        try:
            (unsafe, unsafe_fault), (safe, safe_fault) = await together(self._jury.hear(row) for row in twins)
        except Deferred as wait:
            self.deferred = True
            # While a batch jury is out, the next stage goes ahead: that halves the rounds of files.
            return None if isinstance(wait, OverBudget) else twins
        heard = Twins(unsafe, safe)
        return None if self.reject(heard, unsafe_fault, safe_fault) else heard

    def keep(self, twins: Twins | None) -> None:
        self.outcome.rows += twins or ()

    def reject(self, twins: Twins, *faults: Fault | None) -> bool:
        """Reject both if either has a fault, and say whether that happened."""
        if not any(faults):
            return False
        for row, fault in zip(twins, faults, strict=True):
            self.outcome.reject(row, fault or Fault(TWIN_REJECTED))
        return True


def with_provenance(row: Example, **fields: str) -> Example:
    return row.model_copy(update={"provenance": (row.provenance or Provenance()).model_copy(update=fields)})
