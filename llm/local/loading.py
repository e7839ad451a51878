"""Loading a causal language model onto the best device, in the number format that it does fast."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx2
import psutil
import torch
import transformers
from safetensors import SafetensorError

from ...core.errors import InputError, MlbenchError
from ...core.text import one_line

log = logging.getLogger(__name__)

# The least that caches, activations and an adapter's optimiser add to the weights.
HEADROOM = 1.2
GIGABYTE = 10**9


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def fast_dtype(device: torch.device) -> torch.dtype:
    """bf16 where the hardware has it. Emulated, it is several times slower than fp32."""
    if device.type == "cpu":
        abilities = torch.cpu.get_capabilities()
        native = abilities.get("avx512_bf16") or abilities.get("amx_bf16")
    else:
        native = device.type != "cuda" or torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float32


def allow_any_length() -> None:
    """cuDNN's attention, PyTorch's choice on recent GPUs, builds a graph for each new shape, and packs all differ."""
    torch.backends.cuda.enable_cudnn_sdp(False)


def device_memory(device: torch.device) -> int:
    """In bytes. Only a CUDA device is taken to have memory of its own."""
    return torch.cuda.mem_get_info(device)[1] if device.type == "cuda" else psutil.virtual_memory().total


def check_model(source: str | Path) -> None:
    """Refuse a model that cannot be had or cannot fit, by its configuration alone: no weights are downloaded."""
    with explained(source):
        config = transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)
        with torch.device("meta"):
            size = transformers.AutoModelForCausalLM.from_config(config, trust_remote_code=False).num_parameters()
    device = best_device()
    needed, memory = size * fast_dtype(device).itemsize * HEADROOM, device_memory(device)
    if needed > memory:
        raise MlbenchError(
            f"{source} needs at least {needed / GIGABYTE:.1f} GB of memory, and this machine's {device.type.upper()} "
            f"has {memory / GIGABYTE:.1f} GB. Use a smaller model, or a machine with more memory."
        )


def load_tokenizer(source: str | Path) -> Any:
    with explained(source):
        return transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)


def load_model(source: str | Path, dtype: torch.dtype | None = None) -> Any:
    check_model(source)
    device = best_device()
    dtype = dtype or fast_dtype(device)
    log.info("Loading %s on %s in %s.", source, device.type, str(dtype).removeprefix("torch."))
    with explained(source), enough_memory():
        return read_model(source, dtype).to(device).eval()


def read_model(source: str | Path, dtype: torch.dtype) -> Any:
    """On no device yet, and with no check that it fits: under ZeRO-3, each rank holds only a shard."""
    allow_any_length()
    with explained(source):
        model, loading = transformers.AutoModelForCausalLM.from_pretrained(
            source, dtype=dtype, trust_remote_code=False, output_loading_info=True
        )
        # transformers fills these with random numbers, and the model would then answer nonsense.
        if missing := loading["missing_keys"]:
            raise ValueError(f"it has no weights for {min(missing)}")
    return model


def context_window(model: Any) -> int:
    return getattr(model.config.get_text_config(), "max_position_embeddings", None) or 2**20


@contextmanager
def explained(source: str | Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError, SafetensorError, httpx2.HTTPError) as error:
        cause = one_line(str(error).strip().partition("\n")[0])[:200].rstrip(".")
        if Path(source).exists():
            fix = "Give a folder that holds a whole causal language model, with its tokenizer."
        else:
            fix = "Check its id and the connection to the Hugging Face Hub; a gated model needs `hf auth login`."
        raise InputError(f"Cannot load the model {source} ({cause}). {fix}") from error


@contextmanager
def enough_memory() -> Iterator[None]:
    try:
        yield
    except (torch.OutOfMemoryError, MemoryError) as error:
        raise MlbenchError(
            "The model ran out of memory. Free the device, or use a smaller model, a shorter policy or shorter texts."
        ) from error
