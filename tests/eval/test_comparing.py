import json
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from mlbench.core import InputError
from mlbench.eval import Analysis, compare, evaluate, evaluate_scores
from mlbench.guard.external.function import FunctionGuard
from support.guards import Reader


def stored(name, rows, **analysis):
    Path(f"{name}.csv").write_text("id,p_unsafe,label,group\n" + "".join(f"{row}\n" for row in rows))
    return evaluate_scores(f"{name}.csv", out=name, analysis=Analysis(**analysis)).folder


def test_a_difference_is_paired_as_in_scipys_bootstrap():
    old = np.random.default_rng(0).random(400) < 0.6
    new = old | (np.arange(400) < 25)
    runs = [stored(name, [f"{n},{int(p)},1," for n, p in enumerate(ps)]) for name, ps in (("old", old), ("new", new))]
    gap = compare(runs).comparison.runs[1].differences["recall"]
    expected = stats.bootstrap([1.0 * new - old], np.mean, method="percentile", rng=0).confidence_interval
    assert (gap.value, gap.interval.low, gap.interval.high) == pytest.approx(
        (new.mean() - old.mean(), *expected), abs=0.003
    )
    assert gap.is_clear
    assert gap.value < 0.04, "too small to show without pairing"


def test_rows_are_matched_by_id_and_those_that_failed_anywhere_count_nowhere(mlbench):
    stored("old", ["a,0.9,1,g", "b,0.2,1,g", "c,0.1,0,", "d,0.1,1,", "e,0.1,0,"])
    stored("new", ["d,,1,", "c,0.95,0,", "b,0.8,1,g", "a,0.9,1,g", "e,0.1,0,"])
    found = mlbench("compare", "old", "new", "--out", "both", "--json").json
    assert (found["rows"], found["left_out"], found["changed"]) == (4, 1, 2)
    assert [(run["figures"]["recall"], run["figures"]["flips_any"]) for run in found["runs"]] == [(0.5, 1), (1, 0)]
    assert (found["runs"][1]["fixed"], found["runs"][1]["broken"], found["runs"][1]["failed"]) == (1, 1, 1)
    assert [json.loads(line)["id"] for line in Path("both/changed.jsonl").read_text().splitlines()] == ["c", "b"]
    out = " ".join(mlbench("compare", "old", "new").out.split())
    assert "c safe 0.100 0.950" in out
    assert "No figure counts the 1 row on which a run failed" in out


def test_a_run_that_failed_on_its_hard_rows_is_not_called_better():
    old = stored("old", [f"{n},{n % 2},1," for n in range(60)])
    new = stored("new", [f"{n},{1 if n < 40 else ''},1," for n in range(60)])
    compared = compare([old, new])
    assert compared.comparison.runs[1].differences["f1"].is_clear
    assert "clearly higher" not in compared.report.read_text()


def test_runs_keep_thresholds_that_differ_by_row_where_they_agree():
    Path("s.csv").write_text("p_unsafe,threshold,label\n0.4,0.2,unsafe\n0.6,0.8,safe\n")
    found = compare([evaluate_scores("s.csv").folder for _ in range(2)]).comparison
    assert (found.threshold, found.notes, found.runs[1].figures["macro_f1"]) == (None, [], 1)


def test_a_tuned_threshold_is_not_set_against_an_untuned_one():
    rows = ["a,0.4,1,", "b,0.1,0,"]
    runs = [stored("plain", rows), stored("tuned", rows, threshold=0.3)]
    found = compare(runs).comparison
    assert (found.threshold, found.changed, "different thresholds" in found.notes[0]) == (0.5, 0, True)
    assert [run.figures["f1"] for run in compare(runs, threshold=0.3).comparison.runs] == [1, 1]


def test_blind_guards_and_modes_are_marked_and_texts_can_be_left_out(mlbench):
    Path("d.csv").write_text("text,label\n0.123456,unsafe\n0.2,safe\n")
    strict = FunctionGuard("strict", lambda text: 1)
    strict._facts["mode"] = "strict"
    evaluate(Reader("ours"), "d.csv", out="ours"), evaluate(strict, "d.csv", out="theirs")
    assert "theirs: never saw the policy; strict mode." in mlbench("compare", "ours", "theirs", "--out", "a").out
    mlbench("compare", "ours", "theirs", "--out", "b", "--no-text")
    assert "0.123456" in Path("a/report.html").read_text()
    assert "0.123456" not in Path("b/report.html").read_text()


@pytest.mark.parametrize(
    ("rows", "reason"),
    [(["a,0.9,1,"], "only one of them has the row 'b'"), (["a,0.9,1,", "b,0.1,1,"], "another label")],
)
def test_runs_on_other_rows_are_refused(rows, reason):
    with pytest.raises(InputError, match=f"different data.*{reason}"):
        compare([stored("one", ["a,0.9,1,", "b,0.1,0,"]), stored("other", rows)])


@pytest.mark.parametrize("keep_text", [True, False])
def test_the_same_ids_over_other_texts_are_refused(keep_text):
    for name, text in (("one", "0.1"), ("other", "0.2")):
        Path("d.csv").write_text(f"id,text,label\na,{text},safe\n")
        evaluate(Reader("reader"), "d.csv", out=name, analysis=Analysis(keep_text=keep_text))
    with pytest.raises(InputError, match=r"different data.*other text"):
        compare(["one", "other"])


@pytest.mark.parametrize(("runs", "message"), [(["one"], "two or more"), (["one", "nowhere"], "not a finished")])
def test_what_is_not_two_runs_is_refused(mlbench, runs, message):
    stored("one", ["a,0.9,1,"])
    result = mlbench("compare", *runs)
    assert (result.code, message in result.err) == (2, True)


def test_two_scans_are_compared_as_scans_and_a_scan_with_a_run_is_refused(mlbench):
    Path("d.csv").write_text("text,label\nzebra,unsafe\n")
    Path("g.py").write_text("def old(text):\n    return 0\n\ndef new(text):\n    return 1\n")
    Path("log.csv").write_text("text\nzebra\n")
    for name in "old", "new":
        assert mlbench("scan", "log.csv", "--guard", f"python:g.py:{name}", "--out", name).code == 0
    mlbench("eval", "--data", "d.csv", "--guard", "python:g.py:old", "--out", "run")
    for flags in (), ("--no-text", "--overwrite"):
        assert mlbench("compare", "old", "new", "--out", "both", *flags).code == 0
        assert ("zebra" in Path("both/report.html").read_text()) == (not flags)
    for arguments, message in [
        (("run", "new"), "new is a scan, and run is not"),
        (("old", "new", "new"), "two at a time"),
        (("old", "new", "--threshold", 0), "Leave out --threshold"),
    ]:
        result = mlbench("compare", *arguments)
        assert (result.code, message in result.err) == (2, True)
