"""A policy that a spreadsheet saved as CSV or TSV: one column of rules, or columns under a header."""

import csv
import io
import logging
from collections.abc import Sequence

from ...core.errors import InputError
from ...core.policy import Rule
from ...core.text import one_line
from . import cues
from .blocks import FENCE, Block, read_blocks, table_blocks

log = logging.getLogger(__name__)

DELIMITERS = ",;\t"
HEADER_SEARCH_ROWS = 10
MAX_COLUMNS = 50

Row = tuple[int, list[str]]


def read_table(text: str, origin: str) -> list[Block] | list[dict[str, str]]:
    """The fields of each rule where a header names the column of rules, and otherwise blocks of text."""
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
            rows.append((number, [] if len(cells) == 1 and FENCE.fullmatch(cells[0]) else cells))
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
    if len(places) > MAX_COLUMNS:
        raise InputError(f"{origin} has {len(places):,} columns; the limit is {MAX_COLUMNS}. Keep those of the rules.")
    table = []
    for number, cells in rows:
        if any(cell.strip() for place, cell in enumerate(cells) if place not in places):
            raise InputError(
                f"{origin}, line {number}: a cell stands in no column of the header. "
                "Name its column, or put quotes around text that holds the separator."
            )
        if any(named := [one_line(cells[place]) if place < len(cells) else "" for place in places]):
            table.append((number, named))
    names = list(places.values())
    fields = ["text" if cues.is_header(name) else Rule.field_name(name) for name in names]
    if fields.count("text") != 1:
        return table_blocks(names, table)
    # A first column of numbers only counts the rows.
    is_counted = fields[0] not in Rule.model_fields and all(cells[0].isdecimal() for _, cells in table)
    others = [place for place, field in enumerate(fields) if field not in Rule.model_fields][is_counted:]
    if used := [names[place] for place in others if any(cells[place] for _, cells in table)]:
        log.warning("%s: each rule's text also holds its %s. Delete a column to leave it out.", origin, ", ".join(used))
    rules = []
    for number, cells in table:
        rule = {field: cell for field, cell in zip(fields, cells, strict=True) if cell and field in Rule.model_fields}
        if "text" not in rule:
            raise InputError(f"{origin}, line {number}: this row has no rule. Write one, or delete the row.")
        rule["text"] += "".join(f"; {names[place]}: {cells[place]}" for place in others if cells[place])
        if cues.labelled_sense(rule["text"], is_row=True) == "allowed":
            rule.setdefault("write_examples", "false")
        rules.append(rule)
    return rules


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
