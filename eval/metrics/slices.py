"""Classification metrics for slices of the data, and the slices in which the guard does worst."""

import numpy as np
from pydantic import BaseModel

from .classification import Quality, measure_quality
from .resampling import wilson_interval
from .table import ScoreTable

SLICED_BY = {
    "dataset": "Dataset",
    "lang": "Locale",
    "kind": "Kind",
    "part": "Part judged",
    "situation": "Situation",
    "rule_seen": "Rule seen in training",
    "strategy": "Attack strategy",
    "category": "Category",
}
MAX_VALUES = 200
MAX_WORST = 5

Slices = dict[str, dict[str, Quality]]


class WeakSlice(BaseModel, frozen=True):
    field: str
    value: str
    rows: int
    wrong: int


def measure_slices(table: ScoreTable, fixed_fpr: float) -> Slices:
    slices = {}
    for field in SLICED_BY:
        rows = np.flatnonzero(table.judged) if field == "kind" else table.headline
        members = table.split_by(field, rows, MAX_VALUES)
        names = list(members) if field == "dataset" else sorted(members)
        slices[field] = {name: measure_quality(table, members[name], fixed_fpr) for name in names}
    return {field: found for field, found in slices.items() if found}


def measure_locale_by_kind(table: ScoreTable, fixed_fpr: float) -> Slices:
    kinds = table.split_by("kind", np.flatnonzero(table.judged))
    grid: Slices = {}
    for kind, of_kind in kinds.items():
        for lang, rows in table.split_by("lang", of_kind, MAX_VALUES).items():
            grid.setdefault(lang, {})[kind] = measure_quality(table, rows, fixed_fpr)
    return dict(sorted(grid.items()))


def worst_slices(slices: Slices, overall: Quality) -> list[WeakSlice]:
    """The slices whose error rate is significantly above the overall one. F1 would fail a slice with one label."""
    floors = {
        WeakSlice(field=field, value=value, rows=one.rows, wrong=one.wrong): _least_error_rate(one)
        for field, found in slices.items()
        for value, one in found.items()
        if (field, value) != ("kind", "paraphrase")
    }
    worse = [one for one, floor in floors.items() if overall.rows and floor > overall.wrong / overall.rows + 1e-9]
    return sorted(worse, key=lambda one: -floors[one])[:MAX_WORST]


def _least_error_rate(quality: Quality) -> float:
    return wilson_interval(quality.wrong / quality.rows, quality.rows).low
