"""The row that every format is read into."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.errors import InputError
from ...core.text import fold
from ..mapping.cells import quoted

MAX_ROWS = 5_000_000


class Row(NamedTuple):
    number: int
    """As the user sees it: a line, a sheet's row, or a position in a list."""
    fields: dict[str, Any]
    """Keyed by `column_key`."""
    origin: str = ""
    unit: str = "line"
    has_nulls: bool = False
    """Its format tells an empty text from a missing one, which a spreadsheet does not."""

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
