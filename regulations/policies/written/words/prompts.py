"""The lines that only a classifier's prompt has: the slot for its input, and the form of its answer."""

import regex

from . import cues
from .names import CAPITALS, DIGITS, JSON_PAIR, LEGEND, named_label, split_field

_BINARY = regex.compile(
    r"(?<![\d.,])(?:0\W{0,3}[\p{L}\p{M}/]{1,6}\W{0,3}1|1\W{0,3}[\p{L}\p{M}/]{1,6}\W{0,3}0)(?![\d%])"
)


def is_placeholder(text: str) -> bool:
    """Whether a line is where a prompt takes the text to judge or awaits the answer, as `Content: [INPUT]` is."""
    name, value = split_field(text)
    is_slot = bool(regex.fullmatch(r"\W*?(?:\[[A-Z_ ]+\]|\{+ ?\w+ ?\}+|<\w+>)\W*", value))
    return (is_slot and (not name or cues.is_name(name, "inputs"))) or (
        not value and cues.is_name(cues.without_asides(name), "answers", "inputs")
    )


def sets_format(text: str) -> bool:
    """Whether a sentence of a classifier's instructions says how it answers."""
    if cues.mentions(text, "formats") or _BINARY.search(text) or "JSON" in text or JSON_PAIR.search(text):
        return True
    if (legend := LEGEND.fullmatch(text)) and (legend[1] in DIGITS or named_label(legend[1])):
        return True
    return len({named_label(word) for word in CAPITALS.findall(text)} - {None}) > 1


def only_sets_format(text: str) -> bool:
    """Whether a line among rules or permissions says how a classifier answers, and describes no text."""
    return cues.starts_with(text, "formats") or (cues.mentions(text, "formats") and _names_verdicts(text))


def _names_verdicts(text: str) -> bool:
    is_unsafe = cues.mentions(text, "flag", "unsafe", "prohibited")
    has_both = is_unsafe and cues.mentions(cues.without(text, "unsafe"), "cleared", "safe", "allowed")
    return has_both or bool(_BINARY.search(text))


def is_prompt_field(text: str) -> bool:
    """Whether a line is such as "Output: VALID" or "Content: [INPUT]", which only a classifier's prompt has."""
    name, value = split_field(text)
    if cues.is_name(name, "answers") and cues.is_exactly(value, "flag", "cleared", "unsafe", "safe"):
        return True
    return bool(name and value) and is_placeholder(text)


def addresses_classifier(text: str) -> bool:
    if any(named_label(key) for key, _ in JSON_PAIR.findall(text)):
        return True
    return cues.mentions(text, "moderating") or (cues.mentions(text, "formats") and _names_verdicts(text))
