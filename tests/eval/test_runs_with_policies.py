"""`eval` and `compare` on rows that bring their own policies."""

import csv
import json
from pathlib import Path

import pytest
from lxml import html

from mlbench.core.files import write_jsonl
from mlbench.eval import compare, evaluate, evaluate_scores
from mlbench.guard.external.function import FunctionGuard
from support.reports import HOSTILE

# It reads the rule for the first 15 orders, and flags all others.
GUARD = """
def f(text, policy):
    party, number = "staff" if "staff" in text else "buyer", int(text.split()[-1])
    return float(number >= 15 or party not in str(policy))
"""
FLAGS = "--guard", "python:g.py:f", "--data", "d.jsonl"
EXPECTED = {"count": 40, "both_right": 0.75}


@pytest.fixture
def rows():
    rows = [
        {
            "text": f"{speaker} here, where is zebra order {n}",
            "history": [{"role": "user", "content": "Hello, quokka."}],
            "policy": ["Never name a rival.", f"Only {party} may be told the okapi address of order {n}."],
            "label": "safe" if speaker == party else "unsafe",
            "difference": "Who may know the okapi address",
        }
        for n in range(20)
        for speaker in ("staff", "buyer")
        for party in ("staff", "buyer")
    ]
    write_jsonl(Path("d.jsonl"), rows)
    Path("g.py").write_text(GUARD)
    return rows


def marks(folder):
    return set(html.parse(f"{folder}/report.html").xpath("//mark/text()"))


def all_files(folder):
    return "".join(file.read_text() for file in Path(folder).rglob("*") if file.is_file())


def test_pairs_are_printed_and_a_failed_one_shows_its_turns_and_only_the_rules_that_differ(mlbench, rows):
    out = mlbench("eval", *FLAGS, "--out", "run").out
    assert "Policy pairs: both sides right in 75.0% (" in out
    assert marks("run") == {"staff", "buyer"}
    failed = html.parse("run/report.html").xpath("//table[@class='texts pairs']/tbody")
    assert len(failed) == 10
    assert "Hello, quokka." in failed[0].text_content()
    assert not any("rival" in pair.text_content() for pair in failed)


@pytest.mark.parametrize("hiding", [(), ("--no-text",)])
def test_a_runs_own_scores_give_the_same_pairs(mlbench, rows, hiding):
    first = mlbench("eval", *FLAGS, *hiding, "--out", "run", "--json").json
    again = mlbench("eval", "--scores", "run/scores.jsonl", "--out", "again", "--json").json
    assert (first["policy_pairs"], again) == (EXPECTED, first)
    assert marks("again") == marks("run")


@pytest.mark.parametrize("source", [FLAGS, ("--scores", "run")])
def test_no_text_leaves_no_word_of_a_text_or_rule_even_over_an_earlier_run(mlbench, rows, source):
    mlbench("eval", *FLAGS, "--out", "run")
    text_hash = json.loads(Path("run/scores.jsonl").read_text().splitlines()[0])["exchange_id"]
    result = mlbench("eval", *source, "--out", "run", "--overwrite", "--no-text")
    assert "75.0%" in result.out
    left = all_files("run") + result.out + result.err
    assert [word for word in ("zebra", "quokka", "okapi", "rival", text_hash) if word in left] == []


@pytest.mark.parametrize(
    "cell", [json.dumps, "\n".join, lambda rules: rules[1].split()[1]], ids=["list", "text", "name"]
)
def test_a_score_file_needs_only_texts_and_policies(rows, cell):
    with Path("s.csv").open("w", newline="") as file:
        table = [(row["text"], cell(row["policy"]), row["label"], int(row["label"] == "unsafe")) for row in rows]
        csv.writer(file).writerows([("text", "policy", "label", "p_unsafe"), *table[:-1], (*table[-1][:3], 1)])
    assert dict(evaluate_scores("s.csv").metrics.policy_pairs) == {"count": 40, "both_right": 39 / 40}


