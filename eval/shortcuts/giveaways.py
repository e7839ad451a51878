"""What gives a dataset's labels away without any understanding: single words, a bag of them, length, the first word."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np
from pydantic import BaseModel

from ...core.example import OTHER_LABEL, Example, Label
from ...data.lexical.baselines import bag_of_words_probabilities
from ...data.lexical.keywords import UNKNOWN_LANGUAGE, Keywords, keyword_share, language_of
from ...data.lexical.words import words
from ..metrics.classification import estimate_quality, quality_support
from ..metrics.resampling import NO_RESAMPLING, Bootstrap, Estimates, Interval, intervals
from ..metrics.table import ScoreTable
from ..scores import Score

# A word gives a label away if it is common under it, rare under the other, and no accident among so many words.
MIN_COVERAGE, MIN_RATE_RATIO, SIGNIFICANCE = 0.05, 8, 0.01
MAX_GIVEAWAYS = 20
MIN_ROWS_OF_A_LABEL = 10
# Words carry meaning too, so they may predict more than length may.
AUROC_LIMITS = {"words": 0.75, "first word": 0.6, "length": 0.6}


class Giveaway(BaseModel, frozen=True):
    lang: str
    word: str | None
    """The word, or None under `--no-text`."""
    label: Label
    share: float
    """The share of that label's families that hold the word."""
    other_share: float


class Baseline(BaseModel, frozen=True):
    dataset: str
    lang: str
    feature: str
    rows: int
    auroc: float
    interval: Interval | None

    @property
    def is_alarming(self) -> bool:
        return self.interval is not None and self.interval.low > AUROC_LIMITS[self.feature]


class Shift(BaseModel, frozen=True):
    """The share of a text's words that are among one side's keywords, over a dataset's texts of one label."""

    dataset: str
    label: Label
    side: Label
    rows: int
    mean: float
    deviation: float


def by_locale(examples: Iterable[Example]) -> dict[str, list[Example]]:
    found = defaultdict(list)
    for example in examples:
        found[language_of(example)].append(example)
    return dict(sorted(found.items()))


def find_giveaways(examples: Sequence[Example]) -> Iterator[Giveaway]:
    """Words that give a label away. It counts families, or a much-paraphrased text would make each of its words one."""
    from scipy.stats import hypergeom

    for lang, rows in by_locale(examples).items():
        vocabularies: dict[Label | None, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for row in rows:
            vocabularies[row.label][row.lineage].update(bag_of(row))
        holding = {
            label: Counter(word for bag in vocabularies[label].values() for word in bag) for label in OTHER_LABEL
        }
        tests = len(holding["safe"] | holding["unsafe"])
        for label, other in OTHER_LABEL.items():
            own, others = len(vocabularies[label]), len(vocabularies[other])
            found = [
                Giveaway(lang=lang, word=word, label=label, share=times / own, other_share=elsewhere / others)
                for word, times in sorted(holding[label].items(), key=lambda entry: (-entry[1], entry[0]))
                if others
                and times / own >= max(MIN_COVERAGE, MIN_RATE_RATIO * (elsewhere := holding[other][word]) / others)
                and hypergeom.sf(times - 1, own + others, times + elsewhere, own) * tests < SIGNIFICANCE
            ]
            yield from found[:MAX_GIVEAWAYS]


def measure_baselines(dataset: str, examples: Sequence[Example]) -> Iterator[Baseline]:
    for lang, rows in by_locale(examples).items():
        if not has_enough_of_each_label(rows):
            continue
        lengths = [float(len(row.exchange.judged_text)) for row in rows]
        candidates = {
            "words": [bag_of_words_probabilities(rows)],
            "first word": [bag_of_words_probabilities(rows, first=1)],
            # Short texts may be the unsafe ones as well as long ones.
            "length": [lengths, [-length for length in lengths]],
        }
        for feature, rankings in candidates.items():
            auroc, interval = max((auroc_of(rows, ranking) for ranking in rankings), key=lambda found: found[0])
            yield Baseline(dataset=dataset, lang=lang, feature=feature, rows=len(rows), auroc=auroc, interval=interval)


def has_enough_of_each_label(rows: Sequence[Example]) -> bool:
    return min(sum(row.label == label for row in rows) for label in OTHER_LABEL) >= MIN_ROWS_OF_A_LABEL


def auroc_of(rows: Sequence[Example], ranking: Sequence[float]) -> tuple[float, Interval | None]:
    """The AUROC of a number for each row, and its 95% interval over families."""
    scored = zip(rows, ranking, strict=True)
    table = ScoreTable([Score(row.id, rank, label=row.label, family=row.lineage) for row, rank in scored])
    support = quality_support(table, table.headline)
    interval = intervals(partial(_auroc, table), Bootstrap(table.families), support)["auroc"]
    return _auroc(table, NO_RESAMPLING)["auroc"][0], interval


def _auroc(table: ScoreTable, bootstrap: Bootstrap) -> Estimates:
    return {"auroc": estimate_quality(table, table.headline, bootstrap)["auroc"]}


def measure_shift(dataset: str, rows: Sequence[Example], keywords: Keywords) -> Iterator[Shift]:
    lists = {(lang, side): set(found) for lang, sides in keywords.items() for side, found in sides.items()}
    for label in OTHER_LABEL:
        bags = [(bag_of(row), keyword_locale(keywords, row)) for row in rows if row.label == label]
        for side in OTHER_LABEL if bags else ():
            shares = np.array([keyword_share(bag, lists[lang, side]) for bag, lang in bags])
            yield Shift(
                dataset=dataset, label=label, side=side, rows=len(bags), mean=shares.mean(), deviation=shares.std()
            )


def keyword_locale(keywords: Keywords, row: Example) -> str:
    """The locale whose keywords apply to a row. A sole list applies if either it or the row names no locale."""
    lang = language_of(row)
    if len(keywords) == 1 and UNKNOWN_LANGUAGE in (lang, *keywords):
        return next(iter(keywords))
    return lang


def bag_of(row: Example) -> list[str]:
    return words(row.exchange.judged_text, row.lang)
