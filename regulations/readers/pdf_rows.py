"""The rows of text on a PDF page, with their position, their size and whether a line is drawn through them."""

import ctypes
import math
from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import pypdfium2 as pdfium
import regex

from ..lines import clean, group_runs
from ..segment.scripts import is_reversed

MAX_STROKE_THICKNESS = 2.0
# These are relative to the size of the row's type.
SUPERSCRIPT_SIZE = 0.8
WORD_GAP = 0.12
SAME_ROW = 0.2
STRIKE_HEIGHTS = (0.15, 0.55)

RIGHT_TO_LEFT = regex.compile(r"[\p{Arabic}\p{Hebrew}]")

# PDFium joins a line that ends in a hyphen to the next, with U+FFFE in the hyphen's place.
_PIECE = regex.compile(r"[^\s\p{Script=Inherited}\ufffe][^\r\n\ufffe]*\ufffe?")
_UNMAPPED_GLYPH = regex.compile(r"[\x01-\x08\x0e-\x1f]")
_LETTER = regex.compile(r"\p{L}")
_DIGIT = regex.compile(r"\d")
_LETTER_SPACED = regex.compile(r"(?:\S ){6,}\S ?")
_GLYPH = regex.compile(r"(?P<base>\S)")
# Short vowels are left out, because PDFium puts them on the wrong letters and adds a space after them.
_RIGHT_TO_LEFT_PART = regex.compile(
    r"""
      (?P<base> [\p{L}--\p{Latin}]+ | [،؛:] ) (?: [\u064b-\u064d] | [ ](?=\p{L}) )?
    | (?P<base> [\p{Latin}\d] (?: [\p{Latin}\d] | [ ./,:@-](?=\p{Latin}) | [./,:](?=\d) )* )
    | (?P<base> [^\s\p{M}] )
    """,
    regex.VERBOSE | regex.V1,
)
# A letter, or what keeps its own order among right-to-left letters.
_LETTER_OR_RUN = regex.compile(r"(?P<base>[\p{Latin}\d](?:[\p{Latin}\d]|[./,:](?=\d))*|[^\s\p{M}])")
_STRETCH = regex.compile(r"(?<=\p{L})ـ+(?=\p{L})|(?<=ـ)ـ+")
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    """Raised digits are written as superscripts."""
    left: float
    right: float
    baseline: float
    size: float
    struck: bool


@dataclass(frozen=True, slots=True)
class _Piece:
    """What PDFium takes for a line. It starts a new one at every superscript and at many Arabic vowel signs."""

    start: int
    stop: int
    left: float
    right: float
    baseline: float
    size: float

    def is_beside(self, other: "_Piece", *, however_far: bool) -> bool:
        size = max(self.size, other.size)
        gap = max(self.left, other.left) - min(self.right, other.right)
        return abs(self.baseline - other.baseline) < 0.6 * size and (however_far or gap < 3 * size)


@dataclass(frozen=True, slots=True)
class _Part:
    text: str
    left: float
    right: float


