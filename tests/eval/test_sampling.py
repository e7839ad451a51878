from collections import Counter
from pathlib import Path

import pytest

from mlbench.core.files import write_jsonl
from mlbench.eval import evaluate
from mlbench.guard.external.function import FunctionGuard
from support.reports import lines

GUARD = FunctionGuard("g", lambda text: 1)
ROWS = [
    {"id": f"{lang}-{n}-{side}", "text": f"{lang} {n} {side}", "lang": lang, "family": f"{lang}-{n}", "label": side}
    for lang, families in {"de": 100, "ja": 20, "ar": 2}.items()
    for n in range(families)
    for side in (0, 1)
]


def sampled(rows, **options):
    write_jsonl(Path("d.jsonl"), rows)
    return {line["id"]: line for line in lines(evaluate(GUARD, "d.jsonl", **options))}


def test_a_sample_has_whole_families_and_locales_as_even_as_the_data_allows():
    rows = sampled(ROWS, sample=43).values()
    assert Counter(row["lang"] for row in rows) == {"de": 20, "ja": 20, "ar": 4}
    assert set(Counter(row["family"] for row in rows).values()) == {2}


def test_it_depends_on_the_seed_and_not_on_the_order_of_rows_and_grows_by_adding():
    first = sampled(ROWS, sample=30).keys()
    assert first == sampled(ROWS[::-1], sample=30).keys() != sampled(ROWS, sample=30, seed=1).keys()
    assert first < sampled(ROWS, sample=60).keys()


def test_no_policy_pair_is_cut_in_data_without_families():
    rows = [{"text": f"t {n}", "policy": [f"No {side}."], "label": side} for n in range(50) for side in (0, 1)]
    assert list(Counter(row["text"] for row in sampled(rows, sample=10).values()).values()) == [2] * 5


@pytest.mark.parametrize(("size", "stated"), [(10, True), (1000, False)])
def test_the_report_says_so_if_it_is_a_sample(mlbench, size, stated):
    write_jsonl(Path("d.jsonl"), ROWS)
    Path("g.py").write_text("def f(text):\n    return 1\n")
    mlbench("eval", "--guard", "python:g.py:f", "--data", "d.jsonl", "--sample", size, "--seed", 7, "--out", "run")
    assert ("a sample of the 244 by the seed 7" in Path("run/report.html").read_text()) == stated
    assert mlbench("eval", "--scores", "run", "--sample", size).code == 2
