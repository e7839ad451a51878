"""A heading, list item, line or table row of a written policy."""

from dataclasses import dataclass
from typing import Literal

import regex

# Bold and bracketed lines rank below all six of Markdown's levels.
LOWEST_HEADING = 7
MAX_HEADING_CHARACTERS = 200

_EMPHASIS = regex.compile(r"\*\*|__")


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "item", "line", "row"]
    text: str
    line_number: int
    indent: int = 0
    after_gap: bool = False
    after_comment: bool = False
    """Whether a gap and then a comment stand above it, as where a new section starts."""
    level: int = 0
    """A heading's rank, from 1."""
    style: str = ""
    """The shape of an item's marker, such as `(a)`, which all items of its list share."""
    width: int = 0
    """The columns that its line takes up in the file, or 0 where lines are never wrapped."""
    quote: int = 0
    """The first line of the block quote or fenced text that it stands in, if any."""
    stands_apart: bool = False
    """Whether it is sure not to continue the line above it."""
    cells: tuple[tuple[str, str], ...] = ()
    """A row's filled cells, each after its column's name."""
    fields: tuple[tuple[str, str], ...] = ()
    """The cells of a spreadsheet's row that fill a rule's fields, such as its id."""
    examples: tuple["Block", ...] = ()
    """The blocks of a run of examples, which this one stands for in the outline."""


def without_emphasis(text: str) -> str:
    return _EMPHASIS.sub("", text).strip()
