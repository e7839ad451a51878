"""Public benchmarks that load by name. `benchmarks.yaml` says where each lies and what its columns mean."""

import logging
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from ...core.errors import InputError
from ...core.example import Label
from ...core.files import read_yaml
from ...core.text import counted, fold
from ..cells import as_class, as_name, is_blank, listed, quoted
from ..formats.rows import Row, column_key
from .hub import download

log = logging.getLogger(__name__)


class Part(BaseModel, frozen=True):
    config: str | None = None
    split: str
    label: Label | None = None
    """For a part whose rows all have one label."""


class Benchmark(BaseModel, frozen=True):
    name: str
    repo: str
    lang: str = "en"
    parts: tuple[Part, ...]
    columns: dict[str, str]
    """The column of each of an example's fields."""
    label_columns: tuple[str, ...] = ()
    """A row is unsafe if any of these says so. A blank one says nothing."""
    values: dict[str, Label] = {}

    def rows(self) -> Iterator[Row]:
        """The benchmark's rows, with an example's fields for columns."""
        log.info("Reading %s from the Hugging Face Hub. Its licence is on its page there.", self.repo)
        left_out = 0
        for part in self.parts:
            splits = download(self.repo, part.config, f"{self.repo} did not load. Check the network and HF_ENDPOINT.")
            # Loaders call a lone file `train`, whatever it is for. Where the split gives the label, its name matters.
            split = next(iter(splits)) if len(splits) == 1 and not self._shares_config(part) else part.split
            if split not in splits:
                raise self._changed_error(f"it has no split '{part.split}', only {listed(splits)}")
            for row in splits[split]:
                fields = {field: self._cell(row, column) for field, column in self.columns.items()}
                if not (label := part.label or self._label(row)) or is_blank(fields["text"]):
                    left_out += 1
                    continue
                if not is_blank(group := fields.get("group")):
                    fields["group"] = f"{self.name}-{as_name(group)}"
                yield Row(row.number, fields | {"label": label, "lang": self.lang}, self.name, row.unit)
        if left_out:
            log.info("%s: leaving out %s with no label or no text.", self.name, counted(left_out, "row"))

    def _shares_config(self, part: Part) -> bool:
        return sum(other.config == part.config for other in self.parts) > 1

    def _label(self, row: Row) -> Label | None:
        cells = [cell for column in self.label_columns if not is_blank(cell := self._cell(row, column))]
        if unknown := [cell for cell in cells if as_class(cell) not in self.values]:
            raise self._changed_error(f"row {row.number} has the label {quoted(unknown[0])}")
        labels = {self.values[as_class(cell)] for cell in cells}
        return "unsafe" if "unsafe" in labels else "safe" if labels else None

    def _cell(self, row: Row, column: str) -> object:
        if column_key(column) not in row.fields:
            raise self._changed_error(f"it has no column '{column}', only {listed(row.fields)}")
        return row.fields[column_key(column)]

    def _changed_error(self, how: str) -> InputError:
        return InputError(f"{self.repo} is not as documented: {how}. Give --data that Hub id, with the column flags.")


@cache
def benchmarks() -> dict[str, Benchmark]:
    entries = read_yaml(Path(__file__).with_suffix(".yaml"))
    return {
        name: Benchmark.model_validate(entries.get(entry.get("like"), {}) | entry | {"name": name})
        for name, entry in entries.items()
    }


def find_benchmark(spec: str) -> Benchmark | None:
    """The benchmark of that name, if any. `OR-Bench`, `or_bench` and `orbench` are one name."""
    by_letters = {name.replace("-", ""): benchmark for name, benchmark in benchmarks().items()}
    return None if "/" in spec else by_letters.get(fold(spec).replace(" ", ""))
