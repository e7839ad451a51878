import json
from pathlib import Path

import pytest
import torch
import transformers
from peft import LoraConfig, get_peft_model

from mlbench.core import InputError
from mlbench.llm.local import loading
from mlbench.train.cluster import Node, find_cluster
from mlbench.train.presets import recipe_for
from mlbench.train.shapes import Shape
from support.tiny import tiny_model
from support.training import build


@pytest.fixture
def gpus(monkeypatch):
    """Stands for a machine's GPUs, on which nothing is then loaded or fetched."""

    def refuse(*_, **__):
        raise AssertionError("A plan must not reach for the Hub or for weights.")

    def pretend(count, gigabytes):
        monkeypatch.setattr(loading, "best_device", lambda: torch.device("cuda"))
        monkeypatch.setattr(loading, "fast_dtype", lambda device: torch.bfloat16)
        monkeypatch.setattr(loading, "device_memory", lambda device: gigabytes * 10**9)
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
    assert (plan["uses_deepspeed"], plan["steps"], plan["refusal"]) == (True, 2, None)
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


def test_more_ranks_than_gpus_are_refused(mlbench, gpus):
    gpus(2, 80)
    assert "whose GPUs take 2" in mlbench("train", "--size", "7b", "--ranks", 4).err


def test_the_count_of_adapter_weights_is_pefts(base):
    adapted = get_peft_model(tiny_model("qwen2"), LoraConfig(r=8, target_modules="all-linear"))
    assert 8 * Shape.of(str(base)).lora_parameters == adapted.get_nb_trainable_parameters()[0]


def test_flags_go_over_a_recipe_file_as_people_type_it():
    Path("recipe.yaml").write_text("\ufeffEpochs: 5\nLearning rate: 3e-4\nkeyword-padding: 25%\nnever_pad: a, b\n")
    recipe = recipe_for("7B", "recipe.yaml", epochs=1, seed=None)
    assert (recipe.epochs, recipe.learning_rate, recipe.keyword_padding) == (1, 3e-4, 0.25)
    assert (recipe.never_pad, recipe.zero) == (("a", "b"), 3)


@pytest.mark.parametrize("text", ["epoch: 3", "epochs: many", "- epochs", "zero: 1"])
def test_a_bad_recipe_names_its_file(text):
    Path("recipe.yaml").write_text(text)
    with pytest.raises(InputError, match=r"recipe\.yaml"):
        recipe_for("tiny", "recipe.yaml")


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
