import json
import shutil
from pathlib import Path

import pytest
from transformers.utils import cached_file

from mlbench.modeling.loading import load_tokenizer
from mlbench.train import train
from mlbench.train.base_files import keep_config, keep_tokenizer
from support.tiny import REAL_MODEL, save_tiny_model
from support.training import build


@pytest.fixture
def old_base():
    """Its configuration is as transformers 4 writes one, which version 5 would not."""
    folder = save_tiny_model(Path("base"))
    config = json.loads((folder / "config.json").read_text())
    del config["rope_parameters"], config["dtype"]
    (folder / "config.json").write_text(json.dumps(config | {"rope_theta": 1e6, "torch_dtype": "bfloat16"}, indent=3))
    (folder / "special_tokens_map.json").write_text('{ "eos_token": "<|end|>" }')
    return folder


@pytest.mark.parametrize("whole", ["merge", "full"])
def test_whole_weights_keep_the_files_of_their_base_but_for_the_dtype(old_base, whole):
    guard = train(data=build("data"), base=old_base, **{whole: True}).folder
    for file in set(old_base.iterdir()) - {old_base / "model.safetensors"}:
        expected = file.read_bytes().replace(b'"torch_dtype": "bfloat16"', b'"torch_dtype": "float32"')
        assert (guard / file.name).read_bytes() == expected, file.name


def test_a_replaced_guard_leaves_no_file_of_its_tokenizer_or_policy(old_base):
    Path("mine.csv").write_text("text,label\na,safe\nb,unsafe\n")
    train(data=build("data"), base=old_base, out="guard")
    (old_base / "special_tokens_map.json").unlink()
    train(data="mine.csv", base=old_base, out="guard", overwrite=True)
    assert not Path("guard/special_tokens_map.json").exists()
    assert [file.name for file in Path("guard/policies").iterdir()] == ["general.yaml"]


def test_the_tokenizer_of_a_hub_model_is_copied_from_the_cache(tmp_path):
    keep_tokenizer(REAL_MODEL, tmp_path)
    assert (tmp_path / "tokenizer_config.json").read_bytes() == Path(
        cached_file(REAL_MODEL, "tokenizer_config.json")
    ).read_bytes()


def test_a_tokenizer_that_takes_its_class_from_the_model_still_cuts_text_the_same(base, tmp_path):
    keep_tokenizer(str(base), tmp_path)
    text = "It's 2024, e\u0301te\u0301!"
    assert load_tokenizer(tmp_path).encode(text) == load_tokenizer(base).encode(text)


def test_the_text_part_of_a_larger_model_keeps_its_own_config(base):
    saved = (shutil.copytree(base, Path("guard")) / "config.json").read_text()
    (shutil.copytree(base, Path("base")) / "config.json").write_text('{"model_type": "qwen2_vl"}')
    keep_config("base", Path("guard"))
    assert Path("guard/config.json").read_text() == saved
