"""Undoing hard wraps: which lines run on, and what stood where they were broken."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import regex

from ..lines import (
    UNSPACED,
    Line,
    closes_bracket,
    display_width,
    ends_clause,
    ends_sentence,
    is_lone_marker,
    list_marker,
)

# How full a line must be, with the next word added, to count as wrapped. A full stop calls for more proof.
FULL_MID_SENTENCE = 0.8
FULL_AFTER_SENTENCE = 0.98
NARROWEST_PAGE = 36
OVERLONG = 1.5
SAMPLE_CHARACTERS = 300_000
MIN_RAGGED_BREAKS = 5
RAGGED = math.inf
"""The fill of a line that runs on however short it is."""

_UNSPACED = UNSPACED + r"\p{Thai}『』《》"
_FIRST_WORD = regex.compile(rf"[{_UNSPACED}\p{{Hangul}}]|\S{{0,40}}")
_TAKES_NO_SPACE = regex.compile(rf"[{_UNSPACED}\p{{Ps}}ㆍ].|.[{_UNSPACED}\p{{Pe}}ㆍ,.]|/\w")
_HANGUL_BREAK = regex.compile(r"[\p{Hangul}\d\p{Pe}\p{Pf}][\p{Hangul}]|\p{Hangul}[\d\p{Ps}]")
_HYPHENATED = regex.compile(r"(?r)(\w{1,40})[-\xad]$")
_WORD = regex.compile(r"\w+")
_LAST_WORD = regex.compile(r"(?r)\p{L}+$")
_CANNOT_OPEN = regex.compile(r"[\p{Ll},;)，。]|\d+/\d")


def estimate_fill(lines: list[Line]) -> list[Line]:
    """Set `fill` in a file that has no pages, taking its longer lines for the width at which it was wrapped."""
    texts = [line.text for line in lines if line.fill is not None]
    width = sorted(map(display_width, texts))[len(texts) * 15 // 16] if texts else 0
    full = [text for text in texts if display_width(text) >= FULL_MID_SENTENCE * width]
    # Where each paragraph has a line to itself, the long lines end in punctuation.
    is_wrapped = width >= NARROWEST_PAGE and 3 * sum(map(ends_clause, full)) <= 2 * len(full)

    def fill(line: Line) -> float:
        is_whole_paragraph = display_width(line.text) > OVERLONG * width and ends_sentence(line.text)
        return display_width(line.text) / width if is_wrapped and not is_whole_paragraph else 0

    return [line if line.fill is None else replace(line, fill=fill(line)) for line in lines]


def mark_ragged_breaks(lines: list[Line]) -> list[Line]:
    """The lines, made to run on to the end of their sentence if the file breaks its paragraphs anywhere.

    Text that was taken from a web page does: it keeps each line end of the page's source.
    """
    after_short = [
        following.text
        for line, following in pairwise(lines)
        if line.fill is not None and len(line.text) < NARROWEST_PAGE and not ends_clause(line.text)
        if not is_lone_marker(line.text)
    ]
    in_mid_sentence = sum(text[0].islower() and not list_marker(text) for text in after_short)
    if in_mid_sentence < max(MIN_RAGGED_BREAKS, len(after_short) / 5, len(lines) / 100):
        return lines
    return [line if line.fill is None or ends_sentence(line.text) else replace(line, fill=RAGGED) for line in lines]


def runs_on(line: Line, following: Line) -> bool:
    if line.fill is None or following.level or line.struck != following.struck:
        return False
    cannot_open = bool(_CANNOT_OPEN.match(following.text)) and not list_marker(following.text)
    if cannot_open and not ends_clause(line.text):
        return True
    next_word = _FIRST_WORD.match(following.text)[0]
    fill_with_word = line.fill * (1 + (1 + len(next_word)) / len(line.text))
    closed = ends_sentence(line.text) and not cannot_open
    return fill_with_word > (FULL_AFTER_SENTENCE if closed else FULL_MID_SENTENCE)


def breaks_off(line: Line, following: Line) -> bool:
    """Whether `following` is the rest of a sentence, and so cannot open anything."""
    return runs_on(line, following) and not ends_sentence(line.text)


class Unwrapper:
    """Joins lines into paragraphs. The document's own spelling decides whether a break hid a space or a hyphen."""

    def __init__(self, document: Sequence[Line], typeset: bool) -> None:
        self._typeset = typeset
        self._text = "\n".join(line.text for line in document)

    def paragraphs(self, lines: Sequence[Line]) -> list[str]:
        paragraphs: list[list[str]] = []
        expected: set[str] = set()
        for index, line in enumerate(lines):
            marker = list_marker(line.text)
            if index and self._continues(lines[index - 1], line, marker, expected):
                paragraphs[-1][-1] = self._with_separator(paragraphs[-1][-1], line.text, lines[index - 1].fill)
            elif index and not marker and len(paragraphs[-1]) == 1 and is_lone_marker(lines[index - 1].text):
                paragraphs[-1][-1] += " "
            else:
                paragraphs.append([])
                if marker:
                    expected.discard(marker[0])
                    expected.add(_successor(marker))
            paragraphs[-1].append(line.text)
        return ["".join(pieces).replace("\xad", "") for pieces in paragraphs]

    @staticmethod
    def _continues(previous: Line, line: Line, marker: regex.Match | None, expected: set[str]) -> bool:
        # `(b)` at the start of a line may be the end of `points (a) and (b)`.
        is_next_item = marker and (marker[0] in expected or (not expected and marker["count"] == "1"))
        opens_item = is_next_item or (marker and ends_clause(previous.text))
        in_brackets = previous.fill is not None and closes_bracket(previous.text, line.text)
        return in_brackets or (runs_on(previous, line) and not opens_item)

    def _with_separator(self, before: str, after: str, fill: float | None) -> str:
        """`before`, ending in whatever belongs between it and `after`."""
        if (tail := _HYPHENATED.match(before)) and (head := _WORD.match(after)):
            return before[:-1] + ("" if before.endswith("\xad") else self._hyphen(tail[1], head[0]))
        if _TAKES_NO_SPACE.match(before[-1] + after[0]):
            return before
        if _HANGUL_BREAK.match(before[-1] + after[0]) and not self._usually_spaced(before, after):
            return before
        return before if fill == RAGGED and self._splits_word(before, after) else before + " "

    def _splits_word(self, before: str, after: str) -> bool:
        """Whether the pieces make a word that the document uses, and one of them is no word."""
        tail, head = _LAST_WORD.match(before), _WORD.match(after)
        if not (tail and head and head[0].islower()):
            return False
        first, second = tail[0].lower(), head[0]
        return min(self._words[first], self._words[second]) <= min(2, self._words[first + second])

    def _hyphen(self, tail: str, head: str) -> str:
        if not (tail[-1].isalpha() and head[0].islower()):
            return "-"
        tail, head, words = tail.lower(), head.lower(), self._words
        if words[f"{tail}-{head}"] or words[tail + head]:
            return "-" if words[f"{tail}-{head}"] > words[tail + head] else ""
        if words[f"- {head}"]:  # As in `Rechts- und Verwaltungsvorschriften`.
            return "- "
        return "-" if not self._typeset or (words[tail] and words[head]) else ""

    @cached_property
    def _words(self) -> Counter[str]:
        unbroken = regex.sub(r"\b\w+-\n\w+", "", self._text.lower())
        return Counter(regex.findall(r"\b\w++(?!-\w)|(?<=\w)- \w+", unbroken)) + Counter(
            regex.findall(r"\b\w++-\w+", unbroken, overlapped=True)
        )

    def _usually_spaced(self, before: str, after: str) -> bool:
        """Whether these syllables have a space between them in other lines. Korean has spaces but wraps anywhere."""
        after += " "
        for contexts in ([(2, 2)], [(2, 1), (1, 2)], [(1, 1)]):
            spaced = sum(self._ngrams[f"{before[-left:]} {after[:right]}"] for left, right in contexts)
            joined = sum(self._ngrams[before[-left:] + after[:right]] for left, right in contexts)
            if spaced != joined:
                return spaced > joined
        odds_of_word_end = (1 + self._ngrams[f"{before[-1]} "]) / (1 + self._ngrams[before[-1]])
        odds_of_word_start = (1 + self._ngrams[f" {after[0]}"]) / (1 + self._ngrams[after[0]])
        return odds_of_word_end + odds_of_word_start > 0.6

    @cached_property
    def _ngrams(self) -> Counter[str]:
        text = self._text[:SAMPLE_CHARACTERS]
        return Counter(text[start : start + size] for size in range(1, 6) for start in range(len(text)))


def _successor(marker: regex.Match) -> str:
    count = marker["count"]
    if not count:
        return marker[0]
    following = str(int(count) + 1) if count.isdecimal() else count[:-1] + chr(ord(count[-1]) + 1)
    return marker[0].replace(count, following, 1)
