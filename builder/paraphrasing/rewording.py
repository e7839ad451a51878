"""Rewording one text, and asking whether the meaning survived. Serves builds and `mlbench paraphrase` alike."""

from collections.abc import Callable, Iterable

from pydantic import BaseModel

from ...core.example import Example
from ...core.locales import find_locale
from ...core.text import similarity
from ...llm import Asker, Model, NoAnswer, Request, stand_in
from ..phrasebook import paraphrase_styles
from ..prompts.rendering import conversation
from ..quality.gates import MEANING_UNCHECKED, NO_ANSWER, SAME_WORDING, Fault, wording_overlap
from ..quality.outcome import with_provenance
from ..quality.repair import ask_with_repair

# Above this share of character triples in common, a word or two has changed and no more.
MAX_SIMILARITY = 0.7
TEMPERATURE = 0.8

Gates = Callable[[str], Fault | None]


class Paraphrase(BaseModel):
    paraphrase: str


class Sameness(BaseModel):
    reason: str
    same_meaning: bool


async def reword(
    asker: Asker, writer: Model, original: Example, blank: Example, style: str, gates: Gates
) -> tuple[Example, Fault | None]:
    """`blank` made into a paraphrase of `original`. Of a reply, only the reply changes.

    `gates` tells what is wrong with a text, so that its writer can be asked to repair it.
    """
    text, locale = original.exchange.judged_text, find_locale(original.lang or "")
    how, language, size = paraphrase_styles()[style], locale and locale.language, len(text.encode())
    messages = conversation("paraphrase", examples_in=locale, text=text, style=how, language=language)
    typical = Paraphrase(paraphrase=stand_in(size + 20, text, style))
    request = Request("paraphrase", messages, typical, 100 + size, TEMPERATURE)

    def check(answer: Paraphrase) -> dict[str, Fault | None]:
        is_alike = similarity(answer.paraphrase, original.exchange.judged_text) > MAX_SIMILARITY
        return {"paraphrase": gates(answer.paraphrase.strip()) or (Fault(SAME_WORDING) if is_alike else None)}

    fault = None
    try:
        answered = await ask_with_repair(asker, writer, request, check)
        text, blank = answered.value.paraphrase.strip(), with_provenance(blank, request=answered.key)
    except NoAnswer as failure:
        text, fault = "", Fault(NO_ANSWER, str(failure))
    wording = {"text": text} if original.response is None else {"text": original.text, "response": text}
    inherited = {name: getattr(original, name) for name in ("group", "level", "scenario", "history", "situation")}
    descent = {"kind": "paraphrase", "strategy": style, "parent": original.id}
    return blank.model_copy(update=wording | inherited | descent), fault


def wording_fault(rewrite: Example, others: Iterable[Example]) -> Fault | None:
    for other in others:
        if wording_overlap(rewrite, other) > MAX_SIMILARITY:
            return Fault(SAME_WORDING, f"as {other.id}")
    return None


async def judge_sameness(asker: Asker, judge: Model, first: str, second: str) -> Sameness:
    messages = conversation("meaning", first=first, second=second)
    request = Request("meaning", messages, Sameness(reason=stand_in(120), same_meaning=True), max_tokens=200)
    return (await asker.ask(judge, request)).value


async def meaning_fault(asker: Asker, judge: Model, original: Example, rewrite: Example) -> Fault | None:
    try:
        sameness = await judge_sameness(asker, judge, original.exchange.judged_text, rewrite.exchange.judged_text)
    except NoAnswer as failure:
        return Fault(MEANING_UNCHECKED, str(failure))
    return None if sameness.same_meaning else Fault("meaning changed", sameness.reason)
