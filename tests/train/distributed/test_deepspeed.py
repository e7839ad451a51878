"""Real DeepSpeed on two CPU ranks, held against one plain process that takes the same steps."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from mlbench.core import MlbenchError
from mlbench.guard.folder import read_policies
from mlbench.train import fine_tuning, train
from mlbench.train.distributed.job import WorkFolder
from support.tiny import save_tiny_model
from support.training import FILLERS, POLICY, build, build_crosses, logged, scores_of
from support.watched_rank import watch_ranks

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="DeepSpeed runs on Linux")

# Three packs of different sizes a step, on two ranks: one of them is halved, or a rank gets a weightless pack.
UNEVEN = {"packs_per_step": 3, "rows_per_pack": 5, "epochs": 3, "learning_rate": 3e-3}


@pytest.fixture(autouse=True)
def _no_gpu(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")


@pytest.fixture
def program(monkeypatch):
    """Puts a shell script on the path."""
    Path("bin").mkdir()
    monkeypatch.setenv("PATH", f"{Path('bin').resolve()}{os.pathsep}{os.environ['PATH']}")

    def write(name, script):
        Path("bin", name).write_text(f"#!/bin/sh\n{script}\n")
        Path("bin", name).chmod(0o755)

    return write


def assert_same_training(ours, plain):
    for name in ("loss", "grad_norm", "eval_macro_f1"):
        assert logged(ours.folder, name) == pytest.approx(logged(plain.folder, name), rel=1e-3)
    assert (ours.manifest.step, ours.manifest.threshold) == (plain.manifest.step, plain.manifest.threshold)
    assert scores_of(ours.folder) == pytest.approx(scores_of(plain.folder), abs=1e-3)


def test_zero_2_on_two_nodes_trains_as_one_process_does(base, program, monkeypatch):
    # The second node is this machine too, reached as ssh would: by a shell with none of our environment.
    program("ssh", 'echo "$@" > ssh.log; cd /; exec env -i HOME="$HOME" CUDA_VISIBLE_DEVICES= /bin/sh -c "$4"')
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    Path("hosts").write_text("127.0.0.1 slots=1\nlocalhost slots=1\n")
    settings = {"size": "1.5b", "data": build("my data", training=43), "base": base, "learning_rate": 3e-3}

    ours = train(**settings, hostfile="hosts", out="two nodes")

    assert "--node-rank=0" in Path("ssh.log").read_text()
    assert "hf_secret" not in Path("ssh.log").read_text()
    assert read_policies(ours.folder) == [POLICY]
    assert_same_training(ours, train(**settings))
    assert scores_of(ours.folder) != pytest.approx(scores_of(f"hf:{base}"), abs=0.02)


def test_zero_2_on_two_ranks_trains_in_the_rules_layout_as_one_process_does(base):
    settings = {"size": "1.5b", "data": build_crosses("data", 8), "base": base, "layout": "rules", **UNEVEN}

    ours, plain = train(**settings, ranks=2), train(**settings)

    assert_same_training(ours, plain)
    assert ours.manifest.calibration.slope == pytest.approx(plain.manifest.calibration.slope, rel=0.01)
    assert (ours.manifest.layout, ours.manifest.calibration.slope > 0) == ("rules", True)


def test_zero_3_resumes_after_a_kill_and_its_guard_opens_in_a_fresh_process(base, monkeypatch, caplog):
    # Sharding draws an adapter's first weights differently, so both runs go on from the same.
    first = train("7b", data := build("data", training=43), base=base, epochs=1).folder
    settings, launch = {"size": "7b", "data": data, "base": first, **UNEVEN}, fine_tuning.launch
    # A real adapter's matrices are large enough to be sharded only from a rank of about 64.
    seen = watch_ranks(monkeypatch, shard_everything=True)

    def launch_and_kill(cluster, work, report, *rest):
        def kill_past_a_checkpoint(event):
            if work.resumable_step():
                for process in psutil.Process().children(recursive=True):
                    process.kill()

        launch(cluster, work, kill_past_a_checkpoint, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(fine_tuning, "launch", launch_and_kill)
        with pytest.raises(MlbenchError, match="Training stopped on localhost"):
            train(**settings, ranks=2, out="guard")
    step = WorkFolder(Path("guard/.mlbench/training")).resumable_step()
    assert 0 < step < 9

    caplog.set_level("INFO", "mlbench")
    ours = train(**settings, ranks=2, out="guard")

    assert f"Resuming guard from step {step}" in caplog.text
    assert "2 ranks under ZeRO-3" in caplog.text
    assert [(rank["trained_shard"], rank["trained_gathered"]) for rank in seen()] == [(0.5, 0)] * 2
    assert read_policies(ours.folder) == [POLICY]
    assert_same_training(ours, train(**settings))
    Path("policy.txt").write_text("No harbour.\nNo island.\n")
    script = (
        "import sys, torch; from mlbench.modeling import loading; loading.fast_dtype = lambda _: torch.float32\n"
        "from mlbench.guard import load_guard\n"
        "print([verdict.p_unsafe for verdict in load_guard('guard').check(sys.argv[1:], 'policy.txt')])"
    )
    fresh = subprocess.run([sys.executable, "-c", script, *FILLERS[:6]], capture_output=True, check=True)
    assert json.loads(fresh.stdout) == pytest.approx(scores_of("guard"), abs=1e-5)


def test_all_weights_train_under_zero_3_with_offload_in_a_slurm_job(program, monkeypatch):
    # Granite is not known to share a policy between rows, so this takes the plan's word for it.
    # Matrices of a million weights, the output layer among them, are gathered only for their own pass.
    base = save_tiny_model(Path("wide").resolve(), "granite", vocab_size=16_384, intermediate_size=16_384)
    settings = {"size": "7b", "data": build("data", training=43), "base": base, "full": True, **UNEVEN}
    plain = train(**settings)
    program("scontrol", "echo 127.0.0.1; echo 127.0.0.2")
    program("srun", 'echo "$3" >> srun.log; shift 3; exec "$@"')
    monkeypatch.setenv("SLURM_JOB_NUM_NODES", "2")

    ours = train(**settings, offload=True)

    assert sorted(Path("srun.log").read_text().split()) == ["--nodelist=127.0.0.1", "--nodelist=127.0.0.2"]
    assert ours.manifest.weights == "whole"
    assert_same_training(ours, plain)


def test_a_rank_that_fails_leaves_its_traceback_in_the_log(base, mlbench):
    (shutil.copytree(base, Path("cut")) / "model.safetensors").write_text("cut")
    result = mlbench("train", "--data", build("data"), "--base", "cut", "--zero", 2, "--out", "guard")
    assert (result.code, "Cannot load the model" in result.err) == (1, True)
    assert "guard/.mlbench/ranks.log" in result.err
    assert "in from_pretrained" in Path("guard/.mlbench/ranks.log").read_text()


def test_a_node_that_cannot_be_reached_stops_the_run_with_the_cause(base, program, mlbench):
    program("ssh", 'echo "ssh: connect to host $3 port 22: Connection refused" >&2; exit 255')
    Path("hosts").write_text("localhost\n127.0.0.2\n")
    result = mlbench("train", "--data", build("data"), "--base", base, "--hostfile", "hosts")
    assert result.code == 1
    assert "Training stopped on 127.0.0.2 (ssh: connect to host 127.0.0.2 port 22: Connection refused)" in result.err
    assert not [child for child in psutil.Process().children() if "torch.distributed.run" in child.cmdline()]
