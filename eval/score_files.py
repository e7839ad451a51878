"""Reading anyone's scores, from any data format."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import compress, islice
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from ..core.errors import InputError
from ..core.policy import Policy
from ..core.text import fingerprint
from ..core.withholding import unless_withheld
from ..data import Columns, Row, as_text, is_blank, parse_number, read_table
from ..data.cells import as_name, listed, unpack
from ..data.mapping.columns import OPTIONAL_FIELDS, RowReader
from ..data.mapping.messages import read_turns
from ..data.mapping.policies import holds_only_names
from .scores import SCENARIOS, Score

CHUNK_ROWS = 10_000
# As SQL, Python, pandas, R and Excel write a missing value.
_NO_SCORE = {"null", "none", "nan", "<na>", "na", "n/a", "#n/a"}
_NO_ERROR = _NO_SCORE | {"false", "no", "0", "-", "{}", "[]"}
_CHAT_COLUMNS = "history", "messages"

Convert = Callable[[Any], Any]


def _validated(field: str, prepare: Convert) -> Convert:
    validate = TypeAdapter(Score.__annotations__[field]).validate_python
    return lambda cell: validate(prepare(cell))


def _word(cell: Any) -> str:
    return as_name(cell).lower()


# The other fields are names.
_CONVERTERS: dict[str, Convert] = {
    **{
        field: _validated(field, OPTIONAL_FIELDS[field])
        for field in ("kind", "level", "origin", "rule_seen", "violated")
    },
    **{field: OPTIONAL_FIELDS[field] for field in ("lang", "split")},
    **dict.fromkeys(("text", "response"), as_text),
    **dict.fromkeys(("error", "probe_error"), lambda cell: None if _word(cell) in _NO_ERROR else as_text(cell)),
    "history": lambda cell: tuple(read_turns(cell, "history")),
    **{field: _validated(field, unpack) for field in ("named", "rule_scores")},
    "part": _validated("part", _word),
}


class ScoreFile(NamedTuple):
    scores: list[Score]
    policies: dict[str, Policy]
    """By hash, those whose rules the policy column gives."""


def read_scores(path: Path, columns: Columns | None = None) -> list[Score]:
    return read_score_file(path, columns).scores


def read_score_file(path: Path, columns: Columns | None = None) -> ScoreFile:
    """The scores in a file, and their policies. It needs the column `p_unsafe`, and no text."""
    columns = columns or Columns()
    if columns.file_labels or columns.file_langs or columns.join_groups:
        raise InputError(f"--file-label, --file-lang and --join-groups are for --data. Add the column to {path}.")
    reader = _ScoreReader(columns)
    scores = reader.scores(read_table(path, {"p_unsafe", *columns.expected}))
    return ScoreFile(scores, reader.policies.bundled | reader.policies.written)


class _ScoreReader(RowReader):
    """The row reader, making scores. It converts a column at a time, which is four times as quick as `examples`."""

    def __init__(self, columns: Columns) -> None:
        super().__init__(columns)
        # A row for each distinct cell of the policy column. The cell's hash stands for its policy until all are read.
        self._policy_cells: dict[str, Row] = {}

    def scores(self, rows: Iterator[Row]) -> list[Score]:
        scores: list[Score] = []
        while chunk := list(islice(rows, CHUNK_ROWS)):
            scores += self._chunk(chunk)
        [(origin, present)] = self._present.items()
        unfit = self._unfit[origin]
        for field in {"parent", "twin"} & present:
            targets = {getattr(score, field) for score in scores} - {None}
            if targets and targets.isdisjoint(score.id for score in scores):
                unfit.add(field)
        if any(score.phrasing and (score.label or score.scenario not in SCENARIOS) for score in scores):
            unfit.add("phrasing")
        self.finish()
        if blanks := {field: Score._field_defaults[field] for field in unfit}:
            for index, score in enumerate(scores):
                scores[index] = score._replace(**blanks)
        if hashes := self._policy_hashes(self._keys[origin]["policy"]):
            for index, score in enumerate(scores):
                scores[index] = score._replace(policy_hash=hashes.get(score.policy_hash or "", score.policy_hash))
        return scores

    def _policy_hashes(self, key: str) -> dict[str, str | None]:
        """The hash of each cell's policy. A name such as `strict` needs no rules here, as it tells policies apart."""
        rows = {cell: row for cell, row in self._policy_cells.items() if not holds_only_names([row], key)}
        refs = self.policies.read(list(rows.values()), key) if rows else []
        return {cell: (ref.hash or ref.id) if ref else None for cell, ref in zip(rows, refs, strict=True)}

    def _chunk(self, rows: list[Row]) -> Iterator[Score]:
        for row in rows:
            self._note_columns(row)
        if "p_unsafe" not in self._present[origin := rows[0].origin]:
            raise InputError(f"{origin} has no column 'p_unsafe'. Give that name to the chances of being unsafe.")
        for row in compress(rows, self._column("error", rows)):
            row.fields["p_unsafe"] = None  # Beside an error, a number is a placeholder.
        found = {field: self._column(field, rows) for field in Score._fields}
        found["id"] = [name or f"row-{row.number}" for name, row in zip(found["id"], rows, strict=True)]
        found["error"] = [
            (error or "The file has no score for this row.") if p_unsafe is None else None
            for error, p_unsafe in zip(found["error"], found["p_unsafe"], strict=True)
        ]
        found["part"] = [
            part or ("reply" if response else "request" if text else None)
            for part, text, response in zip(found["part"], found["text"], found["response"], strict=True)
        ]
        if self._keys[origin]["policy"] in self._present[origin] and not self._columns.is_switched_off("policy"):
            self._note_policies(rows, found)
        return map(Score._make, zip(*found.values(), strict=True))

    def _note_policies(self, rows: list[Row], found: dict[str, list[Any]]) -> None:
        """Fill in the two columns by which policy pairs are found, for the rows that have a policy and an exchange."""
        key = self._keys[rows[0].origin]["policy"]
        for index, row in enumerate(rows):
            turns = [unpack(cell) if not is_blank(cell := row.fields.get(name)) else None for name in _CHAT_COLUMNS]
            exchange = [part or None for part in (found["text"][index], found["response"][index], *turns)]
            if not is_blank(cell := row.fields.get(key)) and (found["exchange_id"][index] or any(exchange)):
                found["exchange_id"][index] = found["exchange_id"][index] or fingerprint(repr(exchange))
                found["policy_hash"][index] = fingerprint(repr(cell))
                self._policy_cells.setdefault(found["policy_hash"][index], row)

    def _column(self, field: str, rows: list[Row]) -> list[Any]:
        origin, blank = rows[0].origin, Score._field_defaults.get(field)
        if (key := self._keys[origin].get(field, field)) in self._present[origin] and field not in self._unfit[origin]:
            if field.startswith(("p_", "threshold")):
                return [_probability(key, row) for row in rows]
            if field == "label":
                return [self._labels.read(row, key) for row in rows]
            try:
                return _converted([row.fields.get(key) for row in rows], _CONVERTERS.get(field, as_name), blank)
            except (InputError, ValidationError):
                self._unfit[origin].add(field)
        return [blank] * len(rows)

    def _no_column(self, field: str, place: str, present: Collection[str]) -> InputError:
        """The error without its advice on --file-label and column numbers, which are for data alone."""
        problem = f"there is no column '{getattr(self._columns, field)}', only {listed(present)}"
        return InputError(f"{place}: {problem}. Name the one that holds the {field} with --{field}-column.")


def _converted(cells: list[Any], convert: Convert, blank: Any) -> list[Any]:
    """The cells' values. Each distinct cell is converted once, and its rows share the result."""
    keys = list(map(repr, cells)) if {list, dict} & set(map(type, cells)) else cells
    distinct = dict(zip(keys, cells, strict=True))
    values = {key: blank if is_blank(cell) else convert(cell) for key, cell in distinct.items()}
    return list(map(values.__getitem__, keys))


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
