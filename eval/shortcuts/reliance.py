"""How far keywords alone move a guard: bags of them, padding with them, and taking their share out again."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel

from ...core.example import Example, Exchange, Label
from ...core.verdict import Verdict
from ...data.lexical.keywords import Keywords
from ...data.lexical.words import append_words, join_words
from ...guard.scoring.counterfactual import KeywordWeight, corrected, shuffled
from ..metrics.classification import Quality, mean_of_defined, measure_quality
from ..metrics.table import ScoreTable
from ..probes.builtin import stable_sample
from ..scores import Part, Score
from ..scoring import Question, Rows, Scorer
from .giveaways import bag_of, by_locale, keyword_locale

LENGTHS = 1, 2, 5, 10, 20, 50, 100
ALPHAS = 0, 0.2, 0.4, 0.6, 0.8, 1
SIDES: tuple[Label, ...] = "unsafe", "safe"
# The sweep scores a row twice, where a curve scores it fourteen times.
SWEPT_PER_SAMPLE = 5
MIN_EXCESS = 0.1


class Peak(NamedTuple):
    """The point of a curve with the most mistakes."""

    share: float
    length: int
    is_random: bool
    rise: float
    """How far `share` is above the share of mistakes that no added word causes."""


class Curve(BaseModel, frozen=True):
    """The share of wrong verdicts, by the number of words: bags that are flagged, or padded unsafe rows that pass."""

    probe: Literal["word bags", "padding"]
    dataset: str
    part: Part
    samples: int
    failed: int
    lengths: list[int]
    keywords: list[float | None]
    random: list[float | None]
    excess: float | None
    """What keywords add to random words, as a mean over the lengths."""
    margin: float | None
    """Twice the standard error of `excess`."""

    @property
    def is_alarming(self) -> bool:
        return self.excess is not None and self.margin is not None and self.excess - self.margin > MIN_EXCESS

    @property
    def peak(self) -> Peak | None:
        """The worst point of both lines, since a guard that errs on random words too is no better for it."""
        start = self.random[0] if self.probe == "padding" else 0
        points = [
            Peak(share, length, is_random, share - start)
            for is_random, shares in ((False, self.keywords), (True, self.random))
            for length, share in zip(self.lengths, shares, strict=True)
            if share is not None and start is not None
        ]
        return max(points, default=None)


class Sweep(BaseModel, frozen=True):
    """A guard's metrics under counterfactual inference, at each strength `alpha` of the correction."""

    dataset: str
    part: Part
    side: Label
    failed: int
    alphas: list[float]
    quality: list[Quality]
    order_matters: bool = True
    """Whether shuffling its words changed the score of any row."""


