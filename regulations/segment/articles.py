"""From an outline to articles: cutting the lines at its headings, and then cleaning each piece."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

import regex

from ...core.text import one_line, slug
from ..law import Article
from ..lines import MAX_TITLE_LENGTH, Line, Provision, looks_like_title
from .convention import Convention, Style, number_of
from .outline import MAX_HEADING_LINES, Heading, Outline, opening_match
from .wrapping import Unwrapper, breaks_off

log = logging.getLogger(__name__)

FULL_TITLE = 0.9

_BRACKETED = regex.compile(r"[(（【]((?:[^()（）]|[(（][^()（）]*[)）]){1,250})[)）】]\.?")


def cut_articles(lines: Sequence[Line], outline: Outline, unwrapper: Unwrapper) -> list[Provision]:
    starts = [_start_of_title(lines, heading.line, outline.style) for heading in outline.headings]
    articles = []
    for heading, start, limit in zip(outline.headings, starts, [*starts[1:], outline.end], strict=True):
        own_lines = lines[heading.line : max(heading.line + 1, _end_of_article(lines, heading.line, limit, outline))]
        article = _split_heading(heading, list(own_lines), outline, unwrapper)
        above = " ".join(unwrapper.paragraphs(lines[start : heading.line]))
        articles.append(replace(article, title=article.title or above))
    return articles


def cut_annexes(lines: Sequence[Line], outline: Outline, unwrapper: Unwrapper) -> list[Provision]:
    pattern, after_articles = outline.convention.annex_pattern, range(outline.end, len(lines))
    found = {index: match for index in after_articles if (match := opening_match(pattern, lines, index))}
    # A label that comes again is a reference or a running head.
    starts = sorted({found[index]["label"].casefold(): index for index in reversed(found)}.values())
    annexes = []
    for start, stop in zip(starts, [*starts[1:], len(lines)], strict=False):
        body = _without_prefix(list(lines[start:stop]), found[start].end())
        annexes.append(Provision(found[start]["label"], *_take_title(body, unwrapper)))
    return annexes


def _start_of_title(lines: Sequence[Line], index: int, style: Style) -> int:
    """The first line of the title that stands above line `index`, or `index` if there is none."""
    if style.title != "above" or index == 0:
        return index
    start = index - 1
    if style.title_above:
        return start if regex.fullmatch(style.title_above, lines[start].text) else index
    while start > max(0, index - MAX_HEADING_LINES) and breaks_off(lines[start - 1], lines[start]):
        start -= 1
    return start if looks_like_title(" ".join(line.text for line in lines[start:index])) else index


def _end_of_article(lines: Sequence[Line], start: int, limit: int, outline: Outline) -> int:
    """The line where an article ends: `limit`, or the earlier heading of a chapter or anything else outside it."""
    own_level = lines[start].level
    for index in range(start + 1, limit):
        is_higher_heading = 0 < lines[index].level <= (own_level or 6) and (own_level or index > start + 1)
        if is_higher_heading or opening_match(outline.convention.division_pattern, lines, index):
            return _start_of_title(lines, index, outline.style)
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


def clean_articles(
    provisions: Sequence[Provision], convention: Convention, unwrapper: Unwrapper, origin: str
) -> list[Article]:
    """Articles fit to quote: one wording of each, in paragraphs, without editors' notes."""
    chosen: dict[str, Provision] = {}
    ambiguous: dict[str, None] = {}
    for position, provision in enumerate(_with_missing_titles(provisions, convention), 1):
        number = str(number_of(provision.label) or slug(provision.label) or f"unnumbered-{position}")
        if (earlier := chosen.get(number)) and not earlier.struck:
            if provision.struck:
                continue
            ambiguous[provision.label] = None
        chosen.pop(number, None)  # The article takes the place of its last wording.
        chosen[number] = provision
    if ambiguous:
        log.warning(
            "%s gives several wordings of %s. Keeping the last of each; check that it is the one in force.",
            origin,
            ", ".join(ambiguous),
        )
    return [_clean(provision, number, convention, unwrapper) for number, provision in chosen.items()]


def clean_annexes(provisions: Sequence[Provision], convention: Convention, unwrapper: Unwrapper) -> list[Article]:
    printed = [number_of(provision.label) for provision in provisions]
    numbers = printed if all(printed) and len(set(printed)) == len(printed) else range(1, len(printed) + 1)
    return [
        _clean(provision, f"annex-{number}", convention, unwrapper)
        for provision, number in zip(_with_missing_titles(provisions, convention), numbers, strict=True)
    ]


def _with_missing_titles(provisions: Sequence[Provision], convention: Convention) -> Iterator[Provision]:
    """The provisions, with the first line as the title of an untitled one, where most others have a title."""
    mostly_titled = 2 * sum(bool(provision.title) for provision in provisions) > len(provisions)
    for provision in provisions:
        if mostly_titled and not provision.title and _opens_with_title(provision.lines, convention):
            yield replace(provision, title=provision.lines[0].text, lines=provision.lines[1:])
        else:
            yield provision


def _opens_with_title(lines: Sequence[Line], convention: Convention) -> bool:
    if len(lines) < 2 or convention.repeal_pattern.match(lines[0].text):
        return False
    first, initial = lines[0], lines[1].text[0]
    # In a script without capitals, only room left on the line shows that the next one starts afresh.
    stands_apart = initial.isupper() or (not initial.islower() and (first.fill or 0) < FULL_TITLE)
    return stands_apart and looks_like_title(_without_notes(first.text, convention))


def _clean(provision: Provision, number: str, convention: Convention, unwrapper: Unwrapper) -> Article:
    lines = takewhile(lambda line: not convention.afterword_pattern.match(line.text), provision.lines)
    printed = unwrapper.paragraphs([line for line in lines if provision.struck or not line.struck])
    paragraphs = [paragraph for each in printed if (paragraph := _without_notes(each, convention))]
    title = _without_notes(provision.title, convention)
    if not title and len(paragraphs) > 1 and _BRACKETED.fullmatch(paragraphs[0]):
        title = paragraphs.pop(0)
    if not paragraphs:  # What looked like a title is all that the article says.
        title, paragraphs = "", [title] if title else []
    opening = printed[0] if printed else provision.title
    has_notice = len(paragraphs) <= 1 and bool(convention.repeal_pattern.match(opening))
    all_struck = bool(provision.lines) and not printed
    return Article(
        label=provision.label,
        number=number,
        title=_bare_title(title),
        text=opening if has_notice else "\n".join(paragraphs),
        repealed=provision.struck or all_struck or has_notice,
    )


def _without_notes(text: str, convention: Convention) -> str:
    text = one_line(convention.note_pattern.sub("", text))
    return text if any(map(str.isalnum, text)) else ""


def _bare_title(title: str) -> str:
    title = title.rstrip(" .`")
    bracketed = _BRACKETED.fullmatch(title)
    return bracketed[1].strip() if bracketed else title
