"""Reading a law: a file or a URL in, its articles out. `readers` turn it into lines, and `segment` splits those."""

import hashlib
import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median
from typing import get_args

from ..core.errors import InputError
from ..core.locales import Locale, get_locale
from .law import Article, Gap, Law, Part
from .lines import Document, Line, Structure, looks_like_title, size_of, size_of_lines
from .readers.fetching import fetch
from .readers.formats import read_document
from .segment.articles import clean_annexes, clean_articles, with_roman_count_apart
from .segment.convention import Convention, conventions_for
from .segment.cutting import cut
from .segment.mending import mend
from .segment.numbering import find_gaps, find_swallowed, listed
from .segment.outline import find_outlines
from .segment.readings import HEADINGS, NEGLIGIBLE, check_reading, check_shares, choose_outline, span_of
from .segment.scripts import is_garbled, is_reversed, without_translation
from .segment.sections import split_into_sections
from .segment.wrapping import Unwrapper

log = logging.getLogger(__name__)

LINES_OF_TITLE_PAGE = 30
MAX_LAST_ARTICLE = 5
"""Relative to the median article. No heading ends the last one, so whatever closes the file may run into it."""


@dataclass(frozen=True)
class _Split:
    title: str
    articles: list[Article]
    annexes: list[Article] = field(default_factory=list)
    supplements: list[Article] = field(default_factory=list)
    notes: int = 0
    """The size of what was cleaned out of them."""
    gaps: list[Gap] = field(default_factory=list)
    runs: int = 1
    """How many runs of articles the file has."""


def read_law(source: str | Path, lang: str, *, annexes: bool = False, reading: str | int | None = None) -> Law:
    """Read the law at a path or an http(s) URL. `lang` is the locale that it is expected to be in.

    Raises `InputError` where the articles hold an implausibly small part of the file, or several runs of them compete.
    `reading` settles that: it is the number of a run of articles, from 1, or `"headings"` to split by those instead.
    """
    locale, origin, choice = get_locale(lang), str(source), None if reading is None else str(reading)
    content, file_name = fetch(source)
    document = _prepare(read_document(content, file_name.suffix, origin), locale, origin)
    split = _split(document, locale, choice, origin)
    articles = split.articles + (split.annexes if annexes else [])
    if not any(article.text for article in articles):
        raise InputError(f"{origin} has headings but no text under them. Give the full text of the law.")
    if labels := [article.label for article in articles if not (article.text or article.repealed)]:
        log.warning("%s has no text under %s.", origin, listed(labels))
    characters = _account(document, split)
    if not choice:
        span = span_of([article.label for article in split.articles])
        check_shares(characters, _size(split.annexes) if annexes else 0, span, split.runs, origin)
    garbled = is_garbled([article.text for article in articles])
    if garbled:
        log.warning(
            "%s has a garbled text layer: its characters were stored wrongly, even if the pages look right. "
            "Run OCR on it (ocrmypdf --force-ocr), or use an HTML or Word edition, or another language's.",
            origin,
        )
    return Law(
        name=file_name.stem,
        title=split.title,
        sha256=hashlib.sha256(content).hexdigest(),
        articles=tuple(articles),
        annexes=(*split.annexes, *split.supplements),
        characters=characters,
        gaps=tuple(split.gaps),
        garbled=garbled,
    )


def _prepare(document: Document, locale: Locale, origin: str) -> Document:
    if is_reversed("\n".join(line.text for line in document.lines)):
        raise InputError(
            f"{origin} has Arabic words with their letters in reverse order, as text copied from a PDF often does. "
            "Give the PDF itself, or an HTML or Word edition, or run OCR on it (ocrmypdf --force-ocr)."
        )
    if document.structure:
        return document
    return mend(document.with_lines(without_translation(document.lines, locale), rest="translation"))


