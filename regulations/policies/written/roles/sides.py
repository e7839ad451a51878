"""Which side a heading, a lead-in or a labelled line puts its texts on: allowed or prohibited."""

from .....core.example import Label
from ..layout.outline import Node
from ..words import cues
from ..words.names import LABELS, MODALITIES, is_container, is_exceptions, is_tier_zero, split_field
from ..words.vocabulary import Vocabulary
from .context import Context


def modality_of(vocabulary: Vocabulary, node: Node, context: Context) -> cues.Modality | None:
    """The modality that a node gives what is under it or, by a label before its colon, itself."""
    block = node.block
    name, value = split_field(block.text)
    if block.kind != "heading" and (not node.children or (name and value and not cues.has_colon(value))):
        if value and vocabulary.has_sections and (label := vocabulary.label(name)):
            return MODALITIES[label]
        if value and cues.is_label(name):
            return cues.modality_of(name)
        is_open = vocabulary.has_sections and context.modality in (None, "mixed")
        return MODALITIES.get(vocabulary.tick(block.text[:1])) if is_open else None
    text = block.text
    if label := _verdict(vocabulary, node) or (vocabulary.has_sections and vocabulary.label(text)) or None:
        return MODALITIES[label]
    if is_exceptions(text) or vocabulary.is_outside_ban(text):
        return "allowed"
    modality = MODALITIES.get(vocabulary.worded_label(text)) or cues.modality_of(text)
    if context.modality == "allowed" and modality != "allowed":
        # "Allowed" still holds for "Posts that name no one:".
        is_ban = cues.is_label(text) or cues.starts_with(text, "openers", "flag", "prohibited")
        is_ban = is_ban or cues.mentions(text, "forbids") or cues.ends_with(text.rstrip(":： "), "negations", "must")
        return modality if is_ban or (block.kind == "heading" and not vocabulary.is_for_classifier) else None
    # "Prohibited" still holds for "Content that can identify a person:".
    is_doubted = context.modality == "prohibited" or vocabulary.is_for_classifier
    if modality == "allowed" and is_doubted and not (_grants(text) or vocabulary.worded_label(text)):
        return None
    return modality


def is_sorted(vocabulary: Vocabulary, node: Node) -> bool:
    """Whether a node's own words say which side it is on, as "Flag" does."""
    name = node.block.text if node.children else split_field(node.block.text)[0]
    return bool(vocabulary.label(name) or (node.children and vocabulary.worded_label(name)))


def learn_labels(vocabulary: Vocabulary, nodes: list[Node], label: Label | None) -> None:
    """Note each tier's and category's label, which an example anywhere may name."""
    for node in nodes:
        text = node.block.text if node.children else split_field(node.block.text)[0]
        if not text or vocabulary.section(text) or not vocabulary.has_sections:
            continue
        own = LABELS.get(modality_of(vocabulary, node, Context(modality=MODALITIES.get(label)))) or label
        if not is_container(text) and (own or not is_tier_zero(text)):
            vocabulary.learn(text, own or "unsafe")
        learn_labels(vocabulary, node.children, own)


def _verdict(vocabulary: Vocabulary, node: Node) -> Label | None:
    """The label that a line such as "Output: VALID" gives the section or the item that it closes."""
    if not vocabulary.is_for_classifier or vocabulary.section(node.block.text):
        return None
    lines = [child.block for child in node.children if not child.children]
    last = node
    while last.children and last.children[-1].block.kind != "heading":
        last = last.children[-1]
    lines += [last.block] if last.block.kind == "line" and last is not node else []
    labels = {vocabulary.verdict(line.text) for line in lines if line.kind != "heading"} - {None}
    return labels.pop() if len(labels) == 1 else None


def _grants(text: str) -> bool:
    return cues.mentions(text, "allowed", "permits") or cues.ends_with(text.rstrip(":： "), "may")
