"""The queue and the worker: batches, clients that hang up, and health."""

import json
import threading

import openai
import pytest

from mlbench.guard.server import Limits
from mlbench.regulations import bundled_policy

from .scripted import PATIENCE, error_of, general, score, scores, until


def test_waiting_requests_are_batched_by_policy_oldest_first(start):
    served = start(limits=Limits(batch=3))
    served.hold()
    inline = ["No rain."]
    bodies = [
        {"text": "a", "policy": inline},
        {"text": "b"},
        {"text": "c", "policy": inline},
        {"texts": ["d", "e", "f", "g"]},
        {"text": "h", "explain": True},
        {"text": "i"},
    ]
    answers = served.release(served.queue(*bodies))

    assert served.guard.batches == [["a", "c"], ["b", "d", "e"], ["f", "g", "i"], ["h"]]
    assert scores(answers[3]) == general("d", "e", "f", "g")
    assert [answer.json()["results"][0]["reason"] for answer in answers[3:]] == [None, "It is wet.", None]


def test_policies_that_differ_only_in_their_sources_keep_their_own_citations(served):
    served.hold()
    rules = [{"id": "r", "text": "No rain.", "sources": [{"law": law, "article": "1"}]} for law in ("ours", "theirs")]
    answers = served.release(served.queue(*({"text": "rain", "policy": [rule], "explain": True} for rule in rules)))
    assert [answer.json()["results"][0]["violated"] for answer in answers] == [
        [{"id": "r", "citation": "ours 1"}],
        [{"id": "r", "citation": "theirs 1"}],
    ]


def test_a_bad_text_or_policy_fails_its_own_request_alone(served):
    served.hold()
    bodies = [{"text": text} for text in ("a", "crash", "b", "too long", "exit", "c")]
    answers = served.release(served.queue({"text": "d", "policy": ["Endless."]}, *bodies))

    assert [answer.status_code for answer in answers] == [422, 200, 500, 200, 422, 500, 200]
    assert [scores(answers[index])[0] for index in (1, 3, 6)] == general("a", "b", "c")
    assert answers[0].json()["error"]["message"] == "The policy is too long for this model."


def test_the_rest_of_a_failed_request_is_not_scored(start):
    served = start(limits=Limits(batch=2))
    assert served.check(texts=["a", "crash", "b", "c"]).status_code == 500
    assert served.check(text="d").status_code == 200
    assert served.guard.batches == [["a", "crash"], ["d"]]


def test_64_clients_each_get_their_own_answers_from_one_thread(served):
    names = ("de", "en", "general")
    bodies = [{"id": n, "texts": [f"{n}.{k}" for k in range(1 + n % 4)], "policy": names[n % 3]} for n in range(256)]
    for body, answer in zip(bodies, served.pool.map(lambda body: served.check(**body), bodies), strict=True):
        assert answer.json()["id"] == body["id"]
        assert scores(answer) == [score(text, bundled_policy(body["policy"])) for text in body["texts"]]
    assert len(served.guard.threads) == 1


def test_a_client_that_hangs_up_leaves_the_queue(start, caplog):
    served = start(policies="general", limits=Limits(queue=2))
    served.hold()
    with served.connect(b'{"texts": ["gone", "too"]}'):
        until(lambda: served.metric("queued_texts") == 2)
    until(lambda: served.metric("dropped_texts_total") == 2)

    [answer] = served.release(served.queue({"texts": ["a", "b"]}))
    assert (scores(answer), served.guard.batches, caplog.text) == (general("a", "b"), [["a", "b"]], "")


def test_clients_that_hang_up_while_scored_or_while_sending_harm_nobody(start, caplog):
    served = start(policies="general", limits=Limits(batch=1))
    with served.connect(b'{"texts": ["hold", "gone"]}'), served.connect(b'{"te', length=100):
        assert served.guard.holding.wait(PATIENCE)
    until(lambda: served.metric("requests_total", route="/v1/check", status="499") == 2)

    [answer] = served.release(served.queue({"text": "a"}))
    assert (scores(answer), served.guard.batches, caplog.text) == (general("a"), [["hold"], ["a"]], "")


def test_scoring_stops_when_its_client_hangs_up_and_a_long_text_shares_its_batch_with_nobody(start, caplog):
    served = start(policies="general")
    served.hold()
    hold_on, served.guard.released = served.guard.released, threading.Event()
    served.guard.holding.clear()
    with served.connect(json.dumps({"text": "endless " * 5000}).encode()):
        until(lambda: served.metric("queued_texts") == 1)
        [behind] = served.queue({"text": "a"})
        hold_on.set()
        assert served.guard.holding.wait(PATIENCE)
    assert (scores(behind.result()), served.health(), caplog.text) == (general("a"), (200, "ok"), "")


def test_a_batch_goes_on_while_one_of_its_clients_waits(served):
    served.hold()
    hold_on, served.guard.released = served.guard.released, threading.Event()
    served.guard.holding.clear()
    waiting = served.queue({"text": "endless"})
    with served.connect(b'{"text": "gone"}'):
        until(lambda: served.metric("queued_texts") == 2)
        hold_on.set()
        assert served.guard.holding.wait(PATIENCE)
    until(lambda: served.metric("requests_total", route="/v1/check", status="499") == 1)
    [answer] = served.release(waiting)
    assert (scores(answer), served.guard.batches) == (general("endless"), [["endless", "gone"]])


def test_a_request_of_too_many_tokens_is_refused_without_waiting_for_the_guard(served):
    served.hold()
    long = "river " * 150_000
    history = [{"role": "system", "content": long}, {"role": "user", "content": "a"}]
    for body in ({"text": long}, {"texts": [long[:9000]] * 100}, {"messages": history}):
        assert error_of(served.check(**body)) == (413, "too_many_tokens")
    assert error_of(served.http.post("/v1/moderations", json={"input": long})) == (413, "too_many_tokens")


def test_health_tells_a_guard_at_work_from_one_that_is_stuck(start):
    busy, stuck = start(limits=Limits(busy_seconds=0.01)), start(limits=Limits(stall_seconds=0.01))
    working = busy.pool.submit(busy.check, text="endless")
    until(lambda: busy.health() == (200, "busy"))
    held = stuck.hold()
    until(lambda: stuck.health() == (503, "stalled"))

    busy.release([working])
    stuck.release([held])
    assert busy.health() == stuck.health() == (200, "ok")


@pytest.mark.parametrize("fault", ["crash", "nan"])
def test_health_fails_while_the_guard_is_broken_and_not_for_one_bad_request(served, fault):
    served.check(text=fault)
    assert served.health() == (200, "ok")

    working = served.guard.verdict
    served.guard.verdict = lambda text, policy: working(fault, policy)
    served.check(text="sun")
    assert served.health() == (503, "failing")
    served.guard.verdict = working
    assert served.health() == (200, "ok")


def test_a_full_queue_answers_429_and_recovers(start):
    served = start(limits=Limits(queue=3))
    served.hold()
    waiting = served.queue({"texts": ["a", "b"]})
    refused = served.check(texts=["c", "d"])
    assert (error_of(refused), refused.headers["Retry-After"]) == ((429, "queue_full"), "1")

    waiting += served.queue({"text": "e"})
    with pytest.raises(openai.RateLimitError):
        served.openai().moderations.create(input="f")
    assert served.http.get("/health").status_code == 200
    assert [scores(answer) for answer in served.release(waiting)] == [general("a", "b"), general("e")]
    assert scores(served.check(texts=["c", "d"])) == general("c", "d")
