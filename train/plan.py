"""The steps and the memory that `--dry-run` shows, found without weights, tokenizer or, for a preset, network."""

import math
from dataclasses import dataclass, replace
from typing import Any, Self

import torch
from pydantic import BaseModel

from ..guard.prompt import REASON_TOKENS
from ..guard.rules.guard import MAX_WINDOW
from ..modeling import loading
from ..modeling.loading import GIGABYTE
from ..modeling.shapes import Shape, check_rules_layout
from .config import PRESETS, TrainingConfig, TrainingRecipe
from .data.dataset import TrainingData, rows_in
from .data.estimates import estimate_packs
from .data.packs import MANY_POLICIES
from .distributed.job import BUCKET, Dtype, deepspeed_config
from .distributed.launch import Cluster, find_cluster

GPU_COUNTS = 1, 2, 4, 8
# The CUDA context with its libraries, or Python with them, and then what the allocator cannot reuse.
RUNTIME_BYTES, FRAGMENTATION = 1.2 * GIGABYTE, 1.1
MAX_SUGGESTED_RANKS, GPUS_PER_NODE = 64, 8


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
    """An estimate, since long texts make more packs."""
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
    """Why the run does not fit in memory, and what would."""


def make_plan(config: TrainingConfig, recipe: TrainingRecipe, data: TrainingData) -> Plan:
    device, shape = loading.best_device(), Shape.of(recipe.base)
    on_gpu = device.type == "cuda"
    gpus = torch.cuda.device_count() if on_gpu else None
    cluster = find_cluster(config.hostfile, config.ranks or gpus or 1, gpus)
    dtype: Dtype = "bfloat16" if loading.fast_dtype(device) == torch.bfloat16 else "float32"
    window, by_rule = min(shape.window, recipe.max_length), recipe.layout == "rules"
    if by_rule:
        check_rules_layout(recipe.base)
        window = min(window, MAX_WINDOW)
    packs, on_node = estimate_packs(data, recipe, shape, window), max(node.ranks for node in cluster.nodes)
    device_limit = loading.device_memory(device) / GIGABYTE / (1 if on_gpu else on_node)
    host_limit, itemsize = loading.host_memory() / GIGABYTE, getattr(torch, dtype).itemsize
    memory = MemoryEstimate(
        recipe, shape, packs.tokens, cluster.ranks, itemsize, on_gpu, on_node, device_limit, host_limit, packs.verdicts
    )

    packs_per_step = recipe.packs_per_step or cluster.ranks
    if (by_rule or len(data.training) >= MANY_POLICIES) and "packs_per_step" not in recipe.model_fields_set:
        # Lanes or many policies leave room for few rows, and the learning rate was chosen for a step of full ones.
        full_packs = sum(data.repeats[row.id] for row in rows_in(data.training)) / recipe.rows_per_pack
        packs_per_step *= max(1, min(recipe.rows_per_pack, round(packs.in_epoch / full_packs)))
    passes = math.ceil(packs_per_step / cluster.ranks)
    return Plan(
        recipe=recipe,
        rows=len(rows_in(data.training)),
        validation_rows=len(rows_in(data.validation)),
        parameters=shape.parameters,
        trained_parameters=memory.trained_parameters,
        window=window,
        shares_prefix=shape.shares_prefix,
        cluster=cluster,
        device=device.type,
        dtype=dtype,
        packs_per_step=packs_per_step,
        passes_per_step=passes,
        steps=recipe.epochs * math.ceil(packs.in_epoch / packs_per_step),
        # On one device there is nothing to share out, and the plain trainer starts sooner.
        uses_deepspeed="zero" in recipe.model_fields_set or recipe.offload or cluster.ranks > 1,
        deepspeed=deepspeed_config(recipe, cluster.ranks, passes, dtype),
        gigabytes=memory.gigabytes(),
        gigabytes_at_hand=device_limit,
        host_gigabytes=memory.host_gigabytes,
        host_gigabytes_at_hand=host_limit,
        gigabytes_by_gpus={
            count: replace(memory, ranks=count, bytes_per_number=2, on_gpu=True).total for count in GPU_COUNTS
        },
        refusal=memory.refusal(),
    )


