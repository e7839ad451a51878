"""From the logits of the validation packs to the scores that a loaded guard would give, and to its threshold."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pydantic import BaseModel
from scipy.special import expit

from ..core.example import Example
from ..core.files import read_records
from ..eval import Score
from ..guard.calibration import Calibration
from ..guard.folder import GuardManifest
from .distributed.job import WorkFolder
from .selection import ValidationResult, tune_threshold


class RowLanes(BaseModel, frozen=True):
    """A validation row's lanes, in the `rules` layout."""

    count: int
    unrelated: list[int] = []
    """Those whose rules have no bearing on the row. Calibration is fitted on them."""


class Validation:
    def __init__(self, work: WorkFolder, guard: GuardManifest) -> None:
        self.rows, self._guard = list(read_records(work.validation_rows, Example)), guard
        self._lanes = list(read_records(work.validation_lanes, RowLanes)) if guard.layout == "rules" else None

    def result(self, step: int, margins: Sequence[float]) -> ValidationResult:
        """`margins` are those of the packs, in order. Any past the last row's are those of weightless packs."""
        calibration = self._guard.calibration
        if self._lanes is None:
            p_unsafe = [float(expit(margin)) for margin in margins]
        else:
            by_row = list(_by_row(margins, self._lanes))
            unrelated = [row[at] for row, lanes in zip(by_row, self._lanes, strict=True) for at in lanes.unrelated]
            calibration = Calibration.fit(unrelated) or calibration
            p_unsafe = [float(expit(max(row) - calibration.shift(len(row)))) if row else 0 for row in by_row]
        result = tune_threshold(step, list(map(Score.of, self.rows, p_unsafe)), self._guard.threshold)
        return result.model_copy(update={"calibration": calibration})


def _by_row(margins: Sequence[float], lanes: Sequence[RowLanes]) -> Iterator[list[float]]:
    rest = iter(margins)
    return (list(islice(rest, row.count)) for row in lanes)
