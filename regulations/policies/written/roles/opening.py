"""What stands before the rules of a written policy: its title, and the paragraphs that introduce them."""

from ..layout.lists import is_fragment
from ..layout.outline import Node, announces_list
from ..words import cues
from ..words.names import is_container, split_field
from ..words.vocabulary import Vocabulary
from .context import Context
from .sides import is_sorted, modality_of


def _is_title(node: Node) -> bool:
    """Whether the heading above everything only names the file, so that its rules lose nothing without it."""
    text = node.block.text
    if node.block.kind != "heading" or announces_list(text) or node.block.examples:
        return False
    blocks = [child.block for child in node.children]
    if blocks and all(block.kind == "item" and is_fragment(block.text) for block in blocks):
        return cues.mentions(text, "headers") and not cues.modality_of(text)
    return cues.mentions(text, "headers") or not cues.modality_of(text)


def without_title(vocabulary: Vocabulary, nodes: list[Node]) -> list[Node]:
    if len(nodes) == 1 and _is_title(nodes[0]) and not _names_part(vocabulary, nodes[0].block.text):
        return without_title(vocabulary, nodes[0].children) if vocabulary.has_sections else nodes[0].children
    if len(nodes) < 2 or not vocabulary.has_sections:
        return nodes
    first, block = nodes[0], nodes[0].block
    is_named = cues.mentions(block.text, "headers") and is_fragment(block.text) and not split_field(block.text)[0]
    is_title = is_named and block.kind != "item" and not _names_part(vocabulary, block.text)
    has_rules = any(child.block.kind == "item" for child in first.children)
    if is_title and not has_rules and (block.kind == "line" or vocabulary.is_for_classifier):
        return [*first.children, *nodes[1:]]
    return nodes


def _names_part(vocabulary: Vocabulary, text: str) -> bool:
    is_label = vocabulary.is_for_classifier and vocabulary.label(text)
    return bool(is_label or vocabulary.section(text))


def prelude_length(vocabulary: Vocabulary, nodes: list[Node], context: Context) -> int:
    """How many nodes open a section whose rules follow under a heading or a label of their own."""
    if not vocabulary.has_sections or context.modality or context.section:
        return 0
    for index, node in enumerate(nodes):
        if node.block.kind == "heading" or (
            modality_of(vocabulary, node, context) == "prohibited" and is_sorted(vocabulary, node)
        ):
            has_rules = any(_holds_rules(vocabulary, later, at_top=not context.category) for later in nodes[index:])
            lines = [one.block for one in nodes[:index] if one.block.kind == "line"]
            # Lines without gaps, one of them a ban, are a rule on each line.
            is_list = sum(not line.after_gap for line in lines[1:]) and any(
                cues.starts_with(line.text, "openers") for line in lines
            )
            return index if has_rules and (vocabulary.is_for_classifier or not is_list) else 0
    return 0


def _holds_rules(vocabulary: Vocabulary, node: Node, *, at_top: bool) -> bool:
    if node.block.examples or vocabulary.section(node.block.text):
        return False
    modality = modality_of(vocabulary, node, Context())
    if modality == "prohibited" and (is_sorted(vocabulary, node) or node.block.kind == "heading"):
        return True
    return node.block.kind == "heading" and modality != "allowed" and (at_top or is_container(node.block.text))
