"""Models with random weights: of the real shapes under `make test-gpu`, and otherwise of toy ones."""

import gc
import os
import random

import pytest
import torch
import transformers

from mlbench.modeling.loading import GIGABYTE, best_device, device_memory, meta_model
from mlbench.modeling.shapes import config_of
from mlbench.train import PRESETS

from .tiny import policy_of, tiny_model
from .training import FILLERS

IS_REAL = os.environ.get("MLBENCH_SHAPES") == "real"
# At the real shapes, a policy takes about 600 tokens, and 16 texts fill a pack.
RULES, RULE_WORDS, TEXTS, TEXT_WORDS = (12, 30, 16, 100) if IS_REAL else (3, 4, 12, 12)


def random_model(size, dtype):
    """On the best device. `cpu` stands for the base of that size, whose shape is its architecture's default."""
    if not IS_REAL:
        architecture, settings = ("smollm3", {"no_rope_layer_interval": 2}) if size == "cpu" else ("qwen2", {})
        return tiny_model(architecture, pad_token_id=None, **settings).to(best_device(), dtype)
    config = transformers.SmolLM3Config() if size == "cpu" else config_of(PRESETS[size].base)
    needed = 1.4 * meta_model(config).num_parameters() * dtype.itemsize
    if needed > device_memory(best_device()):
        pytest.skip(f"{size} in {dtype} needs {needed / GIGABYTE:.0f} GB")
    torch.manual_seed(0)
    with best_device():
        return transformers.AutoModelForCausalLM.from_config(config, dtype=dtype).eval()


def free_the_device():
    if torch.cuda.is_available():
        gc.collect()  # Reference cycles keep a model there.
        torch.cuda.empty_cache()


def sentences(count, words, seed=0):
    """Of lengths that differ, so that no block ends on a round number."""
    rng = random.Random(seed)
    return [" ".join(rng.choices(FILLERS, k=rng.randint(words // 2, 3 * words // 2))) for _ in range(count)]


POLICY = policy_of(*(f"No {words}." for words in sentences(RULES, RULE_WORDS, seed=1)))
