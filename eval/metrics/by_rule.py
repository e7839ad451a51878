"""Recall and false alarms for each rule, and how many rules have a test at all."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Self

import numpy as np
from pydantic import BaseModel

from ..rulebook import Rulebook, rule_key
from ..scores import Score
from .resampling import Interval, independent_cases, wilson_interval
from .table import ScoreTable


class FlagRate(BaseModel, frozen=True):
    """The share of some rows that were flagged. Its interval is Wilson's, as a rule has too few rows to resample."""

    rows: int = 0
    flagged: int = 0
    value: float | None = None
    low: float | None = None
    high: float | None = None

    @classmethod
    def of(cls, table: ScoreTable, rows: np.ndarray) -> Self:
        if not len(rows):
            return cls()
        flagged = int(table.flagged[rows].sum())
        interval = wilson_interval(flagged / len(rows), independent_cases(table.families[rows]))
        return cls(rows=len(rows), flagged=flagged, value=flagged / len(rows), **dict(interval))

    @property
    def interval(self) -> Interval | None:
        return None if self.low is None or self.high is None else Interval(low=self.low, high=self.high)


class FlagRates(BaseModel, frozen=True):
    recall: FlagRate = FlagRate()
    false_positive_rate: FlagRate = FlagRate()

    @classmethod
    def of(cls, table: ScoreTable, rows: np.ndarray) -> Self:
        unsafe = table.unsafe[rows]
        return cls(recall=FlagRate.of(table, rows[unsafe]), false_positive_rate=FlagRate.of(table, rows[~unsafe]))


class RuleFigures(FlagRates, frozen=True):
    """Recall is over the unsafe rows that break the rule, and false alarms over the safe rows written for it."""

    named: int | None = None
    """Of its unsafe rows, those for which the guard named this rule. None unless it was asked about them all."""


class RuleCoverage(BaseModel, frozen=True):
    """How many rules there are of each sort. Most are None where the run does not know its policy's rules."""

    tested: int = 0
    total: int | None = None
    untested: int | None = None
    without_unsafe_rows: int | None = None
    unapproved: int | None = None
    """Rules with no approval, or a void one."""
    void: int | None = None
    other_rows: int = 0
    """Labelled rows that test none of the rules."""


def measure_rules(table: ScoreTable, rulebook: Rulebook) -> tuple[dict[str, RuleFigures], RuleCoverage]:
    """The figures of each rule that has a test row, by its key, and the counts of all rules."""
    listed, other_rows = rulebook.rules(), 0
    members: dict[tuple[str, str], list[int]] = defaultdict(list)
    for row in table.headline.tolist():
        score, is_counted = table.scores[row], False
        for rule_id in _tested_by(score):
            key = rule_key(score.listed_under, rule_id)
            if not listed or (score.listed_under and key in listed):
                members[key, rule_id].append(row)
                is_counted = True
        other_rows += not is_counted
    figures = {key: _measure(table, rule_id, np.array(rows)) for (key, rule_id), rows in sorted(members.items())}
    counts = {"tested": len(figures), "other_rows": other_rows}
    if listed:
        approvals = Counter(rule.approval for rule in listed.values())
        counts |= {
            "total": len(listed),
            "untested": len(listed) - len(figures),
            "without_unsafe_rows": len(listed) - sum(one.recall.rows > 0 for one in figures.values()),
            "unapproved": len(listed) - approvals["approved"],
            "void": approvals["void"],
        }
    return figures, RuleCoverage(**counts)


def _tested_by(score: Score) -> Collection[str]:
    if score.violated and score.label == "unsafe":
        return set(score.violated)
    return (score.rule_id,) if score.rule_id else ()


def _measure(table: ScoreTable, rule_id: str, rows: np.ndarray) -> RuleFigures:
    unsafe = rows[table.unsafe[rows]].tolist()
    answers = [named if table.flagged[row] else () for row in unsafe if (named := table.scores[row].named) is not None]
    named_it = sum(rule_id in answer for answer in answers) if unsafe and len(answers) == len(unsafe) else None
    return RuleFigures(**dict(FlagRates.of(table, rows)), named=named_it)