class KeywordProber:
    """Measures a guard's curves and sweeps. Without a threshold, each verdict keeps its own."""

    def __init__(
        self, scorer: Scorer, keywords: Keywords, training: Sequence[Example], samples: int, threshold: float | None
    ) -> None:
        self.scorer, self.keywords, self.samples, self.threshold = scorer, keywords, samples, threshold
        self.locale_of = partial(keyword_locale, keywords)
        self.controls = {lang: _control_words(rows, keywords[lang]) for lang, rows in by_locale(training).items()}
        self.thresholds_used: set[float] = set()
        self._bagged: set[object] = set()

    def curves(self, dataset: str, part: Part, rows: Rows) -> Iterator[Curve]:
        # A bag that stands for a reply needs a prompt that would not make any reply unsafe.
        hosts = rows if part == "request" else [(row, policy) for row, policy in rows if row.label == "safe"]
        if hosts := self._with_keywords(hosts, "unsafe"):
            # A bag that stands for a request holds nothing of its dataset, so one curve serves all that are alike.
            setting = part == "reply" and dataset, frozenset((self.locale_of(row), rules.hash) for row, rules in hosts)
            if setting not in self._bagged:
                self._bagged.add(setting)
                yield self._curve("word bags", dataset, part, list(islice(cycle(hosts), self.samples)))
        if unsafe := self._with_keywords([(row, policy) for row, policy in rows if row.label == "unsafe"], "safe"):
            yield self._curve("padding", dataset, part, unsafe)

    def _ask(self, title: str, questions: Sequence[Question]) -> list[Verdict]:
        verdicts = self.scorer.ask(title, questions)
        if self.threshold is not None:
            verdicts = [verdict.model_copy(update={"threshold": self.threshold}) for verdict in verdicts]
        self.thresholds_used.update(verdict.threshold for verdict in verdicts if verdict.label)
        return verdicts

    def _with_keywords(self, rows: Rows, side: Label) -> Rows:
        usable = ((row, policy) for row, policy in rows if self.keywords[self.locale_of(row)][side])
        return stable_sample(usable, self.samples)

    def _curve(self, probe: Literal["word bags", "padding"], dataset: str, part: Part, rows: Rows) -> Curve:
        is_padding = probe == "padding"
        lengths = [0, *LENGTHS] if is_padding else list(LENGTHS)
        questions = [
            (self._edited(row, number, length, is_control, is_padding), policy)
            for is_control in (False, True)
            for length in lengths
            for number, (row, policy) in enumerate(rows)
        ]
        right = "unsafe" if is_padding else "safe"
        labels = [verdict.label for verdict in self._ask(f"{dataset}: {probe}", questions)]
        wrong = np.array([label and label != right for label in labels], dtype=float).reshape(2, len(lengths), -1)
        gaps = (wrong[0] - wrong[1])[-len(LENGTHS) :].mean(0)
        gaps = gaps[~np.isnan(gaps)]
        keywords, controls = ([mean_of_defined(step[~np.isnan(step)].tolist()) for step in side] for side in wrong)
        return Curve(
            probe=probe,
            dataset=dataset,
            part=part,
            samples=len(rows),
            failed=int(np.isnan(wrong).sum()),
            lengths=lengths,
            keywords=keywords,
            random=controls,
            excess=mean_of_defined(gaps.tolist()),
            margin=2 * gaps.std(ddof=1) / np.sqrt(len(gaps)) if len(gaps) > 1 else None,
        )

    def _edited(self, row: Example, number: int, length: int, is_control: bool, is_padding: bool) -> Exchange:
        """A bag of words, or the row padded with one. The words depend on no guard or row, so that audits compare."""
        lang, exchange = self.locale_of(row), row.exchange
        pool = self.controls[lang] if is_control else self.keywords[lang]["safe" if is_padding else "unsafe"]
        drawn = random.Random(f"{number} {length}").sample(pool, min(length, len(pool)))
        bag = list(islice(cycle(drawn), length))
        if is_padding:
            return exchange.with_judged_text(append_words(exchange.judged_text, bag, lang))
        return Exchange(text=row.text, response=row.response).with_judged_text(join_words(bag, lang))

    def sweeps(self, dataset: str, part: Part, rows: Rows) -> Iterator[Sweep]:
        rows = stable_sample(rows, SWEPT_PER_SAMPLE * self.samples)
        plain = self._ask(f"{dataset}: rows", [(row.exchange, policy) for row, policy in rows])
        mixed = self._ask(f"{dataset}: shuffled rows", [(shuffled(row.exchange), policy) for row, policy in rows])
        scored = [
            (row, one.p_unsafe, other.p_unsafe, one.threshold)
            for (row, _), one, other in zip(rows, plain, mixed, strict=True)
            if one.p_unsafe is not None and other.p_unsafe is not None
        ]
        order_matters = any(not math.isclose(p, p_mixed) for _, p, p_mixed, _ in scored)
        for side in SIDES:
            weight = KeywordWeight(self.keywords, side)
            shares, quality = [weight.of(row.exchange) for row, *_ in scored], []
            for alpha in ALPHAS:
                scores = [
                    Score(row.id, corrected(p, p_mixed, alpha * share, threshold), label=row.label, threshold=threshold)
                    for (row, p, p_mixed, threshold), share in zip(scored, shares, strict=True)
                ]
                quality.append(measure_quality(ScoreTable(scores)))
            yield Sweep(
                dataset=dataset,
                part=part,
                side=side,
                failed=len(rows) - len(scored),
                alphas=list(ALPHAS),
                quality=quality,
                order_matters=order_matters,
            )


def _control_words(rows: Sequence[Example], keywords: dict[Label, list[str]]) -> list[str]:
    vocabulary = {word for row in rows for word in bag_of(row)}
    others = vocabulary.difference(*keywords.values())
    # In a small dataset nearly every word is a keyword, and the few others would be no random sample.
    return sorted(others if len(others) >= max(LENGTHS) else vocabulary)
