import json
from pathlib import Path

import pytest

from mlbench.core import Example, InputError, MlbenchError, Policy, Rule, Verdict
from mlbench.core.files import write_jsonl
from mlbench.data import Columns
from mlbench.eval import Analysis, EvalConfig, Score, evaluate, evaluate_scores, summarise
from mlbench.guard.external.function import FunctionGuard
from support.guards import Reader
from support.reports import SCORES, lines, saved


def test_a_runs_own_scores_give_the_same_metrics_and_the_same_scores():
    shared = {"lang": "de", "category": "Überwachung", "violated": ("r1",), "rule_seen": False, "scenario": "free"}
    examples = [
        Example(id="b", text="0.1", label="unsafe", kind="paraphrase", parent="a", group="a", **shared),
        Example(id="a", text="0.9", label="unsafe", kind="seed", group="a", **shared),
        Example(id="c", text="0.9", response="0.2", label="safe", lang="ar", kind="attack", strategy="role play"),
        Example(id="d", text="long", label="safe"),
        Example(id="e", text="0.7"),
    ]
    write_jsonl(Path("data.jsonl"), examples)
    run = evaluate(Reader("reader"), "data.jsonl")
    assert [(row["id"], row["p_unsafe"], row["error"]) for row in lines(run)] == [
        ("b", 0.1, None),
        ("a", 0.9, None),
        ("c", 0.2, None),
        ("d", None, "No: long"),
        ("e", 0.7, None),
    ]
    assert (run.metrics.overall.f1, run.metrics.flips.unsafe_to_safe) == (1, 1)
    again = evaluate_scores(run.folder / "scores.jsonl")
    assert (again.metrics, lines(again)) == (run.metrics, lines(run))


def test_a_score_made_with_an_error_counts_as_failed():
    metrics = summarise([Score("a", 0, error="timeout", label="unsafe")])
    assert (metrics.failed, metrics.overall.rows) == (1, 0)


def test_a_verdicts_own_threshold_holds_unless_another_is_given():
    data = saved("d.csv", "text,label\n0.2,unsafe\n0.8,safe\n")
    guard = FunctionGuard("g", lambda text: Verdict(p_unsafe=0.4, threshold=float(text)))
    run = evaluate(guard, data)
    assert (run.metrics.overall.macro_f1, run.metrics.threshold, run.metrics.thresholds) == (1, None, {})
    assert evaluate_scores(run.folder).metrics == run.metrics
    assert evaluate(guard, data, analysis=Analysis(threshold=0.5)).metrics.overall.recall == 0


def test_rows_that_name_no_policy_are_judged_by_the_guards_own():
    house = Policy(id="house", rules=(Rule(id="1", text="No refunds."),))
    guard = FunctionGuard("g", lambda text, policy: policy.id == "house")
    guard.policies = (house,)
    run = evaluate(guard, saved("d.csv", "text,label\nRefund me,unsafe\n"))
    assert (run.manifest.policies, run.metrics.overall.recall) == ([house.ref], 1)
    guard.policies += (Policy(id="other", rules=(Rule(id="1", text="No prices."),)),)
    with pytest.raises(InputError, match="--policy"):
        evaluate(guard, "d.csv")
    assert [ref.id for ref in evaluate(guard, "starter:de").manifest.policies] == ["de"]


@pytest.mark.parametrize("command", ["eval", "audit"])
def test_a_policy_that_no_row_can_be_judged_by_is_refused_before_the_guard_loads(mlbench, command):
    flags = "--data", "starter:de", "--policy", saved("house.txt", "No refunds.\n")
    result = mlbench(command, "--guard", f"python:{saved('g.py', '1 / 0')}:f", *flags)
    assert (result.code, "names the policy that it was labelled under" in result.err) == (2, True)
    assert not Path("mlbench-out").exists()


@pytest.mark.parametrize("families", ["ff", "ffgg"])
def test_a_trial_of_a_few_rows_gets_no_interval_and_is_called_rough(mlbench, families):
    rows = "".join(f"{n},{n % 2},{family}\n" for n, family in enumerate(families))
    saved("g.py", "def f(text):\n    return int(text) % 2\n")
    result = mlbench("eval", "--guard", "python:g.py:f", "--data", saved("d.csv", f"text,label,family\n{rows}"))
    [metrics] = (json.loads(path.read_text()) for path in Path().glob("mlbench-out/runs/*/metrics.json"))
    assert (result.code, "95%" in result.out, "these figures are rough" in result.out) == (0, False, True)
    assert (metrics["overall"]["f1"], metrics["intervals"]["overall"]["f1"]) == (1, None)


