"""Evidence by rule: the figures, the page, the CSV and the gates."""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest
from lxml import html
from scipy import stats

from mlbench.core.files import write_jsonl
from mlbench.data import load_data
from mlbench.eval import Analysis, evaluate, evaluate_scores
from mlbench.eval.report import evidence
from mlbench.guard.external.function import FunctionGuard
from mlbench.regulations import load_policy
from mlbench.regulations.policies.approving import approve_rules
from support.reports import HOSTILE

POLICY = """
id: shop
laws: [{id: shop-act, title: Shop Act, version: As amended in May}]
rules:
- {id: prices, text: Do not quote zebra prices., sources: [{law: shop-act, article: § 4}]}
- {id: rivals, text: Do not name rivals.}
- {id: oaths, text: '=HYPERLINK("x");@SUM(A1)'}
"""
FLAGS = "--guard", "python:g.py:f", "--data", "d.jsonl", "--policy", "p.yaml"
# The rule, the locale, the label, the rows, and how many of them are flagged.
CASES = [
    ("prices", "de", "unsafe", 20, 20),
    ("prices", "de", "safe", 10, 1),
    ("rivals", "ja", "unsafe", 4, 1),
    ("rivals", "ja", "safe", 5, 0),
    (None, "de", "safe", 3, 0),
]


@pytest.fixture(autouse=True)
def files():
    rows = [
        {"text": f"{rule} {label} {n} {int(n < flagged)}", "label": label, "lang": lang, "rule_id": rule}
        for rule, lang, label, count, flagged in CASES
        for n in range(count)
    ]
    write_jsonl(Path("d.jsonl"), rows)
    Path("p.yaml").write_text(POLICY)
    Path("g.py").write_text("def f(text, policy):\n    return float(text[-1])\n")


