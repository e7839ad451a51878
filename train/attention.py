"""Attention over a pack in blocks of rows, so that its cost grows with the pack and not with the pack's square."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AttentionInterface

from ..guard.fused import CPU_BLOCK_TOKENS, GPU_BLOCK_TOKENS
from ..guard.prompt import cut_into_packs
from ..llm.local.lanes import PREFIX, lane_mask

BLOCKWISE = "mlbench_blockwise"
"""A model with this attention takes `block_masks` in place of an attention mask."""


def block_masks(prefix_length: int, lengths: Sequence[int], device: torch.device, dtype: torch.dtype) -> list[Tensor]:
    """For each run of rows, what its tokens see of the prefix and of that run."""
    masks = []
    for run in cut_into_packs(lengths, CPU_BLOCK_TOKENS if device.type == "cpu" else GPU_BLOCK_TOKENS):
        lanes = [lane for lane in run for _ in range(lengths[lane])]
        masks.append(lane_mask(torch.tensor([PREFIX] * prefix_length + lanes, device=device), len(lanes), dtype))
    return masks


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
