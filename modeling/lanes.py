"""Many continuations of one prefix, which is computed once.

Each continuation is a lane. All lanes lie in one sequence behind the prefix, under a mask that lets a token see the
prefix and its own lane only, with positions that restart after the prefix. Nothing is padded and nothing is repeated.
"""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import torch
from torch import Tensor
from transformers.cache_utils import Cache, DynamicLayer

from .attention import PREFIX, lane_mask, skipping_hidden_keys

log = logging.getLogger(__name__)

# The mask grows with the square of what is fed at once, so a long piece goes in by parts.
PIECE_TOKENS = 1024


class Lanes(Protocol):
    def extend(self, pieces: Mapping[int, Sequence[int]]) -> Tensor:
        """Appends tokens to lanes, new or old. Returns the logits after each piece, a row each."""

    def release(self, lane: int) -> None:
        """Frees a finished lane's memory, where it has any of its own."""

    def clear(self) -> None:
        """Forgets every lane, and keeps the prefix."""


class _PreallocatedLayer(DynamicLayer):
    """A layer's cache that writes into spare room. The stock layer copies the whole cache for each new token."""

    length = 0
    is_initialized: bool
    keys: Tensor
    values: Tensor

    def update(self, keys: Tensor, values: Tensor, *_: Any, **__: Any) -> tuple[Tensor, Tensor]:
        start, self.length = self.length, self.length + keys.shape[-2]
        if not self.is_initialized:
            self.keys, self.values, self.is_initialized = keys[..., :0, :], values[..., :0, :], True
        if (missing := self.length - self.keys.shape[-2]) > 0:
            room = 0, 0, 0, missing + self.length // 4
            self.keys = torch.nn.functional.pad(self.keys, room)
            self.values = torch.nn.functional.pad(self.values, room)
        self.keys[..., start : self.length, :] = keys
        self.values[..., start : self.length, :] = values
        return self.keys[..., : self.length, :], self.values[..., : self.length, :]

    def get_seq_length(self) -> int:
        return self.length


class PackedLanes:
    def __init__(self, model: Any, prefix: Sequence[int]) -> None:
        self._model, self._prefix_length = model, len(prefix)
        self._cache = Cache(layer_class_to_replicate=_PreallocatedLayer)
        self._lanes = torch.empty(0, dtype=torch.long, device=model.device)
        self._lengths: Counter[int] = Counter()
        if prefix:
            self.extend({PREFIX: prefix})

    def extend(self, pieces: Mapping[int, Sequence[int]]) -> Tensor:
        last_parts = {}
        for lane, piece in pieces.items():
            *earlier, last_parts[lane] = (piece[at : at + PIECE_TOKENS] for at in range(0, len(piece), PIECE_TOKENS))
            for part in earlier:
                self._forward({lane: part})
        return self._forward(last_parts)

    @torch.inference_mode()
    def _forward(self, pieces: Mapping[int, Sequence[int]]) -> Tensor:
        ids: list[int] = []
        positions: list[int] = []
        lanes: list[int] = []
        ends = []
        for lane, piece in pieces.items():
            start = self._lengths[lane] + (0 if lane == PREFIX else self._prefix_length)
            self._lengths[lane] += len(piece)
            ids += piece
            positions += range(start, start + len(piece))
            lanes += [lane] * len(piece)
            ends.append(len(ids) - 1)
        tensor = self._lanes.new_tensor
        self._lanes = torch.cat([self._lanes, tensor(lanes)])
        with skipping_hidden_keys(self._model):
            return self._model(
                input_ids=tensor([ids]),
                position_ids=tensor([positions]),
                attention_mask=lane_mask(self._lanes, len(ids), self._model.dtype),
                cache=self._cache,
                use_cache=True,
                logits_to_keep=tensor(ends),
            ).logits[0]

    def release(self, lane: int) -> None:
        """Does nothing, since all lanes lie in one cache."""

    def clear(self) -> None:
        self._lanes = self._lanes[: self._prefix_length]
        self._lengths.clear()
        for layer in self._cache.layers:
            layer.length = self._prefix_length


class PlainLanes:
    """Lanes that run one at a time with the model's own cache, for architectures that cannot take the mask."""

    def __init__(self, model: Any, prefix: Sequence[int]) -> None:
        self._model, self._prefix = model, list(prefix)
        self._caches: dict[int, Any] = {}

    @torch.inference_mode()
    def extend(self, pieces: Mapping[int, Sequence[int]]) -> Tensor:
        rows = []
        for lane, piece in pieces.items():
            ids = torch.tensor([[*([] if lane in self._caches else self._prefix), *piece]], device=self._model.device)
            output = self._model(input_ids=ids, cache=self._caches.get(lane), use_cache=True, logits_to_keep=1)
            self._caches[lane] = output.cache
            rows.append(output.logits[0, -1])
        return torch.stack(rows)

    def release(self, lane: int) -> None:
        del self._caches[lane]

    def clear(self) -> None:
        self._caches.clear()


def can_pack(model: Any) -> bool:
    """Whether lanes give this model's own results: by its architecture, and then by trying."""
    if not attends_to_everything(model.config.get_text_config()):
        return False
    prefix, first, other, last = range(10, 22), range(30, 54), range(60, 84), range(90, 94)
    try:
        packed = PackedLanes(model, prefix).extend({0: first, 1: last})[1].float()
        beside_other = PackedLanes(model, prefix).extend({0: other, 1: last})[1].float()
    except (RuntimeError, TypeError, ValueError, AttributeError, IndexError) as error:
        log.debug("The model cannot take packed input: %s", error)
        return False
    plain = PlainLanes(model, prefix).extend({0: last})[0].float()
    # A leak between lanes shows exactly, in any dtype. Rounding blurs the comparison with the plain pass.
    return torch.allclose(packed, beside_other, atol=1e-4) and within_rounding(packed, plain, model.dtype)


def within_rounding(logits: Tensor, expected: Tensor, dtype: torch.dtype) -> bool:
    tolerance = 1e-3 if dtype == torch.float32 else 0.1
    return bool((logits - expected).abs().max() <= tolerance * max(1.0, float(expected.abs().max())))


def attends_to_everything(config: Any) -> bool:
    """Whether no layer has a sliding window or a recurrence. A trial is too short to run into a window."""
    if layer_types := getattr(config, "layer_types", None):
        return set(layer_types) == {"full_attention"}
    return not any(getattr(config, name, None) for name in ("sliding_window", "window_size"))
