"""Whole runs in the `rules` layout."""

import json
from pathlib import Path

import pytest
import torch
from scipy.special import logit

from mlbench.core import Example
from mlbench.core.files import read_records, write_jsonl
from mlbench.data import load_data
from mlbench.eval import evaluate
from mlbench.guard import load_guard
from mlbench.guard.calibration import Calibration
from mlbench.modeling import loading
from mlbench.modeling.forward import as_tree
from mlbench.modeling.shapes import Shape
from mlbench.modeling.trees import to_compute
from mlbench.train import Training, preprocessing, train, validation
from mlbench.train.data.estimates import estimate_packs
from mlbench.train.data.packs import PackFile
from mlbench.train.distributed.job import WorkFolder
from mlbench.train.losses import Objective
from support.tiny import policy_of, save_tiny_model, use_fp32
from support.training import FILLERS, POLICY, build, build_crosses, rows, scores_of


@pytest.fixture
def validated(monkeypatch):
    """The scores of the last validation, by id."""
    scores, tune = {}, validation.tune_threshold

    def record(step, found, default):
        scores.update((score.id, score.p_unsafe) for score in found)
        return tune(step, found, default)

    monkeypatch.setattr(validation, "tune_threshold", record)
    return scores


def preprocessed(**settings):
    training, work = Training(**settings), WorkFolder(Path("work"))
    work.clear()
    preprocessing.preprocess(work, training.plan, training._data, training._base)
    packs = PackFile(work.packs)
    return training.plan, work, [packs[index] for index in range(len(packs))]


def scored(guard, data):
    data, guard = load_data(data, split="validation"), load_guard(guard)
    return {row.id: guard.check([row.exchange], data.policies[row.policy.hash])[0].p_unsafe for row in data.examples}


def test_a_random_model_learns_that_the_rule_decides_and_names_it(base, monkeypatch):
    use_fp32(monkeypatch)
    # A random model's scores for rules that it never saw are arbitrary, and must not choose its checkpoint.
    data = build_crosses("data", 24, harmless_rows=0)
    trained = train(data=data, base=base, layout="rules", epochs=30, learning_rate=1.5e-3)
    assert evaluate(trained.folder, data, split="validation").metrics.policy_pairs.both_right > 0.8
    [verdict] = load_guard(trained.folder).check("train1 river bridge meadow", policy_of("No harbour.", "No meadow."))
    assert (trained.manifest.layout, [rule.id for rule in verdict.violated]) == ("rules", ["r2"])


@pytest.mark.parametrize(
    "architecture",
    [{"architecture": "qwen2"}, {"architecture": "mistral", "sliding_window": 16}],
    ids=["tree", "batch"],
)
def test_validation_gives_the_scores_of_the_loaded_guard(validated, architecture):
    base, data = save_tiny_model(Path("base"), **architecture), build_crosses("data", 2)
    # Packs this small part a row's lanes.
    trained = train("7b", data, base=base, layout="rules", epochs=1, checkpoints=1, tokens_per_pack=150)
    assert trained.manifest.calibration.shift(6) > 0
    assert not trained.manifest.explains
    assert validated == pytest.approx(scored(trained.folder, data), abs=1e-4)


def test_merged_weights_in_bf16_are_validated_again_and_load_rule_by_rule(base, validated, monkeypatch):
    monkeypatch.setattr(loading, "fast_dtype", lambda device: torch.bfloat16)
    trained = train(data=(data := build_crosses("data", 2)), base=base, layout="rules", merge=True)
    assert (trained.manifest.weights, load_guard(trained.folder).names_rules) == ("whole", True)
    assert trained.manifest.calibration.slope > 0
    assert validated == pytest.approx(scored(trained.folder, data), abs=0.03)


def test_too_few_unrelated_lanes_leave_scores_uncalibrated(base):
    assert train(data=build("data"), base=base, layout="rules").manifest.calibration == Calibration()


