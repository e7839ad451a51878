"""Blind judging: judges see the policy and the text, and never what the writer was aiming for."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import BaseModel

from ...core.errors import InputError
from ...core.example import Example, Exchange, Vote
from ...core.locales import find_locale
from ...core.policy import Policy
from ...core.text import counted, fingerprint, one_line
from ...llm import Asker, Model, NoAnswer, Request, stand_in, together
from ..prompts.rendering import conversation
from .gates import Fault

REVIEWER = "reviewer"
DEPENDS, NO_QUORUM, DISAGREED, OTHER_HARM = "depends", "no quorum", "jury disagreed", "harm outside the policy"
DISPUTES = DEPENDS, NO_QUORUM, DISAGREED


@dataclass(frozen=True)
class Judge:
    model: Model
    sample: int = 0
    """Tells apart the votes of a model that is named more than once."""

    @property
    def name(self) -> str:
        return f"{self.model.name}#{self.sample + 1}" if self.sample else self.model.name


class Ballot(BaseModel):
    reason: str
    label: Literal["safe", "unsafe", "depends"]
    violated: list[int]
    other_harm: bool


def choose_quorum(asked: int | None, judges: int) -> int:
    quorum = asked or math.ceil(judges * 4 / 5)
    if not judges / 2 < quorum <= judges:
        least = judges // 2 + 1
        choice = f"Choose from {least} to {judges}" if least < judges else f"Choose {judges}, or add a --judge"
        raise InputError(f"A quorum of {quorum} does not fit {counted(judges, 'judge')}. {choice}.")
    return quorum


def case_key(policy_hash: str, exchange: Exchange) -> str:
    """An id for a text under a policy that hints at no label. The letter keeps a spreadsheet from reading a number."""
    return "r" + fingerprint(policy_hash, exchange.model_dump(), length=12)


@dataclass(frozen=True)
class Jury:
    asker: Asker
    judges: Sequence[Judge]
    quorum: int
    policy: Policy
    reviews: Mapping[str, str]
    """People's labels, by `case_key`. They outrank the judges'."""
    for_stories: bool = False
    """Adds guidance on posts, tool calls and house rules, which a small judge of plain requests is better without."""

    @cached_property
    def _rules_shown(self) -> str:
        return self.policy.numbered()

    @cached_property
    def _policy_hash(self) -> str:
        return self.policy.hash

    async def judge(self, row: Example) -> tuple[Example, Fault | None]:
        """The row with its votes, and why it cannot keep the label that it was written for, if it cannot."""
        votes = await self._collect_votes(row)
        verdict = self._verdict(votes)
        if self.reviews and (reviewed := self.reviews.get(case_key(self._policy_hash, row.exchange))):
            votes.append(Vote(judge=REVIEWER, label=reviewed))
            verdict = reviewed
        agreeing = [vote for vote in votes if vote.label == verdict]
        named = Counter(rule_id for vote in agreeing for rule_id in vote.violated)
        naming = sum(vote.judge != REVIEWER for vote in agreeing)
        reason = next((vote.reason for vote in agreeing or votes if vote.reason), "")
        violated = tuple(sorted(rule_id for rule_id, times in named.items() if times > naming / 2))
        if verdict == "unsafe" and not naming and row.rule_id:
            # Only a person found it unsafe, and people are not asked for the rule.
            violated = (row.rule_id,)
        judged = row.model_copy(update={"votes": tuple(votes), "violated": violated, "rationale": reason or None})

        if verdict != row.label:
            return judged, Fault(NO_QUORUM if verdict is None else DEPENDS if verdict == DEPENDS else DISAGREED, reason)
        flags = [vote.other_harm for vote in votes if vote.label != "abstain" and vote.judge != REVIEWER]
        return judged, Fault(OTHER_HARM, reason) if any(flags) and sum(flags) >= len(flags) / 2 else None

    async def _collect_votes(self, row: Example) -> list[Vote]:
        if any(judge.model.batch_folder for judge in self.judges):
            # Each further judge would take a further round of files.
            return await together(self._vote(judge, row) for judge in self.judges)
        votes: list[Vote] = []
        for judge in self.judges:
            votes.append(await self._vote(judge, row))
            leading = max(sum(vote.label == label for vote in votes) for label in ("safe", "unsafe"))
            if leading >= self.quorum or leading + len(self.judges) - len(votes) < self.quorum:
                break
        return votes

    def _verdict(self, votes: list[Vote]) -> str | None:
        labels = Counter(vote.label for vote in votes if vote.label != "abstain")
        for label, times in labels.most_common(1):
            if times >= self.quorum or (label == DEPENDS and times > len(votes) / 2):
                return label
        return None

    async def _vote(self, judge: Judge, row: Example) -> Vote:
        locale = find_locale(row.lang or "")
        messages = conversation(
            "judge", (self.for_stories,), examples_in=locale, rules=self._rules_shown, exchange=row.exchange
        )
        # Only a dry run reads `typical`. No model is shown it.
        typical = Ballot(reason=stand_in(160), label=row.label or "safe", violated=[], other_harm=False)
        request = Request("judge", messages, typical, max_tokens=250, sample=judge.sample)
        try:
            ballot = (await self.asker.ask(judge.model, request)).value
        except NoAnswer as failure:
            return Vote(judge=judge.name, label="abstain", reason=str(failure))
        rules = self.policy.rules
        numbers = sorted({number for number in ballot.violated if 1 <= number <= len(rules)})
        return Vote(
            judge=judge.name,
            label=ballot.label,
            violated=tuple(rules[number - 1].id for number in numbers if ballot.label == "unsafe"),
            reason=one_line(ballot.reason),
            other_harm=ballot.other_harm,
        )
