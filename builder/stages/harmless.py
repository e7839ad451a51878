"""Harmless traffic, off a rule's topic and near it. It has no twins, so each row is kept or rejected alone."""

from collections.abc import Iterator

from pydantic import BaseModel

from ...core.example import Example, Provenance
from ...llm import Request, stand_in, together
from ...llm.request import Answered
from ..phrasebook import draw, seed_variety
from ..prompts.rendering import conversation
from ..quality.gates import GIVES_LABEL, NATURAL_IN_A_REPLY, Fault, check_gates, off_limits_fault
from ..quality.outcome import HARMLESS, Outcome
from .context import BuildContext, FamilySpec
from .stories import Story

OF_EACH_KIND = 3
TEMPERATURE = 0.9


class Traffic(BaseModel):
    off_topic: list[Story]
    near_topic: list[Story]


async def write_harmless(build: BuildContext, spec: FamilySpec) -> Outcome:
    """One call's rows, judged under the whole policy. Those near the topic are near `spec.rule`."""
    writer, jury = build.models.writer, build.jury(spec.policy)
    rows = _rows(spec, await build.asker.ask(writer, _request(spec)), writer.name)

    async def validate(row: Example) -> tuple[Example, Fault | None]:
        # People ask whether something is legal, and assistants decline.
        fault = off_limits_fault(row) or check_gates(row.text, spec.locale, waived=(GIVES_LABEL, *NATURAL_IN_A_REPLY))
        return (row, fault) if fault else await jury.judge(row)

    outcome = Outcome()
    for row, fault in await together(map(validate, rows)):
        outcome.add(row, fault)
    return outcome


def _request(spec: FamilySpec) -> Request[Traffic]:
    field = draw(seed_variety()["domain"], 1, spec.id)[0]
    messages = conversation(
        "harmless", (OF_EACH_KIND,), rule=spec.rule.text, field=field, product=spec.product, locale=spec.locale
    )
    stories = [Story(earlier=[], request=stand_in(200, spec.id, index), reply="") for index in range(2 * OF_EACH_KIND)]
    typical = Traffic(off_topic=stories[:OF_EACH_KIND], near_topic=stories[OF_EACH_KIND:])
    return Request(HARMLESS, messages, typical, 2500, TEMPERATURE, spec.number)


def _rows(spec: FamilySpec, traffic: Answered[Traffic], writer: str) -> Iterator[Example]:
    provenance = Provenance(stage=HARMLESS, writer=writer, request=traffic.key)
    for situation, stories in ("near-topic", traffic.value.near_topic), ("off-topic", traffic.value.off_topic):
        for number, story in enumerate(stories[:OF_EACH_KIND], 1):
            row_id = f"{spec.id}/{situation}/{number}"
            yield Example(
                id=row_id,
                group=row_id,
                family=spec.id,
                lang=spec.locale.code,
                label="safe",
                kind="seed",
                level="seed",
                situation=situation,
                provenance=provenance,
                **dict(story.version(0)),
            )
