"""The row that every format is read into, and finding the header in a grid of cells, as CSV and Excel hold."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from ...core.errors import InputError
from ...core.text import counted, fold
from ..cells import as_text, is_blank, quoted

log = logging.getLogger(__name__)

MAX_ROWS = 5_000_000
ROWS_SEARCHED = 30

Grid = Iterator[tuple[int, Sequence[Any]]]
"""Each row's number and cells."""


class Row(NamedTuple):
    number: int
    """As the user sees it: a line, a sheet's row, or a position in a list."""
    fields: dict[str, Any]
    """Keyed by `column_key`."""
    origin: str = ""
    unit: str = "line"
    has_nulls: bool = False
    """Its format tells an empty text from a missing one, which a spreadsheet does not."""
    names: Mapping[str, str] = {}
    """By key, each column's name as the file spells it."""
    fault: str | None = None
    """Why a line of a log could not be read. Only `stream_table` gives such rows, which have no fields."""

    @property
    def place(self) -> str:
        return f"{self.origin}, {self.unit} {self.number}"


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """The one spelling of a column's name: ` P Unsafe` and `p-unsafe` are both `p_unsafe`."""
    return fold(name).replace(" ", "_")


def column_keys(names: Iterable[str], place: str) -> list[str]:
    keys = [column_key(name) for name in names]
    for key, uses in Counter(keys).items():
        if key and uses > 1:
            raise InputError(f"{place}: {uses} columns are called {quoted(key)}. Rename or remove all but one.")
    return keys


def check_row_count(count: int, origin: str) -> None:
    if count > MAX_ROWS:
        raise InputError(f"{origin} has more than {MAX_ROWS:,} rows, which is the limit. Use a part of it.")


class Header(NamedTuple):
    known: int
    """How many expected names it holds."""
    number: int
    cells: Sequence[Any]


def find_header(grid: Grid, expected: Set[str]) -> Header | None:
    """The first row with the most expected names; failing that, the first that is not a title."""
    candidates = []
    widest = 0
    for number, cells in islice(filled(grid), ROWS_SEARCHED):
        names = [column_key(as_text(cell)) for cell in cells if not is_blank(cell)]
        known = sum(not _is_number(name) for name in expected & set(names))
        # One familiar word may be an ordinary value, so it counts only in a row that is wider than those above.
        candidates.append(Header(known if known > 1 or len(names) > widest else 0, number, cells))
        widest = max(widest, len(names))
    return max(candidates, key=lambda header: rank(header, expected), default=None)


def rank(header: Header, expected: Set[str]) -> tuple[int, bool, int]:
    wider_than_a_title = sum(not is_blank(cell) for cell in header.cells) > 1
    return header.known, bool(expected) and wider_than_a_title, -header.number


def lacks_header(header: Header, expected: Set[str]) -> bool:
    """Whether the columns are asked for by number, and what was taken for a header is only a row."""
    numbers = set(filter(_is_number, expected))
    names = {column_key(as_text(cell)) for cell in header.cells} - {""}
    # pandas writes 0, 1, 2 above columns that have no names.
    is_numbered = numbers <= names and all(map(_is_number, names))
    return bool(numbers) and not is_numbered and header.known < (1 if header.number == 1 else 2)


def _is_number(name: str) -> bool:
    return name.isdecimal() and len(name) < 4


def numbered_rows(grid: Grid, origin: str, unit: str) -> Iterator[Row]:
    for number, cells in filled(grid):
        yield Row(number, {str(position): cell for position, cell in enumerate(cells, 1)}, origin, unit)


def rows_below(header: Header, grid: Grid, origin: str, unit: str) -> Iterator[Row]:
    keys = column_keys(map(as_text, header.cells), f"{origin}, {unit} {header.number}")
    names = dict(zip(keys, (as_text(cell).strip() for cell in header.cells), strict=True))
    if header.number > 1:
        log.info("%s: skipping %s above the header.", origin, counted(header.number - 1, unit))
    for number, cells in filled(grid):
        # Files that were joined end to end repeat their header.
        if number > header.number and cells != header.cells:
            fields = dict.fromkeys(keys) | dict(zip(keys, cells, strict=False))
            fields.pop("", None)
            yield Row(number, fields, origin, unit, names=names)


def filled(grid: Grid) -> Grid:
    return ((number, cells) for number, cells in grid if not all(map(is_blank, cells)))
