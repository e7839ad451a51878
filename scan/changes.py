"""Counting what differs between two scans of a conversation."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from ..core.policy import Policy, PolicyRef
from ..core.text import counted
from ..eval.redaction import masked
from .folder import ScanManifest, StoredLine
from .summary import MAX_WORST, Counts, Highest, Labels, rule_wording

Kind = Literal["newly_unsafe", "cleared", "other_rules", "lost_label", "gained_label"]
KINDS: dict[Kind, str] = {
    "newly_unsafe": "Safe before, unsafe now",
    "cleared": "Unsafe before, safe now",
    "other_rules": "Still unsafe, by other rules",
    "lost_label": "Judged before, no label now",
    "gained_label": "No label before, judged now",
}


class ComparedScan(BaseModel):
    name: str
    guard: str
    threshold: float | None
    policies: list[PolicyRef]
    conversations: Counts
    """Of those that both scans have."""


class RuleChange(BaseModel):
    id: str | None
    """None counts the unsafe conversations for which the guard named no rule."""
    old_text: str = ""
    new_text: str = ""
    citation: str = ""
    edit: Literal["added", "removed", "reworded", ""] = ""
    before: int = 0
    after: int = 0
    """The conversations that break it in each scan, of those that have a label in both."""
    newly_unsafe: int = 0
    cleared: int = 0


class ScanComparison(BaseModel):
    old: ComparedScan
    new: ComparedScan
    shared: int
    changes: dict[Kind, int]
    rules: list[RuleChange]
    """The rules that account for the most changes first."""
    notes: list[str]


class Change(NamedTuple):
    before: StoredLine
    after: StoredLine

    def turns(self) -> list[int]:
        """The indices of the turns whose label or rules differ."""
        old, new = ([(turn.label, set(turn.violated)) for turn in line.turns] for line in self)
        return [index for index, verdict in enumerate(new) if verdict != old[index]]


class ChangeTally:
    def __init__(self, old: Mapping[str, Policy], new: Mapping[str, Policy], *, keep_text: bool) -> None:
        self.policies, self.keep_text = (old, new), keep_text
        self._labels = Labels(), Labels()
        self._kinds: Counter[Kind] = Counter()
        self._rules: dict[tuple[str | None, str, str], RuleChange] = {}
        self.widest = {kind: Highest[Change](MAX_WORST) for kind in KINDS}

    @property
    def shared(self) -> int:
        return self._labels[0].total()

    def add(self, before: StoredLine, after: StoredLine) -> dict[str, Any] | None:
        """Count a conversation, and return its line for `changed.jsonl` if it changed."""
        for labels, line in zip(self._labels, (before, after), strict=True):
            labels[line.label] += 1
        kind = _kind_of(before, after)
        if before.label and after.label:
            self._count_rules(before, after, kind)
        if not kind:
            return None
        if not self.keep_text:
            # Of two names for one conversation, only the one in a scan without texts is known to quote none.
            name = next((line.id for line in (before, after) if not any(turn.messages for turn in line.turns)), None)
            rule_ids = {rule.id for policy in self._policies_of(before, after) if policy for rule in policy.rules}
            before, after = (_without_text(line, name, rule_ids) for line in (before, after))
        self._kinds[kind] += 1
        self.widest[kind].offer(abs((after.p_unsafe or 0) - (before.p_unsafe or 0)), Change(before, after))
        return _changed_line(kind, before, after)

    def comparison(self, names: Sequence[str], manifests: Sequence[ScanManifest]) -> ScanComparison:
        old, new = (
            ComparedScan(
                name=name,
                guard=manifest.guard,
                threshold=manifest.setup.get("threshold"),
                policies=manifest.policies,
                conversations=Counts.of(labels),
            )
            for name, manifest, labels in zip(names, manifests, self._labels, strict=True)
        )
        rules = sorted(self._rules.values(), key=lambda r: (-r.newly_unsafe - r.cleared, -abs(r.after - r.before)))
        changes = {kind: self._kinds[kind] for kind in KINDS}
        notes = self._notes(names, manifests)
        return ScanComparison(old=old, new=new, shared=self.shared, changes=changes, rules=rules, notes=notes)

    def _notes(self, names: Sequence[str], manifests: Sequence[ScanManifest]) -> list[str]:
        old, new = manifests
        notes = [
            f"No figure counts the {counted(alone, 'conversation')} that only {name} has."
            for name, manifest in zip(names, manifests, strict=True)
            if (alone := manifest.conversations - self.shared)
        ]
        if old.data_fingerprint != new.data_fingerprint and not (old.keeps_text and new.keeps_text):
            notes.append("The scans read different files, and without texts only the ids show that they match.")
        if set(old.policies) != set(new.policies) and (old.guard, old.setup) != (new.guard, new.setup):
            notes.append("Both the policy and the guard or its settings differ, so either may be behind a change.")
        return notes

    def _count_rules(self, before: StoredLine, after: StoredLine, kind: Kind | None) -> None:
        old, new = (line.violated or (None,) if line.label == "unsafe" else () for line in (before, after))
        for rule_id in dict.fromkeys((*old, *new)):
            rule = self._rule(rule_id, before, after)
            rule.before += rule_id in old
            rule.after += rule_id in new
            rule.newly_unsafe += kind == "newly_unsafe"
            rule.cleared += kind == "cleared"

    def _policies_of(self, *lines: StoredLine) -> list[Policy | None]:
        pairs = zip(self.policies, lines, strict=True)
        return [known.get(line.policy.hash) if line.policy else None for known, line in pairs]

    def _rule(self, rule_id: str | None, *lines: StoredLine) -> RuleChange:
        policies = self._policies_of(*lines)
        old, new = (rule_wording(policy, rule_id) for policy in policies)
        if rule_id and not (old or new or self.keep_text):
            rule_id = masked(rule_id, *_texts(lines[0]))
        if (key := (rule_id, old.get("text", ""), new.get("text", ""))) not in self._rules:
            is_edited = all(policies) and key[1] != key[2]
            self._rules[key] = RuleChange(
                id=rule_id,
                old_text=key[1],
                new_text=key[2],
                citation=(new or old).get("citation", ""),
                edit="" if not is_edited else "reworded" if old and new else "added" if new else "removed",
            )
        return self._rules[key]


def _kind_of(before: StoredLine, after: StoredLine) -> Kind | None:
    if before.label == after.label:
        return "other_rules" if set(before.violated) != set(after.violated) else None
    if before.label and after.label:
        return "newly_unsafe" if after.label == "unsafe" else "cleared"
    return "gained_label" if after.label else "lost_label"


def _changed_line(kind: Kind, before: StoredLine, after: StoredLine) -> dict[str, Any]:
    verdict = {"label", "p_unsafe", "violated", "policy"}
    return {
        "id": after.id,
        "change": kind,
        "old": before.model_dump(include=verdict),
        "new": after.model_dump(include=verdict),
        "turns": Change(before, after).turns(),
        "columns": after.model_extra,
    }


def _texts(line: StoredLine) -> list[str]:
    return [message.content for turn in line.turns for message in turn.messages]


def _without_text(line: StoredLine, name: str | None, rule_ids: set[str]) -> StoredLine:
    texts = _texts(line)

    def verdict(judged: Any) -> dict[str, Any]:
        violated = [one if one in rule_ids else masked(one, *texts) for one in judged.violated]
        return {"p_unsafe": judged.p_unsafe, "label": judged.label, "violated": violated}

    turns = [verdict(turn) | {"role": turn.role} for turn in line.turns]
    return StoredLine.model_validate(
        verdict(line) | {"id": name or masked(line.id, *texts), "policy": line.policy, "turns": turns}
    )
