"""PDF files that have a text layer."""

import logging
import unicodedata
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import chain, pairwise
from math import inf

import pypdfium2 as pdfium
import regex

from ...core.errors import InputError
from ..law import Part
from ..lines import Document, Line, check_size, closes_bracket, ends_sentence, size_of
from .page_headers import recurring_templates, template
from .pdf_rows import RIGHT_TO_LEFT, PageText, Row

log = logging.getLogger(__name__)

MAX_PAGES = 2000
MARGIN = 0.12
"""The share of a page's height, at the top and at the bottom, in which headers and footers are looked for."""
MAX_ROWS_IN_MARGIN = 6
PARAGRAPH_GAP = 1.35
"""Relative to the usual distance between lines."""
HEADING_SIZE = 1.3
"""Relative to the size of the body's type."""
MAX_INDENT = 0.2
MIN_CHARACTERS_ON_A_PAGE = 20

_RAISED_NUMBER = regex.compile(
    r"(?P<after_stop>(?<=[.,;:]))? ?(?P<bracket>\( ?)?(?P<number>[⁰¹²³⁴-⁹]+)(?(bracket) ?\))"
)
# PDFium may run a note on from the end of the one before.
_FOOTNOTE_NUMBER = regex.compile(r"^\(? ?(?P<number>[\d⁰¹²³⁴-⁹]+)|(?<=(?:[.)\]]|\d{4}) )(?P<number>\d+)(?= [\p{Lu}\[])")
_STAR = regex.compile(r"(?<=\p{L}|\.)\*+(?=$|[ .,;⁰¹²³⁴-⁹])")
_STARRED_NOTE = regex.compile(r"(?<=^|\. )\*+(?: \p{Lu}|$)")


def read_pdf(content: bytes, origin: str) -> Document:
    try:
        with closing(pdfium.PdfDocument(content)) as pdf:
            pages, heights = _read_pages(pdf, origin)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError(
                f"{origin} is encrypted. Open it with its password and save a copy without one."
            ) from error
        raise InputError(f"{origin} is a damaged PDF. Download it again.") from error
    body_size = _body_size(pages)
    without_headers = _without_headers(pages, heights, body_size)
    bodies = [_without_footnotes(rows, body_size) for rows in without_headers]
    if not any(bodies):
        raise _scan_error(origin)
    whole, with_notes, body = map(_size, (pages, without_headers, bodies))
    omitted: Counter[Part] = Counter({"page furniture": whole - with_notes, "notes": with_notes - body})
    return Document(_to_lines(bodies, body_size), omitted)


def _size(pages: list[list[Row]]) -> int:
    return sum(size_of(row.text) for row in chain.from_iterable(pages))


def _read_pages(pdf: pdfium.PdfDocument, origin: str) -> tuple[list[list[Row]], list[float]]:
    if len(pdf) > MAX_PAGES:
        raise InputError(f"{origin} has {len(pdf):,} pages; the limit is {MAX_PAGES:,}. Split it.")
    pages, heights, scanned = [], [], []
    characters = lines = 0
    for number, page in enumerate(pdf, 1):
        with closing(page):
            rows = PageText(page).rows()
            on_page = sum(len(row.text) for row in rows)
            if on_page < MIN_CHARACTERS_ON_A_PAGE and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
                scanned.append(number)
            pages.append(rows)
            heights.append(page.get_height())
        characters, lines = characters + on_page, lines + len(rows)
        check_size(characters, lines, origin)
    if len(scanned) == len(pages):
        raise _scan_error(origin)
    # A picture on the first or the last page is a cover.
    if inner := [str(number) for number in scanned if 1 < number < len(pages)]:
        log.warning("%s has only a picture on page %s. If that is scanned text, run OCR.", origin, ", ".join(inner))
    return pages, heights


def _scan_error(origin: str) -> InputError:
    return InputError(f"{origin} has no text layer; it seems to be a scan. Run OCR on it, for example with ocrmypdf.")


def _body_size(pages: list[list[Row]]) -> float:
    characters: Counter[float] = Counter()
    for row in chain.from_iterable(pages):
        characters[row.size] += len(row.text)
    return max(characters, key=characters.__getitem__, default=0)


