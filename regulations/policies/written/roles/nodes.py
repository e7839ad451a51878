"""What a node of a policy's outline is to its section and to the nodes under it."""

from ..layout.lists import is_fragment, is_one_rule
from ..layout.outline import Node
from ..words import cues, sentences
from ..words.names import is_bare_label, is_exceptions, split_field
from ..words.prompts import is_placeholder, only_sets_format, sets_format
from ..words.vocabulary import Section, Vocabulary
from .context import Context
from .sides import is_sorted


def is_exception(node: Node) -> bool:
    return is_exceptions(node.block.text if node.children else split_field(node.block.text)[0])


def inline_section(vocabulary: Vocabulary, name: str, context: Context) -> Section | None:
    """The section that a line such as "Goal: …" is by itself. In a list of bans, such a name is a topic."""
    section = vocabulary.section(name) if name and vocabulary.has_sections else None
    if section in ("notes", "definitions") and cues.is_exactly(name, "notes", "definitions"):
        return section
    if vocabulary.is_for_classifier and cues.is_exactly(name, "tiers") and context.category:
        return "notes"
    return section if not context.modality and (section != "records" or not context.path) else None


def is_answer_form(vocabulary: Vocabulary, node: Node, context: Context) -> bool:
    block = node.block
    if block.kind == "heading" or context.section in ("output", "definitions"):
        return False
    if not node.children and (is_placeholder(block.text) or vocabulary.verdict(block.text)):
        return True
    is_prose = block.kind == "line" and len(sentences.split(block.text)) == 1
    if context.section == "purpose":
        return bool(node.children) and sets_format(block.text) and not is_sorted(vocabulary, node)
    return is_prose and only_sets_format(block.text) and not (node.children and context.modality)


def leaves_section(vocabulary: Vocabulary, node: Node, context: Context) -> bool:
    """Whether a heading or a lead-in inside a section such as "Instructions" opens rules or permissions."""
    text = node.block.text
    if not node.children:
        name = split_field(text)[0]
        return context.section in ("purpose", "notes") and is_bare_label(name) and is_sorted(vocabulary, node)
    if is_bare_label(text) and is_sorted(vocabulary, node):
        return True
    if context.section == "output" or vocabulary.section(text):
        return False
    if context.section == "purpose":
        return node.block.kind == "heading" or is_sorted(vocabulary, node) or cues.mentions(text, "forbids", "permits")
    return cues.has_colon(text) and cues.starts_with(text, "flag", "cleared") and is_sorted(vocabulary, node)


def is_clause(vocabulary: Vocabulary, node: Node) -> bool:
    """Whether a node under a rule is no part of its wording."""
    if node.block.examples or is_exception(node):
        return True
    if not vocabulary.has_sections:
        return False
    name = node.block.text if node.children else split_field(node.block.text)[0]
    is_verdict = vocabulary.is_for_classifier and vocabulary.verdict(node.block.text)
    return bool(is_verdict) or vocabulary.label(name) == "safe" or cues.is_exactly(name, "definitions")


def is_topic(vocabulary: Vocabulary, node: Node, own: list[Node], modality: cues.Modality | None) -> bool:
    """Whether an item or a line only names what its list is about, or which side that is on."""
    text = node.block.text
    if is_bare_label(text, weak=vocabulary.is_for_classifier) and not cues.opens_conditions(text):
        return True
    return not modality and is_fragment(text) and any(is_sorted(vocabulary, child) for child in own)


def is_description(vocabulary: Vocabulary, node: Node, modality: cues.Modality | None) -> bool:
    """Whether a line is a whole sentence above a list, which a classifier need not be told with each item."""
    text = node.block.text
    is_sentence = node.block.kind == "line" and cues.has_full_stop(text) and not cues.mentions(text, "following")
    return vocabulary.is_for_classifier and is_sentence and not is_sorted(vocabulary, node)


def is_whole(vocabulary: Vocabulary, node: Node, context: Context, modality: cues.Modality | None) -> bool:
    """Whether a node and its list are one rule or one permission."""
    text = node.block.text
    if vocabulary.is_for_classifier and cues.mentions(text, "any") and not cues.mentions(text, "negations"):
        return False
    has_name = node.block.kind == "item" and all(split_field(text))
    is_detailed = has_name and (vocabulary.is_for_classifier or context.modality == "allowed")
    return is_detailed or is_one_rule(node)
