"""Many continuations of one prefix, which is computed once.

Each continuation is a lane. All lanes lie in one sequence behind the prefix, under a mask that lets a token see the
prefix and its own lane only, with positions that restart after the prefix. Nothing is padded and nothing is repeated.
"""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

import torch
from torch import Tensor
from transformers import AttentionInterface
from transformers.cache_utils import Cache, DynamicLayer

log = logging.getLogger(__name__)

PREFIX = -1
"""The lane of the tokens that all lanes see."""
# The mask grows with the square of what is fed at once, so a long piece goes in by parts.
PIECE_TOKENS = 1024
MIN_BLOCK_QUERIES, MAX_BLOCKS = 8, 8
_VISIBLE_ONLY = "mlbench_visible_only"


def lane_mask(lanes: Tensor, queries: int, dtype: torch.dtype) -> Tensor:
    """The attention mask for the last `queries` tokens of a sequence whose tokens lie in these lanes."""
    places = torch.arange(len(lanes), device=lanes.device)
    earlier = places <= places[-queries:, None]
    visible = earlier & ((lanes == PREFIX) | (lanes == lanes[-queries:, None]))
    # Additive, since eager attention would silently add a boolean mask to its scores.
    mask = torch.zeros(visible.shape, dtype=dtype, device=lanes.device)
    return mask.masked_fill_(~visible, torch.finfo(dtype).min)[None, None]


def _attend_to_visible(
    _: Any, queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scaling: float | None = None, **__: Any
) -> tuple[Tensor, None]:
    """Attention in blocks of queries, each over only the keys that the mask lets it see.

    When many lanes decode side by side, attending over all of them takes three times as long as the rest of the model.
    """
    groups, rows = queries.shape[1] // keys.shape[1], max(MIN_BLOCK_QUERIES, queries.shape[2] // MAX_BLOCKS)
    attended = []
    for block, block_mask in zip(queries[0].split(rows, 1), mask[0, 0].split(rows), strict=True):
        visible = (block_mask.amax(0) == 0).nonzero()[:, 0]
        # The heads that share keys are stacked, so that the keys need no repeating.
        stacked = block.reshape(keys.shape[1], -1, block.shape[-1])
        scores = torch.baddbmm(
            block_mask[:, visible].repeat(groups, 1),
            stacked,
            keys[0].index_select(1, visible).mT,
            alpha=scaling or block.shape[-1] ** -0.5,
        )
        attended.append((scores.softmax(-1) @ values[0].index_select(1, visible)).view(*block.shape[:2], -1))
    return torch.cat(attended, 1).transpose(0, 1)[None].contiguous(), None


AttentionInterface.register(_VISIBLE_ONLY, _attend_to_visible)


@contextmanager
def _skipping_hidden_keys(model: Any) -> Iterator[None]:
    """Only in place of plain attention, and only on a CPU: on a GPU, finding the visible keys would stall it."""
    usual = model.config._attn_implementation
    if usual == "sdpa" and model.device.type == "cpu":
        model.config._attn_implementation = _VISIBLE_ONLY
    try:
        yield
    finally:
        model.config._attn_implementation = usual


class Lanes(Protocol):
    def extend(self, pieces: Mapping[int, Sequence[int]]) -> Tensor:
        """Append tokens to lanes, new or old. Returns the logits after each piece, a row each."""

    def clear(self) -> None:
        """Forget every lane, and keep the prefix."""


class _RoomyLayer(DynamicLayer):
    """Writes into spare room. The stock layer copies the whole cache for each new token."""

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
        self._cache = Cache(layer_class_to_replicate=_RoomyLayer)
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
        with _skipping_hidden_keys(self._model):
            return self._model(
                input_ids=tensor([ids]),
                position_ids=tensor([positions]),
                attention_mask=lane_mask(self._lanes, len(ids), self._model.dtype),
                cache=self._cache,
                use_cache=True,
                logits_to_keep=tensor(ends),
            ).logits[0]

    def clear(self) -> None:
        self._lanes = self._lanes[: self._prefix_length]
        self._lengths.clear()
        for layer in self._cache.layers:
            layer.length = self._prefix_length


class PlainLanes:
    """The same, one lane at a time with the model's own cache, for architectures that cannot take the mask."""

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
    tolerance = 1e-3 if model.dtype == torch.float32 else 0.1
    isolated = torch.allclose(packed, beside_other, atol=1e-4)
    return isolated and bool((packed - plain).abs().max() <= tolerance * max(1.0, float(plain.abs().max())))


def attends_to_everything(config: Any) -> bool:
    """A trial is too short to run into a window, so the configuration has to tell."""
    if layer_types := getattr(config, "layer_types", None):
        return set(layer_types) == {"full_attention"}
    return not any(getattr(config, name, None) for name in ("sliding_window", "window_size"))


def lanes_for(model: Any) -> type[PackedLanes] | type[PlainLanes]:
    if can_pack(model):
        return PackedLanes
    log.info("This architecture cannot share a prompt between texts, so it runs more slowly.")
    return PlainLanes
