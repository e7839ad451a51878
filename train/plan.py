"""What a run would do and need, worked out with no weights, no tokenizer and, for a preset, no network."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import partial
from heapq import nlargest
from pathlib import Path
from typing import Any

import torch
from pydantic import BaseModel

from ..guard.prompt import REASON_TOKENS
from ..modeling import loading
from ..modeling.shapes import Shape
from .data.material import Material, rows_in
from .data.packing import MAX_BUNDLE
from .distributed.cluster import Cluster, find_cluster
from .distributed.job import Dtype
from .distributed.zero import deepspeed_config
from .memory import GIGABYTE, Load, what_would_fit
from .presets import TrainingRecipe

# In UTF-8 this errs towards too many tokens. Under Qwen's tokenizer, Hindi has the fewest of our locales, at 2.7.
BYTES_PER_TOKEN = 2.5
# A smaller vocabulary is mostly English, and may spell other scripts byte by byte.
MULTILINGUAL_VOCABULARY = 100_000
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
    host_gigabytes: float
    """What `offload` keeps in the memory of a node."""
    host_gigabytes_at_hand: float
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
    pack_tokens, on_node = _longest_pack(material, recipe, shape, window), max(node.ranks for node in cluster.nodes)
    load = Load(recipe, shape, pack_tokens, cluster.ranks, getattr(torch, dtype).itemsize, on_gpu, on_node)
    at_hand = loading.device_memory(device) / GIGABYTE / (1 if on_gpu else on_node)
    on_host = loading.host_memory() / GIGABYTE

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
        shares_prefix=shape.shares_prefix,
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
        host_gigabytes=load.host_gigabytes,
        host_gigabytes_at_hand=on_host,
        gigabytes_by_gpus={
            count: replace(load, ranks=count, bytes_per_number=2, on_gpu=True).total for count in GPU_COUNTS
        },
        refusal=None if load.fits(at_hand, on_host) else _refusal(load, at_hand, on_host),
    )


def _longest_pack(material: Material, recipe: TrainingRecipe, shape: Shape, window: int) -> int:
    """The most tokens of any one pass."""
    longest, tokens = 0, partial(estimate_tokens, vocabulary=shape.vocabulary)
    for policy, rows in material.training:
        prefix = TOKENS_AROUND_POLICY + tokens(policy.numbered())
        groups = defaultdict(list)
        for place, row in enumerate(rows):
            parts = row.text, row.response or "", *(turn.content for turn in row.history)
            length = min(window - prefix, TOKENS_AROUND_TEXT + sum(map(tokens, parts)))
            groups[row.group if recipe.consistency and row.group else place].append(length)
        widest = max(map(max, groups.values()))
        # Paraphrases that are pulled together are never parted, however long they are.
        bundles = [nlargest(MAX_BUNDLE, lengths) for lengths in groups.values()]
        if shape.shares_prefix:
            full = min(recipe.tokens_per_pack, recipe.rows_per_pack * widest)
            longest = max(longest, prefix + max(full, *map(sum, bundles)))
        else:
            # Each row has its own copy of the policy, and is padded to the longest one beside it.
            padded = min(recipe.rows_per_pack, recipe.tokens_per_pack // prefix) * (prefix + widest)
            longest = max(longest, padded, *(len(bundle) * (prefix + bundle[0]) for bundle in bundles))
    return longest + (recipe.rows_per_pack * REASON_TOKENS if recipe.explain else 0)


def estimate_tokens(text: str, vocabulary: int) -> int:
    size = len(text.encode(errors="replace"))
    spelled_out = 0 if vocabulary >= MULTILINGUAL_VOCABULARY else size - len(text.encode("ascii", "ignore"))
    return spelled_out + math.ceil((size - spelled_out) / BYTES_PER_TOKEN)


def _refusal(load: Load, at_hand: float, on_host: float) -> str:
    if load.total > at_hand:
        needed, place, there = load.total, "for each GPU" if load.on_gpu else "for each CPU rank", at_hand
    else:
        needed, place, there = load.host_gigabytes, "of each node's own memory for --offload", on_host
    return (
        f"Training {load.recipe.base} needs about {needed:.1f} GB {place}, and there is {there:.1f} GB. "
        f"Each of these would fit: {'; '.join(what_would_fit(load, at_hand, on_host))}."
    )
