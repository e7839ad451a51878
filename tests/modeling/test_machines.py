"""What training asks of a machine, and what it says when the machine fails."""

import errno
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import transformers

from mlbench.core import MlbenchError
from mlbench.modeling import loading


@pytest.mark.parametrize(
    ("error", "message", "exit_code"),
    [
        (torch.OutOfMemoryError("Tried to allocate 2 GiB"), "ran out of memory", 1),
        (RuntimeError("DefaultCPUAllocator: can't allocate memory"), "ran out of memory", 1),
        (OSError(errno.ENOMEM, "Cannot allocate memory"), "ran out of memory", 1),
        (torch.distributed.DistBackendError("unhandled system error"), "network between ranks", 1),
        (RuntimeError("NCCL Error 2: unhandled system error"), "network between ranks", 1),
        (OSError(errno.ENOSPC, "No space left on device"), "Free some disk space", 1),
        (OSError("me/CUDA-coder is not a valid model identifier"), "Check its id", 2),
        (RuntimeError("size mismatch for lm_head.weight"), "Check its id", 2),
    ],
)
def test_only_a_fault_of_the_model_is_blamed_on_it(monkeypatch, error, message, exit_code):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(transformers.AutoModelForCausalLM, "from_pretrained", fail)
    with pytest.raises(MlbenchError, match=message) as raised:
        loading.read_model("me/model", torch.float32)
    assert (raised.value.exit_code, raised.value.__cause__) == (exit_code, error)


def test_the_size_of_a_gpu_is_read_without_the_call_that_makes_a_context(monkeypatch):
    monkeypatch.delattr(torch.cuda, "mem_get_info")
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda device: SimpleNamespace(total_memory=80))
    assert loading.device_memory(torch.device("cuda")) == 80


def test_a_container_or_a_slurm_job_limits_the_memory(monkeypatch):
    monkeypatch.setattr(loading, "_CONTAINER_LIMITS", [limit := Path("memory.max")])
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=2**33))
    for container, slurm, expected in (("max", "0", 2**33), (2**32, "0", 2**32), ("max", "1024", 2**30)):
        limit.write_text(f"{container}\n")
        monkeypatch.setenv("SLURM_MEM_PER_NODE", slurm)
        assert loading.host_memory() == expected
