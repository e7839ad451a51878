import json
from pathlib import Path

import pytest
import torch
import transformers
from peft import LoraConfig, get_peft_model

from mlbench.data import load_data
from mlbench.modeling import loading, shapes
from mlbench.modeling.lanes import can_pack
from mlbench.modeling.shapes import Shape, can_share_prefix
from mlbench.train import Training
from mlbench.train.config import recipe_for
from mlbench.train.data.estimates import estimate_tokens
from support import ROOT
from support.tiny import REAL_MODEL, save_tiny_model, tiny_model
from support.training import build

QWEN_VOCABULARY = ROOT.parent / "shared" / "models" / "qwen-vocab"


@pytest.fixture
def gpus(monkeypatch):
    """Stands for a machine's GPUs, on which nothing is then loaded or fetched."""

    def refuse(*_, **__):
        raise AssertionError("A plan must not reach for the Hub or for weights.")

    def pretend(count, gigabytes, host_gigabytes=1000):
        monkeypatch.setattr(loading, "best_device", lambda: torch.device("cuda"))
        monkeypatch.setattr(loading, "fast_dtype", lambda device: torch.bfloat16)
        monkeypatch.setattr(loading, "device_memory", lambda device: gigabytes * 10**9)
        monkeypatch.setattr(loading, "host_memory", lambda: host_gigabytes * 10**9)
        monkeypatch.setattr(torch.cuda, "device_count", lambda: count)
        for loader in (transformers.AutoConfig, transformers.AutoTokenizer, transformers.AutoModelForCausalLM):
            monkeypatch.setattr(loader, "from_pretrained", refuse)
        build("mlbench-out/datasets/mine", training=64)

    return pretend


@pytest.mark.parametrize(("size", "billions", "stage"), [("1.5b", 1.54, 2), ("7b", 7.62, 3)])
def test_a_dry_run_plans_for_every_gpu_with_the_published_sizes(mlbench, gpus, size, billions, stage):
    gpus(4, 80)
    plan = mlbench("train", "--size", size, "--dry-run", "--json").json
    assert round(plan["parameters"] / 1e9, 2) == billions
    assert (plan["deepspeed"]["zero_optimization"]["stage"], plan["deepspeed"]["train_batch_size"]) == (stage, 4)
    assert (plan["uses_deepspeed"], plan["steps"], plan["refusal"]) == (True, 4, None)
    assert plan["recipe"]["explain"] == (size == "7b")
    shown = mlbench("train", "--size", size, "--dry-run").out
    assert f"4 on 1 node, CUDA, bfloat16, ZeRO-{stage}" in shown
    assert '"zero_optimization"' in shown
    assert not Path("mlbench-out/guards").exists()


def test_a_preset_that_cannot_fit_is_refused_at_once_with_changes_that_do_fit(mlbench, gpus):
    gpus(1, 16)
    result = mlbench("train", "--size", "7b")
    assert (result.code, Path("mlbench-out/guards").exists()) == (1, False)
    assert "there is 16.0 GB. Each of these would fit: --offload; 4 such GPUs; --size 1.5b." in result.err
    assert "would fit" in mlbench("train", "--size", "7b", "--dry-run").out
    for flags in (["--size", "7b", "--offload"], ["--size", "1.5b"]):
        assert mlbench("train", *flags, "--dry-run", "--json").json["refusal"] is None
    for count, fits in ((2, False), (4, True)):
        gpus(count, 16)
        assert (mlbench("train", "--size", "7b", "--dry-run", "--json").json["refusal"] is None) == fits


def test_all_weights_of_7b_need_several_large_gpus(mlbench, gpus):
    gpus(8, 80)
    plan = mlbench("train", "--size", "7b", "--full", "--dry-run", "--json").json
    # The ZeRO paper's 16 bytes for each weight are the least that it can be.
    assert plan["gigabytes_by_gpus"]["1"] > 16 * 7.62
    assert 2 * 7.62 < plan["gigabytes_by_gpus"]["8"] < 40
    assert plan["recipe"]["learning_rate"] == pytest.approx(5e-6)


