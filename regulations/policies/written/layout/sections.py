"""Finding a policy's sections where no markup shows them, and setting each run of examples apart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import regex

from ..block import LOWEST_HEADING, Block
from ..examples.finding import ExampleFinder
from ..words import cues
from ..words.definitions import split_definition
from ..words.names import ARROW, CODE, JSON_PAIR, is_bare_label, is_container, may_be_name, split_field
from ..words.prompts import is_placeholder
from ..words.vocabulary import Vocabulary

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
    return list(ExampleFinder(blocks, vocabulary).gathered())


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