@dataclass(frozen=True)
class MemoryEstimate:
    """The memory that a rank needs, by arithmetic."""

    recipe: TrainingRecipe
    shape: Shape
    pack_tokens: int
    """The length of the longest pack, with its policy."""
    ranks: int
    bytes_per_number: int
    on_gpu: bool
    ranks_on_node: int = 1
    """The most ranks on any one node."""
    device_limit: float = math.inf
    host_limit: float = math.inf
    """The gigabytes that a rank's device has, and that a node has."""
    verdicts: int = 0
    """The most verdicts in a pack, where lanes or a cross can make that more than `rows_per_pack`."""

    @property
    def trained_parameters(self) -> int:
        return self.shape.parameters if self.recipe.full else self.shape.lora_parameters * self.recipe.lora_rank

    @property
    def _weight_bytes(self) -> int:
        return (self.shape.parameters + (0 if self.recipe.full else self.trained_parameters)) * self.bytes_per_number

    @property
    def _optimiser_bytes(self) -> int:
        """Gradients, Adam's two moments, and the fp32 copies of weights and gradients that a step works on."""
        return self.trained_parameters * (16 + (self.bytes_per_number if self.bytes_per_number < 4 else 0))

    @property
    def host_gigabytes(self) -> float:
        """What the ranks of one node keep in its own memory under `offload`."""
        if not (self.recipe.offload and self.on_gpu):
            return 0
        offloaded = self._optimiser_bytes + (self._weight_bytes if self.recipe.zero == 3 else 0)
        return (offloaded * FRAGMENTATION / self.ranks + RUNTIME_BYTES) * self.ranks_on_node / GIGABYTE

    def gigabytes(self) -> dict[str, float]:
        """The memory on one rank's device, by what it is for."""
        recipe, shape, size = self.recipe, self.shape, self.bytes_per_number
        offloaded, weights = recipe.offload and self.on_gpu, float(self._weight_bytes)
        if recipe.zero == 3 and (self.ranks > 1 or offloaded):
            # Its shard, and what is gathered at one time: the output layer, and the layers being fetched ahead.
            gathered = min(weights, (shape.vocabulary * shape.hidden + 10 * BUCKET) * size)
            weights = (0 if offloaded else weights / self.ranks) + gathered
        optimiser = 0 if offloaded else self._optimiser_bytes / self.ranks
        per_layer = 1.5 * shape.activations * size
        if recipe.activation_checkpointing:
            per_token = shape.layers * shape.hidden * size + 2 * per_layer
        else:
            per_token = shape.layers * per_layer
        targets = max(recipe.rows_per_pack, self.verdicts) * (REASON_TOKENS if recipe.explain else 1)
        # One mask over the pack is the most: a known architecture takes smaller ones, block by block.
        logits, mask = 3 * 4 * targets * shape.vocabulary, (size + 3) * self.pack_tokens**2
        parts = {
            "weights": weights,
            "optimiser": optimiser,
            "activations": self.pack_tokens * per_token + logits + mask,
        }
        parts["runtime"] = RUNTIME_BYTES + (FRAGMENTATION - 1) * sum(parts.values())
        return {name: part / GIGABYTE for name, part in parts.items()}

    @property
    def total(self) -> float:
        return sum(self.gigabytes().values())

    @property
    def fits(self) -> bool:
        return self.total <= self.device_limit and self.host_gigabytes <= self.host_limit

    def with_recipe(self, **settings: object) -> Self:
        return replace(self, recipe=self.recipe.model_copy(update=settings))

    def refusal(self) -> str | None:
        """The message for a run that does not fit, with changes that would."""
        if self.fits:
            return None
        if self.total > self.device_limit:
            needed, where, limit = self.total, f"for each {'GPU' if self.on_gpu else 'CPU rank'}", self.device_limit
        else:
            needed, where, limit = self.host_gigabytes, "of each node's own memory for --offload", self.host_limit
        return (
            f"Training {self.recipe.base} needs about {needed:.1f} GB {where}, and there is {limit:.1f} GB. "
            f"Each of these would fit: {'; '.join(_changes_that_fit(self))}."
        )


def _changes_that_fit(memory: MemoryEstimate) -> list[str]:
    recipe, options = memory.recipe, {}
    if recipe.full:
        options["LoRA, without --full"] = memory.with_recipe(full=False)
    if not recipe.activation_checkpointing:
        options["activation_checkpointing in a recipe"] = memory.with_recipe(activation_checkpointing=True)
    if memory.on_gpu:
        if recipe.offload:
            options["leaving out --offload"] = memory.with_recipe(offload=False)
        if recipe.zero == 2:
            options["--zero 3"] = memory.with_recipe(zero=3)
        options["--offload" if recipe.zero == 3 else "--zero 3 --offload"] = memory.with_recipe(zero=3, offload=True)
        counts = (2**power for power in range(memory.ranks.bit_length(), MAX_SUGGESTED_RANKS.bit_length()))
        larger = (replace(memory, ranks=ranks, ranks_on_node=min(ranks, GPUS_PER_NODE)) for ranks in counts)
        if enough := next((one for one in larger if one.fits), None):
            options[f"{enough.ranks} such GPUs"] = enough
    for size in ("7b", "1.5b"):
        if (shape := Shape.of(PRESETS[size].base)).parameters < memory.shape.parameters:
            options[f"--size {size}"] = replace(memory, shape=shape, recipe=PRESETS[size])
    fitting = [change for change, one in options.items() if one.fits]
    if memory.on_gpu and fitting:
        return fitting
    return [*fitting, "--size tiny", f"a GPU of {memory.with_recipe(offload=False).total:.0f} GB"]
