"""From provisions as printed to articles fit to quote: one wording each, in paragraphs, without editors' notes."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

import regex

from ...core.text import one_line, slug
from ..law import Article
from ..lines import Line, Provision, looks_like_title
from .convention import Convention, number_of
from .wrapping import Unwrapper

log = logging.getLogger(__name__)

FULL_TITLE = 0.9

_BRACKETED = regex.compile(r"[(（【]((?:[^()（）]|[(（][^()（）]*[)）]){1,250})[)）】]\.?")


def edit_articles(
    provisions: Sequence[Provision], convention: Convention, unwrapper: Unwrapper, origin: str
) -> list[Article]:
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
    return [_edit(provision, number, convention, unwrapper) for number, provision in chosen.items()]


def edit_annexes(provisions: Sequence[Provision], convention: Convention, unwrapper: Unwrapper) -> list[Article]:
    printed = [number_of(provision.label) for provision in provisions]
    numbers = printed if all(printed) and len(set(printed)) == len(printed) else range(1, len(printed) + 1)
    return [
        _edit(provision, f"annex-{number}", convention, unwrapper)
        for provision, number in zip(_with_missing_titles(provisions, convention), numbers, strict=True)
    ]


def _with_missing_titles(provisions: Sequence[Provision], convention: Convention) -> Iterator[Provision]:
    """Where most articles have a title, one that seems to lack it has it in its first line."""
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


def _edit(provision: Provision, number: str, convention: Convention, unwrapper: Unwrapper) -> Article:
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
