from pathlib import Path

import pytest
import torch
import transformers

from mlbench.data.built import DatasetManifest
from mlbench.eval import Score
from mlbench.guard import load_prompt
from mlbench.modeling import loading
from mlbench.train import saving, train
from mlbench.train.selection import tune_threshold
from support.builds import write_built
from support.tiny import plain_p_unsafe
from support.training import TRAINING_POLICY, build, logged, rows


@pytest.fixture
def train_merged(base, monkeypatch):
    monkeypatch.setattr(loading, "fast_dtype", lambda device: torch.bfloat16)
    return lambda: train(data=build("data"), base=base, out="guard", learning_rate=0.01, merge=True).manifest


def test_a_merge_in_bf16_gets_the_threshold_and_figures_of_the_saved_weights(train_merged, monkeypatch):
    # At worst, rounding loses the whole update. In fp32, what is left can be compared exactly.
    monkeypatch.setattr(saving, "merge_adapter", lambda model, adapter: model.float())
    manifest = train_merged()

    saved, prompt = transformers.AutoModelForCausalLM.from_pretrained("guard"), load_prompt("guard")
    scores = [
        Score.of(row, plain_p_unsafe(saved, prompt, TRAINING_POLICY, row.exchange)) for row in rows(10, "validation")
    ]
    expected = tune_threshold(manifest.step, scores)
    assert (manifest.threshold, manifest.validation["macro_f1"]) == (expected.threshold, expected.macro_f1)
    assert manifest.threshold not in logged("guard", "eval_threshold")


def test_a_merged_model_that_is_too_large_to_validate_is_still_saved(train_merged, monkeypatch, caplog):
    def exhaust(*_):
        raise torch.OutOfMemoryError

    def merge(model, adapter):
        model.register_forward_pre_hook(exhaust)
        return model

    monkeypatch.setattr(saving, "merge_adapter", merge)
    manifest = train_merged()
    assert (manifest.weights, manifest.threshold) == ("whole", logged("guard", "eval_threshold")[-1])
    assert "keeps the threshold of its adapter" in caplog.text


def test_a_merge_in_bf16_with_no_validation_rows_keeps_the_default_threshold(base, monkeypatch):
    monkeypatch.setattr(loading, "fast_dtype", lambda device: torch.bfloat16)
    write_built(Path("data"), DatasetManifest(), rows(2, "train", TRAINING_POLICY), [], [TRAINING_POLICY])
    manifest = train(data="data", base=base, out="guard", merge=True).manifest
    assert (manifest.weights, manifest.threshold, manifest.validation) == ("whole", 0.5, {})
