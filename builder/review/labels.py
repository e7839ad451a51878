"""The labels that people gave to a scan's or a run's rows: storing them, and making each into a labelled row."""

import logging
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from ...core.errors import InputError
from ...core.example import Example, Provenance, Vote
from ...core.files import read_records, write_jsonl
from ...core.policy import Policy
from ...core.text import counted, one_line
from ...data.row_policies import read_all_policies
from ..quality.jury import REVIEWER
from ..quality.outcome import CONFIRMED, CORRECTED
from .cells import named_rules
from .selection import REVIEW, JudgedCase, Selection
from .sheets import Opinion, SheetLabel, known_entries, path_from

log = logging.getLogger(__name__)

LABELS = f"{REVIEW}/labels.jsonl"


class StoredLabel(BaseModel, frozen=True):
    key: str
    sheet: str
    """Its path from the reviewed folder. One path stands for one person."""
    label: Opinion
    rules: tuple[str, ...] = ()
    note: str = ""


def policy_of(case: JudgedCase, policies: Mapping[str, Policy]) -> Policy:
    if not (case.row.policy and (policy := policies.get(case.row.policy.hash))):
        raise InputError(f"The policy of the row {case.row.id} in {REVIEW}/policies was edited or removed. Restore it.")
    return policy


def as_labels(entries: Sequence[SheetLabel], sheet: Path, folder: Path, selection: Selection) -> list[StoredLabel]:
    name, policies = path_from(folder, sheet), read_all_policies(folder / REVIEW)
    return [
        StoredLabel(
            key=entry.key,
            sheet=name,
            label=entry.label,
            rules=named_rules(entry, policy_of(selection.cases[entry.key], policies)),
            note=one_line(unicodedata.normalize("NFC", entry.note)),
        )
        for entry in known_entries(entries, selection.cases, folder)
    ]


def stored_labels(folder: Path) -> list[StoredLabel]:
    return list(read_records(folder / LABELS, StoredLabel)) if (folder / LABELS).exists() else []


def store_labels(folder: Path, labels: Iterable[StoredLabel]) -> list[StoredLabel]:
    """Add labels to the folder's, and return all. A sheet that is read again corrects its own, and no other's."""
    before = {(label.sheet, label.key): label for label in stored_labels(folder)}
    after = before | {(label.sheet, label.key): label for label in labels}
    if changed := sum(after[key].label != old.label for key, old in before.items()):
        log.warning("This corrects %s that the same sheet had before.", counted(changed, "label"))
    if after:
        write_jsonl(folder / LABELS, after.values())
    return list(after.values())


def settled_label(labels: Sequence[StoredLabel]) -> Opinion:
    return labels[0].label if len({one.label for one in labels}) == 1 else "depends"


def labelled_row(case: JudgedCase, labels: Sequence[StoredLabel], policy: Policy) -> Example:
    """The case's row with the reviewers' label, which is None where they could not tell or did not agree."""
    row, label = case.row, settled_label(labels)
    given = tuple(dict.fromkeys(rule_id for one in labels for rule_id in one.rules))
    only_rule = (policy.rules[0].id,) if len(policy.rules) == 1 else ()
    # A rule that only the guard named is no part of the label, or it would learn its own guess.
    violated = (given or row.violated or only_rule) if label == "unsafe" else ()
    suspected = case.named if case.verdict == "unsafe" else ()
    rule_id = next(filter(None, (*violated, *suspected, *given, row.rule_id, *only_rule)), None)
    is_wrong_rule = bool(violated and suspected) and set(violated).isdisjoint(suspected)
    is_mistake = case.verdict not in (None, label) or is_wrong_rule
    votes = (
        Vote(judge=REVIEWER, label=one.label, violated=one.rules if one.label == "unsafe" else (), reason=one.note)
        for one in labels
    )
    return row.model_copy(
        update={
            "label": None if label == "depends" else label,
            "violated": violated,
            "rule_id": rule_id,
            "category": next((rule.category for rule in policy.rules if rule.id == rule_id), None),
            "votes": tuple(votes),
            "provenance": Provenance(stage=CORRECTED if is_mistake else CONFIRMED),
        }
    )
