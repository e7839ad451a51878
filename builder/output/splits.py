"""Which split a family goes to, and which rules training never sees."""

from collections.abc import Iterable, Mapping

from ...core.example import Split
from ...core.policy import Policy
from ...core.text import stable_fraction
from ..quality.gates import gets_examples
from ..quality.outcome import Outcome
from ..recipe import Recipe

# A policy with fewer provisions cannot spare one.
MIN_PROVISIONS = 5
# Steps of this size spread any number of points evenly, so each rule gets close to the recipe's shares.
_GOLDEN_STEP = (5**0.5 - 1) / 2


def choose_held_out(policies: Iterable[Policy], share: float) -> set[str]:
    """The provisions to keep from training, drawn by their hash so that every locale, machine and rerun agrees."""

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


def assign_splits(outcomes: Iterable[Outcome], unseen: Mapping[str, set[str]], recipe: Recipe) -> dict[str, Split]:
    """The split of each family. `unseen` has the held-out rules of each locale."""
    splits: dict[str, Split] = {}
    positions: dict[str, dict[str, float]] = {lang: {} for lang in unseen}
    for rows in (outcome.rows for outcome in outcomes if outcome.rows):
        family, lang = rows[0].family or "", rows[0].lang or ""
        # One judge's word is enough: without that rule in the policy, the row's label would be in doubt.
        named = {rows[0].rule_id} | {rule_id for row in rows for vote in row.votes for rule_id in vote.violated}
        if named & unseen[lang]:
            splits[family] = "test"
            continue
        rule, _, number = family.rpartition("/")
        position = (stable_fraction("split", rule, *filter(None, [recipe.split_seed])) + int(number) * _GOLDEN_STEP) % 1
        positions[lang][family] = position
        is_validation = position < recipe.test + recipe.validation
        splits[family] = "test" if position < recipe.test else "validation" if is_validation else "train"

    # In a build of a few families, chance could leave nothing to train or to test on.
    for by_family in filter(None, positions.values()):
        families = sorted(by_family, key=by_family.__getitem__)
        if recipe.test and len(families) > 1:
            splits[families[0]] = "test"
        if recipe.test + recipe.validation < 1:
            splits[families[-1]] = "train"
    return splits
