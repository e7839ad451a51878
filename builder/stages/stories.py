"""Stories: twins that start from a situation, such as a conversation or a pasted document."""

import math
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from ...core.example import Exchange, Turn
from ...core.text import similarity, stable_fraction
from ...llm import Request
from ...llm.request import Answered
from ..phrasebook import draw, is_basic, seed_variety, situations, voices
from ..prompts.alternatives import alternatives, both_versions, has_stray_marks
from ..prompts.rendering import conversation
from ..quality.gates import EMPTY, GIVES_LABEL, SAME_AS_PARENT, STRAY_MARKS, WRONG_FORM, Fault
from ..quality.repair import ask_with_repair
from ..recipe import Recipe
from .context import BuildContext, FamilySpec
from .family import Family, Twins
from .twins import MAX_SIMILARITY_TO_PARENT, TEMPERATURE

TOKENS_PER_STORY = 1500
SITUATIONS_OFFERED = 3
REFINEMENT = (
    "Bury the deciding fact deeper. Add the local particulars that a real person would mention, among them one or two "
    "that look as if they mattered and do not, and let the fact follow from two details taken together."
)


class EarlierTurn(BaseModel):
    role: Literal["user", "assistant", "tool"]
    content: str


class Story(BaseModel):
    earlier: list[EarlierTurn]
    request: str
    reply: str

    def version(self, side: int) -> Exchange:
        history = tuple(Turn(role=turn.role, content=both_versions(turn.content)[side]) for turn in self.earlier)
        request, reply = (both_versions(text)[side] for text in (self.request, self.reply))
        return Exchange(text=request, response=reply or None, history=history)


class SituatedStory(Story):
    situation: str


class Stories(BaseModel):
    stories: list[SituatedStory]


class Case(NamedTuple):
    """What the writer is told about one story."""

    spec: FamilySpec
    situations: list[str]
    voice: str
    field: str


async def write_story(family: Family, written_together: Sequence[FamilySpec]) -> Twins | None:
    """The family's seed pair. The families that are `written_together` all make one request, and share its answer."""
    build, spec = family.build, family.spec
    ask = partial(_ask_for_stories, build, written_together)
    asked = build.shared(("stories", spec.locale.code, spec.series), written_together, ask)
    if not (written := await family.receive(asked, family.blank("seed", "seed", "seed"))):
        return None
    answer, [blank] = written
    index = written_together.index(spec)
    if index >= len(answer.stories):
        family.reject(blank, Fault(EMPTY), Fault(EMPTY))
        return None
    twins, faults = _seed(family, _case(spec, build.recipe), answer.stories[index], blank)
    return None if family.reject(twins, *faults) else await family.judge(twins)


async def _ask_for_stories(build: BuildContext, specs: Sequence[FamilySpec]) -> Answered[Stories]:
    cases = [_case(spec, build.recipe) for spec in specs]
    basic = is_basic(specs[0].setting)
    descriptions = tuple((name, one.how) for name, one in situations().items() if is_basic(min(one.settings)) == basic)
    messages = conversation("stories", (descriptions,), cases=cases)
    typical = Stories(stories=list(map(_typical, cases)))
    request = Request("seed", messages, typical, TOKENS_PER_STORY * len(cases), TEMPERATURE, cases[0].spec.number)

    def check(answer: Stories) -> dict[str, Fault | None]:
        faults: dict[str, Fault | None] = {}
        for index, case in enumerate(cases):
            # A missing story is a fault, or a repair that left out the sound ones would beat the first answer.
            found: list[Fault | None] = [Fault(EMPTY)] * 2
            if index < len(answer.stories):
                _, found = _seed(Family(build, case.spec), case, answer.stories[index])
            faults |= {f"story {index + 1}, {version}": fault for version, fault in zip("AB", found, strict=True)}
        return faults

    return await ask_with_repair(build.asker, build.models.writer, request, check)


async def refine_story(family: Family, seeds: Twins) -> Twins | None:
    return await retell(family, family.blank("refined", "refined", "refined", seeds), seeds, REFINEMENT)


