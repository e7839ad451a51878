"""Where each run of examples starts and ends among a policy's blocks."""

from collections.abc import Iterator
from dataclasses import replace

import regex

from .....core.example import Label
from ..block import LOWEST_HEADING, Block
from ..words import cues
from ..words.names import ARROW, JSON_PAIR, is_bare_label, named_label, split_field
from ..words.prompts import is_placeholder
from ..words.vocabulary import Section, Vocabulary
from .lines import heading_label, is_example, is_quotation


class ExampleFinder:
    """Examples are laid out in ways of their own, so they are kept from `wrapping` and `outline`."""

    def __init__(self, blocks: list[Block], vocabulary: Vocabulary) -> None:
        self._blocks, self._vocabulary = blocks, vocabulary

    def gathered(self) -> Iterator[Block]:
        index, above = 0, None
        opener: Block | None = None
        while index < len(self._blocks):
            block = self._blocks[index]
            if self._opens_section(index):
                end = self._section_end(index) if block.kind == "heading" else self._list_end(index)
            elif self._vocabulary.has_sections and self._starts_example(index, opener, above):
                end = self._example_end(index)
                block = self._placed(block, above, end)
            else:
                below = self._at(index + 1)
                has_list = block.kind == "item" and below and below.indent > block.indent + 1
                if block.kind == "heading" or cues.has_colon(block.text) or (has_list and not self._section(opener)):
                    opener = block
                index, above = index + 1, block
                yield block
                continue
            yield replace(block, text="", examples=tuple(self._blocks[index:end]), stands_apart=True)
            index = end

    def _at(self, index: int) -> Block | None:
        return self._blocks[index] if index < len(self._blocks) else None

    def _section(self, opener: Block | None) -> Section | None:
        return self._vocabulary.section(opener.text) if opener else None

    def _opens_section(self, index: int) -> bool:
        block, below = self._blocks[index], self._at(index + 1)
        if not below or not (block.kind == "heading" or cues.has_colon(block.text)) or block.kind == "row":
            return False
        if self._vocabulary.section(block.text) == "examples":
            return True
        name = cues.without_asides(block.text).rstrip(":：*_ ")
        is_about = cues.starts_with(name, "examples") or cues.ends_with(name, "examples")
        if not is_about or cues.mentions(name, "exceptions") > cues.starts_with(name, "examples"):
            return False
        # "Examples of conduct that we do not accept:" may open the rules themselves.
        return (block.kind == "heading" and index > 0) or (cues.starts_with(name, "examples") and self._is_text(below))

    def _is_text(self, block: Block) -> bool:
        return is_quotation(block.text) or bool(block.quote) or is_example(block, self._vocabulary)

    def _side(self, block: Block) -> Label | None:
        """The label of a heading or a lead-in that says no more."""
        is_name = block.kind == "heading" or (block.kind != "row" and cues.has_colon(block.text))
        return named_label(cues.without_asides(block.text), loose=True) if is_name else None

    def _section_end(self, start: int) -> int:
        heading, sides = self._blocks[start], set()
        # Bold headings have one rank, so "Safe" and "Unsafe" right below "Examples" are its parts.
        is_flat = heading.level >= LOWEST_HEADING and bool(self._side(self._blocks[start + 1]))
        for index in range(start + 1, len(self._blocks)):
            block = self._blocks[index]
            if block.kind != "heading":
                if self._ends_with_verdict(index) or self._opens_other_part(index, heading):
                    return index
            elif is_flat and (side := self._side(block)) and side not in sides and block.level >= LOWEST_HEADING:
                sides.add(side)
            elif block.level >= LOWEST_HEADING and cues.is_name(block.text, "inputs", "replies", "answers"):
                continue
            elif block.level <= heading.level:
                return index
        return len(self._blocks)

    def _opens_other_part(self, index: int, heading: Block) -> bool:
        """Whether a lead-in such as "Flag:" ends the examples under a bold or bare heading."""
        block, below = self._blocks[index], self._at(index + 1)
        if heading.level < LOWEST_HEADING or not below or not cues.has_colon(block.text):
            return False
        follows_texts = index > 0 and self._is_text(self._blocks[index - 1])
        is_list = bool(self._side(block)) and follows_texts and not self._is_text(below)
        return is_list or self._vocabulary.section(block.text) in ("purpose", "definitions")

    def _ends_with_verdict(self, index: int) -> bool:
        """Whether a line such as "Output: VALID" follows a list of examples, and speaks for the whole tier."""
        block = self._blocks[index]
        follows_list = all(above.kind == "item" for above in self._blocks[max(0, index - 2) : index])
        is_apart = block.kind == "line" and (
            follows_list or (block.after_gap and self._blocks[index - 1].kind == "item")
        )
        return is_apart and block.indent < 2 and bool(self._vocabulary.verdict(block.text))

    def _list_end(self, start: int) -> int:
        opener, sides = self._blocks[start], set()
        first = self._blocks[start + 1]
        for index in range(start + 1, len(self._blocks)):
            block, above = self._blocks[index], self._blocks[index - 1]
            if opener.kind == "item" or opener.indent > 1:
                is_flat = opener.kind == "line" and block.kind == "item" and block.indent == opener.indent
                goes_on = block.indent > opener.indent or bool(block.quote) or is_flat
            elif side := self._side(block):
                is_part = block.kind != "heading" or block.level >= LOWEST_HEADING
                goes_on = is_part and bool(self._side(first)) and side not in sides
                sides.add(side)
            elif block.kind == "line" and cues.has_colon(block.text):
                is_field = cues.is_name(block.text, "inputs", "replies") or self._is_answer_field(index)
                goes_on = is_field or self._vocabulary.section(block.text) == "examples" or block is first
            elif block.kind == "line":
                is_same = block is first or cues.has_colon(above.text) or not (block.after_gap or above.kind == "item")
                is_part = self._is_text(block) or self._continues_example(block) or block.indent > 1
                goes_on = (is_same or is_part) and not self._ends_with_verdict(index)
            else:
                is_nested = first.kind == "item" and block.indent < first.indent - 1
                goes_on = block.kind != "heading" and not is_nested
            if not goes_on:
                return index
        return len(self._blocks)

    def _is_answer_field(self, index: int) -> bool:
        below = self._at(index + 1)
        is_named = cues.is_name(self._blocks[index].text, "answers")
        return is_named and (not below or (len(below.text.split()) < 3 or bool(JSON_PAIR.search(below.text))))

    def _starts_example(self, index: int, opener: Block | None, above: Block | None) -> bool:
        block, below, vocabulary = self._blocks[index], self._at(index + 1), self._vocabulary
        if block.kind in ("heading", "row") or is_placeholder(block.text) or JSON_PAIR.match(block.text.lstrip("{")):
            return False
        section, (name, value) = self._section(opener), split_field(block.text)
        if section in ("definitions", "notes", "purpose"):
            return vocabulary.section(name) == "examples" and section != "definitions"
        if is_example(block, vocabulary):
            return True
        is_input = cues.is_name(name, "inputs") and bool(value)
        if (is_input or self._is_text(block)) and below and self._continues_example(below):
            return not self._ends_with_verdict(index + 1) or is_quotation(block.text)
        if not opener or not above or section:
            return False
        if is_quotation(block.text) and cues.has_colon(opener.text) and cues.mentions(opener.text, "examples"):
            return True
        # Under "Flag the words:", a quotation is what is banned.
        is_sorted = opener.kind == "heading" or is_bare_label(opener.text) or not cues.has_colon(opener.text)
        if is_quotation(block.text):
            return is_sorted and (vocabulary.is_for_classifier or bool(block.quote) or block.indent > above.indent)
        is_aside = (cues.modality_of(block.text) and cues.stands_alone(block.text)) or name
        return (
            bool(block.quote)
            and above.kind != "heading"
            and not above.quote
            and is_sorted
            and not is_aside
            and (vocabulary.is_for_classifier or bool(heading_label(opener.text, vocabulary)))
        )

    def _continues_example(self, block: Block) -> bool:
        """Whether a line gives the reply or the label for the text above it."""
        if block.kind in ("heading", "row"):
            return False
        name, value = split_field(block.text)
        is_answer = self._vocabulary.verdict(block.text) or self._vocabulary.field_label(name, value, loose=False)
        is_reply = cues.is_name(name, "replies", "inputs") and bool(value)
        return bool(is_answer or is_reply or regex.match(ARROW, block.text) or block.style == "→")

    def _example_end(self, start: int) -> int:
        first = self._blocks[start]
        for index in range(start + 1, len(self._blocks)):
            block = self._blocks[index]
            is_within = (block.quote and block.quote == first.quote) or block.indent > first.indent + 1
            is_next = cues.is_name(split_field(block.text)[0], "inputs")
            if block.kind == "heading" or not (is_within or (self._continues_example(block) and not is_next)):
                return index
        return len(self._blocks)

    def _placed(self, block: Block, above: Block | None, end: int) -> Block:
        """An example's first block, nested in the item above it if it would otherwise cut that item's list short."""
        below = self._at(end)
        if block.kind != "line" or not above or above.kind != "item":
            return block
        is_inside = not block.after_gap or bool(below and below.style == above.style)
        return replace(block, indent=max(block.indent, above.indent + 2)) if is_inside else block
