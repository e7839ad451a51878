"""An article as numbered sentences, in parts that a model can read at once."""

import textwrap
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex

from ...regulations.lines import list_marker

MAX_SENTENCE = 3000
_SENTENCE_END = regex.compile(
    r"""
      # "Abs." and "Art." end no sentence, and nor do a line's first two words: "4-bis.", "Parágrafo único."
      (?<=(?:\p{Ll}{3}|\p{Lu}{2}|\p{Lo}{3}|[\p{Pe}\p{Pf}]|\p{Hangul})[.!?]) (?<!^\S{1,12}(?:\ \S{1,12})?)
      \s+ (?=[\p{Lu}\p{Lo}])
      # "Article 49." and "1 and 2." do. An ordinal follows a short word, or comes in a date: "am 25. Mai 2018".
    | (?<=\S\ (?:(?:\p{L}{5,20}|§|\d{1,3}\ \p{L}{1,3})\ \d{1,3}|\S{0,12}\d{3})\.) \s+ (?=\p{Lu}\p{L}*+(?!\ \d{4}))
    | (?<=[؟।]) \s+
    | (?<=。) (?!$)
    """,
    regex.VERBOSE,
)
_BRACKET = regex.compile(r"(?P<opens>[(\[（「『<])|[)\]）」』>]")
_KINDS_OF_COUNT = {"1": r"\d", "①": r"\p{No}", "一": r"\p{Han}", "I": r"[IVX]", "i": r"[ivx]{2}", "a": r"."}


@dataclass(frozen=True)
class Sentence:
    number: int
    text: str
    lead_in: tuple[int, ...]
    """The sentences that open the paragraph and the lists that this one stands in."""


Passage = tuple[Sentence, ...]


def split_article(text: str, size: int) -> list[Passage]:
    """Parts of about `size` characters, cut between paragraphs where possible, each with its lead-in repeated."""
    sentences = list(_sentences(text))
    passages, start = [], 0
    while start < len(sentences):
        end, length = start + 1, len(sentences[start].text)
        while end < len(sentences) and (length := length + len(sentences[end].text)) <= size:
            end += 1
        if end < len(sentences):
            later_half = range(end, (start + end) // 2, -1)
            end = min(later_half, key=lambda index: len(sentences[index].lead_in))
        lead_in = [sentences[number - 1] for number in sentences[start].lead_in]
        passages.append((*lead_in, *sentences[start:end]))
        start = end
    return passages


def text_of(passage: Passage) -> str:
    return " ".join(sentence.text for sentence in passage)


def cut_quote(passage: Passage, cited: Collection[int]) -> str:
    """The cited sentences as the law has them, with the openings of their lists and a mark for each gap."""
    shown = {sentence.number: sentence for sentence in passage}
    chosen = {number for number in cited if number in shown}
    openings = {above for number in chosen for above in shown[number].lead_in if above in shown}
    chosen |= {number for number in openings if not shown[number].text.endswith((".", "。"))}
    pieces = [
        shown[number].text if number - 1 in chosen or number == min(chosen) else f"[…] {shown[number].text}"
        for number in sorted(chosen)
    ]
    return " ".join(pieces)


def depths(lines: Sequence[str]) -> Iterator[int]:
    """How many lists each line stands in. A list goes on until a marker of an earlier shape comes again."""
    shapes: list[str] = []
    for last_line, line in pairwise(["", *lines]):
        shape = _shape(line, last_line, shapes[-1] if shapes else "")
        depth = shapes.index(shape) if shape in shapes else len(shapes)
        if not shape:
            depth = min(depth, 1)
        elif shape not in shapes and line.startswith(("2", "２")):  # The first paragraph went without a number.
            depth = 0
        shapes[depth:] = [shape]
        yield depth


def _sentences(text: str) -> Iterator[Sentence]:
    lines = [line for line in text.split("\n") if line.strip()]
    openings: list[int] = []
    number = 0
    for line, depth in zip(lines, depths(lines), strict=True):
        lead_in, first = tuple(openings[:depth]), number + 1
        for number, sentence in enumerate(_split_line(line), first):
            yield Sentence(number, sentence, lead_in if number == first else (*lead_in, first))
        openings[depth:] = [number]


def _split_line(line: str) -> Iterator[str]:
    bracketed = _bracketed(line)
    ends = [end.end() for end in _SENTENCE_END.finditer(line) if not any(end.start() in span for span in bracketed)]
    for start, end in pairwise([0, *ends, len(line)]):
        yield from textwrap.wrap(line[start:end].strip(), MAX_SENTENCE, break_on_hyphens=False)


def _bracketed(line: str) -> list[range]:
    """The spans between brackets. Only those that pair up count: `a)` closes nothing."""
    opened, spans = [], []
    for bracket in _BRACKET.finditer(line):
        if bracket["opens"]:
            opened.append(bracket.end())
        elif opened:
            spans.append(range(opened.pop(), bracket.end()))
    return spans


def _shape(line: str, last_line: str, last_shape: str) -> str:
    """The form of a line's list marker: `(b)` and `(c)` both have the shape `(a)`."""
    if not (marker := list_marker(line)):
        return ""
    if not (count := marker["count"]):
        return marker[0]
    # These are letters or numerals, by what they follow.
    if count in ("i", "v", "x") and last_shape and not last_line.endswith(":"):
        return last_shape
    kinds = (kind for kind, pattern in _KINDS_OF_COUNT.items() if regex.match(pattern, count))
    kind = "i" if count == "i" else next(kinds)
    return marker[0].replace(count, kind, 1).replace(" ", "").replace("°", "º")
