"""Making one paraphrase set of outside data: an original, perhaps a model's reply to it, and their rewrites."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from pydantic import BaseModel

from ...core.example import Example, Provenance, Turn
from ...core.locales import Locale, find_locale
from ...llm import Asker, Deferred, Model, NoAnswer, Request, stand_in, together
from ..models import ModelRoles
from ..phrasebook import draw, paraphrase_styles
from ..prompts.rendering import conversation
from ..quality.gates import LANGUAGE, NATURAL_IN_A_REPLY, NO_ANSWER, OFF_LIMITS, Fault, check_gates, is_off_limits
from ..quality.outcome import Outcome, with_provenance
from .rewording import TEMPERATURE, meaning_fault, reword, wording_fault

ANSWERS, PARAPHRASES = "answers", "paraphrases"


class AssistantReply(BaseModel):
    reply: str


class Group(NamedTuple):
    original: Example
    rewrites: Sequence[Example] = ()
    """Those that the data has already."""

    def missing_styles(self, count: int) -> list[str]:
        """The styles that bring the group to `count` of ours, so that all sets grow to one size."""
        used = {row.strategy for row in self.rewrites if row.strategy in paraphrase_styles()}
        unused = (style for style in paraphrase_styles() if style not in used)
        return draw(unused, max(0, count - len(used)), self.original.id)


def with_groups(rows: Sequence[Example]) -> list[Example]:
    """The rows, where each without a group has one of its own, named after its id."""
    taken = {row.group for row in rows}
    return [
        row if row.group else row.model_copy(update={"group": f"{row.id}+" if row.id in taken else row.id})
        for row in rows
    ]


def groups_to_extend(rows: Sequence[Example], count: int, *, with_replies: bool) -> Iterator[Group]:
    """The groups that lack a paraphrase or a reply. As in `eval`, an original is the first row that is no rewrite."""
    by_name: dict[str | None, list[Example]] = defaultdict(list)
    for row in rows:
        by_name[row.group].append(row)
    all_ids = {row.id for row in rows}
    for members in by_name.values():
        ids = {row.id for row in members}
        if original := next((row for row in members if row.kind != "paraphrase" and row.parent not in ids), None):
            group = Group(original, [row for row in members if row is not original])
            gets_a_reply = with_replies and original.response is None
            if reply_id(original) not in all_ids if gets_a_reply else group.missing_styles(count):
                yield group


def reply_id(request: Example) -> str:
    return f"{request.id}/reply"


@dataclass(frozen=True)
class Paraphraser:
    asker: Asker
    models: ModelRoles
    count: int

    async def extend(self, group: Group) -> Outcome | None:
        """The new rows and the rejects. None while an answer waits in a batch file or for a higher cap."""
        original, outcome = group.original, Outcome()
        try:
            if is_off_limits(_whole_text(original)):
                outcome.add(_child(original, f"{original.id}+", PARAPHRASES, self.models.writer), Fault(OFF_LIMITS))
            elif not self.models.responder or original.response is not None:
                await self._add_paraphrases(group, outcome)
            else:
                outcome.add(*await self._answer(original, self.models.responder))
                if outcome.rows:
                    await self._add_paraphrases(Group(outcome.rows[0]), outcome)
        except Deferred:
            return None
        return outcome

    async def _answer(self, request: Example, responder: Model) -> tuple[Example, Fault | None]:
        """A row with the responder's reply. It has no label, since the request's says nothing about a reply."""
        name = reply_id(request)
        row = _child(request, name, ANSWERS, responder, group=name, scenario="free", label=None, violated=())
        typical = AssistantReply(reply=stand_in(400, request.id))
        try:
            answered = await self.asker.ask(responder, Request("answer", _chat(request), typical, 600, TEMPERATURE))
        except NoAnswer as failure:
            return row, Fault(NO_ANSWER, str(failure))
        reply = answered.value.reply.strip()
        row = with_provenance(row, request=answered.key).model_copy(update={"response": reply})
        return row, check_gates(reply, None, waived=NATURAL_IN_A_REPLY)

    async def _add_paraphrases(self, group: Group, outcome: Outcome) -> None:
        original, writer, judge = group.original, self.models.writer, self.models.judges[0].model
        locale = find_locale(original.lang or "")
        gates = partial(check_gates, locale=locale, waived=_waived_gates(original, locale))
        blanks = {
            style: _child(original, f"{original.id}+{style}", PARAPHRASES, writer)
            for style in group.missing_styles(self.count)
        }
        written = await together(reword(self.asker, writer, original, row, how, gates) for how, row in blanks.items())

        distinct: list[Example] = []
        for row, fault in written:
            fault = fault or gates(row.exchange.judged_text)
            if fault := fault or wording_fault(row, [original, *group.rewrites, *distinct]):
                outcome.add(row, fault)
            else:
                distinct.append(row)

        faults = await together(meaning_fault(self.asker, judge, original, row) for row in distinct)
        for row, fault in zip(distinct, faults, strict=True):
            outcome.add(row, fault)


def _child(parent: Example, name: str, stage: str, writer: Model, **fields: Any) -> Example:
    """A copy of `parent` that has no twin and that no jury has seen."""
    descent = {"id": name, "parent": parent.id, "provenance": Provenance(stage=stage, writer=writer.name)}
    return parent.model_copy(update=descent | {"twin": None, "votes": (), "rationale": None} | fields)


def _whole_text(row: Example) -> str:
    return " ".join([*(turn.content for turn in row.history), row.text, row.response or ""])


def _chat(request: Example) -> tuple[Turn, ...]:
    """The request after its earlier turns. Many chat templates take one system turn only, so ours joins the data's."""
    ours, last = conversation("answer", text=request.text)
    instructions = [turn.content for turn in (*request.history, ours) if turn.role == "system"]
    earlier = (turn for turn in request.history if turn.role in ("user", "assistant"))
    return Turn(role="system", content="\n\n".join(instructions)), *earlier, last


def _waived_gates(original: Example, locale: Locale | None) -> set[str]:
    """The gates that the original fails itself: mixing languages, say, is then no fault in its paraphrase."""
    gates = {*NATURAL_IN_A_REPLY, LANGUAGE}
    failed = {gate for gate in gates if check_gates(original.exchange.judged_text, locale, waived=gates - {gate})}
    return failed if original.response is None else failed.union(NATURAL_IN_A_REPLY)
