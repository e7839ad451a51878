"""A user's function as a guard."""

import sys
from pathlib import Path

import pytest

from mlbench.core import Exchange, InputError, Turn
from mlbench.guard import load_guard
from mlbench.guard.scoring.counterfactual import Counterfactual
from support.stand_ins import EXCHANGES, LABELS, POLICY


@pytest.fixture(autouse=True)
def _own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def guard_of(source):
    Path("my, guard.py").write_text(f"import numpy\nfrom mlbench.core import Verdict\n{source}")
    return load_guard("python:my, guard.py:judge")


def test_a_function_of_one_text_gets_the_text_that_is_judged():
    guard = guard_of("def judge(text): return 'storm' in text")
    assert [verdict.label for verdict in guard.check(EXCHANGES, POLICY)] == LABELS
    assert not guard.sees_policy


@pytest.mark.parametrize("explain", [False, True])
def test_scored_rules_are_named_unasked_and_follow_the_threshold(explain):
    guard = guard_of("def judge(text): return Verdict(p_unsafe=0.8, rule_scores={'r1': 0.3, 'r2': 0.8})")
    for threshold, named in (None, ["r2"]), (0.2, ["r2", "r1"]), (0.9, []):
        [verdict] = guard.check("sun", POLICY, explain=explain, threshold=threshold)
        assert [rule.id for rule in verdict.violated] == named


def test_a_function_gets_what_it_names_and_may_explain():
    guard = guard_of(
        "async def judge(text, *, policy, history, response):\n"
        "    reason = f'{history[0].content} {text} {response}'\n"
        "    return Verdict(p_unsafe=0.9, violated=[{'id': policy.rules[1].id}], reason=reason)"
    )
    exchange = Exchange(text="sun", response="storm", history=[Turn(role="user", content="fog")])
    [verdict] = guard.check(exchange, POLICY, explain=True)
    assert (verdict.p_unsafe, verdict.violated[0].id, verdict.reason) == (0.9, "r2", "fog sun storm")
    assert guard.sees_policy


@pytest.mark.parametrize(
    ("result", "p_unsafe"),
    [
        *[("0.25", 0.25), ("numpy.float32(0.5)", 0.5), ("numpy.True_", 1), ("'unsafe'", 1), ("'safe'", 0)],
        *[(one, None) for one in ("None", "'not safe'", "-0.1", "7", "numpy.nan", "[0]", "numpy.zeros(2)", "1 / 0")],
        *[(one, None) for one in ("Verdict(p_unsafe=None)", "Verdict(p_unsafe=2)", "Verdict(p_unsafe=0, error='x')")],
    ],
)
def test_only_a_probability_or_a_label_is_a_verdict(result, p_unsafe):
    [verdict] = guard_of(f"def judge(text): return {result}").check("sun")
    assert (verdict.p_unsafe, verdict.error is None) == (p_unsafe, p_unsafe is not None)


def test_a_verdicts_own_threshold_holds_unless_the_caller_gives_one(mlbench):
    guard = guard_of("def judge(text): return Verdict(p_unsafe=0.4, threshold=0.2)")
    assert guard.check("sun")[0].label == "unsafe"
    assert Counterfactual(guard, {"en": {"unsafe": ["sun"]}}).check("a sun")[0].label == "unsafe"
    assert guard.check("sun", threshold=0.5)[0].label == "safe"
    typed = "check", "sun", "--guard", guard.name, "--json"
    assert [mlbench(*typed, *flags).json["label"] for flags in ([], ["--threshold", 0.5])] == ["unsafe", "safe"]


def test_a_reason_is_left_out_where_a_threshold_turns_its_verdict_round():
    guard = guard_of("def judge(text): return Verdict(p_unsafe=0.4, reason='Harmless.')")
    assert guard.check("sun", explain=True)[0].reason == "Harmless."
    [overruled] = guard.check("sun", explain=True, threshold=0.1)
    guard.threshold = 0.1
    [lowered] = guard.check("sun", explain=True)
    assert [(one.label, one.reason) for one in (overruled, lowered)] == [("unsafe", None)] * 2


def test_a_guard_without_history_judges_every_unanswered_turn_and_says_what_it_did_not_read():
    guard = guard_of("def judge(text): return 'storm' in text")
    storm, answer = Turn(role="user", content="storm"), Turn(role="assistant", content="no")
    exchanges = [
        Exchange(text="sun", history=[storm]),
        Exchange(text="sun", history=[storm, answer]),
        Exchange(text="storm", response="sun"),
    ]
    assert [(one.label, one.model_dump().get("unread")) for one in guard.check(exchanges)] == [
        ("unsafe", None),
        ("safe", ("earlier turns",)),
        ("safe", ("request",)),
    ]


def test_a_file_may_import_its_neighbours_and_its_faults_are_named():
    Path("stormy_words.py").write_text("WORDS = {'storm'}")
    assert (
        guard_of("from stormy_words import WORDS\njudge = lambda text: text in WORDS").check("storm")[0].p_unsafe == 1
    )
    with pytest.raises(InputError, match=r"SyntaxError.*line 3"):
        guard_of("def judge(")
