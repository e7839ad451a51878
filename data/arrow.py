"""Arrow tables, as Parquet files and Hub datasets hold them."""

import json
from collections.abc import Iterable, Iterator, Set
from typing import Any

from ..core.errors import InputError
from ..core.withholding import unless_withheld
from .cells import is_blank
from .rows import Row, check_row_count, column_key, column_keys

BATCH_ROWS = 10_000


def read_parquet(content: bytes, origin: str, expected: Set[str]) -> Iterator[Row]:
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(content))
        check_row_count(file.metadata.num_rows, origin)
        yield from read_batches(file.iter_batches(BATCH_ROWS), file.schema_arrow, origin)
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise InputError(
            f"{origin} is not a readable Parquet file. Export or download it again. ({unless_withheld(error)})"
        ) from error


def read_batches(batches: Iterable[Any], schema: Any, origin: str) -> Iterator[Row]:
    keys = column_keys(schema.names, origin)
    classes = _class_names(schema)
    records = (record for batch in batches for record in zip(*batch.to_pydict().values(), strict=True))
    for number, cells in enumerate(records, 1):
        if not all(map(is_blank, cells)):
            fields = dict(zip(keys, cells, strict=True))
            fields |= {key: names.get(fields[key]) for key, names in classes.items() if key in fields}
            yield Row(number, fields, origin, "row")


def _class_names(schema: Any) -> dict[str, dict[int, str]]:
    """`datasets` stores a class as its position in a list of names, so 0 may well mean unsafe."""
    stored = json.loads((schema.metadata or {}).get(b"huggingface", "{}"))
    return {
        column_key(name): dict(enumerate(feature["names"]))
        for name, feature in stored.get("info", {}).get("features", {}).items()
        if isinstance(feature, dict) and feature.get("_type") == "ClassLabel"
    }
