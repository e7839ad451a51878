"""Excel workbooks."""

import warnings
from collections.abc import Iterator, Set
from io import BytesIO
from typing import Any

from ..core.errors import InputError
from ..core.withholding import unless_withheld
from .grid import Grid, find_header, rows_below
from .rows import Row


def read_workbook(content: bytes, origin: str, expected: Set[str]) -> Iterator[Row]:
    """The rows of the sheet whose header fits best."""
    try:
        headers = {sheet: header for sheet in _sheets(content) if (header := find_header(_grid(sheet), expected))}
        if not headers:
            return
        most = max(header.known for header in headers.values())
        best = [sheet for sheet, header in headers.items() if header.known == most]
        if len(best) > 1 and (most or not expected):
            titles = ", ".join(sheet.title for sheet in best)
            raise InputError(
                f"{origin} has tables on several sheets ({unless_withheld(titles)}). Save each as its own file."
            )
        yield from rows_below(headers[best[0]], _grid(best[0]), origin, "row")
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


def _grid(sheet: Any) -> Grid:
    sheet.reset_dimensions()  # Some programs state too small a size, which would cut rows off.
    return enumerate(sheet.iter_rows(values_only=True), 1)
