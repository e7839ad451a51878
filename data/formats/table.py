"""Any table file as rows."""

from collections.abc import Callable, Collection, Iterator, Sequence, Set
from functools import partial
from pathlib import Path

from ...core.errors import InputError
from ...core.files import MEGABYTE, read_bytes
from .arrow import read_parquet
from .delimited import read_delimited, read_plain_text
from .json_rows import read_json
from .rows import Row, check_row_count, column_key
from .unpacking import gunzip
from .workbook import read_workbook

MAX_BYTES = 2048 * MEGABYTE

READERS: dict[str, Callable[[bytes, str, Set[str]], Iterator[Row]]] = {
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".txt": read_plain_text,
    ".json": read_json,
    ".jsonl": read_json,
    ".ndjson": read_json,
    ".parquet": read_parquet,
    ".xlsx": read_workbook,
}


def unpacked_name(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def read_table(path: Path, expected: Collection[str] = (), *, without_header: Sequence[str] = ()) -> Iterator[Row]:
    """The rows that are not empty. `expected` names columns by which to tell the header from titles above it.

    Where it holds numbers and there is no such header, the columns are called `1`, `2` and so on.
    `without_header` names the columns, in order, of a CSV or TSV file in which no such header is found.
    """
    reader = READERS.get(unpacked_name(path).suffix.lower())
    if reader is None:
        raise InputError(f"{path} is not in a format that mlbench reads. Save it as one of {', '.join(READERS)}.")
    if reader is read_delimited:
        reader = partial(read_delimited, without_header=without_header)
    content = read_bytes(path, MAX_BYTES)
    if unpacked_name(path) != path:
        content = gunzip(content, str(path))
    count = 0
    for count, row in enumerate(reader(content, str(path), set(map(column_key, expected))), 1):
        check_row_count(count, row.origin)
        yield row
    if not count:
        raise InputError(f"{path} has no rows. It needs the names of its columns and at least one row of data.")
