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
from .folder import ADAPTER, BUNDLED, BUNDLED_FOLDER, HEAD, POLICIES, GuardManifest, find_policies, read_trained_on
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
        if newest := GuardManifest.newest_folder():
            log.info("Using the newest guard, %s.", newest)
        else:
            caution = "It misses many violations, most of all under a large policy."
            log.info("There is no guard of yours under %s, so the bundled one is used. %s", OUTPUT_ROOT, caution)
        spec = newest or BUNDLED
    # A guard of the user's own in a folder of this name comes first.
    if isinstance(spec, str) and spec.strip().lower() == BUNDLED and not GuardManifest.describes(Path(spec)):
        return BUNDLED_FOLDER
    prefix = Spec.parse(spec).scheme if isinstance(spec, str) else ""
    if inner := _wrapped(spec):
        resolve_guard(inner)
    if (prefix and spec != "hf:" and find_loader(prefix)) or as_hub_id(spec):
        return spec
    if not (folder := Path(spec).expanduser()).exists():
        known = f" The prefixes are: {', '.join(prefixes())}." if prefix else ""
        raise InputError(
            f"'{spec}' is not a guard. Give bundled, a folder that `mlbench train` wrote or its Hub id, "
            f"hf:ID_OR_PATH, openai:NAME or python:MODULE:FUNCTION.{known}"
        )
    if (folder / "config.json").is_file() and not GuardManifest.describes(folder):
        raise InputError(f"{spec} is a model that `mlbench train` did not write. To use it as a guard, give hf:{spec}.")
    needed = {"adapter": ADAPTER, "whole": "config.json", "head": HEAD}[GuardManifest.read(folder).weights]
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


def load_guard(spec: GuardSpec | None = None, *, all_rules: bool = False) -> Guard:
    """The guard in a folder that `train` wrote or for a spec such as `hf:ID`. By default, the newest or `bundled`.

    `all_rules` turns off screening, in a guard that has it.
    """
    if isinstance(spec, Guard):
        return spec
    source = resolve_guard(spec)
    if folder := _trained_folder(source):
        return _load_trained(source.resolve().name if isinstance(source, Path) else source, folder, all_rules)
    if _wrapped(source):
        return load_counterfactual(Spec.parse(str(source)), all_rules=all_rules)
    return load_registered(Spec.parse(str(source)))


def load_counterfactual(spec: Spec, *, all_rules: bool = False) -> Guard:
    inner, keywords, alpha, side = counterfactual.read_spec(spec.typed)
    return counterfactual.Counterfactual(load_guard(inner, all_rules=all_rules), keywords, alpha, side)


def load_hf(spec: Spec) -> Guard:
    """A known guard or a classifier, or else any instruction model under our own prompt."""
    if spec.value("layout"):
        spec.allow("layout")
    elif adapter := load_local_guard(spec.typed):
        return adapter
    from ..modeling.loading import load_model, load_tokenizer
    from ..modeling.prepacking import prepack
    from .rules.loading import answering_guard
    from .scoring.packed import PackedGuard

    guard_type = answering_guard if spec.choice("layout", "policy", "rules") == "rules" else PackedGuard
    prompt, model = GuardPrompt(ChatTokenizer(load_tokenizer(spec.name))), load_model(spec.name)
    _refuse_thinking(spec.name, model, prompt)
    return guard_type(spec.typed, prepack(model), prompt)


def _load_trained(name: str, folder: Path, all_rules: bool) -> Guard:
    from .rules.loading import load_head_guard

    manifest, policies = GuardManifest.read(folder), find_policies(folder)
    is_head = manifest.weights == "head"
    guard = load_head_guard(name, folder, all_rules=all_rules) if is_head else _load_fine_tuned(name, folder, manifest)
    guard.trained_on = read_trained_on(folder)
    guard.policies, guard.missing_policies = policies
    return guard


def _load_fine_tuned(name: str, folder: Path, manifest: GuardManifest) -> Guard:
    from ..modeling.prepacking import prepack
    from ..modeling.weights import load_weights
    from .rules.loading import answering_guard
    from .scoring.packed import PackedGuard

    prompt = load_prompt(folder)
    model = prepack(load_weights(str(folder), manifest.base if manifest.weights == "adapter" else ""))
    if manifest.layout == "rules":
        return answering_guard(name, model, prompt, manifest)
    guard = PackedGuard(name, model, prompt, manifest.threshold, explains=manifest.explains)
    guard.revision = manifest.revision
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

    if (manifest := GuardManifest.read(Path(folder))).weights == "head":
        raise InputError(f"{folder} is a head on frozen layers, which only mlbench can run. Use `mlbench serve`.")
    return GuardPrompt(ChatTokenizer(load_tokenizer(folder)), manifest.frame)
