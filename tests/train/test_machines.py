"""What training asks of a machine, and what it says when the machine fails."""

import errno
import os
import shlex
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import transformers
from torch.distributed import distributed_c10d

from mlbench.core import MlbenchError
from mlbench.modeling import loading
from mlbench.train.distributed.cluster import Cluster, Node
from mlbench.train.distributed.launch import _on_node
from mlbench.train.distributed.rank import set_timeout


def settings_on(node):
    command = _on_node(Cluster((node,)), node, [])
    return dict(word.split("=", 1) for word in shlex.split(command[-1]) if "=" in word)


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


def test_ranks_share_only_the_cpus_that_the_job_was_given(monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(16)))
    assert settings_on(Node("other", 2))["OMP_NUM_THREADS"] == "8"
    monkeypatch.setenv("SLURM_CPUS_ON_NODE", "6")
    assert settings_on(Node("other", 2))["OMP_NUM_THREADS"] == "3"


def test_the_settings_of_deepspeed_and_the_network_reach_other_nodes_and_no_key_does(monkeypatch):
    passed = {"DS_ACCELERATOR", "DEEPSPEED_TIMEOUT", "FI_PROVIDER", "UCX_TLS", "UCX_IB_PKEY", "PYTORCH_ALLOC_CONF"}
    secret = {"DS_API_KEY", "WANDB_API_KEY", "HF_TOKEN", "DS_APPKEY"}
    for name in passed | secret:
        monkeypatch.setenv(name, "1")
    assert (passed | secret) & set(settings_on(Node("other", 1))) == passed


@pytest.mark.parametrize(("setting", "minutes"), [("", 120), ("5", 5)])
def test_every_process_group_gets_the_timeout(monkeypatch, setting, minutes):
    for name in ("default_pg_timeout", "default_pg_nccl_timeout"):
        monkeypatch.setattr(distributed_c10d, name, getattr(distributed_c10d, name))
    monkeypatch.setenv("DEEPSPEED_TIMEOUT", setting)
    timeouts = {set_timeout(), *map(distributed_c10d._get_default_timeout, ("nccl", "gloo"))}
    assert timeouts == {timedelta(minutes=minutes)}
