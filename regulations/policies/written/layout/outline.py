"""A written policy as a tree: headings hold their sections, and lead-ins their lists."""

from dataclasses import dataclass, field
from itertools import takewhile

from .....core.errors import InputError
from ..block import Block
from ..words import cues

MAX_DEPTH = 20
# What kind of list follows a line is judged by its first few items.
SAMPLED_ITEMS = 5


@dataclass
class Node:
    block: Block
    children: list["Node"] = field(default_factory=list)


def outline(blocks: list[Block], origin: str) -> list[Node]:
    root = Node(Block("heading", "", 0))
    path = [root]
    for index, block in enumerate(blocks):
        upcoming = blocks[index : index + SAMPLED_ITEMS]
        while len(path) > 1 and not _contains(path, upcoming, origin):
            path.pop()
        if len(path) > MAX_DEPTH:
            raise InputError(
                f"{origin}, line {block.line_number}: lists nest more than {MAX_DEPTH} deep. Flatten them."
            )
        path[-1].children.append(node := Node(block))
        path.append(node)
    return root.children


def announces_list(text: str) -> bool:
    return cues.has_colon(text) or (cues.is_label(text) and not cues.has_full_stop(text))


def _contains(path: list[Node], upcoming: list[Block], origin: str) -> bool:
    """Whether the first upcoming block goes under the last node of `path`."""
    node, block = path[-1], upcoming[0]
    if node.block.examples:
        return False
    if node.block.kind == "heading":
        return block.kind != "heading" or block.level > node.block.level
    if block.kind == "heading" or node.block.kind == "row":
        return False
    if block.kind == "row":
        return announces_list(node.block.text) and all(child.block.kind == "row" for child in node.children[:1])
    if block.kind == "line":
        return _contains_line(node, upcoming, origin)
    if block.after_comment and node.children and _ends_at_comment(node, block, origin):
        return False
    if node.block.kind == "item":
        return _contains_item(path, block)
    if node.children:
        first = node.children[0].block
        return _joins_list(first, block) if first.kind == "item" else announces_list(node.block.text)
    return _leads_in(node.block.text, [one.text for one in takewhile(lambda one: one.kind == "item", upcoming)])


def _joins_list(first: Block, block: Block) -> bool:
    """Whether `block` is an item of the list that starts with `first`."""
    if block.style == first.style:
        return block.indent >= first.indent - 1
    return block.indent > first.indent or (block.indent == first.indent and not block.after_gap)


def _ends_at_comment(node: Node, block: Block, origin: str) -> bool:
    first = node.children[0].block
    if cues.stands_alone(block.text) or announces_list(block.text):
        return True
    if cues.starts_in_lower_case(first.text):
        return not cues.starts_in_lower_case(block.text)
    if cues.stands_alone(first.text):
        return True
    raise _unclear_item(node.block, block, origin, "Remove the comment above it, or give its list a lead-in.")


def _unclear_item(lead_in: Block, block: Block, origin: str, fix: str) -> InputError:
    return InputError(
        f"{origin}, line {block.line_number}: it is unclear whether this line belongs to the list that line "
        f"{lead_in.line_number} opens. {fix}"
    )


def _leads_in(text: str, items: list[str]) -> bool:
    """Whether a line opens the list below it, and is not just the rule before it."""
    if announces_list(text) or cues.mentions(text, "following"):
        return True
    if not cues.has_full_stop(text):
        is_rule = cues.stands_alone(text) and not cues.ends_with(text, "negations", "must", "unfinished", "conditions")
        return not (is_rule and all(map(cues.stands_alone, items)))
    if any(map(cues.stands_alone, items)):
        return False
    return bool(cues.modality_of(text)) or not all(map(cues.is_sentence, items))


def _contains_item(path: list[Node], block: Block) -> bool:
    node = path[-1]
    parent = node.block
    shift = block.indent - parent.indent
    if block.style == parent.style and abs(shift) <= 1:
        # Numbers that are aligned to the right shift by a column. A list may also be typed flat, with its lead-in.
        is_flat = all(
            child.block.style == parent.style and child.block.indent <= block.indent for child in node.children[:1]
        )
        goes_on = not node.children or not block.after_gap
        return announces_list(parent.text) and is_flat and goes_on and not announces_list(block.text)
    if shift:
        return shift > 0
    if any((above.block.style, above.block.indent) == (block.style, block.indent) for above in path[:-1]):
        return False
    if node.children:
        return _joins_list(node.children[0].block, block)
    if block.after_gap and cues.modality_of(block.text) and not announces_list(parent.text):
        return False
    both_bullets = not any(map(str.isalnum, parent.style + block.style))
    if both_bullets and parent.style in "-*+•" and block.style in "-*+•":
        return announces_list(parent.text)
    return not (cues.has_full_stop(parent.text) and cues.stands_alone(block.text))


def _contains_line(node: Node, upcoming: list[Block], origin: str) -> bool:
    parent, block = node.block, upcoming[0]
    if block.indent > parent.indent and (parent.kind == "item" or not cues.has_full_stop(parent.text)):
        is_lone_rule = parent.kind != "item" and not node.children and cues.stands_alone(parent.text)
        return not is_lone_rule or _opens_plain_list(parent, block)
    if block.indent < parent.indent:
        return False
    if not node.children:
        return _opens_plain_list(parent, block)
    first = node.children[0].block
    if first.kind != "line" or block.indent < first.indent:
        return False
    if announces_list(block.text):
        return announces_list(first.text) and not cues.modality_of(block.text) and not cues.modality_of(first.text)
    starts_new_rule = cues.stands_alone(block.text) and not cues.starts_in_lower_case(block.text)
    if starts_new_rule and not cues.stands_alone(first.text):
        return False
    changes_shape = cues.is_sentence(block.text) and not cues.is_sentence(first.text)
    if block.after_gap:
        # Where a gap follows the lead-in too, gaps are the author's spacing and end nothing.
        return first.after_gap and not changes_shape and all(child.block.after_gap for child in node.children[:2])
    is_last = len(upcoming) == 1 or upcoming[1].after_gap
    if changes_shape and (cues.starts_in_lower_case(first.text) or not is_last):
        raise _unclear_item(parent, block, origin, "Start each item with '- ', or leave an empty line after the last.")
    return True


def _opens_plain_list(parent: Block, block: Block) -> bool:
    """Whether `parent` opens a list that has no markers, with `block` as its first item."""
    if announces_list(parent.text) or cues.breaks_off_at_verb(parent.text):
        return True
    if cues.has_full_stop(parent.text):
        points_ahead = cues.mentions(parent.text, "following") and bool(cues.modality_of(parent.text))
        # "The following day" points at no list.
        is_plain = cues.is_label(parent.text) or cues.ends_with(parent.text[:-1], "following")
        return points_ahead and (is_plain or not (cues.has_full_stop(block.text) or cues.modality_of(block.text)))
    drops_case = cues.starts_in_lower_case(block.text) and parent.text[:1].isupper()
    return drops_case and cues.ends_with(parent.text, "negations", "may", "must", "unfinished")
