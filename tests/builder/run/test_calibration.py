import json
import random
from pathlib import Path

import pytest
from sklearn.metrics import accuracy_score, precision_score, recall_score

from mlbench.builder import score_judge
from mlbench.builder.run.calibration import _read_pairs
from support import SHARED
from support.fake_model import answer_batch, prompt_of, quoted
from support.server import completion

DATASETS = SHARED / "datasets"
JUDGE = "--score-judge", "--judge", "openai:judge"


def save(content, name="pairs.csv"):
    Path(name).write_text(content)
    return name


def pairs(ratings, verdicts):
    """The fake judge finds two texts the same where their marks are."""
    rows = enumerate(zip(ratings, verdicts, strict=True))
    return "".join(f"Text {n} #1,Other #{2 - is_same},{rating}\n" for n, (rating, is_same) in rows)


@pytest.mark.parametrize(
    ("scale", "same"), [([0, 2.5, 3.8, 4, 5], {4, 5}), ([0, 1], {1}), ([0, 0.5, 0.76, 0.8, 1], {0.8, 1})]
)
def test_the_figures_are_scikit_learns_on_every_scale(mlbench, server, scale, same):
    rng = random.Random(0)
    ratings, verdicts = rng.choices(scale, k=40), rng.choices([True, False], k=40)
    score = mlbench("paraphrase", save(pairs(ratings, verdicts)), *JUDGE, "--json").json
    truth = [rating in same for rating in ratings]
    expected = [measure(truth, verdicts) for measure in (precision_score, recall_score, accuracy_score)]
    assert [score["precision"], score["recall"], score["accuracy"]] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", '"Well, no",Never,4.5\r\n\r\nOne,Two,0\r\n'),
        ("a.csv", "Well, no;Never;4,5\nOne;Two;0\n"),
        ("a.csv", "sep=:\nWell, no:Never:4,5\nOne:Two:0\n"),
        ("a.tsv", "Well, no\tNever\t4.5\nNS\tNS\t0\nAlone\t\t0\nOne\tTwo\t0\n"),
        ("a.tsv", "STS\n\nid\tScore\tsentence1\tsentence2\n7\t4.500\tWell, no\tNever\n8\t0\tOne\tTwo\n"),
        ("a.csv", 'sentence1,sentence2,similarity_score\n"Well, no",Never,4.5\nOne,Two,0\n'),
    ],
)
def test_pairs_are_read_with_a_header_or_without(name, content):
    assert _read_pairs(Path(save(content, name))) == [("Well, no", "Never", 4.5), ("One", "Two", 0)]


@pytest.mark.skipif(not DATASETS.is_dir(), reason="the public datasets are not at ../shared/datasets")
def test_every_public_file_is_read_as_it_is():
    entries = json.loads((DATASETS / "manifest.json").read_bytes())["files"]
    entries = [entry for entry in entries if entry["path"].startswith(("stsb/", "pawsx/"))]
    assert len(entries) == 18
    for entry in entries:
        path = DATASETS / entry["path"]
        read = _read_pairs(path)
        if entry["path"].startswith("stsb"):
            assert (len(read), sum(pair.rating >= 4 for pair in read)) == (entry["rows"], entry["label_counts"]["4-5"])
        else:
            lines = [line.split("\t") for line in path.read_text(encoding="utf-8").rstrip("\n").split("\n")]
            assert [pair.rating for pair in read] == [int(cells[2]) for cells in lines if "NS" not in cells]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b,1\nc,d\n", "line 2 has 2 cells"),
        ("a,b,1\nc, or d,e,1\n", "line 2 has 4 cells"),
        ("first,second,gold\na,b,1\n", "line 1: 'gold' is not a number"),
        ("sentence1,sentence2\na,b\n", "line 2: a column or the rating is missing"),
        ("a,b,1\nc,d,-1\n", "line 2: the rating is -1"),
        ("a,b,80\n", "line 1: the rating is 80"),
        ("NS,NS,0\n", "has no row with two sentences"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(mlbench, server, content, message):
    result = mlbench("paraphrase", save(content), *JUDGE)
    assert (result.code, server.bodies) == (2, [])
    assert message in result.err


def test_a_refusal_is_neither_verdict_and_precision_without_a_yes_is_undefined(server):
    no = {"reason": "No.", "same_meaning": False}
    server.handler = lambda body: completion(None, "content_filter") if quoted("First", prompt_of(body)) == "a" else no
    score = score_judge(save("a,b,1\nc,d,0\n"), judge="openai:judge")
    assert (score.pairs, score.unanswered, score.precision, score.recall, score.accuracy) == (2, 1, None, None, 1)


def test_a_larger_sample_reuses_a_smaller_ones_calls(mlbench, server):
    path = save(pairs([1] * 30, [True] * 30))
    assert "on 10 pairs (0 unanswered): precision 100" in mlbench("paraphrase", path, *JUDGE, "--limit", 10).out
    mlbench("paraphrase", path, *JUDGE, "--limit", 20)
    assert len(server.bodies) == 20


def test_a_cap_is_named_as_the_cause_of_unanswered_pairs(mlbench, server):
    path = save(pairs([1] * 60, [True] * 60))
    nothing = mlbench("paraphrase", path, *JUDGE, "--max-tokens", 1)
    assert nothing.code == 1
    assert "answered no pair. Raise --max-cost" in nothing.err
    some = mlbench("paraphrase", path, *JUDGE, "--max-tokens", 12_000, "--json")
    assert 0 < some.json["unanswered"] == 60 - len(server.bodies)
    assert "The cap ended the run" in some.err


def test_a_batch_judge_takes_one_round(mlbench):
    command = "paraphrase", save(pairs([1, 0], [True, True])), "--score-judge", "--judge", "batch:m@files", "--json"
    assert mlbench(*command).code == 3
    answer_batch(Path("files"))
    assert mlbench(*command).json["precision"] == 0.5
