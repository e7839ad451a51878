"""Telling the headings of a law's articles from the lines that only look like them."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from math import inf

import regex

from ..lines import Line, ends_clause, ends_sentence, group_runs
from .convention import Convention, Style, number_of
from .numerals import Number
from .wrapping import breaks_off, runs_on

MAX_HEADING_LINES = 3
CONVINCING_COUNT = 3
MAX_RUNS = 10
"""How often a count that starts again is followed. A code has as many supplements as it has had amendments."""
AFTER_ALL_NUMBERS = 100_000


@dataclass(frozen=True, slots=True)
class Heading:
    line: int
    """The index of its line."""
    label: str
    number: Number
    doubtful: bool
    """It may be a reference that a line break left at the start of a line."""
    marked: bool = False
    """The file marks it as a heading, as it does most of the others."""

    @property
    def rank(self) -> int:
        """Its place in the law's order. The R and D articles of a French code come mixed, after the statute."""
        return self.number.main + (AFTER_ALL_NUMBERS if self.number.series else 0)


@dataclass(frozen=True)
class Outline:
    """One run of articles."""

    convention: Convention
    style: Style
    headings: list[Heading]
    out_of_order: list[Heading]
    end: int
    """The index of the first line after the last article."""

    @property
    def start(self) -> int:
        return self.headings[0].line

    @property
    def size(self) -> int:
        return len({heading.number for heading in self.headings})

    def overlaps(self, other: "Outline") -> bool:
        return self.start <= other.headings[-1].line and other.start <= self.headings[-1].line


def find_outlines(lines: Sequence[Line], conventions: Sequence[Convention]) -> list[Outline]:
    """The document's runs of articles, in its order: a statute and the treaty that it ratifies are two."""
    texts = [line.text for line in lines]
    whole = "\n".join(texts)
    by_style = [
        runs
        for convention in conventions
        for style in convention.styles
        if regex.search(style.requires, whole) and (runs := list(islice(_runs(lines, convention, style), MAX_RUNS)))
    ]
    # Bare numbers that come after a named article are its paragraphs.
    first_named = min((runs[0].start for runs in by_style if not runs[0].style.is_bare), default=len(lines))
    by_style = [runs for runs in by_style if not runs[0].style.is_bare or runs[0].start < first_named]
    found: list[Outline] = []
    while by_style:
        first, *later = _best(by_style, texts)
        found += [first, *(run for run in later if _stands_alone(run, lines))]
        # A style that shows among these articles is that of their paragraphs, or their own in another language.
        by_style = [
            runs
            for runs in by_style
            if _stands_alone(runs[0], lines) and not any(run.overlaps(other) for run in runs for other in found)
        ]
    return sorted(found, key=lambda outline: outline.start)


def _best(by_style: list[list[Outline]], texts: list[str]) -> list[Outline]:
    """The runs of the style that explains most of the document. Of equals, the earlier convention wins."""

    def size(runs: list[Outline]) -> int:
        return max(run.size for run in runs)

    most = max(map(size, by_style))
    rivals = [runs for runs in by_style if 2 * size(runs) > most]
    return max(rivals, key=lambda runs: size(runs) + runs[0].convention.count_legal_phrases(texts))


def _stands_alone(outline: Outline, lines: Sequence[Line]) -> bool:
    """Whether the run could be a law of its own, and not a table of contents, a list or a few quotations."""
    numbers = [heading.number.main for heading in outline.headings]
    counts_up = sum(after - before == 1 for before, after in pairwise([0, *numbers]))
    sentences = sum(ends_sentence(line.text) for line in lines[outline.start : outline.headings[-1].line])
    return counts_up >= 2 and 2 * counts_up > len(set(numbers)) and 2 * sentences >= len(numbers)


def opening_match(pattern: regex.Pattern, lines: Sequence[Line], index: int) -> regex.Match | None:
    """The pattern's match on a line, unless the line is the rest of a sentence."""
    line = lines[index]
    if not (match := pattern.match(line.text)) or not index or line.text.isupper() or line.level:
        return match
    above = lines[index - 1]
    # A note in the margin wraps far short of the page's width.
    ends_short_phrase = line.text.endswith(".") and above.text[0].islower() and not ends_clause(above.text)
    return None if breaks_off(above, line) or ends_short_phrase else match


