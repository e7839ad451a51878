"""The memory that a rank needs, by arithmetic, and what to change when it is too much."""

from dataclasses import dataclass, replace

from ..guard.prompt import REASON_TOKENS
from ..modeling.shapes import Shape
from .distributed.zero import BUCKET
from .presets import PRESETS, TrainingRecipe

GIGABYTE = 10**9
# The CUDA context with its libraries, or Python with them, and then what the allocator cannot reuse.
RUNTIME_BYTES, FRAGMENTATION = 1.2 * GIGABYTE, 1.1
MOST_RANKS_TO_SUGGEST, GPUS_PER_NODE = 64, 8


@dataclass(frozen=True)
class Load:
    recipe: TrainingRecipe
    shape: Shape
    pack_tokens: int
    """The longest pack, with its policy."""
    ranks: int
    bytes_per_number: int
    on_gpu: bool
    ranks_on_node: int = 1
    """On the node that has the most."""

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
        """On one rank's device."""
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
        targets = recipe.rows_per_pack * (REASON_TOKENS if recipe.explain else 1)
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

    def on(self, ranks: int) -> "Load":
        return replace(self, ranks=ranks, ranks_on_node=min(ranks, GPUS_PER_NODE))

    def fits(self, gigabytes: float, host_gigabytes: float) -> bool:
        return self.total <= gigabytes and self.host_gigabytes <= host_gigabytes

    def under(self, **settings: object) -> "Load":
        return replace(self, recipe=self.recipe.model_copy(update=settings))


def what_would_fit(load: Load, gigabytes: float, host_gigabytes: float) -> list[str]:
    """Changes that would each be enough, for a device and a node of these sizes."""
    recipe, options = load.recipe, {}
    if recipe.full:
        options["LoRA, without --full"] = load.under(full=False)
    if not recipe.activation_checkpointing:
        options["activation_checkpointing in a recipe"] = load.under(activation_checkpointing=True)
    if load.on_gpu:
        if recipe.offload:
            options["leaving out --offload"] = load.under(offload=False)
        if recipe.zero == 2:
            options["--zero 3"] = load.under(zero=3)
        options["--offload" if recipe.zero == 3 else "--zero 3 --offload"] = load.under(zero=3, offload=True)
        more = (load.on(2**power) for power in range(MOST_RANKS_TO_SUGGEST.bit_length()))
        large_enough = (one for one in more if one.ranks > load.ranks and one.fits(gigabytes, host_gigabytes))
        if enough := next(large_enough, None):
            options[f"{enough.ranks} such GPUs"] = enough
    for size in ("7b", "1.5b"):
        if (shape := Shape.of(PRESETS[size].base)).parameters < load.shape.parameters:
            options[f"--size {size}"] = replace(load, shape=shape, recipe=PRESETS[size])
    fitting = [change for change, one in options.items() if one.fits(gigabytes, host_gigabytes)]
    if load.on_gpu and fitting:
        return fitting
    return [*fitting, "--size tiny", f"a GPU of {load.under(offload=False).total:.0f} GB"]
