"""From a grid of cells, as CSV files and worksheets hold, to rows: finding the header and naming the cells."""

import logging
from collections.abc import Iterator, Sequence, Set
from itertools import islice
from typing import Any, NamedTuple

from ...core.text import counted
from ..mapping.cells import as_text, is_blank
from .rows import Row, column_key, column_keys

log = logging.getLogger(__name__)

ROWS_SEARCHED = 30

Grid = Iterator[tuple[int, Sequence[Any]]]
"""Each row's number and cells."""


class Header(NamedTuple):
    known: int
    """How many expected names it holds."""
    number: int
    cells: Sequence[Any]


def find_header(grid: Grid, expected: Set[str]) -> Header | None:
    """The first row with the most expected names; failing that, the first that is not a title."""
    candidates = []
    widest = 0
    for number, cells in islice(_filled(grid), ROWS_SEARCHED):
        names = [column_key(as_text(cell)) for cell in cells if not is_blank(cell)]
        known = sum(not _is_number(name) for name in expected & set(names))
        # One familiar word may be an ordinary value, so it counts only in a row that is wider than those above.
        candidates.append(Header(known if known > 1 or len(names) > widest else 0, number, cells))
        widest = max(widest, len(names))
    return max(candidates, key=lambda header: rank(header, expected), default=None)


def rank(header: Header, expected: Set[str]) -> tuple[int, bool, int]:
    wider_than_a_title = sum(not is_blank(cell) for cell in header.cells) > 1
    return header.known, bool(expected) and wider_than_a_title, -header.number


def is_data(header: Header, expected: Set[str]) -> bool:
    """Whether the columns are asked for by number, and what was taken for a header is only a row."""
    numbers = set(filter(_is_number, expected))
    names = {column_key(as_text(cell)) for cell in header.cells} - {""}
    # pandas writes 0, 1, 2 above columns that have no names.
    is_numbered = numbers <= names and all(map(_is_number, names))
    return bool(numbers) and not is_numbered and header.known < (1 if header.number == 1 else 2)


def _is_number(name: str) -> bool:
    return name.isdecimal() and len(name) < 4


def numbered_rows(grid: Grid, origin: str, unit: str) -> Iterator[Row]:
    for number, cells in _filled(grid):
        yield Row(number, {str(position): cell for position, cell in enumerate(cells, 1)}, origin, unit)


def rows_below(header: Header, grid: Grid, origin: str, unit: str) -> Iterator[Row]:
    keys = column_keys(map(as_text, header.cells), f"{origin}, {unit} {header.number}")
    if header.number > 1:
        log.info("%s: skipping %s above the header.", origin, counted(header.number - 1, unit))
    for number, cells in _filled(grid):
        # Files that were joined end to end repeat their header.
        if number > header.number and cells != header.cells:
            fields = dict.fromkeys(keys) | dict(zip(keys, cells, strict=False))
            fields.pop("", None)
            yield Row(number, fields, origin, unit)


def _filled(grid: Grid) -> Grid:
    return ((number, cells) for number, cells in grid if not all(map(is_blank, cells)))
