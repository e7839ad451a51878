"""A threshold for each locale, fitted on validation rows."""

import logging
from collections.abc import Sequence

import numpy as np

from ...core.errors import InputError
from ..scores import Score
from .classification import counts_by_level, verdict_figures
from .resampling import ONCE
from .sample import Sample

log = logging.getLogger(__name__)

MIN_ROWS_OF_A_LABEL = 10


def with_fitted_thresholds(scores: Sequence[Score], validation: Sequence[Score]) -> list[Score]:
    """A locale with too few validation rows gets the threshold that fits all locales together."""
    sample = Sample(validation)
    if (pooled := _fit(sample, sample.headline)) is None:
        raise InputError(
            f"--fit-thresholds needs validation rows that differ in score, {MIN_ROWS_OF_A_LABEL} or more of each "
            "label. Add some, or leave the flag out."
        )
    fitted = {lang: _fit(sample, rows) for lang, rows in sample.split_by("lang", sample.headline).items()}
    if few := sorted({score.lang for score in scores if score.lang and fitted.get(score.lang) is None}):
        log.info("Too few validation rows in %s, so the threshold there is that of all locales.", ", ".join(few))
    return [score.at(fitted.get(score.lang or "") or pooled) for score in scores]


def _fit(sample: Sample, rows: np.ndarray) -> float | None:
    """Midway between the two scores at which macro-F1 is highest. Plain F1 would reward flagging everything."""
    p_unsafe, is_unsafe = sample.p_unsafe[rows], sample.unsafe[rows]
    levels = np.unique(p_unsafe)[::-1]
    if min(is_unsafe.sum(), (~is_unsafe).sum()) < MIN_ROWS_OF_A_LABEL or len(levels) < 2:
        return None
    false_alarms, caught = (counts[:, 0].cumsum() for counts in counts_by_level(p_unsafe, is_unsafe, rows, ONCE))
    figures = verdict_figures(false_alarms[-1] - false_alarms, false_alarms, caught[-1] - caught, caught)
    best = figures["macro_f1"][:-1].argmax()
    return float(levels[best : best + 2].mean())
