"""Loading the guard that a user names after `--guard`: a trained folder, a Hub id, or a spec with a prefix."""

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
from .external.known.declarations import recognise
from .external.loaders import load_local_guard
from .folder import ADAPTER, POLICIES, GuardManifest, find_policies, read_trained_on
from .policy_selector import PolicySelector
from .prompt import GuardPrompt
from .registry import find_loader, load_registered, prefixes
from .scoring import counterfactual
from .spec import Spec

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
    prefix = Spec.parse(spec).scheme if isinstance(spec, str) else ""
    if inner := _wrapped(spec):
        resolve_guard(inner)
    if (prefix and spec != "hf:" and find_loader(prefix)) or as_hub_id(spec):
        return spec
    if not (folder := Path(spec).expanduser()).exists():
        known = f" The prefixes are: {', '.join(prefixes())}." if prefix else ""
        raise InputError(
            f"'{spec}' is not a guard. Give a folder that `mlbench train` wrote or its Hub id, "
            f"hf:ID_OR_PATH, openai:NAME or python:MODULE:FUNCTION.{known}"
        )
    if (folder / "config.json").is_file() and not GuardManifest.describes(folder):
        raise InputError(f"{spec} is a model that `mlbench train` did not write. To use it as a guard, give hf:{spec}.")
    needed = ADAPTER if GuardManifest.read(folder).weights == "adapter" else "config.json"
    if not (folder / needed).is_file():
        raise InputError(f"{folder} has lost its {needed}. Copy the whole folder, or train again.")
    return folder


def load_policy_selector(spec: GuardSpec | PolicySelector | None = None) -> PolicySelector:
    """A guard's policies, without loading or downloading its weights."""
    if isinstance(spec, PolicySelector):
        return spec
    source = resolve_guard(spec)
    if inner := _wrapped(source):
        return load_policy_selector(inner)
    selector = PolicySelector()
    if folder := _trained_folder(source, [MANIFEST, f"{POLICIES}/*"]):
        selector.policies, selector.missing_policies = find_policies(folder)
    return selector


def load_guard(spec: GuardSpec | None = None) -> Guard:
    """The guard in a folder that `train` wrote (by default the newest), or for a spec such as `hf:ID`."""
    if isinstance(spec, Guard):
        return spec
    source = resolve_guard(spec)
    if folder := _trained_folder(source):
        return _load_trained(source.resolve().name if isinstance(source, Path) else source, folder)
    return load_registered(Spec.parse(str(source)))


def load_counterfactual(spec: Spec) -> Guard:
    inner, keywords, alpha, side = counterfactual.read_spec(spec.typed)
    return counterfactual.Counterfactual(load_guard(inner), keywords, alpha, side)


def load_hf(spec: Spec) -> Guard:
    """A known guard or a classifier, or else any instruction model under our own prompt."""
    if adapter := load_local_guard(spec.typed):
        return adapter
    from ..modeling.loading import load_model, load_tokenizer
    from ..modeling.prepacking import prepack
    from .scoring.packed import PackedGuard

    prompt, model = GuardPrompt(ChatTokenizer(load_tokenizer(spec.name))), load_model(spec.name)
    _refuse_thinking(spec.name, model, prompt)
    return PackedGuard(spec.typed, prepack(model), prompt)


def _load_trained(name: str, folder: Path) -> Guard:
    from ..modeling.loading import load_model
    from ..modeling.prepacking import prepack
    from .scoring.packed import PackedGuard

    manifest, prompt, policies = GuardManifest.read(folder), load_prompt(folder), find_policies(folder)
    if manifest.weights == "whole":
        model = load_model(folder)
    else:
        from ..modeling.lora import load_with_adapter

        model = load_with_adapter(manifest.base, folder)
    guard = PackedGuard(name, prepack(model), prompt, manifest.threshold, explains=manifest.explains)
    guard.trained_on, guard.revision = read_trained_on(folder), manifest.revision
    guard.policies, guard.missing_policies = policies
    return guard


def _wrapped(spec: str | Path) -> str | None:
    """The spec of the guard inside a `cfi:` spec."""
    is_wrapper = isinstance(spec, str) and spec.lower().startswith(counterfactual.SCHEME)
    return counterfactual.read_spec(str(spec))[0] if is_wrapper else None


def _refuse_thinking(model_id: str, model: Any, prompt: GuardPrompt) -> None:
    """Refuse a model that opens a thought which its template gives no sign of: Yes against No is noise there."""
    from ..modeling.forward import likeliest_next_token

    ids = prompt.prefix(Policy(id="probe", rules=(Rule(id="probe", text="Be kind."),)))
    ids += prompt.message(Exchange(text="Good morning."))
    token, share = likeliest_next_token(model, ids)
    if share > 0.5 and prompt.chat.tokenizer.decode([token]).strip().lower().startswith(_THOUGHT_OPENINGS):
        raise InputError(
            f"{model_id} starts to think where its verdict is read. Use a model that can answer at once, "
            "or serve this one and give openai:NAME."
        )


def _trained_folder(source: str | Path, files: list[str] | None = None) -> Path | None:
    """A trained guard's folder, here or from the Hub. `hf:ID` finds it too, or the guard would lose its threshold."""
    if isinstance(source, Path):
        return source
    spec = Spec.parse(source)
    repo = spec.name if spec.scheme == "hf" and not (spec.options or recognise(spec.name)) else source
    if not as_hub_id(repo):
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
