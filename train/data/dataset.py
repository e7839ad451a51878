"""The rows that a run trains and validates on, each under its policy. Test rows, and copies of them, are in neither."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

from ...core.errors import InputError
from ...core.example import Example
from ...core.policy import Policy, PolicyRef
from ...core.text import counted, fingerprint
from ...data import Columns, Data, DataSpecs, load_data, split_by_group
from ...guard.folder import is_training_policy, text_key, whole_policy
from ...guard.load import load_policy_selector
from ...guard.policies import Groups, group_by_policy
from ...guard.policy_selector import PolicySelector
from ...regulations import PolicySpec

log = logging.getLogger(__name__)

VALIDATION_SHARE = 0.1
# Below this, a validation split would say little and take rows that training needs.
MIN_ROWS_TO_SPLIT = 100
# More would slow every checkpoint, and tell it from the last no better.
MAX_VALIDATION_ROWS = 5000
MAX_WEIGHT = 100
# A guard carries a policy column's policies only while a user could choose among them.
MAX_STORED_ROW_POLICIES = 5


@dataclass(frozen=True)
class TrainingData:
    name: str
    training: Groups
    validation: Groups
    repeats: dict[str, float]
    """How often an epoch shows each row, by its id."""
    policies: list[Policy]
    """The policies to store with the guard, each with any rules that were held out of training."""
    row_policies: frozenset[str] = frozenset()
    """The hashes of the policies that rows have of their own."""

    @property
    def named_policies(self) -> list[PolicyRef]:
        """The policies that a guard's manifest names: those that rows share, or else those that the guard carries."""
        shared = [policy for policy, _ in self.training if policy.hash not in self.row_policies]
        return [policy.ref for policy in shared or self.policies]

    @property
    def fingerprint(self) -> str:
        parts = [
            (policy.hash, [fingerprint(row.model_dump_json(), self.repeats[row.id]) for row in rows])
            for policy, rows in (*self.training, *self.validation)
        ]
        return fingerprint(len(self.training), parts)


def rows_in(groups: Groups) -> list[Example]:
    return [row for _, rows in groups for row in rows]


def load_training_data(
    specs: DataSpecs,
    columns: Columns,
    policy: PolicySpec | None,
    weights: Sequence[float],
    *,
    seed: int,
    need_labels: bool,
    base_guard: Path | None = None,
) -> TrainingData:
    data = load_data(specs, columns=columns, need_labels=need_labels, without="test")
    repeats = _repeats(data, weights)
    training_rows, validation_rows = _split(_without_leaks(data, specs, columns), seed)
    if not base_guard:
        _check_both_labels(training_rows)
    rows = [*training_rows, *validation_rows]
    selector = load_policy_selector(base_guard) if base_guard else PolicySelector()
    # Beside rows with policies of their own, a given policy may be only the one for the guard to carry.
    groups = group_by_policy(rows, data.policies, policy, selector, must_use_fallback=not data.row_policies)
    training, validation = only(groups, training_rows), only(groups, validation_rows)
    given = None if policy is None or not data.row_policies else selector.choose_policy(policy)
    learned = _policies_learned(training, data, given)
    policies = _policies_to_store(learned, data.given_policies, selector.policies)
    return TrainingData(data.name, training, validation, repeats, policies, frozenset(data.row_policies))


def read_test_rows(spec: str | Path | None, columns: Columns) -> list[Example]:
    """The test rows that `eval` would find, if any. None stands for the newest build."""
    try:
        with _quietly():
            return load_data(spec, columns=columns, split="test").examples
    except InputError:
        return []


def _repeats(data: Data, weights: Sequence[float]) -> dict[str, float]:
    if weights and len(weights) != len(data.parts):
        given, wanted = counted(len(weights), "weight"), counted(len(data.parts), "dataset")
        raise InputError(f"That is {given} for {wanted}. Give one --weight for each --data, in the same order.")
    if not all(0 < weight <= MAX_WEIGHT for weight in weights):
        raise InputError(f"A --weight is how often an epoch shows a row. Give one above 0, up to {MAX_WEIGHT}.")
    parts = zip(data.parts.values(), weights or [1.0] * len(data.parts), strict=True)
    return {row.id: weight for part, weight in parts for row in part}