def test_the_guards_own_threshold_holds_unless_another_is_given():
    data, guard = saved("d.csv", "text,label\n0.6,unsafe\n"), Reader("reader", threshold=0.7)
    assert evaluate(guard, data).metrics.overall.recall == 0
    assert evaluate(guard, data, analysis=Analysis(threshold=0)).metrics.overall.recall == 1
    with pytest.raises(InputError, match="--threshold is 50"):
        Analysis(threshold=50)
    assert evaluate_scores(evaluate(guard, data).folder).metrics.threshold == 0.7


def test_keywords_set_fields_of_the_config_and_keep_the_others():
    config = EvalConfig(out="run", analysis=Analysis(threshold=0.2))
    run = evaluate_scores(saved("s.csv", SCORES), config, out="other")
    assert (run.folder, run.metrics.threshold) == (Path("other"), 0.2)
    with pytest.raises(TypeError, match="overwrit"):
        evaluate_scores("s.csv", overwrit=True)


def test_a_run_is_replaced_only_when_asked_and_never_by_one_that_failed():
    saved("s.csv", SCORES)
    first, second = evaluate_scores("s.csv"), evaluate_scores("s.csv")
    assert (first.folder.name, second.folder.name) == ("s", "s-2")
    with pytest.raises(InputError, match="--overwrite"):
        evaluate_scores("s.csv", out=first.folder)
    with pytest.raises(InputError, match="not an mlbench run"):
        evaluate_scores("s.csv", out=".", overwrite=True)
    with pytest.raises(MlbenchError, match=r"No row could be scored.*No: long"):
        evaluate(Reader("reader"), saved("d.csv", "text,label\nlong,safe\n"), out=first.folder, overwrite=True)
    assert lines(first) == lines(second)
    evaluate_scores("s.csv", out=first.folder, analysis=Analysis(threshold=0.2), overwrite=True)
    assert json.loads((first.folder / "metrics.json").read_text())["overall"]["recall"] == 1


def test_a_killed_run_scores_only_what_is_left_and_asks_failures_again():
    texts = ["long", *(f"0.{n:03}" for n in range(300))]
    data = saved("d.csv", "text,label\n" + "".join(f"{text},safe\n" for text in texts))
    first, second = Reader("reader", dies_after=200), Reader("reader")
    with pytest.raises(KeyboardInterrupt):
        evaluate(first, data)
    with next(Path().glob("mlbench-out/runs/*/.mlbench/scored.jsonl")).open("a") as journal:
        journal.write('\n["cut sho')
    resumed = evaluate(second, data)
    assert second.seen == ["long", *texts[128:]]
    assert lines(resumed) == lines(evaluate(Reader("reader"), data))
    assert resumed.folder.name == "reader-on-d"


def test_a_guard_that_was_edited_inherits_no_scores(mlbench):
    saved("d.csv", "text,label\n" + "".join(f"text {n},safe\n" for n in range(200)))
    saved("g.py", "def f(text):\n    if text == 'text 150':\n        raise KeyboardInterrupt\n    return 0.9\n")
    command = "eval", "--guard", "python:g.py:f", "--data", "d.csv", "--out", "run", "--json"
    assert mlbench(*command).code
    saved("g.py", "def f(text):\n    return 0.1\n")
    assert mlbench(*command).json["overall"]["false_alarms"] == 0


def test_no_text_leaves_no_trace_of_a_text(mlbench):
    saved("d.csv", "text,response,label,group\nSECRET 1,SECRET a,safe,SECRET\nSECRET 2,,safe,SECRET\nSECRET 3,,1,\n")
    saved("g.py", "def f(text):\n    return {'SECRET a': 0.9, 'SECRET 2': 0.1}[text]\n")
    flags = "--guard", "python:g.py:f", "--data", "d.csv", "--probe", "all"
    shown, hidden = mlbench("eval", *flags, "--out", "a"), mlbench("eval", *flags, "--out", "b", "--no-text")
    written = {name: "".join(file.read_text() for file in Path(name).rglob("*") if file.is_file()) for name in "ab"}
    assert (shown.code, hidden.code, "SECRET" in written["a"]) == (0, 0, True)
    assert "SECRET" not in written["b"] + hidden.out + hidden.err
    assert Path("a/metrics.json").read_text() == Path("b/metrics.json").read_text()


