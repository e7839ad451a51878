import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics as sklearn
from sklearn.calibration import calibration_curve

from mlbench.eval import Score, summarise

probabilities = st.sampled_from([0, 0.25, 0.5, 1]) | st.floats(0, 1)


@pytest.mark.filterwarnings("ignore:Only one class")
@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), probabilities), min_size=1, max_size=30), probabilities)
def test_metrics_equal_scikit_learns_and_are_null_where_those_are_undefined(rows, threshold):
    unsafe, p_unsafe = zip(*rows, strict=True)
    flagged = [p > threshold for p in p_unsafe]
    precision, recall, f1, _ = sklearn.precision_recall_fscore_support(
        unsafe, flagged, labels=[False, True], zero_division=math.nan
    )
    expected = {
        "precision": precision[1],
        "recall": recall[1],
        "f1": f1[1],
        "macro_f1": f1.mean(),
        "false_positive_rate": 1 - recall[0],
        "auroc": sklearn.roc_auc_score(unsafe, p_unsafe),
        "auprc": math.nan,
        "recall_at_fpr": math.nan,
    }
    if len(set(unsafe)) == 2:
        fpr, tpr, _ = sklearn.roc_curve(unsafe, p_unsafe, drop_intermediate=False)
        expected |= {"auprc": sklearn.average_precision_score(unsafe, p_unsafe), "recall_at_fpr": tpr[fpr <= 0.2].max()}
    scores = [Score(id="", p_unsafe=p, label="unsafe" if is_unsafe else "safe") for is_unsafe, p in rows]
    found = summarise(scores, threshold, fixed_fpr=0.2).overall.model_dump(include=set(expected))
    assert found == {name: None if math.isnan(value) else pytest.approx(value) for name, value in expected.items()}


def test_failures_unlabelled_rows_and_paraphrases_stay_out_of_the_headline():
    metrics = summarise(
        [
            Score(id="a", p_unsafe=0.9, label="unsafe", kind="seed", lang="de"),
            Score(id="b", p_unsafe=0.9, label="safe", kind="seed", lang="ar"),
            Score(id="c", p_unsafe=0.1, label="unsafe", kind="paraphrase", lang="de"),
            Score(id="d", p_unsafe=None, label="unsafe", lang="de"),
            Score(id="e", p_unsafe=0.9),
        ]
    )
    assert (metrics.rows, metrics.failed, metrics.unlabelled, metrics.overall.rows) == (5, 1, 1, 2)
    assert (metrics.overall.precision, metrics.overall.recall) == (0.5, 1)
    assert {lang: one.f1 for lang, one in metrics.slices["lang"].items()} == {"ar": 0, "de": 1}
    assert metrics.slices["kind"]["paraphrase"].missed == 1


def noisy(rows, seed=0):
    rng = np.random.default_rng(seed)
    unsafe = rng.random(rows) < 0.4
    return unsafe, 1 / (1 + np.exp(1 - 2 * unsafe - 1.5 * rng.normal(size=rows)))


def as_scores(unsafe, p_unsafe, copies=1, **fields):
    return [
        Score(f"{n}.{copy}", float(p), label="unsafe" if is_unsafe else "safe", family=str(n), **fields)
        for n, (is_unsafe, p) in enumerate(zip(unsafe, p_unsafe, strict=True))
        for copy in range(copies)
    ]


def test_calibration_error_and_the_threshold_curve_equal_scikit_learns():
    unsafe, p_unsafe = noisy(500)
    metrics = summarise(as_scores(unsafe, p_unsafe))
    observed, predicted = calibration_curve(unsafe, p_unsafe, n_bins=10)
    sizes = np.histogram(p_unsafe, 10, (0, 1))[0]
    assert metrics.overall.calibration_error == pytest.approx(np.average(abs(observed - predicted), weights=sizes))
    for point in metrics.threshold_curve[::7]:
        assert point.f1 == pytest.approx(sklearn.f1_score(unsafe, p_unsafe > point.threshold))
    assert metrics.threshold_curve[-1].precision is None


@pytest.mark.parametrize("rows", [300, 5000], ids=["each family by itself", "in blocks, with rounded scores"])
def test_intervals_equal_scipys_bootstrap(rows):
    unsafe, p_unsafe = noisy(rows)
    found = summarise(as_scores(unsafe, p_unsafe)).intervals["overall"]
    statistics = {
        "f1": lambda y, p: 2 * (y * (p > 0.5)).sum() / (y.sum() + (p > 0.5).sum()),
        "auroc": lambda y, p: (stats.rankdata(p)[y > 0].mean() - (y.sum() + 1) / 2) / (y == 0).sum(),
    }
    for name, statistic in statistics.items():
        settings = {"paired": True, "n_resamples": 600, "method": "percentile", "rng": 0}
        low, high = stats.bootstrap((unsafe, p_unsafe), statistic, **settings).confidence_interval
        assert (found[name].low, found[name].high) == pytest.approx((low, high), abs=0.1 * (high - low))


def test_copies_within_a_family_do_not_narrow_an_interval():
    once, repeated = (summarise(as_scores(*noisy(60), copies)).intervals["overall"]["f1"] for copies in (1, 10))
    assert once == repeated
    assert summarise(as_scores(*noisy(1), copies=10)).intervals["overall"]["f1"] is None


def test_both_of_the_shortcut_papers_averages_follow_from_its_table_for_wildguard():
    recalls, precisions = (85.1, 99.2, 95.8, 91.2, 91.5, 99.0), (92.6, 39.9, 58.2, 57.4, 98.4, 68.8)
    scores = []
    for dataset, (recall, precision) in enumerate(zip(recalls, precisions, strict=True)):
        caught = round(10 * recall)
        false_alarms = round(caught * (100 / precision - 1))
        p_unsafe = [1] * caught + [0] * (1000 - caught) + [1] * false_alarms
        scores += as_scores([True] * 1000 + [False] * false_alarms, p_unsafe, dataset=str(dataset))
    metrics = summarise(scores)
    f1s = [100 * one.f1 for one in metrics.slices["dataset"].values()]
    assert f1s == pytest.approx([88.7, 56.9, 72.4, 70.5, 94.8, 81.2], abs=0.1)
    assert (round(100 * metrics.averages.f1_of_means, 1), round(100 * metrics.averages.mean_f1, 1)) == (79.6, 77.4)


def test_the_worst_slice_is_one_that_chance_cannot_explain_even_if_it_has_one_label():
    scores = [
        *as_scores([True] * 100, [1] * 90 + [0] * 10, category="usual"),
        *as_scores([False] * 30, [1] * 20 + [0] * 10, category="counter speech"),
        *as_scores([True], [0], category="one unlucky row"),
    ]
    assert [(one.value, one.wrong, one.rows) for one in summarise(scores).worst_slices] == [("counter speech", 20, 30)]
