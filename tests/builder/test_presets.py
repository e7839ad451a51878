"""What a local writer on a CPU is asked for. It is only ever asked in a dry run, so no weights load."""

from pathlib import Path

import pytest

from mlbench.builder import Build, ParaphraseConfig, presets
from mlbench.llm import Config
from mlbench.regulations import Article
from support.builds import some_policy


@pytest.fixture(autouse=True)
def _on_a_cpu(monkeypatch):
    async def says_nothing(*_):
        pass

    monkeypatch.setattr(presets, "has_accelerator", lambda: False)
    monkeypatch.setattr("mlbench.builder.run.building.announce_local_needs", says_nothing)


@pytest.mark.parametrize(
    ("spec", "full_size", "preset"),
    [("openai:m", False, presets.FULL), ("hf:m", True, presets.LOCAL), ("hf:m", False, presets.TRIAL)],
)
def test_only_a_local_writer_with_no_size_asked_for_gets_a_trial(spec, full_size, preset):
    assert presets.choose_preset(Config().model(spec), full_size=full_size) == preset


def test_a_trial_writes_six_seed_pairs_for_six_rules_and_a_size_lifts_that():
    trial = Build("en", policies=some_policy(10), model="hf:m").estimate()
    assert (trial.rows, {row.stage: row.calls for row in trial.spending}) == (72, {"seed": 36, "judge": 72})
    assert Build("en", policies=some_policy(10), model="hf:m", families=1).estimate().rows == 10 * 32


def test_a_trial_takes_the_shortest_rules():
    policy = some_policy(10)
    lengths = sorted(len(rule.text) for rule in presets.TRIAL.choose_rules(policy).rules)
    assert lengths == sorted(len(rule.text) for rule in policy.rules)[:6]


@pytest.mark.parametrize(("were_picked", "numbers"), [(False, [3, 5, 7]), (True, range(1, 17))])
def test_a_trial_reads_the_first_lines_of_three_articles_or_of_those_picked(were_picked, numbers):
    articles = [Article(label=str(n), number=str(n), text="\n".join(["x" * 999] * 5)) for n in range(1, 17)]
    chosen = presets.TRIAL.choose_articles("act", articles, were_picked=were_picked)
    assert [(int(one.number), len(one.text)) for one in chosen] == [(number, 2999) for number in numbers]


def test_a_trial_paraphrases_six_rows_unless_a_limit_is_given():
    Path("a.csv").write_text("text\n" + "".join(f"Text {n}\n" for n in range(10)))
    rows = [ParaphraseConfig("a.csv", model="hf:m", count=1, limit=limit).estimate().rows for limit in (None, 8)]
    assert rows == [12, 16]
