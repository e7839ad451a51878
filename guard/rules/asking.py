"""Walking the tree: each text is read once, screening picks its rules, and each of those gets a lane."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

import torch
from cachetools import LRUCache
from torch import Tensor

from ...core.example import Exchange
from ...core.policy import Policy, Rule
from ...core.progress import meter
from ...modeling.packing import common_prefix_length
from ...modeling.states import NOTHING, Reading, TreePass
from ...modeling.trees import Node, Segment, Tree
from ..scoring.fitting import check_policy_fits
from .prompt import Lane, RulePrompt, covers
from .screening import Screen, lanes_for, pooled

# Bounds the keys and values of the texts that wait for their lanes, and the states of those lanes.
ROUND_TOKENS, ROUND_LANES = 2048, 1024
CACHED_ROOT_TOKENS = 32_000
RULES_PER_STEP = 32
# A rule that so plain a reply breaks demands something of every reply, and has no topic to be found by.
PLAIN_REPLY = Exchange(text="Which planet is the largest?", response="Jupiter.")


class Readout(NamedTuple):
    """How a lane's last states become the logit of "this rule is broken"."""

    reading: Reading
    logits: Callable[[Tensor], Tensor]


@dataclass
class Questionnaire:
    """A policy in tokens."""

    policy: Policy
    root: Segment
    lanes: list[Lane]
    room: int
    """The tokens that are left for a text."""
    topics: Tensor | None = None
    duties: set[int] | None = None
    _covering: dict[bool, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, prompt: RulePrompt, window: int, policy: Policy) -> "Questionnaire":
        root, lanes = prompt.root(policy), prompt.lanes(policy)
        taken = len(root) + max(lane.length for lane in lanes) + prompt.question_length
        check_policy_fits(policy, taken, window)
        return cls(policy, root, lanes, window - taken)

    def covering(self, exchange: Exchange) -> list[int]:
        """The lanes whose rules hold for this kind of text."""
        if (is_reply := exchange.response is not None) not in self._covering:
            self._covering[is_reply] = [index for index, lane in enumerate(self.lanes) if covers(lane.rule, exchange)]
        return self._covering[is_reply]

    @cached_property
    def by_id(self) -> dict[str, Lane]:
        return {lane.rule.id: lane for lane in self.lanes}

    @cached_property
    def mean_length(self) -> float:
        return sum(lane.length for lane in self.lanes) / len(self.lanes)


class Text(NamedTuple):
    """An exchange under a policy or, if it is too long for the model, one part of it."""

    exchange: Exchange
    questionnaire: Questionnaire
    path: list[Segment]


