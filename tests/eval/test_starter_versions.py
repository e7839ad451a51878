import json
from pathlib import Path

import pytest

from mlbench.core import Example
from mlbench.data.built import DatasetManifest, write_rows
from mlbench.eval import Run, compare, evaluate, evaluate_scores
from support.guards import Reader


@pytest.fixture
def run_on(monkeypatch):
    """Runs a guard on a starter of two rows that has the given version."""
    starter = Path("package", "starter").resolve()
    starter.mkdir(parents=True)
    for module in ("data.load", "eval.run"):
        monkeypatch.setattr(f"mlbench.{module}.STARTER", starter)

    def run_on(version, out, data="starter:de"):
        rows = [Example(id=f"{version}{n}", lang="de", text=f"0.{n}", label="safe", split="test") for n in range(2)]
        DatasetManifest(version=version, rows=write_rows(starter, rows)).write(starter)
        return evaluate(Reader("guard"), data, out=out)

    return run_on


def as_the_release_wrote_it(run):
    new_keys = {"manifest.json": ("starter_version", "row_policies"), "metrics.json": ("policy_pair",)}
    for name, prefixes in new_keys.items():
        fields = json.loads((run.folder / name).read_text())
        (run.folder / name).write_text(json.dumps({key: fields[key] for key in fields if not key.startswith(prefixes)}))
    return run.folder


@pytest.mark.parametrize("data", ["starter", "starter:de", "package/starter/test.jsonl"])
@pytest.mark.parametrize(("stored", "version"), [("", "1"), ("2", "2")])
def test_a_run_records_the_starters_version(run_on, data, stored, version):
    run = run_on(stored, "run", data)
    assert evaluate_scores(run.folder).manifest.starter_version == run.manifest.starter_version == version
    assert f"version {version} of the starter" in run.report.read_text()


def test_a_users_file_of_that_name_has_no_version():
    Path("starter.csv").write_text("text,label\n0.1,safe\n")
    assert Run.read(evaluate(Reader("guard"), "starter.csv").folder).manifest.starter_version == ""


def test_an_old_run_opens_and_compares_with_version_1_alone(mlbench, run_on):
    old = as_the_release_wrote_it(run_on("", "old"))
    assert (Run.read(old).manifest.starter_version, Run.read(old).metrics.policy_pairs.count) == ("1", 0)
    assert compare([old, run_on("", "same").folder]).comparison.rows == 2
    result = mlbench("compare", "old", "same", run_on("2", "new").folder)
    assert result.code == 2
    assert "old on version 1, and new on version 2" in " ".join(result.err.split())
