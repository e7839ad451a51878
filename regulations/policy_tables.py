"""A policy that a spreadsheet saved as CSV or TSV: one column of rules, or columns under a header."""

import csv
import io
from collections.abc import Sequence

from ..core.errors import InputError
from ..core.policy import Rule
from ..core.text import one_line
from . import policy_cues as cues
from .policy_blocks import Block, read_blocks, table_blocks

DELIMITERS = ",;\t"
HEADER_SEARCH_ROWS = 10

Row = tuple[int, list[str]]


def read_table(text: str, origin: str) -> list[Block] | list[dict[str, str]]:
    """The fields of each rule where the header names only a rule's fields, and otherwise blocks of text."""
    if text[:4].lower() == "sep=":
        text = "\n" + text.partition("\n")[2]
    readings = {delimiter: _rows(text, delimiter, origin) for delimiter in DELIMITERS}
    for rows in readings.values():
        for place, (_, cells) in enumerate(rows[:HEADER_SEARCH_ROWS]):
            if _is_header([cell for cell in cells if cell.strip()]):
                return _under_header(rows[place], rows[place + 1 :], origin)
    return _one_column(readings, origin)


def _rows(text: str, delimiter: str, origin: str) -> list[Row]:
    reader, rows, number = csv.reader(io.StringIO(text), delimiter=delimiter), [], 1
    try:
        for cells in reader:
            rows.append((number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{origin}, line {number}: a cell is too long, or its quote is not closed. Mend it."
        ) from error
    return rows


def _is_header(names: Sequence[str]) -> bool:
    return len(names) > 1 and (any(map(cues.is_header, names)) or all(map(cues.is_label, names)))


def _under_header(header: Row, rows: list[Row], origin: str) -> list[Block] | list[dict[str, str]]:
    places = {place: one_line(name) for place, name in enumerate(header[1]) if name.strip()}
    table = []
    for number, cells in rows:
        if any(cell.strip() for place, cell in enumerate(cells) if place not in places):
            raise InputError(
                f"{origin}, line {number}: a cell stands in no column of the header. "
                "Name its column, or put quotes around text that holds the separator."
            )
        if any(named := [one_line(cells[place]) if place < len(cells) else "" for place in places]):
            table.append((number, named))
    fields = ["text" if cues.is_header(name) else Rule.field_name(name) for name in places.values()]
    if len(set(fields)) < len(fields) or not set(fields) <= set(Rule.model_fields):
        return table_blocks(list(places.values()), table)
    return [{field: cell for field, cell in zip(fields, cells, strict=True) if cell} for _, cells in table]


def _one_column(readings: dict[str, list[Row]], origin: str) -> list[Block]:
    """Read as a text file with a cell on each line. A separator within a cell often lacks its quotes."""
    for rows in readings.values():
        filled = [(number, cells) for number, row in rows if (cells := [cell for cell in row if cell.strip()])]
        if len(filled) > 1 and all(len(cells) > 1 and cells[1][0] != " " for _, cells in filled):
            raise InputError(
                f"{origin}, line {filled[0][0]}: there are several columns and no header. "
                "Add a first row that calls the column of rules 'text'."
            )
    delimiter = max(readings, key=lambda one: sum(len(cells) > 1 and "" in cells for _, cells in readings[one]))
    lines: list[str] = []
    for number, cells in readings[delimiter]:
        lines += [""] * (number - 1 - len(lines))
        lines.append(one_line(delimiter.join(cell for cell in cells if cell.strip())))
    filled_places = [place for place, line in enumerate(lines) if line][:HEADER_SEARCH_ROWS]
    if (header := next((place for place in filled_places if cues.is_header(lines[place])), None)) is not None:
        # Above the header stand a title and notes, but no sentence that could be a rule is dropped.
        lines[: header + 1] = [line if cues.has_full_stop(line) else "" for line in lines[: header + 1]]
    return read_blocks("\n".join(lines), markdown=False, may_wrap=False)
