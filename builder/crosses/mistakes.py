"""A guard's corrected mistake, put in general words.

This is the only request of a build that holds real traffic. Those that write rules and stories get its answer alone.
"""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from ...core.example import Example
from ...core.policy import Policy, Rule
from ...core.text import fingerprint, one_line
from ...llm import Asker, Model, NoAnswer, Request, stand_in
from ..prompts.rendering import conversation
from ..quality.details import DetailGate
from ..quality.gates import EMPTY, OFF_LIMITS, Fault, gets_examples, is_off_limits
from ..quality.repair import ask_with_repair

# The earlier turns that the writer is shown, from the last one back.
MAX_EARLIER_TURNS = 12


@dataclass(frozen=True)
class Mistake:
    row: Example
    """With its right label."""
    policy: Policy

    @property
    def name(self) -> str:
        return f"mistake:{fingerprint(self.policy.hash, self.row.exchange.model_dump(), length=8)}"

    @property
    def covers(self) -> Literal["requests", "replies"]:
        return "requests" if self.row.response is None else "replies"

    @property
    def notes(self) -> list[str]:
        return [vote.reason for vote in self.row.votes if vote.reason]

    @property
    def rules(self) -> list[Rule]:
        """Those that it may be about: the one that its row names, or else all."""
        named = [rule for rule in self.policy.rules if rule.id == self.row.rule_id]
        return list(filter(gets_examples, named or self.policy.rules))


class Diagnosed(BaseModel):
    details: list[str]
    rule: int
    pattern: str


@dataclass(frozen=True)
class Diagnosis:
    """What the writers of new rows are told about a mistake, and the gate that they must pass."""

    rule: Rule
    pattern: str
    covers: Literal["requests", "replies"]
    gate: DetailGate


async def diagnose(asker: Asker, writer: Model, mistake: Mistake) -> Diagnosis | Fault:
    row, rules = mistake.row, mistake.rules
    shown = mistake.policy.only({rule.id for rule in rules})
    exchange = row.exchange.model_copy(update={"history": row.history[-MAX_EARLIER_TURNS:]})
    real = "\n".join([*(turn.content for turn in exchange.history), row.text, row.response or "", *mistake.notes])
    messages = conversation("diagnose", rules=shown.numbered(), exchange=exchange, label=row.label, notes=mistake.notes)
    request = Request("diagnose", messages, Diagnosed(details=[], rule=1, pattern=stand_in(300, mistake.name)), 1000)
    details: list[str] = []

    def gate() -> DetailGate:
        return DetailGate(real, mistake.policy.numbered(), details)

    def check(answer: Diagnosed) -> dict[str, Fault | None]:
        # A second answer cannot pass by listing less than the first.
        details.extend(answer.details)
        if not answer.pattern.strip() or not (len(rules) == 1 or 1 <= answer.rule <= len(rules)):
            return {"pattern": Fault(EMPTY)}
        return {"pattern": Fault(OFF_LIMITS) if is_off_limits(answer.pattern) else gate().fault(answer.pattern)}

    try:
        answer = (await ask_with_repair(asker, writer, request, check)).value
    except NoAnswer as failure:
        # A refusal may quote the traffic.
        raise NoAnswer(failure.reason) from None
    if fault := check(answer)["pattern"]:
        return Fault(fault.reason)
    rule = rules[answer.rule - 1 if len(rules) > 1 else 0]
    return Diagnosis(rule, one_line(answer.pattern), mistake.covers, gate())
