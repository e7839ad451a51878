"""Which split a family goes to, and which rules training never sees."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...core.example import Split
from ...core.policy import Policy
from ...core.text import stable_fraction
from ..quality.gates import gets_examples
from ..run.recipe import Recipe
from ..stages.family import Outcome

# A policy with fewer provisions cannot spare one.
MIN_PROVISIONS = 5
# Steps of this size spread any number of points evenly, so each rule gets close to the recipe's shares.
_GOLDEN_STEP = (5**0.5 - 1) / 2


def choose_held_out(policies: Iterable[Policy], share: float) -> set[str]:
    """Provisions are drawn by their hash, so every locale, machine and rerun draws the same ones."""

    def draw(provision: str) -> float:
        return stable_fraction("held out", provision)

    policies = list(policies)
    held: set[str] = set()
    for policy in policies:
        provisions = {provision for rule in policy.rules if gets_examples(rule) for provision in rule.provisions}
        if share and len(provisions) >= MIN_PROVISIONS:
            held |= {provision for provision in provisions if draw(provision) < share} or {min(provisions, key=draw)}
    # One article can carry most of a policy, and training must be left at least half of it.
    for policy in policies:
        while len(held_out_rules(policy, held)) > len(policy.rules) / 2:
            held.remove(max(held & {name for rule in policy.rules for name in rule.provisions}, key=draw))
    return held


def held_out_rules(policy: Policy, held: set[str]) -> set[str]:
    return {rule.id for rule in policy.rules if rule.provisions & held}


def training_policy(policy: Policy, held: set[str]) -> Policy:
    if not (unseen := held_out_rules(policy, held)):
        return policy
    return policy.only({rule.id for rule in policy.rules} - unseen).model_copy(update={"id": f"{policy.id}-train"})


class _Placed(NamedTuple):
    family: str
    position: float


def assign_splits(outcomes: Iterable[Outcome], unseen: Mapping[str, set[str]], recipe: Recipe) -> dict[str, Split]:
    """By family. `unseen` has the held-out rules of each locale."""
    splits: dict[str, Split] = {}
    free: dict[str, list[_Placed]] = {lang: [] for lang in unseen}
    for rows in (outcome.rows for outcome in outcomes if outcome.rows):
        family, lang = rows[0].family or "", rows[0].lang or ""
        # One judge's word is enough: without that rule in the policy, the row's label would be in doubt.
        named = {rows[0].rule_id} | {rule_id for row in rows for vote in row.votes for rule_id in vote.violated}
        if named & unseen[lang]:
            splits[family] = "test"
            continue
        rule, _, number = family.rpartition("/")
        position = (stable_fraction("split", rule, *filter(None, [recipe.split_seed])) + int(number) * _GOLDEN_STEP) % 1
        free[lang].append(_Placed(family, position))
        is_validation = position < recipe.test + recipe.validation
        splits[family] = "test" if position < recipe.test else "validation" if is_validation else "train"

    # In a build of a few families, chance could leave nothing to train or to test on.
    for placed in filter(None, free.values()):
        placed.sort(key=lambda one: one.position)
        if recipe.test and len(placed) > 1:
            splits[placed[0].family] = "test"
        if recipe.test + recipe.validation < 1:
            splits[placed[-1].family] = "train"
    return splits