def _runs(lines: Sequence[Line], convention: Convention, style: Style) -> Iterator[Outline]:
    pattern = convention.heading_pattern(style)
    candidates = _without_contents(_without_references(_candidates(lines, pattern, style)), lines, pattern, convention)
    start = 0
    while candidates:
        marked_end, restart = _marked_end(candidates, lines, convention), _restart(candidates, len(lines))
        end = min(marked_end, restart)
        run = [heading for heading in candidates if heading.line < end]
        rising = set(_longest_rising(run))
        headings = [heading for heading in run if heading.marked or heading in rising]
        # Any text may quote an article or two, and any text may hold numbered lists.
        may_be_accidental = style.is_bare or (len(headings) < CONVINCING_COUNT and headings[0].number.main != 1)
        if (may_be_accidental and _is_mostly_something_else(lines[:end], start, headings)) or (
            style.is_bare and end < marked_end
        ):
            return
        yield Outline(convention, style, headings, [each for each in run if not (each.marked or each in rising)], end)
        candidates, start = [] if style.is_bare else candidates[len(run) :], end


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
        return [
            replace(each, doubtful=not lines[each.line].level, marked=bool(lines[each.line].level)) for each in found
        ]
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
        main, previous = heading.rank, kept[-1].rank if kept else 0
        if heading.doubtful:
            next_sure = bisect_right(sure, heading.line, key=lambda each: each.line)
            upcoming = sure[next_sure].rank if next_sure < len(sure) else inf
            is_next = main - previous in (0, 1) and heading.number not in seen
            follows_contents = main == 1 < previous and upcoming == 2
            if not (is_next or follows_contents) or (upcoming <= main and heading.number in claimed):
                continue
        if main < previous:
            seen.clear()
        kept.append(heading)
        seen.add(heading.number)
    return kept


def _without_contents(
    candidates: list[Heading], lines: Sequence[Line], pattern: regex.Pattern, convention: Convention
) -> list[Heading]:
    """The candidates without a table of contents: a rising run of headings, most with no text under them."""
    has_text = {}
    for heading, stop in zip(candidates, [*(each.line for each in candidates[1:]), len(lines)], strict=False):
        first, *rest = (line.text for line in lines[heading.line : stop])
        texts = [
            pattern.sub("", first, count=1),
            *(text for text in rest if not convention.division_pattern.match(text)),
        ]
        has_text[heading.line] = any(map(ends_sentence, texts)) or any(map(convention.repeal_pattern.match, texts[:2]))
    runs = group_runs(candidates, lambda run, heading: heading.rank >= run[-1].rank)
    bodies = [
        run
        for index, run in enumerate(runs)
        if len(run) == 1 or 2 * sum(has_text[each.line] for each in run) > len(run)
        if not _lists(run, runs[index + 1] if index + 1 < len(runs) else [])
    ]
    return [heading for run in bodies or runs[-1:] for heading in run]


def _lists(run: list[Heading], following: list[Heading]) -> bool:
    """Whether the run is a list of the headings that follow, though its titles end in full stops like sentences."""
    if len(run) < CONVINCING_COUNT or not following:
        return False
    listed, printed = ({heading.number for heading in each} for each in (run, following))
    length, later_length = (each[-1].line - each[0].line for each in (run, following))
    return length < min(2 * len(run), later_length / 2) and len(listed & printed) > 0.8 * len(listed | printed)


def _marked_end(candidates: list[Heading], lines: Sequence[Line], convention: Convention) -> int:
    """The first annex, signature or supplement after which the articles do not simply go on."""
    ends = convention.annex_pattern, convention.supplement_pattern, convention.ending_pattern
    for heading, following in zip(candidates, [*candidates[1:], None], strict=True):
        if following and _goes_on(heading, following):
            continue
        for index in range(heading.line + 1, following.line if following else len(lines)):
            if any(opening_match(end, lines, index) for end in ends):
                return index
    return len(lines)


def _goes_on(heading: Heading, following: Heading) -> bool:
    step = following.rank - heading.rank
    return step == 1 or (step == 0 and following.number != heading.number) or (following.marked and following.rank > 1)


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


def _is_mostly_something_else(lines: Sequence[Line], start: int, headings: list[Heading]) -> bool:
    """Whether more of the sentences from line `start` on stand outside the articles than in them."""
    is_sentence = [ends_sentence(line.text) for line in lines]
    later = range(headings[-1].line + 1, len(lines))
    stop = next((index for index in later if lines[index].level and is_sentence[index - 1]), len(lines))
    inside = sum(is_sentence[headings[0].line : stop])
    return sum(is_sentence[start:]) - inside > max(inside, 1)


def _longest_rising(candidates: list[Heading]) -> list[Heading]:
    """The longest run of rising main numbers, by patience sorting. Traditions differ on whether 4.10 precedes 4.2."""
    tails: list[Heading] = []
    predecessors: dict[Heading, Heading | None] = {}
    latest: dict[tuple[int, int], Heading] = {}
    for heading in candidates:
        length = bisect_right(tails, heading.rank, key=lambda tail: tail.rank)
        # Of equally long chains, the one without a gap is the likelier.
        predecessors[heading] = latest.get((length - 1, heading.rank - 1), tails[length - 1] if length else None)
        latest[length, heading.rank] = heading
        tails[length : length + 1] = [heading]
    chain = [tails[-1]]
    while predecessor := predecessors[chain[-1]]:
        chain.append(predecessor)
    return chain[::-1]
