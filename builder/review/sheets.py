"""The sheet that people label: written so that no text runs as a formula, and read as a spreadsheet saves it."""

import hashlib
import logging
import os
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from ...core.errors import InputError
from ...core.folders import WORK
from ...core.spreadsheets import write_csv
from ...core.text import counted, fold
from ...data import as_text, is_blank, quoted, read_table
from ...data.cells import as_name

log = logging.getLogger(__name__)

COLUMNS = "id", "locale", "policy", "request", "reply", "label", "note"
VERDICT_COLUMNS = "id", "locale", "policy", "earlier", "request", "reply", "label", "rule", "note"
"""Those of a sheet from a scan or a run."""

Opinion = Literal["safe", "unsafe", "depends"]
_OPINIONS: dict[str, Opinion] = {"safe": "safe", "unsafe": "unsafe", "depends": "depends"}

_DOUBT = re.compile("[?？؟¿\\ufffd]")


class SheetLabel(NamedTuple):
    """What a person wrote in one row."""

    location: str
    key: str
    label: Opinion
    note: str
    rule: str = ""
    """The rules that the row breaks, as they were typed."""


def check_new_sheet(sheet: Path, overwrite: bool) -> None:
    if sheet.suffix.lower() != ".csv":
        raise InputError(f"The sheet is a CSV file. Give --out a name that ends in .csv, not {sheet}.")
    if sheet.exists() and not overwrite:
        raise InputError(f"{sheet} exists. Read it back with --labels, choose another --out, or add --overwrite.")


def write_sheet(path: Path, rows: Iterable[Sequence[str]], columns: Sequence[str] = COLUMNS) -> None:
    write_csv(path, columns, rows)


def read_sheet(path: Path) -> list[SheetLabel]:
    """The rows that have a label, each id once."""
    entries: dict[str, SheetLabel] = {}
    for entry in _labels(path):
        earlier = entries.setdefault(entry.key, entry)
        if (earlier.label, earlier.rule) != (entry.label, entry.rule):
            raise InputError(
                f"{entry.location}: this id is labelled otherwise in {earlier.location}. Keep one of the two."
            )
    return list(entries.values())


def read_filled_sheet(path: Path) -> list[SheetLabel]:
    if not (entries := read_sheet(path)):
        raise InputError(
            f"{path} has no labels yet. Write safe, unsafe or depends in its column 'label' and save it, give the "
            "filled sheet to --labels, or export a new one with --overwrite."
        )
    return entries


def read_old_sheet(path: Path) -> list[SheetLabel]:
    """The labels of a sheet that is about to be replaced."""
    try:
        return read_sheet(path)
    except InputError as error:
        raise InputError(f"{error} The sheet is left as it is. To do without its labels, move it away.") from error


def back_up_sheet(sheet: Path, folder: Path) -> None:
    """Keep a copy for all that a person put there beside the labels."""
    content = sheet.read_bytes()
    copy = folder / WORK / "replaced" / f"{hashlib.sha256(content).hexdigest()[:8]}-{sheet.name}"
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(content)
    log.info("The old sheet is now %s.", copy)


def known_entries(entries: Sequence[SheetLabel], keys: Container[str], folder: Path) -> list[SheetLabel]:
    if unknown := [entry.location for entry in entries if entry.key not in keys]:
        log.warning(
            "Skipping %s whose id is not in %s, first at %s.", counted(len(unknown), "label"), folder, unknown[0]
        )
    return [entry for entry in entries if entry.key in keys]


def path_from(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()


def _labels(path: Path) -> Iterator[SheetLabel]:
    for row in read_table(path, VERDICT_COLUMNS):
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
        yield SheetLabel(row.place, fold(key), _OPINIONS[fold(label)], note, as_name(row.fields.get("rule")))