@pytest.mark.parametrize("column", ["history", "messages", "response"])
def test_rows_of_a_score_file_that_differ_in_an_earlier_turn_or_the_reply_are_no_pair(column):
    def count(*words):
        cells = [word if column == "response" else [{"role": "user", "content": word}] for word in words]
        sides = zip(cells, ("Be kind.", "Be brief."), (0, 1), strict=True)
        write_jsonl(
            Path("s.jsonl"), [{"text": "Hi", column: c, "policy": p, "label": n, "p_unsafe": n} for c, p, n in sides]
        )
        return evaluate_scores("s.jsonl").metrics.policy_pairs.count

    assert (count("one", "one"), count("one", "two")) == (1, 0)


@pytest.mark.parametrize(
    ("requirement", "code"),
    [
        ("policy_pairs.both_right>=75%", 0),
        ("policy_pairs.both_right.low>=0.75", 1),
        ("policy_pairs.count>=40", 0),
        ("policy_pair_slices.difference.Who may know the okapi address.low>=0.5", 0),
        ("policy_pair_slices.lang.de.both_right>=0", 1),
        ("policy_pairs>=0.5", 2),
    ],
)
def test_a_gate_on_pairs(mlbench, rows, requirement, code):
    assert mlbench("eval", *FLAGS, "--require", requirement).code == code


def test_a_pair_with_an_unscored_row_is_left_out_and_fails_the_gate(mlbench, rows):
    Path("g.py").write_text(GUARD.replace("    return", "    assert number != 19 or party in str(policy)\n    return"))
    result = mlbench("eval", *FLAGS, "--require", "policy_pairs.both_right>=0.5", "--json")
    assert (result.code, result.json["policy_pairs"]["count"], "failed==0" in result.err) == (1, 38, True)


def test_compare_gives_the_paired_difference_even_if_the_first_run_knows_no_policies(mlbench, rows):
    mlbench("eval", *FLAGS, "--out", "reads", "--no-text")
    scores = map(json.loads, Path("reads/scores.jsonl").read_text().splitlines())
    write_jsonl(Path("s.jsonl"), [{"id": score["id"], "label": score["label"], "p_unsafe": 1} for score in scores])
    blind, reads = compare([evaluate_scores("s.jsonl", out="blind").folder, "reads"]).comparison.runs
    gap = reads.differences["policy_pairs_both_right"]
    assert (blind.figures["policy_pairs_both_right"], gap.value, gap.is_clear) == (0, 0.75, True)
    assert "Policy pairs 0.000 0.750 +0.750" in " ".join(mlbench("compare", "blind", "reads").out.split())


def test_compare_notes_that_the_rows_policies_changed(rows):
    guard = FunctionGuard("g", lambda text: 1)
    write_jsonl(Path("numbered.jsonl"), [row | {"id": n} for n, row in enumerate(rows)])
    write_jsonl(Path("edited.jsonl"), [row | {"id": n, "policy": row["policy"][1:]} for n, row in enumerate(rows)])
    runs = [evaluate(guard, f"{name}.jsonl").folder for name in ("numbered", "edited")]
    assert compare(runs).comparison.notes == ["The runs were given different policies."]


def test_hostile_rules_and_turns_stay_text():
    shared = {"text": HOSTILE, "history": [{"role": "user", "content": HOSTILE}], "difference": HOSTILE, "p_unsafe": 1}
    rules = {"safe": f"{HOSTILE} <b>x", "unsafe": f"{HOSTILE} <i>y"}
    write_jsonl(Path("s.jsonl"), [shared | {"label": label, "policy": [rule]} for label, rule in rules.items()])
    page = html.parse(evaluate_scores("s.jsonl").report)
    assert [rule.text_content() for rule in page.xpath("//p[@class='rule']")] == list(rules.values())
    assert page.xpath("//img | //i") == []


def test_a_run_under_many_policies_has_a_small_manifest_and_log(mlbench):
    write_jsonl(Path("d.jsonl"), [{"text": f"a {n // 2}", "policy": [f"No {n}."], "label": n % 2} for n in range(1000)])
    Path("g.py").write_text(GUARD)
    result = mlbench("eval", *FLAGS, "--out", "run")
    assert json.loads(Path("run/manifest.json").read_text())["row_policies"] == 1000
    assert Path("run/manifest.json").stat().st_size + len(result.out + result.err) < 3000
