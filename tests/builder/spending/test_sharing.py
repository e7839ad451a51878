"""Jobs under one `mlbench-out` buy each reply once."""

import asyncio
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mlbench.builder import make_policy, paraphrase
from mlbench.core.errors import RepliesPending
from support.builds import as_the_first_release_left_it, rows_of, split_files
from support.command import COMMAND
from support.fake_model import act, answer_batch, answer_type, open_requests
from support.seed_jobs import CALLS, FLAGS, calls_paid, job, write_job_files


@pytest.fixture(autouse=True)
def _files():
    write_job_files()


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
    assert {answer_type(body) for body in server.bodies} == {"TwinRequests", "Ballot"}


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
