"""Choosing a checkpoint and its threshold, by validation F1 and flip rate."""

import math
from collections.abc import Sequence

from pydantic import BaseModel

from ..core.verdict import DEFAULT_THRESHOLD
from ..eval import Score
from ..eval.metrics.classification import measure_quality
from ..eval.metrics.flips import ParaphraseSets, measure_flips
from ..eval.metrics.table import ScoreTable
from ..guard.calibration import Calibration

# A point of flip rate costs half a point of macro-F1.
FLIP_COST = 0.5
# With fewer families, any difference between checkpoints or thresholds could be chance.
MIN_FAMILIES = 3
# Even steps of the logit, since a trained guard's scores crowd at both ends.
THRESHOLDS = [1 / (1 + math.exp(-step / 4)) for step in range(-16, 17)]


class ValidationResult(BaseModel, frozen=True):
    """A checkpoint's metrics on the validation rows, at its threshold."""

    step: int
    threshold: float = DEFAULT_THRESHOLD
    calibration: Calibration = Calibration()
    f1: float | None = None
    macro_f1: float | None = None
    flips: float | None = None
    noise: float = 0
    """A difference in score that so few families could show by chance."""
    best_before: float | None = None
    """The highest score of any earlier checkpoint."""

    @property
    def score(self) -> float:
        return (self.macro_f1 or 0) - FLIP_COST * (self.flips or 0)


def select_checkpoint(chosen: ValidationResult | None, later: ValidationResult) -> ValidationResult:
    """The latest checkpoint that is within noise of the best one, so that small losses cannot add up."""
    if chosen is None:
        return later
    best = chosen.score if chosen.best_before is None else max(chosen.score, chosen.best_before)
    return later.model_copy(update={"best_before": best}) if later.score >= best - later.noise else chosen


def tune_threshold(step: int, scores: Sequence[Score], default: float = DEFAULT_THRESHOLD) -> ValidationResult:
    """The result of these scores, at the threshold nearest to `default` that is within noise of the best."""
    if not scores:
        return ValidationResult(step=step, threshold=default)
    sample = ScoreTable(scores)
    sets, families = ParaphraseSets.of(sample), len(set(sample.families))
    noise = 0.1 / math.sqrt(families) if families >= MIN_FAMILIES else 1 + FLIP_COST

    def at(threshold: float) -> ValidationResult:
        judged = sample.at(threshold)
        quality, flips = measure_quality(judged), measure_flips(judged, sets).any
        return ValidationResult(
            step=step, threshold=threshold, f1=quality.f1, macro_f1=quality.macro_f1, flips=flips, noise=noise
        )

    # Without both labels, the best threshold would be one that gives every text the same verdict.
    if len(set(sample.unsafe[sample.headline])) < 2:
        return at(default)
    candidates = [at(threshold) for threshold in sorted([default, *THRESHOLDS], key=lambda one: abs(one - default))]
    best = max(candidate.score for candidate in candidates)
    return next(candidate for candidate in candidates if candidate.score >= best - noise)
