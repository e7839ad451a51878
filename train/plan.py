"""What a run would do and need, worked out with no weights, no tokenizer and, for a preset, no network."""

import math
from collections import defaultdict
from dataclasses import replace
from heapq import nlargest
from pathlib import Path
from typing import Any

import torch
from pydantic import BaseModel

from ..guard.prompt import REASON_TOKENS
from ..llm.local import loading
from .cluster import Cluster, find_cluster
from .job import Dtype
from .material import Material, rows_in
from .memory import GIGABYTE, Load, what_would_fit
from .planning import MAX_BUNDLE
from .presets import TrainingRecipe
from .shapes import Shape
from .zero import deepspeed_config

# In UTF-8 this holds roughly across scripts, and errs towards too many tokens.
BYTES_PER_TOKEN = 3
TOKENS_AROUND_POLICY, TOKENS_AROUND_TEXT = 90, 15
GPU_COUNTS = 1, 2, 4, 8


class Plan(BaseModel, frozen=True):
    recipe: TrainingRecipe
    rows: int
    validation_rows: int
    parameters: int
    trained_parameters: int
    window: int
    shares_prefix: bool
    cluster: Cluster
    device: str
    dtype: Dtype
    packs_per_step: int
    passes_per_step: int
    steps: int
    """About: long texts make more packs."""
    uses_deepspeed: bool
    deepspeed: dict[str, Any]
    gigabytes: dict[str, float]
    """What each rank needs, by part."""
    gigabytes_at_hand: float
    gigabytes_by_gpus: dict[int, float]
    """What each GPU would need in bf16, by their number."""
    refusal: str | None
    """Why it cannot fit, and what would."""


def make_plan(
    recipe: TrainingRecipe, material: Material, *, ranks: int | None, hostfile: str | Path | None, wants_deepspeed: bool
) -> Plan:
    device, shape = loading.best_device(), Shape.of(recipe.base)
    on_gpu = device.type == "cuda"
    cluster = find_cluster(hostfile, ranks or (torch.cuda.device_count() if on_gpu else 1))
    cluster.check_gpus(torch.cuda.device_count() if on_gpu else None)
    dtype: Dtype = "bfloat16" if loading.fast_dtype(device) == torch.bfloat16 else "float32"
    window = min(shape.window, recipe.max_length)
    load = Load(
        recipe, shape, _longest_pack(material, recipe, window), cluster.ranks, getattr(torch, dtype).itemsize, on_gpu
    )
    at_hand = loading.device_memory(device) / GIGABYTE / (1 if on_gpu else max(node.ranks for node in cluster.nodes))

    packs_per_step = recipe.packs_per_step or cluster.ranks
    passes = math.ceil(packs_per_step / cluster.ranks)
    packs = sum(
        math.ceil(sum(material.repeats[row.id] for row in rows) / recipe.rows_per_pack) for _, rows in material.training
    )
    return Plan(
        recipe=recipe,
        rows=len(rows_in(material.training)),
        validation_rows=len(rows_in(material.validation)),
        parameters=shape.parameters,
        trained_parameters=load.trained_parameters,
        window=window,
        shares_prefix=shape.may_pack,
        cluster=cluster,
        device=device.type,
        dtype=dtype,
        packs_per_step=packs_per_step,
        passes_per_step=passes,
        steps=recipe.epochs * math.ceil(packs / packs_per_step),
        # On one device there is nothing to share out, and the plain trainer starts sooner.
        uses_deepspeed=wants_deepspeed or recipe.offload or cluster.ranks > 1,
        deepspeed=deepspeed_config(recipe, cluster.ranks, passes, dtype),
        gigabytes=load.gigabytes(),
        gigabytes_at_hand=at_hand,
        gigabytes_by_gpus={
            count: replace(load, ranks=count, bytes_per_number=2, on_gpu=True).total for count in GPU_COUNTS
        },
        refusal=_refusal(load, at_hand) if load.total > at_hand else None,
    )


def _longest_pack(material: Material, recipe: TrainingRecipe, window: int) -> int:
    longest = 0
    for policy, rows in material.training:
        prefix = TOKENS_AROUND_POLICY + _tokens(policy.numbered())
        groups = defaultdict(list)
        for place, row in enumerate(rows):
            parts = row.text, row.response or "", *(turn.content for turn in row.history)
            length = min(window - prefix, TOKENS_AROUND_TEXT + sum(map(_tokens, parts)))
            groups[row.group if recipe.consistency and row.group else place].append(length)
        # Paraphrases that are pulled together are never parted, however long they are.
        bundle = max(sum(nlargest(MAX_BUNDLE, lengths)) for lengths in groups.values())
        full = min(recipe.tokens_per_pack, recipe.rows_per_pack * max(map(max, groups.values())))
        longest = max(longest, prefix + max(bundle, full))
    return longest + (recipe.rows_per_pack * REASON_TOKENS if recipe.explain else 0)


def _tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // BYTES_PER_TOKEN


def _refusal(load: Load, at_hand: float) -> str:
    place = "GPU" if load.on_gpu else "CPU rank"
    return (
        f"Training {load.recipe.base} needs about {load.total:.1f} GB for each {place}, and there is {at_hand:.1f} GB. "
        f"Each of these would fit: {'; '.join(what_would_fit(load, at_hand))}."
    )
