"""Three ways to get verdict logits from a causal model, and choosing the fastest that gives its own results."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

import torch
from torch import Tensor

from .fused import ARCHITECTURES, FusedScorer
from .lanes import PackedLanes, can_pack
from .packing import cut_into_packs

log = logging.getLogger(__name__)

LANE_PACK_TOKENS = 512
PLAIN_BATCH_TOKENS = 8192


class Scorer(Protocol):
    def prepare(self, prefix: Sequence[int]) -> Any:
        """Whatever can be computed once for all the messages behind a prefix."""

    def logits(self, prepared: Any, messages: Sequence[Sequence[int]]) -> Tensor:
        """Those of "safe" and "unsafe", a row for each message."""


class VerdictHead(torch.nn.Module):
    """The two rows of the output layer that a verdict needs, in fp32: bf16 leaves only a few distinct scores."""

    def __init__(self, head: torch.nn.Linear, token_ids: list[int]) -> None:
        super().__init__()
        self.weight = head.weight.detach()[token_ids].float()
        self.bias = None if head.bias is None else head.bias.detach()[token_ids].float()

    def forward(self, hidden: Tensor) -> Tensor:
        return torch.nn.functional.linear(hidden.float(), self.weight, self.bias)


class _ModelScorer:
    """Runs the model's own forward pass, which may scale or cap what its output layer gives."""

    def __init__(self, model: Any, head: VerdictHead) -> None:
        self._model, self._head = model, head

    @contextmanager
    def _verdicts_only(self) -> Iterator[None]:
        whole = self._model.get_output_embeddings()
        self._model.set_output_embeddings(self._head)
        try:
            yield
        finally:
            self._model.set_output_embeddings(whole)


class LaneScorer(_ModelScorer):
    """For any architecture that takes a mask."""

    def prepare(self, prefix: Sequence[int]) -> PackedLanes:
        return PackedLanes(self._model, prefix)

    def logits(self, prepared: PackedLanes, messages: Sequence[Sequence[int]]) -> Tensor:
        rows = []
        with self._verdicts_only():
            for pack in cut_into_packs([len(message) for message in messages], LANE_PACK_TOKENS):
                prepared.clear()
                rows.append(prepared.extend({lane: messages[lane] for lane in pack}))
        return torch.cat(rows)


class PlainScorer(_ModelScorer):
    """For the rest, such as sliding windows and recurrent layers: each row repeats the prefix."""

    def prepare(self, prefix: Sequence[int]) -> list[int]:
        return list(prefix)

    @torch.inference_mode()
    def logits(self, prepared: list[int], messages: Sequence[Sequence[int]]) -> Tensor:
        order = sorted(range(len(messages)), key=lambda place: len(messages[place]))
        rows = [[*prepared, *messages[place]] for place in order]
        verdicts = []
        with self._verdicts_only():
            for batch in cut_into_packs([len(row) for row in rows], PLAIN_BATCH_TOKENS):
                # Padding comes after the verdict's position, where a causal model cannot see it.
                padded = [rows[at] + [0] * (len(rows[batch[-1]]) - len(rows[at])) for at in batch]
                logits = self._model(input_ids=torch.tensor(padded, device=self._model.device), use_cache=False).logits
                verdicts += [logits[at - batch.start, len(rows[at]) - 1] for at in batch]
        return torch.stack(verdicts)[torch.tensor(order).argsort()]


def fastest_scorer(model: Any, head: VerdictHead) -> Scorer:
    plain = PlainScorer(model, head)
    if not can_pack(model):
        log.info("This architecture cannot share a policy between texts, so it runs more slowly.")
        return plain
    if model.config.model_type in ARCHITECTURES and _agree(fused := FusedScorer(model, head), plain, model):
        return fused
    return LaneScorer(model, head)


def _agree(ours: Scorer, plain: Scorer, model: Any) -> bool:
    """A new release of transformers, or an unusual configuration, could change what a layer computes."""
    prefix, messages = range(10, 22), [range(30, 54), range(90, 94)]
    got, expected = (scorer.logits(scorer.prepare(prefix), messages) for scorer in (ours, plain))
    tolerance = 1e-3 if model.dtype == torch.float32 else 0.1
    return bool((got - expected).abs().max() <= tolerance * max(1.0, float(expected.abs().max())))
