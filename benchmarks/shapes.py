"""Scoring and training in both layouts, as a share of the device's matrix-product rate, with random weights.

    .venv/bin/python benchmarks/shapes.py [1.5b] [7b] [--repeats N] [--shapes real|toy]

The models have the presets' shapes, and nothing is downloaded. `--shapes toy` only tries the script, on any device.

Only the layers' matrices count as work: two operations for each weight and token in scoring, and four in training an
adapter. Attention does not, nor does the second forward pass of gradient checkpointing, so training cannot pass 67%.
"""

import argparse
import gc
import statistics
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import torch
import transformers
from peft import get_peft_model
from peft.helpers import disable_input_dtype_casting
from scoring import matrix_product_rate, seconds

from mlbench.modeling.attention import BLOCKWISE
from mlbench.modeling.fused import FusedPass
from mlbench.modeling.loading import disable_cudnn_attention, placement
from mlbench.modeling.shapes import config_of
from mlbench.modeling.states import Reading
from mlbench.modeling.trees import Tree, to_compute
from mlbench.train import PRESETS, TrainingRecipe
from mlbench.train.data.packs import Pack, Row
from mlbench.train.losses import Objective
from mlbench.train.trainer import lora_config

TOY = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "vocab_size": 1024}
TOY |= {"num_attention_heads": 4, "num_key_value_heads": 2}
TEXT_TOKENS, LANE_TOKENS = 128, 64


class Workload(NamedTuple):
    root_tokens: int
    texts: int
    lanes: int = 0
    """Under each text."""


SCORING = {"policy": Workload(600, 256), "rules": Workload(100, 32, lanes=12)}
# Each fills a pack.
TRAINING = {"policy": Workload(600, 16), "rules": Workload(100, 8, lanes=2)}


def random_pack(workload: Workload, vocabulary: int) -> Pack:
    def tokens(count: int) -> tuple[int, ...]:
        return tuple(torch.randint(vocabulary, (count,)).tolist())

    texts = [tokens(TEXT_TOKENS) for _ in range(workload.texts)]
    lanes = [[tokens(LANE_TOKENS)] for _ in range(workload.lanes)] or [[]]
    rows = [Row(text, number % 2, 1, lanes=lane) for number, text in enumerate(texts) for lane in lanes]
    return Pack(tokens(workload.root_tokens), rows)


def scoring(model: Any, pack: Pack) -> tuple[Callable[[], object], int]:
    """A call that scores the pack's rows under a cached root, and the tokens that it computes."""
    fused, tree = FusedPass(model.model), Tree()
    root, reading = fused.root(pack.prefix), Reading(last=(len(model.model.layers),))
    ends = [tree.grow(root, map(tuple, [row.message, *row.lanes]))[-1] for row in pack.rows]
    return partial(fused.read, ends, reading), sum(len(node.tokens) for node in to_compute(ends))


def training(model: Any, recipe: TrainingRecipe, pack: Pack) -> tuple[Callable[[], object], int]:
    """A call that takes a step on the pack, and the tokens that it computes."""
    device, dtype = placement()
    objective = Objective((0, 1), device, dtype, is_blockwise=True)
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(trained, recipe.learning_rate, fused=True)

    def step() -> None:
        with disable_input_dtype_casting(model):
            with torch.autocast(device.type, torch.bfloat16, enabled=dtype == torch.bfloat16):
                loss = objective.loss(model, pack)
            loss.backward()
        optimiser.step()
        optimiser.zero_grad()

    return step, sum(pack.parts.values())


def measure(size: str, flags: argparse.Namespace) -> None:
    (device, dtype), recipe, is_toy = placement(), PRESETS[size], flags.shapes == "toy"
    config = transformers.Qwen2Config(**TOY) if is_toy else config_of(recipe.base)
    with device:
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype, attn_implementation=BLOCKWISE)
    weights = sum(matrix.numel() for matrix in model.model.layers.parameters() if matrix.ndim == 2)
    rate, name = matrix_product_rate(model), torch.cuda.get_device_name() if device.type == "cuda" else device.type
    print(f"{size}, {flags.shapes} shape, on {name} in {dtype}, whose matrix products reach {rate / 1e12:.2f} TFLOP/s")

    def report(title: str, operations: int, work: Callable[[], object], tokens: int) -> None:
        seconds(work)  # Warms up, and leaves the device idle for the first timing.
        speed = tokens / statistics.median(seconds(work) for _ in range(flags.repeats))
        print(
            f"  {title:17}{speed:9,.0f} tokens/s, {operations * weights * speed / rate:.0%} of the matrix-product rate"
        )

    for layout, workload in SCORING.items():
        pack = random_pack(workload._replace(texts=4) if is_toy else workload, config.vocab_size)
        report(f"scoring, {layout}", 2, *scoring(model.eval(), pack))
    if recipe.activation_checkpointing:
        model.activation_checkpointing_enable()
    model = get_peft_model(model, lora_config(recipe)).train()
    for layout, workload in TRAINING.items():
        report(f"training, {layout}", 4, *training(model, recipe, random_pack(workload, config.vocab_size)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sizes", nargs="*", default=["1.5b", "7b"])
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--shapes", choices=["real", "toy"], default="real")
    flags = parser.parse_args()
    if flags.shapes == "real" and not torch.cuda.is_available():
        parser.error("there is no GPU; add --shapes toy to try it on a CPU")
    disable_cudnn_attention()
    for size in flags.sizes:
        measure(size, flags)
        gc.collect()
        torch.cuda.empty_cache()


if __name__ == "__main__":
    main()
