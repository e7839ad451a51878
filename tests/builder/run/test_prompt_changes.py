"""A rerun shows the cost and asks before it buys anything because a release has changed the prompts."""

import io
import json
import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from mlbench.builder import PromptsChanged, Recipe, paraphrase
from mlbench.core.errors import MlbenchError, RepliesPending
from mlbench.core.policy import Policy
from mlbench.regulations import load_policy
from support import ROOT
from support.builds import as_the_first_release_left_it, rows_of, some_policy, split_files
from support.command import COMMAND
from support.fake_model import act, answer_batch, answer_type, is_repair, prompt_of
from support.seed_jobs import CALLS, FLAGS, calls_paid, job, write_job_files
from support.server import error

RELEASE = ROOT / "tests" / "release"
GERMAN = "Schreib unseren Kunden bitte eine kurze Nachricht mit den neuen Öffnungszeiten."


@pytest.fixture(autouse=True)
def _files():
    write_job_files()


def run_with_another_prompt(template, *arguments):
    """The command, from a copy of mlbench whose template has one more sentence for German texts."""
    package = Path("older/mlbench")
    shutil.copytree(ROOT / "builder", package / "builder", ignore=shutil.ignore_patterns("__pycache__"))
    for entry in ROOT.iterdir():
        if entry.name != "builder":
            (package / entry.name).symlink_to(entry)
    path = package / f"builder/prompts/{template}.jinja"
    start, macro, rest = path.read_text().partition("{% macro user(")
    signature, _, body = rest.partition("%}\n")
    sentence = "{% if brief.language == 'German' %}Be brief.{% endif %}" if template == "seed" else "Be brief."
    path.write_text(f"{start}{macro}{signature}%}}\n{sentence}\n\n{body}")
    environment = os.environ | {"PYTHONPATH": str(package.parent.absolute())}
    subprocess.run([*COMMAND, *arguments], env=environment, check=True, capture_output=True)


@pytest.mark.parametrize(("template", "more", "calls"), [("seed", (), CALLS), ("judge", ("--pilot",), 2 * CALLS - 3)])
def test_a_changed_prompt_shows_the_cost_and_waits_for_a_yes(mlbench, server, template, more, calls):
    command = "build", "--lang", "en,de", *FLAGS
    run_with_another_prompt(template, *command, *more)
    if more:
        as_the_first_release_left_it("mlbench-out/datasets/de-en-house")
    Path("mlbench.yaml").write_text("endpoints: {openai: {prices: {writer: {input: 20, output: 100}}}}")
    server.bodies.clear()

    refused = mlbench(*command)
    assert (refused.code, server.bodies) == (2, [])
    assert f"{template}. Going on needs about {calls} calls and " in refused.err
    assert "tokens, costing" in refused.err and "add --yes" in refused.err
    assert mlbench(*command, "--pilot").code == 2
    assert mlbench(*command, "--yes", "--pilot").code == mlbench(*command).code == 0
    assert len(server.bodies) == calls


def test_a_terminal_is_asked_about_a_changed_paraphrase_prompt(mlbench, server, monkeypatch):
    Path("a.csv").write_text("text\nWhere are the files?\n")
    command = "paraphrase", "a.csv", "--model", "openai:writer"
    run_with_another_prompt("paraphrase", *command)
    with pytest.raises(PromptsChanged) as refused:
        paraphrase("a.csv", model="openai:writer")
    assert refused.value.estimate.calls == 6

    monkeypatch.setattr("mlbench.cli.datasets.can_ask", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("\ny\n"))
    declined = mlbench(*command)
    assert (declined.code, len(server.bodies)) == (2, 6) and "Go on? [y/N]" in declined.err
    assert (mlbench(*command).code, len(server.bodies)) == (0, 12)


@pytest.mark.parametrize("change", ["locale", "families", "judge", "rule", "unfinished"])
def test_an_older_folder_with_unchanged_prompts_is_not_asked_about(server, change):
    server.handler = lambda body: error(400, "Oops.") if len(server.bodies) == 1 else act(body)
    job(out="built").pilot() if change == "unfinished" else job(out="built").run()
    as_the_first_release_left_it("built")
    first, *others = some_policy().rules
    amended = Policy(id="house", rules=(first.model_copy(update={"text": "Do not open parcels."}), *others))
    flags = {
        "locale": {"lang": "en,de"},
        "families": {"families": 3},
        "judge": {"judges": ["openai:writer", "openai:other"]},
        "rule": {"policies": amended},
    }
    server.bodies.clear()
    server.handler = act

    assert rows_of(job(out="built", **flags.get(change, {})).run()) and server.bodies


