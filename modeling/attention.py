"""Masks that keep lanes apart, and attention in blocks, whose cost grows with a pack and not with its square."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AttentionInterface

from .packing import cut_into_packs
from .trees import Block

PREFIX = -1
"""The lane of the tokens that all lanes see."""
BLOCKWISE = "mlbench_blockwise"
"""The attention for training. A model that has it takes `block_masks` in place of an attention mask."""
_VISIBLE_ONLY = "mlbench_visible_only"
CPU_BLOCK_TOKENS, GPU_BLOCK_TOKENS = 96, 512
MIN_BLOCK_QUERIES, MAX_BLOCKS = 8, 8


def lane_ids(prefix_length: int, lengths: Sequence[int], device: torch.device) -> Tensor:
    """The lane of each token, for a prefix followed by lanes of these lengths."""
    lanes = [lane for lane, length in enumerate(lengths) for _ in range(length)]
    return torch.tensor([PREFIX] * prefix_length + lanes, device=device)


def lane_mask(lanes: Tensor, queries: int, dtype: torch.dtype) -> Tensor:
    """The attention mask for the last `queries` tokens of a sequence whose tokens lie in these lanes."""
    indices = torch.arange(len(lanes), device=lanes.device)
    visible = (indices <= indices[-queries:, None]) & ((lanes == PREFIX) | (lanes == lanes[-queries:, None]))
    return _additive(visible, dtype)


def _additive(visible: Tensor, dtype: torch.dtype) -> Tensor:
    # Eager attention would silently add a boolean mask to its scores.
    mask = torch.zeros(visible.shape, dtype=dtype, device=visible.device)
    return mask.masked_fill_(~visible, torch.finfo(dtype).min)[None, None]


def block_masks(
    prefix_length: int, lengths: Sequence[int], device: torch.device, dtype: torch.dtype
) -> dict[range, Tensor]:
    """A mask for each block of lanes: what its tokens see of the prefix and of that block."""
    masks = {}
    for block in cut_into_packs(lengths, CPU_BLOCK_TOKENS if device.type == "cpu" else GPU_BLOCK_TOKENS):
        its_lengths = lengths[block.start : block.stop]
        masks[block] = lane_mask(lane_ids(prefix_length, its_lengths, device), sum(its_lengths), dtype)
    return masks


def block_tokens(device: torch.device) -> int:
    return CPU_BLOCK_TOKENS if device.type == "cpu" else GPU_BLOCK_TOKENS


def block_mask(block: Block, device: torch.device, dtype: torch.dtype) -> Tensor:
    """What a block's tokens see of its context and of the block: the nodes on their paths, up to their position."""
    nodes = [*block.context, *block.nodes]
    paths = [set(node.path()) for node in block.nodes]
    on_path = torch.tensor([[other in path for other in nodes] for path in paths])
    owners = torch.arange(len(nodes)).repeat_interleave(torch.tensor([len(node.tokens) for node in nodes]))
    positions = torch.cat([torch.arange(node.start, node.end) for node in nodes])
    on_path, owners, positions = on_path.to(device), owners.to(device), positions.to(device)
    own = slice(block.span.start - block.span.stop, None)
    visible = on_path[owners[own] - len(block.context)][:, owners] & (positions <= positions[own, None])
    return _additive(visible, dtype)


def attend_block(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float) -> Tensor:
    """One block's attention at inference, over tensors of [key head, row, size].

    Query heads that share a key head are stacked as rows, and the mask with them, so keys need no repeating.
    """
    if queries.is_cpu and queries.dtype == torch.bfloat16:
        # The fused kernel does not use a CPU's bf16 instructions as plain products do, and takes twice as long.
        scores = torch.baddbmm(mask[0], queries, keys.mT, alpha=scale)
        return torch.softmax(scores, -1, out=scores) @ values
    return functional.scaled_dot_product_attention(queries[None], keys[None], values[None], mask, scale=scale)[0]


def _attend_to_visible(
    _: Any, queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scaling: float | None = None, **__: Any
) -> tuple[Tensor, None]:
    """Attention in blocks of queries, each over only the keys that the mask lets it see.

    When many lanes decode side by side, attending over all of them takes three times as long as the rest of the model.
    """
    (_, heads, length, size), key_heads = queries.shape, keys.shape[1]
    rows, attended = max(MIN_BLOCK_QUERIES, length // MAX_BLOCKS), []
    for block, block_mask in zip(queries[0].split(rows, 1), mask.split(rows, 2), strict=True):
        visible = (block_mask[0, 0].amax(0) == 0).nonzero()[:, 0]
        stacked = attend_block(
            block.reshape(key_heads, -1, size),
            keys[0].index_select(1, visible),
            values[0].index_select(1, visible),
            block_mask[..., visible].repeat(1, 1, heads // key_heads, 1),
            scaling or size**-0.5,
        )
        attended.append(stacked.reshape(*block.shape[:2], -1))
    return torch.cat(attended, 1).transpose(0, 1)[None].contiguous(), None


@contextmanager
def skipping_hidden_keys(model: Any) -> Iterator[None]:
    """Has the model attend to visible keys only, in place of SDPA on a CPU. Finding those keys would stall a GPU."""
    usual = model.config._attn_implementation
    if usual == "sdpa" and model.device.type == "cpu":
        model.config._attn_implementation = _VISIBLE_ONLY
    try:
        yield
    finally:
        model.config._attn_implementation = usual


def _attend_blockwise(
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
    """Attention for training. `attend_block` has no dropout, and its softmax in place has no gradient."""
    sizes = [mask.shape[-2] for mask in block_masks]
    sizes.insert(0, queries.shape[-2] - sum(sizes))
    # CUDA's fused kernels take a mask or shared key heads, but not both.
    keys_values = torch.stack([keys, values]).repeat_interleave(module.num_key_value_groups, 2)
    (prefix_queries, *block_queries), (prefix, *blocks) = queries.split(sizes, -2), keys_values.split(sizes, -2)

    def attention(queries: Tensor, keys_values: Tensor, mask: Tensor | None) -> Tensor:
        keys, values = keys_values
        return functional.scaled_dot_product_attention(
            queries, keys, values, mask, dropout, is_causal=mask is None, scale=scaling
        ).transpose(1, 2)

    attended = [attention(prefix_queries, prefix, None)]
    for its_queries, block, mask in zip(block_queries, blocks, block_masks, strict=True):
        attended.append(attention(its_queries, torch.cat([prefix, block], -2), mask))
    return torch.cat(attended, 1), None


AttentionInterface.register(_VISIBLE_ONLY, _attend_to_visible)
AttentionInterface.register(BLOCKWISE, _attend_blockwise)
