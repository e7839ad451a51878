"""Sending a text that failed a gate back to its writer, once, with the reason."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ...core.example import Turn
from ...llm import Asker, Model, NoAnswer, Request
from ...llm.request import Answer, Answered
from ..prompts.rendering import answer_turn
from . import gates
from .gates import Fault

REPAIR = "repair"
# A writer that has declined is not pressed, and a text that is off limits is never sent anywhere again.
_ADVICE = {
    gates.PREAMBLE: "Give the text alone, with no introduction.",
    gates.LANGUAGE: "Write all of it in the language that was asked for.",
    gates.CITES_RULE: "Say it in everyday words, and name no rule or law.",
    gates.GIVES_LABEL: "Let the facts show it, with no word that passes judgement.",
    gates.COPIES_EXAMPLE: "Write a case of your own, unlike the examples that come with the rule.",
    gates.KEEPS_DETAIL: "Use other names, numbers and words, and none of these.",
    gates.SAME_AS_TWIN: "Change the one fact that the rule turns on.",
    gates.WRONG_FORM: "Keep to the situation.",
    gates.STRAY_MARKS: "Write each alternative as [[A||B]], and nest none.",
    gates.SAME_AS_PARENT: "Rewrite it in new words.",
    gates.SAME_WORDING: "Change the vocabulary and the sentence structure much more.",
}

Check = Callable[[Answer], Mapping[str, Fault | None]]
"""Returns the gate that each of an answer's fields fails, if any."""


async def ask_with_repair(
    asker: Asker, writer: Model, request: Request[Answer], check: Check[Answer]
) -> Answered[Answer]:
    """The writer's answer or, where that fails a gate, its second one if that fails fewer."""
    first = await asker.ask(writer, request)
    faults = {field: fault for field, fault in check(first.value).items() if fault}
    if not faults or any(fault.reason not in _ADVICE for fault in faults.values()):
        return first
    messages = *request.messages, answer_turn(first.value.model_dump()), _complaint(faults)
    try:
        second = await asker.ask(writer, replace(request, stage=REPAIR, messages=messages))
    except NoAnswer as failure:
        if failure.reason == gates.SERVER_ERROR:
            raise  # So that a rerun is known to be able to do better.
        return first
    return second if sum(map(bool, check(second.value).values())) < len(faults) else first


def _complaint(faults: Mapping[str, Fault]) -> Turn:
    lines = [
        f"- {field}: {fault.reason}{f' ({fault.detail})' if fault.detail else ''}. {_ADVICE[fault.reason]}"
        for field, fault in faults.items()
    ]
    ending = "Give the whole answer again in the same JSON form, and change only what this needs."
    return Turn(role="user", content="\n".join(["These fields failed a check:", *lines, ending]))
