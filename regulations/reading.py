"""Reading a law: a file or a URL in, its articles out. `readers` turn it into lines, and `segment` splits those."""

import hashlib
import logging
from collections.abc import Sequence
from pathlib import Path

from ..core.errors import InputError
from ..core.locales import Locale, get_locale
from .law import Article, Law
from .lines import Document, Line, looks_like_title
from .readers.fetching import fetch
from .readers.formats import read_document
from .segment.articles import clean_annexes, clean_articles, cut_annexes, cut_articles
from .segment.convention import Convention, conventions_for
from .segment.outline import Outline, find_outline
from .segment.scripts import is_garbled, without_translation
from .segment.sections import split_into_sections
from .segment.wrapping import Unwrapper

log = logging.getLogger(__name__)

LINES_OF_TITLE_PAGE = 30


def read_law(source: str | Path, lang: str, *, annexes: bool = False) -> Law:
    """Read the law at a path or an http(s) URL. `lang` is the locale that it is expected to be in."""
    locale, origin = get_locale(lang), str(source)
    content, file_name = fetch(source)
    document = read_document(content, file_name.suffix, origin)
    title, articles = _split(document, locale, annexes, origin)
    if not any(article.text for article in articles):
        raise InputError(f"{origin} has headings but no text under them. Give the full text of the law.")
    garbled = is_garbled([article.text for article in articles])
    if garbled:
        log.warning(
            "%s has a garbled text layer: its characters were stored wrongly, even if the pages look right. "
            "Run OCR on it (ocrmypdf --force-ocr), or use an HTML or Word edition, or another language's.",
            origin,
        )
    sha256 = hashlib.sha256(content).hexdigest()
    return Law(name=file_name.stem, title=title, sha256=sha256, articles=tuple(articles), garbled=garbled)


def _split(document: Document, locale: Locale, with_annexes: bool, origin: str) -> tuple[str, list[Article]]:
    """The law's title and its articles."""
    conventions = conventions_for(locale)
    lines = document.lines if document.articles else without_translation(document.lines, locale)
    unwrapper = Unwrapper(lines, document.typeset)
    if document.articles:
        convention = max(conventions, key=lambda each: each.count_legal_phrases(line.text for line in lines))
        title, articles, annexes = document.title, document.articles, document.annexes
    elif outline := find_outline(lines, conventions):
        convention = outline.convention
        title = document.title or _title(lines[: outline.headings[0].line], convention)
        articles, annexes = cut_articles(lines, outline, unwrapper), cut_annexes(lines, outline, unwrapper)
        _warn_about_numbering(outline, origin)
    else:
        log.warning("Found no numbered articles in %s. Splitting it by its headings and paragraphs.", origin)
        return document.title or _title(lines, Convention()), split_into_sections(lines, unwrapper)
    cleaned = clean_articles(articles, convention, unwrapper, origin)
    if not title and (named := convention.short_title_pattern.search(cleaned[0].text)):
        title = named["title"]
    return title, cleaned + (clean_annexes(annexes, convention, unwrapper) if with_annexes else [])


def _warn_about_numbering(outline: Outline, origin: str) -> None:
    if outline.out_of_order:
        labels = ", ".join(heading.label for heading in outline.out_of_order[:10])
        log.warning("%s has %s out of order. Reading that as a quotation, not as an article.", origin, labels)
    found = {heading.number.main for heading in outline.headings}
    gaps = [str(number) for number in range(min(found), max(found)) if number not in found]
    if 0 < 10 * len(gaps) <= len(found):  # With more gaps than that, it is an excerpt.
        log.warning("%s has no heading for article %s. Check the end of the one before.", origin, ", ".join(gaps))


def _title(front: Sequence[Line], convention: Convention) -> str:
    """The top heading, or else the first line that names a kind of law."""
    front = front[:LINES_OF_TITLE_PAGE]
    marked = (line.text for line in front if line.level == 1 and not convention.division_pattern.match(line.text))
    texts = (convention.note_pattern.sub("", line.text).strip() for line in front)
    named = (text for text in texts if looks_like_title(text) and convention.law_pattern.search(text))
    return next(marked, "") or next(named, "")
