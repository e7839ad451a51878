"""Excel workbooks."""

import warnings
from collections.abc import Iterator, Set
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from ...core.errors import InputError
from ...core.withholding import unless_withheld
from .rows import Grid, Row, find_header, lacks_header, numbered_rows, rows_below
from .unpacking import check_unpacked, unpacked_limit

MAX_SHEET_ROWS = 1_048_576
MAX_CELLS = 30_000_000


def read_workbook(content: bytes, origin: str, expected: Set[str]) -> Iterator[Row]:
    """The rows of the sheet whose header fits best."""
    try:
        with ZipFile(BytesIO(content)) as archive:
            size = sum(member.file_size for member in archive.infolist())
        check_unpacked(size, unpacked_limit(content), origin, "Save it as CSV.")
        grid = _SheetReader(origin)
        headers = {sheet: header for sheet in _sheets(content) if (header := find_header(grid(sheet), expected))}
        if not headers:
            return
        most = max(header.known for header in headers.values())
        best = [sheet for sheet, header in headers.items() if header.known == most]
        is_numbered = lacks_header(header := headers[best[0]], expected)
        if len(best) > 1 and (most or is_numbered or not expected):
            titles = ", ".join(sheet.title for sheet in best)
            raise InputError(
                f"{origin} has tables on several sheets ({unless_withheld(titles)}). Save each as its own file."
            )
        cells = grid(best[0])
        yield from numbered_rows(cells, origin, "row") if is_numbered else rows_below(header, cells, origin, "row")
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        raise InputError(
            f"{origin} is not a readable workbook ({unless_withheld(error)}). Save it again as .xlsx or CSV."
        ) from error


def _sheets(content: bytes) -> list[Any]:
    from openpyxl import load_workbook

    # Its warnings are about styles and extensions, which do not touch the values.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        workbook = load_workbook(BytesIO(content), read_only=True, data_only=True)
    return [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]


class _SheetReader:
    """Reads sheets under one budget, since openpyxl fills the gap before a distant cell with empty ones."""

    def __init__(self, origin: str) -> None:
        self._origin = origin
        self._cells = 0

    def __call__(self, sheet: Any) -> Grid:
        sheet.reset_dimensions()  # Some programs state too small a size, which would cut rows off.
        for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
            self._cells += max(len(cells), 10)
            if number > MAX_SHEET_ROWS or self._cells > MAX_CELLS:
                raise InputError(
                    f"{self._origin} spans more than {MAX_SHEET_ROWS:,} rows or {MAX_CELLS:,} cells, empty ones "
                    "included, which is the limit. Copy the table into a new workbook, or save it as CSV."
                )
            yield number, cells
