"""The worst rule and the worst locale by each figure, for a gate that an average cannot satisfy."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any

from pydantic import BaseModel

from .by_rule import FlagRates
from .classification import Quality
from .policy_pairs import PairSlice
from .table import ScoreTable

_RATES = {
    "recall": "recall.value",
    "recall.low": "recall.low",
    "false_positive_rate": "false_positive_rate.value",
    "false_positive_rate.high": "false_positive_rate.high",
}
_QUALITIES = "precision", "f1", "macro_f1", "auroc"


class Worst(BaseModel, frozen=True):
    """A figure at its worst, and where that is. Both are None if it is defined nowhere."""

    name: str | None = None
    value: float | None = None


def worst_locale(
    table: ScoreTable, qualities: Mapping[str, Quality], pairs: Mapping[str, PairSlice]
) -> dict[str, Worst]:
    rates = {lang: FlagRates.of(table, rows) for lang, rows in sorted(table.split_by("lang", table.headline).items())}
    return {
        **worst_rates(rates),
        **{name: _worst(qualities, name) for name in _QUALITIES},
        "both_right": _worst(pairs, "both_right"),
    }


def worst_rates(found: Mapping[str, FlagRates]) -> dict[str, Worst]:
    return {name: _worst(found, path, min if name.startswith("recall") else max) for name, path in _RATES.items()}


def _worst(found: Mapping[str, object], path: str, pick: Callable[..., Any] = min) -> Worst:
    read = attrgetter(path)
    defined = [Worst(name=name, value=value) for name, one in found.items() if (value := read(one)) is not None]
    return pick(defined, key=attrgetter("value"), default=Worst())
