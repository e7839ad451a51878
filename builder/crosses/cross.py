"""A cross's two rules, the policies that they are judged in, and the rows under the second of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ...core.example import OTHER_LABEL, Example, Origin
from ...core.policy import Policy, PolicyRef, Rule
from ...core.text import stable_fraction
from ..output.splits import choose_held_out, held_out_rules
from ..phrasebook import draw
from ..quality.gates import gets_examples

Difference = Literal["party", "purpose", "threshold", "exception", "duty"]
# How many other rules stand beside a cross's own. None stands for all the others of its law.
CONTEXT_SIZES = 0, 0, 1, 2, 3, 5, 7, None
MAX_CONTEXT = 50
MAX_RULES_COMPARED = 100


@dataclass(frozen=True)
class RuleSource:
    """A policy that crosses draw their rules from."""

    policy: Policy
    held_out_share: float

    def around(self, rule: Rule) -> Policy:
        """The rule with those that may stand beside it: a held-out one would send the cross to the test split."""
        return self.policy.only(self._trainable | {rule.id})

    @cached_property
    def law_rule_ids(self) -> list[str]:
        """The rules that cite a law and may have text written for them, up to as many as fit a prompt."""
        cited = (rule.id for rule in self.policy.rules if rule.sources and gets_examples(rule))
        return draw(cited, MAX_RULES_COMPARED, "compared")

    @cached_property
    def law(self) -> Policy:
        return self.policy.only(set(self.law_rule_ids))

    @cached_property
    def _trainable(self) -> set[str]:
        held = held_out_rules(self.policy, choose_held_out([self.policy], self.held_out_share))
        return {rule.id for rule in self.policy.rules} - held


@dataclass(frozen=True)
class Side:
    """One of a cross's two rules."""

    source: Policy
    """Holds the rule, its clauses, and the rules that may stand beside it."""
    rule: Rule
    breach: str
    """A sketch of the case that breaks this rule and not the other."""
    seed: str
    """Draws the context. Two sides with one seed and like sources get the same other rules, in the same places."""

    @cached_property
    def policy(self) -> Policy:
        context = self._context()
        rules = list(context)
        rules.insert(int(stable_fraction("place", self.seed) * (len(context) + 1)), self.rule)
        chosen = self.source.only({rule.id for rule in rules})
        # Examples are left out, since they were labelled under the source's own rules.
        return chosen.model_copy(
            update={"id": self.rule.id, "rules": tuple(rules), "notice": "", "laws": (), "examples": ()}
        )

    @cached_property
    def ref(self) -> PolicyRef:
        return self.policy.ref

    def _context(self) -> Sequence[Rule]:
        others = {rule.id: rule for rule in self.source.rules if rule.id != self.rule.id}
        original = others.pop(self.rule.edited_from, self.rule)
        size = CONTEXT_SIZES[int(stable_fraction("context", self.seed) * len(CONTEXT_SIZES))]
        if size is None:
            fitting = [rule.id for rule in others.values() if _laws(rule) == _laws(original)]
        else:
            # A rule on the same subject is likely to be broken by both texts, which would cost the cross.
            fitting = [rule.id for rule in others.values() if rule.category != original.category] or list(others)
        return [others[rule_id] for rule_id in draw(fitting, MAX_CONTEXT if size is None else size, self.seed)]


@dataclass(frozen=True)
class Cross:
    first: Side
    second: Side
    origin: Origin
    difference: str

    def mirror(self, row: Example) -> Example:
        """The row's policy twin: the same exchange under the second policy, where it has the other label."""
        links = {name: getattr(row, name) for name in ("id", "parent", "twin", "group")}
        rule = self.second.rule
        return row.model_copy(
            update={name: link and mirror_id(link) for name, link in links.items()}
            | {"label": OTHER_LABEL[row.label or "safe"], "policy_twin": row.id, "policy": self.second.ref}
            | {"rule_id": rule.id, "category": rule.category, "votes": (), "violated": (), "rationale": None}
        )


def mirror_id(row_id: str) -> str:
    step, _, label = row_id.rpartition("/")
    return f"{step}/mirror-{'safe' if label == 'unsafe' else 'unsafe'}"


def _laws(rule: Rule) -> set[str]:
    return {source.law for source in rule.sources}
