"""A scoring pass for Llama, Qwen2 and Qwen3 models that does only the work that a verdict needs.

Beyond what lanes save (see `lanes.py`):
- attention runs in small blocks of messages, so that little of it is spent on pairs that the mask then hides, while
  matrix products still get a whole pack;
- query heads that share a key head are stacked, so the policy's cache is never copied for each of them;
- norms, rotations and residuals take fewer passes over memory;
- the last layer is computed only where a verdict is read.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from .attention import attend_block, block_masks
from .packing import cut_into_packs
from .stopping import stop_if_asked

ARCHITECTURES = "llama", "qwen2", "qwen3"
CPU_PACK_TOKENS, GPU_PACK_TOKENS = 1024, 8192


class _Block(NamedTuple):
    queries: slice
    keys: slice
    mask: Tensor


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


class FusedScorer:
    def __init__(self, model: Any, head: torch.nn.Module) -> None:
        self._model, self._head, self._body = model, head, model.model
        self._layers = [_Layer(layer) for layer in self._body.layers]
        self._group_size = model.config.num_attention_heads // model.config.num_key_value_heads
        self._pack_tokens = CPU_PACK_TOKENS if model.device.type == "cpu" else GPU_PACK_TOKENS

    @torch.inference_mode()
    def prepare(self, prefix: Sequence[int]) -> list[Tensor]:
        """Each layer's keys and values for the prefix."""
        cache = self._body(input_ids=torch.tensor([prefix], device=self._model.device), use_cache=True).cache
        return [torch.cat([layer.keys, layer.values]) for layer in cache.layers]

    @torch.inference_mode()
    def logits(self, prepared: list[Tensor], messages: Sequence[Sequence[int]]) -> Tensor:
        packs = cut_into_packs([len(message) for message in messages], self._pack_tokens)
        return torch.cat([self._pack_logits(prepared, messages[pack.start : pack.stop]) for pack in packs])

    def _pack_logits(self, prepared: list[Tensor], messages: Sequence[Sequence[int]]) -> Tensor:
        prefix_length, lengths = prepared[0].shape[-2], [len(message) for message in messages]
        hidden = self._body.embed_tokens(self._tensor([token for message in messages for token in message]))
        positions = self._tensor([[prefix_length + at for length in lengths for at in range(length)]])
        cos, sin = (angles[0, :, None] for angles in self._body.rotary_emb(hidden, positions))
        # With the sign here, swapping the halves of a head is all that is left of the rotation.
        sin[..., : sin.shape[-1] // 2] *= -1
        blocks, verdict_blocks = self._blocks(prefix_length, lengths)

        for layer, cached in zip(self._layers, prepared, strict=True):
            stop_if_asked()
            queries, fresh = layer.project(hidden, cos, sin)
            if layer is self._layers[-1]:
                ends = self._tensor(list(accumulate(lengths))) - 1
                hidden, queries, blocks = hidden[ends], queries[:, ends], verdict_blocks
            attended = [
                layer.attend(queries[:, block.queries], torch.cat([cached, fresh[:, :, block.keys]], 2), block.mask)
                for block in blocks
            ]
            hidden = layer.finish(hidden, torch.cat(attended))
        return self._head(self._body.norm(hidden))

    def _blocks(self, prefix_length: int, lengths: list[int]) -> tuple[list[_Block], list[_Block]]:
        """The blocks for every token, and the same blocks for each message's last token alone."""
        starts = list(accumulate(lengths, initial=0))
        blocks, verdict_blocks = [], []
        for run, mask in block_masks(prefix_length, lengths, self._model.device, self._model.dtype).items():
            first, end = starts[run.start], starts[run.stop]
            last_rows = mask[:, :, [starts[lane + 1] - 1 - first for lane in run]]
            keys = slice(first, end)
            blocks.append(_Block(keys, keys, mask.repeat_interleave(self._group_size, 2)))
            verdict_blocks.append(
                _Block(slice(run.start, run.stop), keys, last_rows.repeat_interleave(self._group_size, 2))
            )
        return blocks, verdict_blocks

    def _tensor(self, values: Sequence[Any]) -> Tensor:
        return torch.tensor(values, device=self._model.device)
