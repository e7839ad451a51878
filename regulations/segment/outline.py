"""Telling the headings of a law's articles from the lines that only look like them."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf

import regex

from ..lines import Line, ends_sentence, group_runs
from .convention import Convention, Style, number_of
from .numerals import Number
from .wrapping import breaks_off, runs_on

MAX_HEADING_LINES = 3
CONVINCING_COUNT = 3


@dataclass(frozen=True, slots=True)
class Heading:
    line: int
    """The index of its line."""
    label: str
    number: Number
    doubtful: bool
    """It may be a reference that a line break left at the start of a line."""


@dataclass(frozen=True)
class Outline:
    convention: Convention
    style: Style
    headings: list[Heading]
    out_of_order: list[Heading]
    end: int
    """The index of the first line after the last article."""

    @property
    def size(self) -> int:
        return len({heading.number for heading in self.headings})


def find_outline(lines: Sequence[Line], conventions: Sequence[Convention]) -> Outline | None:
    """The outline that explains most of the document. Of equals, the earlier convention wins."""
    texts = [line.text for line in lines]
    whole = "\n".join(texts)
    outlines = [
        outline
        for convention in conventions
        for style in convention.styles
        if regex.search(style.requires, whole) and (outline := _outline_in_style(lines, convention, style))
    ]
    # Bare numbers that come after a named article are its paragraphs.
    first_named = min((each.headings[0].line for each in outlines if not each.style.is_bare), default=len(lines))
    outlines = [each for each in outlines if not each.style.is_bare or each.headings[0].line < first_named]
    most = max((outline.size for outline in outlines), default=0)
    rivals = [outline for outline in outlines if 2 * outline.size > most]
    return max(rivals, key=lambda each: each.size + each.convention.count_legal_phrases(texts), default=None)


def opening_match(pattern: regex.Pattern, lines: Sequence[Line], index: int) -> regex.Match | None:
    """The pattern's match on a line, unless the line is the rest of a sentence."""
    match = pattern.match(lines[index].text)
    continues_sentence = match and index and breaks_off(lines[index - 1], lines[index])
    return None if continues_sentence and not lines[index].text.isupper() else match


def _outline_in_style(lines: Sequence[Line], convention: Convention, style: Style) -> Outline | None:
    pattern = convention.heading_pattern(style)
    candidates = _without_contents(_without_references(_candidates(lines, pattern, style)), lines, pattern)
    if not candidates:
        return None
    marked_end, restart = _marked_end(candidates, lines, convention), _restart(candidates, len(lines))
    end = min(marked_end, restart)
    candidates = [heading for heading in candidates if heading.line < end]
    headings = _longest_rising(candidates)
    # Any text may quote an article or two, and any text may hold numbered lists.
    may_be_accidental = style.is_bare or (len(headings) < CONVINCING_COUNT and headings[0].number.main != 1)
    if (may_be_accidental and _is_mostly_something_else(lines[:end], headings)) or (style.is_bare and end < marked_end):
        return None
    chosen = set(headings)
    return Outline(convention, style, headings, [each for each in candidates if each not in chosen], end)


def _candidates(lines: Sequence[Line], pattern: regex.Pattern, style: Style) -> list[Heading]:
    found = []
    for index, line in enumerate(lines):
        match = pattern.match(line.text, partial=True)
        if match and match.partial:  # A long title closes on a later line.
            match = pattern.match(_with_continuation(lines, index))
        if match and (number := number_of(label := _mend_spacing(match["label"]))):
            mid_sentence = index > 0 and breaks_off(lines[index - 1], line)
            found.append(Heading(index, label, number, doubtful=mid_sentence and not style.unlike_references))
    if 2 * sum(bool(lines[heading.line].level) for heading in found) > len(found):
        return [replace(heading, doubtful=not lines[heading.line].level) for heading in found]
    return found


def _with_continuation(lines: Sequence[Line], index: int) -> str:
    text = lines[index].text
    for line, following in pairwise(lines[index : index + MAX_HEADING_LINES]):
        if not runs_on(line, following):
            break
        text += " " + following.text
    return text


def _mend_spacing(label: str) -> str:
    """Mend the spacing that kerning leaves in a PDF: `Art.55`, `Art. 5 7`."""
    return regex.sub(r"(?<=^\p{L}+\.|^§)(?=\d)", " ", regex.sub(r"(?<=\d) (?=\d)", "", label))


