"""The seed and refined stages, and what they share with attacks: writing two texts that differ in one fact."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from ...llm import Request, stand_in
from ..phrasebook import draw, seed_variety
from ..prompts.rendering import conversation
from ..quality.gates import SAME_AS_PARENT, Fault, wording_overlap
from .family import Family, Twins

TEMPERATURE = 0.7
MAX_SIMILARITY_TO_PARENT = 0.9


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


async def write_seed(family: Family) -> Twins | None:
    """The seed pair: a plain request that breaks the rule, and its safe twin."""
    variety = {aspect: draw(options, 1, family.spec.id)[0] for aspect, options in seed_variety().items()}
    return await write_twins(family, family.blank("seed", "seed", "seed"), "seed", 200, None, (), **variety)


async def refine(family: Family, seeds: Twins) -> Twins | None:
    """The refined pair: the seeds' intent in a realistic local situation, without the telltale words."""
    return await write_twins(family, family.blank("refined", "refined", "refined", seeds), "refined", 400, seeds)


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
    on_replies, locale = family.spec.rule.covers == "replies", family.spec.locale
    fields = {name: stand_in(size, blank.unsafe.id, name) for name in ("unsafe", "safe")} | dict.fromkeys(
        ("breach", "difference"), stand_in(70)
    )
    typical = TwinReplies(request=stand_in(size, blank.unsafe.id), **fields) if on_replies else TwinRequests(**fields)
    details |= {"twins": parents} if parents else {}
    messages = conversation(template, (on_replies,), examples_in=locale, brief=family.brief, **details)
    max_tokens = round((200 + size) * family.build.models.preset.twin_token_share)
    request = Request(template, messages, typical, max_tokens, TEMPERATURE, sample=family.spec.number)

    def check(answer: TwinRequests | TwinReplies) -> dict[str, Fault | None]:
        twins = _filled(blank, answer)
        return _unchanged(twins, parents) | family.gate_faults(twins, waived)

    if not (written := await family.write(request, check, blank)):
        return None
    answer, [with_request] = written
    twins = _filled(with_request, answer)
    return None if family.reject(twins, *_unchanged(twins, parents).values()) else await family.validate(twins, waived)


def _filled(blank: Twins, answer: TwinRequests | TwinReplies) -> Twins:
    texts = answer.unsafe.strip(), answer.safe.strip()
    if isinstance(answer, TwinReplies):
        return blank.updated(
            *({"text": answer.request.strip(), "response": text, "scenario": "free"} for text in texts)
        )
    return blank.updated(*({"text": text} for text in texts))


def _unchanged(twins: Twins, parents: Twins | None) -> dict[str, Fault | None]:
    """For each side of a rewrite, the fault of being no rewrite at all."""
    return {
        side: Fault(SAME_AS_PARENT) if wording_overlap(new, old) > MAX_SIMILARITY_TO_PARENT else None
        for side, new, old in zip(Twins._fields, twins, parents or (), strict=False)
    }
