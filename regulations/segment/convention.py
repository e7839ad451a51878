"""How each legal tradition lays out a law, read from `conventions/`. The fields are explained in docs/laws.md."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

import regex
from pydantic import BaseModel

from ...core.files import read_yaml, validate
from ...core.locales import Locale
from ..lines import ends_sentence
from .numerals import HAN, LATIN_ADVERB, Number, parse_number

FOLDER = Path(__file__).with_name("conventions")

_NEVER = "(?!)"
# Web pages often set a label in bold and forget the space after it: `Art. 5.La loi`.
_UNSPACED_STOP = r"\.(?=\p{Lu}[\p{Ll}'’ ]|[<(\[§])"
_PLACEHOLDERS = {
    "<stop>": _UNSPACED_STOP,
    "<digits>": r"\d{1,4}+",
    "<han>": rf"(?:[{HAN}]{{1,9}}|\d{{1,4}})",
    "<roman>": r"[IVXLC]{1,7}\b",
    "<bis>": rf"(?:[ -]?(?i:{LATIN_ADVERB})\b)",
}
# A heading ends there or goes on with a capital. A sentence that opens with a reference goes on in lower case.
_AFTER_LABEL = (
    rf"[ .:|–—-]*$|{_UNSPACED_STOP}"
    r"|(?:\.?[:|–—]| -|\.-|- |\. (?!\p{Ll})| (?![\p{Ll},;\d]|\(\w+\) ?[\p{Ll},;]))[ :|–—-]*"
)
# Consolidated EU texts in every language flag the source of each passage, and the Official Journal ends in its ids.
_EU_NOTES = r"[▼►][A-Z]\d{0,3}\b(?: —+)?|◄|^ELI: http\S+$|^ISSN \d{4}-\d{3}[\dX] \(.*\)$"


class Style(BaseModel, frozen=True, extra="forbid"):
    """One way of heading an article."""

    name: str
    label: str
    then: str = _AFTER_LABEL
    title: Literal["after", "above", "none"] = "after"
    title_above: str = ""
    rubric: str = _NEVER
    requires: str = ""
    unlike_references: bool = False
    paragraph_number: str = ""
    margin_notes: bool = False

    @property
    def is_bare(self) -> bool:
        """Whether its labels are bare numbers, like those of list items, so that the text must show it is a law."""
        return bool(self.requires)


class Convention(BaseModel, frozen=True, extra="forbid"):
    """All that is known about laws in one language."""

    language: str = ""
    styles: tuple[Style, ...] = ()
    numbers: dict[str, int] = {}
    law: str = _NEVER
    short_title: str = _NEVER
    division: str = _NEVER
    annex: str = _NEVER
    supplement: str = _NEVER
    ending: str = _NEVER
    repealed: str = _NEVER
    notes: tuple[str, ...] = ()
    afterword: str = _NEVER
    reworded: str = _NEVER
    amended: str = _NEVER

    def heading_pattern(self, style: Style) -> regex.Pattern:
        return self._compile(rf"(?P<label>{style.label})(?:{style.then})")

    @cached_property
    def law_pattern(self) -> regex.Pattern:
        return self._compile(self.law)

    @cached_property
    def short_title_pattern(self) -> regex.Pattern:
        return self._compile(self.short_title)

    @cached_property
    def division_pattern(self) -> regex.Pattern:
        return self._compile(rf"(?:{self.division})(?:{_AFTER_LABEL})")

    @cached_property
    def annex_pattern(self) -> regex.Pattern:
        return self._compile(rf"(?P<label>{self.annex})(?:{_AFTER_LABEL}|(?=（))")

    @cached_property
    def supplement_pattern(self) -> regex.Pattern:
        return self._compile(rf"(?P<label>{self.supplement})(?:{_AFTER_LABEL})")

    @cached_property
    def ending_pattern(self) -> regex.Pattern:
        return self._compile(self.ending)

    @cached_property
    def repeal_pattern(self) -> regex.Pattern:
        """Matches a repeal notice, which stands in brackets or alone, unlike a sentence with the same first word."""
        return self._compile(rf"[(\[（]+ ?(?i:{self.repealed})\b|\W*(?i:{self.repealed})\P{{L}}*$")

    @cached_property
    def note_pattern(self) -> regex.Pattern:
        return self._compile("|".join((*self.notes, _EU_NOTES)))

    @cached_property
    def afterword_pattern(self) -> regex.Pattern:
        return self._compile(self.afterword)

    @cached_property
    def reworded_pattern(self) -> regex.Pattern:
        return self._compile(self.reworded)

    @cached_property
    def amended_pattern(self) -> regex.Pattern:
        return self._compile(self.amended)

    def without_notes(self, text: str) -> str:
        return self.note_pattern.sub("", text).strip()

    def count_legal_phrases(self, texts: Iterable[str]) -> int:
        """How many of the lines are in this language's legal phrasing. It tells French `Article 5` from English."""
        openings = self.annex_pattern, self.supplement_pattern, self.ending_pattern, self.repeal_pattern
        return sum(
            any(opening.match(text) for opening in openings)
            or bool(self.note_pattern.search(text))
            # `§ 1` opens a chapter in Dutch, but a sentence in Brazil.
            or bool(self.division_pattern.match(text) and not ends_sentence(text))
            for text in texts
        )

    def _compile(self, pattern: str) -> regex.Pattern:
        word = "|".join(sorted(map(regex.escape, self.numbers), key=len, reverse=True)) or _NEVER
        for placeholder, meaning in (_PLACEHOLDERS | {"<words>": rf"(?i:(?:{word})\b(?: (?:{word})\b)*+)"}).items():
            pattern = pattern.replace(placeholder, meaning)
        return regex.compile(pattern)


@cache
def all_conventions() -> tuple[Convention, ...]:
    files = sorted(FOLDER.glob("*.yaml"))
    return tuple(validate(Convention, {"language": file.stem} | read_yaml(file), file) for file in files)


def conventions_for(locale: Locale) -> list[Convention]:
    """Every convention, the locale's own first, since a law may be in another language than its policy."""
    own = (locale.code, locale.code.partition("-")[0])
    return sorted(all_conventions(), key=lambda convention: [convention.language != code for code in own])


def number_of(label: str) -> Number | None:
    return parse_number(label, _number_words())


def is_heading(text: str) -> bool:
    """Whether the line names an article, a chapter or an annex in any language."""
    return any(pattern.match(text) for pattern in _named_headings())


@cache
def _number_words() -> dict[str, int]:
    return {word: value for convention in all_conventions() for word, value in convention.numbers.items()}


@cache
def _named_headings() -> list[regex.Pattern]:
    patterns = []
    for convention in all_conventions():
        patterns += [convention.heading_pattern(style) for style in convention.styles if not style.is_bare]
        patterns += [convention.division_pattern, convention.annex_pattern, convention.supplement_pattern]
    return patterns
