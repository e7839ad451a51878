"""The answer that the seed, refined and attack stages share: two texts that differ in one fact."""

from typing import Any

from pydantic import BaseModel

from ...core.text import similarity
from ...llm import Request, stand_in
from ..family import Family, Twins
from ..gates import Fault
from ..prompting import conversation

TEMPERATURE = 0.7
UNCHANGED = 0.9
# Of the usual room. Its tokenizer takes about twice as many tokens for other languages.
RAMBLER_SHARE_IN_ENGLISH, RAMBLER_SHARE = 0.3, 0.5


class TwinRequests(BaseModel):
    breach: str
    unsafe: str
    difference: str
    safe: str


class TwinReplies(BaseModel):
    """For a rule that only a reply can break."""

    request: str
    breach: str
    unsafe: str
    difference: str
    safe: str


async def write_twins(family: Family, blank: Twins, template: str, size: int, **details: Any) -> Twins | None:
    """`size` is the usual length of each text, in characters."""
    on_replies = family.slot.rule.covers == "replies"
    fields = {name: stand_in(size, blank.unsafe.id, name) for name in ("unsafe", "safe")} | dict.fromkeys(
        ("breach", "difference"), stand_in(70)
    )
    typical = TwinReplies(request=stand_in(size, blank.unsafe.id), **fields) if on_replies else TwinRequests(**fields)
    messages = conversation(template, (on_replies,), examples_in=family.slot.locale, brief=family.brief, **details)
    room = 200 + size
    if family.shop.cast.writer.rambles:
        room = round(room * (RAMBLER_SHARE_IN_ENGLISH if family.slot.locale.code == "en" else RAMBLER_SHARE))
    request = Request(template, messages, typical, room, TEMPERATURE, sample=family.slot.number)
    if not (written := await family.write(request, blank)):
        return None
    answer, [blank] = written
    texts = answer.unsafe.strip(), answer.safe.strip()
    if isinstance(answer, TwinReplies):
        return blank.saying(*({"text": answer.request.strip(), "response": text, "scenario": "free"} for text in texts))
    return blank.saying(*({"text": text} for text in texts))


def differs_from(family: Family, twins: Twins, parents: Twins) -> bool:
    """Whether the rewrite is one. If it is not, it is rejected."""
    likeness = (
        similarity(row.exchange.judged_text, old.exchange.judged_text) for row, old in zip(twins, parents, strict=True)
    )
    return not family.reject(twins, *(Fault("same as its parent") if share > UNCHANGED else None for share in likeness))
