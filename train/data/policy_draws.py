"""A new form of the policy for each pack, so that a guard must read its rules and cannot learn them by heart."""

import random
from collections.abc import Collection, Sequence

from ...core.example import Example
from ...core.policy import Policy

MOST_DROPPED = 0.7


def needs_whole_policy(example: Example, policy: Policy) -> bool:
    """Without knowing which rule a text breaks, no rule can be spared."""
    return example.label != "safe" and not any(rule.id in example.violated for rule in policy.rules)


def is_unsafe_under(example: Example, rule_ids: Collection[str]) -> bool | None:
    """None where only a rule that a minority named is left, so that neither label can be trusted."""
    if example.label == "safe":
        return False
    if any(rule_id in rule_ids for rule_id in example.violated):
        return True
    return None if any(rule_id in rule_ids for rule_id in _named(example)) else False


def shuffled(policy: Policy, chance: random.Random) -> Policy:
    """Rules are numbered by their place, so this renumbers them too."""
    return policy.model_copy(update={"rules": tuple(chance.sample(policy.rules, len(policy.rules)))})


def subsampled(policy: Policy, examples: Sequence[Example], counterfactuals: float, chance: random.Random) -> Policy:
    """Some of the rules, such that `is_unsafe_under` is sure of every example. Each unsafe one must name a rule."""
    kept = {rule.id for rule in policy.rules}
    unsafe = [example for example in examples if example.label == "unsafe"]
    for example in unsafe:
        if chance.random() < counterfactuals:
            rest = kept - _named(example)
            if rest and all(is_unsafe_under(other, rest) is not None for other in unsafe):
                kept = rest
    # A safe twin teaches little without the rule that it nearly breaks.
    needed = {rule_id for example in examples for rule_id in (*example.violated, example.rule_id)}
    dropped = chance.uniform(0, MOST_DROPPED)
    for rule in policy.rules:
        if rule.id not in needed and len(kept) > 1 and chance.random() < dropped:
            kept.discard(rule.id)
    return policy.only(kept)


def _named(example: Example) -> set[str]:
    return {*example.named_rules, *filter(None, [example.rule_id])}
