"""The names of splits, choosing among them, and cutting a new one."""

import logging
from collections.abc import Collection, Iterable
from itertools import chain

from ..core.errors import InputError
from ..core.example import SPLITS, Example, Split
from ..core.text import fingerprint, fold, stable_fraction
from .cells import listed

log = logging.getLogger(__name__)

_SPELLINGS: dict[str, Split] = {
    **{split: split for split in SPLITS},
    **dict.fromkeys(("val", "valid", "dev"), "validation"),
}


def as_split(name: str) -> Split | None:
    return _SPELLINGS.get(name.strip().casefold())


def split_name(name: str) -> str:
    """Our name for a split if we have one, and otherwise the source's own."""
    return as_split(name) or name.strip().casefold()


def split_roles(names: Collection[str]) -> dict[str, Split]:
    """What a source's own splits are for: `330k_train` for training, and `holdout` beside it for testing.

    Empty where the names are about something else.
    """
    found = {name: next(filter(None, map(as_split, fold(name).split())), None) for name in names}
    return {name: role or "test" for name, role in found.items()} if any(found.values()) else {}


def choose_split(origin: str, available: Collection[str], asked: str | None, default: Split | None) -> str | None:
    """The split to read, or None for everything."""
    # With a single split, or a `split` column about something else, a default has nothing to choose from.
    has_splits = len(available) > 1 and any(map(as_split, available))
    wanted = split_name(asked) if asked else default if has_splits else None
    if wanted is None or wanted == "all":
        return None
    if not available:
        raise InputError(f"{origin} has no splits. Leave out --split to use all of it.")
    if wanted not in available:
        raise InputError(f"{origin} has no split '{wanted}'. Give --split one of {listed(available)}, or 'all'.")
    log.info("Using the %s split of %s.", wanted, origin)
    return wanted


def split_by_group(examples: Iterable[Example], share: float, seed: int) -> tuple[list[Example], list[Example]]:
    """The training and the validation part, which gets about `share` of the families and groups, each one whole."""
    if not 0 <= share < 1:
        raise InputError(f"The validation share is {share}. Choose one from 0 to under 1, such as 0.1.")
    examples = list(examples)
    clusters = _clusters(examples)
    draws = {cluster: stable_fraction(seed, cluster) for cluster in set(clusters)}
    held_out = {cluster for cluster, draw in draws.items() if draw < share}
    if share and draws:
        held_out.add(min(draws, key=draws.__getitem__))
        held_out.discard(max(draws, key=draws.__getitem__))
    train: list[Example] = []
    validation: list[Example] = []
    for example, cluster in zip(examples, clusters, strict=True):
        (validation if cluster in held_out else train).append(example)
    return train, validation


def _clusters(examples: list[Example]) -> list[str]:
    """For each example, a name shared by all that families, groups and policy pairs link it to, in any order."""
    from scipy.cluster.hierarchy import DisjointSet

    ties = list(map(_ties, examples))
    linked = DisjointSet(chain.from_iterable(ties))
    for keys in ties:
        for key in keys[1:]:
            linked.merge(keys[0], key)
    names: dict[str, str] = {}
    for subset in linked.subsets():
        names |= dict.fromkeys(subset, min(subset))
    return [names[keys[0]] for keys in ties]


def _ties(example: Example) -> list[str]:
    ties = [f"{field} {name}" for field, name in (("family", example.family), ("group", example.group)) if name]
    # One exchange under two policies is one case. Its key sorts last, so it renames no cluster.
    same_text = [f"text {fingerprint(example.exchange.model_dump())}"] if example.policy else []
    return [*(ties or [f"id {example.id}"]), *same_text]