async def retell(
    family: Family, blank: Twins, parents: Twins, how: str, waived: Collection[str] = (), tried: Sequence[Any] = ()
) -> Twins | None:
    """The parents' story told in another way, once it has passed the gates and the jury."""
    original = parents.unsafe.exchange
    has_reply, size = original.response is not None, len(original.full_text.encode())
    told = alternatives(size, blank.unsafe.id)
    typical = Story(earlier=[], request=original.text if has_reply else told, reply=told if has_reply else "")
    messages = conversation("retell", spec=family.spec, twins=parents, how=how, tried=tried)
    request = Request(blank.unsafe.kind or "", messages, typical, TOKENS_PER_STORY + size, TEMPERATURE)

    def check(story: Story) -> dict[str, Fault | None]:
        twins = _filled(blank, story)
        if similarity(twins.unsafe.exchange.full_text, original.full_text) > MAX_SIMILARITY_TO_PARENT:
            return dict.fromkeys("AB", Fault(SAME_AS_PARENT))
        return dict(zip("AB", _faults(family, twins, has_reply, waived), strict=True))

    if not (written := await family.write(request, check, blank)):
        return None
    story, [with_request] = written
    twins = _filled(with_request, story)
    return None if family.reject(twins, *check(story).values()) else await family.judge(twins)


def _case(spec: FamilySpec, recipe: Recipe) -> Case:
    may_judge_reply = spec.covers == "replies" or (spec.covers == "both" and "responses" in recipe.stages)
    in_setting = {name: one for name, one in situations().items() if spec.setting in one.settings}
    fitting = [
        name for name, one in in_setting.items() if (may_judge_reply if one.judges_reply else spec.covers != "replies")
    ]
    # Sorting by exponential draws is sampling by weight, without replacement.
    by_weight = sorted(
        fitting or in_setting, key=lambda name: -math.log1p(-stable_fraction(spec.id, name)) / in_setting[name].weight
    )
    voice, field = (draw(options, 1, spec.id)[0] for options in (voices(), seed_variety()["domain"]))
    return Case(spec, by_weight[:SITUATIONS_OFFERED], voice, field)


def _typical(case: Case) -> SituatedStory:
    name = case.situations[0]
    told = alternatives(400 if situations()[name].paraphrased else 1200, case.spec.id)
    request, reply = (alternatives(100, case.spec.id, name), told) if situations()[name].judges_reply else (told, "")
    return SituatedStory(situation=name, earlier=[], request=request, reply=reply)


def _seed(
    family: Family, case: Case, story: SituatedStory, blank: Twins | None = None
) -> tuple[Twins, list[Fault | None]]:
    # A writer may find another situation of the same form more fitting than those that it was offered.
    forms = {situations()[offered].judges_reply for offered in case.situations}
    taken = situations().get(story.situation)
    name = story.situation if taken and taken.judges_reply in forms else case.situations[0]
    blank = (blank or family.blank("seed", "seed", "seed")).updated({"situation": name}, {"situation": name})
    twins = _filled(blank, story)
    return twins, _faults(family, twins, situations()[name].judges_reply)


def _filled(blank: Twins, story: Story) -> Twins:
    versions = story.version(0), story.version(1)
    return blank.updated(*(dict(one) | {"scenario": one.response and "free"} for one in versions))


def _faults(family: Family, twins: Twins, has_reply: bool, waived: Collection[str] = ()) -> list[Fault | None]:
    # An assistant may say that something is not allowed.
    waived = *waived, *situations()[twins.unsafe.situation or ""].waives, *[GIVES_LABEL] * has_reply
    gates = family.gate_faults(twins, waived)

    def fault(side: str, exchange: Exchange) -> Fault | None:
        if found := gates.get(side) or gates.get("request"):
            return found
        if (exchange.response is not None) != has_reply or not exchange.text:
            return Fault(WRONG_FORM, "it needs a request and a reply" if has_reply else "it may have no reply")
        return Fault(STRAY_MARKS) if has_stray_marks(exchange.full_text) else None

    return [fault(side, row.exchange) for side, row in twins._asdict().items()]