def _without_leaks(data: Data, specs: DataSpecs, columns: Columns) -> list[list[Example]]:
    """Each dataset's rows, less those that another dataset holds out, and their paraphrases."""
    parts = dict(data.parts)
    if len(parts) > 1:
        for owner, split, keys in _held_out_keys(data, specs, columns):
            for name in (name for name in parts if name != owner):
                if copies := [row for row in parts[name] if row.split != split and text_key(row) in keys]:
                    ids, groups = {row.id for row in copies}, {row.group for row in copies} - {None}
                    kept = [row for row in parts[name] if row.id not in ids and row.group not in groups]
                    log.warning(
                        "Leaving out %s of %s: training on copies or paraphrases of the %s rows of %s would leak them.",
                        *(counted(len(parts[name]) - len(kept), "row"), name, split, owner),
                    )
                    parts[name] = kept
    return list(parts.values())


def _held_out_keys(data: Data, specs: DataSpecs, columns: Columns) -> Iterator[tuple[str, str, set[str]]]:
    try:
        with _quietly():
            data = load_data(specs, columns=columns, need_labels=False)
    except InputError as error:
        log.warning("The test rows cannot be read, so the other datasets were not checked for them. %s", error)
    for split in ("test", "validation"):
        for name, rows in data.parts.items():
            if keys := {text_key(row) for row in rows if row.split == split}:
                yield name, split, keys


def _split(parts: list[list[Example]], seed: int) -> tuple[list[Example], list[Example]]:
    """The training and the validation rows. Datasets that have no validation split give up some of their families."""
    training: list[Example] = []
    validation: list[Example] = []
    unsplit: list[Example] = []
    for part in parts:
        validation += (own := [row for row in part if row.split == "validation"])
        (training if own else unsplit).extend(row for row in part if row.split != "validation")
    if not (training or unsplit):
        raise InputError("The data has no training rows, only validation ones. Give --data others.")
    if len(unsplit) >= MIN_ROWS_TO_SPLIT:
        kept, held_out = split_by_group(unsplit, min(VALIDATION_SHARE, MAX_VALIDATION_ROWS / len(unsplit)), seed)
        if {row.label for row in kept} == {row.label for row in unsplit}:
            unsplit, validation = kept, validation + held_out
    if len(validation) > MAX_VALIDATION_ROWS:
        _, validation = split_by_group(validation, MAX_VALIDATION_ROWS / len(validation), seed + 1)
    return training + unsplit, validation


def _check_both_labels(rows: list[Example]) -> None:
    if not (labels := {row.label for row in rows} - {None}):
        raise InputError("No training row has a label. Give --label-column, or give --base a guard to harden.")
    if len(labels) == 1:
        raise InputError(f"Every training row is {labels.pop()}. Add rows of the other label, or check --unsafe-value.")


def only(groups: Groups, wanted: list[Example]) -> Groups:
    ids = {row.id for row in wanted}
    return [(policy, kept) for policy, rows in groups if (kept := [row for row in rows if row.id in ids])]


def _policies_learned(training: Groups, data: Data, given: Policy | None) -> list[Policy]:
    """The policies that a guard is trained for. Rows' own policies teach it to read rules, and are seldom those."""
    shared = [policy for policy, _ in training if policy.hash not in data.row_policies]
    own = [(policy, rows) for policy, rows in training if policy.hash in data.row_policies]
    if any(rows[0].origin for _, rows in own):
        shared += filterfalse(is_training_policy, data.given_policies.values())
    if given:
        return [*shared, given]
    from_column = [policy for policy, rows in own if not rows[0].origin]
    return [*shared, *from_column] if len(from_column) <= MAX_STORED_ROW_POLICIES else shared


def _policies_to_store(learned: list[Policy], known: dict[str, Policy], inherited: Sequence[Policy]) -> list[Policy]:
    """The whole form of each learned policy, and those of a base guard that no new version replaces."""
    known = {policy.hash: policy for policy in inherited} | known
    learned = [whole_policy(policy, known) for policy in learned]
    for policy in learned:
        if policy.hash in known and is_training_policy(policy):
            log.warning("The data has no whole policy for '%s', so the guard lacks any held-out rules.", policy.id)
    kept = [policy for policy in inherited if all(policy.id != new.id for new in learned)]
    return list({policy.hash: policy for policy in (*kept, *learned)}.values())


@contextmanager
def _quietly() -> Iterator[None]:
    """Silence the data loader, for data that it has reported on once already."""
    logger = logging.getLogger("mlbench.data")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)
