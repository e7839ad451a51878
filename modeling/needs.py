"""What a local model needs on this machine: a download, memory, and time for each token."""

import time
from pathlib import Path
from typing import NamedTuple

import torch

from .hub import is_on_disk
from .loading import best_device, check_model, fast_dtype
from .prepacking import fast_linear

# Tokens that pass through the model at once: of prompts, and of answers that are being written side by side.
READING_BATCH, WRITING_BATCH = 256, 8
# A whole pass against its matrix products alone, as measured in builds with the embedded model.
OVERHEAD = 1.5
FUSED_OVERHEAD = 1.2
# Peak memory against the weights alone, measured likewise.
MEMORY_OVERHEAD = 1.35
# Larger than a processor's cache, as a model is.
_PROBE_SHAPE = 8192, 8192


class Needs(NamedTuple):
    download_bytes: int
    memory_bytes: int
    seconds_to_read_a_token: float
    seconds_to_write_a_token: float


def estimate_resources(source: str) -> Needs:
    """Estimates from the model's configuration and a second of matrix products. Refuses a model that cannot fit."""
    parameters, dtype = check_model(source), fast_dtype(best_device())
    reading, writing = (OVERHEAD * parameters * one for one in _seconds_per_weight(READING_BATCH, WRITING_BATCH))
    # Weights are published in 16 bits.
    download = 0 if Path(source).exists() or is_on_disk(source) else 2 * parameters
    return Needs(download, round(parameters * dtype.itemsize * MEMORY_OVERHEAD), reading, writing)


def seconds_to_read_a_token(parameters: int) -> float:
    """For the fused pass over so many weights."""
    return FUSED_OVERHEAD * parameters * _seconds_per_weight(READING_BATCH)[0]


@torch.inference_mode()
def _seconds_per_weight(*batches: int) -> list[float]:
    """The time that one token spends on one weight, in batches of so many tokens."""
    device = best_device()
    layer = fast_linear(torch.nn.Linear(*_PROBE_SHAPE, bias=False, device=device, dtype=(dtype := fast_dtype(device))))

    def seconds(tokens: int) -> float:
        inputs, start = torch.ones(tokens, _PROBE_SHAPE[0], device=device, dtype=dtype), time.perf_counter()
        layer(inputs)[0, 0].item()  # Reading a number waits for the device.
        return (time.perf_counter() - start) / tokens

    return [min(seconds(tokens) for _ in range(3)) / (_PROBE_SHAPE[0] * _PROBE_SHAPE[1]) for tokens in batches]
