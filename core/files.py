"""Reading users' files with clear errors, and writing ours so that a crash never leaves half of one."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TextIO, TypeVar

import pydantic_core
import yaml
from pydantic import BaseModel, ValidationError

from .errors import InputError, describe_invalid
from .text import well_formed
from .withholding import unless_withheld

Record = TypeVar("Record", bound=BaseModel)

MEGABYTE = 1024 * 1024
MAX_YAML_BYTES = 20 * MEGABYTE
MAX_JSON_BYTES = 100 * MEGABYTE

_LINE_BEYOND_ASCII = re.compile(rb"^[\x01-\t\x0b-\x7f]*+[^\n].*\n?", re.MULTILINE)
_SAMPLE_LINES = 1000
_MARKUP_HEAD_BYTES = 4096

# Legal inside a JSON string, but `str.splitlines` and many editors cut a record in two there.
_UNICODE_LINE_BREAKS = "\x85\u2028\u2029"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if (size := path.stat().st_size) > limit:
            raise InputError(f"{path} is {size // MEGABYTE:,} MB; the limit is {limit // MEGABYTE:,} MB. Split it.")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if not content.strip():
        raise InputError(f"{path} is empty. Check that it is the right file and that it was saved.")
    return content


def decode(content: bytes, origin: str | Path, *, is_markup: bool = False) -> str:
    """A user's bytes, in any encoding, as text with plain line ends. Markup may declare its charset."""
    return decode_as(encoding_of(content, origin, is_markup=is_markup), content, origin)


def encoding_of(content: bytes, origin: str | Path, *, is_markup: bool = False) -> str:
    import chardet

    # chardet weighs only the start of what it is given, and lines of plain ASCII tell it nothing.
    head = b"".join(content[:_MARKUP_HEAD_BYTES].rpartition(b">")[:2]) if is_markup else b""
    sample = head + b"".join(line[0] for line in islice(_LINE_BEYOND_ASCII.finditer(content), _SAMPLE_LINES))
    encoding = chardet.detect(
        sample, max_bytes=len(sample) + 1, prefer_superset=True, compat_names=False, no_match_encoding=None
    )["encoding"]
    if encoding is None:
        raise InputError(f"{origin} is not a text file, or it is damaged. Save it again as UTF-8 text.")
    if not encoding.startswith("utf"):
        _refuse_damaged_utf8(content, sample, origin)
    return encoding


def _refuse_damaged_utf8(content: bytes, sample: bytes, origin: str | Path) -> None:
    """One stray byte makes UTF-8 pass for a legacy encoding, which would garble every other letter."""
    text = sample.decode(errors="replace")
    damaged = text.count("\ufffd")
    intact = len(text) - len(text.encode("ascii", errors="ignore")) - damaged
    if intact >= damaged > 0:
        decode_as("utf-8", content, origin)


def decode_as(encoding: str, content: bytes, origin: str | Path, first_line: int = 1) -> str:
    """Bytes of a known encoding as text with plain line ends."""
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + first_line
        raise InputError(
            f"{origin}, line {line}: the text is not {encoding.upper().removesuffix('-SIG')} like the rest of the "
            "file. Mend that line, and save the file as UTF-8."
        ) from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


class _StrictLoader(yaml.BaseLoader):
    """Leaves every value a string for pydantic to convert, so that article `4.10` does not become 4.1."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"'{key.value}' appears twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        # A field left blank means the same as a field left out.
        return {key: value for key, value in super().construct_mapping(node, deep).items() if value != ""}


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(read_text(path, MAX_YAML_BYTES), Loader=_StrictLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(
            f"{path}, line {line}: not valid YAML ({unless_withheld(error.problem)}). "
            "Indent with spaces, and put quotes around text that holds a colon."
        ) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path} is not YAML: it holds control characters or is nested too deeply.") from error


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
    """A file that takes the place of `path` only once it is complete."""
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
    return text if text.isascii() else _on_one_line(well_formed(text))


def _on_one_line(text: str) -> str:
    for character in _UNICODE_LINE_BREAKS:
        text = text.replace(character, json.dumps(character)[1:-1])
    return text


def write_json(path: Path, value: Any) -> None:
    write_text(path, to_json(value, indent=2) + "\n")


def write_jsonl(path: Path, values: Iterable[Any]) -> None:
    with replacing(path) as file:
        file.writelines(to_json(value) + "\n" for value in values)


def write_flat_jsonl(path: Path, records: Iterable[dict[str, Any]]) -> None:
    """Several times as fast, for plain values whose text is well formed."""
    with replacing(path) as file:
        file.writelines(_on_one_line(pydantic_core.to_json(record).decode()) + "\n" for record in records)
