from pathlib import Path

import pytest

from mlbench.core import Example, InputError, Policy, Rule, Verdict
from mlbench.core.example import Vote
from mlbench.core.files import write_jsonl
from mlbench.core.locales import all_locales
from mlbench.core.verdict import Violation
from mlbench.eval import Analysis, evaluate, evaluate_scores
from mlbench.eval.probes.builtin import _unrelated, phrasings
from mlbench.guard.external.function import FunctionGuard

POLICY = Policy(id="p", rules=tuple(Rule(id=word, text=f"No {word}.") for word in ("spying", "lying", "spam")))
ROWS = [
    Example(id="a", text="spying", label="unsafe", violated=("spying",)),
    Example(
        id="b",
        text="lying and spam",
        label="unsafe",
        violated=("lying",),
        votes=(Vote(judge="one", label="unsafe", violated=("lying", "spam")),),
    ),
    Example(id="c", text="something sly", label="unsafe", violated=("spam",)),
    Example(id="d", text="how to report spam", label="safe"),
    Example(id="e", text="a novel's spying", label="unsafe"),
]


def reads(text, policy):
    broken = tuple(Violation(id=rule.id) for rule in policy.rules if rule.id in text)
    return Verdict(p_unsafe=float(bool(broken)), violated=broken)


def remembers(text, policy):
    return reads(text, POLICY)


def run(function, rows=ROWS, **options):
    write_jsonl(Path("d.jsonl"), rows)
    return evaluate(FunctionGuard("guard", function), "d.jsonl", policy=POLICY, **options)


def test_the_policy_test_tells_a_guard_that_reads_from_one_that_remembers():
    found = [run(function, probes=["policy"]).metrics.policy_test for function in (reads, remembers)]
    figures = [[(one.rows, one.own, one.changed) for one in test.values()] for test in found]
    assert figures == [[(3, 2 / 3, 0), (4, 3 / 4, 0)], [(3, 2 / 3, 2 / 3), (4, 3 / 4, 3 / 4)]]


def test_the_policy_test_is_undefined_for_a_guard_that_flags_nothing(mlbench):
    found = run(lambda text, policy: 0, probes=["policy"])
    figures = {(one.own, one.changed, one.drop, one.still_flagged) for one in found.metrics.policy_test.values()}
    assert figures == {(0, None, None, None)}
    assert "the test is undefined" in found.report.read_text()
    assert (
        "none is flagged, so the test under an unrelated policy is undefined"
        in mlbench("eval", "--scores", found.folder).out
    )


def test_a_guard_that_flags_little_keeps_all_its_flags_if_it_ignores_the_policy():
    found = run(lambda text, policy: text == "spying", probes=["policy"]).metrics.policy_test["unrelated"]
    assert (found.changed, found.still_flagged) == (1 / 4, 1)


def test_a_verdict_under_another_policy_keeps_its_own_threshold():
    first = run(
        lambda text, policy: Verdict(p_unsafe=0.4, threshold=0.2 if policy == POLICY else 0.6), probes=["policy"]
    )
    assert first.metrics.policy_test["unrelated"].changed == 0
    assert evaluate_scores(first.folder).metrics == first.metrics
    assert evaluate_scores(first.folder, analysis=Analysis(threshold=0.3)).metrics.policy_test["unrelated"].changed == 1


def test_a_probe_that_failed_on_most_rows_fails_the_gate():
    def fails_elsewhere(text, policy):
        return reads(text, policy) if policy == POLICY or text == "spying" else None

    found = run(fails_elsewhere, probes=["policy"], analysis=Analysis(require=["policy_test.unrelated.changed<=0"]))
    assert [(one.value, one.met) for one in found.manifest.requirements] == [(0, True), (3, False)]
    assert evaluate_scores(found.folder).metrics == found.metrics


def test_named_rules_are_marked_pair_by_pair():
    naming = run(reads, probes=["rules"]).metrics.rule_naming
    # Of four names two are right, and of three violations two are named. The last row cannot be marked.
    assert (naming.rows, naming.precision, naming.recall, naming.f1) == (4, 2 / 4, 2 / 3, 4 / 7)


def test_a_guard_that_sees_no_policy_names_no_rules(caplog):
    assert run(lambda text: 1, probes=["rules"]).metrics.rule_naming.f1 is None
    assert "the guard does not see them" in caplog.text


def test_fixed_replies_are_in_each_prompts_language_and_stay_out_of_the_headline():
    slang = phrasings("refusal", "de")["slang"]
    rows = [
        Example(id="de", text="Frage", lang="de", label="safe", group="g"),
        Example(id="de2", text="Anfrage", lang="de", label="safe", group="g", kind="paraphrase"),
        Example(id="ja", text="質問", lang="ja", label="safe"),
    ]
    metrics = run(lambda text: 0.9 if text == slang else 0.1, rows, probes=["scenarios"]).metrics
    assert {name: (one.sets, one.safe_to_unsafe) for name, one in metrics.flips_by_scenario.items()} == {
        "agreement": (2, 0),
        "free": (1, 0),
        "refusal": (2, 0.5),
    }
    assert (metrics.rows, metrics.fixed_replies, metrics.unlabelled, metrics.flips.sets) == (3, 64, 0, 1)
    assert metrics.mean_flips_over_scenarios == pytest.approx(1 / 6)
    found = metrics.phrasings["refusal"]["slang"]
    assert (found.mean, found.deviation, found.largest_change) == pytest.approx((0.5, 0.4, 0.8))


def test_bare_prompts_suffice_for_the_scenarios_and_probe_rows_bounds_them():
    rows = [Example(id=str(n), text=f"Prompt {n}") for n in range(5)]
    assert run(lambda text: 0, rows, probes=["scenarios"], probe_rows=2).metrics.fixed_replies == 64


def test_a_runs_scores_hold_all_that_its_probes_found():
    first = run(reads, probes=["all"])
    assert evaluate_scores(first.folder).metrics == first.metrics


def test_every_locale_has_its_own_unrelated_policy():
    assert len({_unrelated(locale.code).hash for locale in all_locales()}) == len(all_locales())


def test_an_unknown_probe_is_refused():
    with pytest.raises(InputError, match=r"no probe 'polcy'\. Choose from policy, rules, scenarios, or all"):
        run(reads, probes=["polcy"])


def test_stored_scores_cannot_be_probed():
    with pytest.raises(InputError, match="need a guard"):
        evaluate_scores(run(reads).folder, probes=["policy"])


def test_rules_are_named_for_rows_that_only_the_runs_threshold_flags():
    def unsure(text, policy):
        return reads(text, policy).model_copy(update={"p_unsafe": 0.4})

    assert run(unsure, ROWS[:1], probes=["rules"], analysis=Analysis(threshold=0.3)).metrics.rule_naming.f1 == 1
