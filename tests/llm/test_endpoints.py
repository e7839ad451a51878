import re
from pathlib import Path

import pytest

from mlbench.core import InputError
from mlbench.llm import Config
from support import ROOT


def load(text, encoding="utf-8"):
    Path("mlbench.yaml").write_text(text, encoding=encoding)
    return Config.load()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_file_is_read_as_people_type_it(encoding):
    text = """
Endpoints:
  Lab:   # our cluster
    Base URL: http://localhost:8000/v1/
    key-variable: ${LAB_KEY}
    api_version: 2024-10-21
    concurrency: "64"
    timeout:
    options: {top_p: 0.9, reasoning_effort: none, stop: null, chat_template_kwargs: {enable_thinking: False}}
    prices:
      qwen3:8b: {Input: .5, Output: 2}
      4.10: {input: 0, output: 0}
"""
    config = load(text.replace("\n", "\r\n"), encoding)
    model = config.model(" LAB: qwen3:8b ")
    endpoint = model.endpoint
    assert (model.name, model.concurrency, endpoint.timeout) == ("lab:qwen3:8b", 64, 300)
    assert (endpoint.url, endpoint.key_variable) == ("http://localhost:8000/v1/", "LAB_KEY")
    assert endpoint.api_version == "2024-10-21"
    thinking = {"enable_thinking": False}
    assert endpoint.options == {
        "top_p": 0.9,
        "reasoning_effort": "none",
        "stop": None,
        "chat_template_kwargs": thinking,
    }
    assert config.price(model.name).of(2_000_000, 1_000_000) == 3
    assert config.price("lab:4.10") and config.price("lab:other") is None
    assert config.model("lab:x", concurrency=3).concurrency == 3


@pytest.mark.parametrize(
    ("endpoint", "message"),
    [
        ("lab: {timeout: 5}", "'lab' has no url"),
        ("lab: {url: 'localhost:8000'}", "lab > url: is not a URL"),
        ("openai: {concurency: 4}", "concurency: is not a known field"),
        ("openai: {timeout: 30s}", "timeout: Input should be a valid number"),
        ("openai: {prices: {m: {input: '2,50', output: 1}}}", "m > input: Input should be a valid number"),
        ("openai: {prices: {m: {input: 1}}}", "m > output: is missing"),
        ("openai: {options: {max_tokens: 9}}", "sets max_tokens itself"),
        ("openai: {api_key: sk-SECRET}", "name that in key_variable"),
        ("openai: {key_variable: sk-SECRET}", "and not the key"),
        ("openai: {key_variable: gsk_SECRET0123456789abcdefghijkl}", "and not the key"),
    ],
)
def test_a_mistake_is_named_with_its_place_and_no_key_is_repeated(endpoint, message):
    with pytest.raises(InputError, match=f"^mlbench.yaml: .*{message}") as refused:
        load(f"endpoints:\n  {endpoint}")
    assert "SECRET" not in str(refused.value)


def test_only_a_named_file_has_to_exist():
    assert Config.load().price("hf:any/model").of(10, 10) == 0
    with pytest.raises(InputError, match=r"Cannot read other\.yaml"):
        Config.load(Path("other.yaml"))


def test_a_batch_models_name_leaves_out_its_folder():
    model = Config().model("batch:org/model@~/my files@home")
    assert (model.name, model.batch_folder) == ("batch:org/model", Path.home() / "my files@home")


@pytest.mark.parametrize("spec", ["gpt-4o", "openai:", "azure:x", "batch:m", "batch:@dir", ""])
def test_a_wrong_spec_shows_the_right_forms(spec):
    with pytest.raises(InputError, match="batch:NAME@DIR"):
        Config().model(spec)


def test_the_manuals_example_loads():
    config = load(re.search(r"```yaml\n(.*?)```", (ROOT / "docs/models.md").read_text("utf-8"), re.S)[1])
    assert config.price(config.model("azure:my-deployment").name)
