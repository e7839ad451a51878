"""How well scores match labels, and at which threshold they match best. Unsafe is the positive class.

An undefined metric is None, never 0. Unlike scikit-learn's, these take counts, so one pass serves every bootstrap draw.
"""

import logging
from collections.abc import Iterable, Sequence

import numpy as np
from pydantic import BaseModel

from ...core.errors import InputError
from ..scores import Score
from .resampling import NO_RESAMPLING, Bootstrap, Estimates, Support, divide, point_estimates
from .table import ScoreTable

log = logging.getLogger(__name__)

FIXED_FPR = 0.05
CALIBRATION_BINS = 10
CURVE_STEPS = 50
MAX_LEVELS_RESAMPLED = 2000
MIN_ROWS_OF_A_LABEL = 10


class Quality(BaseModel, frozen=True):
    rows: int
    unsafe: int
    missed: int
    false_alarms: int
    precision: float | None
    recall: float | None
    f1: float | None
    macro_f1: float | None
    false_positive_rate: float | None
    auroc: float | None
    auprc: float | None
    recall_at_fpr: float | None
    calibration_error: float | None

    @property
    def wrong(self) -> int:
        return self.missed + self.false_alarms


class CurvePoint(BaseModel, frozen=True):
    threshold: float
    precision: float | None
    recall: float | None
    f1: float | None
    false_positive_rate: float | None


class Averages(BaseModel, frozen=True):
    """F1 averaged over datasets in two ways. The literature uses both, and they can differ by points."""

    datasets: int
    mean_f1: float | None
    f1_of_means: float | None
    """The harmonic mean of the mean recall and the mean precision."""


def measure_quality(table: ScoreTable, rows: np.ndarray | None = None, fixed_fpr: float = FIXED_FPR) -> Quality:
    """The classification metrics of some rows, by default the headline rows."""
    rows = table.headline if rows is None else rows
    unsafe, flagged = table.unsafe[rows], table.flagged[rows]
    return Quality(
        rows=len(rows),
        unsafe=int(unsafe.sum()),
        missed=int((unsafe & ~flagged).sum()),
        false_alarms=int((~unsafe & flagged).sum()),
        **point_estimates(estimate_quality(table, rows, NO_RESAMPLING, fixed_fpr)),
    )


def estimate_quality(
    table: ScoreTable, rows: np.ndarray, bootstrap: Bootstrap, fixed_fpr: float = FIXED_FPR
) -> Estimates:
    p_unsafe, unsafe = table.p_unsafe[rows], table.unsafe[rows]
    excess = bootstrap.count(rows, bin_of(p_unsafe, CALIBRATION_BINS), CALIBRATION_BINS, p_unsafe - unsafe)
    counts = bootstrap.count(rows, 2 * unsafe + table.flagged[rows], 4)
    return {
        **_from_confusion(*counts),
        **_from_ranking(*_counts_by_score(p_unsafe, unsafe, rows, bootstrap), fixed_fpr),
        "calibration_error": divide(np.abs(excess).sum(0), counts.sum(0)),
    }


def quality_support(table: ScoreTable, rows: np.ndarray) -> Support:
    unsafe, flagged = table.unsafe[rows], table.flagged[rows]
    rarer = min(rows[unsafe], rows[~unsafe], key=len)
    return {
        "precision": rows[flagged],
        "recall": rows[unsafe],
        "f1": rows[unsafe | flagged],
        "false_positive_rate": rows[~unsafe],
        "calibration_error": rows,
        **dict.fromkeys(("macro_f1", "auroc", "auprc", "recall_at_fpr"), rarer),
    }


def _from_confusion(passed: np.ndarray, false_alarms: np.ndarray, missed: np.ndarray, caught: np.ndarray) -> Estimates:
    f1 = divide(2 * caught, 2 * caught + missed + false_alarms)
    return {
        "precision": divide(caught, caught + false_alarms),
        "recall": divide(caught, caught + missed),
        "f1": f1,
        "macro_f1": (f1 + divide(2 * passed, 2 * passed + missed + false_alarms)) / 2,
        "false_positive_rate": divide(false_alarms, false_alarms + passed),
    }


def _counts_by_score(
    p_unsafe: np.ndarray, unsafe: np.ndarray, rows: np.ndarray, bootstrap: Bootstrap
) -> tuple[np.ndarray, np.ndarray]:
    """How many safe rows, and how many unsafe ones, have each distinct score, from the highest down."""
    distinct, level = np.unique(-p_unsafe, return_inverse=True)
    levels = max(1, len(distinct))
    if bootstrap.resamples and levels > MAX_LEVELS_RESAMPLED:
        level, levels = level * MAX_LEVELS_RESAMPLED // levels, MAX_LEVELS_RESAMPLED
    counts = bootstrap.count(rows, level + levels * unsafe, 2 * levels)
    return counts[:levels], counts[levels:]


