"""The rows that a run learns from and is validated on, each under its policy. Test rows are in neither."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...core.errors import InputError
from ...core.example import Example
from ...core.policy import Policy
from ...core.text import counted, fingerprint
from ...data import Columns, Data, DataSpecs, load_data, split_by_group
from ...guard.folder import read_policies, whole_policy
from ...guard.policies import Groups, group_by_policy
from ...regulations import PolicySpec
from .held_out import without_leaks

log = logging.getLogger(__name__)

VALIDATION_SHARE = 0.1
# Below this, a validation part would say little and take rows that training needs.
MIN_ROWS_TO_CUT = 100
# More would slow every checkpoint, and tell it from the last no better.
MAX_VALIDATION_ROWS = 5000
MAX_WEIGHT = 100


@dataclass(frozen=True)
class Material:
    name: str
    training: Groups
    validation: Groups
    repeats: dict[str, float]
    """By row, how often an epoch shows it."""
    policies: list[Policy]
    """Those that the guard is to carry, each with any rules that were held out of training."""

    @property
    def fingerprint(self) -> str:
        parts = [
            (policy.hash, [fingerprint(row.model_dump_json(), self.repeats[row.id]) for row in rows])
            for policy, rows in (*self.training, *self.validation)
        ]
        return fingerprint(len(self.training), parts)


def rows_in(groups: Groups) -> list[Example]:
    return [example for _, examples in groups for example in examples]


def gather(
    specs: DataSpecs,
    columns: Columns,
    policy: PolicySpec | None,
    weights: Sequence[float],
    *,
    seed: int,
    need_labels: bool,
    earlier_guard: Path | None = None,
) -> Material:
    data = load_data(specs, columns=columns, need_labels=need_labels, without="test")
    repeats = _repeats(data, weights)
    training, validation = _split(without_leaks(data, specs, columns), seed)
    groups = group_by_policy([*training, *validation], data.policies, policy, earlier_guard)
    trained = _only(groups, training)
    carried = _carried(trained, data.policies, read_policies(earlier_guard) if earlier_guard else [])
    return Material(data.name, trained, _only(groups, validation), repeats, carried)


def _carried(training: Groups, known: dict[str, Policy], inherited: list[Policy]) -> list[Policy]:
    """A hardened guard keeps the earlier one's policies, except where it has learned a new version."""
    known = {policy.hash: policy for policy in inherited} | known
    learned = [whole_policy(policy, known) for policy, _ in training]
    for policy in learned:
        if policy.hash in known and policy.id.endswith("-train"):
            log.warning("The data has no whole policy for '%s', so the guard lacks any held-out rules.", policy.id)
    kept = [policy for policy in inherited if all(policy.id != new.id for new in learned)]
    return list({policy.hash: policy for policy in (*kept, *learned)}.values())


def _split(parts: list[list[Example]], seed: int) -> tuple[list[Example], list[Example]]:
    """Data that brings no validation rows gives up some of its families."""
    training: list[Example] = []
    validation: list[Example] = []
    uncut: list[Example] = []
    for part in parts:
        validation += (own := [row for row in part if row.split == "validation"])
        (training if own else uncut).extend(row for row in part if row.split != "validation")
    if not (training or uncut):
        raise InputError("The data has no training rows, only validation ones. Give --data others.")
    if len(uncut) >= MIN_ROWS_TO_CUT:
        kept, held_back = split_by_group(uncut, min(VALIDATION_SHARE, MAX_VALIDATION_ROWS / len(uncut)), seed)
        if {row.label for row in kept} == {row.label for row in uncut}:
            uncut, validation = kept, validation + held_back
    if len(validation) > MAX_VALIDATION_ROWS:
        _, validation = split_by_group(validation, MAX_VALIDATION_ROWS / len(validation), seed + 1)
    return training + uncut, validation


def _repeats(data: Data, weights: Sequence[float]) -> dict[str, float]:
    if weights and len(weights) != len(data.parts):
        given, wanted = counted(len(weights), "weight"), counted(len(data.parts), "dataset")
        raise InputError(f"That is {given} for {wanted}. Give one --weight for each --data, in the same order.")
    if not all(0 < weight <= MAX_WEIGHT for weight in weights):
        raise InputError(f"A --weight is how often an epoch shows a row. Give one above 0, up to {MAX_WEIGHT}.")
    parts = zip(data.parts.values(), weights or [1.0] * len(data.parts), strict=True)
    return {row.id: weight for part, weight in parts for row in part}


def _only(groups: Groups, examples: list[Example]) -> Groups:
    ids = {example.id for example in examples}
    return [(policy, chosen) for policy, rows in groups if (chosen := [row for row in rows if row.id in ids])]
