"""The rules of a policy that is written as text or Markdown, each worded so that it stands alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

import regex

from ...core.errors import InputError
from ...core.policy import MAX_RULE_CHARACTERS
from . import cues
from .blocks import LOWEST_HEADING, Block, without_emphasis
from .outline import Node, announces_list, outline
from .wrapping import unwrap

_PUNCTUATED = regex.compile(r"(?r)(?:[,;，；、،؛]|[,;] \w{1,5})$")


@dataclass(frozen=True)
class Statement:
    """A rule or a permission, with the headings and lead-ins that it stood under."""

    text: str
    line_number: int
    category: str = ""
    is_permission: bool = False


@dataclass(frozen=True)
class _Context:
    """The headings and lead-ins above a rule, outermost first."""

    lead_ins: tuple[str, ...] = ()
    category: str = ""
    modality: cues.Modality | None = None

    @cached_property
    def opening(self) -> str:
        return reduce(_join, self.lead_ins, "")

    def with_modality(self, modality: cues.Modality | None) -> "_Context":
        """The context with a new modality. An allowed list under "Prohibited" sheds that word, and vice versa."""
        if not modality or modality == self.modality:
            return self
        is_reversed = "allowed" in (modality, self.modality)
        kept = (text for text in self.lead_ins if not (is_reversed and cues.is_label(text)))
        return _Context(tuple(kept), self.category, modality)


def read_statements(blocks: list[Block], origin: str) -> Iterator[Statement]:
    _check_lengths(blocks, origin)
    blocks = unwrap(blocks, origin)
    _check_lengths(blocks, origin)
    nodes = outline(blocks, origin)
    if len(nodes) == 1 and _is_title(nodes[0]):
        nodes = nodes[0].children
    for node in nodes:
        yield from _statements(node, _Context(), origin)


def _check_lengths(blocks: Sequence[Block], origin: str) -> None:
    if long := next((block for block in blocks if len(block.text) > MAX_RULE_CHARACTERS), None):
        raise InputError(
            f"{origin}, line {long.line_number}: this rule or lead-in has {len(long.text):,} characters; "
            f"the limit is {MAX_RULE_CHARACTERS:,}. Split it."
        )


def _is_title(node: Node) -> bool:
    """Whether the heading above everything only names the file, so that its rules lose nothing without it."""
    text = node.block.text
    if node.block.kind != "heading" or announces_list(text):
        return False
    blocks = [child.block for child in node.children]
    if blocks and all(block.kind == "item" and _is_fragment(block.text) for block in blocks):
        return cues.mentions(text, "headers") and not cues.modality_of(text)
    return cues.mentions(text, "headers") or not cues.modality_of(text)


def _is_fragment(text: str) -> bool:
    return not (cues.is_sentence(text) or cues.has_colon(text) or cues.modality_of(text))


def _statements(node: Node, context: _Context, origin: str) -> Iterator[Statement]:
    block = node.block
    if not node.children and block.kind == "heading":
        # A heading over nothing is an empty section, or a rule that its author set off.
        is_rule = context.modality or block.level == LOWEST_HEADING or cues.stands_alone(block.text)
        if is_rule and not cues.is_label(block.text):
            yield _statement(block.text, block, context)
    elif not node.children:
        if cues.has_colon(block.text):
            raise InputError(
                f"{origin}, line {block.line_number}: this line opens a list, but no item follows. "
                "Put its items right below it, each after '- ', or remove the line."
            )
        if context.modality == "mixed" and not cues.modality_of(block.text) and not cues.is_sentence(block.text):
            raise InputError(
                f"{origin}, line {block.line_number}: it is unclear whether this is allowed or prohibited, since its "
                "heading says both. Give each kind its own heading."
            )
        yield _statement(block.text, block, context)
    elif _is_one_rule(node):
        yield _statement(_flattened(node), block, context, cues.modality_of(block.text))
    else:
        lead_in, modality = without_emphasis(block.text), cues.modality_of(block.text)
        is_topic = block.kind == "heading" and not modality
        # "Prohibited" still holds for "Content that can identify a person:".
        if modality == "allowed" and context.modality == "prohibited" and not _grants(lead_in):
            modality = None
        outer = context.with_modality(modality)
        category = lead_in.rstrip(":： ") if is_topic else context.category
        inner = _Context((*outer.lead_ins, lead_in), category, outer.modality)
        for child in node.children:
            yield from _statements(child, inner, origin)


def _grants(text: str) -> bool:
    return cues.mentions(text, "allowed") or cues.ends_with(text.rstrip(":： "), "may")


def _is_one_rule(node: Node) -> bool:
    """Whether the children are conditions or details of the node, and not each a rule under its lead-in."""
    text, children = node.block.text, [child.block for child in node.children]
    if node.block.kind == "heading":
        is_list = all(child.kind == "item" and not cues.stands_alone(child.text) for child in children)
        return is_list and bool(cues.modality_of(text)) and cues.opens_conditions(text)
    if cues.opens_conditions(text) and not all(cues.stands_alone(child.text) for child in children):
        return True
    if any(cues.starts_with(child.text, "conditions") and not cues.modality_of(child.text) for child in children):
        return True
    if announces_list(text) or cues.mentions(text, "following") or cues.ends_with(text, "negations", "may", "must"):
        return False
    return node.block.kind == "item" and (cues.has_full_stop(text) or cues.stands_alone(text))


def _flattened(node: Node, is_nested: bool = False) -> str:
    if not node.children:
        return node.block.text
    *others, last = (_flattened(child, is_nested=True) for child in node.children)
    closed = (text if cues.has_full_stop(text) or _PUNCTUATED.match(text) else f"{text};" for text in others)
    items = " ".join([*closed, last])
    return _join(without_emphasis(node.block.text), f"({items})" if is_nested and others else items)


def _join(opening: str, text: str) -> str:
    if not opening:
        return text
    runs_on = cues.starts_in_lower_case(text) and cues.ends_with(opening, "negations", "may", "must", "unfinished")
    is_closed = cues.is_closed(opening) or opening.endswith((",", "，", "、"))
    return f"{opening} {text}" if runs_on or is_closed else f"{opening}: {text}"


def _statement(text: str, block: Block, context: _Context, modality: cues.Modality | None = None) -> Statement:
    if own_modality := cues.labelled_modality(text, is_row=block.kind == "row"):
        context = context.with_modality(own_modality)
    elif context.modality == "allowed" and cues.stands_alone(text):
        context = context.with_modality("required")
    is_permission = (context.modality or modality) == "allowed"
    return Statement(_join(context.opening, text), block.line_number, context.category, is_permission)
