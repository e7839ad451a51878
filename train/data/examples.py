"""Tokenised training examples, each with its target and its weight."""

import logging
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ...core.example import Example
from ...core.policy import Policy
from ...core.text import counted, stable_fraction
from ...guard.policies import Groups
from ...guard.prompt import GuardPrompt
from ...guard.rules.prompt import Lane
from ...guard.scoring.fitting import check_policy_fits, split_policy
from .augmentation import needs_whole_policy

log = logging.getLogger(__name__)

# A policy in another order can take a few more tokens.
SLACK_TOKENS = 16


@dataclass(slots=True)
class TrainingExample:
    source: Example
    message: "array[int]"
    target: float | None
    """The probability of "unsafe" under the whole policy."""
    weight: float = 1
    repeats: float = 1
    """How often an epoch shows it, on average."""


@dataclass(frozen=True)
class PolicyDataset:
    """The training examples that share a policy."""

    policy: Policy
    prefix: Sequence[int]
    max_row_tokens: int
    examples: list[TrainingExample]
    is_rows_own: bool = False
    """Its labels may turn on one word of a rule or a text, or on how two rules combine, so nothing is augmented."""
    lanes: Mapping[str, Lane] = field(default_factory=dict)
    """In the `rules` layout, each rule's lane by its id. The prefix then holds no rules."""

    def add(self, row: Example, message: Sequence[int]) -> None:
        target = None if row.label is None else float(row.label == "unsafe")
        self.examples.append(TrainingExample(row, array("i", message), target))


Tokenised = tuple[list[PolicyDataset], dict[str, int]]


def tokenise(groups: Groups, prompt: GuardPrompt, window: int, row_policies: Collection[str] = ()) -> Tokenised:
    """A dataset for each policy, and counts of the rows left out as too long: a cut could change a row's label."""
    datasets, too_long = [], []
    for policy, rows, is_rows_own in _parts(groups, row_policies, prompt, window):
        prefix = array("i", prompt.prefix(policy))
        if not is_rows_own:  # A row's own policy that is too long costs only that row.
            check_policy_fits(policy, len(prefix), window)
        dataset = PolicyDataset(policy, prefix, window - len(prefix) - SLACK_TOKENS, [], is_rows_own)
        datasets.append(dataset)
        for row in rows:
            if len(message := prompt.message(row.exchange)) > dataset.max_row_tokens:
                too_long.append(row)
            else:
                dataset.add(row, message)
    return [dataset for dataset in datasets if dataset.examples], count_too_long(too_long)


def count_too_long(rows: Sequence[Example]) -> dict[str, int]:
    """Warns of the rows that are left out, and counts them by locale and label."""
    kinds = Counter(f"{row.lang or 'unknown locale'}, {row.label or 'unlabelled'}" for row in rows)
    if kinds:
        counts = "; ".join(f"{kind}: {count}" for kind, count in sorted(kinds.items()))
        log.warning("Leaving out %s too long for the model (%s).", counted(len(rows), "row"), counts)
    return dict(kinds)


def by_ownership(groups: Groups, row_policies: Collection[str]) -> Iterator[tuple[Policy, list[Example], bool]]:
    """Each policy with its rows, and whether it is their own. A cross's always is."""
    for policy, rows in groups:
        own: list[Example] = []
        others: list[Example] = []
        is_rows_own = policy.hash in row_policies
        for row in rows:
            (own if is_rows_own or row.origin else others).append(row)
        yield from ((policy, part, part is own) for part in (own, others) if part)


def _parts(
    groups: Groups, row_policies: Collection[str], prompt: GuardPrompt, window: int
) -> Iterator[tuple[Policy, list[Example], bool]]:
    """The same, with each shared policy in its parts."""
    for policy, rows, is_rows_own in by_ownership(groups, row_policies):
        parts = [(policy, rows)] if is_rows_own else _in_parts(policy, rows, prompt, window)
        yield from ((*part, is_rows_own) for part in parts)


def _in_parts(policy: Policy, rows: Sequence[Example], prompt: GuardPrompt, window: int) -> Groups:
    """The rows under the parts in which scoring reads a long policy. Each goes to the part with its rule."""
    parts = split_policy(prompt, policy, window)
    if len(parts) == 1 or any(needs_whole_policy(row, policy) for row in rows):
        return [(policy, list(rows))]
    part_of = {rule.id: index for index, part in enumerate(parts) for rule in part.rules}
    placed: list[list[Example]] = [[] for _ in parts]
    for row in rows:
        own = (part_of[rule_id] for rule_id in (*row.violated, row.rule_id) if rule_id in part_of)
        placed[next(own, int(stable_fraction(row.lineage) * len(parts)))].append(row)
    return list(zip(parts, placed, strict=True))


def examples_in(datasets: Iterable[PolicyDataset]) -> list[TrainingExample]:
    return [example for dataset in datasets for example in dataset.examples]