def _without_references(candidates: list[Heading]) -> list[Heading]:
    """The candidates without cross-references.

    A doubtful heading is kept only if it is the next in number and no surer line is about to claim that number.
    """
    sure = [heading for heading in candidates if not heading.doubtful]
    claimed = {heading.number for heading in sure}
    kept: list[Heading] = []
    seen: set[Number] = set()
    for heading in candidates:
        main, previous = heading.number.main, kept[-1].number.main if kept else 0
        if heading.doubtful:
            next_sure = bisect_right(sure, heading.line, key=lambda each: each.line)
            upcoming = sure[next_sure].number.main if next_sure < len(sure) else inf
            is_next = main - previous in (0, 1) and heading.number not in seen
            follows_contents = main == 1 < previous and upcoming == 2
            if not (is_next or follows_contents) or (upcoming <= main and heading.number in claimed):
                continue
        if main < previous:
            seen.clear()
        kept.append(heading)
        seen.add(heading.number)
    return kept


def _without_contents(candidates: list[Heading], lines: Sequence[Line], pattern: regex.Pattern) -> list[Heading]:
    """The candidates without a table of contents: a rising run of headings, most with no sentence under them."""
    has_text = {}
    for heading, stop in zip(candidates, [*(each.line for each in candidates[1:]), len(lines)], strict=False):
        first, *rest = (line.text for line in lines[heading.line : stop])
        has_text[heading.line] = any(map(ends_sentence, [pattern.sub("", first, count=1), *rest]))
    runs = group_runs(candidates, lambda run, heading: heading.number.main >= run[-1].number.main)
    bodies = [run for run in runs if len(run) == 1 or 2 * sum(has_text[each.line] for each in run) > len(run)]
    return [heading for run in bodies or runs[-1:] for heading in run]


def _marked_end(candidates: list[Heading], lines: Sequence[Line], convention: Convention) -> int:
    """The first annex, signature or supplement after which the articles do not simply go on."""
    for heading, following in zip(candidates, [*candidates[1:], None], strict=True):
        if following and following.number.main == heading.number.main + 1:
            continue
        for index in range(heading.line + 1, following.line if following else len(lines)):
            if any(opening_match(end, lines, index) for end in (convention.annex_pattern, convention.ending_pattern)):
                return index
    return len(lines)


def _restart(candidates: list[Heading], default: int) -> int:
    """The line where the count starts again for good, as in supplementary provisions, not just in a quotation."""
    steps = list(pairwise(candidates))
    jumps_to = {after.number.main: after.line for before, after in steps if after.number.main > before.number.main + 1}
    for (earlier, _), (before, after) in pairwise(steps):
        was_counting = before.number.main - earlier.number.main in (0, 1)
        resumes = jumps_to.get(before.number.main + 1, 0) > after.line
        if was_counting and after.number.main == 1 < before.number.main and not resumes:
            return after.line
    return default


def _is_mostly_something_else(lines: Sequence[Line], headings: list[Heading]) -> bool:
    """Whether more sentences stand outside the articles than in them."""
    is_sentence = [ends_sentence(line.text) for line in lines]
    later = range(headings[-1].line + 1, len(lines))
    stop = next((index for index in later if lines[index].level and is_sentence[index - 1]), len(lines))
    inside = sum(is_sentence[headings[0].line : stop])
    return sum(is_sentence) - inside > max(inside, 1)


def _longest_rising(candidates: list[Heading]) -> list[Heading]:
    """The longest run of rising main numbers, by patience sorting. Traditions differ on whether 4.10 precedes 4.2."""
    tails: list[Heading] = []
    predecessors: dict[Heading, Heading | None] = {}
    latest: dict[tuple[int, int], Heading] = {}
    for heading in candidates:
        length = bisect_right(tails, heading.number.main, key=lambda tail: tail.number.main)
        # Of equally long chains, the one without a gap is the likelier.
        predecessors[heading] = latest.get((length - 1, heading.number.main - 1), tails[length - 1] if length else None)
        latest[length, heading.number.main] = heading
        tails[length : length + 1] = [heading]
    chain = [tails[-1]]
    while predecessor := predecessors[chain[-1]]:
        chain.append(predecessor)
    return chain[::-1]