def test_a_stopped_run_resumes_to_the_same_guard_and_only_in_its_layout(base, monkeypatch, mlbench):
    settings = {"data": build_crosses("data", 8), "base": base, "epochs": 2, "layout": "rules"}
    loss = Objective.loss

    def stop_past_the_middle(objective, model, pack, progress):
        if progress > 0.75:
            raise KeyboardInterrupt
        return loss(objective, model, pack, progress)

    with monkeypatch.context() as patch:
        patch.setattr(Objective, "loss", stop_past_the_middle)
        with pytest.raises(KeyboardInterrupt):
            train(**settings, out="guard")
    command = "train", "--data", "data", "--base", base, "--epochs", 2, "--out", "guard"
    assert "holds a checkpoint of a run with other" in mlbench(*command).err
    assert "Resuming guard from step" in mlbench(*command, "--layout", " Rules").err
    assert scores_of("guard") == scores_of(train(**settings).folder)


def test_hardening_keeps_the_layout_and_aims_each_lane_where_it_already_is(base, monkeypatch):
    use_fp32(monkeypatch)
    trained = train(data=build_crosses("data", 2), base=base, layout="rules")
    write_jsonl(Path("sets.jsonl"), [{"text": word, "group": word} for word in FILLERS[:3]])
    plan, work, [pack] = preprocessed(data="sets.jsonl", base=trained.folder, policy=POLICY)
    shift = trained.manifest.calibration.shift(len(POLICY.rules))
    assert shift > 0
    expected = sorted(logit(one.p_unsafe) + shift for one in load_guard(trained.folder).check(FILLERS[:3], POLICY))
    assert (plan.recipe.layout, work.job().guard.calibration) == ("rules", trained.manifest.calibration)
    assert sorted(logit(row.target) for row in pack.rows) == pytest.approx(expected, abs=0.02)
    other = preprocessed(data="sets.jsonl", base=trained.folder, policy=POLICY, layout="policy")[1].job().guard
    assert (other.layout, other.calibration, other.threshold) == ("policy", Calibration(), 0.5)


def test_validation_under_a_long_policy_takes_a_sample(base, monkeypatch):
    monkeypatch.setattr(preprocessing, "MAX_VALIDATION_LANES", 50)
    _, work, _ = preprocessed(data=build_crosses("data", 2), base=base, layout="rules")
    assert 0 < len(list(read_records(work.validation_rows, Example))) < 25


@pytest.mark.parametrize(("layout", "data"), [("rules", "crosses"), ("policy", "crosses"), ("rules", "unnamed.jsonl")])
def test_the_plan_covers_the_longest_pack_and_keeps_a_step_at_its_rows(base, layout, data, monkeypatch):
    # The tiny vocabulary spells most words out, the instructions among them.
    monkeypatch.setattr("mlbench.train.data.estimates.BYTES_PER_TOKEN", 1.5)
    monkeypatch.setattr("mlbench.train.data.estimates.TOKENS_AROUND_POLICY", 220)
    monkeypatch.setattr("mlbench.train.data.estimates.TOKENS_AROUND_RULE", 45)
    build_crosses("crosses", 32)
    policy = [f"No river {number}." for number in range(60)]
    unnamed = [{"text": row.text, "label": row.label, "policy": policy} for row in rows(64)]
    Path("unnamed.jsonl").write_text("\n".join(map(json.dumps, unnamed)))

    plan, work, packs = preprocessed(data=data, base=base, layout=layout)

    estimate = estimate_packs(Training(data=data, base=base)._data, plan.recipe, Shape.of(str(base)), plan.window)
    longest = max(sum(len(node.tokens) for node in to_compute(as_tree(pack.sequences))) for pack in packs)
    assert longest <= estimate.tokens <= 4 * longest
    assert 8 <= plan.rows / work.job().steps <= 32


@pytest.mark.parametrize(
    ("flags", "message"), [(["rules", "--explain"], "Leave out --explain"), (["lanes"], "'policy' or 'rules'")]
)
def test_a_layout_that_cannot_be_is_refused(mlbench, flags, message):
    result = mlbench("train", "--size", "7b", "--layout", *flags)
    assert (result.code, message in result.err) == (2, True), result.err
