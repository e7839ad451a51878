"""The figures that a card gives of how far a dataset can be solved without understanding."""

import heapq
from collections.abc import Sequence
from typing import NamedTuple

from ..core.example import Example
from ..core.text import stable_fraction
from ..data.lexical.baselines import character_probabilities
from ..eval import Score, summarise
from ..eval.metrics.classification import measure_quality
from ..eval.metrics.resampling import Interval
from ..eval.metrics.sample import Sample
from ..eval.shortcuts.giveaways import by_locale

ALL = "all"
MAX_TRAINING_ROWS = 10_000


class Baselines(NamedTuple):
    lang: str
    rows: int
    families: int
    length: float | None
    characters: float | None
    interval: Interval | None


def measure_card_baselines(examples: Sequence[Example]) -> list[Baselines]:
    """For each locale that has test rows, and then for all. Each locale has a model of its own."""
    found, tested, scores = [], [], []
    for lang, rows in by_locale(row for row in examples if row.label).items():
        if test := [row for row in rows if row.split == "test"]:
            its_scores = _by_characters([row for row in rows if row.split == "train"], test)
            found.append(_summarised(lang, test, its_scores))
            tested += test
            scores += its_scores
    return [*found, _summarised(ALL, tested, scores)] if len(found) > 1 else found


def _by_characters(training: list[Example], test: list[Example]) -> list[Score]:
    training = heapq.nsmallest(MAX_TRAINING_ROWS, training, key=lambda row: stable_fraction(row.lineage))
    if len({row.label for row in training}) < 2:
        return []
    hard = [row for row in test if row.kind in ("refined", "attack")] or test
    return list(map(Score.of, hard, character_probabilities(training, hard)))


def _summarised(lang: str, test: list[Example], scores: list[Score]) -> Baselines:
    lengths = Sample([Score(row.id, len(row.exchange.judged_text), label=row.label) for row in test])
    auroc, metrics = measure_quality(lengths).auroc, summarise(scores)
    return Baselines(
        lang=lang,
        rows=len(test),
        families=len({row.lineage for row in test}),
        length=None if auroc is None else max(auroc, 1 - auroc),
        characters=metrics.overall.macro_f1,
        interval=metrics.intervals["overall"]["macro_f1"],
    )
