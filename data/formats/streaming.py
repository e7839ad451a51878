"""A log of any size as rows, without holding it in memory."""

import gzip
import io
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from ...core.decoding import encoding_of
from ...core.errors import InputError
from ...core.files import MEGABYTE
from ...core.text import well_formed
from .arrow import stream_parquet
from .delimited import delimited_rows, plain_text_rows
from .json_rows import has_value_per_line, read_log_line
from .rows import Row, column_key
from .table import read_table, unpacked_name

BLOCK_BYTES = MEGABYTE
MAX_LINE_CHARACTERS = 64 * MEGABYTE

_TABLE_READERS = {".csv": delimited_rows, ".tsv": delimited_rows, ".txt": plain_text_rows}
_JSON = ".json", ".jsonl", ".ndjson"


def stream_table(path: Path, expected: Collection[str] = ()) -> Iterator[Row]:
    """The rows that `read_table` gives, except that a broken line of JSONL is a row with a `fault`.

    A workbook, and JSON that is one value, cannot be read in pieces, so the limits of `read_table` hold for them.
    """
    suffix, lines = unpacked_name(path).suffix.lower(), Lines(path)
    if path.suffix.lower() == ".parquet":
        return stream_parquet(path)
    if suffix in _JSON and has_value_per_line(lines.unchecked()):
        return _json_lines(lines)
    if suffix in _TABLE_READERS and lines.is_large():
        return _TABLE_READERS[suffix](lines, str(path), set(map(column_key, expected)))
    return read_table(path, expected)


def _json_lines(lines: "Lines") -> Iterator[Row]:
    origin = str(lines.path)
    for number, line in enumerate(lines.unchecked(), 1):
        if fault := lines.damage_in(line, number):
            yield Row(number, {}, origin, fault=fault)
        else:
            yield from read_log_line(line, number, origin)


class Lines:
    """The lines of a text file, which may be gzipped. Each iteration reads the file anew."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def __iter__(self) -> Iterator[str]:
        for number, line in enumerate(self.unchecked(), 1):
            if fault := self.damage_in(line, number):
                raise InputError(fault)
            yield line

    def unchecked(self) -> Iterator[str]:
        """The lines, with lone surrogates for the bytes that cannot be decoded."""
        with self._open() as file, io.TextIOWrapper(file, self._encoding, errors="surrogateescape") as text:
            for number, line in enumerate(iter(partial(text.readline, MAX_LINE_CHARACTERS), ""), 1):
                if len(line) == MAX_LINE_CHARACTERS:
                    raise InputError(
                        f"{self.path}, line {number} has {MAX_LINE_CHARACTERS:,} characters or more, which is the "
                        "limit. Put each row on a line of its own."
                    )
                yield line.removeprefix("\ufeff")

    def damage_in(self, line: str, number: int) -> str | None:
        if line.isascii() or well_formed(line) == line:
            return None
        encoding = self._encoding.upper().removesuffix("-SIG")
        return f"{self.path}, line {number}: the text is not {encoding}. Mend that line, and save the file as UTF-8."

    def is_large(self) -> bool:
        with self._open() as file:
            return len(file.read(BLOCK_BYTES + 1)) > BLOCK_BYTES

    @cached_property
    def _encoding(self) -> str:
        """The encoding of the first block that is more than ASCII. Damage is left to `damage_in`."""
        with self._open() as file:
            while block := file.read(BLOCK_BYTES) + file.readline(MAX_LINE_CHARACTERS):
                if not block.isascii() or b"\0" in block:
                    with suppress(InputError):
                        return encoding_of(block, self.path)
                    break
        return "utf-8"

    @contextmanager
    def _open(self) -> Iterator[Any]:
        try:
            with self.path.open("rb") as file:
                yield gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
        except (gzip.BadGzipFile, EOFError, zlib.error, UnicodeError) as error:
            raise InputError(f"{self.path} is damaged, or it was cut short. Download or export it again.") from error
        except OSError as error:
            raise InputError(f"Cannot read {self.path}: {error.strerror}. Check the path.") from error
