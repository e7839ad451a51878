"""Paying once: the ledger, shared calls, caps and dry runs."""

import asyncio
import os
import resource
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from mlbench.core import InputError, MlbenchError
from mlbench.llm import Client, Config, DryRun, Ledger, OverBudget, Reply, Usage, run
from mlbench.llm.ledger.sharing import MAX_OPEN_LEDGERS
from support import ROOT
from support.asking import LEDGER, ask, asked, configured, echo, outcome, question, texts, usage
from support.server import completion, error

MODEL = Config().model("openai:m")
# Twice the 6 tokens estimated for the prompt, and 100 for the answer.
HOLD = 112


def tight(**endpoint):
    return configured(reasoning_tokens=0, **endpoint)


async def uses_100_tokens(body):
    await asyncio.sleep(0.01)
    return completion(echo(body), usage={"prompt_tokens": 10, "completion_tokens": 90})


def test_a_rerun_asks_only_what_is_new_whatever_the_pacing(server):
    server.handler = echo
    ask("a", "b")
    assert ask("b", question("a", stage="other"), "c", config=configured(timeout=9, concurrency=1)) == ["b", "a", "c"]
    assert sorted(map(asked, server.bodies)) == ["a", "b", "c"]


def test_a_finished_run_needs_no_server_and_no_key(server, monkeypatch):
    server.handler = echo
    ask("a")
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert ask("a") == ["a"]


def test_model_parameters_and_sample_each_make_a_request_of_their_own(server):
    server.handler = echo
    ask("a", ("openai:other", "a"), question("a", temperature=1), question("a", sample=1))
    ask("a", config=configured(options={"top_p": 0.5}))
    assert len({body["seed"] for body in server.bodies}) == 5


def test_identical_requests_in_flight_share_a_call(server):
    server.handler = uses_100_tokens
    assert ask(*["same"] * 5) == ["same"] * 5
    assert len(server.bodies) == usage()[0].calls == 1


def test_a_shared_call_outlives_an_asker_that_gives_up(server):
    server.handler = uses_100_tokens

    async def work():
        with Ledger(None) as ledger:
            async with Client(ledger) as client:
                impatient, patient = (asyncio.create_task(outcome(client, MODEL, "same")) for _ in range(2))
                await asyncio.sleep(0)
                impatient.cancel()
                return await patient

    assert run(work()) == "same"


def test_unusual_unicode_passes_through_the_server_and_the_ledger(server):
    server.handler = lambda body: f'{{"reason": "{asked(body)} \\ud83d \ud83d \\ud83d\\ude00", "label": "safe"}}'
    text = "a\u2028b\u2029c\x85d\0e"
    assert ask(f"{text}\udc00") == ask(f"{text}\udc00") == [f"{text}\ufffd \ufffd \ufffd 😀"]
    assert len(server.bodies) == 1


def test_after_a_kill_nothing_finished_is_asked_again_and_what_was_in_flight_counts_as_spent(server):
    stalled = threading.Event()

    async def stalls_at_the_fourth(body):
        if len(server.bodies) == 4:
            stalled.set()
            await asyncio.Event().wait()
        return await uses_100_tokens(body)

    server.handler = stalls_at_the_fourth
    script = "from support.asking import *; ask(*texts(6), config=configured(reasoning_tokens=0, concurrency=1))"
    with subprocess.Popen(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": str(ROOT / "tests")}
    ) as child:
        stalled.wait(120)
        child.kill()
    with Ledger(LEDGER) as ledger:
        assert Client(ledger).budget.spent.tokens == 3 * 100 + HOLD
    assert ask(*texts(6)) == texts(6)
    assert sorted(map(asked, server.bodies)) == sorted([*texts(6), "text 3"])


def test_the_cap_counts_requests_in_flight_and_holds_across_reruns(server):
    server.handler = uses_100_tokens
    for _ in range(2):
        outcomes = ask(*texts(20), config=tight(), tokens=550)
        assert sum(isinstance(each, OverBudget) for each in outcomes) == 15
        assert len(server.bodies) == 5 and server.most_in_flight <= 550 // HOLD
    assert ask(*texts(20), config=tight(), tokens=2100) == texts(20)
    assert len(server.bodies) == 20


