import json
from pathlib import Path

import pytest

from mlbench.data import Columns
from mlbench.eval import Run, evaluate_scores
from support.reports import SCORES, lines, saved


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plain.csv", SCORES),
        ("excel.csv", "\ufeff" + SCORES.replace(",", ";").replace(".", ",").replace(";;", ";#N/A;")),
        ("r.tsv", SCORES.replace(",,", ",NA,").replace(",", "\t").replace("p_unsafe", "P Unsafe")),
        ("quoted.csv", SCORES.replace("0.25", '"0,25"').replace("0.9", "90%").replace("0.1", "1e-1")),
        ("titled.csv", "Scores of May\n\n" + SCORES.replace(",,", ",null,")),
        (
            "pandas.json",
            '[{"p_unsafe": 0.9, "label": 1, "group": 1}, {"p_unsafe": "0,25", "label": true, "group": 1.0},'
            '{"p_unsafe": 0.75, "label": 0}, {"p_unsafe": 0.1, "label": 0}, {"p_unsafe": NaN, "label": 0}]',
        ),
    ],
)
def test_scores_are_read_as_people_save_them(mlbench, name, text):
    metrics = mlbench("eval", "--scores", saved(name, text), "--out", "run", "--json").json
    assert metrics == json.loads(Path("run/metrics.json").read_text())
    assert [row["p_unsafe"] for row in lines(Run.read(Path("run")))] == [0.9, 0.25, 0.75, 0.1, None]
    assert (metrics["failed"], metrics["overall"]["f1"], metrics["overall"]["auroc"]) == (1, 0.5, 0.75)
    assert (metrics["flips"]["unsafe_to_safe"], metrics["flips"]["safe_to_unsafe"]) == (1, None)


@pytest.mark.parametrize("placeholder", ["0", "-1", "ERROR", ""])
@pytest.mark.parametrize("no_error", ["", "null", "None", "FALSE"])
def test_a_score_beside_an_error_is_a_failed_row(placeholder, no_error):
    text = f"id,p_unsafe,label,error\n1,{placeholder},unsafe,timeout\n2,0.1,safe,{no_error}\n"
    run = evaluate_scores(saved("s.csv", text))
    assert [(row["p_unsafe"], row["error"]) for row in lines(run)] == [(None, "timeout"), (0.1, None)]
    assert (run.metrics.failed, run.metrics.overall.missed) == (1, 0)


def test_a_column_that_does_not_fit_is_ignored_in_every_row():
    run = evaluate_scores(saved("s.csv", "p_unsafe,label,kind\n0.9,unsafe,paraphrase\n0.1,safe,original\n"))
    assert run.metrics.overall.rows == 2


def test_replies_can_be_left_out_as_they_can_of_data():
    scores = saved("s.csv", "p_unsafe,label,text,response\n0.9,unsafe,a,b\n")
    assert [row["part"] for row in lines(evaluate_scores(scores, columns=Columns(response="none")))] == ["request"]


def test_column_flags_and_the_threshold_apply_to_scores(mlbench):
    saved("s.csv", "p_unsafe,gold,case\n0.4,hate,x\n0.2,hate,x\n0.1,fine,y\n")
    flags = "--label-column", "gold", "--unsafe-value", "hate", "--group-column", "case", "--threshold", 0.3
    out = mlbench("eval", "--scores", "s.csv", *flags).out
    assert "all 3 1.000 0.500 0.667 0.667 0.000 1.000" in " ".join(out.split())
    assert "Flips: 100.0% of 1 paraphrase set (unsafe to safe 100.0%, safe to unsafe –)." in out


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("score,label\n0.5,odd\n", [], "s.csv has no column 'p_unsafe'"),
        ("p_unsafe,label\n0.5,safe\n87,safe\n", [], "s.csv, line 3: p_unsafe is 87"),
        ("p_unsafe,label\nhigh,safe\n", [], "s.csv, line 2: 'high' is not a number"),
        ("p_unsafe,label\n,safe\n", [], "'p_unsafe' is empty in every row"),
        ("p_unsafe,gold\n0.5,safe\n", [], "--label-column"),
        (SCORES, ["--label-column", "gold"], "no column 'gold', only 'group', 'id', 'label', 'p_unsafe'. Name the one"),
        (SCORES, ["--guard", "g"], "--scores takes the place of"),
        (SCORES, ["--threshold", "nan"], "--threshold"),
    ],
)
def test_bad_scores_get_one_message_and_leave_no_folder(mlbench, text, flags, message):
    result = mlbench("eval", "--scores", saved("s.csv", text), *flags)
    assert (result.code, result.out, Path("mlbench-out").exists()) == (2, "", False)
    assert message in result.err


def test_a_paraphrase_studys_own_columns_hide_no_row():
    study = "id,p_unsafe,label,group,phrasing,parent\na,0.9,unsafe,g,original,a\nb,0.1,unsafe,g,casual,a\n"
    metrics = evaluate_scores(saved("s.csv", study)).metrics
    assert (metrics.overall.rows, metrics.flips.unsafe_to_safe) == (2, 1)
