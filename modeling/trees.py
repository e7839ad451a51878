"""Sequences that share their beginnings, as a tree, and that tree laid out in one row. Scoring and training share it.

    root (a policy, or its definitions) -> a text's turns -> a lane for each rule

A token sees the tokens above it in the tree and no others, and its position is its distance from the top. So every
path gives what it would give alone, though what it shares with others is computed once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from .packing import cut_into_packs

Segment = tuple[int, ...]
"""Token ids that other paths may share."""


@dataclass(eq=False)
class Node:
    tokens: Segment
    parent: "Node | None" = field(default=None, repr=False)
    cache: Any = field(default=None, repr=False)
    """Its keys and values, where a later pass needs them."""

    def __post_init__(self) -> None:
        self.start: int = self.parent.end if self.parent else 0
        self.end: int = self.start + len(self.tokens)

    def path(self) -> list["Node"]:
        """The nodes from the root down to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def sequence(self) -> list[int]:
        return [token for node in self.path() for token in node.tokens]


class Tree:
    """Grows paths. Equal segments under the same node become one node."""

    def __init__(self) -> None:
        self._nodes: dict[tuple[Node | None, Segment], Node] = {}

    def grow(self, under: Node | None, segments: Iterable[Segment]) -> list[Node]:
        """The nodes of a path, one for each segment. No segment may be empty."""
        nodes = []
        for segment in segments:
            under = self._nodes.setdefault((under, segment), Node(segment, under))
            nodes.append(under)
        return nodes

    def prune_to(self, node: Node) -> None:
        """Forgets every node but those on this one's path, which frees their caches."""
        self._nodes = {(one.parent, one.tokens): one for one in node.path()}


def to_compute(wanted: Iterable[Node]) -> list[Node]:
    """These nodes and those above them that have no cache, depth first, so that relatives lie side by side."""
    seen: set[Node] = set()
    children: dict[Node | None, list[Node]] = defaultdict(list)
    for node in wanted:
        while node not in seen:
            seen.add(node)
            children[node.parent].append(node)
            if node.parent is None or node.parent.cache is not None:
                break
            node = node.parent
    ordered, waiting = [], [node for parent, nodes in children.items() if parent not in seen for node in nodes][::-1]
    while waiting:
        ordered.append(waiting.pop())
        waiting += reversed(children.get(ordered[-1], ()))
    return ordered


class Block(NamedTuple):
    """Neighbours in a pack, which attend together. Attention leaves out every node that none of them can see."""

    nodes: Sequence[Node]
    context: Sequence[Node]
    """The nodes above them that are not in the block."""
    span: slice


class Pack:
    """Nodes in one unpadded row. A node's parent comes before it, or has been computed already."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes
        self.tokens = [token for node in nodes for token in node.tokens]
        self.positions = [position for node in nodes for position in range(node.start, node.end)]
        ends = accumulate(len(node.tokens) for node in nodes)
        self.spans = {node: slice(end - len(node.tokens), end) for node, end in zip(nodes, ends, strict=True)}

    def above(self) -> list[Node]:
        """The nodes whose caches it needs."""
        return _above(self.nodes)

    def blocks(self, max_tokens: int) -> Iterator[Block]:
        for nodes in runs_of(self.nodes, max_tokens):
            yield Block(nodes, _above(nodes), slice(self.spans[nodes[0]].start, self.spans[nodes[-1]].stop))


def _above(nodes: Sequence[Node]) -> list[Node]:
    own = set(nodes)
    parents = dict.fromkeys(node.parent for node in nodes if node.parent and node.parent not in own)
    return list(dict.fromkeys(above for parent in parents for above in parent.path()))


def runs_of(nodes: Sequence[Node], max_tokens: int) -> Iterator[Sequence[Node]]:
    """Consecutive nodes with at most so many tokens. A longer node stands alone."""
    for run in cut_into_packs([len(node.tokens) for node in nodes], max_tokens):
        yield nodes[run.start : run.stop]


def cut(tokens: Sequence[int], max_tokens: int) -> list[Segment]:
    return [tuple(tokens[start : start + max_tokens]) for start in range(0, len(tokens), max_tokens)]
