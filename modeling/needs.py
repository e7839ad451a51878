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
    parameters, device = check_model(source), best_device()
    dtype = fast_dtype(device)
    layer = fast_linear(torch.nn.Linear(*_PROBE_SHAPE, bias=False, device=device, dtype=dtype))
    scale = OVERHEAD * parameters / (_PROBE_SHAPE[0] * _PROBE_SHAPE[1])

    @torch.inference_mode()
    def seconds(tokens: int) -> float:
        inputs, start = torch.ones(tokens, _PROBE_SHAPE[0], device=device, dtype=dtype), time.perf_counter()
        layer(inputs)[0, 0].item()  # Reading a number waits for the device.
        return (time.perf_counter() - start) / tokens

    reading, writing = (scale * min(seconds(tokens) for _ in range(3)) for tokens in (READING_BATCH, WRITING_BATCH))
    # Weights are published in 16 bits.
    download = 0 if Path(source).exists() or is_on_disk(source) else 2 * parameters
    return Needs(download, round(parameters * dtype.itemsize * MEMORY_OVERHEAD), reading, writing)
