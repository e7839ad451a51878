"""Walking the tree: each text is read once, screening picks its rules, and each of those gets a lane."""

from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

import torch
from cachetools import LRUCache
from torch import Tensor

from ...core.policy import Rule
from ...modeling.packing import common_prefix_length
from ...modeling.states import NOTHING, Readout, TreePass
from ...modeling.trees import Node, Segment, Tree
from .prompt import Lane, RulePrompt
from .questionnaire import Text
from .screening import LANES, Screener

# Bounds the keys and values of the texts that wait for their lanes, and the states of those lanes.
ROUND_TOKENS, ROUND_LANES = 8192, 1024
CACHED_ROOT_TOKENS = 32_000


class Asker:
    def __init__(self, tree_pass: TreePass, prompt: RulePrompt, readout: Readout, screener: Screener | None) -> None:
        self._pass, self._prompt, self._readout, self._screener = tree_pass, prompt, readout, screener
        self._roots: LRUCache[Segment, Node] = LRUCache(CACHED_ROOT_TOKENS, _root_size)
        self._means: WeakKeyDictionary[Node, Tensor] = WeakKeyDictionary()

    def ask(self, texts: Sequence[Text]) -> list[list[tuple[Rule, float]]]:
        """For each text, the rules that it was asked about, with their logits."""
        answers: dict[int, list[tuple[Rule, float]]] = {}
        tree = Tree()
        for indices in self._rounds(texts):
            paths = {at: tree.grow(self._root(texts[at].questionnaire.root), texts[at].path) for at in indices}
            self._read_texts([node for path in paths.values() for node in path])
            chosen = {at: self._lanes_for(texts[at], path) for at, path in paths.items()}
            ends = [
                tree.grow(paths[at][-1], self._prompt.lane_path(lane, texts[at].exchange))[-1]
                for at, lanes in chosen.items()
                for lane in lanes
            ]
            logits = iter(self._readout.of(self._pass, ends))
            answers |= {at: [(lane.rule, next(logits)) for lane in lanes] for at, lanes in chosen.items()}
            # The next text may be a later turn of the same conversation.
            tree.prune_to(paths[indices[-1]][-1])
        return [answers[index] for index in range(len(texts))]

    def expected_lanes(self, text: Text) -> int:
        """About how many lanes a text will get."""
        duties = 0 if text.exchange.response is None else text.questionnaire.reply_rules
        return min(len(text.covering), LANES + duties) if self._screener else len(text.covering)

    def _rounds(self, texts: Sequence[Text]) -> Iterator[list[int]]:
        """A few texts at a time, in sorted order, where a conversation's turns follow one another."""
        taken: list[int] = []
        tokens = lanes = 0
        previous: list[Segment] = []
        for index in sorted(range(len(texts)), key=lambda at: (texts[at].questionnaire.root, texts[at].path)):
            if tokens >= ROUND_TOKENS or lanes >= ROUND_LANES:
                yield taken
                taken, tokens, lanes = [], 0, 0
            taken.append(index)
            path = [texts[index].questionnaire.root, *texts[index].path]
            tokens += sum(map(len, path[common_prefix_length(path, previous) :]))
            lanes += self.expected_lanes(texts[index])
            previous = path
        if taken:
            yield taken

    def _root(self, tokens: Segment) -> Node:
        if tokens not in self._roots:
            self._roots[tokens] = self._pass.root(tokens)
        return self._roots[tokens]

    def _read_texts(self, nodes: Sequence[Node]) -> None:
        if new := [node for node in dict.fromkeys(nodes) if node not in self._means]:
            reading = self._screener.reading if self._screener else NOTHING
            self._means.update(zip(new, self._pass.read(new, reading, keep=True).cpu(), strict=True))

    def _lanes_for(self, text: Text, path: Sequence[Node]) -> list[Lane]:
        chosen = text.covering
        if self._screener:
            chosen = self._screener.choose(text, torch.cat([self._means[node] for node in path]))
        return [text.questionnaire.lanes[index] for index in chosen]


def _root_size(root: Node) -> int:
    """A root that is larger than the cache takes all of it."""
    return min(len(root.tokens), CACHED_ROOT_TOKENS)
