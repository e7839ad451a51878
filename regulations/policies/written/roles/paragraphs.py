"""The statements in one paragraph or item of a written policy, whose sentences may differ in role."""

from collections.abc import Iterator
from dataclasses import replace

from .....core.example import Label
from ..block import Block, without_emphasis
from ..examples.lines import split_closing_examples
from ..layout.lists import flattened, join
from ..layout.outline import Node
from ..layout.sections import CODED
from ..statement import Role, Statement
from ..words import cues, sentences
from ..words.definitions import split_definition
from ..words.names import LABELS, MODALITIES, is_bare_label, split_field
from ..words.prompts import only_sets_format, sets_format
from ..words.vocabulary import Vocabulary
from .context import Context
from .grounds import with_grounds


def rule_statements(
    vocabulary: Vocabulary,
    text: str,
    block: Block,
    context: Context,
    modality: cues.Modality | None,
    *,
    is_whole: bool = False,
) -> Iterator[Statement]:
    """The rules and permissions in a text, with the examples that end it."""
    inner = context.with_modality(modality)
    is_for_classifier = vocabulary.is_for_classifier
    if is_whole and not modality and not context.modality and cues.modality_of(block.text) == "allowed":
        inner = inner if is_for_classifier else context.with_modality("allowed")
    examples: list[str] = []
    if vocabulary.has_sections and not is_whole and (is_for_classifier or inner.modality in LABELS):
        text, examples = split_closing_examples(text, after_colon=block.style == CODED)
    text = without_emphasis(text) if is_for_classifier else text
    name, value = split_field(text)
    if modality == "allowed" and value and is_bare_label(name):
        text = value

    is_named = bool(modality and name)

    def role(sentence: str) -> Role:
        if inner.modality == "allowed":
            return "rule" if not is_named and sentences.limits(sentence, is_for_classifier) else "permission"
        # An item under "Flag" describes a text, whatever that text claims to be allowed.
        is_described = bool(inner.modality) and block.kind == "item" and text.startswith(sentence)
        return _role_among_rules(sentence, block, is_for_classifier, is_described)

    parts: list[tuple[Role, str]] = [(role(text) if inner.modality == "allowed" else "rule", text)]
    if vocabulary.has_sections and not is_whole:
        parts = sentences.by_role(text, role)
    has_rule = any(found == "rule" for found, _ in parts)
    for found, part in parts:
        if found == "permission":
            allowed = inner.with_modality("allowed")
            allowed = allowed.under(block) if has_rule and block.kind == "item" else allowed
            yield allowed.statement(found, join(allowed.opening, part), block, "safe")
        else:
            binding = inner.with_modality("required") if inner.modality == "allowed" else inner
            is_ban = is_for_classifier or "prohibited" in (binding.modality, cues.modality_of(part))
            statement = binding.statement(found, join(binding.opening, part), block, "unsafe" if is_ban else None)
            if inner.modality == "allowed":  # The permissions around a limit do not hold for it alone.
                statement = replace(statement, path=(block.line_number,))
            yield with_grounds(statement, part, binding)
    for example in examples:
        yield inner.under(block).statement("example", example, block, "unsafe" if has_rule else "safe")


def _role_among_rules(sentence: str, block: Block, is_for_classifier: bool, is_described: bool) -> Role:
    if is_for_classifier and block.kind == "line" and only_sets_format(sentence):
        return "left out"
    is_cleared = is_for_classifier and cues.starts_with(sentence, "cleared")
    is_permitted = not is_described and sentences.permits(sentence, is_for_classifier)
    return "permission" if is_cleared or is_permitted else "rule"


def prose_statements(vocabulary: Vocabulary, text: str, block: Block, context: Context) -> Iterator[Statement]:
    """The statements of a paragraph that gives a purpose or a note."""
    is_for_classifier = vocabulary.is_for_classifier

    def role(sentence: str) -> Role:
        if is_for_classifier and context.section == "purpose" and sets_format(sentence):
            return "left out"
        if context.section == "notes" or context.section == "records":
            if sentences.permits(sentence, is_for_classifier) and context.section == "notes":
                return "permission"
            if sentences.forbids(sentence, takes_orders=not is_for_classifier):
                return "rule"
            is_form = context.section == "records" or only_sets_format(sentence)
            return "left out" if is_form else "definition"
        if sentences.permits(sentence, is_for_classifier):
            return "permission"
        if sentences.forbids(sentence, takes_orders=not is_for_classifier or block.kind == "item"):
            return "rule"
        return "definition" if context.category else "purpose"

    for found, part in sentences.by_role(text, role):
        if found in ("rule", "permission"):
            label: Label = "unsafe" if found == "rule" else "safe"
            opening = context.with_modality(MODALITIES[label]).opening
            yield context.statement(found, join(opening, part), block, label)
        else:
            term = context.section_name if context.section == "notes" else context.category
            yield context.statement(found, without_emphasis(part), block, term=term)


def definition_statements(node: Node, context: Context) -> Iterator[Statement]:
    """The definitions in a line, in a heading with its text, or in a list of terms."""
    block = node.block
    term, meaning = split_definition(block.text)
    has_terms = [bool(split_definition(child.block.text)[0]) for child in node.children]
    is_name = block.kind == "heading" or not term
    if node.children and is_name and all(has_terms) and (len(has_terms) > 1 or not block.level):
        for child in node.children:
            yield from definition_statements(child, context)
        return
    if node.children and is_name and (block.kind == "heading" or len(block.text.split()) <= 4):
        term = without_emphasis(block.text).rstrip(":： ")
        meaning = flattened(Node(replace(block, text=""), node.children)).lstrip(": ")
    elif block.kind == "heading":
        return
    else:
        meaning = flattened(Node(replace(block, text=meaning), node.children))
    is_unnamed = cues.is_name(context.section_name, "definitions") and context.category
    term = term or (context.category if is_unnamed else context.section_name)
    yield context.statement("definition", without_emphasis(meaning), block, term=term)
