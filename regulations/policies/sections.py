"""Finding a policy's sections where no markup shows them, and setting each run of examples apart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import regex

from ...core.example import Label
from . import cues
from .blocks import LOWEST_HEADING, Block
from .definitions import split_definition
from .examples import heading_label, is_example, is_quotation
from .vocabulary import (
    ARROW,
    CODE,
    JSON_PAIR,
    Section,
    Vocabulary,
    is_bare_label,
    is_container,
    is_placeholder,
    may_be_name,
    named_label,
    split_field,
)

CODED = "A1.a"
"""The style of an item that starts with a code."""

TICKED = "✓"

_CODE_MARKER = regex.compile(r"\**[A-Z]{1,5}-?\d\.[a-z\d]{1,2}\b")
_BOLD_QUESTION = regex.compile(r"\*\*[^*]+[?？؟]\*\*")
_SIGN = regex.compile(r"[\p{So}×]")


def mark_sections(blocks: list[Block], vocabulary: Vocabulary) -> list[Block]:
    """The blocks with every heading marked and ranked, and with one block in place of each run of examples."""
    if vocabulary.has_sections:
        blocks = _ranked(list(_marked(blocks, vocabulary)), vocabulary)
    return list(_ExampleFinder(blocks, vocabulary).gathered())


def _marked(blocks: list[Block], vocabulary: Vocabulary) -> Iterator[Block]:
    has_markup = any(block.kind == "heading" and block.level < LOWEST_HEADING for block in blocks[1:])
    is_in_examples = False
    for above, block, below in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        # Among examples, a short line with a label is no tier.
        needs_name = has_markup or is_in_examples
        if block.kind == "row":
            yield block
        elif block.kind == "line" and block.text.startswith(": "):  # A meaning, below its term.
            yield replace(block, kind="item", text=block.text[2:], style=":")
        elif vocabulary.is_for_classifier and block.kind != "heading" and _CODE_MARKER.match(block.text):
            yield replace(block, kind="item", style=CODED)
        elif block.kind == "line" and below and not block.quote and _is_heading(block, below, vocabulary, needs_name):
            yield (block := replace(block, kind="heading", level=LOWEST_HEADING))
        elif vocabulary.is_for_classifier and block.kind == "line" and _is_ticked(block, vocabulary):
            yield replace(block, kind="item", style=TICKED)
        else:
            yield replace(block, stands_apart=_stands_apart(above, block))
        if block.kind == "heading" or cues.has_colon(block.text):
            is_in_examples = vocabulary.section(block.text) == "examples" and bool(below and below.kind == "line")


def _is_ticked(block: Block, vocabulary: Vocabulary) -> bool:
    return bool(vocabulary.tick(block.text[:1])) and not vocabulary.verdict(block.text)


def _is_heading(block: Block, below: Block, vocabulary: Vocabulary, needs_name: bool) -> bool:
    """Whether a bare line is a heading. With `needs_name`, its layout alone does not make it one."""
    text = block.text
    if _BOLD_QUESTION.fullmatch(text):
        return True
    if not may_be_name(block) or cues.has_colon(text) or block.indent > 1 or regex.search(f"{ARROW}| = ", text):
        return False
    is_set_off = block.after_gap or text.isupper() or below.kind == "item"
    if vocabulary.section(text) or is_container(text):
        return is_set_off
    if not vocabulary.is_for_classifier or cues.is_label(text):
        return cues.is_label(text) and cues.modality_of(text) != "required" and is_set_off
    if is_bare_label(text):
        return is_set_off
    is_tier = bool(CODE.search(text) or cues.mentions(text, "tiers") or vocabulary.label(text))
    if needs_name or not block.after_gap:
        is_numbered = bool(CODE.search(text) or cues.starts_with(text, "tiers"))
        return block.after_gap and is_numbered and bool(vocabulary.label(text))
    name = split_field(below.text)[0] or below.text
    opens_parts = is_bare_label(name) or vocabulary.section(name) in ("definitions", "examples")
    return text.isupper() or is_tier or (opens_parts and not below.after_gap) or below.kind == "item"


def _stands_apart(above: Block | None, block: Block) -> bool:
    """Whether a line starts a field, a definition or a quotation, as no wrapped line does."""
    if above and above.quote != block.quote:
        return True
    if is_placeholder(block.text) or JSON_PAIR.match(block.text.lstrip("{")) or _SIGN.match(block.text):
        return True
    term = split_field(block.text)[0] or split_definition(block.text)[0]
    return bool(term) and len(term.split()) <= 4 and not cues.starts_in_lower_case(block.text)


def _ranked(blocks: list[Block], vocabulary: Vocabulary) -> list[Block]:
    """The blocks with a second rank for bold and bare headings: "Flag" goes under its topic, a term under "Terms"."""

    def part(block: Block) -> str | None:
        name = block.text if block.kind == "heading" or cues.has_colon(block.text) else ""
        return vocabulary.section(name) or (vocabulary.label(name) if is_bare_label(name) else None)

    uses = Counter(map(part, blocks))
    ranked: list[Block] = []
    topic: Block | None = None
    is_in_definitions = False
    for index, block in enumerate(blocks):
        above, below = blocks[max(0, index - 1)], blocks[min(index + 1, len(blocks) - 1)]
        if block.kind != "heading" or block.level != LOWEST_HEADING:
            topic = None if block.kind == "heading" else topic
        elif not (name := part(block)):
            is_title = not index and cues.mentions(block.text, "headers")
            is_term = is_in_definitions and below.kind == "line" and not part(below) and not CODE.search(block.text)
            is_in_definitions = is_term and (above.kind == "heading" or ranked[-2].level > LOWEST_HEADING)
            block = replace(block, level=LOWEST_HEADING + is_in_definitions)
            topic = None if is_in_definitions or is_title or is_container(block.text) else block
        else:
            is_in_definitions = name == "definitions"
            repeats = uses[name] > 1 or (name == "safe" and uses["unsafe"] > 1)
            if topic and (above is topic or repeats or cues.is_name(block.text, "exceptions")):
                block = replace(block, level=LOWEST_HEADING + 1)
            else:
                topic = None
        ranked.append(block)
    return ranked


class _ExampleFinder:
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
        section = self._section(opener)
        if section in ("definitions", "notes", "purpose"):
            return bool(vocabulary.section(split_field(block.text)[0]) == "examples") and section != "definitions"
        if is_example(block, vocabulary):
            return True
        is_input = cues.is_name(split_field(block.text)[0], "inputs") and bool(split_field(block.text)[1])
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
        is_aside = (cues.modality_of(block.text) and cues.stands_alone(block.text)) or split_field(block.text)[0]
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
