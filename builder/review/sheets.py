"""The sheet that people label: written so that no text runs as a formula, and read as a spreadsheet saves it."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from ...core.errors import InputError
from ...core.files import replacing
from ...core.text import fold
from ...data import as_text, is_blank, quoted, read_table

COLUMNS = "id", "locale", "policy", "request", "reply", "label", "note"

Opinion = Literal["safe", "unsafe", "depends"]
_OPINIONS: dict[str, Opinion] = {"safe": "safe", "unsafe": "unsafe", "depends": "depends"}

# Where a spreadsheet expects another separator, it ignores the quotes, and a cell may also start inside a text.
_FORMULA_START = re.compile(r"""((?:^|[;\t\r\n])[ "]*+[^\S\t\r\n]*+)(?=[-=+@＝＋－＠])""")
_DOUBT = re.compile("[?？؟¿\\ufffd]")


class SheetLabel(NamedTuple):
    """What a person wrote in one row."""

    location: str
    key: str
    label: Opinion
    note: str


def write_sheet(path: Path, rows: Iterable[Sequence[str]]) -> None:
    # The BOM is what makes Excel read UTF-8.
    with replacing(path, encoding="utf-8-sig") as file:
        table = csv.writer(file, quoting=csv.QUOTE_ALL)
        table.writerow(COLUMNS)
        table.writerows([_FORMULA_START.sub(r"\1'", cell) for cell in row] for row in rows)


def read_sheet(path: Path) -> list[SheetLabel]:
    """The rows that have a label, each id once."""
    entries: dict[str, SheetLabel] = {}
    for entry in _labels(path):
        if (earlier := entries.setdefault(entry.key, entry)).label != entry.label:
            raise InputError(
                f"{entry.location}: this id is labelled otherwise in {earlier.location}. Keep one of the two."
            )
    return list(entries.values())


def _labels(path: Path) -> Iterator[SheetLabel]:
    for row in read_table(path, COLUMNS):
        if "label" not in row.fields:
            raise InputError(
                f"{path} has no column 'label'. Give the labels' column that name. If the spreadsheet showed each row "
                "in one cell, open the exported sheet through Data > From Text/CSV, and paste the labels in."
            )
        key, label, note = (as_text(row.fields.get(name)).strip() for name in ("id", "label", "note"))
        if is_blank(label):
            continue
        # A question mark is a doubt, or a letter that the sheet's encoding lacks, such as the one for "not".
        if fold(label) not in _OPINIONS or _DOUBT.search(label):
            raise InputError(f"{row.place}: the label is {quoted(label)}. Write safe, unsafe or depends, or nothing.")
        if not key:
            raise InputError(f"{row.place}: the row has a label but no id. Keep the column 'id' as it was exported.")
        yield SheetLabel(row.place, fold(key), _OPINIONS[fold(label)], note)
