"""Retries, back-off and the limit on requests in flight."""

import asyncio

import pytest

from mlbench.core import MlbenchError
from mlbench.llm import run
from mlbench.llm.backends.base import TransientError
from mlbench.llm.backends.retries import FAILURES_TO_GIVE_UP, TRIES, Retrier, Throttle
from support.asking import ask, asked, configured, echo, in_turn, texts, usage
from support.server import Http, completion, error


@pytest.fixture
def pauses(monkeypatch):
    """The client's pauses, noted and skipped."""
    noted, sleep = [], asyncio.sleep

    async def skip(seconds):
        noted.extend([seconds] if seconds else [])
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", skip)
    return noted


@pytest.mark.parametrize(
    "fault",
    [
        error(429, "Slow down."),
        error(500, "The moderation service is down."),
        error(200, "Upstream moderation service failed."),
        Http(502, b"<html>Bad gateway</html>", {"content-type": "text/html"}),
        Http(200, b'{"choices": [{"mess'),
        Http(200, {"choices": []}),
        completion('{"reason": "ha', "error"),
    ],
)
def test_a_passing_fault_is_retried_as_it_was_and_never_stored(server, fault):
    server.handler = in_turn(fault, fault)
    assert ask("hello") == ["hello"]
    assert server.bodies == [server.bodies[0]] * 3
    assert usage()[0].calls == 1


def test_a_dropped_connection_and_a_time_out_are_retried(server):
    async def unreliable(body):
        if len(server.bodies) == 1:
            raise ConnectionError
        if len(server.bodies) == 2:
            await asyncio.Event().wait()
        return echo(body)

    server.handler = unreliable
    assert ask("hello", config=configured(timeout=1)) == ["hello"]
    assert len(server.bodies) >= 3


def test_retries_are_bounded_outlast_a_minute_and_leave_the_request_open(server, pauses, monkeypatch):
    monkeypatch.setattr("mlbench.llm.backends.retries.FIRST_PAUSE_SECONDS", 0.25)
    server.handler = in_turn(*[error(503, "Busy.")] * TRIES)
    assert str(ask("hello")[0]) == "server error: HTTP 503"
    assert len(server.bodies) == TRIES and 60 < sum(pauses) < 120
    assert ask("hello") == ["hello"]


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize(
    ("headers", "seconds"), [({"Retry_After": "7"}, 7), ({"retry_after_ms": "1500", "retry_after": "2"}, 1.5)]
)
def test_the_pause_is_as_long_as_the_server_asks(server, pauses, status, headers, seconds):
    server.handler = in_turn(error(status, "Wait.", **headers))
    assert ask("hello") == ["hello"]
    assert pauses == [seconds]


def test_concurrency_backs_off_under_rate_limits_and_recovers(server):
    turned_away, together_later = [], []

    async def limited_at_first(body):
        if len(server.bodies) < 100 and server.in_flight > 2:
            turned_away.append(body)
            return error(429, "Slow down.")
        if len(server.bodies) > 160:
            together_later.append(server.in_flight)
            if server.in_flight == 8:
                full.set()
            await asyncio.wait_for(full.wait(), 20)
        await asyncio.sleep(0.01)
        return echo(body)

    full = asyncio.Event()
    server.handler = limited_at_first
    assert ask(*texts(180), config=configured(concurrency=8)) == texts(180)
    assert len(turned_away) < 40
    assert max(together_later) == server.most_in_flight == 8


def test_one_rejected_request_is_an_outcome_but_many_in_a_row_stop_the_run(server):
    too_long = error(400, "'max_tokens' is too large: this model's maximum context length is 2048 tokens.")
    server.handler = lambda body: too_long if asked(body).startswith("text") else echo(body)
    rejected, answered = ask("text", "hello")
    assert (rejected.reason, answered) == ("server error", "hello")
    with pytest.raises(MlbenchError, match=r"keeps failing.*lower the endpoint's reasoning_tokens"):
        ask(*texts(50), config=configured(concurrency=1))
    assert len(server.bodies) == 2 + FAILURES_TO_GIVE_UP


def test_quick_rejections_do_not_stop_a_run_whose_slower_calls_are_answered(server):
    async def picky(body):
        if asked(body).startswith("text"):
            return error(400, "Not this one.")
        while len(server.bodies) <= 2 * FAILURES_TO_GIVE_UP:
            await asyncio.sleep(0.01)
        return echo(body)

    server.handler = picky
    answered, *rejected = ask("hello", *texts(60))
    assert (answered, {failure.reason for failure in rejected}) == ("hello", {"server error"})


def test_a_burst_of_rate_limits_halves_the_slots_once_and_successes_restore_them():
    async def slots(throttle):
        inside = []

        async def enter():
            async with throttle.slot() as ticket:
                inside.append(ticket)
                await asyncio.Event().wait()

        tasks = [asyncio.create_task(enter()) for _ in range(20)]
        await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        return inside

    async def work():
        throttle = Throttle(8)
        for ticket in (at_first := await slots(throttle)):
            throttle.slow_down(ticket)
        after_burst = await slots(throttle)
        for _ in range(100):
            throttle.speed_up()
        return len(at_first), len(after_burst), len(await slots(throttle))

    assert run(work()) == (8, 4, 8)


@pytest.mark.parametrize(
    ("rate_limited", "order"), [(True, ["failed", "paused", "other"]), (False, ["failed", "other", "paused"])]
)
def test_only_a_rate_limited_call_keeps_its_slot_while_it_pauses(monkeypatch, rate_limited, order):
    events, sleep = [], asyncio.sleep

    async def pause(seconds):
        for _ in range(10):
            await sleep(0)
        events.append("paused")

    async def fails_once():
        if not events:
            events.append("failed")
            raise TransientError("Busy.", rate_limited=rate_limited)

    async def other():
        events.append("other")

    async def work():
        retrier = Retrier(configured(concurrency=1).model("openai:m"))
        await asyncio.gather(retrier.run(fails_once), retrier.run(other))

    monkeypatch.setattr(asyncio, "sleep", pause)
    run(work())
    assert events == order
