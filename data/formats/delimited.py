"""CSV and TSV files, with whichever separator they were saved with, and plain lists of texts."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import islice
from pathlib import Path

from ...core.decoding import decode
from ...core.errors import InputError
from ...core.text import counted
from ..cells import is_blank, parse_label
from .rows import ROWS_SEARCHED, Grid, Header, Row, filled, find_header, lacks_header, numbered_rows, rank, rows_below
from .unpacking import MAX_UNPACKED_BYTES, without_fence

SEPARATORS = ",;\t|"

Text = str | Iterable[str]
"""A file's whole text, or its lines in a form that can be read more than once."""

_LINE = re.compile(r".*\n|.+")  # Unlike `str.splitlines`, this leaves U+2028 inside its text.
_SEPARATOR_HINT = re.compile(r'"?sep=([^"\n])"?[,; \t]*\n', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')
_QUOTING = 'Put double quotes around a cell that holds the separator, a quote or a line break, and write " in it as "".'


def read_delimited(
    content: bytes, origin: str, expected: Set[str], without_header: Sequence[str] = ()
) -> Iterator[Row]:
    return delimited_rows(without_fence(decode(content, origin)), origin, expected, without_header)


def delimited_rows(text: Text, origin: str, expected: Set[str], without_header: Sequence[str] = ()) -> Iterator[Row]:
    header, separator = _find_layout(text, origin, expected)
    if without_header and header.known < 2:
        return _read_named(without_header, text, origin)
    if lacks_header(header, expected):
        return _read_numbered(text, origin)
    return _read_below(header, separator, text, origin)


def read_plain_text(content: bytes, origin: str, expected: Set[str]) -> Iterator[Row]:
    return plain_text_rows(without_fence(decode(content, origin)), origin, expected)


def plain_text_rows(text: Text, origin: str, expected: Set[str]) -> Iterator[Row]:
    """The rows of a `.txt` file: a table if it has a header, as Excel's does, and otherwise a text per line."""
    header, separator = _find_layout(text, origin, expected)
    if header.known > 1 or (header.known and header.number == 1):
        return _read_below(header, separator, text, origin)
    if lacks_header(header, expected):
        return _read_numbered(text, origin)
    if _has_columns(text):
        raise InputError(
            f"{origin} has columns but no header. Name them by number, as in --text-column 1 --label-column 2, "
            "or put their names in a first line."
        )
    name = Path(origin).name
    lines = ((number, line.removesuffix("\n")) for number, line in _lines(text, 1))
    return (Row(number, {"text": line, "file": name}, origin) for number, line in lines if line.strip())


def _has_columns(text: Text) -> bool:
    """Whether most lines hold a tab, or a label at either end. Read whole, they would give their labels away."""
    lines = list(islice(filter(None, (line.strip() for _, line in _lines(text, 1))), ROWS_SEARCHED))

    def has_cells(line: str) -> bool:
        cells = re.split(f"[{SEPARATORS}]", line)
        return "\t" in line or (len(cells) > 1 and any(parse_label(cells[end].strip(' "')) for end in (0, -1)))

    return 2 * sum(map(has_cells, lines)) > len(lines)


def _find_layout(text: Text, origin: str, expected: Set[str]) -> tuple[Header, str]:
    """The header, and the separator under which it looks most like one."""
    longest = min(len(text), 2**31 - 1) if isinstance(text, str) else MAX_UNPACKED_BYTES
    csv.field_size_limit(max(csv.field_size_limit(), longest))
    separators, first = _candidates(text, SEPARATORS)
    layouts = [(header, one) for one in separators if (header := find_header(_split_lines(text, one, first), expected))]
    if not layouts:
        raise InputError(f"{origin} has no rows. Check that it is the right file.")
    return max(layouts, key=lambda layout: (rank(layout[0], expected), len(layout[0].cells)))


def _candidates(text: Text, separators: str) -> tuple[str, int]:
    """The separators to try, and the line on which the table starts. Excel's `sep=;` line settles both."""
    _, first_line = next(_lines(text, 1), (1, ""))
    return (hint[1], 2) if (hint := _SEPARATOR_HINT.match(first_line)) else (separators, 1)


def _widths(text: Text, separator: str, first: int) -> Counter[int]:
    return Counter(len(cells) for _, cells in islice(_split_lines(text, separator, first), ROWS_SEARCHED))


def _read_below(header: Header, separator: str, text: Text, origin: str) -> Iterator[Row]:
    grid = _split(text, separator, header, origin)
    header = header._replace(cells=next(grid)[1])  # A quoted name may go on below the line that was searched.
    return rows_below(header, _check_widths(grid, header, origin), origin, "line")


def _read_named(names: Sequence[str], text: Text, origin: str) -> Iterator[Row]:
    """Rows with no header above them, by the separator that most often gives a cell for each name."""
    separators, first = _candidates(text, SEPARATORS)
    separator = max(separators, key=lambda one: _widths(text, one, first)[len(names)])
    for number, cells in filled(_split(text, separator, Header(0, first, names), origin)):
        if len(cells) < len(names) or not all(map(is_blank, cells[len(names) :])):
            raise InputError(
                f"{origin}, line {number} has {counted(len(cells), 'cell')}. Give every row {', '.join(names)} "
                "in that order, or put those names in a header."
            )
        yield Row(number, dict(zip(names, cells, strict=False)), origin)


def _read_numbered(text: Text, origin: str) -> Iterator[Row]:
    """Rows with no header above them, by the separator that most often gives the same number of cells."""
    separators, first = _candidates(text, "\t|;,")  # In a tie, the one that is rarest in prose wins.

    def usual_width(separator: str) -> tuple[int, int]:
        """How many lines have the most common width above one, and that width."""
        widths = _widths(text, separator, first)
        return max(((lines, width) for width, lines in widths.items() if width > 1), default=(0, 1))

    separator = max(separators, key=lambda one: usual_width(one)[0])
    width = usual_width(separator)[1]
    for row in numbered_rows(_split(text, separator, Header(0, first, ["-"] * width), origin), origin, "line"):
        if len(row.fields) != width:
            raise InputError(
                f"{row.place} has {counted(len(row.fields), 'cell')}, but most lines have {width}. {_QUOTING}"
            )
        yield row


def _split(text: Text, separator: str, header: Header, origin: str) -> Grid:
    """The cells from the header's line on."""
    tabs = len(header.cells) - 1
    if separator == "\t" and all(line.count("\t") == tabs for _, line in _lines(text, header.number) if line.strip()):
        # Many TSV files know no quoting, and a text in one may well open with a quote.
        return ((number, _split_tabs(line)) for number, line in _lines(text, header.number))
    return _split_records(text, separator, header, origin)


def _lines(text: Text, first: int) -> Iterator[tuple[int, str]]:
    lines = (match[0] for match in _LINE.finditer(text)) if isinstance(text, str) else text
    return islice(enumerate(lines, 1), first - 1, None)


def _split_lines(text: Text, separator: str, first: int) -> Grid:
    """The cells of each line, split by itself so that a stray quote in a title cannot swallow the header."""
    return ((number, next(csv.reader([line], delimiter=separator))) for number, line in _lines(text, first))


def _split_tabs(line: str) -> list[str]:
    cells = line.removesuffix("\n").split("\t")
    return [match[1].replace('""', '"') if (match := _QUOTED_CELL.fullmatch(cell)) else cell for cell in cells]


def _split_records(text: Text, separator: str, header: Header, origin: str) -> Grid:
    spaced = len(header.cells) > 1 and all(cell.startswith(" ") for cell in header.cells[1:])
    lines = (line for _, line in _lines(text, header.number))
    records = csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=True)
    number = header.number
    try:
        for cells in records:
            yield number, cells
            number = header.number + records.line_num
    except csv.Error as error:
        raise InputError(f"{origin}, line {number}: a quote is not closed where its cell ends. {_QUOTING}") from error


def _check_widths(grid: Grid, header: Header, origin: str) -> Grid:
    """Refuse a row whose cells may have slipped under the wrong names."""
    width = len(header.cells)
    first_width = None
    for number, cells in filled(grid):
        first_width = first_width or len(cells)
        # A separator may end every row but not the header, or the other way round.
        surplus = (*cells[width:], *header.cells[len(cells) :])
        if surplus and (len(cells) != first_width or not all(map(is_blank, surplus))):
            raise InputError(
                f"{origin}, line {number} has {counted(len(cells), 'cell')}, but the header in line "
                f"{header.number} has {width}. Give every row a cell for each column. {_QUOTING}"
            )
        yield number, cells
