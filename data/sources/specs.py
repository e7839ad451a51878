"""Data specs: the file, folder of splits, benchmark or Hub dataset that one points at, and its short name."""

import logging
import os
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError
from ...core.example import SPLITS
from ...core.text import fold, slug
from ..cells import listed
from ..formats.rows import Row
from ..formats.table import READERS, read_table, unpacked_name
from ..splits import as_split, split_name
from .benchmarks import benchmarks, find_benchmark
from .hub import as_hub_id, download

log = logging.getLogger(__name__)

MAX_NAME_LENGTH = 48


class Table(NamedTuple):
    path: Path
    """What tells it from other tables. For a Hub dataset, its id and split."""
    split: str | None
    rows: Iterable[Row]
    """Read only when iterated, so that a split that nobody asked for costs nothing."""
    is_mapped: bool = False
    """Its columns are an example's fields already, so no flag applies."""


def find_tables(spec: str | Path, expected: Collection[str]) -> list[Table]:
    path = local_path(spec)
    if path.is_dir():
        return _folder_tables(path, expected)
    if path.exists():
        return [Table(path, None, read_table(path, expected))]
    if isinstance(spec, str) and (benchmark := find_benchmark(spec)):
        return [Table(Path(spec), "test", benchmark.rows(), is_mapped=True)]
    if hub_id := as_hub_id(spec):
        return _hub_tables(str(spec), *hub_id)
    names = "" if "." in str(spec) or "/" in str(spec) else f" Benchmarks by name: starter, {', '.join(benchmarks())}."
    raise InputError(f"{spec}: no such file or folder. Check the path; a Hub id has the form OWNER/NAME.{names}")


def local_path(spec: str | Path) -> Path:
    if not str(spec).strip():
        raise InputError("The data path is empty. Give --data a file, a folder or a Hub id.")
    return Path(os.path.expanduser(spec))  # noqa: PTH111 (`Path.expanduser` raises on a name such as `~draft.csv`)


def _folder_tables(folder: Path, expected: Collection[str]) -> list[Table]:
    # Names that open with a dot or a tilde are editors' drafts and locks.
    files = [path for path in sorted(folder.glob("[!.~]*")) if unpacked_name(path).suffix.lower() in READERS]
    tables = [Table(path, split, read_table(path, expected)) for path in files if (split := _split_in_name(path))]
    if not tables:
        raise InputError(
            f"{folder} holds no train, validation or test file, such as train.csv. Give --data the file to read."
        )
    names = listed([table.path.name for table in tables])
    if len({(table.split, _format(table.path)) for table in tables}) > len({table.split for table in tables}):
        raise InputError(f"{folder} holds a split in more than one format ({names}). Give --data the file to read.")
    log.info("The splits of %s are in %s.", folder, names)
    return tables


def _format(path: Path) -> tuple[str, str]:
    return unpacked_name(path).suffix, path.suffix


def _split_in_name(path: Path) -> str | None:
    """The split that the last such word of the name gives, so that `test_suite_train.csv` is training data."""
    return next(filter(None, map(as_split, reversed(fold(path.stem).split()))), None)


def _hub_tables(spec: str, repo: str, config: str | None) -> list[Table]:
    log.info("There is no file or folder %s. Looking for it on the Hugging Face Hub.", spec)
    advice = (
        f"{spec}: no such file or folder, and it did not load from the Hugging Face Hub. Check the name; "
        "choose a config with OWNER/NAME:CONFIG; for a private dataset, run `hf auth login`."
    )
    splits = download(repo, config, advice)
    return [Table(Path(spec, name), split_name(name), rows) for name, rows in splits.items()]


def joint_name(specs: Sequence[str | Path]) -> str:
    names = dict.fromkeys(_names(spec)[0] for spec in specs)
    return slug(" ".join(names))[:MAX_NAME_LENGTH].rstrip("-") or "data"


def distinct_names(specs: Sequence[str | Path]) -> list[str]:
    """The shortest name that tells each from the rest: `de` and `fr` for `de/prompts.csv` and `fr/prompts.csv`."""
    choices = [_names(spec) for spec in specs]
    while True:
        uses = Counter(names[0] for names in choices)
        clashing = [names for names in choices if uses[names[0]] > 1 and len(names) > 1]
        if not clashing:
            return [names[0] for names in choices]
        for names in clashing:
            del names[0]


def _names(spec: str | Path) -> list[str]:
    """Names for a spec, from the shortest to one that no other spec has."""
    path = local_path(spec).resolve()
    if not path.exists():
        return [path.name, str(spec)]
    name, folder = unpacked_name(path).stem if path.is_file() else path.name, path.parent.name
    short = [] if split_name(name) in SPLITS else [name, folder or name]
    return [*short, f"{folder}/{name}", f"{folder}/{path.name}", str(path)]
