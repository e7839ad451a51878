"""Arrow tables, as Parquet files and Hub datasets hold them."""

import json
from collections.abc import Iterable, Iterator, Set
from itertools import accumulate
from pathlib import Path
from typing import Any

from ...core.errors import InputError
from ...core.files import MEGABYTE
from ...core.withholding import unless_withheld
from ..cells import is_blank
from .rows import Row, check_row_count, column_key, column_keys
from .unpacking import MAX_GROWTH, MAX_UNPACKED_BYTES, check_unpacked

BATCH_ROWS, STREAMED_ROWS = 10_000, 1000
MAX_PARQUET_BYTES = 2048 * MEGABYTE


def read_parquet(content: bytes, origin: str, expected: Set[str]) -> Iterator[Row]:
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(content))
        check_row_count(file.metadata.num_rows, origin)
        limit = min(MAX_PARQUET_BYTES, max(MAX_UNPACKED_BYTES, MAX_GROWTH * len(content)))
        for size in accumulate(_unpacked_sizes(pyarrow.BufferReader(content), file, range(file.num_row_groups))):
            check_unpacked(size, limit, origin, "Use a part of it.")
        yield from read_batches(file.iter_batches(BATCH_ROWS), file.schema_arrow, origin)
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise _unreadable(origin, error) from error


def stream_parquet(path: Path) -> Iterator[Row]:
    """The rows of a file of any size. Only one row group is in memory, and the limit on growth holds for each."""
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(path)
        limit = min(MAX_PARQUET_BYTES, max(MAX_UNPACKED_BYTES, MAX_GROWTH * path.stat().st_size))

        def batches() -> Iterator[Any]:
            for group in range(file.num_row_groups):
                for size in accumulate(_unpacked_sizes(path, file, [group])):
                    check_unpacked(size, limit, f"{path}, row group {group + 1}", "Write it in smaller row groups.")
                yield from file.iter_batches(STREAMED_ROWS, row_groups=[group])

        yield from read_batches(batches(), file.schema_arrow, str(path))
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise _unreadable(path, error) from error


def _unreadable(origin: str | Path, error: Exception) -> InputError:
    return InputError(
        f"{origin} is not a readable Parquet file. Export or download it again. ({unless_withheld(error)})"
    )


def _unpacked_sizes(source: Any, file: Any, groups: Iterable[int]) -> Iterator[int]:
    """Parts of the table's size in memory, each known before anything of that size is unpacked."""
    import pyarrow.parquet

    columns = list(file.schema)
    # A text that many rows share is stored once, so the sizes that the file states say too little.
    texts = [column.path for column in columns if column.physical_type == "BYTE_ARRAY"]
    encoded = pyarrow.parquet.ParquetFile(source, metadata=file.metadata, read_dictionary=texts)
    for group in groups:
        chunks = [file.metadata.row_group(group).column(index) for index in range(len(columns))]
        yield sum(chunk.num_values * max(8, column.length) for chunk, column in zip(chunks, columns, strict=True))
        yield (stated := sum(chunk.total_uncompressed_size for chunk in chunks))
        arrays = [array for column in encoded.read_row_group(group, use_threads=False) for array in column.chunks]
        yield max(0, sum(map(_text_bytes, arrays)) - stated)


def _text_bytes(array: Any) -> int:
    import pyarrow.compute

    if pyarrow.types.is_dictionary(array.type):
        lengths = pyarrow.compute.binary_length(array.dictionary).take(array.indices)
        return pyarrow.compute.sum(lengths).as_py() or 0
    if pyarrow.types.is_struct(array.type):
        return sum(map(_text_bytes, array.flatten()))
    return _text_bytes(array.values) if hasattr(array, "values") else 0


def read_batches(batches: Iterable[Any], schema: Any, origin: str) -> Iterator[Row]:
    keys = column_keys(schema.names, origin)
    classes, spellings = _class_names(schema), dict(zip(keys, schema.names, strict=True))
    records = (record for batch in batches for record in zip(*batch.to_pydict().values(), strict=True))
    for number, cells in enumerate(records, 1):
        if not all(map(is_blank, cells)):
            fields = dict(zip(keys, cells, strict=True))
            fields |= {key: names.get(fields[key]) for key, names in classes.items() if key in fields}
            yield Row(number, fields, origin, "row", has_nulls=True, names=spellings)


def _class_names(schema: Any) -> dict[str, dict[int, str]]:
    """The names of each class column. `datasets` stores only a position among them, so 0 may well mean unsafe."""
    stored = json.loads((schema.metadata or {}).get(b"huggingface", "{}"))
    return {
        column_key(name): dict(enumerate(feature["names"]))
        for name, feature in stored.get("info", {}).get("features", {}).items()
        if isinstance(feature, dict) and feature.get("_type") == "ClassLabel"
    }
