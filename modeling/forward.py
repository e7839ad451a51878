"""Training's forward pass: many sequences as one tree, with gradients."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .attention import TreeAttention, block_mask
from .loading import context_window
from .packing import common_prefix_length, pad_right
from .trees import Node, Pack, Tree, to_compute


def as_tree(sequences: Sequence[Sequence[int]]) -> list[Node]:
    """The last node of each sequence, in a tree that branches only where they part."""
    order = sorted(range(len(sequences)), key=lambda index: list(sequences[index]))
    shared = [common_prefix_length(sequences[one], sequences[other]) for one, other in pairwise(order)]
    from_earlier, from_later = _partings(shared), list(_partings(shared[::-1]))[::-1]
    cuts = {index: earlier | later for index, earlier, later in zip(order, from_earlier, from_later, strict=True)}
    tree, ends = Tree(), []
    for index, tokens in enumerate(sequences):
        bounds = pairwise(sorted({0, *cuts[index], len(tokens)}))
        ends.append(tree.grow(None, (tuple(tokens[start:end]) for start, end in bounds))[-1])
    return ends


def _partings(shared: Sequence[int]) -> Iterator[set[int]]:
    """Where each of some sorted sequences parts from those before it, given what neighbours share."""
    yield (partings := set[int]())
    for length in shared:
        yield (partings := {at for at in partings if at < length} | {length})


class Batch(NamedTuple):
    sequences: Sequence[Sequence[int]]
    reads: Sequence[int]
    """For each sequence, how many of its last positions give logits. No others reach the output layer."""
    device: torch.device

    def padded_logits(self, model: Any) -> Sequence[Tensor]:
        """Each sequence's logits, from a padded batch in which nothing is shared."""
        spans = [range(len(one) - count, len(one)) for one, count in zip(self.sequences, self.reads, strict=True)]
        kept, padded = sorted(set(chain(*spans))), self._tensor(pad_right(self.sequences))
        logits = model(input_ids=padded, logits_to_keep=self._tensor(kept), use_cache=False).logits
        return [row[kept.index(span[0]) :][: len(span)].float() for row, span in zip(logits, spans, strict=True)]

    def packed_logits(self, model: Any, dtype: torch.dtype, *, is_blockwise: bool) -> Sequence[Tensor]:
        """Each sequence's logits, from one row in which all that they begin with alike is computed once."""
        pack = Pack(to_compute(ends := as_tree(self.sequences)))
        kept = [at for end, count in zip(ends, self.reads, strict=True) for at in _last_indices(pack, end, count)]
        attention: dict[str, object]
        if is_blockwise:
            attention = {"tree_attention": TreeAttention(pack, self.device, dtype)}
        else:
            attention = {"attention_mask": block_mask(next(pack.blocks(len(pack.tokens))), self.device, dtype)}
        logits = model(
            input_ids=self._tensor([pack.tokens]),
            position_ids=self._tensor([pack.positions]),
            logits_to_keep=self._tensor(kept),
            use_cache=False,
            **attention,
        ).logits
        return logits[0].float().split(list(self.reads))

    def _tensor(self, values: Sequence[Any]) -> Tensor:
        return torch.tensor(values, device=self.device)


def _last_indices(pack: Pack, end: Node, count: int) -> list[int]:
    """Where a path's last tokens lie in the pack. They may reach over several nodes."""
    spans = (pack.spans[node] for node in end.path() if node.end > end.end - count)
    return [at for span in spans for at in range(span.start, span.stop)][-count:]


@torch.inference_mode()
def likeliest_next_token(model: Any, ids: Sequence[int]) -> tuple[int, float]:
    """The token that the model expects after `ids`, and its probability."""
    logits = model(torch.tensor([ids[-context_window(model) :]], device=model.device), use_cache=False).logits
    share, token = logits[0, -1].float().softmax(-1).max(-1)
    return int(token), float(share)
