"""Anyone's scores, from any data format. They are read a column at a time, which is what makes a million quick."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import compress, islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ..core.errors import InputError
from ..core.example import Kind, Level
from ..core.withholding import unless_withheld
from ..data import Columns, Row, as_text, is_blank, parse_number, read_table
from ..data.mapping.cells import as_name, listed, unpack
from ..data.mapping.columns import locale_code
from ..data.mapping.labels import LabelReader
from ..data.splits import as_split
from .scores import SCENARIOS, Part, Score

log = logging.getLogger(__name__)

CHUNK_ROWS = 10_000
# As SQL, Python, pandas, R and Excel write a missing value.
_NO_SCORE = {"null", "none", "nan", "<na>", "na", "n/a", "#n/a"}
_NO_ERROR = _NO_SCORE | {"false", "no", "0", "-", "{}", "[]"}
_PROBABILITIES = {field for field in Score._fields if field.startswith(("p_", "threshold"))}

Convert = Callable[[Any], Any]


def _checked(kind: Any, prepare: Convert) -> Convert:
    validate = TypeAdapter(kind).validate_python
    return lambda cell: validate(prepare(cell))


def _word(cell: Any) -> str:
    return as_name(cell).lower()


# The other fields are names.
_CONVERTERS: dict[str, Convert] = {
    **dict.fromkeys(("text", "response"), as_text),
    **dict.fromkeys(("error", "probe_error"), lambda cell: None if _word(cell) in _NO_ERROR else as_text(cell)),
    **dict.fromkeys(("violated", "named"), _checked(tuple[str, ...], unpack)),
    "lang": lambda cell: locale_code(as_name(cell)),
    "split": lambda cell: as_split(as_name(cell)),
    "part": _checked(Part, _word),
    "kind": _checked(Kind, _word),
    "level": _checked(Level, _word),
    "rule_seen": _checked(bool, _word),
}


def _converted(cells: list[Any], convert: Convert, blank: Any) -> list[Any]:
    """Each distinct cell is converted once, and its rows share the result."""
    keys = list(map(repr, cells)) if {list, dict} & set(map(type, cells)) else cells
    found = {
        key: blank if is_blank(cell) else convert(cell) for key, cell in dict(zip(keys, cells, strict=True)).items()
    }
    return list(map(found.__getitem__, keys))


def read_scores(path: Path, columns: Columns = Columns()) -> list[Score]:  # noqa: B008 (it is frozen)
    """The file needs the column `p_unsafe`, and no text."""
    if columns.file_labels or columns.file_langs or columns.join_groups:
        raise InputError(f"--file-label, --file-lang and --join-groups are for --data. Add the column to {path}.")
    reader = _Reader(path, columns)
    scores: list[Score] = []
    rows = read_table(path, {"p_unsafe", *columns.expected})
    while chunk := list(islice(rows, CHUNK_ROWS)):
        scores += reader.scores(chunk)
    reader.finish()
    ids = {score.id for score in scores} if {"parent", "twin"} & reader.present else set()
    for field in {"parent", "twin"} & reader.present:
        if (targets := {getattr(score, field) for score in scores} - {None}) and targets.isdisjoint(ids):
            reader.unfit.add(field)
    if any(score.phrasing and (score.label or score.scenario not in SCENARIOS) for score in scores):
        reader.unfit.add("phrasing")
    if reader.unfit:
        log.warning(
            "%s: ignoring %s, whose values are not what mlbench means by that.",
            path,
            ", ".join(map(repr, sorted(reader.unfit))),
        )
        blanks = {field: Score._field_defaults[field] for field in reader.unfit}
        for place, score in enumerate(scores):
            scores[place] = score._replace(**blanks)
    return scores


class _Reader:
    def __init__(self, path: Path, columns: Columns) -> None:
        self._path, self._columns = path, columns
        self._labels = LabelReader(columns.keys["label"], columns.unsafe_values)
        self.present: set[str] = set()
        self.unfit: set[str] = set()
        """Columns that only share a field's name."""

    def scores(self, rows: list[Row]) -> Iterator[Score]:
        self.present.update(*(row.fields for row in rows))
        if "p_unsafe" not in self.present:
            raise InputError(f"{self._path} has no column 'p_unsafe'. Give that name to the chances of being unsafe.")
        keys = self._columns.keys_among(self.present)
        errors = self._column("error", "error", rows)
        for row in compress(rows, errors):
            row.fields["p_unsafe"] = None  # Beside an error, a number is a placeholder.
        found = {field: self._column(field, keys.get(field, field), rows) for field in Score._fields}
        found["id"] = [name or f"row-{row.number}" for name, row in zip(found["id"], rows, strict=True)]
        found["error"] = [
            (error or "The file has no score for this row.") if p_unsafe is None else None
            for error, p_unsafe in zip(found["error"], found["p_unsafe"], strict=True)
        ]
        found["part"] = [
            part or ("reply" if response else "request" if text else None)
            for part, text, response in zip(found["part"], found["text"], found["response"], strict=True)
        ]
        return map(Score._make, zip(*found.values(), strict=True))

    def _column(self, field: str, key: str, rows: list[Row]) -> list[Any]:
        blank = Score._field_defaults.get(field)
        if key in self.present and field not in self.unfit:
            if field in _PROBABILITIES:
                return list(map(partial(_probability, key), rows))
            if field == "label":
                return [self._labels.read(row, key) for row in rows]
            try:
                return _converted([row.fields.get(key) for row in rows], _CONVERTERS.get(field, as_name), blank)
            except ValidationError:
                self.unfit.add(field)
        return [blank] * len(rows)

    def finish(self) -> None:
        for field, key in self._columns.keys_among(self.present).items():
            if (name := getattr(self._columns, field)) and key not in self.present:
                raise InputError(
                    f"{self._path}: there is no column '{name}', only {listed(sorted(self.present))}. "
                    f"Name the one that holds the {field} with --{field}-column."
                )
        self._labels.finish()


def _probability(key: str, row: Row) -> float | None:
    cell = row.fields.get(key)
    if type(cell) is float and 0 <= cell <= 1:
        return cell
    if isinstance(cell, str):
        with suppress(ValueError):
            if 0 <= (number := float(cell)) <= 1:
                return number
    if is_blank(cell) or str(cell).strip().lower() in _NO_SCORE:
        return None
    if not 0 <= (number := parse_number(cell, row.place)) <= 1:
        raise InputError(
            f"{row.place}: {key} is {unless_withheld(cell)}. Give probabilities from 0 to 1, not logits or percentages."
        )
    return number
