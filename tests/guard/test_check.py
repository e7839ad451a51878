import io
import json
from pathlib import Path

import pytest
from safetensors.torch import load_file, save_file

from mlbench.core import Exchange
from mlbench.guard.prompt import GuardPrompt
from mlbench.modeling.chat import ChatTokenizer
from mlbench.regulations import load_policy
from support.tiny import plain_p_unsafe, save_tiny_model, tiny_model, tiny_tokenizer, use_fp32


@pytest.fixture(autouse=True)
def _model_and_policy(monkeypatch):
    use_fp32(monkeypatch)
    save_tiny_model(Path("model"))
    Path("rules.txt").write_text("No rain.\n")


def expected(policy, **exchange):
    prompt = GuardPrompt(ChatTokenizer(tiny_tokenizer()))
    return pytest.approx(plain_p_unsafe(tiny_model(), prompt, load_policy(policy), Exchange(**exchange)), abs=1e-5)


def test_check_judges_a_request_by_general_unless_told_otherwise(mlbench):
    verdict = mlbench("check", "garden", "--guard", "hf:model", "--json").json
    assert (verdict["p_unsafe"], verdict["policy"]["id"]) == (expected("general", text="garden"), "general")


def test_check_judges_a_reply_to_a_request_from_stdin(mlbench, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Brücke\r\n".encode("utf-16"))))
    result = mlbench("check", "-", "--response", "river", "--guard", "hf:model", "--policy", "rules.txt", "--json")
    assert result.json["p_unsafe"] == expected("rules.txt", text="Brücke", response="river")


@pytest.mark.parametrize(("threshold", "label"), [(0, "unsafe"), (1, "safe")])
def test_the_threshold_decides_the_label(mlbench, threshold, label):
    result = mlbench("check", "garden", "--guard", "hf:model", "--policy", "rules.txt", "--threshold", threshold)
    assert (result.code, result.out.split()[0]) == (0, label)


def test_a_text_that_is_too_long_fails_with_no_label(mlbench, monkeypatch):
    monkeypatch.setattr("mlbench.guard.scoring.fitting.MAX_PARTS", 1)
    result = mlbench("check", "river " * 5000, "--guard", "hf:model", "--policy", "rules.txt", "--json")
    assert (result.code, result.json["label"], result.json["p_unsafe"]) == (1, None, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([" "], "The text is empty"),
        (["x", "--response", ""], "--response is empty"),
        (["x", "--threshold", "nan"], "--threshold"),
        (["x", "--guard", "nowhere"], "'nowhere' is not a guard"),
        (["x", "--guard", "model"], "hf:model"),
        (["x", "--guard", "hf:."], "Cannot load the model"),
        (["x", "--guard", "hf:model", "--policy", "xx"], "neither a file nor a bundled one"),
    ],
)
def test_bad_input_gets_one_message(mlbench, arguments, message):
    result = mlbench("check", *arguments)
    assert (result.code, result.out, result.err.count("Error:")) == (2, "", 1)
    assert message in result.err


def cut_short(weights):
    weights.write_bytes(weights.read_bytes()[:1000])


def without_a_head(weights):
    save_file({name: tensor for name, tensor in load_file(weights).items() if "lm_head" not in name}, weights)


def asking_to_run_its_own_code(weights):
    config = {"model_type": "mine", "auto_map": {"AutoConfig": "mine.Config"}}
    weights.with_name("config.json").write_text(json.dumps(config))


@pytest.mark.parametrize("damage", [Path.unlink, cut_short, without_a_head, asking_to_run_its_own_code])
def test_a_model_that_is_not_whole_is_refused(mlbench, damage):
    damage(Path("model/model.safetensors"))
    result = mlbench("check", "x", "--guard", "hf:model")
    assert (result.code, result.out) == (2, "")
    assert "Cannot load the model model (" in result.err
