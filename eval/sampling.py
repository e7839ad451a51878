"""`--sample`: a part of the data that is quick to score, and the same for every guard."""

import heapq
from collections import defaultdict
from dataclasses import replace

from ..core.example import Example
from ..core.text import stable_fraction
from ..data import Data
from .metrics.table import ScoreTable
from .scores import Score


def sample_families(data: Data, rows: int, seed: int) -> Data:
    """Whole families, until there are at least this many rows. Each comes from the locale that has the fewest so far.

    The draw depends on the seed and the ids alone, so a larger sample holds a smaller one.
    """
    waiting: dict[str, list[list[Example]]] = defaultdict(list)
    for family in sorted(_families(data.examples), key=lambda family: stable_fraction(seed, family[0].id)):
        waiting[family[0].lang or ""].append(family)
    locales = sorted((0, stable_fraction(seed, lang), lang) for lang in waiting)
    chosen: set[str] = set()
    while locales and len(chosen) < rows:
        size, tiebreak, lang = heapq.heappop(locales)
        family = waiting[lang].pop()
        chosen.update(row.id for row in family)
        if waiting[lang]:
            heapq.heappush(locales, (size + len(family), tiebreak, lang))
    parts = {name: [row for row in part if row.id in chosen] for name, part in data.parts.items()}
    return replace(data, examples=[row for row in data.examples if row.id in chosen], parts=parts)


def _families(examples: list[Example]) -> list[list[Example]]:
    """The families as the intervals count them, so that no policy pair is cut in two. Each is in the order of ids."""
    examples = sorted(examples, key=lambda row: row.id)
    families: dict[int, list[Example]] = defaultdict(list)
    for row, code in zip(examples, ScoreTable([Score.of(row, None) for row in examples]).families, strict=True):
        families[code].append(row)
    return list(families.values())
