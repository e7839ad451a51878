"""Fitting a head's weights to lanes whose states are known."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import torch
from torch import Tensor
from torch.nn import functional

from ...guard.rules.head import RuleHead, main_directions
from ...modeling.states import Reading
from ..data.lanes import Question
from .recipe import HeadRecipe

ITERATIONS = 80
ANCHOR_DIRECTIONS = 64
# The logistic loss's curvature at a lane that is mostly right.
CURVATURE = 0.15


@dataclass
class Lanes:
    """Questions with the states of their lanes."""

    questions: Sequence[Question]
    states: Tensor
    reading: Reading
    weights: Tensor

    def of(self, reading: Reading) -> Tensor:
        return self.states[:, [self.reading.names.index(name) for name in reading.names]]

    def highest(self, logits: Tensor) -> Tensor:
        """Each question's logit: that of its highest lane."""
        empty = logits.new_zeros(len(self.questions))
        return empty.scatter_reduce(0, self._owners, logits, "amax", include_self=False)

    @cached_property
    def _owners(self) -> Tensor:
        return torch.repeat_interleave(torch.tensor([len(question.rules) for question in self.questions]))

    @cached_property
    def unsafe(self) -> Tensor:
        return torch.tensor([float(question.unsafe) for question in self.questions])

    @cached_property
    def is_own(self) -> Tensor:
        return torch.tensor([question.is_own for question in self.questions])

    @cached_property
    def deciding(self) -> Tensor:
        """The questions that validation judges by: rows' own rules, unless only one label has any."""
        return self.is_own if len(self.unsafe[self.is_own].unique()) == 2 else torch.ones_like(self.is_own)

    @cached_property
    def contrasts(self) -> Tensor:
        """Pairs of an unsafe question and its safe twin, by text or by policy. A cross has four."""
        own = {question.row.id: index for index, question in enumerate(self.questions) if question.is_own}
        return _pairs(
            [
                (index, own[twin])
                for index, question in enumerate(self.questions)
                for twin in (question.row.twin, question.row.policy_twin)
                if question.unsafe and twin in own and not self.questions[own[twin]].unsafe
            ]
        )

    @cached_property
    def rewordings(self) -> Tensor:
        """Pairs of questions that differ only in the wording of their text."""
        groups = defaultdict(list)
        for index, question in enumerate(self.questions):
            groups[question.row.group or question.row.id, question.rules, question.unsafe].append(index)
        return _pairs([(first, other) for first, *others in groups.values() for other in others])


def _pairs(indices: list[tuple[int, int]]) -> Tensor:
    return torch.tensor(indices, dtype=torch.long).view(-1, 2).T


def blank_head(lanes: Lanes, reading: Reading, probe: Tensor) -> RuleHead:
    """A head that has learned nothing, but for the centre and scale of these lanes."""
    states = lanes.of(reading).flatten(1)
    scale = states.std(0, correction=0).clamp_min(1e-6) * states.shape[1] ** 0.5
    weight, anchor = torch.zeros(states.shape[1]), torch.zeros(0, states.shape[1])
    return RuleHead(reading, states.mean(0), scale, weight, torch.zeros(1), anchor, probe)


def fit(start: RuleHead, lanes: Lanes, recipe: HeadRecipe, decay: float) -> RuleHead:
    """The head that fits the lanes best. `decay` holds it near `start`, and so does that head's anchor."""
    features = start.features(lanes.of(start.reading))
    before = features @ start.weight + start.bias
    change, shift = (torch.zeros_like(one, requires_grad=True) for one in (start.weight, start.bias))
    optimiser = torch.optim.LBFGS([change, shift], max_iter=ITERATIONS, history_size=20, line_search_fn="strong_wolfe")

    def objective() -> Tensor:
        optimiser.zero_grad()
        moved = decay * change.square().sum() + (start.anchor @ change).square().sum()
        # A shift moves every lane that the anchor stands for.
        moved = moved + start.anchor.square().sum() * shift.square().sum()
        loss = _loss(before + features @ change + shift, lanes, recipe) + moved / 2
        (loss := loss / len(lanes.questions)).backward()
        return loss

    optimiser.step(objective)
    return replace(start, weight=start.weight + change.detach(), bias=start.bias + shift.detach())


def anchored(head: RuleHead, lanes: Lanes) -> RuleHead:
    """The head with an anchor that stands for these lanes too, as a Laplace approximation of their loss."""
    rows = torch.cat([head.anchor, head.features(lanes.of(head.reading)) * CURVATURE**0.5])
    strengths, directions = main_directions(rows, ANCHOR_DIRECTIONS)
    return replace(head, anchor=directions * strengths[:, None])


def _loss(logits: Tensor, lanes: Lanes, recipe: HeadRecipe) -> Tensor:
    broken = lanes.highest(logits)
    losses = functional.binary_cross_entropy_with_logits(broken, lanes.unsafe, reduction="none")
    (unsafe, safe), (original, reworded) = lanes.contrasts, lanes.rewordings
    contrast = functional.softplus(broken[safe] - broken[unsafe]) @ lanes.weights[unsafe]
    distances = functional.smooth_l1_loss(broken[reworded], broken[original], reduction="none")
    return (
        losses @ lanes.weights + recipe.contrast * contrast + recipe.consistency * distances @ lanes.weights[reworded]
    )
