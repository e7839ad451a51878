"""Screening: a text's own states rank a policy's rules, so that only the nearest need a lane."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import torch
from safetensors.torch import save
from torch import Tensor
from torch.nn import functional

from .head import read_tensors

LANES = 16
"""The rules that a short text is asked about. A policy with no more than these is not screened."""


@dataclass(frozen=True)
class Screen:
    """Compares mean states. It is fitted once, so no other text in a call can move a ranking."""

    layer: int
    centre: Tensor
    scale: Tensor

    @classmethod
    def fit(cls, layer: int, segments: Tensor) -> Self:
        return cls(layer, segments.mean(0), segments.std(0, correction=0).clamp_min(1e-6))

    def write(self, path: Path) -> None:
        path.write_bytes(save({"centre": self.centre, "scale": self.scale}, {"layer": str(self.layer)}))

    @classmethod
    def read(cls, path: Path) -> Self:
        tensors, notes = read_tensors(path)
        return cls(int(notes["layer"]), **tensors)

    def topics(self, rules: Tensor) -> Tensor:
        return functional.normalize((rules - rules.mean(0)) / self.scale, dim=-1)

    def nearest(self, topics: Tensor, segments: Tensor, lengths: Sequence[int]) -> list[int]:
        closeness = functional.normalize((segments - self.centre) / self.scale, dim=-1) @ topics.T
        return closeness.amax(0).argsort(descending=True, stable=True)[: lanes_for(sum(lengths))].tolist()


def lanes_for(tokens: int) -> int:
    return LANES


def pooled(means: Tensor, lengths: Sequence[int]) -> Tensor:
    """The mean over several segments' tokens, from each one's mean."""
    weights = torch.tensor(lengths, dtype=means.dtype)
    return weights @ means / weights.sum()
