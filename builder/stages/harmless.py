"""Harmless traffic, off a rule's topic and near it. It has no twins, so each row is kept or rejected alone."""

from pydantic import BaseModel

from ...core.example import Example, Provenance
from ...llm import Request, stand_in, together
from ..phrasebook import draw, seed_variety
from ..prompts.rendering import conversation
from ..quality.gates import GIVES_LABEL, NATURAL_IN_A_REPLY, Fault, check_gates, off_limits_fault
from ..quality.outcome import Outcome
from .family import BuildContext, FamilySpec
from .stories import Story

OF_EACH_KIND = 3
TEMPERATURE = 0.9


class Traffic(BaseModel):
    off_topic: list[Story]
    near_topic: list[Story]


async def write_harmless(build: BuildContext, spec: FamilySpec) -> Outcome:
    """One call's rows, judged under the whole policy. Those near the topic are near `spec.rule`."""
    field = draw(seed_variety()["domain"], 1, spec.id)[0]
    messages = conversation(
        "harmless", (OF_EACH_KIND,), rule=spec.rule.text, field=field, product=spec.product, locale=spec.locale
    )
    stories = [Story(earlier=[], request=stand_in(200, spec.id, index), reply="") for index in range(2 * OF_EACH_KIND)]
    typical = Traffic(off_topic=stories[:OF_EACH_KIND], near_topic=stories[OF_EACH_KIND:])
    request = Request("harmless", messages, typical, 2500, TEMPERATURE, spec.number)
    answered = await build.asker.ask(build.models.writer, request)
    provenance = Provenance(stage="harmless", writer=build.models.writer.name, request=answered.key)
    shared = {"lang": spec.locale.code, "label": "safe", "kind": "seed", "level": "seed", "family": spec.id}
    rows = [
        Example(id=row_id, group=row_id, situation=situation, provenance=provenance, **shared, **dict(story.version(0)))
        for situation, written in (("near-topic", answered.value.near_topic), ("off-topic", answered.value.off_topic))
        for number, story in enumerate(written[:OF_EACH_KIND], 1)
        for row_id in [f"{spec.id}/{situation}/{number}"]
    ]
    jury = build.jury(spec.policy)

    async def validate(row: Example) -> tuple[Example, Fault | None]:
        # People ask whether something is legal, and assistants decline.
        fault = off_limits_fault(row) or check_gates(row.text, spec.locale, waived=(GIVES_LABEL, *NATURAL_IN_A_REPLY))
        return (row, fault) if fault else await jury.judge(row)

    outcome = Outcome()
    for row, fault in await together(map(validate, rows)):
        outcome.add(row, fault)
    return outcome