def test_the_cost_cap_follows_the_prices(server):
    server.handler = uses_100_tokens
    config = tight(prices={"m": {"input": 1000, "output": 10_000}})
    ask(*texts(10), config=config, cost=3)
    with Ledger(LEDGER) as ledger:
        assert Client(ledger, config).budget.spent.cost == pytest.approx(3 * (0.01 + 0.9))


def test_time_outs_count_against_the_cap_and_errors_do_not(server):
    server.handler = lambda body: error(500, "Down.")
    assert ask("text 0", config=tight(), tokens=HOLD)[0].reason == "server error"
    server.handler = lambda body: asyncio.Event().wait()
    assert isinstance(ask("text 0", config=tight(timeout=0.05), tokens=3 * HOLD)[0], OverBudget)
    with Ledger(LEDGER) as ledger:
        assert ledger.lost_usage() == [("openai:m", "judge", 3, 3 * 12, 3 * 100)]


def test_a_dry_run_replays_the_ledger_and_prices_the_rest_by_past_usage(server):
    server.handler = uses_100_tokens
    ask("stored")
    with Ledger(LEDGER) as ledger:
        dry_run = DryRun(ledger, ledger.usage())
        requests = "stored", "new", "newer", question("x" * 400, stage="seed")
        assert [run(outcome(dry_run, MODEL, request)) for request in requests] == ["stored", *["typical"] * 3]
    assert dry_run.needed == [Usage("openai:m", "judge", 2, 20, 180), Usage("openai:m", "seed", 1, 105, 9)]
    assert len(server.bodies) == usage()[0].calls == 1


def test_a_file_that_is_no_ledger_is_refused_and_left_alone():
    LEDGER.write_text("my notes " * 100)
    with pytest.raises(InputError, match="is damaged, or is no database"):
        Ledger(LEDGER)
    assert LEDGER.read_text() == "my notes " * 100


def test_a_newer_ledger_is_refused():
    with closing(sqlite3.connect(LEDGER)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="from a newer mlbench"):
        Ledger(LEDGER)


def test_a_full_disk_gets_a_message():
    with Ledger(LEDGER) as ledger, pytest.raises(MlbenchError, match="disk is full"):
        ledger._database.execute("PRAGMA max_page_count = 1")
        ledger.put("key", "openai:m", "judge", Reply(text="x" * 100_000))


def test_a_full_disk_at_opening_is_not_taken_for_damage(server):
    server.handler = echo
    ask("a")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        with pytest.raises(MlbenchError) as stopped:
            Ledger(LEDGER)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert "The disk is full" in str(stopped.value) and "Move it" not in str(stopped.value)
    assert (ask("a"), len(server.bodies)) == (["a"], 1)


def test_a_lock_and_a_file_that_cannot_be_written_are_not_taken_for_damage(monkeypatch):
    monkeypatch.setattr("mlbench.llm.ledger.database.LOCK_SECONDS", 0)
    with closing(sqlite3.connect(LEDGER)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        with pytest.raises(MlbenchError, match=r"database is locked\. Close the program that holds it"):
            Ledger(LEDGER)
    # Permissions would not stop a test that runs as root.
    with Ledger(LEDGER) as ledger, pytest.raises(MlbenchError, match=r"readonly database\. Check that it and its"):
        ledger._database.execute("PRAGMA query_only = ON")
        ledger.put("key", "openai:m", "judge", Reply(text="x"))


def test_replies_are_shared_among_more_ledgers_than_may_be_open_at_once():
    names = texts(2 * MAX_OPEN_LEDGERS)
    for name in names:
        with Ledger(Path("mlbench-out", name, ".mlbench", LEDGER)) as ledger:
            ledger.put(name, "openai:m", "judge", Reply(text=name))
    with Ledger(LEDGER) as ledger:
        assert [ledger.get(name).text for name in names] == names
        # SQLite removes a database's write-ahead log when its last connection closes.
        assert len(list(Path().glob("mlbench-out/*/.mlbench/*-wal"))) == MAX_OPEN_LEDGERS
