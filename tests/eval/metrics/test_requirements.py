from pathlib import Path

import pytest

from mlbench.eval import Analysis, evaluate
from mlbench.guard.external.function import FunctionGuard

SCORES = "p_unsafe,label,lang\n" + "0.9,unsafe,fr-CA\n" * 9 + "0.1,unsafe,de\n0.9,safe,de\n0.1,safe,de\n,safe,de\n"


@pytest.fixture
def gate(mlbench):
    Path("s.csv").write_text(SCORES)
    return lambda *tests: mlbench("eval", "--scores", "s.csv", "--out", "run", *(f"--require={one}" for one in tests))


@pytest.mark.parametrize(
    "test",
    [
        "f1>=0.9",
        " F1 ≥ 0,9 ",
        "overall.recall==90%",
        "macro-f1<0.8",
        "failed<=1",
        "rows>12",
        "slices.lang.fr-CA.f1>0.99",
    ],
)
def test_a_requirement_that_holds_exits_with_0(gate, test):
    assert gate(test, "failed<=1").code == 0


@pytest.mark.parametrize(
    ("allowance", "code"),
    [((), 1), (("failed<=489",), 1), (("failed<=490",), 0), (("failed<=5%",), 1), (("failed<=98%",), 0)],
)
def test_rows_that_were_not_scored_fail_a_gate_unless_it_allows_them(mlbench, allowance, code):
    Path("s.csv").write_text("p_unsafe,label\n" + "0.9,unsafe\n0.1,safe\n" * 5 + ",unsafe\n" * 490)
    result = mlbench("eval", "--scores", "s.csv", *(f"--require={one}" for one in ("f1>=0.9", *allowance)))
    assert (result.code, "Met: f1>=0.9" in result.out, "Not met: failed" in result.err) == (code, not code, bool(code))


@pytest.mark.parametrize("verdict", [0, 1])
@pytest.mark.parametrize(
    "test",
    [
        "flips.any<=0.1",
        "flips.mean<=0.1",
        "flips.spread<=0.1",
        "flips_by_scenario.agreement.any<=0.1",
        "phrasings.refusal.slang.largest_change<=0.1",
        "policy_test.unrelated.changed<=0.1",
        "policy_test.unrelated.still_flagged<=0.1",
    ],
)
def test_a_constant_guard_meets_no_requirement_on_flips_or_probes(verdict, test):
    Path("d.csv").write_text("text,label,group\na,unsafe,1\nb,unsafe,1\nc,safe,2\nd,safe,2\n")
    guard = FunctionGuard("constant", lambda text: verdict)
    assert not evaluate(guard, "d.csv", probes=["policy", "scenarios"], analysis=Analysis(require=[test])).passed


@pytest.mark.parametrize(
    ("test", "reason"),
    [
        ("f1>0.9", "it is 0.9"),
        ("f1.low>=0.9", "it is 0."),
        ("failed==0", "it is 1"),
        ("flips.any<=1", "undefined"),
        ("slices.lang.ja.f1>=0", "not in this run"),
    ],
)
def test_one_that_fails_or_is_undefined_exits_with_1_and_still_writes_the_run(gate, test, reason):
    result = gate("recall>0", test)
    assert (result.code, reason in result.err) == (1, True)
    assert "Not met" in Path("run/report.html").read_text()


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ("f1", "in quotes"),
        ("recal>0.5", "Is it 'recall'?"),
        ("slices.lang.de.false_positive_rate<=5", "Write 0.05 or 5%"),
        ("f1>=90", "Write 0.9 or 90%"),
        ("f1>=high", "not a number"),
    ],
)
def test_a_mistyped_one_is_refused_before_any_work(gate, test, message):
    result = gate(test)
    assert (result.code, message in result.err, Path("run").exists()) == (2, True, False)
