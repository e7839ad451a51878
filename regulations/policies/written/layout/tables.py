"""A policy that a spreadsheet saved as CSV or TSV: one column of rules, or columns under a header."""

import csv
import io
import logging
from collections.abc import Sequence
from dataclasses import replace

from .....core.errors import InputError
from .....core.policy import Rule
from .....core.text import one_line
from ..block import Block
from ..words import cues
from ..words.names import has_role
from .blocks import FENCE, read_blocks, row_block

log = logging.getLogger(__name__)

DELIMITERS = ",;\t"
HEADER_SEARCH_ROWS = 10
MAX_COLUMNS = 50

_RULE_FIELDS = Rule.model_fields.keys() - {"text"}

NumberedCells = tuple[int, list[str]]


def read_table(text: str, origin: str) -> list[Block]:
    """A block for each row where there is a header, and otherwise the blocks of a text."""
    if text[:4].lower() == "sep=":
        text = "\n" + text.partition("\n")[2]
    by_delimiter = {delimiter: _rows(text, delimiter, origin) for delimiter in DELIMITERS}
    for rows in by_delimiter.values():
        for index, (_, cells) in enumerate(rows[:HEADER_SEARCH_ROWS]):
            if _is_header([cell for cell in cells if cell.strip()]):
                return _under_header(rows[index], rows[index + 1 :], origin)
    return _one_column(by_delimiter, origin)


def _rows(text: str, delimiter: str, origin: str) -> list[NumberedCells]:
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
    return len(names) > 1 and (any(map(cues.is_header, names)) or sum(map(has_role, names)) > 1)


def _under_header(header: NumberedCells, rows: list[NumberedCells], origin: str) -> list[Block]:
    columns = {index: one_line(name) for index, name in enumerate(header[1]) if name.strip()}
    if len(columns) > MAX_COLUMNS:
        raise InputError(f"{origin} has {len(columns):,} columns; the limit is {MAX_COLUMNS}. Keep those of the rules.")
    table = []
    for number, cells in rows:
        if any(cell.strip() for index, cell in enumerate(cells) if index not in columns):
            raise InputError(
                f"{origin}, line {number}: a cell stands in no column of the header. "
                "Name its column, or put quotes around text that holds the separator."
            )
        if any(named := [one_line(cells[index]) if index < len(cells) else "" for index in columns]):
            table.append((number, named))
    names = list(columns.values())
    fields = ["text" if cues.is_header(name) else Rule.field_name(name) for name in names]
    if all(
        cues.is_name(name, "kinds", "answers") or field in _RULE_FIELDS
        for name, field in zip(names, fields, strict=True)
    ):
        raise InputError(f"{origin}, line {header[0]}: no column holds the rules. Add one that is called 'text'.")
    if fields.count("text") != 1:
        return [row_block(names, number, cells) for number, cells in table]
    # A first column of numbers only counts the rows.
    is_counted = fields[0] not in Rule.model_fields and all(cells[0].isdecimal() for _, cells in table)
    others = [index for index, field in enumerate(fields) if field not in Rule.model_fields][is_counted:]
    if used := [names[at] for at in others if not has_role(names[at]) and any(cells[at] for _, cells in table)]:
        log.warning("%s: each rule's text also holds its %s. Delete a column to leave it out.", origin, ", ".join(used))
    shown, blocks = [fields.index("text"), *others], []
    for number, cells in table:
        if not any(cells[index] for index in shown if index == shown[0] or cues.mentions(names[index], "examples")):
            raise InputError(f"{origin}, line {number}: this row has no rule. Write one, or delete the row.")
        block = row_block([names[index] for index in shown], number, [cells[index] for index in shown])
        own = [(field, cell) for field, cell in zip(fields, cells, strict=True) if cell and field in _RULE_FIELDS]
        blocks.append(replace(block, fields=tuple(own)))
    return blocks


def _one_column(by_delimiter: dict[str, list[NumberedCells]], origin: str) -> list[Block]:
    """The blocks of a one-column table, read like a text file, since a separator in a cell often lacks its quotes."""
    for rows in by_delimiter.values():
        filled = [(number, cells) for number, row in rows if (cells := [cell for cell in row if cell.strip()])]
        if len(filled) > 1 and all(len(cells) > 1 and cells[1][0] != " " for _, cells in filled):
            raise InputError(
                f"{origin}, line {filled[0][0]}: there are several columns and no header. "
                "Add a first row that calls the column of rules 'text'."
            )
    delimiter = max(by_delimiter, key=lambda one: sum(len(cells) > 1 and "" in cells for _, cells in by_delimiter[one]))
    lines: list[str] = []
    for number, cells in by_delimiter[delimiter]:
        lines += [""] * (number - 1 - len(lines))
        lines.append(one_line(delimiter.join(cell for cell in cells if cell.strip())))
    filled_lines = [index for index, line in enumerate(lines) if line][:HEADER_SEARCH_ROWS]
    if (header := next((index for index in filled_lines if cues.is_header(lines[index])), None)) is not None:
        # Above the header stand a title and notes, but no sentence that could be a rule is dropped.
        lines[: header + 1] = [line if cues.has_full_stop(line) else "" for line in lines[: header + 1]]
    return read_blocks("\n".join(lines), markdown=False, may_wrap=False)
