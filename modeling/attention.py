"""Masks that keep lanes apart, and attention in blocks, whose cost grows with a pack and not with its square."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AttentionInterface

from .trees import Block, Pack

PREFIX = -1
"""The lane of the tokens that all lanes see."""
BLOCKWISE = "mlbench_blockwise"
"""The attention for training. A model that has it takes a `tree_attention` in place of an attention mask."""
_VISIBLE_ONLY = "mlbench_visible_only"
CPU_BLOCK_TOKENS, GPU_BLOCK_TOKENS = 96, 512
MIN_BLOCK_QUERIES, MAX_BLOCKS = 8, 8


def lane_mask(lanes: Tensor, queries: int, dtype: torch.dtype) -> Tensor:
    """The attention mask for the last `queries` tokens of a sequence whose tokens lie in these lanes."""
    indices = torch.arange(len(lanes), device=lanes.device)
    visible = (indices <= indices[-queries:, None]) & ((lanes == PREFIX) | (lanes == lanes[-queries:, None]))
    return _additive(visible, dtype)


def _additive(visible: Tensor, dtype: torch.dtype) -> Tensor:
    # Eager attention would silently add a boolean mask to its scores.
    mask = torch.zeros(visible.shape, dtype=dtype, device=visible.device)
    return mask.masked_fill_(~visible, torch.finfo(dtype).min)[None, None]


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


class TreeAttention:
    """A whole tree's attention with gradients. `attend_block` has no dropout, and its softmax in place no gradient."""

    def __init__(self, pack: Pack, device: torch.device, dtype: torch.dtype) -> None:
        blocks = list(Pack(pack.nodes[1:]).blocks(block_tokens(device)))
        index = {node: at for at, node in enumerate(pack.nodes)}
        self._node_sizes = [len(node.tokens) for node in pack.nodes]
        self._block_sizes = [self._node_sizes[0], *(block.span.stop - block.span.start for block in blocks)]
        self._seen = [[0], *([index[node] for node in (*block.context, *block.nodes)] for block in blocks)]
        # The root sees only itself, so it takes the causal kernel, which skips half the work and needs no mask.
        self.masks = [None, *(block_mask(block, device, dtype) for block in blocks)]

    def __call__(self, queries: Tensor, keys_values: Tensor, dropout: float, scale: float) -> Tensor:
        # A split has one gradient for all its parts. Each slice would have one of the whole pack's size.
        nodes, attended = keys_values.split(self._node_sizes, -2), []
        for block, seen, mask in zip(queries.split(self._block_sizes, -2), self._seen, self.masks, strict=True):
            keys, values = nodes[0] if mask is None else torch.cat([nodes[at] for at in seen], -2)
            heads = functional.scaled_dot_product_attention(
                block, keys, values, mask, dropout, is_causal=mask is None, scale=scale
            )
            attended.append(heads.transpose(1, 2))
        return torch.cat(attended, 1)


def _attend_blockwise(
    module: Any,
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    _: None,
    *,
    tree_attention: TreeAttention,
    dropout: float,
    scaling: float,
    **__: Any,
) -> tuple[Tensor, None]:
    # CUDA's fused kernels take a mask or shared key heads, but not both.
    keys_values = torch.stack([keys, values]).repeat_interleave(module.num_key_value_groups, 2)
    return tree_attention(queries, keys_values, dropout, scaling), None


AttentionInterface.register(_VISIBLE_ONLY, _attend_to_visible)
AttentionInterface.register(BLOCKWISE, _attend_blockwise)
