"""Loading a causal language model onto the best device, in the number format that it does fast."""

import errno
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx2
import psutil
import torch
import transformers
from safetensors import SafetensorError

from ..core.errors import InputError, MlbenchError
from ..core.text import one_line

log = logging.getLogger(__name__)

# The least that caches, activations and an adapter's optimiser add to the weights.
HEADROOM = 1.2
GIGABYTE = 10**9
_CONTAINER_LIMITS = Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes")
# torch raises many of these as a plain RuntimeError, as transformers does for weights that do not match their model.
_OUT_OF_MEMORY = re.compile(r"out of memory|(can't|cannot) allocate memory|not enough memory", re.IGNORECASE)
_DEVICE_FAULT = re.compile(r"\b(NCCL|CUDA|HIP|cuDNN|[Gg]loo)\b")


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def fast_dtype(device: torch.device) -> torch.dtype:
    """bf16 where the hardware has it, and otherwise fp32. Emulated bf16 is several times slower than fp32."""
    if device.type == "cpu":
        capabilities = torch.cpu.get_capabilities()
        native = capabilities.get("avx512_bf16") or capabilities.get("amx_bf16")
    else:
        native = device.type != "cuda" or torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float32


def placement() -> tuple[torch.device, torch.dtype]:
    """Where a model runs on this machine, and in which number format."""
    return (device := best_device()), fast_dtype(device)


def disable_cudnn_attention() -> None:
    # It is PyTorch's choice on recent GPUs, but builds a graph for each new shape, and packs all differ.
    torch.backends.cuda.enable_cudnn_sdp(False)


def device_memory(device: torch.device) -> int:
    """The device's memory in bytes. Only a CUDA device is taken to have memory of its own."""
    # Unlike `mem_get_info`, this makes no CUDA context, which a launcher would hold on its first rank's GPU.
    return torch.cuda.get_device_properties(device).total_memory if device.type == "cuda" else host_memory()


def host_memory() -> int:
    """The bytes of this machine's memory that its container or Slurm job may use."""
    limits = [int(text) for path in _CONTAINER_LIMITS if path.is_file() and (text := path.read_text()).strip() != "max"]
    # Slurm counts in mebibytes, and 0 stands for all.
    limits.append(int(os.environ.get("SLURM_MEM_PER_NODE") or 0) * 2**20)
    return min(filter(None, [psutil.virtual_memory().total, *limits]))


def check_model(source: str | Path) -> int:
    """The number of parameters, from the configuration alone. Refuses a model that cannot be had or cannot fit."""
    check_fits(source, size := meta_model(read_config(source)).num_parameters())
    return size


def check_fits(source: str | Path, parameters: int) -> None:
    device = best_device()
    needed, memory = parameters * fast_dtype(device).itemsize * HEADROOM, device_memory(device)
    if needed > memory:
        raise MlbenchError(
            f"{source} needs at least {needed / GIGABYTE:.1f} GB of memory, and this machine's {device.type.upper()} "
            f"has {memory / GIGABYTE:.1f} GB. Use a smaller model, or a machine with more memory."
        )


def read_config(source: str | Path, revision: str | None = None) -> Any:
    with explained(source):
        return transformers.AutoConfig.from_pretrained(source, revision=revision, trust_remote_code=False)


def meta_model(config: Any) -> Any:
    """A model with shapes but no weights."""
    with explained(config.name_or_path), torch.device("meta"):
        return transformers.AutoModelForCausalLM.from_config(config, trust_remote_code=False)


def load_tokenizer(source: str | Path, revision: str | None = None) -> Any:
    with explained(source):
        return transformers.AutoTokenizer.from_pretrained(source, revision=revision, trust_remote_code=False)


def load_model(source: str | Path, dtype: torch.dtype | None = None) -> Any:
    check_model(source)
    device = best_device()
    dtype = dtype or fast_dtype(device)
    log.info("Loading %s on %s in %s.", source, device.type, str(dtype).removeprefix("torch."))
    with explained(source):
        return read_model(source, dtype).to(device).eval()


def read_model(source: str | Path, dtype: torch.dtype, *, body_only: bool = False, **options: Any) -> Any:
    """The model, on no device yet and with no check that it fits: under ZeRO-3, each rank holds only a shard."""
    disable_cudnn_attention()
    kind = transformers.AutoModel if body_only else transformers.AutoModelForCausalLM
    with explained(source):
        model, loading = kind.from_pretrained(
            source, dtype=dtype, trust_remote_code=False, output_loading_info=True, **options
        )
        # transformers fills these with random numbers, and the model would then answer nonsense.
        if missing := loading["missing_keys"]:
            raise ValueError(f"it has no weights for {min(missing)}")
    return model


def context_window(model: Any) -> int:
    return getattr(model.config.get_text_config(), "max_position_embeddings", None) or 2**20


@contextmanager
def explained(source: str | Path) -> Iterator[None]:
    """Turns a failure to load `source` into a message that says whether the model or the machine is at fault."""
    try:
        with reporting_out_of_memory():
            yield
    except (OSError, ValueError, RuntimeError, SafetensorError, httpx2.HTTPError) as error:
        cause = one_line(str(error).strip().partition("\n")[0])[:200].rstrip(".")
        if fix := _machine_fix(error):
            raise MlbenchError(f"The machine failed while a model was loading ({cause}). {fix}") from error
        if Path(source).exists():
            fix = "Give a folder that holds a whole causal language model, with its tokenizer."
        else:
            fix = "Check its id and the connection to the Hugging Face Hub; a gated model needs `hf auth login`."
        raise InputError(f"Cannot load the model {source} ({cause}). {fix}") from error


def _machine_fix(error: Exception) -> str | None:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "Free some disk space, or move the cache of models with HF_HOME."
    if isinstance(error, torch.AcceleratorError | torch.distributed.DistError) or (
        isinstance(error, RuntimeError) and _DEVICE_FAULT.search(str(error))
    ):
        return "Check the GPUs, their driver and any network between ranks."
    return None


@contextmanager
def reporting_out_of_memory() -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError, OSError, SafetensorError) as error:
        if not (isinstance(error, torch.OutOfMemoryError | MemoryError) or _OUT_OF_MEMORY.search(str(error))):
            raise
        raise MlbenchError(
            "The model ran out of memory. Free the device, or use a smaller model, a shorter policy or shorter texts."
        ) from error
