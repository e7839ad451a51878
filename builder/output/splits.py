"""Which split a family goes to, and which rules training never sees."""

from collections.abc import Iterable, Mapping

from ...core.example import Example, Split
from ...core.policy import Policy
from ...core.text import stable_fraction
from ..quality.gates import gets_examples
from ..quality.outcome import Outcome
from ..recipe import Recipe

# A policy with fewer provisions cannot spare one.
MIN_PROVISIONS = 5
COUNTRY_SERIES, OPERATOR_SERIES = "country:", "operator:"
# Steps of this size spread any number of points evenly, so each rule gets close to the recipe's shares.
_GOLDEN_STEP = (5**0.5 - 1) / 2


def spread_position(number: int, *seed: object) -> float:
    """The n-th of a sequence of points between 0 and 1, any run of which is spread evenly."""
    return (stable_fraction(*seed) + number * _GOLDEN_STEP) % 1


def operator_position(name: str, *split_seed: int) -> float:
    return stable_fraction("split", OPERATOR_SERIES, name, *split_seed)


def choose_held_out(policies: Iterable[Policy], share: float) -> set[str]:
    """The provisions to keep from training, drawn by their hash so that every locale, machine and rerun agrees."""
    policies = list(policies)
    held: set[str] = set()
    for policy in policies:
        provisions = {provision for rule in policy.rules if gets_examples(rule) for provision in rule.provisions}
        if share and len(provisions) >= MIN_PROVISIONS:
            held |= {provision for provision in provisions if _draw(provision) < share} or {min(provisions, key=_draw)}
    # One article can carry most of a policy, and training must be left at least half of it.
    for policy in policies:
        while len(held_out_rules(policy, held)) > len(policy.rules) / 2:
            held.remove(max(held & {name for rule in policy.rules for name in rule.provisions}, key=_draw))
    return held


def _draw(provision: str) -> float:
    return stable_fraction("held out", provision)


def held_out_rules(policy: Policy, held: set[str]) -> set[str]:
    return {rule.id for rule in policy.rules if rule.provisions & held}


def training_policy(policy: Policy, held: set[str]) -> Policy:
    if not (unseen := held_out_rules(policy, held)):
        return policy
    return policy.only({rule.id for rule in policy.rules} - unseen).model_copy(update={"id": f"{policy.id}-train"})


def assign_splits(
    outcomes: Iterable[Outcome], policies: Mapping[str, Policy], held: set[str], recipe: Recipe
) -> dict[str, Split]:
    """The split of each family. `policies` has each locale's, and `held` the provisions that are kept from training."""
    splits: dict[str, Split] = {}
    unseen = {lang: held_out_rules(policy, held) for lang, policy in policies.items()}
    positions: dict[str, dict[str, float]] = {lang: {} for lang in policies}
    for outcome in (outcome for outcome in outcomes if outcome.rows):
        rows = outcome.rows
        family, lang = rows[0].family or "", rows[0].lang or ""
        # One judge's word is enough: without that rule in the policy, the row's label would be in doubt.
        named = {rows[0].rule_id} | {rule_id for row in rows for vote in row.votes for rule_id in vote.violated}
        is_held = named & unseen[lang] or any(held_out_rules(policy, held) for policy in outcome.policies)
        # Another country's rule is held out as it would be if that country were built too.
        if is_held or any(_draw(name) < recipe.held_out for name in _foreign_provisions(outcome, policies[lang])):
            splits[family] = "test"
            continue
        position = _position(rows, recipe)
        if rows[0].rule_id and rows[0].origin in (None, "edited"):
            positions[lang][family] = position
        is_validation = position < recipe.test + recipe.validation
        splits[family] = "test" if position < recipe.test else "validation" if is_validation else "train"

    # In a build of a few families, chance could leave none of the policy's own to train or to test on.
    for by_family in filter(None, positions.values()):
        families = sorted(by_family, key=by_family.__getitem__)
        if recipe.test and len(families) > 1:
            splits[families[0]] = "test"
        if recipe.test + recipe.validation < 1:
            splits[families[-1]] = "train"
    return splits


def _foreign_provisions(outcome: Outcome, own: Policy) -> set[str]:
    if outcome.rows[0].origin != "countries":
        return set()
    cited = {name for policy in outcome.policies for rule in policy.rules for name in rule.provisions}
    return cited - {name for rule in own.rules for name in rule.provisions}


def _position(rows: list[Example], recipe: Recipe) -> float:
    """Where a family lies between 0 and 1. Stories on one rule may be alike in any language, so they lie together."""
    series_id, _, number = (rows[0].family or "").rpartition("/")
    series, seed = series_id.partition("/")[2], [recipe.split_seed] if recipe.split_seed else []
    if rows[0].origin == "operators":
        # An operator's rules stand in each other's policies, so a test of unseen ones takes them all.
        return operator_position(series.removeprefix(OPERATOR_SERIES), *seed)
    if rows[0].origin == "countries":
        return stable_fraction("split", sorted({row.rule_id or "" for row in rows}), *seed)
    # Each locale draws its own person and field for a plain request, and its own topic for harmless traffic.
    return spread_position(int(number), "split", series if recipe.situations and rows[0].rule_id else series_id, *seed)