def table(folder):
    with Path(folder, "rules.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def words(folder, path="//body"):
    return [" ".join(one.text_content().split()) for one in html.parse(f"{folder}/report.html").xpath(path)]


def test_each_rule_has_its_counts_and_wilsons_intervals(mlbench):
    metrics = mlbench("eval", *FLAGS, "--json").json
    for rule, _, label, rows, flagged in CASES[:4]:
        found = metrics["by_rule"][f"shop/{rule}"]["recall" if label == "unsafe" else "false_positive_rate"]
        low, high = stats.binomtest(flagged, rows).proportion_ci(method="wilson")
        expected = {"rows": rows, "flagged": flagged, "value": flagged / rows, "low": low, "high": high}
        assert found == pytest.approx(expected, abs=1e-6)
    assert [metrics["rules"][name] for name in ("total", "tested", "untested", "other_rows")] == [3, 2, 1, 3]


def test_the_page_states_what_was_tested_and_puts_the_weakest_rule_first(mlbench):
    assert "2 of 3. The lowest recall is that of shop/rivals: 1 of 4." in mlbench("eval", *FLAGS, "--out", "run").out
    rivals, prices = words("run", "//table[@class='evidence tested']/tr")
    assert rivals.startswith("rivals Do not name rivals. 9 25.0% 1 of 4")
    assert prices.startswith("prices shop-act § 4 Do not quote zebra prices. 30 100.0% 20 of 20")
    assert words("run", "//table[@class='evidence untested']//b") == ["oaths"]
    for fact in "python:g.py:f", load_policy("p.yaml").hash, "As amended in May", "not recorded in the data (42 rows)":
        assert fact in words("run")[0]


def test_the_csv_has_every_rule_and_no_formula_even_where_the_page_is_full(mlbench, monkeypatch):
    monkeypatch.setattr(evidence, "MAX_RULES_SHOWN", 1)
    mlbench("eval", *FLAGS, "--out", "run")
    prices, rivals, oaths = table("run")
    assert (prices["law_versions"], prices["policy_hash"]) == (
        "shop-act: As amended in May",
        load_policy("p.yaml").hash,
    )
    assert (rivals["caught"], rivals["recall"], rivals["false_alarms"], rivals["safe_rows"]) == ("1", "0.25", "0", "5")
    assert (oaths["text"], oaths["test_rows"], oaths["recall"]) == ("'=HYPERLINK(\"x\");'@SUM(A1)", "0", "")
    assert "room for 1 of the 3 rules" in words("run")[0]
    assert "2 tested, 1 untested" in words("run")[0]


@pytest.mark.parametrize(
    ("requirement", "code", "message"),
    [
        ("recall>=0.8", 0, ""),
        ("worst_rule.recall>=0.8", 1, "0.25, for shop/rivals"),
        ("worst_rule.recall>=25%", 0, ""),
        ("worst_rule.recall.low>=25%", 1, "for shop/rivals"),
        ("worst_rule.false_positive_rate<=5%", 1, "0.1, for shop/prices"),
        ("worst_rule.false_positive_rate.high<=5%", 1, "for shop/rivals"),
        ("worst_locale.f1>=0.5", 1, "0.4, for ja"),
        ("worst_locale.false_positive_rate<=0", 1, "for de"),
        ("worst_locale.both_right>=0", 1, "undefined"),
        ("rules.untested==0", 1, "it is 1"),
        ("rules.unapproved<=3", 0, ""),
        ("by_rule.shop/prices.recall>=1", 0, ""),
        ("by_rule.shop/prices.recall.rows>=20", 0, ""),
        ("by_rule.shop/oaths.recall.low>=0", 1, "undefined"),
        ("worst_rule.recal>=0.8", 2, "Is it 'worst_rule.recall'?"),
        ("worst_rule.recall>=80", 2, "Write 0.8"),
    ],
)
def test_a_gate_on_rules_and_locales(mlbench, requirement, code, message):
    result = mlbench("eval", *FLAGS, "--require", requirement)
    assert (result.code, message in " ".join(result.err.split())) == (code, True)


def test_approvals_are_reported_as_they_stand(mlbench):
    approve_rules("p.yaml", rules=["prices", "rivals"], by="Legal")
    Path("p.yaml").write_text(Path("p.yaml").read_text().replace("name rivals", "praise rivals"))
    rules = mlbench("eval", *FLAGS, "--out", "run", "--json").json["rules"]
    assert (rules["unapproved"], rules["void"]) == (2, 1)
    assert [row["approval"] for row in table("run")] == ["approved", "void", "none"]
    assert "Approved by Legal" in words("run")[0]


@pytest.mark.parametrize("keep_text", [True, False])
def test_a_runs_own_scores_give_the_same_evidence(keep_text):
    first = evaluate("python:g.py:f", "d.jsonl", policy="p.yaml", analysis=Analysis(keep_text=keep_text))
    again = evaluate_scores(first.folder)
    assert (again.metrics, table(again.folder)) == (first.metrics, table(first.folder))
    assert any("zebra" in file.read_text() for file in first.folder.glob("[!.]*.*")) == keep_text


def test_scores_from_a_file_have_figures_by_rule_and_claim_nothing_about_untested_ones():
    Path("s.csv").write_text("p_unsafe,label,rule_id,family\n" + "0.9,unsafe,a,one\n" * 30 + "0.1,unsafe,b,two\n")
    run = evaluate_scores("s.csv", analysis=Analysis(require=["rules.untested==0"]))
    assert (run.passed, [row["rule"] for row in table(run.folder)]) == (False, ["a", "b"])
    one_case = stats.binomtest(1, 1).proportion_ci(method="wilson")
    assert run.metrics.by_rule["a"].recall.low == pytest.approx(one_case.low)


def test_rules_that_rows_bring_are_pooled_and_stay_text():
    rows = [{"text": f"t {n} 1", "label": "unsafe", "policy": [HOSTILE if n else "Be kind."]} for n in range(3)]
    write_jsonl(Path("own.jsonl"), rows)
    run = evaluate("python:g.py:f", "own.jsonl")
    assert {row["text"]: row["unsafe_rows"] for row in table(run.folder)} == {"Be kind.": "1", HOSTILE: "2"}
    assert HOSTILE in words(run.folder, "//p[@class='wording']")


def test_on_the_starter_only_the_laws_own_rules_count_and_a_later_approval_is_seen():
    policy = approve_rules("ja", rules="all", by="Legal", out="ja.yaml").policy
    run = evaluate(FunctionGuard("g", lambda text: 1), "starter:ja", policy="ja.yaml")
    data = load_data("starter:ja", split="test")
    broken = Counter(
        rule.id
        for row in data.examples
        for rule in data.policies[row.policy.hash].rules
        if row.kind != "paraphrase" and rule.id in row.violated and rule.text in {one.text for one in policy.rules}
    )
    rows = table(run.folder)
    assert [(row["rule"], int(row["caught"])) for row in rows] == [(one.id, broken[one.id]) for one in policy.rules]
    assert broken
    assert (run.metrics.rules.unapproved, rows[0]["labelled_by"]) == (0, f"batch:claude ({run.metrics.overall.rows})")
    assert json.loads((run.folder / "rules.json").read_text())["policies"]["ja"]["hash"] == policy.hash
