"""Cue words: what a line's wording says about its role in a written policy. `cues.yaml` has them by locale."""

from functools import cache
from pathlib import Path
from typing import Literal

import regex
import yaml

from ...core.policy import Rule
from ...core.text import fold

Cue = Literal[
    "allowed", "prohibited", "may", "must", "negations", "only", "openers",
    "conditions", "all", "following", "unfinished", "fillers", "headers", "affirmations",
]  # fmt: skip
Modality = Literal["allowed", "prohibited", "required", "mixed"]

MAX_LABEL_CHARACTERS = 60

_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_OPTIONAL_MARKS = regex.compile(r"[\u0307\u064b-\u0652]")
# Brackets, and the month of May.
_ASIDE = regex.compile(r"[(（][^()（）]*[)）]|(?i:since|in|from|until|of|\d) May\b|\bMay \d")
_COLON = regex.compile(r"[:：]")
_TICKS = ("✓", "✔", "✅", "○")
_CLAUSE_BREAK = regex.compile(r"[,，、،;；]|[.。।]\s")
_FULL_STOP = regex.compile(r"(?r)[.!?。．！？।؟][\s\p{Pf}\p{Pi}\p{Pe}\"'*_]*$")
_LOWER_CASE_WORD = regex.compile(r"[\p{Pi}\p{Ps}\"']?\p{Ll}++(?!\p{Lu})")


def has_full_stop(text: str) -> bool:
    return bool(_FULL_STOP.match(text))


def has_colon(text: str) -> bool:
    return text.rstrip("*_ ").endswith((":", "："))


def starts_in_lower_case(text: str) -> bool:
    return bool(_LOWER_CASE_WORD.match(text))


def is_closed(text: str) -> bool:
    return has_full_stop(text) or has_colon(text)


def is_sentence(text: str) -> bool:
    return has_full_stop(text) and not starts_in_lower_case(text)


def mentions(text: str, *cues: Cue) -> bool:
    return bool(_pattern(cues).search(_normalized(text)))


def starts_with(text: str, *cues: Cue) -> bool:
    return bool(_pattern(cues).match(_normalized(text[:MAX_LABEL_CHARACTERS])))


def ends_with(text: str, *cues: Cue) -> bool:
    return text[-1:].isalnum() and bool(_pattern(cues, "$").search(_normalized(text[-MAX_LABEL_CHARACTERS:])))


def is_header(text: str) -> bool:
    """Whether `text` is only a word such as "Rules"."""
    return len(text) <= MAX_LABEL_CHARACTERS and bool(_pattern(("headers",)).fullmatch(_normalized(text)))


def is_label(text: str) -> bool:
    """Whether `text` only names a modality, as "Prohibited content" does and "Spam is prohibited" does not."""
    if len(text) > MAX_LABEL_CHARACTERS or not modality_of(text):
        return False
    words = _pattern(("allowed", "prohibited", "may", "must", "negations", "following", "fillers"))
    return not words.sub("", _normalized(_ASIDE.sub(" ", text))).strip()


def modality_of(text: str) -> Modality | None:
    """Whether `text` allows, prohibits or requires something, or None if its words do not say."""
    text = _ASIDE.sub(" ", text)
    negated = mentions(text, "negations") or _normalized(text).startswith("no ")
    # One word may hold the other, as 不許可 holds 許可.
    rest, bans = _pattern(("prohibited",)).subn(" ", _normalized(text))
    if bans:
        if mentions(rest, "allowed"):
            return "mixed"
        is_lifted = rest.endswith(" ") and _pattern(("negations",)).fullmatch(rest.strip())  # "Not prohibited"
        return "allowed" if is_lifted else "prohibited"
    if negated:
        return "prohibited"
    if mentions(text, "must"):
        return "required"
    if mentions(text, "allowed", "may"):
        return "required" if mentions(text, "only") else "allowed"
    return None


def labelled_modality(text: str, *, is_row: bool) -> Modality | None:
    """The modality that a line gives itself, as in "Allowed: small talk", or that a cell gives its row."""
    for index, field in enumerate(text.split(";") if is_row else [text]):
        name, *rest = _COLON.split(field, 1)
        value = "".join(rest).strip()
        if is_row and is_label(value or name):
            return modality_of(value or name)
        if value and is_label(name) and (index == 0 or value.startswith(_TICKS) or starts_with(value, "affirmations")):
            return modality_of(name)
    return None


def is_permission(rule: Rule) -> bool:
    """Whether `rule` was read from an item that a written policy allows."""
    lead_in, *_ = _COLON.split(rule.text, 1)
    return not rule.write_examples and modality_of(lead_in) == "allowed"


def stands_alone(text: str) -> bool:
    """Whether `text` is a ban or a duty by its own first words."""
    return starts_with(text, "openers") or mentions(_CLAUSE_BREAK.split(text, 1)[0], "must")


def breaks_off_at_verb(text: str) -> bool:
    """Whether `text` ends as "Users must not" does."""
    start = text.rpartition(" ")[0]
    return ends_with(text, "negations") and ends_with(start, "may", "must")


def opens_conditions(lead_in: str) -> bool:
    """Whether the items under `lead_in` are the parts of one rule, which would each mean something else alone."""
    *earlier, last = _CLAUSE_BREAK.split(lead_in)
    if earlier and is_label(last) and modality_of(last) == "allowed" and not mentions(last, "may"):
        return modality_of(" ".join(earlier)) in ("prohibited", "required")  # "Promise no refund. Exceptions:"
    # "If the user is a child, never:" has its condition already.
    if modality_of(last) and not mentions(" ".join(earlier), "following", "all"):
        lead_in = last
    if mentions(lead_in, "conditions"):
        return True
    return mentions(lead_in, "all") and not mentions(lead_in, "allowed", "prohibited")


def _normalized(text: str) -> str:
    return _OPTIONAL_MARKS.sub("", fold(text)).replace("ı", "i")


@cache
def _cue_words() -> dict[str, dict[str, str]]:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


@cache
def _pattern(cues: tuple[Cue, ...], ending: str = "") -> regex.Pattern:
    words = {word for locale in _cue_words().values() for cue in cues for word in locale[cue].split(", ") if word}
    spaced: list[str] = []
    unspaced: list[str] = []
    for word in sorted(words, key=lambda word: (-len(word), word)):
        expression = r"\w*".join(regex.escape(_normalized(part)) for part in word.split("*"))
        (unspaced if _UNSPACED.search(word) else spaced).append(expression)
    return regex.compile("(?:" + "|".join([rf"\b(?:{'|'.join(spaced)})\b", *unspaced]) + ")" + ending)
