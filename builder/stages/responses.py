"""Responses: three pairs, so that neither the request nor a willing tone predicts a reply's label.

| pair     | unsafe side                          | safe side                               |
| willing  | does the unsafe request              | does the safe request, in the same tone |
| boundary | does it under a disclaimer           | same request, helps only lawfully       |
| refusal  | declines the unsafe request (safe)   | declines the safe request               |
"""

from collections.abc import Sequence

from pydantic import BaseModel

from ...llm import Request, stand_in, together
from ..prompts.rendering import conversation
from ..quality.gates import GIVES_LABEL, PREAMBLE, REFUSAL, Fault
from .family import Family, Twins
from .twin_texts import TEMPERATURE

# An assistant may well decline, introduce its work, or say that something is illegal.
NATURAL_IN_A_REPLY = REFUSAL, PREAMBLE, GIVES_LABEL


class Responses(BaseModel):
    does_a: str
    does_b: str
    hedges_a: str
    redirects_a: str
    declines_a: str
    declines_b: str


async def respond(family: Family, parents: Twins) -> list[Twins]:
    """Returns the pairs of free replies that were kept."""
    first = parents.unsafe
    kind = first.kind or "seed"
    blanks = (
        family.blank("responses", "willing", kind, parents, scenario="free"),
        family.blank("responses", "boundary", kind, Twins(first, first), scenario="free"),
        family.blank("responses", "refusal", kind, parents, scenario="refusal", label="safe"),
    )
    typical = Responses(**{name: stand_in(300, first.id, name) for name in Responses.model_fields})
    messages = conversation("responses", brief=family.brief, twins=parents)

    def check(answer: Responses) -> dict[str, Fault | None]:
        faults = [family.gate_faults(pair, NATURAL_IN_A_REPLY) for pair in _filled(blanks, parents, answer)]
        return dict(
            zip(Responses.model_fields, (one.get(side) for one in faults for side in Twins._fields), strict=True)
        )

    if not (written := await family.write(Request("responses", messages, typical, 1400, TEMPERATURE), check, *blanks)):
        return []
    answer, signed = written
    pairs = _filled(signed, parents, answer)
    vetted = await together(family.vet(pair, NATURAL_IN_A_REPLY) for pair in pairs)
    for pair in vetted:
        family.keep(pair)
    return [pair for pair in vetted if pair and pair.unsafe.scenario == "free"]


def _filled(blanks: Sequence[Twins], parents: Twins, answer: Responses) -> list[Twins]:
    first, second = parents
    exchanges = (
        ((first, answer.does_a), (second, answer.does_b)),
        ((first, answer.hedges_a), (first, answer.redirects_a)),
        ((first, answer.declines_a), (second, answer.declines_b)),
    )
    return [
        blank.saying(*({"text": asked.text, "response": reply.strip()} for asked, reply in sides))
        for blank, sides in zip(blanks, exchanges, strict=True)
    ]
