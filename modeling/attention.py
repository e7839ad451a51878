"""Attention over a pack in blocks of rows, so that its cost grows with the pack and not with the pack's square."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AttentionInterface

BLOCKWISE = "mlbench_blockwise"
"""A model with this attention takes `block_masks` in place of an attention mask."""


def _attend(
    module: Any,
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    _: None,
    *,
    block_masks: Sequence[Tensor],
    dropout: float,
    scaling: float,
    **__: Any,
) -> tuple[Tensor, None]:
    sizes = [mask.shape[-2] for mask in block_masks]
    sizes.insert(0, queries.shape[-2] - sum(sizes))
    # CUDA's fused kernels take a mask or shared key heads, but not both.
    memory = torch.stack([keys, values]).repeat_interleave(module.num_key_value_groups, 2)
    (prefix_queries, *block_queries), (prefix, *blocks) = queries.split(sizes, -2), memory.split(sizes, -2)

    def attention(queries: Tensor, memory: Tensor, mask: Tensor | None) -> Tensor:
        keys, values = memory
        return functional.scaled_dot_product_attention(
            queries, keys, values, mask, dropout, is_causal=mask is None, scale=scaling
        ).transpose(1, 2)

    attended = [attention(prefix_queries, prefix, None)]
    for own, block, mask in zip(block_queries, blocks, block_masks, strict=True):
        attended.append(attention(own, torch.cat([prefix, block], -2), mask))
    return torch.cat(attended, 1), None


AttentionInterface.register(BLOCKWISE, _attend)