def _without_headers(pages: list[list[Row]], heights: list[float], body_size: float) -> list[list[Row]]:
    margins = [_in_margins(rows, height, body_size) for rows, height in zip(pages, heights, strict=True)]
    recurring = recurring_templates([[row.text for row in margin] for margin in margins])
    # The running head often repeats the title, which is in larger type.
    margins[0] = {row for row in margins[0] if row.size <= body_size}
    return [
        [row for row in rows if row not in margin or template(row.text) not in recurring]
        for rows, margin in zip(pages, margins, strict=True)
    ]


def _in_margins(rows: list[Row], height: float, body_size: float) -> set[Row]:
    by_height = sorted(rows, key=lambda row: row.baseline)
    # A number further in is a table's cell or a label, not the page's.
    worded = [row for row in by_height if any(map(str.isalpha, row.text))]
    outermost = by_height[:3] + by_height[-3:] + worded[:MAX_ROWS_IN_MARGIN] + worded[-MAX_ROWS_IN_MARGIN:]
    # A running head in small type may stand lower, as it does on paper that is longer than the page.
    small_head = {row for row in worded[-1:] if row.size < body_size}
    return small_head | {row for row in outermost if not MARGIN < row.baseline / (height or 1) < 1 - MARGIN}


def _without_footnotes(rows: list[Row], body_size: float) -> list[Row]:
    """The rows without footnotes: small print under the body text, opening with a number or a star from that page."""
    references = {_plain_digits(raised["number"]) for row in rows for raised in _RAISED_NUMBER.finditer(row.text)}
    foot_of_body = min((row.baseline for row in rows if row.size >= body_size), default=-inf)
    notes = {
        _plain_digits(opening["number"]): row.baseline
        for row in reversed(rows)
        if row.baseline < foot_of_body
        for opening in _FOOTNOTE_NUMBER.finditer(row.text)
        if _plain_digits(opening["number"]) in references
    }
    starred = [row.baseline for row in rows if row.baseline < foot_of_body and _STARRED_NOTE.search(row.text)]
    if starred and any(_STAR.search(row.text) for row in rows):
        notes["*"] = max(starred)
        rows = [replace(row, text=_STAR.sub("", row.text)) for row in rows]
    top_of_notes = max(notes.values(), default=-inf)

    def unless_reference(raised: regex.Match) -> str:
        # The note may be on the next page. Only an exponent is known to follow a word and have no note.
        return "" if _plain_digits(raised["number"]) in notes or raised["after_stop"] is not None else raised[0]

    body = (row for row in rows if row.baseline > top_of_notes)
    return [replace(row, text=text) for row in body if (text := _RAISED_NUMBER.sub(unless_reference, row.text).strip())]


def _plain_digits(digits: str) -> str:
    return unicodedata.normalize("NFKC", digits)


def _to_lines(pages: list[list[Row]], body_size: float) -> list[Line]:
    rows = list(chain.from_iterable(pages))
    left = sorted(row.left for row in rows)[len(rows) // 10]
    right = sorted(row.right for row in rows)[len(rows) * 9 // 10]
    steps = sorted(step for above, below in pairwise(rows) if (step := above.baseline - below.baseline) > 0)
    leading = steps[len(steps) // 4] if steps else inf
    heading_sizes = sorted({row.size for row in rows if row.size >= HEADING_SIZE * body_size}, reverse=True)
    levels = {size: min(level, 6) for level, size in enumerate(heading_sizes, 2)}
    lines: list[Line] = []
    for row, below in zip(rows, [*rows[1:], None], strict=True):
        closes = below is None or _closes_paragraph(row, below, leading)
        # The note on a struck passage goes with it, though the note's second line is not struck.
        struck = row.struck or (bool(lines) and lines[-1].struck and closes_bracket(lines[-1].text, row.text))
        fill = None if closes else _fill(row, left, max(right, left + 1))
        lines.append(Line(row.text, fill, levels.get(row.size, 0), struck))
    return lines


def _closes_paragraph(row: Row, below: Row, leading: float) -> bool:
    set_apart = row.baseline - below.baseline > PARAGRAPH_GAP * leading
    return set_apart and (ends_sentence(row.text) or not below.text[0].islower())


def _fill(row: Row, left: float, right: float) -> float:
    indent = right - row.right if RIGHT_TO_LEFT.search(row.text) else row.left - left
    is_centred = indent > MAX_INDENT * (right - left)
    return (row.right - row.left + (0 if is_centred else indent)) / (right - left)
