"""A pass over trees for Llama, SmolLM3, Qwen2 and Qwen3 models that does only the work that a verdict needs.

Beyond what a tree saves (see `trees.py`):
- attention runs in small blocks, so that little of it is spent on pairs that the mask then hides, while matrix
  products still get a whole pack;
- query heads that share a key head are stacked, so a root's cache is never copied for each of them;
- norms, rotations and residuals take fewer passes over memory;
- the last layer is computed only where it is read.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from .attention import attend_block, block_mask, block_tokens
from .states import NOTHING, Reading
from .stopping import stop_if_asked
from .trees import Block, Node, Pack, Tree, cut, runs_of, to_compute

ARCHITECTURES = "llama", "smollm3", "qwen2", "qwen3"
CPU_PACK_TOKENS, GPU_PACK_TOKENS = 1024, 8192
# A CPU slows down once a pack's widest activations leave its cache, and again with few rows for each weight it reads.
CPU_ACTIVATION_BYTES, MIN_CPU_PACK_TOKENS = 12 * 2**20, 256
# A mask grows with the square of a node, so a long sequence goes in as a chain of these.
SEGMENT_TOKENS = 256


def _normed(hidden: Tensor, norm: Any) -> Tensor:
    return functional.rms_norm(hidden, hidden.shape[-1:], norm.weight, norm.variance_epsilon)


class _Layer:
    def __init__(self, layer: Any) -> None:
        self._layer, self._attention, self._mlp = layer, layer.self_attn, layer.mlp

    def project(self, hidden: Tensor, cos: Tensor, sin: Tensor) -> tuple[Tensor, Tensor]:
        """Queries as [key head, token, its query head, size]; keys and values as [2, key head, token, size]."""
        attention, normed = self._attention, _normed(hidden, self._layer.input_layernorm)
        queries, keys, values = (
            projection(normed).view(len(hidden), -1, attention.head_dim)
            for projection in (attention.q_proj, attention.k_proj, attention.v_proj)
        )
        if hasattr(attention, "q_norm"):
            queries, keys = _normed(queries, attention.q_norm), _normed(keys, attention.k_norm)
        if getattr(attention, "use_rope", True):  # Every fourth layer of SmolLM3 has no positions.
            for heads in (queries, keys):
                torch.addcmul(heads.roll(attention.head_dim // 2, -1).mul_(sin), heads, cos, out=heads)
        return queries.unflatten(1, (keys.shape[1], -1)).transpose(0, 1), torch.stack([keys, values]).transpose(1, 2)

    def attend(self, queries: Tensor, keys_values: Tensor, mask: Tensor) -> Tensor:
        keys, values = keys_values
        attended = attend_block(queries.flatten(1, 2), keys, values, mask, self._attention.scaling)
        return attended.reshape(queries.shape).transpose(0, 1).flatten(1)

    def finish(self, hidden: Tensor, attended: Tensor) -> Tensor:
        hidden = self._attention.o_proj(attended).add_(hidden)
        mlp, normed = self._mlp, _normed(hidden, self._layer.post_attention_layernorm)
        return mlp.down_proj(mlp.act_fn(mlp.gate_proj(normed)).mul_(mlp.up_proj(normed))).add_(hidden)


class _Attention(NamedTuple):
    """One block's attention, for all of its tokens or for each node's last."""

    block: Block
    queries: slice
    mask: Tensor


class FusedPass:
    def __init__(self, body: Any) -> None:
        """`body` is a model without its output layer."""
        self._body, self._device = body, body.device
        self._layers = [_Layer(layer) for layer in body.layers]
        self._group_size = body.config.num_attention_heads // body.config.num_key_value_heads
        in_cache = CPU_ACTIVATION_BYTES // (body.config.intermediate_size * body.dtype.itemsize)
        on_cpu = min(CPU_PACK_TOKENS, max(MIN_CPU_PACK_TOKENS, in_cache))
        self._pack_tokens = on_cpu if self._device.type == "cpu" else GPU_PACK_TOKENS

    def root(self, tokens: Sequence[int]) -> Node:
        parts = Tree().grow(None, cut(tokens, SEGMENT_TOKENS))
        self.read(parts, NOTHING, keep=True)
        cache = [torch.cat(layer, 2) for layer in zip(*(part.cache for part in parts), strict=True)]
        return Node(tuple(tokens), cache=cache)

    @torch.inference_mode()
    def read(self, nodes: Sequence[Node], reading: Reading, *, keep: bool = False) -> Tensor:
        # Lanes that are hung under kept nodes later will need the keys of every layer.
        depth = len(self._layers) if keep else max(*reading.last, *reading.mean, 0)
        packs = [Pack(run) for run in runs_of(to_compute(nodes), self._pack_tokens)]
        last_use = {above: pack for pack in packs for above in pack.above()}
        passing = set() if keep else {node for pack in packs for node in pack.nodes if node.cache is None}
        wanted = set(nodes)
        states: dict[Node, Tensor] = {}
        try:
            for pack in packs:
                kept = [node for node in pack.nodes if node.cache is None and (keep or node in last_use)]
                found = self._read_pack(pack, reading, depth, kept)
                rows = [row for row, node in enumerate(pack.nodes) if node in wanted]
                states.update(zip((pack.nodes[row] for row in rows), found[rows], strict=True))
                _forget(above for above in pack.above() if above in passing and last_use[above] is pack)
        finally:
            _forget(passing)  # Their caches may lack the upper layers.
        return torch.stack([states[node] for node in nodes])

    def _read_pack(self, pack: Pack, reading: Reading, depth: int, kept: Sequence[Node]) -> Tensor:
        hidden = self._body.embed_tokens(self._tensor(pack.tokens))
        cos, sin = (angles[0, :, None] for angles in self._body.rotary_emb(hidden, self._tensor([pack.positions])))
        # With the sign here, swapping the halves of a head is all that is left of the rotation.
        sin[..., : sin.shape[-1] // 2] *= -1
        ends = self._tensor([span.stop - 1 for span in pack.spans.values()])
        attentions, at_ends = self._attentions(pack, hidden.dtype)
        caches: dict[Node, list[Tensor]] = {node: [] for node in kept}
        states = hidden.new_empty((len(pack.nodes), len(reading.names), hidden.shape[-1]), dtype=torch.float32)

        for number, layer in enumerate(self._layers[:depth], 1):
            stop_if_asked()
            queries, fresh = layer.project(hidden, cos, sin)
            for node, cache in caches.items():
                cache.append(fresh[:, :, pack.spans[node]].clone())
            if only_ends := number == depth and number not in reading.mean:
                if number not in reading.last:
                    break
                hidden, queries, attentions = hidden[ends], queries[:, ends], at_ends
            attended = [
                layer.attend(queries[:, rows], _keys_values(pack, block, fresh, number - 1), mask)
                for block, rows, mask in attentions
            ]
            hidden = layer.finish(hidden, torch.cat(attended))
            if number in reading.last:
                states[:, reading.last.index(number)] = hidden if only_ends else hidden[ends]
            if number in reading.mean:
                means = [hidden[span].float().mean(0) for span in pack.spans.values()]
                states[:, len(reading.last) + reading.mean.index(number)] = torch.stack(means)
        for node, cache in caches.items():
            node.cache = cache
        return states

    def _attentions(self, pack: Pack, dtype: torch.dtype) -> tuple[list[_Attention], list[_Attention]]:
        every_token, at_ends, first = [], [], 0
        for block in pack.blocks(block_tokens(self._device)):
            mask = block_mask(block, self._device, dtype)
            last_rows = mask[:, :, [end - 1 for end in accumulate(len(node.tokens) for node in block.nodes)]]
            rows, first = slice(first, first + len(block.nodes)), first + len(block.nodes)
            every_token.append(_Attention(block, block.span, mask.repeat_interleave(self._group_size, 2)))
            at_ends.append(_Attention(block, rows, last_rows.repeat_interleave(self._group_size, 2)))
        return every_token, at_ends

    def _tensor(self, values: Sequence[Any]) -> Tensor:
        return torch.tensor(values, device=self._device)


def _forget(nodes: Iterable[Node]) -> None:
    for node in nodes:
        node.cache = None


def _keys_values(pack: Pack, block: Block, fresh: Tensor, layer: int) -> Tensor:
    context = [fresh[:, :, pack.spans[node]] if node in pack.spans else node.cache[layer] for node in block.context]
    return torch.cat([*context, fresh[:, :, block.span]], 2)
