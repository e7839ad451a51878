"""Choosing what to label, in one pass and bounded memory: flagged rows, uncertain ones and a random sample."""

import heapq
import math
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel

from ...core.example import Example, Label
from ...core.files import read_json, validate, write_json
from ...core.policy import Policy
from ...core.text import stable_fraction
from ...data.built import read_policies, write_policies
from ...data.row_policies import read_row_policies, write_row_policies
from ..quality.jury import case_key
from .judged import Judged, JudgedFolder

REVIEW = "review"
"""The folder, inside a scan or a run, that keeps what was put on sheets and what came back."""
_SELECTION = "selection.json"


class Sizes(NamedTuple):
    flagged: int
    uncertain: int
    sample: int


class JudgedCase(BaseModel, frozen=True):
    row: Example
    """With the label that its data gave it, if any."""
    source: str
    """Its id in the run, or its conversation's in the scan."""
    verdict: Label | None
    named: tuple[str, ...] = ()
    """The rules that the guard gave as violated."""
    nearest: tuple[str, ...] = ()
    """The rules that it scored, highest first."""


class Selection(BaseModel):
    """What was drawn. It holds its own copy of the rows, so that a new scan into the folder loses no label."""

    format_version: int = 1
    guard: str
    unit: str
    judged: int
    judged_unsafe: int
    flagged: list[str]
    """The keys of a random draw among the flagged. As in `sample`, a text that was drawn twice is there twice."""
    uncertain: list[str]
    sample: list[str]
    cases: dict[str, JudgedCase]
    """By key, those of earlier sheets too."""

    @property
    def drawn(self) -> set[str]:
        return {*self.flagged, *self.uncertain, *self.sample}

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        path = folder / REVIEW / _SELECTION
        return validate(cls, read_json(path), path) if path.exists() else None


class _Lowest:
    """The exchanges with the lowest ranks, one for each name."""

    def __init__(self, size: int) -> None:
        self._size, self._kept = size, dict[str, tuple[float, Judged]]()
        self.bound = math.inf if size else -math.inf
        """No higher rank can be among them."""

    def offer(self, rank: float, name: str, judged: Judged) -> None:
        if rank < self.bound:
            self._kept.setdefault(name, (rank, judged))
            if len(self._kept) > 2 * self._size:
                self._kept = dict(self._lowest())
                self.bound = max(rank for rank, _ in self._kept.values())

    def result(self) -> list[Judged]:
        return [judged for _, (_, judged) in self._lowest()]

    def _lowest(self) -> list[tuple[str, tuple[float, Judged]]]:
        return heapq.nsmallest(self._size, self._kept.items(), key=lambda entry: entry[1][0])


def select(source: JudgedFolder, sizes: Sizes) -> tuple[Selection, dict[str, Policy]]:
    """The selection, and its policies by hash. A larger one holds a smaller one."""
    flagged, uncertain, sample = pools = [_Lowest(size) for size in sizes]
    judged = judged_unsafe = 0
    for one in source:
        judged += 1
        rank = stable_fraction("review", one.id, one.exchange.judged_text)
        sample.offer(rank, one.id, one)
        if one.verdict.label == "unsafe":
            judged_unsafe += 1
            flagged.offer(rank, one.id, one)
        if (certainty := _certainty(one)) < uncertain.bound:
            uncertain.offer(certainty, case_key(one.policy.hash, one.exchange), one)

    cases: dict[str, JudgedCase] = {}
    policies: dict[str, Policy] = {}

    def key_of(one: Judged) -> str:
        policy = source.policy(one.policy)
        if (key := case_key(policy.hash, one.exchange)) not in cases:
            cases[key], policies[policy.hash] = _case(key, one, policy), policy
        return key

    keys = {name: list(map(key_of, pool.result())) for name, pool in zip(sizes._fields, pools, strict=True)}
    counts = {"judged": judged, "judged_unsafe": judged_unsafe}
    return Selection(guard=source.guard, unit=source.unit, cases=cases, **counts, **keys), policies


def _certainty(one: Judged) -> float:
    """The score's distance from the threshold. A verdict that contradicts the data's label comes before all others."""
    if one.verdict.p_unsafe is None:
        return math.inf
    return abs(one.verdict.p_unsafe - one.verdict.threshold) - (one.label not in (None, one.verdict.label))


def _case(key: str, one: Judged, policy: Policy) -> JudgedCase:
    # A guard that sees no policy names categories of its own.
    row, rule_ids = one.row(), {rule.id for rule in policy.rules}
    return JudgedCase(
        row=row.model_copy(update={"id": key, "policy": policy.ref}),
        source=row.id,
        verdict=one.verdict.label,
        named=tuple(rule.id for rule in one.verdict.violated if rule.id in rule_ids),
        nearest=tuple(rule_id for rule_id in one.verdict.rule_scores if rule_id in rule_ids),
    )


def store_selection(source: JudgedFolder, selection: Selection, policies: Iterable[Policy]) -> None:
    """Write the selection beside the cases and policies of earlier ones."""
    home, earlier = source.folder / REVIEW, Selection.read(source.folder)
    shared, own = read_policies(home), read_row_policies(home)
    new = [policy for policy in policies if policy.hash not in shared and policy.hash not in own]
    write_policies(home, filter(source.is_shared, new))
    write_row_policies(home, [*own.values(), *(policy for policy in new if not source.is_shared(policy))])
    cases = (earlier.cases if earlier else {}) | selection.cases
    write_json(home / _SELECTION, selection.model_copy(update={"cases": cases}))
