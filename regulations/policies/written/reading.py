"""A policy that is written as text, Markdown or a table, from its text to its fields."""

from collections.abc import Sequence
from typing import Any

from ....core.errors import InputError
from ....core.policy import MAX_RULE_CHARACTERS
from .assembly import policy_fields
from .block import Block
from .layout.blocks import read_blocks
from .layout.outline import outline
from .layout.sections import mark_sections
from .layout.tables import read_table
from .layout.wrapping import unwrap
from .roles.walk import OutlineReader
from .words.vocabulary import Vocabulary


def read_written_policy(text: str, suffix: str, origin: str) -> dict[str, Any]:
    """The fields of the policy in a file's text. The suffix of the file's name tells a table and Markdown from text."""
    if suffix in (".csv", ".tsv"):
        blocks = read_table(text, origin)
    else:
        blocks = read_blocks(text, markdown=suffix in (".md", ".markdown"))
    _check_lengths(blocks, origin)
    vocabulary = Vocabulary.of(blocks)
    blocks = unwrap(mark_sections(blocks, vocabulary), origin)
    _check_lengths(blocks, origin)
    reader = OutlineReader(vocabulary, origin, blocks[-1].line_number if blocks else 0)
    return policy_fields(reader.read(outline(blocks, origin)), origin)


def _check_lengths(blocks: Sequence[Block], origin: str) -> None:
    if long := next((block for block in blocks if len(block.text) > MAX_RULE_CHARACTERS), None):
        raise InputError(
            f"{origin}, line {long.line_number}: this rule or lead-in has {len(long.text):,} characters; "
            f"the limit is {MAX_RULE_CHARACTERS:,}. Split it."
        )
