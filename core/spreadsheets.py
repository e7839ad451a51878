"""CSV for spreadsheets, in which no text runs as a formula."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from .files import replacing
from .text import well_formed

# Where a spreadsheet expects another separator, it ignores the quotes, and a cell may also start inside a text.
_FORMULA_START = re.compile(r"""((?:^|[;\t\r\n])[ "]*+[^\S\t\r\n]*+)(?=[-=+@＝＋－＠])""")


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # The BOM is what makes Excel read UTF-8.
    with replacing(path, encoding="utf-8-sig") as file:
        table = csv.writer(file, quoting=csv.QUOTE_ALL)
        table.writerow(columns)
        table.writerows(map(_inert, row) for row in rows)


def _inert(cell: object) -> object:
    return _FORMULA_START.sub(r"\1'", well_formed(cell)) if isinstance(cell, str) else cell
