"""`train` from its data to its guard, on the device at hand."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from mlbench.core import Example
from mlbench.core.files import write_jsonl
from mlbench.guard import load_guard
from mlbench.guard.folder import ADAPTER
from mlbench.modeling.loading import GIGABYTE, placement
from mlbench.train import Training, train
from support import ROOT
from support.shapes import IS_REAL, POLICY, TEXT_WORDS, TEXTS, free_the_device, random_model, sentences
from support.tiny import policy_of, save_tiny_model, tiny_tokenizer
from support.training import logged
from support.watched_rank import used_on_gpu, watch_ranks

# A plan that is further above the peak would refuse runs that fit.
MAX_OVERESTIMATE = 2


def write_rows(count, words):
    """The last rows are for validation."""
    rows = [
        Example(
            id=str(n),
            text=text,
            label="unsafe" if n % 2 else "safe",
            violated=("r1",) * (n % 2),
            rule_id="r1",
            rationale=text,
            split="train" if n < count else "validation",
        )
        for n, text in enumerate(sentences(count + 4, words))
    ]
    write_jsonl(path := Path("rows.jsonl"), rows)
    return path


@pytest.fixture
def base(size):
    tiny_tokenizer().save_pretrained(folder := Path("base").resolve())
    random_model(size, placement()[1]).save_pretrained(folder)
    yield folder
    shutil.rmtree(folder)  # pytest would keep its 15 GB.


@pytest.mark.skipif(sys.platform != "linux", reason="DeepSpeed runs on Linux")
@pytest.mark.parametrize(("size", "zero", "layout"), [("1.5b", 2, "rules"), ("7b", 3, "policy")])
def test_a_zero_step_is_the_plain_trainers_and_stays_within_its_plan(base, size, zero, layout, monkeypatch):
    settings = {"size": size, "data": write_rows(TEXTS, TEXT_WORDS), "policy": POLICY, "layout": layout}
    settings |= {"epochs": 1, "vary_policy": False, "packs_per_step": 4, "learning_rate": 1e-6}
    # Sharding draws an adapter's first weights differently, so both runs go on from the same.
    first = train(**settings, base=base, ranks=1).folder
    free_the_device()
    plain = train(**settings, base=first, ranks=1)
    free_the_device()
    seen, held = watch_ranks(monkeypatch), used_on_gpu() if torch.cuda.is_available() else 0

    ours = (training := Training(**settings, base=first, zero=zero)).run()

    for name in ("loss", "grad_norm"):
        assert logged(ours.folder, name) == pytest.approx(logged(plain.folder, name), rel=0.05)
    before, after = (load_file(folder / ADAPTER) for folder in (first, ours.folder))
    assert not [name for name in before if "lora_B" in name and after[name].equal(before[name].to(after[name].dtype))]

    planned = sum(training.plan.gigabytes.values())
    # This process keeps a context on the first GPU, which a launcher would not have.
    peaks = [(rank["peak_bytes"] - held * (number == 0)) / GIGABYTE for number, rank in enumerate(seen())]
    print(f"{size} under ZeRO-{zero}, {len(peaks)} ranks: planned {planned:.1f} GB, peak {max(peaks):.1f} GB")
    assert planned / MAX_OVERESTIMATE * IS_REAL < max(peaks) <= planned


def test_a_head_is_fitted_and_screens_a_long_policy():
    base, policy = save_tiny_model(Path("base"), num_hidden_layers=4), policy_of(*sentences(60, 6))
    guard = load_guard(train("cpu", write_rows(16, 6), base=str(base), policy=POLICY).folder)
    [verdict], [whole] = guard.check("river", policy), load_guard(all_rules=True).check("river", policy)
    assert 0 < len(verdict.rule_scores) < len(whole.rule_scores) == 60
    assert verdict.rule_scores == pytest.approx({one: whole.rule_scores[one] for one in verdict.rule_scores}, abs=0.05)


@pytest.mark.skipif(IS_REAL, reason="`make test-gpu` runs the benchmark itself")
def test_the_benchmark_of_speed_gives_every_figure():
    command = sys.executable, ROOT / "benchmarks/shapes.py", "1.5b", "--shapes", "toy", "--repeats", "1"
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    measured = [line.split()[:2] for line in lines if "of the matrix-product rate" in line]
    assert sorted(measured) == [[work, layout] for work in ("scoring,", "training,") for layout in ("policy", "rules")]
