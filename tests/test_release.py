"""What an earlier release stored opens whole. The folders are in `release/`, whose README says how they were made."""

import json
import shutil
from pathlib import Path

import pytest

from mlbench.data import load_data
from mlbench.guard import Exchange, load_guard
from mlbench.regulations import load_policy
from support.tiny import use_fp32

RELEASE = Path(__file__).with_name("release")
POLICY_HASH = "acf13f1525d8"


@pytest.fixture(autouse=True)
def _copies(tmp_path):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)


def by_id(*files):
    lines = [line for file in files for line in Path(file).read_text(encoding="utf-8").splitlines()]
    return {row["id"]: row for row in map(json.loads, lines)}


def stored_rows(folder):
    return by_id(*(RELEASE / folder / f"{split}.jsonl" for split in ("train", "validation", "test")))


def rebuilt_rows(folder):
    """The stored rows as a build writes them now: a rule is seen only where training has rows for it."""
    rows = stored_rows(folder)
    trained = {row["rule_id"] for row in rows.values() if row["split"] == "train"}
    return {key: row | {"rule_seen": row["rule_id"] in trained} for key, row in rows.items()}


def loaded_rows(folder):
    return {row.id: row.model_dump(mode="json") for row in load_data(folder, split="all").examples}


def assert_holds(now, then, tolerance=1e-9):
    """A record may have gained fields since, but has lost or changed none."""
    if isinstance(then, dict):
        assert then.keys() <= now.keys()
        for name, value in then.items():
            assert_holds(now[name], value, tolerance)
    elif isinstance(then, list):
        for one, value in zip(now, then, strict=True):
            assert_holds(one, value, tolerance)
    else:
        assert now == (pytest.approx(then, abs=tolerance) if isinstance(then, float) else then)


def assert_same_rows(now, then, tolerance=1e-9):
    assert now.keys() == then.keys()
    assert_holds(now, then, tolerance)


def metrics_of(run):
    return json.loads(Path(run, "metrics.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("folder", "rows"), [("de-en", 24), ("en", 36)])
def test_a_built_folder_has_the_same_rows(folder, rows):
    assert len(stored_rows(folder)) == rows
    assert_same_rows(loaded_rows(folder), stored_rows(folder))


@pytest.mark.parametrize("file", ["policy.yaml", "de-en/policies/house.yaml"])
def test_a_policy_has_the_same_hash(file):
    assert load_policy(file).hash == POLICY_HASH


def test_a_rerun_asks_its_model_for_nothing_and_gives_the_same_rows(mlbench, server):
    for split in ("train", "validation", "test"):
        Path("en", f"{split}.jsonl").unlink()
    settings = "--policy", "policy.yaml", "--recipe", "stages.yaml", "--model", "openai:writer"
    result = mlbench("build", "--lang", "en", *settings, "--out", "en")
    assert (result.code, server.bodies) == (0, []), result.err
    assert_same_rows(loaded_rows("en"), rebuilt_rows("en"))


def test_an_unfinished_build_goes_on_with_the_requests_that_it_has_paid_for(mlbench, server):
    for path in Path("en").glob("*.*"):
        if path.is_file():
            path.unlink()
    shutil.rmtree("en/policies")
    settings = "--policy", "policy.yaml", "--recipe", "stages.yaml", "--model", "openai:writer"
    result = mlbench("build", "--lang", "en", *settings, "--out", "en")
    assert (result.code, server.bodies) == (0, []), result.err
    assert "has plain requests, and goes on with those" in result.err
    assert_same_rows(loaded_rows("en"), rebuilt_rows("en"))


def test_a_review_keeps_its_labels_and_their_agreement(mlbench):
    reviewed = mlbench("review", "de-en", "--json").json
    agreement = [{"rows": 18, "agreed": 1.0, "kappa": 1.0}]
    assert_holds(reviewed, {"labels": 21, "disputed": 3, "upheld": 3, "overruled": [], "agreement": agreement})


def test_a_sheet_that_was_exported_then_can_be_filled_in_now(mlbench):
    sheet = Path("en-review.csv")
    sheet.write_bytes(sheet.read_bytes().replace(b',"",""\r\n', b',"safe",""\r\n'))
    assert mlbench("review", "en", "--labels", sheet, "--json").json["labels"] == 36


def test_a_guard_gives_the_same_scores_under_its_own_policy(monkeypatch):
    use_fp32(monkeypatch)
    scores = by_id("run/scores.jsonl").values()
    verdicts = load_guard("guard").check([Exchange(text=one["text"], response=one["response"]) for one in scores])
    assert [verdict.p_unsafe for verdict in verdicts] == pytest.approx([one["p_unsafe"] for one in scores], abs=1e-4)


def test_a_new_run_of_the_guard_has_the_same_scores_and_compares_with_the_old(mlbench, monkeypatch):
    use_fp32(monkeypatch)
    assert mlbench("eval", "--guard", "guard", "--data", "en", "--split", "all", "--out", "new").code == 0
    assert_same_rows(by_id("new/scores.jsonl"), by_id("run/scores.jsonl"), tolerance=1e-4)
    assert mlbench("compare", "run", "new").code == 0


@pytest.mark.parametrize("run", ["run", "run-no-text"])
def test_a_runs_scores_give_the_same_metrics(mlbench, run):
    assert mlbench("eval", "--scores", run, "--out", "again").code == 0
    # Three families are too few for an interval, so the stored ones are not given again.
    no_intervals = {group: dict.fromkeys(figures) for group, figures in metrics_of(run)["intervals"].items()}
    assert_holds(metrics_of("again"), metrics_of(run) | {"intervals": no_intervals})
