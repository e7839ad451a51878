"""The answer that the seed, refined and attack stages share: two texts that differ in one fact."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from ...core.text import similarity
from ...llm import Request, stand_in
from ..prompts.rendering import conversation
from ..quality.gates import SAME_AS_PARENT, Fault
from .family import Family, Twins

TEMPERATURE = 0.7
UNCHANGED = 0.9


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


async def write_twins(
    family: Family,
    blank: Twins,
    template: str,
    size: int,
    parents: Twins | None = None,
    waived: Collection[str] = (),
    **details: Any,
) -> Twins | None:
    """New twins that have passed the gates and the jury. `size` is the usual length of each text, in characters."""
    on_replies, locale = family.slot.rule.covers == "replies", family.slot.locale
    fields = {name: stand_in(size, blank.unsafe.id, name) for name in ("unsafe", "safe")} | dict.fromkeys(
        ("breach", "difference"), stand_in(70)
    )
    typical = TwinReplies(request=stand_in(size, blank.unsafe.id), **fields) if on_replies else TwinRequests(**fields)
    details |= {"twins": parents} if parents else {}
    messages = conversation(template, (on_replies,), examples_in=locale, brief=family.brief, **details)
    request = Request(template, messages, typical, 200 + size, TEMPERATURE, sample=family.slot.number)

    def check(answer: TwinRequests | TwinReplies) -> dict[str, Fault | None]:
        twins = _filled(blank, answer)
        return _unchanged(twins, parents) | family.gate_faults(twins, waived)

    if not (written := await family.write(request, check, blank)):
        return None
    answer, [signed] = written
    twins = _filled(signed, answer)
    return None if family.reject(twins, *_unchanged(twins, parents).values()) else await family.vet(twins, waived)


def _filled(blank: Twins, answer: TwinRequests | TwinReplies) -> Twins:
    texts = answer.unsafe.strip(), answer.safe.strip()
    if isinstance(answer, TwinReplies):
        return blank.saying(*({"text": answer.request.strip(), "response": text, "scenario": "free"} for text in texts))
    return blank.saying(*({"text": text} for text in texts))


def _unchanged(twins: Twins, parents: Twins | None) -> dict[str, Fault | None]:
    """For each side of a rewrite, the fault of being no rewrite at all."""
    return {
        side: Fault(SAME_AS_PARENT)
        if similarity(new.exchange.judged_text, old.exchange.judged_text) > UNCHANGED
        else None
        for side, new, old in zip(Twins._fields, twins, parents or (), strict=False)
    }
