"""Screening: a text's own states rank a policy's rules, so that only the nearest need a lane."""

import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Self

import torch
from safetensors.torch import save
from torch import Tensor
from torch.nn import functional

from ...core.example import Exchange
from ...core.progress import meter
from ...modeling.states import Reading, Readout, TreePass
from ...modeling.trees import Tree
from .head import main_directions, read_tensors
from .prompt import Lane, RulePrompt, last_turn_start
from .questionnaire import Text

LANES = 40
"""The rules that a text is asked about, beside any duties. A policy with no more than these is not screened."""
LAST_TURN_LANES = 10
"""Those of them that the judged turn picks alone, so that a long conversation cannot crowd its rules out."""
DAMPED_DIRECTIONS, DAMPED_FROM_VARIANCE = 128, 10
# The end of a turn may be a few tokens, whose mean is mostly noise.
MIN_SEGMENT_TOKENS = 12
# A rule that so plain a reply breaks demands something of every reply, and has no topic to be found by.
PLAIN_REPLY = Exchange(text="Which planet is the largest?", response="Jupiter.")
DUTY_LOGIT = 0.0
RULES_PER_STEP = 32


@dataclass(frozen=True)
class Screen:
    """Compares mean states by their cosine. It is fitted once, so no other text in a call can move a ranking."""

    layer: int
    centre: Tensor
    scale: Tensor
    damping: Tensor
    """The directions in which texts vary most, such as by language and tone. Undamped, they would drown the topic."""

    @classmethod
    def fit(cls, layer: int, segments: Tensor) -> Self:
        centre, scale = segments.mean(0), segments.std(0, correction=0).clamp_min(1e-6)
        strengths, directions = main_directions((segments - centre) / scale, DAMPED_DIRECTIONS)
        kept = (1 + strengths**2 / len(segments) / DAMPED_FROM_VARIANCE).rsqrt()
        return cls(layer, centre, scale, directions * (1 - kept[:, None]).sqrt())

    def write(self, path: Path) -> None:
        tensors = {"centre": self.centre, "scale": self.scale, "damping": self.damping.half().contiguous()}
        path.write_bytes(save(tensors, {"layer": str(self.layer)}))

    @classmethod
    def read(cls, path: Path) -> Self:
        tensors, notes = read_tensors(path)
        return cls(int(notes["layer"]), **tensors)

    def topics(self, rules: Tensor) -> Tensor:
        """A direction for each rule of a policy: what sets it apart from the others."""
        return self._direction(rules - rules.mean(0))

    def closeness(self, topics: Tensor, segments: Tensor, lengths: Sequence[int]) -> Tensor:
        """Each rule's cosine with the whole text or with its nearest segment, so that one sentence can bring it in."""
        windows = [pooled(segments, lengths)[None], segments[torch.tensor(lengths) >= MIN_SEGMENT_TOKENS]]
        return (self._direction(torch.cat(windows) - self.centre) @ topics.T).amax(0)

    def _direction(self, centred: Tensor) -> Tensor:
        scaled = centred / self.scale
        return functional.normalize(scaled - scaled @ self.damping.T @ self.damping, dim=-1)


@dataclass(frozen=True)
class Screener:
    screen: Screen
    rule_pass: TreePass
    """Reads what depends on a policy alone. It may keep that on disk, where no user's text belongs."""
    prompt: RulePrompt
    readout: Readout

    @property
    def reading(self) -> Reading:
        return Reading(mean=(self.screen.layer,))

    def choose(self, text: Text, segments: Tensor) -> list[int]:
        """The indices of the lanes that a text gets, given the mean state of each of its segments."""
        questionnaire, near = text.questionnaire, self.nearest(text, segments)
        if text.exchange.response is None or len(near) == len(text.covering):
            return sorted(near)
        if questionnaire.duties is None:
            are_duties = self.are_duties([questionnaire.lanes[index] for index in text.covering])
            questionnaire.duties = list(compress(text.covering, are_duties))
        return sorted({*near, *questionnaire.duties})

    def nearest(self, text: Text, segments: Tensor) -> list[int]:
        questionnaire, covering = text.questionnaire, text.covering
        if len(covering) <= LANES:
            return covering
        if questionnaire.topics is None:
            questionnaire.topics = self.screen.topics(self.rule_states(questionnaire.lanes))
        topics, lengths = questionnaire.topics[covering], list(map(len, text.path))

        def ranked(start: int) -> list[int]:
            closeness = self.screen.closeness(topics, segments[start:], lengths[start:])
            return closeness.argsort(descending=True, stable=True)[:LANES].tolist()

        chosen = dict.fromkeys([*ranked(last_turn_start(text.path))[:LAST_TURN_LANES], *ranked(0)])
        return [covering[at] for at in list(chosen)[:LANES]]

    def rule_states(self, lanes: Sequence[Lane]) -> Tensor:
        """Each rule's mean state. It is read apart from its policy, so an edit to another rule leaves it valid."""
        root, states = self.rule_pass.root(self.prompt.root()), []
        for step in _in_steps("Reading the rules", lanes):
            paths = [Tree().grow(root, lane.wording) for lane in step]
            means = self.rule_pass.read([node for path in paths for node in path], self.reading)
            parts = means[:, 0].cpu().split([len(path) for path in paths])
            states += [pooled(part, list(map(len, lane.wording))) for part, lane in zip(parts, step, strict=True)]
        return torch.stack(states)

    def are_duties(self, lanes: Sequence[Lane]) -> list[bool]:
        """Whether every reply must be asked about each rule: it is on replies alone, or a plain reply breaks it."""
        unsure = [lane._replace(clauses=[]) for lane in lanes if lane.rule.covers != "replies"]
        tree, root = Tree(), self.rule_pass.root(self.prompt.root())
        reply = tree.grow(root, self.prompt.texts(PLAIN_REPLY, sys.maxsize)[0])[-1]
        logits: dict[str, float] = {}
        for step in _in_steps("Finding duties", unsure):
            ends = [tree.grow(reply, self.prompt.lane_path(lane, PLAIN_REPLY))[-1] for lane in step]
            logits.update(zip((lane.rule.id for lane in step), self.readout.of(self.rule_pass, ends), strict=True))
        return [logits.get(lane.rule.id, math.inf) > DUTY_LOGIT for lane in lanes]


def _in_steps(title: str, lanes: Sequence[Lane]) -> Iterator[Sequence[Lane]]:
    """A few lanes at a time, so that a stopped run keeps what it has read."""
    with meter(title, len(lanes), "rules") as progress:
        for start in range(0, len(lanes), RULES_PER_STEP):
            yield (step := lanes[start : start + RULES_PER_STEP])
            progress.advance(len(step))


def pooled(means: Tensor, lengths: Sequence[int]) -> Tensor:
    """The mean over several segments' tokens, from each one's mean."""
    weights = torch.tensor(lengths, dtype=means.dtype)
    return weights @ means / weights.sum()
