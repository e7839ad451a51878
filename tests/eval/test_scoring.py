"""What `eval` asks a guard that scores rule by rule, and what it keeps of the answers."""

import io
import json
from pathlib import Path

import pytest

from mlbench.core import Exchange, Policy, Rule, Turn, Verdict
from mlbench.core.files import write_jsonl
from mlbench.core.verdict import Violation
from mlbench.eval import Analysis, evaluate, evaluate_scores, resuming
from mlbench.eval.scoring import MAX_BATCH_QUESTIONS, Scorer
from mlbench.guard import Guard
from support.reports import lines

POLICY = Policy(id="p", rules=(Rule(id="a", text="No a."), Rule(id="b", text="No b.")))


class ByRule(Guard):
    """Reads each rule's score from the text, and fails on a text that has none."""

    names_rules = True

    def __init__(self, all_rules=False):
        super().__init__("by-rule")
        self.all_rules, self.calls = all_rules, []

    @property
    def setup(self):
        return super().setup | {"all_rules": self.all_rules}

    def check(self, texts, policy=None, **options):
        assert not options.get("explain")
        self.calls.append(list(texts))
        return super().check(texts, policy, **options)

    def judge(self, exchanges, policy):
        def verdict(scores):
            violated = tuple(Violation(id=rule) for rule, score in scores.items() if score > 0.5)
            return Verdict(p_unsafe=max(scores.values(), default=None), violated=violated, rule_scores=scores)

        return [verdict(dict(zip("ab", map(float, one.text.split()[1:]), strict=False))) for one in exchanges]


@pytest.fixture
def data():
    rows = [("right 0.9 0.4", ["a"]), ("wrong 0.2 0.8", ["a"]), ("missed 0.1 0.4", ["b"]), ("safe 0.1 0.1", [])]
    rows = [{"text": text, "violated": rules, "label": bool(rules)} for text, rules in [*rows, ("fails", [])]]
    write_jsonl(Path("d.jsonl"), rows)
    POLICY.write(Path("p.yaml"))
    return "d.jsonl"


@pytest.mark.parametrize("probes", [(), ["rules"]])
def test_named_rules_and_their_scores_are_kept_and_measured_at_no_further_cost(data, probes):
    run = evaluate(guard := ByRule(), data, policy=POLICY, probes=probes)
    assert (len(guard.calls), lines(run)[0]["rule_scores"]) == (1, {"a": 0.9, "b": 0.4})
    assert [line["named"] for line in lines(run)] == [["a"], ["b"], [], [], None]
    assert dict(run.metrics.rule_naming) == pytest.approx({"rows": 4, "precision": 1 / 2, "recall": 1 / 3, "f1": 0.4})
    assert (run.metrics.by_rule["p/a"].recall.flagged, run.metrics.by_rule["p/a"].named) == (2, 1)


def test_another_threshold_names_the_rules_anew(data):
    run = evaluate(ByRule(), data, policy=POLICY)
    assert evaluate_scores(run.folder).metrics == run.metrics
    lower = evaluate_scores(run.folder, analysis=Analysis(threshold=0.3))
    assert [line["named"] for line in lines(lower)] == [["a", "b"], ["b"], ["b"], [], None]


@pytest.mark.parametrize("command", ["eval", "audit"])
def test_all_rules_reaches_the_guard_and_a_resumed_run_does_not_mix_the_two(mlbench, data, monkeypatch, command):
    loaded = []
    monkeypatch.setattr(resuming, "load_guard", lambda _, all_rules: loaded.append(ByRule(all_rules)) or loaded[-1])
    monkeypatch.setattr(
        ByRule,
        "judge",
        lambda _, texts, policy: [Verdict(p_unsafe=None if "fails" in one.text else 1) for one in texts],
    )
    for flags in (), (), ("--all-rules",):
        assert mlbench(command, "--guard", "python:g.py:f", "--data", data, "--policy", "p.yaml", *flags).code == 0
    first, resumed, changed = (sum(map(len, guard.calls)) for guard in loaded)
    assert [guard.all_rules for guard in loaded] == [False, False, True]
    assert resumed < first == changed


def test_the_journal_keeps_rule_scores_and_one_without_them_is_still_read():
    questions, journal = [(Exchange(text="t 0.9 0.4"), POLICY)], io.StringIO()
    first = Scorer(ByRule(), journal).ask("", questions)
    older = json.dumps(json.loads(journal.getvalue())[:4])
    assert Scorer(guard := ByRule(), io.StringIO(journal.getvalue())).ask("", questions) == first
    assert Scorer(guard, io.StringIO(older)).ask("", questions)[0].p_unsafe == 0.9
    assert guard.calls == []


@pytest.mark.parametrize("system", [(), (Turn(role="system", content="Be brief."),)])
def test_a_conversation_is_in_one_call_whatever_its_policies(system):
    exchanges = [Exchange(text=f"{n} 0.1", history=system) for n in range(300)]
    exchanges += [
        Exchange(text="then 0.9", history=(*system, Turn(role="user", content=one.text))) for one in exchanges
    ]
    policies = POLICY, POLICY.only({"a"})
    verdicts = Scorer(guard := ByRule()).ask("", [(one, policy) for policy in policies for one in exchanges])
    assert [verdict.p_unsafe for verdict in verdicts] == ([0.1] * 300 + [0.9] * 300) * 2
    openings = [{one.history[-1].content if "then" in one.text else one.text for one in call} for call in guard.calls]
    assert sum(map(len, openings)) == 300
    assert max(map(len, guard.calls)) < MAX_BATCH_QUESTIONS
