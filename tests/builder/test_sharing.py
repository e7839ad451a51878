"""Jobs under one `mlbench-out` buy each reply once, and a changed prompt is asked about."""

import asyncio
import io
import json
import os
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from mlbench.builder import Build, PromptsChanged, Recipe, make_policy, paraphrase
from mlbench.core.errors import MlbenchError, RepliesPending
from mlbench.core.policy import Policy
from support import ROOT
from support.actor import act, answer_batch, asked, open_requests, part
from support.builds import rows_of, some_policy, split_files
from support.command import COMMAND
from support.server import error

SEEDS = Recipe(families=2, stages=["seed"])
CALLS = 3 * 2 * 3
FLAGS = "--policy", "house.yaml", "--model", "openai:writer", "--recipe", "seeds.yaml"


@pytest.fixture(autouse=True)
def _files():
    Path("seeds.yaml").write_text("stages: [seed]\nfamilies: 2\n")
    some_policy().write(Path("house.yaml"))


def job(lang="en", **flags):
    return Build(lang, **{"policies": some_policy(), "model": "openai:writer", "recipe": SEEDS} | flags)


def calls_paid(built):
    return sum(row.calls for row in built.manifest.spending)


def as_the_first_release_left_it(folder):
    with closing(sqlite3.connect(Path(folder, ".mlbench/ledger.sqlite"))) as ledger:
        ledger.executescript("DROP TABLE prompts; DROP TABLE copied;")
    shutil.rmtree("mlbench-out/.mlbench", ignore_errors=True)


def test_another_default_folder_buys_only_what_is_new_and_counts_only_that(server):
    english = job().run()
    as_the_first_release_left_it(english.folder)
    assert job("en,de").estimate().calls == CALLS
    assert [path.name for path in Path("mlbench-out/datasets").iterdir()] == ["en-house"]

    both = job("en,de").run()
    assert (len(server.bodies), calls_paid(english), calls_paid(both)) == (2 * CALLS, CALLS, CALLS)
    shutil.rmtree(english.folder)
    assert calls_paid(job("en,de").run()) == CALLS
    fewer = job("en,de", families=1, max_tokens=0).run()
    assert (len(rows_of(fewer)), fewer.manifest.capped, calls_paid(fewer)) == (12, False, 0)
    assert split_files(job("en,de", out="elsewhere").run().folder) == split_files(both.folder)
    assert len(server.bodies) == 2 * CALLS


def test_builds_at_the_same_time_buy_each_reply_once(server):
    async def slow(body):
        await asyncio.sleep(0.2)
        return act(body)

    server.handler = slow
    with ThreadPoolExecutor() as pool:
        built = list(pool.map(lambda lang: job(lang).run(), ["en", "de", "en,de"]))
    assert len(server.bodies) == sum(map(calls_paid, built)) == 2 * CALLS
    assert [len(rows_of(one)) for one in built] == [12, 12, 24]


def test_what_a_killed_build_had_claimed_is_asked_by_the_next(server):
    async def kills(body):
        killed.kill()
        await asyncio.Event().wait()

    server.handler = kills
    with subprocess.Popen([*COMMAND, "build", "--lang", "en", *FLAGS]) as killed:
        killed.wait()
    server.handler = act
    assert len(rows_of(job("en,de").run())) == 24


def test_paraphrase_and_rules_share_too(server):
    Path("act.md").write_text("# Act\n\nArticle 1\nA host shall not film the guests in their rooms.\n")
    Path("a.csv").write_text("text\nWhere are the files?\n")
    make_policy("en", "act.md", model="openai:writer")
    paraphrase("a.csv", model="openai:writer", count=2)
    server.bodies.clear()

    paraphrase("a.csv", model="openai:writer", count=1)
    assert server.bodies == []
    job(laws="act.md", policies=()).run()
    assert {part(body) for body in server.bodies} == {"TwinRequests", "Ballot"}


def test_a_damaged_ledger_in_another_folder_stops_nothing(server, caplog):
    (job("de").run().folder / ".mlbench/ledger.sqlite").write_text("not a ledger " * 100)
    assert len(rows_of(job().run())) == 12
    assert caplog.text.count("is damaged, so its replies are not shared") == 1


def test_batch_requests_that_another_folder_has_out_or_answered_are_not_written_again():
    with pytest.raises(RepliesPending):
        job(model="batch:writer@files").run()
    answered = []
    for _ in range(2):
        with pytest.raises(RepliesPending):
            job("en,de", model="batch:writer@files").run()
        answered += [request["custom_id"] for request in answer_batch(Path("files"))]
    built = [job(lang, model="batch:writer@files").run() for lang in ("en,de", "en")]
    assert len(answered) == len(set(answered)) == sum(map(calls_paid, built)) == 2 * CALLS
    assert open_requests(Path("files")) == []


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
        rejects = part(body) == "Ballot" and len(asked(body)) % 3 == 0
        return act(body) | ({"label": "depends"} if rejects else {})

    batch = job(out="built", model="batch:writer@files", recipe=Recipe(families=2, stages=["seed", "refined"]))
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
