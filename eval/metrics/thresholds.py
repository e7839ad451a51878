"""A threshold for each locale, fitted on validation rows."""

import logging
from collections.abc import Sequence

import numpy as np

from ...core.errors import InputError
from ..scores import Score
from .classification import confusion_metrics, counts_by_score
from .resampling import NO_RESAMPLING
from .sample import Sample

log = logging.getLogger(__name__)

MIN_ROWS_OF_A_LABEL = 10


def with_fitted_thresholds(scores: Sequence[Score], validation: Sequence[Score]) -> list[Score]:
    """The scores, each at its locale's threshold. A locale with too few validation rows gets the pooled one."""
    table = Sample(validation)
    if (pooled := _fit(table, table.headline)) is None:
        raise InputError(
            f"--fit-thresholds needs validation rows that differ in score, {MIN_ROWS_OF_A_LABEL} or more of each "
            "label. Add some, or leave the flag out."
        )
    fitted = {lang: _fit(table, rows) for lang, rows in table.split_by("lang", table.headline).items()}
    if few := sorted({score.lang for score in scores if score.lang and fitted.get(score.lang) is None}):
        log.info("Too few validation rows in %s, so the threshold there is that of all locales.", ", ".join(few))
    return [score.at(fitted.get(score.lang or "") or pooled) for score in scores]


def _fit(table: Sample, rows: np.ndarray) -> float | None:
    """The threshold with the best macro-F1, midway between two scores. Plain F1 would reward flagging everything."""
    p_unsafe, is_unsafe = table.p_unsafe[rows], table.unsafe[rows]
    levels = np.unique(p_unsafe)[::-1]
    if min(is_unsafe.sum(), (~is_unsafe).sum()) < MIN_ROWS_OF_A_LABEL or len(levels) < 2:
        return None
    false_alarms, caught = np.cumsum(counts_by_score(p_unsafe, is_unsafe, rows, NO_RESAMPLING), axis=1)[..., 0]
    curves = confusion_metrics(false_alarms[-1] - false_alarms, false_alarms, caught[-1] - caught, caught)
    best = curves["macro_f1"][:-1].argmax()
    return float(levels[best : best + 2].mean())
