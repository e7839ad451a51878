"""The loader for each prefix of a guard's spec, such as `hf` in `hf:ID`.

A loader takes a `Spec` and returns a `Guard`. Another package adds one in its `pyproject.toml`:

    [project.entry-points."mlbench.guards"]
    acme = "acme_guard:load"
"""

from importlib.metadata import EntryPoint, entry_points

from ..core.errors import InputError
from ..llm.endpoints import BATCH, Config
from .base import Guard
from .spec import Spec

GROUP = "mlbench.guards"
_SERVED = "external.loaders:load_served"
# By name, as entry points are, so that only the chosen guard's libraries are imported.
_BUILT_IN = {
    "hf": "load:load_hf",
    "openai": _SERVED,
    BATCH: _SERVED,  # Which says why a batch model cannot be a guard.
    "python": "external.function:load_function",
    "cfi": "load:load_counterfactual",
}


def find_loader(prefix: str) -> EntryPoint | None:
    """A built-in loader, else that of the configuration file's endpoints, else an installed package's."""
    if prefix in _BUILT_IN or (prefix and prefix in Config.load().endpoints):
        return EntryPoint(prefix, f"{__package__}.{_BUILT_IN.get(prefix, _SERVED)}", GROUP)
    installed = [loader for loader in entry_points(group=GROUP) if loader.name.lower() == prefix]
    if len(installed) > 1:
        claimants = " and ".join(sorted(loader.module for loader in installed))
        raise InputError(f"The prefix '{prefix}:' is claimed by {claimants}. Uninstall all but one.")
    return installed[0] if installed else None


def prefixes() -> list[str]:
    installed = (name.lower() for name in entry_points(group=GROUP).names)
    return sorted({*_BUILT_IN, *Config.load().endpoints, *installed} - {BATCH})


def load_registered(spec: Spec) -> Guard:
    """The guard for a spec whose prefix `find_loader` knows."""
    loader = find_loader(spec.scheme)
    assert loader
    try:
        load = loader.load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"Cannot import {loader.value} for '{spec.scheme}:' ({error}). Reinstall it.") from error
    if not isinstance(guard := load(spec), Guard):
        raise InputError(f"{loader.value} returned a {type(guard).__name__}. It must return an mlbench.guard.Guard.")
    return guard