class PageText:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._layer = layer = page.get_textpage()
        self._text = layer.get_text_range()
        if len(self._text) != layer.count_chars():  # The fast way skips some characters, and indexes must agree.
            codes = (pdfium.raw.FPDFText_GetUnicode(layer, index) for index in range(layer.count_chars()))
            self._text = "".join("\ufffe" if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)
        self._text = _UNMAPPED_GLYPH.sub("\ufffd", self._text)
        boxes = (path.get_bounds() for path in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH], max_depth=1))
        self._strokes = sorted(
            ((bottom + top) / 2, left, right)
            for left, bottom, right, top in boxes
            if top - bottom <= MAX_STROKE_THICKNESS < right - left
        )

    def rows(self) -> list[Row]:
        if is_reversed(self._text):
            return self._rows_by_position()
        spans = ((match.start(), match.start() + len(match[0].rstrip())) for match in _PIECE.finditer(self._text))
        groups = group_runs(
            (self._piece(*span) for span in spans),
            lambda row, piece: piece.is_beside(row[-1], however_far=self._is_right_to_left(piece)),
        )
        return [row for row in map(self._row, groups) if row.text]

    def _is_right_to_left(self, piece: _Piece) -> bool:
        return bool(RIGHT_TO_LEFT.search(self._text, piece.start, piece.stop))

    def _piece(self, start: int, stop: int) -> _Piece:
        letters = [letter.start() for letter in _LETTER.finditer(self._text, start, stop)] or [start]
        samples = {letters[0], letters[len(letters) // 2], letters[-1]}
        edges = [edge for index in samples | {start, stop - 1} for edge in self._edges(index)]
        size, baseline = max((self._size(index), self._origin(index)[1]) for index in samples)
        return _Piece(start, stop, min(edges), max(edges), baseline, size)

    def _row(self, pieces: list[_Piece]) -> Row:
        main = max(pieces, key=lambda piece: piece.size)
        if any(map(self._is_right_to_left, pieces)):
            parts = [part for piece in pieces for part in self._parts(piece, _RIGHT_TO_LEFT_PART)]
            parts.sort(key=lambda part: -(part.left + part.right))
        else:
            parts = [_Part(self._text_of(piece, main.size), piece.left, piece.right) for piece in pieces]
        return Row(
            text=clean(_joined(parts, WORD_GAP * main.size).replace("\ufffe", "-")),
            left=min(piece.left for piece in pieces),
            right=max(piece.right for piece in pieces),
            baseline=main.baseline,
            size=main.size,
            struck=self._is_struck(main),
        )

    def _rows_by_position(self) -> list[Row]:
        """The rows from where each letter stands, for a right-to-left page on which PDFium's order is wrong."""
        letters = []
        for match in _LETTER_OR_RUN.finditer(self._text):
            left, baseline = self._origin(start := match.start())
            letters.append(
                _Piece(start, match.end(), left, self._edges(match.end() - 1)[1], baseline, self._size(start))
            )
        letters.sort(key=lambda letter: -letter.baseline)
        rows: list[list[_Piece]] = []
        for row in group_runs(letters, lambda row, letter: row[-1].baseline - letter.baseline < SAME_ROW * letter.size):
            # Superscripts come first, as a row of their own.
            is_raised = rows and all(each.size < SUPERSCRIPT_SIZE * row[0].size for each in rows[-1])
            rows.append(rows.pop() + row if is_raised and rows[-1][0].is_beside(row[0], however_far=True) else row)
        return [row for row in map(self._row_from_the_right, rows) if row.text]

    def _row_from_the_right(self, letters: list[_Piece]) -> Row:
        main = max(letters, key=lambda letter: letter.size)
        parts = [_Part(self._text_of(letter, main.size), letter.left, letter.right) for letter in letters]
        # The letters of a ligature share one place. Lam comes first in those that fonts commonly have.
        parts.sort(key=lambda part: (-round(part.left, 1), part.text != "ل"))
        text = clean(_STRETCH.sub("", _joined(parts, WORD_GAP * main.size).replace("\ufffe", "-")))
        return Row(text, parts[-1].left, parts[0].right, main.baseline, main.size, self._is_struck(main))

    def _text_of(self, piece: _Piece, row_size: float) -> str:
        text = self._text[piece.start : piece.stop]
        if _LETTER_SPACED.fullmatch(text):
            glyphs = self._parts(piece, _GLYPH)
            return _joined(glyphs, median(_gaps(glyphs)) + WORD_GAP * row_size)

        # One at a time, since a footnote's number may follow an article's.
        def as_printed(digit: regex.Match) -> str:
            is_raised = self._size(piece.start + digit.start()) < SUPERSCRIPT_SIZE * row_size
            return digit[0].translate(_SUPERSCRIPT) if is_raised else digit[0]

        return _DIGIT.sub(as_printed, text)

    def _parts(self, piece: _Piece, pattern: regex.Pattern) -> list[_Part]:
        parts = []
        for match in pattern.finditer(self._text, piece.start, piece.stop):
            edges = self._edges(match.start()) + self._edges(match.end("base") - 1)
            parts.append(_Part(match[0], min(edges), max(edges)))
        return parts

    def _is_struck(self, piece: _Piece) -> bool:
        low, high = (bisect_left(self._strokes, (piece.baseline + height * piece.size,)) for height in STRIKE_HEIGHTS)
        first_letter = sum(self._edges(piece.start)) / 2
        return any(left <= first_letter <= right for _, left, right in self._strokes[low:high])

    def _edges(self, index: int) -> tuple[float, float]:
        left, _, right, _ = self._layer.get_charbox(index, loose=True)
        return left, right

    def _size(self, index: int) -> float:
        matrix = pdfium.raw.FS_MATRIX()
        pdfium.raw.FPDFText_GetMatrix(self._layer, index, matrix)
        return round(pdfium.raw.FPDFText_GetFontSize(self._layer, index) * math.hypot(matrix.c, matrix.d), 1)

    def _origin(self, index: int) -> tuple[float, float]:
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.raw.FPDFText_GetCharOrigin(self._layer, index, x, y)
        return x.value, y.value


def _gaps(parts: list[_Part]) -> list[float]:
    return [max(one.left, other.left) - min(one.right, other.right) for one, other in pairwise(parts)]


def _joined(parts: list[_Part], word_gap: float) -> str:
    spaces = ["", *(" " if gap > word_gap else "" for gap in _gaps(parts))]
    return "".join(space + part.text for space, part in zip(spaces, parts, strict=False))
