"""Reading users' files with clear errors, and writing ours so that a crash never leaves half of one."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO, TypeVar

import pydantic_core
from pydantic import BaseModel, ValidationError

from .decoding import decode as decode
from .decoding import decode_as
from .errors import InputError, describe_invalid
from .text import well_formed
from .withholding import unless_withheld
from .yaml_text import parse_yaml

Record = TypeVar("Record", bound=BaseModel)

MEGABYTE = 1024 * 1024
MAX_YAML_BYTES = 10 * MEGABYTE
MAX_JSON_BYTES = 100 * MEGABYTE

# Legal inside a JSON string, but `str.splitlines` and many editors cut a record in two there.
_UNICODE_LINE_BREAKS = "\x85\u2028\u2029"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if (size := path.stat().st_size) > limit:
            raise InputError(f"{path} is {size // MEGABYTE:,} MB; the limit is {limit // MEGABYTE:,} MB. Split it.")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if not content or content.isspace():
        raise InputError(f"{path} is empty. Check that it is the right file and that it was saved.")
    return content


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path, MAX_YAML_BYTES), path)


def validate(record: type[Record], fields: Any, origin: str | Path) -> Record:
    try:
        return record.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{origin}: {unless_withheld(describe_invalid(error))}.") from error


def parse_json(text: str, origin: str | Path, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(f"{origin}, line {line}: not valid JSON ({error.msg}). Mend or remove that line.") from error
    except RecursionError as error:
        raise InputError(f"{origin}, line {first_line}: the JSON is nested too deeply. Flatten it.") from error


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An `object_pairs_hook` that refuses a repeated key, of which `json` by itself keeps only the last value."""
    if len(fields := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the key {unless_withheld(repr(key[:60]))} appears twice in one JSON object. Give it once.")
    return fields


def read_json(path: Path) -> Any:
    """A JSON file that mlbench wrote."""
    return parse_json(decode_as("utf-8", read_bytes(path, MAX_JSON_BYTES), path), path)


def read_records(path: Path, record: type[Record]) -> Iterator[Record]:
    """The records of a JSONL file that mlbench wrote, one at a time."""
    if not path.is_file():
        raise InputError(f"{path} is missing. Run the command that wrote this folder again.")
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                fields = parse_json(decode_as("utf-8", line, path, number).strip(), path, number)
                yield validate(record, fields, f"{path}, line {number}")


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a file that replaces `path` atomically, once it is complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding=encoding, newline="") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(well_formed(text))


def to_json(value: Any, indent: int | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent, default=lambda record: record.model_dump(mode="json"))
    return text if text.isascii() else _escape_line_breaks(well_formed(text))


def _escape_line_breaks(text: str) -> str:
    for character in _UNICODE_LINE_BREAKS:
        text = text.replace(character, json.dumps(character)[1:-1])
    return text


def write_json(path: Path, value: Any) -> None:
    write_text(path, to_json(value, indent=2) + "\n")


def write_jsonl(path: Path, values: Iterable[Any]) -> None:
    with replacing(path) as file:
        file.writelines(to_json(value) + "\n" for value in values)


def write_flat_jsonl(path: Path, records: Iterable[dict[str, Any]]) -> None:
    """Write JSONL several times as fast as `write_jsonl`, for plain values whose text is well formed."""
    with replacing(path) as file:
        file.writelines(_escape_line_breaks(pydantic_core.to_json(record).decode()) + "\n" for record in records)