def test_the_memory_counts_long_paraphrases_that_share_a_pack(mlbench, gpus):
    def activations(*flags):
        plan = mlbench("train", "--size", "1.5b", "--data", "long.jsonl", *flags, "--dry-run", "--json").json
        return plan["gigabytes"]["activations"]

    gpus(1, 80)
    long = [{"text": f"{n} {'river ' * 3000}", "label": ["safe", "unsafe"][n // 3], "group": n // 3} for n in range(6)]
    Path("long.jsonl").write_text("\n".join(map(json.dumps, long)))
    assert activations() > 2.5 * activations("--consistency", 0)


@pytest.mark.parametrize("size", ["1.5b", "7b"])
def test_any_number_of_gpus_takes_the_same_steps_at_the_same_rate(mlbench, gpus, size):
    for count in (1, 2, 8):
        gpus(count, 80)
        plan = mlbench("train", "--size", size, "--dry-run", "--json").json
        assert (plan["steps"], plan["recipe"]["learning_rate"]) == (4, recipe_for(size).learning_rate)


def test_tiny_takes_the_same_steps_on_any_number_of_ranks(base):
    assert {Training(data=build("data", 64), base=base, ranks=ranks).plan.steps for ranks in (1, 2, 8)} == {4}


def test_offloading_must_fit_the_memory_of_the_node(mlbench, gpus):
    command = "train", "--size", "7b", "--full", "--offload"
    gpus(2, 24, host_gigabytes=64)
    plan = mlbench(*command, "--dry-run", "--json").json
    assert sum(plan["gigabytes"].values()) < 24
    assert plan["host_gigabytes"] > 16 * 7.62
    assert "of each node's own memory for --offload, and there is 64.0 GB" in mlbench(*command).err
    gpus(2, 24, host_gigabytes=256)
    assert mlbench(*command, "--dry-run", "--json").json["refusal"] is None
    gpus(1, 16, host_gigabytes=16)
    assert "would fit: 4 such GPUs; --size 1.5b." in mlbench("train", "--size", "7b").err


@pytest.mark.parametrize("architecture", ["granite", "olmo2", "phi3", "smollm3", "gpt_neox", "mistral", "bloom"])
def test_the_configuration_tells_what_a_trial_of_the_model_does(architecture):
    if architecture == "bloom":
        model = transformers.BloomForCausalLM(transformers.BloomConfig(vocab_size=1024)).eval()
    else:
        model = tiny_model(architecture, pad_token_id=None)
    assert can_share_prefix(model.config) == can_pack(model) == (architecture not in ("mistral", "bloom"))


def test_the_memory_counts_a_policy_for_each_row_that_cannot_share_one(monkeypatch):
    def activations():
        return Training(data="data", base="granite", zero=3, ranks=2, tokens_per_pack=8192).plan.gigabytes[
            "activations"
        ]

    build("data")
    save_tiny_model(Path("granite"), "granite")
    shared = activations()
    monkeypatch.setattr(shapes, "can_pack", lambda model: False)
    assert activations() > 3 * shared


def test_the_estimate_of_tokens_is_too_low_in_no_locale():
    tokenizer, rows = loading.load_tokenizer(REAL_MODEL), load_data("starter", split="validation").examples
    for lang in {row.lang for row in rows}:
        text = " ".join(row.text for row in rows if row.lang == lang)
        assert estimate_tokens(text, len(tokenizer)) >= len(tokenizer.encode(text)), lang


@pytest.mark.skipif(not QWEN_VOCABULARY.is_dir(), reason="Qwen's vocabulary is not at hand")
def test_the_estimate_of_tokens_covers_hindi_under_qwen():
    tokenizer = transformers.Qwen2Tokenizer.from_pretrained(QWEN_VOCABULARY)
    text = " ".join(row.text for row in load_data("starter:hi").examples)
    assert 1 <= estimate_tokens(text, len(tokenizer)) / len(tokenizer.encode(text)) < 1.25


def test_more_ranks_than_gpus_are_refused(mlbench, gpus):
    gpus(2, 80)
    assert "whose GPUs take 2" in mlbench("train", "--size", "7b", "--ranks", 4).err


def test_the_count_of_adapter_weights_is_pefts(base):
    adapted = get_peft_model(tiny_model("qwen2"), LoraConfig(r=8, target_modules="all-linear"))
    assert 8 * Shape.of(str(base)).lora_parameters == adapted.get_nb_trainable_parameters()[0]
