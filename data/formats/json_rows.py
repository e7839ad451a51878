"""JSON and JSONL files, told apart by what they hold and not by their names."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from ...core.decoding import decode_as, encoding_of
from ...core.errors import InputError
from ...core.files import unique_keys
from ..cells import is_blank, listed, quoted
from .rows import Row, column_key, column_keys
from .unpacking import without_fence

BLOCK_BYTES = 1 << 20

_VALUE_START = re.compile(r"[^\s,\ufeff]")
_DECODER = json.JSONDecoder(object_pairs_hook=unique_keys)
_OBJECT_PER_LINE = re.compile(rb"\{[^\n]*\}\r?\n\{")


def read_json(content: bytes, origin: str, expected: Set[str]) -> Iterator[Row]:
    encoding = encoding_of(content, origin)
    texts = ((line, decode_as(encoding, block, origin, line)) for line, block in _blocks(content))
    values = (value for line, text in texts for value in _values(without_fence(text), origin, line))
    head = list(islice(values, 2))
    items = _wrapped_list(head[0][1], origin, expected) if len(head) == 1 else None
    numbered, unit = (chain(head, values), "line") if items is None else (enumerate(items, 1), "item")
    for number, value in numbered:
        if not isinstance(value, dict):
            raise InputError(
                f"{origin}, {unit} {number}: {quoted(value)} is not an object. "
                'Write each row like {"text": "...", "label": "safe"}.'
            )
        row = _row(number, value, origin, unit)
        if len(set(map(column_key, value))) < len(value):
            column_keys(value, row.place)  # Raises, and names the columns that are spelt alike.
        if not all(map(is_blank, value.values())):
            yield row


def has_value_per_line(lines: Iterable[str]) -> bool:
    """Whether a file is JSONL. The first line of a rotated log may be cut, so the second can show it too."""
    head = list(islice(filter(str.strip, lines), 2))
    if len(head) < 2:
        return False
    may_open_a_list = head[0].startswith(("[", "`")) or head[0].rstrip().endswith("[")
    return _is_whole(head[0]) or (not may_open_a_list and head[1].startswith("{") and _is_whole(head[1]))


def _is_whole(line: str) -> bool:
    try:
        return isinstance(json.loads(line.rstrip().removesuffix(",")), dict | list)
    except (ValueError, RecursionError):
        return False


def read_log_line(line: str, number: int, origin: str) -> list[Row]:
    """The rows in one line of JSONL, or one with a fault. A bare list is taken for a chat's messages."""
    try:
        values = [value for _, value in _values(line, origin, number)]
    except InputError as error:
        return [Row(number, {}, origin, fault=str(error))]
    rows = []
    for value in values:
        if not isinstance(value, dict | list):
            rows.append(Row(number, {}, origin, fault=f"{origin}, line {number}: {quoted(value)} is not an object."))
        elif isinstance(value, list) or not all(map(is_blank, value.values())):
            rows.append(_row(number, value if isinstance(value, dict) else {"messages": value}, origin, "line"))
    return rows


def _row(number: int, value: dict[str, Any], origin: str, unit: str) -> Row:
    names = _names(tuple(value))
    return Row(number, dict(zip(names, value.values(), strict=True)), origin, unit, True, names)


@lru_cache(maxsize=64)
def _names(spellings: tuple[str, ...]) -> dict[str, str]:
    """The names by key. Those that would share a key, as `id` and `_id` do, keep their own spellings."""
    uses = Counter(map(column_key, spellings))
    return {key if uses[key := column_key(name)] == 1 else name: name for name in spellings}


def _blocks(content: bytes) -> Iterator[tuple[int, bytes]]:
    """JSONL in pieces, each with its first line. As one string, a single emoji would make it four times as large."""
    line, start = 1, 0
    if _OBJECT_PER_LINE.match(content):
        while end := content.find(b"}\n{", start + BLOCK_BYTES) + 1:
            yield line, content[start:end]
            line, start = line + content.count(b"\n", start, end), end
    yield line, content[start:]


def _values(text: str, origin: str, line: int) -> Iterator[tuple[int, Any]]:
    """Each top-level value, and the line on which it starts."""
    start, end = 0, 0
    while found := _VALUE_START.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # The parser notices a line that was cut short only on the next one.
            line += text[start : error.pos].rstrip().count("\n")
            raise InputError(
                f"{origin}, line {line}: not valid JSON ({error.msg}). Mend the file there. "
                "JSON allows no comments, no single quotes and no comma before a closing bracket."
            ) from error
        except InputError as error:
            raise InputError(f"{origin}, from line {line}: {error}") from error
        except (ValueError, RecursionError) as error:
            raise InputError(f"{origin}, from line {line}: {error}. Mend the JSON there.") from error
        yield line, value


def _wrapped_list(value: Any, origin: str, expected: Set[str]) -> list[Any] | None:
    """The rows of a file that holds one value, bare or as in `{"data": [...]}`. None if that value is itself a row."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else None

    def known(fields: dict[str, Any]) -> int:
        return len(expected & set(map(column_key, fields)))

    lists = {
        name: known(items[0])
        for name, items in value.items()
        if isinstance(items, list) and items and isinstance(items[0], dict)
    }
    most = max([known(value), *lists.values()])
    names = [name for name, count in lists.items() if count == most]
    if len(names) > 1:
        raise InputError(f"{origin} holds several lists ({listed(names)}). Save each as its own file.")
    return value[names[0]] if names else None
