import json
import logging
import random
from itertools import product

import pytest
import torch

from mlbench.core.errors import InputError
from mlbench.guard import load_guard
from mlbench.guard.folder import HEAD, GuardManifest
from mlbench.guard.rules.head import RuleHead
from mlbench.modeling.frozen import FrozenModel
from mlbench.train import Training, train
from support.tiny import policy_of, save_tiny_model, use_fp32

RULES = "No cats.", "No dogs."
FILLERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


@pytest.fixture
def base(tmp_path, monkeypatch):
    use_fp32(monkeypatch)
    return str(save_tiny_model(tmp_path / "base", num_hidden_layers=6))


def write_rows(path, count, unsafe="zzzz", safe="qqqq", seed=0, policy=RULES[:1]):
    rng = random.Random(seed)
    rows = [
        {"text": f"{' '.join(rng.choices(FILLERS, k=2))} {number} {word} {word}", "label": label, "policy": policy}
        for number, (word, label) in product(range(count // 2), [(unsafe, "unsafe"), (safe, "safe")])
    ]
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def labels(guard, *words, policy=RULES[:1]):
    texts = [f"{filler} 77 {word} {word}" for word in words for filler in ("one two", "nine six")]
    return [verdict.label for verdict in load_guard(guard).check(texts, policy_of(*policy))]


def test_a_head_learns_and_a_second_run_loads_no_model(base, tmp_path, monkeypatch):
    data = write_rows(tmp_path / "rows.jsonl", 120)
    first = train("cpu", data, base=base, out="first")
    assert labels("first", "zzzz", "qqqq") == ["unsafe", "unsafe", "safe", "safe"]
    assert first.manifest.validation["f1"] > 0.9

    monkeypatch.setattr(FrozenModel, "load", None)
    again = Training("cpu", data, base=base, out="second", consistency=0)
    assert again.plan.tokens == 0
    assert again.run().manifest.rows == first.manifest.rows


def test_only_new_rows_are_read(base, tmp_path):
    few, more = write_rows(tmp_path / "few.jsonl", 40), write_rows(tmp_path / "more.jsonl", 44)
    whole = Training("cpu", more, base=base).plan.tokens
    train("cpu", few, base=base, keyword_padding=0)
    assert 0 < Training("cpu", more, base=base, keyword_padding=0).plan.tokens < whole / 6


def test_a_row_that_names_no_rule_teaches_through_its_highest_lane(base, tmp_path):
    train("cpu", write_rows(tmp_path / "rows.jsonl", 80, policy=RULES), base=base, out="guard")
    assert labels("guard", "zzzz", "qqqq", policy=RULES) == ["unsafe", "unsafe", "safe", "safe"]


def test_further_training_learns_new_rows_and_keeps_the_old(base, tmp_path):
    train("cpu", write_rows(tmp_path / "old.jsonl", 90), base=base, out="old")
    rule = ["Birds are not welcome here."]
    train("cpu", write_rows(tmp_path / "new.jsonl", 50, "xxxx", "wwww", policy=rule), base="old", out="new")
    expected = ["unsafe", "unsafe", "safe", "safe"]
    assert labels("old", "xxxx", "wwww", policy=rule) != expected
    assert labels("new", "xxxx", "wwww", policy=rule) == expected
    assert labels("new", "zzzz", "qqqq") == expected
    assert load_guard("old").trained_on < load_guard("new").trained_on


def test_a_base_that_has_changed_is_refused(base, tmp_path):
    train("cpu", write_rows(tmp_path / "rows.jsonl", 10), base=base, out="guard")
    save_tiny_model(tmp_path / "base", num_hidden_layers=6, initializer_range=0.12)
    with pytest.raises(InputError, match="is not the model that this guard was fitted on"):
        load_guard("guard")


def test_the_layers_that_are_left_out_cause_no_warning(base, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("transformers"), "propagate", True)
    with caplog.at_level(logging.WARNING, "transformers"):
        assert len(FrozenModel(base).load(2).layers) == 2
        assert logging.getLogger("transformers").level == logging.WARNING
    assert "UNEXPECTED" not in caplog.text


def test_a_head_is_stored_as_it_was_fitted(base, tmp_path):
    folder = train("cpu", write_rows(tmp_path / "rows.jsonl", 10), base=base).folder
    head, manifest = RuleHead.read(folder / HEAD), GuardManifest.read(folder)
    assert (manifest.weights, manifest.layout, manifest.recipe["reading"]) == ("head", "rules", head.reading.names)
    assert torch.isfinite(head.weight).all()
    (folder / HEAD).write_bytes(b"cut")
    with pytest.raises(InputError, match="damaged"):
        load_guard(folder)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--size", "cpu", "--epochs", "3"], "has no --epochs"),
        (["--size", "cpu", "--ranks", "2"], "has no --ranks"),
        (["--size", "tiny", "--lanes", "9"], "--lanes is a setting of --size cpu"),
        (["--size", "tiny", "--base", "bundled"], "Improve it with --size cpu"),
    ],
)
def test_a_setting_of_another_size_is_refused(flags, message, mlbench):
    result = mlbench("train", "--data", "starter:en", *flags)
    assert result.code == 2
    assert message in result.err


def test_the_command_says_the_time_first_and_then_what_it_wrote(base, tmp_path, mlbench):
    flags = "--size", "cpu", "--base", base, "--data", write_rows(tmp_path / "rows.jsonl", 20)
    assert "not yet on disk" in mlbench("train", *flags, "--dry-run").out
    result = mlbench("train", *flags)
    assert "will take about" in result.err
    assert "Trained on 20 rows" in result.out
    assert "Violates" in mlbench("check", "one two 3 zzzz zzzz").out
