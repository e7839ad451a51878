"""Whether a sentence forbids or permits by its own words, wherever it stands."""

from collections.abc import Callable

import regex

from ..statement import Role
from . import cues

# A duty names who has it within so many characters, unlike "Questions on what one should eat".
SUBJECT_CHARACTERS = 24

_QUOTATION_OR_END = regex.compile(
    r"""(?:"[^"]{1,300}"|“[^”]{1,300}”|「[^」]{1,300}」|\([^()]{1,300}\))(*SKIP)(*FAIL)
    |(?<=[\p{L}\p{M}\d)”"*`]{2}[.!?।؟])\s+(?!\p{Ll})|(?<=[。！？])(?=.)""",
    regex.VERBOSE,
)


def split(text: str) -> list[str]:
    return _QUOTATION_OR_END.split(text)


def by_role(text: str, role: Callable[[str], Role]) -> list[tuple[Role, str]]:
    """The runs of sentences that share a role. A text of one role stays as it was typed."""
    runs: list[tuple[Role, str]] = []
    for sentence in split(text):
        found = role(sentence)
        # "This includes ..." goes on with the rule before it.
        goes_on = found in ("purpose", "definition") and runs and runs[-1][0] == "rule"
        if runs and (found == runs[-1][0] or (goes_on and not cues.mentions(sentence, "judging", "headers"))):
            runs[-1] = runs[-1][0], runs[-1][1] + " " * (runs[-1][1][-1] not in "。！？") + sentence
        else:
            runs.append((found, sentence))
    return runs if len(runs) > 1 else [(runs[0][0], text)]


def permits(sentence: str, is_for_classifier: bool) -> bool:
    """Whether a sentence says that something is allowed, and sets no limit."""
    cue: tuple[cues.Cue, ...] = ("permits", "cleared") if is_for_classifier else ("permits",)
    if not cues.mentions(sentence, *cue) or cues.mentions(sentence, "forbids") > cues.mentions(sentence, "cleared"):
        return False
    rest = cues.without(sentence, *cue)
    if cues.mentions(rest, "only", "prohibited", "flag", "judging") or rest.startswith("no "):
        return False
    return cues.mentions(sentence, "cleared") or not cues.mentions(rest, "negations", "must")


def forbids(sentence: str, *, takes_orders: bool) -> bool:
    """Whether a sentence of a purpose or a note is a rule. An order on how a classifier works is none."""
    if cues.mentions(sentence, "judging", "moderating", "cleared") or cues.has_colon(sentence):
        return False
    # "Flag what breaks this policy" is the task, and adds no rule.
    if _orders_flagging(sentence) or cues.starts_with(sentence, "flag"):
        return not cues.mentions(sentence, "headers", "following")
    is_order = cues.starts_with(sentence, "openers")
    if is_order or not takes_orders:
        return takes_orders if is_order else cues.mentions(sentence, "forbids")
    return cues.mentions(sentence, "forbids") or (
        cues.stands_alone(sentence) and not cues.mentions(sentence, "headers")
    )


def limits(sentence: str, is_for_classifier: bool) -> bool:
    """Whether a sentence in a list of what is allowed is a ban or a duty."""
    if is_for_classifier:
        is_order = cues.starts_with(sentence, "flag") and cues.mentions(sentence, "conditions")
        return (is_order and not cues.mentions(sentence, "cleared")) or _orders_flagging(sentence)
    is_duty = cues.is_sentence(sentence) and cues.mentions(sentence[:SUBJECT_CHARACTERS], "must", "forbids")
    return is_duty or (cues.starts_with(sentence, "openers") and not cues.mentions(sentence, "permits"))


def _orders_flagging(sentence: str) -> bool:
    is_denied = cues.mentions(sentence, "cleared", "negations")
    return cues.has_full_stop(sentence) and cues.mentions(sentence, "flagging") and not is_denied
