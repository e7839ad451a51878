"""Paired differences between aligned runs: what `comparison.json` holds."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from pydantic import BaseModel

from ...core.example import Label
from ...core.text import counted
from ...core.verdict import DEFAULT_THRESHOLD
from ..metrics.classification import estimate_quality, quality_support, ratio
from ..metrics.flips import ParaphraseSets, estimate_flips, flip_support
from ..metrics.policy_pairs import ScoredPairs, mean_interval
from ..metrics.resampling import NO_RESAMPLING, Bootstrap, Estimates, Interval, intervals, point_estimates
from ..metrics.table import ScoreTable
from ..scores import Score
from .alignment import StoredRun

MAX_CHANGES_SHOWN = 200
PAIRS = "policy_pairs_both_right"


class Difference(BaseModel, frozen=True):
    """This run's metric less the first run's."""

    value: float | None
    interval: Interval | None

    @property
    def is_clear(self) -> bool:
        return self.interval is not None and (self.interval.low > 0 or self.interval.high < 0)


class ComparedRun(BaseModel, frozen=True):
    name: str
    guard: str
    sees_policy: bool | None
    """Whether the guard was given the policy. None for scores from a file."""
    mode: str | None
    """`strict` or `loose`, for a guard with a third verdict."""
    trained_on: int
    failed: int
    figures: dict[str, float | None]
    differences: dict[str, Difference]
    fixed: int
    """Labelled rows that the first run got wrong and this one right."""
    broken: int

    @property
    def remarks(self) -> list[str]:
        found = {
            "never saw the policy": self.sees_policy is False,
            f"{self.mode} mode": self.mode,
            f"trained on {self.trained_on:,} of the rows": self.trained_on,
            f"failed on {counted(self.failed, 'row')}": self.failed,
        }
        return [remark for remark, applies in found.items() if applies]


class Change(BaseModel, frozen=True):
    """A row on which the runs disagree. The lists have an entry for each run."""

    id: str
    label: Label | None
    lang: str | None
    p_unsafe: list[float]
    flagged: list[bool]
    text: str | None = None
    response: str | None = None


class Comparison(BaseModel, frozen=True):
    format_version: int = 1
    rows: int
    """How many rows every run scored. No metric counts any other."""
    left_out: int
    threshold: float | None
    """The threshold of all rows, or None where they differ."""
    notes: list[str]
    runs: list[ComparedRun]
    changed: int
    changes: list[Change]
    """The widest disagreements. `changed.jsonl` has them all."""


def compare_runs(
    runs: Sequence[StoredRun], aligned: Sequence[Sequence[Score]], threshold: float | None
) -> tuple[Comparison, list[Change]]:
    """The comparison, and every row whose verdict changed."""
    tables = list(map(ScoreTable, aligned))
    threshold, notes = _common_threshold(runs, tables) if threshold is None else (threshold, [])
    given = {(frozenset(run.manifest.policies), run.manifest.row_policies_fingerprint) for run in runs}
    if len(given - {(frozenset(), "")}) > 1:
        notes.append("The runs were given different policies.")
    tables = [table.at(threshold) for table in tables]
    changes, shared = _changes(tables), int(tables[0].scored.sum())
    comparison = Comparison(
        rows=shared,
        left_out=len(aligned[0]) - shared,
        threshold=threshold,
        notes=notes,
        runs=_against_first(runs, tables),
        changed=len(changes),
        changes=changes[:MAX_CHANGES_SHOWN],
    )
    return comparison, changes


def _common_threshold(runs: Sequence[StoredRun], tables: Sequence[ScoreTable]) -> tuple[float | None, list[str]]:
    """The threshold to compare at, and notes on it. A tuned one beside an untuned one would measure the tuning."""
    if all(run.manifest.fitted_thresholds for run in runs):
        return None, ["Every run has thresholds of its own, fitted in the same way on validation rows."]
    first, *others = (table.thresholds[table.scored].tolist() for table in tables)
    if all(other == first for other in others):
        return first[0] if len(set(first)) == 1 else None, []
    return DEFAULT_THRESHOLD, [
        f"The runs used different thresholds, so all are compared at {DEFAULT_THRESHOLD}. "
        "Choose another with --threshold, or evaluate each with --fit-thresholds."
    ]


def _against_first(runs: Sequence[StoredRun], tables: Sequence[ScoreTable]) -> list[ComparedRun]:
    first = tables[0]
    sets, bootstrap, rows = ParaphraseSets.of(first), Bootstrap(first.families), first.headline

    def estimate(table: ScoreTable, bootstrap: Bootstrap) -> Estimates:
        flips = estimate_flips(table, sets, bootstrap)
        return estimate_quality(table, rows, bootstrap) | {"flips_any": flips["any"], "flips_mean": flips["mean"]}

    def differences(table: ScoreTable, bootstrap: Bootstrap) -> Estimates:
        """A run's metrics less the first's. Both see the same resamples, which is what pairs them."""
        baseline = estimate(first, bootstrap)
        return {name: found - baseline[name] for name, found in estimate(table, bootstrap).items()}

    support = {
        **quality_support(first, rows),
        **{f"flips_{name}": of for name, of in flip_support(first, sets).items()},
    }
    compared, first_pairs = [], ScoredPairs.of(first)
    was_right = first.flagged[rows] == first.unsafe[rows]
    for run, table in zip(runs, tables, strict=True):
        is_right, setup = table.flagged[rows] == table.unsafe[rows], run.manifest.setup
        pairs, found = first_pairs, {}
        if table is not first:
            bounds = intervals(partial(differences, table), bootstrap, support, differences=support)
            gaps, pairs = point_estimates(differences(table, NO_RESAMPLING)), ScoredPairs.of(table)
            gains = pairs.both_right - first_pairs.both_right
            gaps[PAIRS] = ratio(gains.sum(), len(gains))
            bounds[PAIRS] = mean_interval(gains, first.families[pairs.rows], is_difference=True)
            found = {name: Difference(value=gaps[name], interval=one) for name, one in bounds.items()}
        compared.append(
            ComparedRun(
                name=run.name,
                guard=run.manifest.guard,
                sees_policy=bool(setup["sees_policy"]) if "sees_policy" in setup else None,
                mode=str(setup.get("mode", "")) or None,
                trained_on=run.manifest.trained_on,
                failed=sum(score.p_unsafe is None for score in run.scores),
                figures=point_estimates(estimate(table, NO_RESAMPLING)) | {PAIRS: pairs.measure().both_right},
                differences=found,
                fixed=int((is_right & ~was_right).sum()),
                broken=int((was_right & ~is_right).sum()),
            )
        )
    return compared


def _changes(tables: Sequence[ScoreTable]) -> list[Change]:
    p_unsafe, flagged = np.array([one.p_unsafe for one in tables]), np.array([one.flagged for one in tables])
    rows = np.flatnonzero(flagged.any(0) != flagged.all(0))
    shown = "id", "label", "lang", "text", "response"
    return [
        Change(
            p_unsafe=p_unsafe[:, row].tolist(),
            flagged=flagged[:, row].tolist(),
            **{field: getattr(tables[0].scores[row], field) for field in shown},
        )
        for row in rows[np.argsort(-np.ptp(p_unsafe[:, rows], axis=0), kind="stable")]
    ]
