"""Turning a tree of elements into lines, the same way for HTML, XML and Word."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

import regex
from lxml import etree

from ...core.errors import InputError
from ..law import Part
from ..lines import Document, Line, clean, ends_sentence, list_marker, size_of

Element = Any  # lxml ships no types.

MAX_CELLS = 12
# Markup costs time and memory even where it holds no text.
MAX_ELEMENTS = 1_000_000

_IN_BRACKETS = regex.compile(r"\([^()]*\)")
_UNSPACED_BREAK = regex.compile(r"(?<=[。、，；])\n[ \t\n]*")


@dataclass(frozen=True, slots=True)
class Role:
    """What an element does to the text in it. A `marker` is the number of the block that follows."""

    kind: Literal["inline", "block", "marker", "break", "row", "skip"]
    prefix: str = ""
    level: int = 0
    struck: bool = False
    centred: bool = False
    keeps_line_ends: bool = False
    suffix: str = ""
    """What closes a marker."""
    part: Part | None = None
    """What skipped text counts as. None for what is no text, such as a script."""


INLINE = Role("inline")
BLOCK = Role("block")
MARKER = Role("marker")
BREAK = Role("break")
ROW = Role("row")
SKIP = Role("skip")
NOTE = Role("skip", part="notes")
FURNITURE = Role("skip", part="page furniture")
FRONT_MATTER = Role("skip", part="front matter")
ROLES = {
    "inline": INLINE,
    "spaced": Role("inline", prefix=" "),
    "block": BLOCK,
    "marker": MARKER,
    "bracketed_marker": Role("marker", prefix="(", suffix=")"),
    "row": ROW,
    "skip": SKIP,
    "note": NOTE,
    "furniture": FURNITURE,
    "front_matter": FRONT_MATTER,
}


def roles_by_tag(**tags: str) -> dict[str, Role]:
    """A table of roles, from the tags of each of `ROLES` with spaces between them."""
    return {tag: ROLES[name] for name, listed in tags.items() for tag in listed.split()}


def check_element_count(markup: bytes, origin: str) -> None:
    if markup.count(b"<") - markup.count(b"</") > MAX_ELEMENTS:
        raise InputError(f"{origin} has more than {MAX_ELEMENTS:,} elements. Split it, or save it as text.")


def flatten(root: Element, role_of: Callable[[Element], Role]) -> Document:
    writer = _LineWriter()
    omitted: Counter[Part] = Counter()
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "start":
            # An unresolved entity is a node whose tag is no string.
            role = role_of(element) if isinstance(element.tag, str) else SKIP
            writer.open(role)
            if role.kind == "skip":
                walk.skip_subtree()
                if role.part:
                    omitted[role.part] += size_of("".join(element.itertext()))
            else:
                writer.write(element.text)
        else:
            writer.close()
            if element is not root:
                writer.write(element.tail)
    writer.end_line()
    return Document(writer.lines, omitted + Counter({"notes": writer.struck_out}))


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


class _LineWriter:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.struck_out = 0
        """The size of the words that were struck from lines that stay."""
        self._open = [(INLINE, 0)]
        """Each open element's role, with what it inherits, and the number of lines written before it."""
        self._pieces: list[tuple[str, bool]] = []
        self._marker = ""

    def open(self, role: Role) -> None:
        if role.kind not in ("inline", "skip"):
            self.end_line(closes_paragraph=role.kind != "break")
        outer = self._open[-1][0]
        if outer.level or outer.struck or outer.keeps_line_ends:
            role = replace(
                role,
                level=role.level or outer.level,
                struck=role.struck or outer.struck,
                keeps_line_ends=role.keeps_line_ends or outer.keeps_line_ends,
            )
        self._open.append((role, len(self.lines)))
        if role.kind == "inline":
            self.write(role.prefix)
        else:
            self._marker += role.prefix

    def write(self, text: str | None) -> None:
        role = self._open[-1][0]
        for index, row in enumerate((text or "").split("\n") if role.keeps_line_ends else [text or ""]):
            if index:
                self.end_line(closes_paragraph=False)
            self._pieces.append((row, role.struck))

    def close(self) -> None:
        role, first_line = self._open[-1]
        if role.kind == "marker":
            self._marker += "".join(text for text, _ in self._pieces).strip() + role.suffix + " "
            self._pieces.clear()
        elif role.kind in ("block", "row"):
            self.end_line()
        if role.kind == "row":
            self._join_cells(first_line)
        self._open.pop()

    def end_line(self, closes_paragraph: bool = True) -> None:
        whole = "".join(text for text, _ in self._pieces)
        live = "".join(text for text, struck in self._pieces if not struck)
        self._pieces.clear()
        # A note on who repealed a passage is left standing beside it.
        struck = live != whole and not any(map(str.isalnum, _IN_BRACKETS.sub("", live)))
        if live != whole and not struck:
            self.struck_out += size_of(whole) - size_of(live)
        if text := clean(_UNSPACED_BREAK.sub("", whole if struck else live)):
            role = self._open[-1][0]
            fill = None if closes_paragraph or role.level else 0
            text = clean(self._marker + text) if self._marker else text
            self.lines.append(Line(text, fill, role.level, struck, role.centred))
            self._marker = ""
        elif closes_paragraph and self.lines and self.lines[-1].fill is not None:
            self.lines[-1] = replace(self.lines[-1], fill=None)

    def _join_cells(self, first_line: int) -> None:
        """Join a row of data into one line. A table that only lays out a list or a page keeps its paragraphs."""
        if not 1 < len(self.lines) - first_line <= MAX_CELLS:
            return
        cells = self.lines[first_line:]
        if not any(cell.level or list_marker(cell.text) or ends_sentence(cell.text) for cell in cells[:-1]):
            self.lines[first_line:] = [replace(cells[-1], text=" | ".join(cell.text for cell in cells))]
