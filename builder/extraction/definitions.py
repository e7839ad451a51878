"""The terms that a law defines, so that a passage can be read with the ones that it uses."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import regex

from ...core.text import fold
from ...regulations import Article
from ...regulations.lines import list_marker
from .passages import depths

MIN_ENTRIES = 3
# An article that does more than define keeps its terms to itself.
MIN_SHARE_OF_ARTICLE = 0.5
MAX_LENGTH = 900

_QUOTED = regex.compile(r"(?:.{0,12}?[‘“„«\"]|.{0,40}?「)\s?(?P<term>[^’”“»」\"]{2,60}?)\s?[’”“»」\"],?")
_BEFORE_COLON = regex.compile(r"(?P<term>[^:：,;.，。]{2,50}?)\s?(?:[:：]\s*\S|，?是指)")
# Canada's statutes print the term in lower case, without a list marker, and start its meaning with a capital.
_BARE = regex.compile(r"(?P<term>\p{Ll}[\p{Ll}’' -]{2,50}) \p{Lu}")


@dataclass(frozen=True)
class GlossaryEntry:
    term: str
    article: str
    text: str

    @cached_property
    def usage(self) -> regex.Pattern:
        """A pattern for the term in folded text, which allows for endings."""
        if not regex.search(r"\p{Ll}", self.term):  # These scripts join particles, or all words, to it.
            return regex.compile(regex.escape(self.term))
        words = self.term.split()
        # A long ending makes another word of a single one, but a phrase is rarely met by chance.
        ending = r"\w*" if len(words) > 1 else r"\w{0,2}"
        stems = (word if len(word) < 4 else f"{word}{'?' * (len(word) > 5)}{ending}" for word in words)
        return regex.compile(rf"\b{' '.join(stems)}\b")


def find_definitions(articles: Iterable[Article]) -> list[GlossaryEntry]:
    """The definitions in those articles that are mostly a list of terms and their meanings."""
    definitions = []
    for article in articles:
        lines = article.text.split("\n")
        entries = list(_entries(lines))
        defining = sum(len(lines[index]) for index in {index for _, span in entries for index in span})
        if len({term for term, _ in entries}) >= MIN_ENTRIES and defining >= MIN_SHARE_OF_ARTICLE * len(article.text):
            definitions += [
                GlossaryEntry(term, article.number, _shown(" ".join(lines[span.start : span.stop])))
                for term, span in entries
            ]
    return definitions


def definitions_for(text: str, definitions: Iterable[GlossaryEntry], budget: int) -> list[GlossaryEntry]:
    """The definitions that a text uses, within `budget` characters. Long terms come first, as the least everyday."""
    folded = fold(text)
    chosen = []
    for entry in sorted(definitions, key=lambda entry: -len(entry.term)):
        if len(entry.text) <= budget and entry.usage.search(folded):
            chosen.append(entry)
            budget -= len(entry.text)
    return chosen


def _entries(lines: list[str]) -> Iterator[tuple[str, range]]:
    """Each term with its lines: its own, and those of the list under it."""
    found = {index: entry for index, line in enumerate(lines) if (entry := _entry(line))}
    commas_are_usual = 4 * sum(_has_comma(entry) for entry in found.values()) > len(found)
    depth = list(depths(lines))
    for start, entry in found.items():
        end = start + 1
        while end < len(lines) and depth[end] > depth[start] and (end not in found or lines[start].endswith(":")):
            end += 1
        # Otherwise a comma narrows it: "‘subject’, for the purpose of real-world testing, means".
        if commas_are_usual or not _has_comma(entry):
            yield fold(entry["term"]), range(start, end)


def _entry(line: str) -> regex.Match | None:
    text = _unnumbered(line)
    entry = _QUOTED.match(text) or _BEFORE_COLON.match(text) or _BARE.match(line)
    # "Case 1:" opens an illustration.
    return entry if entry and regex.match(r"\D+$", fold(entry["term"])) else None


def _has_comma(entry: regex.Match) -> bool:
    return entry[0].endswith(",")


def _unnumbered(line: str) -> str:
    return line[marker.end() :].strip() if (marker := list_marker(line)) else line


def _shown(entry: str) -> str:
    """The entry, shortened and without its number, which a model would cite as that of a sentence."""
    text = _unnumbered(entry)
    return text if len(text) <= MAX_LENGTH else regex.sub(r"\S{0,30}$", "", text[:MAX_LENGTH]) + "[…]"