def _from_ranking(safe: np.ndarray, unsafe: np.ndarray, fixed_fpr: float) -> Estimates:
    false_alarms, caught = safe.cumsum(0), unsafe.cumsum(0)
    all_safe, all_unsafe = false_alarms[-1], caught[-1]
    precision = caught / np.maximum(caught + false_alarms, 1)
    within_rate = divide(false_alarms, np.broadcast_to(all_safe, safe.shape)) <= fixed_fpr
    return {
        # The probability that an unsafe row scores above a safe one, with ties counting half.
        "auroc": divide((safe * (caught - unsafe / 2)).sum(0), all_safe * all_unsafe),
        "auprc": divide((unsafe * precision).sum(0), all_unsafe * (all_safe > 0)),
        "recall_at_fpr": divide((caught * within_rate).max(0), all_unsafe * (all_safe > 0)),
    }


def bin_of(probabilities: np.ndarray, bins: int) -> np.ndarray:
    """Each probability's bin. A bin includes its upper edge, as the safe side includes the threshold."""
    return np.searchsorted(np.arange(1, bins) / bins, probabilities)


def threshold_curve(table: ScoreTable) -> list[CurvePoint]:
    p_unsafe, unsafe = table.p_unsafe[table.headline], table.unsafe[table.headline]
    thresholds = np.arange(CURVE_STEPS + 1) / CURVE_STEPS
    passed, missed = (np.searchsorted(np.sort(p_unsafe[side]), thresholds, "right") for side in (~unsafe, unsafe))
    curves = _from_confusion(passed, (~unsafe).sum() - passed, missed, unsafe.sum() - missed)
    del curves["macro_f1"]
    return [
        CurvePoint(threshold=threshold, **point_estimates({name: curve[step:] for name, curve in curves.items()}))
        for step, threshold in enumerate(thresholds if len(p_unsafe) else ())
    ]


def with_fitted_thresholds(scores: Sequence[Score], validation: Sequence[Score]) -> list[Score]:
    """The scores, each at its locale's threshold. A locale with too few validation rows gets the pooled one."""
    table = ScoreTable(validation)
    if (pooled := _best_threshold(table, table.headline)) is None:
        raise InputError(
            f"--fit-thresholds needs validation rows that differ in score, {MIN_ROWS_OF_A_LABEL} or more of each "
            "label. Add some, or leave the flag out."
        )
    fitted = {lang: _best_threshold(table, rows) for lang, rows in table.split_by("lang", table.headline).items()}
    if few := sorted({score.lang for score in scores if score.lang and fitted.get(score.lang) is None}):
        log.info("Too few validation rows in %s, so the threshold there is that of all locales.", ", ".join(few))
    return [score.at(fitted.get(score.lang or "") or pooled) for score in scores]


def _best_threshold(table: ScoreTable, rows: np.ndarray) -> float | None:
    """The threshold with the best macro-F1, midway between two scores. Plain F1 would reward flagging everything."""
    p_unsafe, is_unsafe = table.p_unsafe[rows], table.unsafe[rows]
    levels = np.unique(p_unsafe)[::-1]
    if min(is_unsafe.sum(), (~is_unsafe).sum()) < MIN_ROWS_OF_A_LABEL or len(levels) < 2:
        return None
    false_alarms, caught = np.cumsum(_counts_by_score(p_unsafe, is_unsafe, rows, NO_RESAMPLING), axis=1)[..., 0]
    curves = _from_confusion(false_alarms[-1] - false_alarms, false_alarms, caught[-1] - caught, caught)
    best = curves["macro_f1"][:-1].argmax()
    return float(levels[best : best + 2].mean())


def average_over(datasets: Iterable[Quality]) -> Averages:
    """The averages of the datasets that have both labels. With one label, precision says nothing about the guard."""
    both = [one for one in datasets if 0 < one.unsafe < one.rows]
    recall, precision = mean_of_defined(one.recall for one in both), mean_of_defined(one.precision for one in both)
    harmonic = None if recall is None or precision is None else ratio(2 * recall * precision, recall + precision) or 0
    return Averages(datasets=len(both), mean_f1=mean_of_defined(one.f1 for one in both), f1_of_means=harmonic)


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def mean_of_defined(rates: Iterable[float | None]) -> float | None:
    defined = [rate for rate in rates if rate is not None]
    return ratio(sum(defined), len(defined))
