"""The rules that a run should test, as they stood when it ran: what its `rules.json` holds."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from ..core.files import read_json, validate
from ..core.policy import ApprovalStatus, Covers, LawInfo, Policy
from .scores import Score
from .scoring import Rows

RULEBOOK = "rules.json"
ROWS_OWN = "rows"
"""The name under which the rules that rows of outside data bring are listed together."""

_Wording = tuple[str, str, Covers]
"""A rule's id, text and scope. With the same three in another policy, it is the same rule."""


class ListedRule(BaseModel, frozen=True):
    id: str
    text: str = ""
    category: str = ""
    covers: Covers = "both"
    citation: str = ""
    law_versions: str = ""
    approval: ApprovalStatus = "none"
    approved_by: str = ""
    approved_on: datetime.date | None = None


class ListedPolicy(BaseModel, frozen=True):
    name: str
    """The policy's id, with its hash where two have one id."""
    hash: str = ""
    """Empty for the rules that rows bring."""
    lang: str = ""
    notice: str = ""
    laws: tuple[LawInfo, ...] = ()
    rules: dict[str, ListedRule]

    @classmethod
    def of(cls, policy: Policy, name: str) -> Self:
        heading = {"hash": policy.hash, "lang": policy.lang, "notice": policy.notice, "laws": policy.laws}
        return cls(name=name, rules=_listed_rules(policy), **heading)

    def without_text(self) -> Self:
        """The same for `--no-text`. What rows bring is data, so of their rules only the ids stay."""
        rules = {
            key: rule.model_copy(update={"text": "", "category": ""}) if self.hash else ListedRule(id=key)
            for key, rule in self.rules.items()
        }
        return self.model_copy(update={"rules": rules, "notice": ""})


class Rulebook(BaseModel):
    format_version: int = 1
    policies: dict[str, ListedPolicy] = {}
    """By name. Empty where the rules are not known, as for scores from a file."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / RULEBOOK
        return validate(cls, read_json(path), path) if path.is_file() else cls()

    def without_text(self) -> "Rulebook":
        return Rulebook(policies={name: policy.without_text() for name, policy in self.policies.items()})

    def rules(self) -> dict[str, ListedRule]:
        return {rule_key(name, key): rule for name, one in self.policies.items() for key, rule in one.rules.items()}


def rule_key(policy_name: str | None, rule_id: str) -> str:
    """A rule's name in `metrics.json`, such as `de/gdpr-9-1`, since each locale words `gdpr-9-1` in its own way."""
    return f"{policy_name}/{rule_id}" if policy_name else rule_id


def list_rules(given: Iterable[Policy], rows: Rows, scores: Sequence[Score]) -> tuple[Rulebook, list[Score]]:
    """The rulebook of these policies and of those that the rows bring, and the scores, each with its place in it.

    A cross's rule is listed only if a given policy has it. The others were made up to test guards.
    """
    lister = _Lister()
    for policy in sorted(given, key=lambda policy: -len(policy.rules)):  # So a training policy joins its whole one.
        lister.add_given(policy)
    names: dict[int, str | None] = {}
    for row, policy in rows:
        if id(policy) not in names:
            names[id(policy)] = lister.holder_of(policy) if row.origin else lister.add_own(policy)
    policies = {row.id: policy for row, policy in rows}

    def placed(score: Score) -> Score:
        if not (policy := policies.get(score.id)):
            return score
        only_rule = policy.rules[0].id if len(policy.rules) == 1 else None
        return score._replace(listed_under=names[id(policy)], rule_id=score.rule_id or only_rule)

    return Rulebook(policies=dict(sorted(lister.listed.items()))), list(map(placed, scores))


class _Lister:
    def __init__(self) -> None:
        self.listed: dict[str, ListedPolicy] = {}
        self._holders: dict[_Wording, list[str]] = defaultdict(list)
        self._names_by_hash: dict[str, str] = {}

    def add_given(self, policy: Policy) -> None:
        holder = self.holder_of(policy)
        held = self.listed[holder].rules if holder else {}
        is_a_part = len(held) > len(policy.rules) and all(rule.id in held for rule in policy.rules)
        if policy.hash not in self._names_by_hash:
            self._names_by_hash[policy.hash] = holder if holder and is_a_part else self._add(policy)

    def add_own(self, policy: Policy) -> str:
        """List a row's own policy with those of the other rows, unless one of its ids means another rule there."""
        if name := self._names_by_hash.get(policy.hash):
            return name
        pool = self.listed.setdefault(ROWS_OWN, ListedPolicy(name=ROWS_OWN, rules={}))
        if self._agrees(policy, ROWS_OWN):
            pool.rules.update(_listed_rules(policy))
            return ROWS_OWN
        return self._names_by_hash.setdefault(policy.hash, self._add(policy))

    def holder_of(self, policy: Policy) -> str | None:
        """The listed policy that has some of this one's rules, and no other rule under any of its ids."""
        names = dict.fromkeys(name for wording in _wordings(policy) for name in self._holders.get(wording, ()))
        return next((name for name in names if self._agrees(policy, name)), None)

    def _agrees(self, policy: Policy, name: str) -> bool:
        listed = self.listed[name].rules
        shared = ((rule, listed[rule.id]) for rule in policy.rules if rule.id in listed)
        return all((ours.text, ours.covers) == (theirs.text, theirs.covers) for ours, theirs in shared)

    def _add(self, policy: Policy) -> str:
        name = f"{policy.id}-{policy.hash}" if policy.id in self.listed or policy.id == ROWS_OWN else policy.id
        self.listed[name] = ListedPolicy.of(policy, name)
        for wording in _wordings(policy):
            self._holders[wording].append(name)
        return name


def _wordings(policy: Policy) -> list[_Wording]:
    return [(rule.id, rule.text, rule.covers) for rule in policy.rules]


def _listed_rules(policy: Policy) -> dict[str, ListedRule]:
    status, versions = policy.approval_status(), {law.id: law.version for law in policy.laws}
    listed = {}
    for rule in policy.rules:
        editions = dict.fromkeys((source.law, source.version or versions.get(source.law)) for source in rule.sources)
        listed[rule.id] = ListedRule(
            **rule.model_dump(include={"id", "text", "category", "covers"}),
            citation=rule.citation,
            law_versions="; ".join(f"{law}: {version}" for law, version in editions if version),
            approval=status[rule.id],
            approved_by=rule.approved.by if rule.approved else "",
            approved_on=rule.approved.date if rule.approved else None,
        )
    return listed
