"""Examples as a model meets them: tokenised, with what to learn from each and how much it counts."""

import logging
from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ...core.example import Example
from ...core.policy import Policy
from ...core.text import counted
from ...guard.policies import Groups
from ...guard.prompt import GuardPrompt
from ...guard.scoring.fitting import check_policy_fits

log = logging.getLogger(__name__)

# A policy in another order can take a few more tokens.
SLACK_TOKENS = 16


@dataclass(slots=True)
class Lesson:
    example: Example
    message: "array[int]"
    target: float | None
    """The probability of "unsafe" under the whole policy."""
    weight: float = 1
    repeats: float = 1
    """How often an epoch shows it, on average."""


@dataclass(frozen=True)
class Course:
    """The lessons that share a policy."""

    policy: Policy
    prefix: list[int]
    room: int
    """The tokens that are left for a row."""
    lessons: list[Lesson]


def courses_from(groups: Groups, prompt: GuardPrompt, window: int) -> tuple[list[Course], dict[str, int]]:
    """Also counts the rows that do not fit. They are left out, since a cut could remove what the label rests on."""
    courses, too_long = [], Counter[str]()
    for policy, examples in groups:
        prefix = prompt.prefix(policy)
        check_policy_fits(policy, len(prefix), window)
        course = Course(policy, prefix, window - len(prefix) - SLACK_TOKENS, [])
        for example in examples:
            if len(message := prompt.message(example.exchange)) > course.room:
                too_long[f"{example.lang or 'unknown locale'}, {example.label or 'unlabelled'}"] += 1
            else:
                target = None if example.label is None else float(example.label == "unsafe")
                course.lessons.append(Lesson(example, array("i", message), target))
        courses += [course] if course.lessons else []
    if too_long:
        counts = "; ".join(f"{place}: {count}" for place, count in sorted(too_long.items()))
        log.warning("Leaving out %s too long for the model (%s).", counted(too_long.total(), "row"), counts)
    return courses, dict(too_long)


def lessons_in(courses: Iterable[Course]) -> list[Lesson]:
    return [lesson for course in courses for lesson in course.lessons]
