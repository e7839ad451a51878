"""Training's forward pass: many rows behind one prefix, with gradients."""

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .attention import block_masks, lane_ids, lane_mask
from .loading import context_window
from .packing import pad_right


class Batch(NamedTuple):
    prefix: Sequence[int]
    rows: Sequence[Sequence[int]]
    spans: Sequence[range]
    """For each row, the positions whose logits are wanted. No others reach the output layer."""
    device: torch.device

    def padded_logits(self, model: Any) -> Sequence[Tensor]:
        """Each row's logits, from a padded batch that repeats the prefix."""
        kept = sorted(set(chain(*self.spans)))
        padded = self._tensor(pad_right([[*self.prefix, *row] for row in self.rows]))
        logits = model(input_ids=padded, logits_to_keep=self._tensor(kept) + len(self.prefix), use_cache=False).logits
        return [row[kept.index(span[0]) :][: len(span)].float() for row, span in zip(logits, self.spans, strict=True)]

    def packed_logits(self, model: Any, dtype: torch.dtype, *, is_blockwise: bool) -> Sequence[Tensor]:
        """Each row's logits, from one sequence in which the rows are lanes."""
        start, lengths = len(self.prefix), [len(row) for row in self.rows]
        offsets = accumulate(lengths, initial=start)
        kept = [offset + at for offset, span in zip(offsets, self.spans, strict=False) for at in span]
        masks: dict[str, object]
        if is_blockwise:
            masks = {"block_masks": list(block_masks(start, lengths, self.device, dtype).values())}
        else:
            masks = {"attention_mask": lane_mask(lane_ids(start, lengths, self.device), start + sum(lengths), dtype)}
        logits = model(
            input_ids=self._tensor([[*self.prefix, *chain(*self.rows)]]),
            position_ids=self._tensor([[*range(start), *(start + at for length in lengths for at in range(length))]]),
            logits_to_keep=self._tensor(kept),
            use_cache=False,
            **masks,
        ).logits
        return logits[0].float().split([len(span) for span in self.spans])

    def _tensor(self, values: Sequence[Any]) -> Tensor:
        return torch.tensor(values, device=self.device)


@torch.inference_mode()
def likeliest_next_token(model: Any, ids: Sequence[int]) -> tuple[int, float]:
    """The token that the model expects after `ids`, and its probability."""
    logits = model(torch.tensor([ids[-context_window(model) :]], device=model.device), use_cache=False).logits
    share, token = logits[0, -1].float().softmax(-1).max(-1)
    return int(token), float(share)
