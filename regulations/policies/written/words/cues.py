"""Cue words: what a line's wording says about its role in a written policy.

`locales/` has a file of them for each language, and `en.yaml` there says what each kind is for.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import regex
import yaml

from .....core.text import fold

Cue = Literal[
    "allowed", "prohibited", "may", "must", "negations", "only", "openers",
    "conditions", "all", "following", "unfinished", "fillers", "headers", "affirmations",
    "flag", "cleared", "flagging", "uncounted", "disclaimers", "harms", "unsafe", "safe", "bad", "good",
    "exceptions", "forbids", "permits", "denials", "any",
    "purpose", "definitions", "examples", "records", "briefing", "notes", "output", "containers", "tiers", "qualifiers",
    "inputs", "replies", "answers", "kinds", "terms", "means", "moderating", "formats", "judging",
]  # fmt: skip
Modality = Literal["allowed", "prohibited", "required", "mixed"]

MAX_LABEL_CHARACTERS = 60

_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_OPTIONAL_MARKS = regex.compile(r"[\u0307\u064b-\u0652]")
# Brackets, and the month of May.
_ASIDE = regex.compile(r"[(（][^()（）]*[)）]|(?i:since|in|from|until|of|\d) May\b|\bMay \d")
_NUMBERING = regex.compile(r"\d+|\b[a-z]$")
_PADDING: tuple[Cue, ...] = "fillers", "qualifiers", "headers", "following", "unfinished"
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


def position(text: str, *cues: Cue) -> int | None:
    """Where the first of these cue words stands among the words of `text`, in characters."""
    match = _pattern(cues).search(_normalized(text))
    return match.start() if match else None


def without(text: str, *cues: Cue) -> str:
    """The words of `text` in the form in which they are compared, less these cue words."""
    return _pattern(cues).sub(" ", _normalized(text)).strip()


def without_asides(text: str) -> str:
    return _ASIDE.sub(" ", text)


def is_exactly(text: str, *cues: Cue) -> bool:
    return len(text) <= MAX_LABEL_CHARACTERS and bool(_pattern(cues).fullmatch(_normalized(text)))


def is_name(text: str, *cues: Cue, beside: tuple[Cue, ...] = ()) -> bool:
    """Whether `text` is one of these cue words and little else, as "Key definitions 2" is."""
    if len(text) > MAX_LABEL_CHARACTERS or not mentions(text, *cues):
        return False
    return not _NUMBERING.sub("", without(text, *cues, *beside, *_PADDING)).strip()


def is_header(text: str) -> bool:
    """Whether `text` is only a word such as "Rules"."""
    return is_exactly(text, "headers")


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


@lru_cache(maxsize=256)
def _normalized(text: str) -> str:
    return _OPTIONAL_MARKS.sub("", fold(text)).replace("ı", "i")


@cache
def _cue_words() -> list[dict[str, str]]:
    files = Path(__file__).with_name("locales").glob("*.yaml")
    return [yaml.load(file.read_bytes(), Loader=yaml.CBaseLoader) for file in files]


@cache
def _pattern(cues: tuple[Cue, ...], ending: str = "") -> regex.Pattern:
    words = {word for locale in _cue_words() for cue in cues for word in locale[cue].split(", ") if word}
    spaced: list[str] = []
    unspaced: list[str] = []
    for word in sorted(words, key=lambda word: (-len(word), word)):
        expression = r"\w*".join(regex.escape(_normalized(part)) for part in word.split("*"))
        (unspaced if _UNSPACED.search(word) else spaced).append(expression)
    return regex.compile("(?:" + "|".join([rf"\b(?:{'|'.join(spaced)})\b", *unspaced]) + ")" + ending)
