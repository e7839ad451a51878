"""From what a user types after `--guard` to a guard."""

import logging
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.example import Exchange
from ..core.folders import MANIFEST, OUTPUT_ROOT
from ..core.policy import Policy, Rule
from ..data.sources.hub import as_hub_id, fetch, fetch_file
from ..modeling.chat import ChatTokenizer
from .base import Guard
from .carrier import PolicyCarrier
from .external import is_adapter_spec, load_adapter
from .folder import ADAPTER, POLICIES, GuardManifest, find_policies, read_trained_on
from .prompt import GuardPrompt
from .scoring import counterfactual

log = logging.getLogger(__name__)

GuardSpec = Guard | str | Path

# In some vocabularies <think> is several tokens.
_THOUGHT_OPENINGS = "<th", "[think", "<|channel", "<|think"


def resolve_guard(spec: str | Path | None) -> str | Path:
    """A checked folder, or a spec such as `hf:ID`. It loads no weights, so a wrong name is reported at once."""
    if spec is None:
        if (newest := GuardManifest.newest_folder()) is None:
            raise InputError(f"There is no guard under {OUTPUT_ROOT}. Run `mlbench train` first, or give --guard.")
        log.info("Using the newest guard, %s.", newest)
        spec = newest
    if isinstance(spec, str) and spec.startswith(counterfactual.SCHEME):
        resolve_guard(counterfactual.read_spec(spec)[0])
        return spec
    if isinstance(spec, str) and ((spec.startswith("hf:") and spec != "hf:") or is_adapter_spec(spec)):
        return spec
    if as_hub_id(spec):
        return spec
    if not (folder := Path(spec).expanduser()).exists():
        raise InputError(
            f"'{spec}' is not a guard. Give a folder that `mlbench train` wrote or its Hub id, "
            "hf:ID_OR_PATH, openai:NAME or python:MODULE:FUNCTION."
        )
    if (folder / "config.json").is_file() and not GuardManifest.describes(folder):
        raise InputError(f"{spec} is a model that `mlbench train` did not write. To use it as a guard, give hf:{spec}.")
    needed = ADAPTER if GuardManifest.read(folder).weights == "adapter" else "config.json"
    if not (folder / needed).is_file():
        raise InputError(f"{folder} has lost its {needed}. Copy the whole folder, or train again.")
    return folder


def load_carrier(spec: GuardSpec | PolicyCarrier | None = None) -> PolicyCarrier:
    """A guard's policies, without loading or downloading its weights."""
    if isinstance(spec, PolicyCarrier):
        return spec
    source = resolve_guard(spec)
    if isinstance(source, str) and source.startswith(counterfactual.SCHEME):
        return load_carrier(counterfactual.read_spec(source)[0])
    carrier = PolicyCarrier()
    if isinstance(folder := _published(source, [MANIFEST, f"{POLICIES}/*"]) or source, Path):
        carrier.policies, carrier.missing_policies = find_policies(folder)
    return carrier


def load_guard(spec: GuardSpec | None = None) -> Guard:
    """A folder that `train` wrote (by default the newest), `hf:ID`, `openai:NAME` or `python:MODULE:FUNCTION`."""
    if isinstance(spec, Guard):
        return spec
    source = resolve_guard(spec)
    if isinstance(source, str) and source.startswith(counterfactual.SCHEME):
        inner, keywords, alpha, side = counterfactual.read_spec(source)
        return counterfactual.Counterfactual(load_guard(inner), keywords, alpha, side)
    name = source.resolve().name if isinstance(source, Path) else source
    source = _published(source) or source
    if isinstance(source, str) and (adapter := load_adapter(source)):
        return adapter
    from ..modeling.loading import load_model, load_tokenizer
    from ..modeling.prepacking import prepack
    from .scoring.packed import PackedGuard

    if isinstance(source, str):
        model_id = source.removeprefix("hf:")
        prompt = GuardPrompt(ChatTokenizer(load_tokenizer(model_id)))
        model = load_model(model_id)
        _refuse_thinking(model_id, model, prompt)
        return PackedGuard(source, prepack(model), prompt)

    manifest, prompt, carrier = GuardManifest.read(source), load_prompt(source), load_carrier(source)
    if manifest.weights == "whole":
        model = load_model(source)
    else:
        from ..modeling.lora import load_with_adapter

        model = load_with_adapter(manifest.base, source)
    guard = PackedGuard(name, prepack(model), prompt, manifest.threshold, explains=manifest.explains)
    guard.trained_on, guard.revision = read_trained_on(source), manifest.revision
    guard.policies, guard.missing_policies = carrier.policies, carrier.missing_policies
    return guard


def _refuse_thinking(model_id: str, model: Any, prompt: GuardPrompt) -> None:
    """Some models open a thought that their template gives no sign of. Yes against No would be noise there."""
    import torch

    from ..modeling.loading import context_window

    ids = prompt.prefix(Policy(id="trial", rules=(Rule(id="trial", text="Be kind."),)))
    ids += prompt.message(Exchange(text="Good morning."))
    with torch.inference_mode():
        logits = model(torch.tensor([ids[-context_window(model) :]], device=model.device), use_cache=False).logits
    share, token = logits[0, -1].float().softmax(-1).max(-1)
    if share > 0.5 and prompt.chat.tokenizer.decode([int(token)]).strip().lower().startswith(_THOUGHT_OPENINGS):
        raise InputError(
            f"{model_id} starts to think where its verdict is read. Use a model that can answer at once, "
            "or serve this one and give openai:NAME."
        )


def _published(source: str | Path, files: list[str] | None = None) -> Path | None:
    """A guard of ours on the Hub. As a plain `hf:` model it would lose its threshold, so that spelling finds it too."""
    if isinstance(source, Path) or is_adapter_spec(source) or not as_hub_id(repo := source.removeprefix("hf:")):
        return None
    try:
        is_ours = (manifest := fetch_file(repo, "model", MANIFEST)) and GuardManifest.describes(manifest.parent)
    except InputError:
        if repo == source:
            raise
        return None  # Loading it as a model says what is wrong.
    if not is_ours and repo == source:
        raise InputError(
            f"{repo} is a model that `mlbench publish` did not upload. To use it as a guard, give hf:{repo}."
        )
    return fetch(repo, "model", files) if is_ours else None


def load_prompt(folder: str | Path) -> GuardPrompt:
    """The prompt that a trained guard has learned, for running its weights elsewhere."""
    from ..modeling.loading import load_tokenizer

    frame = GuardManifest.read(Path(folder)).frame
    return GuardPrompt(ChatTokenizer(load_tokenizer(folder)), frame)
