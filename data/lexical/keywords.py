"""The words that go with each label, by local mutual information."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from ...core.example import Example, Label
from .words import words

UNKNOWN_LANGUAGE = "und"

Keywords = dict[str, dict[Label, list[str]]]
"""By locale and label, the strongest first."""


def language_of(example: Example) -> str:
    return example.lang or UNKNOWN_LANGUAGE


def top_keywords(examples: Iterable[Example], count: int = 100) -> Keywords:
    """The `count` strongest words of each label, by LMI(w, y) = p(w, y) · log(p(y | w) / p(y)) over occurrences."""
    found: dict[str, dict[Label, Counter[str]]] = defaultdict(lambda: {"safe": Counter(), "unsafe": Counter()})
    for example in examples:
        if example.label:
            found[language_of(example)][example.label].update(words(example.exchange.judged_text, example.lang))
    return {
        lang: {label: _strongest(ours, sides["safe"] + sides["unsafe"], count) for label, ours in sides.items()}
        for lang, sides in found.items()
    }


def _strongest(ours: Counter[str], everywhere: Counter[str], count: int) -> list[str]:
    our_total, total = ours.total(), everywhere.total()
    lmi = {
        word: times / total * math.log(times * total / (everywhere[word] * our_total)) for word, times in ours.items()
    }
    return sorted((word for word in lmi if lmi[word] > 0), key=lambda word: (-lmi[word], word))[:count]


def keyword_share(bag: Sequence[str], keywords: Collection[str]) -> float:
    return sum(word in keywords for word in bag) / len(bag) if bag else 0
