"""Reading users' files with clear errors, and writing ours so that a crash never leaves half of one."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO, TypeVar

import pydantic_core
import yaml
from pydantic import BaseModel, ValidationError

from .decoding import decode as decode
from .decoding import decode_as
from .errors import InputError, describe_invalid
from .text import well_formed
from .withholding import unless_withheld

Record = TypeVar("Record", bound=BaseModel)

MEGABYTE = 1024 * 1024
MAX_YAML_BYTES = 10 * MEGABYTE
MAX_YAML_VALUES = 300_000
MAX_YAML_DEPTH = 100
MAX_JSON_BYTES = 100 * MEGABYTE

_PACKAGE = Path(__file__).parent.parent
_FENCE = re.compile(r"^(?:```|~~~).*", re.MULTILINE)
# Text that was copied from a web page or a word processor has other spaces, which YAML takes for letters.
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_SPACE = f"(?: |{_ODD_SPACE.pattern})"
_KEY = f"[a-z_]++:(?:{_SPACE}++|$)"
_YAML_LAYOUT = re.compile(f"^{_SPACE}*+(?:(?:-{_SPACE}++)++(?:{_KEY})?|{_KEY}|#|$)", re.MULTILINE)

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


class _StrictLoader(yaml.CBaseLoader):
    """Leaves every value a string for pydantic to convert, so that article `4.10` does not become 4.1."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise yaml.MarkedYAMLError(problem="a key is not plain text", problem_mark=key.start_mark)
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"'{key.value}' appears twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        # A field left blank means the same as a field left out.
        return {key: value for key, value in super().construct_mapping(node, deep).items() if value != ""}


def read_yaml(path: Path) -> Any:
    content = read_bytes(path, MAX_YAML_BYTES)
    text = decode_as("utf-8", content, path) if _is_bundled(path) else _as_meant(decode(content, path), path)
    try:
        _check_yaml_size(text, path)
        return yaml.load(text, Loader=_StrictLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fix = "Indent with spaces, and put quotes around text that holds a colon."
        if _ODD_SPACE.search("".join(text.split("\n")[line - 1 : line])):
            fix += " That line has a no-break space or the like, which YAML does not take for a space."
        raise InputError(f"{path}, line {line}: not valid YAML ({unless_withheld(error.problem)}). {fix}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not YAML: it holds control characters. Remove them.") from error


def _is_bundled(path: Path) -> bool:
    """A checkout also holds users' files, but not within its packages."""
    return path.is_relative_to(_PACKAGE) and (_PACKAGE / path.relative_to(_PACKAGE).parts[0] / "__init__.py").exists()


def _as_meant(text: str, path: Path) -> str:
    """Pasted YAML without the Markdown fence around it, and with plain spaces in its layout."""
    if fence := _FENCE.search(text):
        before, *inside, after = _FENCE.split(text)
        if len(inside) != 1 or before.strip() or after.strip():
            line = text.count("\n", 0, fence.start()) + 1
            raise InputError(
                f"{path}, line {line}: this is a Markdown code fence, not YAML. Keep only what is between the fences."
            )
        text = _FENCE.sub("", text)
    return _YAML_LAYOUT.sub(lambda layout: _ODD_SPACE.sub(" ", layout[0]), text) if _ODD_SPACE.search(text) else text


def _check_yaml_size(text: str, path: Path) -> None:
    """An alias counts as all that it stands for, since a few lines of aliases can stand for billions of values."""
    values = characters = 0
    sizes: dict[str | None, tuple[int, int]] = {}
    unclosed: list[tuple[str | None, int, int]] = []
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        more = 0, 0
        if isinstance(event, yaml.ScalarEvent):
            more = sizes[event.anchor] = 1, len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            more = sizes.get(event.anchor, (1, 0))
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values, characters))
            more = 1, 0
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = unclosed.pop()
            sizes[anchor] = values - values_before, characters - characters_before
        values, characters = values + more[0], characters + more[1]
        if len(unclosed) > MAX_YAML_DEPTH:
            raise InputError(f"{path} is nested too deeply: the limit is {MAX_YAML_DEPTH} levels. Flatten it.")
        if values > MAX_YAML_VALUES or characters > MAX_YAML_BYTES:
            raise InputError(
                f"{path} holds more than {MAX_YAML_VALUES:,} values or {MAX_YAML_BYTES // MEGABYTE} MB of text once "
                "its aliases (*name) are written out, which is the limit. Split it, or use fewer aliases."
            )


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
