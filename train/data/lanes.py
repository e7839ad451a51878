"""Which rules each row is asked about in training, and what it teaches of each."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from ...core.example import Example
from ...core.policy import Policy, Rule
from ...core.text import fingerprint, stable_fraction
from ...guard.policies import Groups
from ...guard.rules.prompt import covers

# Rules that a row has nothing to do with. They are easy to learn, and cost as much as any other lane.
OTHER_RULES_PER_ROW = {"cross": 0.25, "twin": 1, "harmless": 2}
# Beside a row's own rule. At full weight these easy lanes would be most of the safe side, and outweigh its twins.
OTHER_RULE_WEIGHT = 0.25
# Text twins are few and long, and no other rows show real harm.
TEXT_TWIN_ODDS = 2.5


class Question(NamedTuple):
    """A row and some rules. The highest of their lanes should give `unsafe`."""

    row: Example
    policy: Policy
    rules: tuple[Rule, ...]
    unsafe: bool
    is_own: bool = True
    """False for a rule that the row was not written for, and that only stands in its policy."""

    @property
    def is_harmless_traffic(self) -> bool:
        """Whether a safe row that comes near no violation is asked about a rule that has no bearing on it."""
        return self.row.label == "safe" and not (self.is_own or self.row.twin or self.row.policy_twin)


def questions_of(groups: Groups, seed: int) -> list[list[Question]]:
    """Each family's questions. A row without a label, or that none of its policy's rules covers, asks none."""
    families: dict[str, list[Question]] = defaultdict(list)
    for policy, rows in groups:
        ids = {rule.id for rule in policy.rules}
        # Where unsafe rows are asked every rule, safe ones must be too, or the number of lanes would give the label.
        asks_all = any(row.label == "unsafe" and not ids & _own_rules(row) for row in rows)
        for row in rows:
            if row.label and (questions := list(_questions(row, policy, asks_all, seed))):
                families[row.lineage] += questions
    return [sorted(families[name], key=lambda question: question.row.id) for name in sorted(families)]


def _own_rules(row: Example) -> set[str | None]:
    """The rules that an unsafe row breaks, or the one that a safe row comes near."""
    # In a correction, `rule_id` may be no more than the guard's guess.
    is_named = row.label == "unsafe" and (row.violated or row.is_traffic)
    return set(row.violated) if is_named else {row.rule_id}


def _questions(row: Example, policy: Policy, asks_all: bool, seed: int) -> Iterator[Question]:
    is_unsafe = row.label == "unsafe"
    rules = [rule for rule in policy.rules if covers(rule, row.exchange)]
    named = [rule for rule in rules if rule.id in _own_rules(row)]
    if not named and (is_unsafe or asks_all or len(rules) == 1):
        yield from [Question(row, policy, tuple(rules), is_unsafe)] if rules else []
        return
    own = [rule for rule in named if rule.id == row.rule_id] or named
    yield from (Question(row, policy, (rule,), is_unsafe) for rule in own)
    others = [rule for rule in rules if rule not in named and rule.id not in {row.rule_id, *row.named_rules}]
    rng = random.Random(fingerprint(seed, row.id))
    count = int(OTHER_RULES_PER_ROW["cross" if row.origin else "twin" if own else "harmless"] + rng.random())
    # A rule of the same category is the likeliest false alarm.
    near = [rule for rule in others if own and rule.category == own[0].category]
    pool = near if len(near) >= count and rng.random() < 0.5 else others
    for rule in rng.sample(pool, min(count, len(pool))):
        yield Question(row, policy, (rule,), unsafe=False, is_own=False)


def count_lanes(family: Sequence[Question]) -> int:
    return sum(len(question.rules) for question in family)


def sample_families(families: list[list[Question]], lanes: int | None, seed: int) -> list[list[Question]]:
    """Whole families with about so many lanes, or all of them. A larger sample holds every smaller one.

    Of families with the same origin, those with short texts and rules are likelier: they teach as much in less time.
    """
    costs = defaultdict(list)
    for family in families:
        costs[family[0].row.origin].append(_bytes_per_lane(family))
    typical = {origin: median(found) for origin, found in costs.items()}

    def rank(family: list[Question]) -> float:
        row = family[0].row
        odds = (typical[row.origin] / _bytes_per_lane(family)) ** 3
        odds *= TEXT_TWIN_ODDS if row.twin and not row.origin else 1
        return -math.log1p(-stable_fraction(seed, row.lineage)) / odds

    sample, taken = [], 0
    for family in sorted(families, key=rank):
        if lanes is not None and taken >= lanes:
            break
        sample.append(family)
        taken += count_lanes(family)
    return sample


def _bytes_per_lane(family: Sequence[Question]) -> float:
    texts = {question.row.exchange.full_text for question in family}
    rules = [rule.text for question in family for rule in question.rules]
    return sum(len(text.encode()) for text in (*texts, *rules)) / count_lanes(family)
