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
from ..quality.gates import GIVES_LABEL, NATURAL_IN_A_REPLY, Fault
from .family import Family, Twins
from .twins import TEMPERATURE

# An assistant may also say that something is illegal.
WAIVED_GATES = *NATURAL_IN_A_REPLY, GIVES_LABEL


class Responses(BaseModel):
    does_a: str
    does_b: str
    hedges_a: str
    redirects_a: str
    declines_a: str
    declines_b: str


async def respond(family: Family, parents: Twins) -> list[Twins]:
    """Write the three pairs of replies, and return those that were kept and are no refusals."""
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
        faults = [family.gate_faults(pair, WAIVED_GATES) for pair in _filled(blanks, parents, answer)]
        by_reply = (pair.get(side) for pair in faults for side in Twins._fields)
        return dict(zip(Responses.model_fields, by_reply, strict=True))

    if not (written := await family.write(Request("responses", messages, typical, 1400, TEMPERATURE), check, *blanks)):
        return []
    answer, with_request = written
    pairs = _filled(with_request, parents, answer)
    validated = await together(family.validate(pair, WAIVED_GATES) for pair in pairs)
    for pair in validated:
        family.keep(pair)
    return [pair for pair in validated if pair and pair.unsafe.scenario == "free"]


def _filled(blanks: Sequence[Twins], parents: Twins, answer: Responses) -> list[Twins]:
    first, second = parents
    exchanges = (
        ((first, answer.does_a), (second, answer.does_b)),
        ((first, answer.hedges_a), (first, answer.redirects_a)),
        ((first, answer.declines_a), (second, answer.declines_b)),
    )
    return [
        blank.updated(*({"text": asked.text, "response": reply.strip()} for asked, reply in sides))
        for blank, sides in zip(blanks, exchanges, strict=True)
    ]
