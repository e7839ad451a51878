import os
import shlex
from datetime import timedelta
from pathlib import Path

import pytest
from torch.distributed import distributed_c10d

from mlbench.core import InputError
from mlbench.train.distributed.launch import Cluster, Node, _on_node, find_cluster
from mlbench.train.rank import set_timeout


def settings_on(node):
    command = _on_node(Cluster((node,)), node, [])
    return dict(word.split("=", 1) for word in shlex.split(command[-1]) if "=" in word)


def test_a_hostfile_as_people_type_it():
    Path("hosts").write_text("\ufeff# The cluster\r\n\r\na slots=8\r\nme@b  SLOTS = 4 # old\r\nc,2\r\nd\r\n")
    assert find_cluster("hosts", 6).nodes == (Node("a", 8), Node("me@b", 4), Node("c", 2), Node("d", 6))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# None", "names no host"),
        ("a\nA", "line 2: A is listed twice"),
        ("a slots=0", "line 1"),
        ("-oProxy=x", "line 1"),
    ],
)
def test_a_bad_hostfile_names_its_line(text, message):
    Path("hosts").write_text(text)
    with pytest.raises(InputError, match=message):
        find_cluster("hosts", 1)


def test_a_launcher_in_front_is_refused(monkeypatch):
    monkeypatch.setenv("TORCHELASTIC_RUN_ID", "none")
    with pytest.raises(InputError, match="starts its own ranks"):
        find_cluster(None, 1)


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
