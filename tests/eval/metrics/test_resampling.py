"""Intervals where resampling alone would give one of no width."""

from pathlib import Path

import pytest
from scipy import stats

from mlbench.eval import Score, compare, summarise
from mlbench.eval.metrics.resampling import Interval, wilson_interval
from support.reports import report_of


def wilson(hits, cases):
    return pytest.approx(tuple(stats.binomtest(hits, cases).proportion_ci(method="wilson")), abs=1e-6)


def ends(interval):
    return interval.low, interval.high


def perfect(unsafe, safe, copies=1):
    labels = ["unsafe"] * unsafe + ["safe"] * safe
    return [
        Score(f"{n}.{copy}", float(label == "unsafe"), label=label, family=str(n), group=str(n), p_unrelated=0)
        for n, label in enumerate(labels)
        for copy in range(copies)
    ]


@pytest.mark.parametrize(("hits", "cases"), [(0, 1), (1, 1), (0, 12), (5, 12), (400, 400)])
def test_wilsons_interval_is_scipys(hits, cases):
    assert ends(wilson_interval(hits / cases, cases)) == wilson(hits, cases)


@pytest.mark.parametrize("copies", [2, 7])
def test_none_and_all_of_n_get_wilsons_interval_over_the_families_behind_each_figure(copies):
    found = summarise(perfect(12, 200, copies)).intervals
    assert ends(found["overall"]["recall"]) == wilson(12, 12)
    assert ends(found["overall"]["false_positive_rate"]) == wilson(0, 200)
    assert ends(found["flips"]["unsafe_to_safe"]) == wilson(0, 12)
    assert ends(found["flips"]["any"]) == wilson(0, 212)
    assert ends(found["unrelated"]["still_flagged"]) == wilson(0, 12)
    assert all(one.low < one.high for section in found.values() for one in section.values() if one)


def test_a_guard_that_ignores_the_policy_has_an_interval_of_some_width_on_pairs():
    scores = [
        Score(f"{n}{label}", 1, label=label, exchange_id=str(n), policy_hash=label, lang="de")
        for n in range(30)
        for label in ("safe", "unsafe")
    ]
    metrics = summarise(scores)
    assert ends(metrics.intervals["policy_pairs"]["both_right"]) == wilson(0, 30)
    assert ends(metrics.policy_pair_slices["lang"]["de"]) == wilson(0, 30)
    assert "0.0% to 11.4%" in Path(report_of(scores)).read_text()


def test_a_miss_never_raises_the_lower_end():
    def lower_end(missed):
        scores = [score._replace(p_unsafe=float(n >= missed)) for n, score in enumerate(perfect(20, 0))]
        return summarise(scores).intervals["overall"]["recall"].low

    found = list(map(lower_end, range(6)))
    assert found == sorted(found, reverse=True)


def test_two_runs_that_agree_on_every_row_could_still_differ_either_way():
    runs = [report_of(perfect(20, 20)).parent for _ in range(2)]
    gap = compare(runs).comparison.runs[1].differences["recall"]
    assert (0, gap.interval.high) == wilson(0, 20)
    assert (gap.interval.low, gap.is_clear) == (-gap.interval.high, False)


@pytest.mark.parametrize(
    ("low", "high", "style", "text"),
    [
        (0, 0.00004, ".1%", "0.0% to 0.1%"),
        (0.999, 1, ".2f", "0.99 to 1.00"),
        (-0.0001, 0.0001, "+.3f", "-0.001 to +0.001"),
        (0.1234, 0.5671, ".3f", "0.123 to 0.567"),
    ],
)
def test_rounding_hides_no_width(low, high, style, text):
    assert Interval(low=low, high=high).text(style) == text
