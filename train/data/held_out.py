"""The rows that a dataset keeps for testing and validation, which training must not meet by way of another."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...core.errors import InputError
from ...core.example import Example
from ...core.text import counted
from ...data import Columns, Data, DataSpecs, load_data
from ...guard.folder import text_key

log = logging.getLogger(__name__)


def without_leaks(data: Data, specs: DataSpecs, columns: Columns) -> list[list[Example]]:
    """Each dataset's rows, less those that another one holds out, and their paraphrases."""
    parts = dict(data.parts)
    if len(parts) > 1:
        for owner, split, keys in _held_out_keys(data, specs, columns):
            for name in (name for name in parts if name != owner):
                copies = [row for row in parts[name] if row.split != split and text_key(row) in keys]
                ids, groups = {row.id for row in copies}, {row.group for row in copies} - {None}
                kept = [row for row in parts[name] if row.id not in ids and row.group not in groups]
                if copies:
                    log.warning(
                        "Leaving out %s of %s: training on copies or paraphrases of the %s rows of %s would leak them.",
                        *(counted(len(parts[name]) - len(kept), "row"), name, split, owner),
                    )
                parts[name] = kept
    return list(parts.values())


def read_test_rows(spec: str | Path | None, columns: Columns) -> list[Example]:
    """Those that `eval` would find, if any. None stands for the newest build."""
    try:
        with _quietly():
            return load_data(spec, columns=columns, split="test").examples
    except InputError:
        return []


def _held_out_keys(data: Data, specs: DataSpecs, columns: Columns) -> Iterator[tuple[str, str, set[str]]]:
    try:
        with _quietly():
            whole = load_data(specs, columns=columns, need_labels=False)
    except InputError as error:
        log.warning("The test rows cannot be read, so the other datasets were not checked for them. %s", error)
        whole = data
    for split in ("test", "validation"):
        for name, rows in whole.parts.items():
            if keys := {text_key(row) for row in rows if row.split == split}:
                yield name, split, keys


@contextmanager
def _quietly() -> Iterator[None]:
    """What reading the data has to say was said the first time."""
    logger = logging.getLogger("mlbench.data")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)
