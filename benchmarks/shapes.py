"""Training speed and peak memory on one GPU for the presets' true shapes, with random weights and no download.

    .venv/bin/python benchmarks/shapes.py [1.5b] [7b] [--steps N] [--layers N]

Each step takes a full pack: a policy of 600 tokens and 16 rows of 128. `--layers` cuts the model down, to try the
script on a CPU, where memory is not measured.
"""

import argparse
import time

import torch
import transformers
from peft import get_peft_model

from mlbench.guard.prompt import REASON_TOKENS
from mlbench.modeling.attention import BLOCKWISE
from mlbench.modeling.loading import best_device, disable_cudnn_attention, fast_dtype
from mlbench.modeling.shapes import Shape, config_of
from mlbench.train import PRESETS
from mlbench.train.data.packs import Pack, Row
from mlbench.train.losses import Objective
from mlbench.train.plan import GIGABYTE, MemoryEstimate
from mlbench.train.trainer import lora_config

POLICY_TOKENS = 600


def measure(size: str, steps: int, layers: int | None) -> None:
    recipe, device = PRESETS[size], best_device()
    config, dtype = config_of(recipe.base), fast_dtype(device)
    if layers:
        config.num_hidden_layers, config.layer_types = layers, config.layer_types[:layers]
    with device:
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype, attn_implementation=BLOCKWISE)
    model.activation_checkpointing_enable()
    model = get_peft_model(model, lora_config(recipe)).train()
    optimiser = torch.optim.AdamW([one for one in model.parameters() if one.requires_grad], recipe.learning_rate)

    def tokens(count: int) -> list[int]:
        return torch.randint(config.vocab_size, (count,)).tolist()

    length, answer = recipe.tokens_per_pack // recipe.rows_per_pack, REASON_TOKENS // 2 if recipe.explain else 0
    rows = [Row(tokens(length - answer), n % 2, 1, tokens(answer)) for n in range(recipe.rows_per_pack)]
    pack, objective = Pack(tokens(POLICY_TOKENS), rows), Objective((0, 1), device, dtype, is_blockwise=True)
    pack_tokens = POLICY_TOKENS + sum(len(row.tokens) for row in rows)

    def step() -> float:
        started = time.perf_counter()
        with torch.autocast(device.type, dtype, enabled=dtype != torch.float32):
            loss = objective.loss(model, pack)
        loss.backward()
        optimiser.step()
        optimiser.zero_grad()
        loss.item()  # Waits for the device.
        return time.perf_counter() - started

    step()
    seconds = sum(step() for _ in range(steps)) / steps
    print(f"{size}, {config.num_hidden_layers} layers, on {device.type} in {dtype}:")
    print(f"  {pack_tokens / seconds:,.0f} tokens/s, {len(rows) / seconds:.2f} rows/s")
    if device.type == "cuda":
        estimate = MemoryEstimate(recipe, Shape.of(recipe.base), pack_tokens, 1, dtype.itemsize, on_gpu=True).total
        print(f"  peak {torch.cuda.max_memory_reserved() / GIGABYTE:.1f} GB; --dry-run would say {estimate:.1f} GB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sizes", nargs="*", default=["1.5b", "7b"])
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--layers", type=int)
    flags = parser.parse_args()
    if not (flags.layers or torch.cuda.is_available()):
        parser.error("there is no GPU; add --layers 1 to try it on a CPU")
    disable_cudnn_attention()
    for size in flags.sizes:
        if torch.cuda.is_available():
            torch.cuda.empty_cache()
            torch.cuda.reset_peak_memory_stats()
        measure(size, flags.steps, flags.layers)


if __name__ == "__main__":
    main()