def _split(document: Document, locale: Locale, reading: str | None, origin: str) -> _Split:
    lines, conventions = document.lines, conventions_for(locale)
    unwrapper = Unwrapper(lines, document.typeset)
    if reading != HEADINGS and document.structure:
        check_reading(reading or "1", 1, origin)
        provisions = document.structure.articles
        texts = [text for each in provisions for text in (each.title, *(line.text for line in each.lines))]
        convention = max(conventions, key=lambda each: each.count_legal_phrases(texts))
        return _clean(document.title, with_roman_count_apart(document.structure), convention, unwrapper, origin)
    if reading == HEADINGS or not (outlines := find_outlines(lines, conventions)):
        if reading != HEADINGS:
            check_reading(reading or "1", 1, origin)
            log.warning("Found no numbered articles in %s. Splitting it by its headings and paragraphs.", origin)
        struck = size_of_lines(line for line in lines if line.struck)
        return _Split(
            document.title or _title(lines, Convention()), split_into_sections(lines, unwrapper), notes=struck
        )
    outline = choose_outline(lines, outlines, reading, origin)
    pieces = cut(lines, outline, unwrapper)
    title = document.title or _title(lines[: outline.start], outline.convention)
    split = _clean(title, pieces.structure, outline.convention, unwrapper, origin)
    if outline.out_of_order:
        labels = listed([heading.label for heading in outline.out_of_order])
        log.warning("%s has %s out of order. Reading that as a quotation, not as an article.", origin, labels)
    if pieces.strays:
        labels = listed(pieces.strays)
        log.warning(
            "%s has sentences after %s that belong to no article. They are kept as supplements.", origin, labels
        )
    _warn_about_contents(split.articles, origin)
    if not outline.headings[0].marked:  # Where the file marks its headings, a gap is the law's own.
        _warn_about_gaps(split, origin)
    struck = size_of_lines(line for line in lines[: outline.start] if line.struck)
    return replace(split, notes=split.notes + struck, runs=len(outlines))


def _clean(title: str, structure: Structure, convention: Convention, unwrapper: Unwrapper, origin: str) -> _Split:
    articles = clean_articles(structure.articles, convention, unwrapper, origin)
    annexes = clean_annexes(structure.annexes, "annex", convention, unwrapper)
    supplements = clean_annexes(structure.supplements, "supplement", convention, unwrapper)
    if not title and (named := convention.short_title_pattern.search(articles[0].text)):
        title = named["title"]
    printed = sum(each.size for each in structure.articles + structure.annexes + structure.supplements)
    notes = max(0, printed - _size(articles + annexes + supplements))
    return _Split(title, articles, annexes, supplements, notes, find_gaps(articles))


def _account(document: Document, split: _Split) -> dict[Part, int]:
    """The size of each part of the file. Whatever no provision holds is front matter, so lost text shows there."""
    placed: Counter[Part] = Counter(
        {"articles": _size(split.articles), "annexes": _size(split.annexes + split.supplements), "notes": split.notes}
    )
    placed["front matter"] = size_of_lines(document.lines) - placed.total()
    sizes = placed + document.omitted
    return {part: sizes[part] for part in get_args(Part)}


def _size(articles: Sequence[Article]) -> int:
    return sum(size_of(article.label + article.title + article.text) for article in articles)


def _warn_about_contents(articles: Sequence[Article], origin: str) -> None:
    """Warn of the signs that an article ends in the wrong place."""
    if labels := find_swallowed(articles):
        log.warning("%s seems to have another article's heading within %s. Check it.", origin, listed(labels))
    usual = median(len(article.text) for article in articles)
    if len(articles[-1].text) > max(NEGLIGIBLE, MAX_LAST_ARTICLE * usual):
        log.warning(
            "%s ends in a long %s. Check that it has not taken in notes or an index.", origin, articles[-1].label
        )


def _warn_about_gaps(split: _Split, origin: str) -> None:
    skipped = [gap for gap in split.gaps if gap.missing > 0]
    if 0 < 10 * sum(gap.missing for gap in skipped) <= len(split.articles):  # With more than that, it is an excerpt.
        labels = listed([gap.after for gap in skipped])
        log.warning("%s skips a number after %s. Check that no article has run into the one before.", origin, labels)


def _title(front: Sequence[Line], convention: Convention) -> str:
    """The top heading, or else the first heading or line that names a kind of law."""
    front = front[:LINES_OF_TITLE_PAGE]
    marked = (line.text for line in front if line.level == 1 and not convention.division_pattern.match(line.text))
    headings_first = sorted(front, key=lambda line: not line.level)
    texts = (convention.without_notes(line.text) for line in headings_first)
    named = (text for text in texts if looks_like_title(text) and convention.law_pattern.search(text))
    return next(marked, "") or next(named, "")