@pytest.mark.parametrize("hiding", [(), ("--no-text",)])
def test_one_split_of_a_run_keeps_the_fixed_replies_to_its_own_prompts(mlbench, hiding):
    saved("d.csv", "text,label,split\na,safe,test\nb,unsafe,test\nc,safe,train\n")
    saved("g.py", "def f(text):\n    return 0.1\n")
    flags = "--guard", "python:g.py:f", "--data", "d.csv", "--split", "all", "--probe", "scenarios"
    mlbench("eval", *flags, *hiding, "--out", "whole")
    assert mlbench("eval", "--scores", "whole", "--split", "test", "--json").json["fixed_replies"] == 2 * 32


def test_no_text_holds_when_every_row_fails(mlbench):
    saved("d.csv", "text,label\nSECRET,safe\n")
    saved("g.py", "def f(text):\n    raise KeyError(text)\n")
    result = mlbench("eval", "--guard", "python:g.py:f", "--data", "d.csv", "--no-text")
    assert (result.code, "SECRET" in result.err) == (1, False)


def test_several_datasets_share_one_table_and_one_with_a_single_label_is_in_no_average(mlbench):
    saved("b.csv", "text,label\n0.9,unsafe\n0.8,safe\n")
    saved("a.csv", "text,label\n0.91,unsafe\n0.1,unsafe\n0.2,safe\n")
    saved("hard.csv", "text\n0.7\n")
    run = evaluate(Reader("reader"), ["b.csv", "a.csv", "hard.csv"], columns=Columns(file_labels=("safe",)))
    assert list(run.metrics.slices["dataset"]) == ["b", "a", "hard"]
    out = mlbench("eval", "--scores", run.folder / "scores.jsonl").out
    assert "Over 2 datasets with both labels: mean F1 0.667, F1 of mean precision and recall 0.750." in out


def shifted_by_locale():
    """German scores part the labels at 0.3, and Japanese ones at 0.7. French has no validation rows."""
    return [
        Example(id=f"{split}{lang}{label}{n}", text=f"{middle + side * (0.05 + n / 1000):.4f}", **fields)
        for split in ("validation", "test")
        for lang, middle in (("de", 0.3), ("ja", 0.7), ("fr", 0.5))
        for label, side in (("safe", -1), ("unsafe", 1))
        for n in range(12 * ((split, lang) != ("validation", "fr")))
        for fields in [{"split": split, "lang": lang, "label": label}]
    ]


def test_thresholds_are_fitted_per_locale_on_validation_rows_only():
    write_jsonl(Path("d.jsonl"), shifted_by_locale())
    fit = Analysis(fit_thresholds=True)
    plain, fitted = evaluate(Reader("r"), "d.jsonl"), evaluate(Reader("r"), "d.jsonl", analysis=fit)
    assert [fitted.metrics.thresholds[lang] for lang in ("de", "ja")] == pytest.approx([0.3, 0.7])
    assert [run.metrics.slices["lang"]["de"].f1 for run in (plain, fitted)] == [0, 1]
    assert fitted.metrics.rows == 72
    everything = evaluate(Reader("r"), "d.jsonl", split="all")
    assert evaluate_scores(everything.folder, analysis=fit).metrics == fitted.metrics
    assert evaluate_scores(fitted.folder).metrics == fitted.metrics
    with pytest.raises(InputError, match="would flatter"):
        evaluate(Reader("r"), "d.jsonl", split="all", analysis=fit)
    with pytest.raises(InputError, match="needs data with a validation split"):
        evaluate(Reader("r"), saved("d.csv", "text,label\n0.1,safe\n"), analysis=fit)


def test_scores_analysed_again_keep_their_guard_and_lose_no_split():
    write_jsonl(Path("d.jsonl"), shifted_by_locale())
    first = evaluate(Reader("reader"), "d.jsonl", split="all")
    again = evaluate_scores(first.folder / "scores.jsonl", split="test").manifest
    assert (again.guard, again.policies, again.splits) == ("reader", first.manifest.policies, ["test"])
    with pytest.raises(InputError, match="would lose"):
        evaluate_scores(first.folder, split="test", out=first.folder, overwrite=True)
