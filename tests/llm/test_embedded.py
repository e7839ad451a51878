import json

import httpx2
import pytest

from mlbench.builder.models import choose_models
from mlbench.core import MlbenchError, get_locale
from mlbench.llm.embedded import EMBEDDED, choose_embedded, warn_if_weak
from mlbench.modeling.hub import is_on_disk

OTHER = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


@pytest.fixture
def hub(monkeypatch):
    """Stands in for the Hub and its cache. It returns the addresses that were asked for."""

    def arrange(on_disk=(), online=()):
        asked = []

        def metadata(url, **_):
            asked.append(url)
            if not any(model in url for model in online):
                raise httpx2.ConnectError("unreachable")

        def cached(model, name, revision):
            return name if model in on_disk and name == "model.safetensors" else None

        monkeypatch.setattr("huggingface_hub.get_hf_file_metadata", metadata)
        monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", cached)
        return asked

    return arrange


@pytest.mark.parametrize("where", ["on_disk", "online"])
def test_the_embedded_model_is_named_before_it_runs(hub, caplog, where):
    caplog.set_level("INFO")
    hub(**{where: [EMBEDDED]})
    assert choose_embedded() == "hf:HuggingFaceTB/SmolLM3-3B"
    assert f"hf:{EMBEDDED} runs here" in caplog.text


def test_a_model_on_disk_needs_no_network(hub):
    asked = hub(on_disk=[EMBEDDED])
    assert (choose_embedded(), asked) == (f"hf:{EMBEDDED}", [])


def test_no_other_model_stands_in_and_the_error_names_the_flag(hub):
    hub(on_disk=[OTHER])
    with pytest.raises(MlbenchError, match=f"{EMBEDDED} cannot be had.*--model"):
        choose_embedded()


def test_a_named_model_is_never_replaced(hub):
    asked = hub(on_disk=[EMBEDDED])
    cast = choose_models(f"hf:{OTHER}", [], [get_locale("en")], config=None, concurrency=None, full_size=False)
    assert (cast.writer.name, asked) == (f"hf:{OTHER}", [])


def test_an_interrupted_download_is_not_on_disk(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "huggingface_hub.try_to_load_from_cache", lambda _, name, revision: name if (tmp_path / name).exists() else None
    )
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": {"a": "one", "b": "two"}}))
    (tmp_path / "one").touch()
    assert not is_on_disk(EMBEDDED)
    (tmp_path / "two").touch()
    assert is_on_disk(EMBEDDED)


def test_only_the_languages_that_a_model_is_weak_in_are_warned_of(caplog):
    locales = [get_locale("en"), get_locale("de")]
    warn_if_weak(EMBEDDED, locales)
    warn_if_weak(OTHER, locales[:1])
    assert not caplog.text
    warn_if_weak(OTHER, locales)
    assert "is weak in German, so" in caplog.text
