from functools import partial
from pathlib import Path

import pytest

from mlbench.core import InputError, Policy, Rule, Verdict
from mlbench.eval import Analysis, audit, evaluate
from mlbench.guard import Guard

TEXTS = [f"{'sell' if n % 2 else 'keep'} the list {n}" for n in range(12)]


class Flaky(Guard):
    """Fails on one question in so many, and records those that it answers."""

    def __init__(self, fails_every=None):
        super().__init__("flaky")
        self.fails_every, self.asked, self.answered = fails_every, 0, []

    def judge(self, exchanges, policy):
        return [self._verdict(exchange, policy) for exchange in exchanges]

    def _verdict(self, exchange, policy):
        self.asked += 1
        if self.fails_every and self.asked % self.fails_every == 0:
            return Verdict(p_unsafe=None, error="Timed out.")
        self.answered.append((exchange, policy.hash))
        return Verdict(p_unsafe=0.4 * ("sell" in exchange.judged_text and policy.id != "lenient"), threshold=0.2)


@pytest.fixture(autouse=True)
def data():
    Path("d.csv").write_text("text,label\n" + "".join(f"{text},{n % 2}\n" for n, text in enumerate(TEXTS)))


@pytest.mark.parametrize("output", [{}, {"out": "out"}, {"out": "out", "overwrite": True}], ids=str)
@pytest.mark.parametrize(
    "command",
    [
        partial(evaluate, data="d.csv", probes=["policy", "scenarios"], probe_rows=3),
        lambda guard, **output: audit("d.csv", guard, samples=3, **output),
    ],
    ids=["eval", "audit"],
)
def test_a_rerun_asks_only_what_failed_and_completes_the_folder(command, output):
    first, second, steady = Flaky(fails_every=4), Flaky(), Flaky()
    incomplete, complete = command(first, **output), command(second, **output)
    clean = command(steady, out="clean")
    assert second.answered
    assert sorted(map(str, first.answered + second.answered)) == sorted(map(str, steady.answered))
    assert (complete.folder, complete.report.read_text()) == (incomplete.folder, clean.report.read_text())
    assert not list(complete.folder.glob(".mlbench/scored*"))


def test_a_rerun_with_other_options_keeps_the_earlier_result_and_asks_only_what_failed():
    first, second = evaluate(Flaky(fails_every=4), "d.csv"), Flaky()
    before = first.report.read_text()
    again = evaluate(second, "d.csv", analysis=Analysis(threshold=0.3))
    assert (second.asked, again.metrics.failed, again.folder.name) == (3, 0, "flaky-on-d-2")
    assert first.report.read_text() == before


def test_another_job_does_not_replace_an_incomplete_run():
    evaluate(Flaky(fails_every=4), "d.csv", out="run")
    with pytest.raises(InputError, match="--overwrite"):
        evaluate(Flaky(), "d.csv", out="run", probes=["policy"])


@pytest.mark.parametrize("output", [{}, {"out": "out", "overwrite": True}], ids=str)
def test_no_score_is_reused_under_another_policy(output):
    evaluate(Flaky(fails_every=4), "d.csv", **output)
    lenient, guard = Policy(id="lenient", rules=(Rule(id="1", text="No shouting."),)), Flaky()
    assert evaluate(guard, "d.csv", policy=lenient, **output).metrics.overall.recall == 0
    assert guard.asked == len(TEXTS)


def test_a_complete_run_is_measured_afresh():
    guard = Flaky()
    folders = [evaluate(guard, "d.csv").folder.name for _ in range(2)]
    assert (guard.asked, folders) == (2 * len(TEXTS), ["flaky-on-d", "flaky-on-d-2"])
