"""YAML as people type and paste it, within limits of size and depth."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from .errors import InputError
from .withholding import unless_withheld

MAX_VALUES = 300_000
MAX_CHARACTERS = 10_000_000
MAX_DEPTH = 100

_FENCE = re.compile(r"^(?:```|~~~).*", re.MULTILINE)
# Text that was copied from a web page or a word processor has other spaces, which YAML takes for letters.
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_SPACE = f"(?: |{_ODD_SPACE.pattern})"
_KEY = f"[a-z_]++:(?:{_SPACE}++|$)"
_YAML_LAYOUT = re.compile(f"^{_SPACE}*+(?:(?:-{_SPACE}++)++(?:{_KEY})?|{_KEY}|#|$)", re.MULTILINE)


class _StrictLoader(yaml.CBaseLoader):
    """A loader that leaves every value a string for pydantic to convert, so article `4.10` does not become 4.1."""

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


def parse_yaml(text: str, path: Path) -> Any:
    text = clean_pasted(text, path)
    try:
        for _ in _limited_events(text, path):
            pass
        return yaml.load(text, Loader=_StrictLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fix = "Indent with spaces, and put quotes around text that holds a colon."
        if _ODD_SPACE.search("".join(text.split("\n")[line - 1 : line])):
            fix += " That line has a no-break space or the like, which YAML does not take for a space."
        raise InputError(f"{path}, line {line}: not valid YAML ({unless_withheld(error.problem)}). {fix}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not YAML: it holds control characters. Remove them.") from error


def clean_pasted(text: str, path: Path) -> str:
    """Pasted YAML without the Markdown fence around it, and with plain spaces in its layout."""
    if fence := _FENCE.search(text):
        before, *inside, after = _FENCE.split(text)
        if len(inside) != 1 or before.strip() or after.strip():
            line = text.count("\n", 0, fence.start()) + 1
            raise InputError(
                f"{path}, line {line}: this is a Markdown code fence, not YAML. Keep only what is between the fences."
            )
        text = _FENCE.sub("", text)
    if not _ODD_SPACE.search(text):
        return text
    quoted = _lines_within_quotes(text, path)
    return "\n".join(
        line if index in quoted else _YAML_LAYOUT.sub(lambda layout: _ODD_SPACE.sub(" ", layout[0]), line)
        for index, line in enumerate(text.split("\n"))
    )


def _lines_within_quotes(text: str, path: Path) -> set[int]:
    """The further lines of quoted and block texts, which are content even where they look like layout."""
    lines: set[int] = set()
    with suppress(yaml.YAMLError):
        for event in _limited_events(text, path):
            if isinstance(event, yaml.ScalarEvent) and event.style and event.start_mark and event.end_mark:
                lines.update(range(event.start_mark.line + 1, event.end_mark.line + bool(event.end_mark.column)))
    return lines


def _limited_events(text: str, path: Path) -> Iterator[yaml.Event]:
    """The parser's events, up to the limits. An alias counts as all it stands for, which may be billions of values."""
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
        if len(unclosed) > MAX_DEPTH:
            raise InputError(f"{path} is nested too deeply: the limit is {MAX_DEPTH} levels. Flatten it.")
        if values > MAX_VALUES or characters > MAX_CHARACTERS:
            raise InputError(
                f"{path} holds more than {MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters once "
                "its aliases (*name) are written out, which is the limit. Split it, or use fewer aliases."
            )
        yield event
