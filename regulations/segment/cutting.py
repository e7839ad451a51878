"""Cutting a law's lines into provisions, at the headings of an outline and at those of its annexes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

import regex

from ..lines import (
    MAX_TITLE_LENGTH,
    Line,
    Provision,
    Structure,
    closes_bracket,
    continues_sentence,
    ends_sentence,
    group_runs,
    looks_like_title,
    size_of,
    size_of_lines,
)
from .convention import Convention, is_heading
from .outline import MAX_HEADING_LINES, Heading, Outline, opening_match
from .trimming import MIN_ARTICLES_FOR_HABIT, with_margin_notes_struck, with_sentences_as_text, without_cross_headings
from .wrapping import Unwrapper, breaks_off

# In letters and digits.
MAX_TITLES_OF_CHAPTER = 120
MAX_CLOSING = 2000

MIN_SHARE_WITH_RUBRIC = 0.7

# What the end of an article may hold, and no title above the next: a sentence and a remark, a quotation, a table's row.
_NO_TITLE = regex.compile(r"[.;:!?] ?[(”\"]|[”»] ?\(|\.\.\.|[:|] ")
_COUNT = regex.compile(r"\d+(?P<mark>\S+) ")


@dataclass(frozen=True)
class Cut:
    structure: Structure
    strays: list[str]
    """The labels of the articles after which there are sentences that belong to no provision."""


def cut(lines: Sequence[Line], outline: Outline, unwrapper: Unwrapper) -> Cut:
    return _Cutter(lines, outline, unwrapper).cut()


class _Cutter:
    def __init__(self, lines: Sequence[Line], outline: Outline, unwrapper: Unwrapper) -> None:
        self._lines, self._outline, self._unwrapper = lines, outline, unwrapper
        self._convention, self._style = outline.convention, outline.style
        self._heading = outline.convention.heading_pattern(outline.style)
        self._result = Cut(Structure([], [], []), [])

    def cut(self) -> Cut:
        lines, headings, end = self._lines, self._outline.headings, self._outline.end
        starts = [self._start_of_title(heading.line) for heading in headings]
        limits = [*starts[1:], self._start_of_title(end) if self._supplement_at(end) else end]
        articles = []
        for heading, limit in zip(headings, limits, strict=True):
            stop = max(heading.line + 1, self._end_of_article(heading.line, limit))
            article = _split_heading(
                heading, self._heading, list(lines[heading.line : stop]), self._outline, self._unwrapper
            )
            body = self._with_numbers_joined(article.lines)
            articles.append(
                replace(article, lines=with_margin_notes_struck(body) if self._style.margin_notes else body)
            )
            first_annex = self._cut_annexes(stop, limit)
            if self._size_of_sentences(stop, first_annex) > MAX_TITLES_OF_CHAPTER:
                self._result.strays.append(heading.label)
                self._keep_after(heading, stop, first_annex)
        articles = without_cross_headings(with_sentences_as_text(articles, [lines[each.line] for each in headings]))
        for article, heading, start in zip(articles, headings, starts, strict=True):
            above = " ".join(self._unwrapper.paragraphs(lines[start : heading.line]))
            self._result.structure.articles.append(replace(article, title=article.title or above))
        self._keep_unlabelled(end, self._cut_annexes(end, len(lines)))
        return self._result

    def _start_of_title(self, index: int) -> int:
        """The first line of the title that stands above line `index`, or `index` if there is none."""
        lines, style = self._lines, self._style
        if self._has_rubrics and (start := self._start_of_rubric(index)) < index:
            # The rubrics of larger units may stand above it. Only a colon tells those from sentences.
            while lines[start - 1].text.endswith(":") and (higher := self._start_of_rubric(start)) < start:
                start = higher
            return start
        if style.title != "above" or index == 0:
            return index
        if style.title_above:
            return index - 1 if regex.fullmatch(style.title_above, lines[index - 1].text) else index
        start = self._start_of_phrase(index)
        title = self._convention.without_notes(" ".join(line.text for line in lines[start:index]))
        division = self._convention.division_pattern
        if lines[start].level:
            return start if lines[start].level > lines[index].level and not division.match(title) else index
        # The line under a chapter's bare label is that chapter's title.
        of_chapter = division.match(title) or (
            start and division.fullmatch(self._convention.without_notes(lines[start - 1].text))
        )
        is_apart = lines[start].struck == lines[index].struck and not is_heading(lines[start].text)
        is_title = looks_like_title(title.removesuffix(", etc."))
        return start if is_apart and is_title and not (of_chapter or _NO_TITLE.search(title)) else index

    @cached_property
    def _has_rubrics(self) -> bool:
        """Whether most articles have a rubric: a title above the label that is punctuated like a sentence."""
        headings = self._outline.headings
        count = sum(self._start_of_rubric(heading.line) < heading.line for heading in headings)
        return count >= max(MIN_ARTICLES_FOR_HABIT, MIN_SHARE_WITH_RUBRIC * len(headings))

    def _start_of_rubric(self, index: int) -> int:
        """The first line of what could be a rubric above line `index`, or `index` if there is none."""
        if index < 2:
            return index
        start = self._start_of_phrase(index)
        text = self._convention.without_notes(" ".join(line.text for line in self._lines[start:index]))
        is_all_the_text = self._heading.match(text) or self._heading.fullmatch(self._lines[start - 1].text)
        return start if regex.fullmatch(self._style.rubric, text) and not is_all_the_text else index

    def _start_of_phrase(self, index: int) -> int:
        """The first of the few lines that wrap into the one above line `index`."""
        start = index - 1
        while start > max(0, index - MAX_HEADING_LINES) and breaks_off(self._lines[start - 1], self._lines[start]):
            start -= 1
        return start

    def _end_of_article(self, start: int, limit: int) -> int:
        """The line where an article ends: `limit`, or the earlier heading of a chapter or anything else outside it."""
        lines, own_level = self._lines, self._lines[start].level
        # Where articles are not marked as headings, a heading with sentences under it is that of a subsection.
        first_of_headings = None
        for index in range(start + 1, limit):
            line = lines[index]
            if self._supplement_at(index):
                return first_of_headings or self._start_of_title(index)
            is_outer = 0 < line.level <= own_level or (line.level and self._convention.annex_pattern.match(line.text))
            if is_outer or (self._is_division(index, limit) and not _is_item(line, lines[start:index])):
                return first_of_headings or index
            if line.level and not own_level and (index > start + 1 or self._style.title == "above"):
                first_of_headings = first_of_headings or index
            elif ends_sentence(self._convention.without_notes(line.text)):
                first_of_headings = None
        return first_of_headings or limit

    def _is_division(self, index: int, limit: int) -> bool:
        """Whether the line heads a chapter. One that has sentences under it, not just a title, is quoted or cited."""
        line = self._lines[index]
        if not opening_match(self._convention.division_pattern, self._lines, index):
            return False
        if line.level:
            return True
        stop = next((later for later in range(index + 1, limit) if self._supplement_at(later)), limit)
        return not line.text.endswith((";", ",")) and self._size_of_sentences(index + 1, stop) <= MAX_TITLES_OF_CHAPTER

    def _supplement_at(self, index: int) -> regex.Match | None:
        pattern = self._convention.supplement_pattern
        if index == len(self._lines):
            return None
        if self._style.unlike_references:
            return pattern.match(self._lines[index].text)
        return opening_match(pattern, self._lines, index)

    def _cut_annexes(self, start: int, stop: int) -> int:
        """Cut the annexes and supplements from these lines, and return the line where the first of them starts."""
        lines, structure = self._lines, self._result.structure
        found = {
            index: match
            for index in range(start, stop)
            if (match := opening_match(self._convention.annex_pattern, lines, index))
        }
        # A label that comes again is a reference or a running head. So is an unmarked one among marked ones.
        firsts = {found[index]["label"].casefold(): index for index in reversed(found)}.values()
        annexes = {index: found[index] for index in [index for index in found if lines[index].level] or firsts}
        supplements = {index: match for index in range(start, stop) if (match := self._supplement_at(index))}
        marks = sorted(annexes | supplements)
        tops = [index if index in annexes else max(start, self._start_of_title(index)) for index in marks]
        for index, top, end in zip(marks, tops, [*tops[1:], stop], strict=False):
            match = annexes.get(index) or supplements[index]
            body = self._with_numbers_joined(_without_prefix(list(lines[index : max(end, index + 1)]), match.end()))
            while len(body) > 1 and body[-1].level:  # The headings of what follows.
                body.pop()
            if index in annexes:
                structure.annexes.append(
                    Provision(match["label"], *_take_title(body, self._convention, self._unwrapper))
                )
            else:
                body = list(takewhile(lambda line: not self._convention.ending_pattern.match(line.text), body))
                above = " ".join(line.text for line in lines[top:index])
                title, body = (
                    (above, body)
                    if self._style.title != "after"
                    else _take_title(body, self._convention, self._unwrapper)
                )
                if title or body:  # Over articles of the main count, the label is a chapter's title.
                    structure.supplements.append(Provision(match["label"], title, body))
        return tops[0] if tops else stop

    def _keep_unlabelled(self, start: int, stop: int) -> None:
        """Keep what follows the last article as a supplement, unless it is only the closing formula."""
        rest = self._lines[start:stop]
        if rest and (size_of_lines(rest) > MAX_CLOSING or not self._convention.ending_pattern.match(rest[0].text)):
            self._keep_after(self._outline.headings[-1], start, stop)

    def _keep_after(self, heading: Heading, start: int, stop: int) -> None:
        self._result.structure.supplements.append(
            Provision(f"After {heading.label}", "", list(self._lines[start:stop]))
        )

    def _with_numbers_joined(self, lines: list[Line]) -> list[Line]:
        """The lines, with each paragraph number that stands alone put before its paragraph."""
        if not (pattern := self._style.paragraph_number):
            return lines
        runs = group_runs(lines, lambda run, line: regex.fullmatch(pattern, run[-1].text) and not line.level)
        return [replace(run[-1], text=" ".join(line.text for line in run)) for run in runs]

    def _size_of_sentences(self, start: int, stop: int) -> int:
        lines = takewhile(lambda line: not self._convention.afterword_pattern.match(line.text), self._lines[start:stop])
        paragraphs = self._unwrapper.paragraphs([line for line in lines if not (line.level or line.struck)])
        return sum(size_of(text) for text in map(self._convention.without_notes, paragraphs) if ends_sentence(text))


def _is_item(line: Line, above: Sequence[Line]) -> bool:
    """Whether a line such as `2º. De los bienes.` opens or continues a list, though a subheading may look the same."""
    if not (line.text.endswith(".") and (count := _COUNT.match(line.text))):
        return False
    marks = (other["mark"] for each in above if (other := _COUNT.match(each.text)))
    return above[-1].text.endswith(":") or count["mark"] in marks


def _split_heading(
    heading: Heading, pattern: regex.Pattern, lines: list[Line], outline: Outline, unwrapper: Unwrapper
) -> Provision:
    title, body = _strip_heading(pattern, lines, unwrapper) or ("", _without_prefix(lines, len(heading.label)))
    is_marked = body and body[0].level and (outline.style.title != "above" or lines[0].level)
    if not title and body and (outline.style.title == "after" or is_marked):
        title, body = _take_title(body, outline.convention, unwrapper)
    return Provision(heading.label, title, body, struck=lines[0].struck)


def _strip_heading(pattern: regex.Pattern, lines: list[Line], unwrapper: Unwrapper) -> tuple[str, list[Line]] | None:
    """The title that the pattern captures, and what follows. The title may close on a later line."""
    untitled, longest = None, 0
    for count, line in enumerate(lines[:MAX_HEADING_LINES], 1):
        opening = unwrapper.paragraphs(lines[:count])
        if len(opening) == 1 and (match := pattern.match(opening[0])):
            rest = _without_prefix([replace(line, text=opening[0]), *lines[count:]], match.end())
            if title := match.groupdict().get("title"):
                return title, rest
            if match.end() > longest:  # The dash after a label may stand on the next line.
                untitled, longest = ("", rest), match.end()
    return untitled


def _without_prefix(lines: list[Line], length: int) -> list[Line]:
    rest = lines[0].text[length:].strip()
    return [replace(lines[0], text=rest), *lines[1:]] if rest else lines[1:]


def _take_title(lines: list[Line], convention: Convention, unwrapper: Unwrapper) -> tuple[str, list[Line]]:
    """The opening lines if they make a paragraph that is no sentence, and the rest."""
    if len(lines) > 2 and lines[0].text.startswith("(") and closes_bracket(lines[0].text, lines[1].text):
        lines = [replace(lines[0], fill=0), *lines[1:]]  # A centred title may be set as two paragraphs.
    for count in range(1, min(MAX_HEADING_LINES, len(lines) - 1) + 1):
        paragraphs = unwrapper.paragraphs(lines[: count + 1])
        if len(paragraphs) > 1:
            marked = lines[0].level and len(paragraphs[0]) <= MAX_TITLE_LENGTH
            is_sentence = ends_sentence(convention.without_notes(paragraphs[0])) or continues_sentence(paragraphs[1])
            unmarked = looks_like_title(paragraphs[0]) and not is_sentence
            return (paragraphs[0], lines[count:]) if marked or unmarked else ("", lines)
    return "", lines
