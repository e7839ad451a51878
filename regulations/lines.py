"""What every file format is reduced to, and what the look of a line says about it."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

import regex

from ..core.errors import InputError
from ..core.text import one_line
from .law import Part

Item = TypeVar("Item")

MAX_CHARACTERS = 5_000_000
MAX_LINES = 200_000
MAX_TITLE_LENGTH = 250
# The characters beside which a line break stands for no space, as the inside of a character class.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー、。，；：！？（）「」"

_ITEM_NUMBER = (
    r"(?:\d{1,3}[a-z]?|[ivx]{1,5}|[IVX]{1,5}|(?P<letter>\p{L})(?P=letter)?\p{M}?)(?:-[a-z]{3,12}|[.의]\d{1,2})?"
)
_MARKER = regex.compile(
    rf"""
      \(?(?P<count>{_ITEM_NUMBER})[.)](?=\s|$)
    | （(?P<count>\w{{1,4}})）
    | (?P<count>\d{{1,3}}|[IVXL]{{1,7}}(?:-[A-Z])?|\p{{Arabic}}ـ?)\ ?[-–](?=\s)
    | §\ ?(?P<count>\d{{1,2}})[º°]
    | (?P<count>[①-⑳])
    | (?P<count>[一二三四五六七八九十]{{1,3}}|[０-９]{{1,2}})[、\s]
    | [•·▪◦*–—-](?=\s|$)
    """,
    regex.VERBOSE,
)
_SENTENCE_END = regex.compile(r"(?r)[.:;!?。：；！？।؛؟—][\s\p{Pf}\p{Pe}\"'>–-]*$")
_CLAUSE_END = regex.compile(r"(?r)(?:[,，、،–]|[;,؛] \w{1,5}|\d{4}\))$")
_OPEN_BRACKET = regex.compile(r"(?r)[(<\[][^()<>\[\]]*$")
_CLOSING_BRACKET = regex.compile(r"[^(<\[]*[)>\]]")
_INVISIBLE = regex.compile(r"[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff\ufffe\uffff\p{Bidi_Control}\p{Cs}]|\xad(?=\S)")
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}]")
_PRESENTATION_FORMS = regex.compile(r"[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fd5]+")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    fill: float | None = None
    """The share of the page's width that the line takes up. None where its paragraph is known to end with it."""
    level: int = 0
    """From 1 to 6 where the file marks the line as a heading."""
    struck: bool = False
    centred: bool = False


@dataclass(frozen=True, slots=True)
class Provision:
    """An article or an annex whose bounds are known, but whose text is still as the file has it."""

    label: str
    title: str
    lines: list[Line]
    struck: bool = False

    @property
    def size(self) -> int:
        return size_of(self.label + self.title) + size_of_lines(self.lines)


@dataclass(frozen=True, slots=True)
class Structure:
    """The provisions of a law."""

    articles: list[Provision]
    annexes: list[Provision]
    supplements: list[Provision]
    """Provisions with a numbering of their own, such as 附則 or disposiciones adicionales."""


@dataclass(frozen=True, slots=True)
class Document:
    lines: list[Line]
    omitted: Counter[Part] = field(default_factory=Counter)
    """The size of the text that is not among the lines, such as footnotes and page headers."""
    title: str = ""
    structure: Structure | None = None
    """Given only by formats that mark it up."""
    typeset: bool = True
    """Whether words may have been split at the ends of lines."""

    def with_lines(self, lines: list[Line], rest: Part) -> "Document":
        """The document cut down to these lines. What it loses is counted as `rest`."""
        lost = size_of_lines(self.lines) - size_of_lines(lines) if lines is not self.lines else 0
        return replace(self, lines=lines, omitted=self.omitted + Counter({rest: lost}))


def size_of(text: str) -> int:
    """The number of letters and digits, which stays the same when a text is unwrapped or loses its markup."""
    return sum(map(str.isalnum, text))


def size_of_lines(lines: Iterable[Line]) -> int:
    return sum(size_of(line.text) for line in lines)


def check_size(characters: int, lines: int, origin: str) -> None:
    if characters > MAX_CHARACTERS or lines > MAX_LINES:
        raise InputError(f"{origin} has more than {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines. Split it.")


def list_marker(text: str) -> regex.Match | None:
    """The `(a)`, `3.`, `IV -` or `①` with which a numbered paragraph or a list item opens."""
    return _MARKER.match(text)


def is_lone_marker(text: str) -> bool:
    return bool((marker := list_marker(text)) and marker.end() == len(text))


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.match(text))


def ends_clause(text: str) -> bool:
    """Whether a list item could end here, as it can after a comma or `; and`."""
    return ends_sentence(text) or bool(_CLAUSE_END.match(text))


def closes_bracket(text: str, following: str) -> bool:
    """Whether `following` closes a bracket that `text` leaves open."""
    return bool(_OPEN_BRACKET.match(text) and _CLOSING_BRACKET.match(following))


def looks_like_title(text: str) -> bool:
    if not 0 < len(text) <= MAX_TITLE_LENGTH or text[0].islower() or list_marker(text):
        return False
    return not (ends_sentence(text) or text.endswith(tuple(",，、،")))


def continues_sentence(text: str) -> bool:
    """Whether `text` goes on with the sentence before it, as `- the sale of seeds,` does."""
    marker = list_marker(text)
    return text[marker.end() if marker else 0 :].lstrip()[:1].islower()


def clean(text: str) -> str:
    """One line without invisible characters, ligatures or Arabic presentation forms."""
    text = _INVISIBLE.sub("", text)
    text = _PRESENTATION_FORMS.sub(lambda forms: unicodedata.normalize("NFKC", forms[0]), text)
    return one_line(unicodedata.normalize("NFC", text))


def display_width(text: str) -> int:
    return len(text) if text.isascii() else len(text) + len(_WIDE.findall(text))


def group_runs(items: Iterable[Item], continues: Callable[[list[Item], Item], object]) -> list[list[Item]]:
    """The items in runs of neighbours. An item joins the run before it if `continues(run, item)`."""
    runs: list[list[Item]] = []
    for item in items:
        if not (runs and continues(runs[-1], item)):
            runs.append([])
        runs[-1].append(item)
    return runs
