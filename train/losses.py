"""One forward pass over a pack, and what is learned from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from ..modeling.fused import block_masks
from ..modeling.lanes import PREFIX, lane_mask
from .data.packs import Pack

# A row's rules and reason together count this much beside its verdict, however long they are.
EXPLANATION_WEIGHT = 0.5
# The pull is constant down to this gap in logits, since near the threshold a small gap is enough for a flip.
CLOSE_ENOUGH = 0.1


def cautious(margins: Tensor, caution: float) -> Tensor:
    """A target between a group's mean and its most unsafe member. The mean alone would excuse a lucky wording."""
    return torch.lerp(margins.mean(), margins.max(), caution)


@dataclass(frozen=True)
class Objective:
    verdict_ids: tuple[int, int]
    """The tokens for safe and for unsafe."""
    device: torch.device
    dtype: torch.dtype
    shares_prefix: bool = True
    is_blockwise: bool = False
    """Whether the model has been given the attention of that name."""
    consistency: float = 0
    caution: float = 0

    def loss(self, model: Any, pack: Pack, progress: float = 1) -> Tensor:
        """The sum of the rows' losses by their weights, when a share `progress` of the run is done."""
        logits = self._logits(model, pack)
        verdicts = torch.stack([own[0] for own in logits]).log_softmax(-1)[:, list(self.verdict_ids)]
        targets = [(0.0, 0.0) if row.target is None else (1 - row.target, row.target) for row in pack.rows]
        losses = -(verdicts * verdicts.new_tensor(targets)).sum(-1)
        for place, (row, own) in enumerate(zip(pack.rows, logits, strict=True)):
            if len(row.answer) > 1:
                losses[place] += EXPLANATION_WEIGHT * functional.cross_entropy(own[1:], self._tensor(row.answer[1:]))
        # At full strength from the start, the pull would keep all scores equal.
        if pull := self.consistency * progress:
            losses = losses + pull * self._disagreement(verdicts[:, 1] - verdicts[:, 0], pack)
        return losses @ losses.new_tensor([row.weight for row in pack.rows])

    @torch.no_grad()
    def probabilities(self, model: Any, pack: Pack) -> list[float]:
        with self._exact_verdicts(model.get_output_embeddings()):
            verdicts = torch.stack([own[0] for own in self._logits(model, pack)])
        return verdicts[:, list(self.verdict_ids)].softmax(-1)[:, 1].tolist()

    def _disagreement(self, margins: Tensor, pack: Pack) -> Tensor:
        """On logits: probabilities stop differing once a group is learned, long before its wording stops mattering."""
        groups = defaultdict(list)
        for place, row in enumerate(pack.rows):
            if row.group is not None:
                groups[row.group].append(place)
        targets = margins.detach().clone()
        for places in groups.values():
            if pack.rows[places[0]].is_anchored:
                # Its anchor is cautious already, and too soft to hold it against a pull that leans upwards.
                targets[places] = margins[places].mean()
            else:
                targets[places] = cautious(margins[places].detach(), self.caution)
        return functional.smooth_l1_loss(margins, targets, reduction="none", beta=CLOSE_ENOUGH)

    def _logits(self, model: Any, pack: Pack) -> Sequence[Tensor]:
        """For each row, those of its verdict and of any explanation. No other position reaches the output layer."""
        if self.shares_prefix:
            return self._packed_logits(model, pack.with_longest_prefix())
        rows, spans = [row.tokens for row in pack.rows], [row.targeted for row in pack.rows]
        # Padding comes after a row's targets, where a causal model cannot see it.
        width, kept = max(map(len, rows)), sorted({place for span in spans for place in span})
        padded = [[*pack.prefix, *tokens, *[0] * (width - len(tokens))] for tokens in rows]
        logits = model(
            input_ids=self._tensor(padded), logits_to_keep=self._tensor(kept) + len(pack.prefix), use_cache=False
        ).logits
        return [own[kept.index(span[0]) :][: len(span)].float() for own, span in zip(logits, spans, strict=True)]

    def _packed_logits(self, model: Any, pack: Pack) -> Sequence[Tensor]:
        start, lengths = len(pack.prefix), [len(row.tokens) for row in pack.rows]
        offsets = accumulate(lengths, initial=start)
        kept = [offset + place for offset, row in zip(offsets, pack.rows, strict=False) for place in row.targeted]
        masks: dict[str, object]
        if self.is_blockwise:
            masks = {"block_masks": list(block_masks(start, lengths, self.device, self.dtype).values())}
        else:
            lanes = [PREFIX] * start + [lane for lane, length in enumerate(lengths) for _ in range(length)]
            masks = {"attention_mask": lane_mask(self._tensor(lanes), len(lanes), self.dtype)}
        logits = model(
            input_ids=self._tensor([[*pack.prefix, *(token for row in pack.rows for token in row.tokens)]]),
            position_ids=self._tensor([[*range(start), *(start + at for length in lengths for at in range(length))]]),
            logits_to_keep=self._tensor(kept),
            use_cache=False,
            **masks,
        ).logits
        return logits[0].float().split([len(row.targeted) for row in pack.rows])

    @contextmanager
    def _exact_verdicts(self, head: torch.nn.Module) -> Iterator[None]:
        """In fp32, as scoring has them. By a hook, since under ZeRO-3 the head is empty outside its own pass."""
        ids = list(self.verdict_ids)

        def project(head: Any, inputs: tuple[Tensor], logits: Tensor) -> Tensor:
            logits, bias = logits.float(), None if head.bias is None else head.bias[ids].float()
            with torch.autocast(self.device.type, enabled=False):
                logits[..., ids] = functional.linear(inputs[0].float(), head.weight[ids].float(), bias)
            return logits

        with head.register_forward_hook(project, prepend=True):
            yield

    def _tensor(self, values: Sequence[Any]) -> Tensor:
        return torch.tensor(values, device=self.device)
