"""Choosing among the ways to read a file, and stopping where the choice is not the reader's to make."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from ...core.errors import InputError
from ...core.text import counted
from ..law import Part
from ..lines import Line, size_of_lines
from .outline import Outline, opening_match

HEADINGS = "headings"

RIVAL_SIZE = 0.25
"""The size, relative to the first run of articles, from which a later one may be the law that is meant."""
# The recitals of the GDPR are nearly as long as its articles, and a schedule may be several times as long as its act.
MIN_SHARE_BESIDE_FRONT_MATTER = 0.25
MIN_SHARE_BESIDE_ALL = 0.1
NEGLIGIBLE = 1000
"""In letters and digits: about what a title page holds."""


def choose_outline(lines: Sequence[Line], outlines: Sequence[Outline], reading: str | None, origin: str) -> Outline:
    """The run of articles that `reading` names. Without one, the first, unless another competes with it."""
    # A run in another style stands in the last article of the run before it. A small one is a quotation there.
    apart = [
        replace(outline, end=following.start)
        if following.start < outline.end and _is_rival(lines, outline, following)
        else outline
        for outline, following in pairwise(outlines)
    ] + [outlines[-1]]
    size = size_of_lines(lines)
    choices = "".join(f"\n  --reading {number}: {_describe(lines, one, size)}" for number, one in enumerate(apart, 1))
    if reading:
        check_reading(reading, len(apart), origin, choices)
        return apart[int(reading) - 1]
    first, *later = apart
    if any(_is_rival(lines, first, each) and not _is_annexed(lines, first, each) for each in later):
        raise InputError(
            f"{origin} has several runs of articles, and no heading says that the later ones are annexes. "
            f"Choose one:{choices}"
        )
    return first


def check_reading(reading: str, count: int, origin: str, choices: str = "") -> None:
    if reading not in map(str, range(1, count + 1)):
        numbered = choices or "\n  --reading 1: its articles" * count
        raise InputError(
            f"{origin} has no reading '{reading}'. Choose one:{numbered}"
            f"\n  --reading {HEADINGS}: split it by its headings"
        )


def check_shares(characters: Mapping[Part, int], annexes_read: int, span: str, runs: int, origin: str) -> None:
    """Stop if what would be read is an implausibly small part of the file. `span` names the articles."""
    articles, front = characters["articles"], characters["front matter"]
    annexes, whole = characters["annexes"] - annexes_read, sum(characters.values())
    finding = f"The articles found in {origin} ({span}) hold only {articles / whole:.0%} of its text."
    if front > NEGLIGIBLE and articles < MIN_SHARE_BESIDE_FRONT_MATTER * (articles + front):
        raise InputError(
            f"{finding} {front / whole:.0%} stands outside them, so the law's own headings may not have been "
            f"recognised. Split all of it with --reading {HEADINGS}, or accept these articles with --reading 1."
        )
    if annexes > NEGLIGIBLE and articles + annexes_read < MIN_SHARE_BESIDE_ALL * (
        articles + front + characters["annexes"]
    ):
        ways = ["Accept these articles with --reading 1"]
        ways += [] if annexes_read else ["add the annexes with --annexes"]
        ways += ["read the next run of articles instead with --reading 2"] if runs > 1 else []
        raise InputError(f"{finding} {annexes / whole:.0%} is in annexes and supplements. {', or '.join(ways)}.")


def span_of(labels: Sequence[str]) -> str:
    return labels[0] if len(labels) == 1 else f"{labels[0]} to {labels[-1]}"


def _is_rival(lines: Sequence[Line], first: Outline, later: Outline) -> bool:
    own = size_of_lines(lines[first.start : min(first.end, later.start)])
    return size_of_lines(lines[later.start : later.end]) >= RIVAL_SIZE * own


def _is_annexed(lines: Sequence[Line], first: Outline, later: Outline) -> bool:
    patterns = first.convention.annex_pattern, first.convention.supplement_pattern
    return any(opening_match(each, lines, index) for index in range(first.end, later.start) for each in patterns)


def _describe(lines: Sequence[Line], outline: Outline, whole_size: int) -> str:
    share = size_of_lines(lines[outline.start : outline.end]) / whole_size
    span = span_of([heading.label for heading in outline.headings])
    return f"{span} ({counted(outline.size, 'article')}, {share:.0%} of the text)"
