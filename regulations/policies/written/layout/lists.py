"""A lead-in and its list as one text, and when they belong together."""

import regex

from ..block import without_emphasis
from ..words import cues
from ..words.names import is_bare_label
from .outline import Node, announces_list

_PUNCTUATED = regex.compile(r"(?r)(?:[,;，；、،؛]|[,;] \w{1,5})$")


def is_fragment(text: str) -> bool:
    return not (cues.is_sentence(text) or cues.has_colon(text) or cues.modality_of(text))


def is_one_rule(node: Node) -> bool:
    """Whether the children are conditions or details of the node, and not each a rule under its lead-in."""
    text, children = node.block.text, [child.block for child in node.children]
    if node.block.kind == "heading":
        is_list = all(child.kind == "item" and not cues.stands_alone(child.text) for child in children)
        return is_list and bool(cues.modality_of(text)) and cues.opens_conditions(text) and not is_bare_label(text)
    if cues.opens_conditions(text) and not all(cues.stands_alone(child.text) for child in children):
        return True
    if any(cues.starts_with(child.text, "conditions") and not cues.modality_of(child.text) for child in children):
        return True
    if announces_list(text) or cues.mentions(text, "following") or cues.ends_with(text, "negations", "may", "must"):
        return False
    return node.block.kind == "item" and (cues.has_full_stop(text) or cues.stands_alone(text))


def flattened(node: Node, is_nested: bool = False) -> str:
    if node.block.examples:
        return " ".join(block.text for block in node.block.examples)
    if not node.children:
        return node.block.text
    *others, last = (flattened(child, is_nested=True) for child in node.children)
    closed = (text if cues.has_full_stop(text) or _PUNCTUATED.match(text) else f"{text};" for text in others)
    items = " ".join([*closed, last])
    return join(without_emphasis(node.block.text), f"({items})" if is_nested and others else items)


def join(opening: str, text: str) -> str:
    if not opening:
        return text
    runs_on = cues.starts_in_lower_case(text) and cues.ends_with(opening, "negations", "may", "must", "unfinished")
    is_closed = cues.is_closed(opening) or opening.endswith((",", "，", "、"))
    return f"{opening} {text}" if runs_on or is_closed else f"{opening}: {text}"