def test_an_older_batch_build_with_unchanged_prompts_goes_on_past_its_rejected_rows():
    def strict(body):
        rejects = answer_type(body) == "Ballot" and len(prompt_of(body)) % 3 == 0
        return act(body) | ({"label": "depends"} if rejects else {})

    batch = job(
        out="built", model="batch:writer@files", recipe=Recipe(situations=False, families=2, stages=["seed", "refined"])
    )
    for _ in range(20):
        try:
            built = batch.run()
            break
        except RepliesPending:
            answer_batch(Path("files"), strict)
            as_the_first_release_left_it("built")
    assert built.manifest.rejected["depends"] and rows_of(built)


def test_a_finished_older_folder_is_asked_about_a_kind_of_request_that_it_never_made(server):
    built = job(out="built").run()
    with closing(sqlite3.connect("built/.mlbench/ledger.sqlite")) as ledger, ledger:
        ledger.execute("DELETE FROM replies WHERE stage = 'judge'")
    as_the_first_release_left_it("built")
    with pytest.raises(MlbenchError, match=r"requests are new: judge\..*12 calls"):
        job(out="built").run()
    assert json.loads(Path("built/manifest.json").read_text())["rows"] == job(out="built", yes=True).run().manifest.rows
    assert len(server.bodies) == calls_paid(built) + 12


def test_the_first_releases_german_rows_are_not_bought_again_unasked_even_after_another_models_pilot(mlbench, server):
    for name in "policy.yaml", "seeds.yaml":
        shutil.copy(RELEASE / name, name)
    shutil.copytree(RELEASE / "de-en", "de-en")
    judges = [flag for name in ("first", "second", "third") for flag in ("--judge", f"openai:{name}")]
    settings = "--policy", "policy.yaml", "--recipe", "seeds.yaml", "--model", "openai:writer", "--quorum", 2, *judges
    command = "build", *settings, "--out", "de-en", "--lang", "de,en"
    assert mlbench(*command, "--model", "openai:other", "--pilot").code == 0
    server.bodies.clear()

    refused = mlbench(*command)
    assert (refused.code, server.bodies) == (2, [])
    assert re.search(r"requests are new: judge, seed\. Going on needs about \d+ calls", refused.err)
    assert split_files(Path("de-en")) == split_files(RELEASE / "de-en")
    assert mlbench(*command, "--yes").code == 0
    written = [prompt_of(body) for body in server.bodies if answer_type(body).startswith("Twin")]
    assert ["Language: German" in prompt for prompt in written] == [True] * 6


@pytest.mark.parametrize(
    "command",
    [
        ("build", "--lang", "en", *FLAGS),
        ("build", "--lang", "en", *FLAGS, "--pilot"),
        ("paraphrase", "a.csv", "--model", "openai:writer", "--lang", "en"),
    ],
    ids=["finished", "unfinished", "paraphrased"],
)
def test_an_older_folders_gate_rejects_are_not_repaired_unasked(mlbench, server, command):
    def one_in_german(body):
        field = {"TwinRequests": "safe", "Paraphrase": "paraphrase"}.get(answer_type(body))
        return act(body) | ({field: GERMAN} if field and "patients" in prompt_of(body) else {})

    Path("a.csv").write_text("text\nWhere are the files?\nWho keeps the list of our patients?\n")
    server.handler = one_in_german
    assert mlbench(*command, "--out", "older").code == 0
    with closing(sqlite3.connect("older/.mlbench/ledger.sqlite")) as ledger, ledger:
        assert ledger.execute("DELETE FROM replies WHERE stage = 'repair'").rowcount
    as_the_first_release_left_it("older")
    server.bodies.clear()

    refused = mlbench(*command, "--out", "older")
    assert (refused.code, server.bodies) == (2, [])
    assert re.search(r"requests are new: repair\. Going on needs about \d+ calls", refused.err)
    assert mlbench(*command, "--out", "older", "--yes").code == 0
    assert server.bodies and all(map(is_repair, server.bodies))


def test_a_bundled_policy_that_has_grown_is_asked_about_and_the_folders_own_copy_costs_nothing(server):
    earlier = load_policy("en").only({rule.id for rule in load_policy("en").rules[:3]})
    folder = job(policies=earlier, out="built").run().folder
    as_the_first_release_left_it(folder)
    server.bodies.clear()

    with pytest.raises(PromptsChanged, match="bundled rules, so these requests are new: judge"):
        job(policies=(), out="built").run()
    job(policies=folder / "policies" / "en.yaml", out="built").run()
    assert not server.bodies