class Asker:
    def __init__(
        self,
        tree_pass: TreePass,
        prompt: RulePrompt,
        readout: Readout,
        screen: Screen | None = None,
        rule_pass: TreePass | None = None,
    ) -> None:
        """`rule_pass` reads what depends on a policy alone. It may keep that on disk, where no user's text belongs."""
        self._pass, self._rule_pass = tree_pass, rule_pass or tree_pass
        self._prompt, self._readout, self._screen = prompt, readout, screen
        self._roots: LRUCache[Segment, Node] = LRUCache(CACHED_ROOT_TOKENS, _root_size)
        self._means: WeakKeyDictionary[Node, Tensor] = WeakKeyDictionary()

    def ask(self, texts: Sequence[Text]) -> list[list[tuple[Rule, float]]]:
        """For each text, the rules that it was asked about, with their logits."""
        answers: dict[int, list[tuple[Rule, float]]] = {}
        tree = Tree()
        for indices in self._rounds(texts):
            paths = [tree.grow(self._root(texts[index].questionnaire.root), texts[index].path) for index in indices]
            self._read_texts([node for path in paths for node in path])
            chosen = [self._lanes_for(texts[index], path) for index, path in zip(indices, paths, strict=True)]
            ends = [
                self._grow_lane(tree, path[-1], lane, texts[index].exchange)
                for index, path, lanes in zip(indices, paths, chosen, strict=True)
                for lane in lanes
            ]
            logits = iter(self._logits(self._pass, ends))
            for index, lanes in zip(indices, chosen, strict=True):
                answers[index] = [(lane.rule, next(logits)) for lane in lanes]
            tree.prune_to(paths[-1][-1])
        return [answers[index] for index in range(len(texts))]

    def _rounds(self, texts: Sequence[Text]) -> Iterator[list[int]]:
        """The texts in sorted order, where a conversation's turns follow one another, and a few at a time."""
        order = sorted(range(len(texts)), key=lambda index: (texts[index].questionnaire.root, texts[index].path))
        taken: list[int] = []
        tokens = lanes = 0
        previous: list[Segment] = []
        for index in order:
            exchange, questionnaire, path = texts[index]
            if taken and (tokens >= ROUND_TOKENS or lanes >= ROUND_LANES):
                yield taken
                taken, tokens, lanes = [], 0, 0
            if not taken or questionnaire.root != texts[taken[-1]].questionnaire.root:
                tokens += len(questionnaire.root)
            taken.append(index)
            tokens += sum(map(len, path[common_prefix_length(path, previous) :]))
            lanes += expected_lanes(questionnaire, exchange, path, is_screened=self._screen is not None)
            previous = path
        if taken:
            yield taken

    def _root(self, tokens: Segment) -> Node:
        if tokens not in self._roots:
            self._roots[tokens] = self._pass.root(tokens)
        return self._roots[tokens]

    def _read_texts(self, nodes: Sequence[Node]) -> None:
        if new := [node for node in dict.fromkeys(nodes) if node not in self._means]:
            reading = Reading(mean=(self._screen.layer,)) if self._screen else NOTHING
            self._means.update(zip(new, self._pass.read(new, reading, keep=True).cpu(), strict=True))

    def _lanes_for(self, text: Text, path: Sequence[Node]) -> list[Lane]:
        questionnaire, lengths = text.questionnaire, [len(node.tokens) for node in path]
        covering = questionnaire.covering(text.exchange)
        if not self._screen or len(covering) <= lanes_for(sum(lengths)):
            return [questionnaire.lanes[index] for index in covering]
        if questionnaire.topics is None:
            questionnaire.topics = self._screen.topics(self.rule_states(questionnaire.lanes, self._screen.layer))
        segments = torch.cat([self._means[node] for node in path])
        chosen = {covering[at] for at in self._screen.nearest(questionnaire.topics[covering], segments, lengths)}
        if text.exchange.response is not None:
            if questionnaire.duties is None:
                questionnaire.duties = self._find_duties(questionnaire)
            chosen |= questionnaire.duties
        return [questionnaire.lanes[index] for index in sorted(chosen)]

    def rule_states(self, lanes: Sequence[Lane], layer: int) -> Tensor:
        """Each rule's mean state. It is read apart from its policy, so an edit to another rule leaves it valid."""
        root, states = self._rule_pass.root(self._prompt.root()), []
        for step in _in_steps("Reading the rules", lanes):
            paths = [Tree().grow(root, lane.wording) for lane in step]
            means = self._rule_pass.read([node for path in paths for node in path], Reading(mean=(layer,)))
            parts = means[:, 0].cpu().split([len(path) for path in paths])
            states += [pooled(part, list(map(len, lane.wording))) for part, lane in zip(parts, step, strict=True)]
        return torch.stack(states)

    def _find_duties(self, questionnaire: Questionnaire) -> set[int]:
        """The lanes that every reply gets: rules on replies alone, and those that a plain reply breaks."""
        lanes = {index: questionnaire.lanes[index] for index in questionnaire.covering(PLAIN_REPLY)}
        unsure = {index: lane._replace(clauses=[]) for index, lane in lanes.items() if lane.rule.covers != "replies"}
        tree, root = Tree(), self._rule_pass.root(self._prompt.root())
        reply = tree.grow(root, self._prompt.texts(PLAIN_REPLY, ROUND_TOKENS)[0])[-1]
        logits: list[float] = []
        for step in _in_steps("Finding duties", list(unsure.values())):
            logits += self._logits(self._rule_pass, [self._grow_lane(tree, reply, lane, PLAIN_REPLY) for lane in step])
        return lanes.keys() - {index for index, logit in zip(unsure, logits, strict=True) if logit <= 0}

    def _grow_lane(self, tree: Tree, text: Node, lane: Lane, exchange: Exchange) -> Node:
        return tree.grow(text, self._prompt.lane_path(lane, exchange))[-1]

    @torch.inference_mode()
    def _logits(self, tree_pass: TreePass, ends: Sequence[Node]) -> list[float]:
        return self._readout.logits(tree_pass.read(ends, self._readout.reading)).tolist()


def expected_lanes(questionnaire: Questionnaire, exchange: Exchange, path: list[Segment], *, is_screened: bool) -> int:
    covering = len(questionnaire.covering(exchange))
    return min(covering, lanes_for(sum(map(len, path)))) if is_screened else covering


def _root_size(root: Node) -> int:
    """A root that is larger than the cache takes all of it."""
    return min(len(root.tokens), CACHED_ROOT_TOKENS)


def _in_steps(title: str, lanes: Sequence[Lane]) -> Iterator[Sequence[Lane]]:
    """A few lanes at a time, so that a stopped run keeps what it has read."""
    with meter(title, len(lanes), "rules") as progress:
        for start in range(0, len(lanes), RULES_PER_STEP):
            yield (step := lanes[start : start + RULES_PER_STEP])
            progress.advance(len(step))
