"""Cutting a document's lines into provisions, at the headings that its outline names."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from ..lines import MAX_TITLE_LENGTH, Line, Provision, looks_like_title
from .convention import Style
from .outline import MAX_HEADING_LINES, Heading, Outline, opens
from .wrapping import Unwrapper, breaks_off


def cut_articles(lines: Sequence[Line], outline: Outline, unwrapper: Unwrapper) -> list[Provision]:
    starts = [_start_of_title(lines, heading.at, outline.style) for heading in outline.headings]
    articles = []
    for heading, start, limit in zip(outline.headings, starts, [*starts[1:], outline.end], strict=True):
        own_lines = lines[heading.at : max(heading.at + 1, _end_of_article(lines, heading.at, limit, outline))]
        article = _split_heading(heading, list(own_lines), outline, unwrapper)
        above = " ".join(unwrapper.paragraphs(lines[start : heading.at]))
        articles.append(replace(article, title=article.title or above))
    return articles


def cut_annexes(lines: Sequence[Line], outline: Outline, unwrapper: Unwrapper) -> list[Provision]:
    pattern = outline.convention.annex_pattern
    found = {at: match for at in range(outline.end, len(lines)) if (match := opens(pattern, lines, at))}
    # A label that comes again is a reference or a running head.
    starts = sorted({found[at]["label"].casefold(): at for at in reversed(found)}.values())
    annexes = []
    for start, stop in zip(starts, [*starts[1:], len(lines)], strict=False):
        body = _without_prefix(list(lines[start:stop]), found[start].end())
        annexes.append(Provision(found[start]["label"], *_take_title(body, unwrapper)))
    return annexes


def _start_of_title(lines: Sequence[Line], at: int, style: Style) -> int:
    """The first line of the title that stands above line `at`, or `at` if there is none."""
    if style.title != "above" or at == 0:
        return at
    start = at - 1
    if style.title_above:
        return start if regex.fullmatch(style.title_above, lines[start].text) else at
    while start > max(0, at - MAX_HEADING_LINES) and breaks_off(lines[start - 1], lines[start]):
        start -= 1
    return start if looks_like_title(" ".join(line.text for line in lines[start:at])) else at


def _end_of_article(lines: Sequence[Line], start: int, limit: int, outline: Outline) -> int:
    """An article ends early at the heading of a chapter, or of anything else that is not a part of it."""
    own_level = lines[start].level
    for at in range(start + 1, limit):
        is_higher_heading = 0 < lines[at].level <= (own_level or 6) and (own_level or at > start + 1)
        if is_higher_heading or opens(outline.convention.division_pattern, lines, at):
            return _start_of_title(lines, at, outline.style)
    return limit


def _split_heading(heading: Heading, lines: list[Line], outline: Outline, unwrapper: Unwrapper) -> Provision:
    pattern = outline.convention.heading_pattern(outline.style)
    title, body = _strip_heading(pattern, lines, unwrapper) or ("", _without_prefix(lines, len(heading.label)))
    if not title and body and (outline.style.title == "after" or body[0].level):
        title, body = _take_title(body, unwrapper)
    return Provision(heading.label, title, body, struck=lines[0].struck)


def _strip_heading(pattern: regex.Pattern, lines: list[Line], unwrapper: Unwrapper) -> tuple[str, list[Line]] | None:
    """The title that the pattern captures, and what follows. The title may close on a later line."""
    untitled = None
    for count, line in enumerate(lines[:MAX_HEADING_LINES], 1):
        opening = unwrapper.paragraphs(lines[:count])
        if len(opening) == 1 and (match := pattern.match(opening[0])):
            rest = _without_prefix([replace(line, text=opening[0]), *lines[count:]], match.end())
            if title := match.groupdict().get("title"):
                return title, rest
            untitled = untitled or ("", rest)
    return untitled


def _without_prefix(lines: list[Line], length: int) -> list[Line]:
    rest = lines[0].text[length:].strip()
    return [replace(lines[0], text=rest), *lines[1:]] if rest else lines[1:]


def _take_title(lines: list[Line], unwrapper: Unwrapper) -> tuple[str, list[Line]]:
    """The opening lines if they make a paragraph that is no sentence, and the rest."""
    for count in range(1, min(MAX_HEADING_LINES, len(lines) - 1) + 1):
        paragraphs = unwrapper.paragraphs(lines[: count + 1])
        if len(paragraphs) > 1:
            marked = lines[0].level and len(paragraphs[0]) <= MAX_TITLE_LENGTH
            return (paragraphs[0], lines[count:]) if marked or looks_like_title(paragraphs[0]) else ("", lines)
    return "", lines
