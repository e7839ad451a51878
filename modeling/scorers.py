"""Three ways to get verdict logits from a causal model, and choosing the fastest that gives its own results."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from torch import Tensor

from .fused import ARCHITECTURES, SEGMENT_TOKENS, FusedPass
from .head import VerdictHead
from .lanes import PackedLanes, can_pack, within_rounding
from .packing import cut_into_packs, pad_right
from .states import Reading
from .trees import Node, Segment, Tree, cut

log = logging.getLogger(__name__)

LANE_PACK_TOKENS = 512
PLAIN_BATCH_TOKENS = 8192


class Scorer(Protocol):
    def prepare(self, prefix: Sequence[int]) -> Any:
        """Whatever can be computed once for all the messages behind a prefix."""

    def logits(self, prepared: Any, messages: Sequence[Sequence[int]]) -> Tensor:
        """The logits of "safe" and "unsafe", a row for each message."""


class FusedScorer:
    """Runs mlbench's own pass over a tree, in which messages share the lines that they begin with."""

    def __init__(self, model: Any, head: VerdictHead, lines: Callable[[Sequence[int]], list[Segment]]) -> None:
        self._body, self._head, self._lines = model.model, head, lines
        self._pass, self._reading = FusedPass(model.model), Reading(last=(len(model.model.layers),))

    def prepare(self, prefix: Sequence[int]) -> Node:
        return self._pass.root(prefix)

    @torch.inference_mode()
    def logits(self, prepared: Node, messages: Sequence[Sequence[int]]) -> Tensor:
        tree = Tree()
        paths = ([part for line in self._lines(one) for part in cut(line, SEGMENT_TOKENS)] for one in messages)
        states = self._pass.read([tree.grow(prepared, path)[-1] for path in paths], self._reading)
        return self._head(self._body.norm(states[:, 0].to(self._body.dtype)))


@dataclass
class LaneScorer:
    """Runs the model's own pass under a mask, for any architecture that takes one."""

    model: Any
    head: VerdictHead

    def prepare(self, prefix: Sequence[int]) -> PackedLanes:
        return PackedLanes(self.model, prefix)

    def logits(self, prepared: PackedLanes, messages: Sequence[Sequence[int]]) -> Tensor:
        rows = []
        with self.head.as_output_layer(self.model):
            for pack in cut_into_packs([len(message) for message in messages], LANE_PACK_TOKENS):
                prepared.clear()
                rows.append(prepared.extend({lane: messages[lane] for lane in pack}))
        return torch.cat(rows)


@dataclass
class PlainScorer:
    """Runs padded batches in which each row repeats the prefix, for sliding windows and recurrent layers."""

    model: Any
    head: VerdictHead

    def prepare(self, prefix: Sequence[int]) -> list[int]:
        return list(prefix)

    @torch.inference_mode()
    def logits(self, prepared: list[int], messages: Sequence[Sequence[int]]) -> Tensor:
        order = sorted(range(len(messages)), key=lambda index: len(messages[index]))
        rows = [[*prepared, *messages[index]] for index in order]
        verdicts = []
        with self.head.as_output_layer(self.model):
            for batch in cut_into_packs([len(row) for row in rows], PLAIN_BATCH_TOKENS):
                padded = torch.tensor(pad_right(rows[batch.start : batch.stop]), device=self.model.device)
                logits = self.model(input_ids=padded, use_cache=False).logits
                verdicts += [logits[at - batch.start, len(rows[at]) - 1] for at in batch]
        return torch.stack(verdicts)[torch.tensor(order).argsort()]


def _whole(message: Sequence[int]) -> list[Segment]:
    return [tuple(message)]


def fastest_scorer(model: Any, head: VerdictHead, lines: Callable[[Sequence[int]], list[Segment]] = _whole) -> Scorer:
    """`lines` cuts a message where another might stop being the same."""
    if not can_pack(model):
        log.info("This architecture cannot share a policy between texts, so it runs more slowly.")
        return PlainScorer(model, head)
    if model.config.model_type in ARCHITECTURES:
        # A new release of transformers, or an unusual configuration, could change what a layer computes.
        fused = FusedScorer(model, head, lines)
        if within_rounding(_trial_logits(fused), _trial_logits(PlainScorer(model, head)), model.dtype):
            return fused
    return LaneScorer(model, head)


def _trial_logits(scorer: Scorer) -> Tensor:
    return scorer.logits(scorer.prepare(range(10, 22)), [range(30, 54), range(90, 94)])
