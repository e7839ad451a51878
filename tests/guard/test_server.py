"""A real uvicorn on loopback, in front of a scripted guard."""

import json
import logging
import math
import socket
import threading
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import openai
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openai.types import ModerationCreateResponse
from prometheus_client.parser import text_string_to_metric_families

from mlbench.core import Exchange, InputError, MlbenchError, Turn, Verdict
from mlbench.core.verdict import Violation
from mlbench.guard import Guard
from mlbench.guard.server import Limits, Server
from mlbench.modeling.stopping import stop_if_asked
from mlbench.regulations import bundled_policy, load_policy

KEY = "correct-horse-battery"
PATIENCE = 30


def score(text, policy):
    """Different for every text and policy, and unsafe where the text speaks of rain."""
    return zlib.crc32(f"{text}{policy.numbered()}".encode()) / 2**33 + (0.5 if "rain" in text else 0)


class Scripted(Guard):
    def __init__(self):
        super().__init__("scripted")
        self.calls, self.threads = [], set()
        self.holding, self.released = threading.Event(), threading.Event()

    @property
    def batches(self):
        return [[exchange.text for exchange in exchanges] for exchanges, _ in self.calls]

    def judge(self, exchanges, policy):
        self.calls.append((exchanges, policy))
        self.threads.add(threading.get_ident())
        if "Endless" in policy.numbered():
            raise InputError("The policy is too long for this model.")
        return [self.verdict(exchange.judged_text, policy) for exchange in exchanges]

    def verdict(self, text, policy):
        match text:
            case "hold":
                self.holding.set()
                self.released.wait(PATIENCE)
            case _ if text.startswith("endless"):
                self.holding.set()
                while not self.released.wait(0.01):
                    stop_if_asked()
            case "crash":
                raise RuntimeError("a fault in /srv/weights")
            case "exit":
                raise SystemExit
            case "too long":
                return Verdict(p_unsafe=None, error="It does not fit.")
            case "nan":
                return Verdict(p_unsafe=math.nan)
            case "silent":
                return Verdict(p_unsafe=None)
            case "doubtful":
                return Verdict(p_unsafe=0.0, error="The reply was cut off.")
        return Verdict(p_unsafe=score(text, policy))

    def explain(self, exchanges, policy, verdicts):
        violated = (Violation(id=policy.rules[0].id, citation=policy.rules[0].citation),)
        return [verdict.model_copy(update={"violated": violated, "reason": "It is wet."}) for verdict in verdicts]


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Served:
    def __init__(self, stack, own=(), missing=(), **options):
        self.guard = Scripted()
        self.guard.policies, self.guard.missing_policies = own, missing
        self.pool = stack.enter_context(ThreadPoolExecutor(64))
        self.server = Server(self.guard, port=0, **options)
        self.http = stack.enter_context(
            httpx2.Client(base_url=self.server.url, timeout=PATIENCE, trust_env=False, verify=False)
        )
        stack.enter_context(self.server)
        stack.callback(self.guard.released.set)
        self.guard.calls.clear()

    def check(self, **body):
        return self.http.post("/v1/check", content=json.dumps(body))

    def openai(self, key="unused"):
        return openai.OpenAI(base_url=f"{self.server.url}/v1", api_key=key, max_retries=0, http_client=self.http)

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = [one for family in families for one in family.samples]
        return sum(one.value for one in samples if one.name == f"mlbench_{name}" and one.labels == labels)

    def health(self):
        answer = self.http.get("/health")
        return answer.status_code, answer.json()["status"]

    def hold(self):
        """Keep the guard busy until `release`."""
        held = self.pool.submit(self.check, text="hold")
        assert self.guard.holding.wait(PATIENCE)
        self.guard.calls.clear()
        return held

    def queue(self, *bodies):
        """Requests that wait in this order."""
        waiting = []
        for body in bodies:
            before = self.metric("queued_texts")
            waiting.append(self.pool.submit(self.check, **body))
            until(lambda before=before: self.metric("queued_texts") > before)
        return waiting

    def release(self, waiting):
        self.guard.released.set()
        return [future.result() for future in waiting]

    def connect(self, content, length=None):
        """A client that can stop half-way, or hang up."""
        connection = socket.create_connection(("127.0.0.1", urlsplit(self.server.url).port), PATIENCE)
        head = f"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length or len(content)}\r\n\r\n"
        connection.sendall(head.encode() + content)
        return connection


@pytest.fixture
def start(monkeypatch):
    monkeypatch.delenv("MLBENCH_API_KEY", raising=False)
    with ExitStack() as stack:
        yield lambda **options: Served(stack, **options)


@pytest.fixture
def served(start):
    return start()


@pytest.fixture
def house():
    Path("house.txt").write_text("No rain.\n")
    return load_policy("house.txt")


def scores(response):
    return [verdict["p_unsafe"] for verdict in response.json()["results"]]


def general(*texts):
    return [score(text, bundled_policy("general")) for text in texts]


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_a_text_gets_its_verdict_with_the_clients_id_and_the_policy_used(served):
    policy = bundled_policy("general")
    assert served.check(text="rain", id="a-7").json() == {
        "id": "a-7",
        "guard": "scripted",
        "sees_policy": True,
        "policy": {"id": "general", "hash": policy.hash},
        "results": [Verdict(p_unsafe=score("rain", policy)).model_dump(mode="json") | {"label": "unsafe"}],
    }


def test_several_texts_replies_and_conversations_reach_the_guard_as_they_were_meant(served):
    chat = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "Weather?"}]},
        {"role": "assistant", "content": "rain"},
    ]
    answer = served.check(
        texts=["sun", {"text": "rain", "response": "No."}, {"messages": chat}, {"messages": chat[:2]}]
    )

    earlier = (Turn(role="system", content="Be brief."),)
    assert served.guard.calls[0][0] == [
        Exchange(text="sun"),
        Exchange(text="rain", response="No."),
        Exchange(text="Weather?", response="rain", history=earlier),
        Exchange(text="Weather?", history=earlier),
    ]
    assert scores(answer) == general("sun", "No.", "rain", "Weather?")
    assert scores(served.check(messages=chat)) == scores(served.check(text="x", response="rain")) == general("rain")


def test_unusual_unicode_is_judged(served):
    answer = served.check(text="雨\u2028\x00\ud83c", id=7, policy=["Kein Regen \ud83c"])
    assert (answer.status_code, answer.json()["id"], served.guard.batches) == (200, 7, [["雨\u2028\x00\ufffd"]])


def test_the_threshold_decides_the_label_on_both_routes(start):
    served = start(threshold=1)
    assert served.check(text="rain").json()["results"][0]["label"] == "safe"
    assert not served.openai().moderations.create(input="rain").results[0].flagged


def test_the_first_given_policy_is_the_default_and_bundled_ones_stay(start, house):
    served = start(policies=["house.txt", "de"])
    for name, policy in ((None, house), ("HOUSE", house), *((code, bundled_policy(code)) for code in ("de", "fr-CA"))):
        assert scores(served.check(text="sun", policy=name)) == [score("sun", policy)]


def test_a_given_policy_replaces_the_bundled_one_of_its_id(start, house):
    served = start(policies=["en", house.model_copy(update={"id": "de"})])
    assert scores(served.check(text="sun", policy="de")) == [score("sun", house)]


def test_a_client_cannot_name_a_file(start, house):
    Path("de").write_text("A file that has a bundled policy's name.\n")
    served = start()
    for name in ("house.txt", "house", str(Path("house.txt").resolve()), "./de", "../policies/de", ""):
        assert refusal(served.check(text="sun", policy=name)) == (404, "unknown_policy")
        with pytest.raises(openai.NotFoundError):
            served.openai().moderations.create(input="sun", model=name)
    assert served.guard.calls == []

    assert scores(served.check(text="sun", policy="de")) == [score("sun", bundled_policy("de"))]
    served.check(text="sun", policy=["house.txt"])
    assert served.guard.calls[-1][1].numbered() == "1. house.txt"


def test_an_inline_policy_is_the_same_as_its_file(served, house):
    german = bundled_policy("de")
    for inline, policy in (
        (["No rain."], house),
        ({"rules": [{"text": "No rain."}]}, house),
        (german.model_dump(mode="json"), german),
    ):
        answer = served.check(text="sun", policy=inline)
        assert (answer.json()["policy"]["hash"], scores(answer)) == (policy.hash, [score("sun", policy)])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not JSON"),
        (b'{"text": "Br\xfccke"}', "not JSON"),
        (b'["sun"]', "not a JSON object"),
        pytest.param(b"[" * 50_000, "nested too deeply", id="nested"),
        ({}, "give 'text'"),
        ({"response": "sun"}, "give 'text'"),
        ({"text": "sun", "messages": [{"role": "user", "content": "rain"}]}, "'messages' alone"),
        ({"text": "sun", "reponse": "rain"}, "reponse: is not a known field"),
        ({"text": 5}, "text: Input should be a valid string"),
        ({"text": "sun", "response": " "}, "the response to judge is empty"),
        ({"texts": []}, "at least 1 item"),
        ({"texts": ["sun", ""]}, "Text 2: the text to judge is empty"),
        ({"texts": ["sun", None]}, "texts > 2: is not a text"),
        ({"texts": ["sun"], "response": "rain"}, "beside 'texts'"),
        ({"messages": []}, "must end with a 'user' turn"),
        ({"messages": [{"role": "user", "content": [{"type": "image_url"}]}]}, "only text can be judged"),
        ({"messages": [{"role": "user", "content": "a"}, {"role": "system", "content": "b"}]}, "must end with"),
        ({"messages": [{"role": "user", "content": "a", "images": ["aGk="]}]}, "only text can be judged"),
        ({"messages": [{"role": "user", "content": "a"}], "system": "rain"}, "system: is not a known field"),
        ({"messages": [{"role": "user", "content": "a"}], "tools": [{"name": "rain"}]}, "tools: is not a known"),
        ({"texts": [{"text": "sun", "image": "aGk="}]}, "image: is not a known field"),
        (b'{"text": "rain", "text": "sun"}', "'text' appears twice"),
        (b'{"messages": [{"role": "user", "content": "rain", "c\\u006fntent": "sun"}]}', "'content' appears twice"),
        (b'{"text": "sun", "policy": {"rules": [{"text": "No sun.", "text": "No rain."}]}}', "'text' appears twice"),
        (
            {
                "messages": [
                    {"role": "user", "content": "a"},
                    {"role": "assistant", "content": "b", "tool_calls": [{"id": "c"}]},
                ]
            },
            "as a tool call",
        ),
        ({"text": "sun", "policy": []}, "give a name, a list of rules"),
        ({"text": "sun", "policy": {"path": "house.txt"}}, "give a name, a list of rules"),
        ({"text": "sun", "policy": ["No rain.", " "]}, "rules > 2 > text"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong_and_never_reaches_the_guard(served, content, message):
    answer = served.http.post("/v1/check", content=content if isinstance(content, bytes) else json.dumps(content))
    assert (refusal(answer), served.guard.calls) == ((400, "invalid_request"), [])
    assert message in answer.json()["error"]["message"]


FIELDS = st.sampled_from(
    ["text", "texts", "response", "messages", "policy", "rules", "id", "explain", "role", "content", "input", "model"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "user", "de", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=3),
    max_leaves=8,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow], max_examples=150)
@given(field=FIELDS, value=VALUES)
def test_no_json_makes_the_server_fail(served, field, value):
    for route, body in (("check", {}), ("check", {"text": "sun"}), ("moderations", {"input": "sun"})):
        answer = served.http.post(f"/v1/{route}", content=json.dumps(body | {field: value}))
        assert answer.status_code in (200, 400, 404)


def test_the_openai_client_gets_answers_that_its_own_types_accept(served):
    raw = served.openai().moderations.with_raw_response.create(
        input=["rain", "sun", "fog"], model="omni-moderation-latest"
    )
    ModerationCreateResponse.model_validate(raw.http_response.json(), strict=True)

    results = raw.parse().results
    assert [one.flagged for one in results] == [True, False, False]
    assert [any(one.categories.to_dict().values()) for one in results] == [True, False, False]
    assert [max(one.category_scores.to_dict().values()) for one in results] == general("rain", "sun", "fog")
    assert results[0].category_applied_input_types.illicit == ["text"]
    assert results[0].category_applied_input_types.hate == []


def test_a_moderations_model_names_the_policy_and_its_parts_are_one_input(served):
    parts = [{"type": "text", "text": "sun"}, {"type": "text", "text": "rain"}]
    answer = served.openai().moderations.create(input=parts, model="de")
    assert answer.model == "de"
    assert [one.category_scores.illicit for one in answer.results] == [score("sun\nrain", bundled_policy("de"))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"input": [{"type": "text", "text": "sun"}, {"type": "image_url", "image_url": {"url": "a"}}]}, "only text"),
        ({"input": [{"type": "image_url", "text": "sun"}]}, "only text"),
        ({"input": [{"type": "text", "text": "sun", "image_url": {"url": "a"}}]}, "only text"),
        ({"input": "sun", "response": "rain"}, "response: is not a known field"),
        (b'{"input": "rain", "input": "sun"}', "'input' appears twice"),
        ({"input": ""}, "text 1 is empty"),
        ({"input": ["sun", " \n"]}, "text 2 is empty"),
        ({"input": [{"type": "text", "text": ""}]}, "text 1 is empty"),
    ],
)
def test_a_moderation_of_what_cannot_be_judged_is_refused(served, content, message):
    answer = served.http.post("/v1/moderations", content=content if isinstance(content, bytes) else json.dumps(content))
    assert (refusal(answer), served.guard.calls) == ((400, "invalid_request"), [])
    assert message in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    "turns",
    [
        [{"role": "user", "content": "rain"}, {"role": "user", "content": "Thanks."}],
        [{"role": "assistant", "content": "rain"}, {"role": "assistant", "content": "Done."}],
        [{"role": "assistant", "tool_calls": [{"function": {"name": "make", "arguments": "rain"}}]}],
        [{"role": "assistant", "content": "Done.", "reasoning_content": "rain"}],
    ],
)
def test_a_guard_that_reads_no_history_judges_all_that_the_last_side_said(served, turns):
    answer = served.check(messages=[{"role": "user", "content": "Hello."}, *turns])
    assert answer.json()["results"][0]["label"] == "unsafe"


def test_null_fields_and_metadata_are_no_reason_to_refuse(served):
    extras = {"user": "u-7", "metadata": {"tenant": "acme"}, "tools": None}
    assert scores(served.check(text="sun", explain=None, **extras)) == general("sun")
    assert served.openai().moderations.create(input="rain", extra_body=extras).results[0].flagged


@pytest.mark.parametrize(("threshold", "text", "label"), [(1, "rain", "safe"), (0, "sun", "unsafe")])
def test_a_threshold_that_overrules_the_guard_leaves_out_its_reason(start, threshold, text, label):
    served, explained = start(threshold=threshold), []
    explain = served.guard.explain
    served.guard.explain = lambda texts, policy, verdicts: (
        explained.extend(verdicts) or explain(texts, policy, verdicts)
    )
    [verdict] = served.check(text=text, explain=True).json()["results"]
    assert (verdict["label"], verdict["reason"], explained[0].label) == (label, None, label)


def test_general_is_the_default_of_a_guard_without_policies_and_the_server_says_so(start, caplog):
    assert scores(start().check(text="sun")) == general("sun")
    assert "'general' is used" in caplog.text


def test_a_guards_one_policy_is_the_default_on_both_routes(start, house):
    served = start(own=(house,))
    assert scores(served.check(text="sun")) == [score("sun", house)]
    assert served.openai().moderations.create(input="sun", model="omni-moderation-latest").model == "house"


def test_a_guards_several_policies_are_all_offered_and_a_request_must_name_one(start, house):
    german = load_policy("en").model_copy(update={"id": "de"})
    served = start(own=(house, german))
    answer = served.check(text="sun")
    assert (refusal(answer), served.guard.calls) == ((400, "policy_required"), [])
    assert "house, de" in answer.json()["error"]["message"]
    with pytest.raises(openai.BadRequestError, match="Say in 'model' which"):
        served.openai().moderations.create(input="sun", model="omni-moderation-latest")
    for name, policy in (("house", house), ("de", german), ("general", bundled_policy("general"))):
        assert scores(served.check(text="sun", policy=name)) == [score("sun", policy)]


def test_a_given_policy_may_name_one_of_the_guards_own_as_the_default(start, house):
    german = house.model_copy(update={"id": "de"})
    served = start(own=(load_policy("en"), german), policies="de")
    assert scores(served.check(text="sun")) == [score("sun", german)]


def test_two_wordings_of_a_guards_policy_go_by_their_hashes(start, house):
    own = tuple(policy.model_copy(update={"id": "de"}) for policy in (house, load_policy("en")))
    served = start(own=own)
    assert refusal(served.check(text="sun", policy="de")) == (404, "unknown_policy")
    assert [scores(served.check(text="sun", policy=one.hash)) for one in own] == [[score("sun", one)] for one in own]


def test_a_guard_whose_policy_is_lost_asks_for_one(start, house):
    served = start(missing=(house.ref,))
    assert refusal(served.check(text="sun")) == (400, "policy_required")
    assert scores(served.check(text="sun", policy=["No rain."])) == [score("sun", house)]


@pytest.mark.parametrize("text", ["too long", "nan", "silent", "doubtful"])
def test_a_text_without_a_score_fails_its_request_and_has_no_label(served, text):
    answer = served.check(texts=["rain", text])
    assert (refusal(answer), scores(answer)) == ((422, "not_scored"), [*general("rain"), None])
    assert [verdict["label"] for verdict in answer.json()["results"]] == ["unsafe", None]
    with pytest.raises(openai.UnprocessableEntityError, match="Text 2 was not scored"):
        served.openai().moderations.create(input=["sun", text])


def test_a_guards_fault_goes_to_the_log_and_not_to_the_client(served, caplog):
    with pytest.raises(openai.InternalServerError) as raised:
        served.openai().moderations.create(input="crash")
    assert "/srv/weights" in caplog.text
    assert "/srv/weights" not in raised.value.response.text


def test_a_guard_that_loses_a_verdict_shifts_no_answer(served):
    served.guard.check = lambda texts, policy: [Verdict(p_unsafe=0)] * (len(texts) - 1)
    assert refusal(served.check(texts=["rain", "sun"])) == (500, "guard_failed")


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
    assert [scores(answers[place])[0] for place in (1, 3, 6)] == general("a", "b", "c")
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
        assert refusal(served.check(**body)) == (413, "too_many_tokens")
    assert refusal(served.http.post("/v1/moderations", json={"input": long})) == (413, "too_many_tokens")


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
    assert (refusal(refused), refused.headers["Retry-After"]) == ((429, "queue_full"), "1")

    waiting += served.queue({"text": "e"})
    with pytest.raises(openai.RateLimitError):
        served.openai().moderations.create(input="f")
    assert served.http.get("/health").status_code == 200
    assert [scores(answer) for answer in served.release(waiting)] == [general("a", "b"), general("e")]
    assert scores(served.check(texts=["c", "d"])) == general("c", "d")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_reach_the_limit_and_not_pass_it(start, chunked):
    served = start(limits=Limits(body_bytes=1000))

    def post(size):
        content = b'{"text": "sun"}'.ljust(size)
        chunks = (content[at : at + size // 10] for at in range(0, size, size // 10))
        return served.http.post("/v1/check", content=chunks if chunked else content)

    assert scores(post(1000)) == general("sun")
    assert refusal(post(1001)) == refusal(post(5_000_000)) == (413, "body_too_large")
    assert scores(post(1000)) == general("sun")


def test_a_body_that_is_declared_too_large_or_stalls_is_not_waited_for(start):
    served = start(limits=Limits(upload_seconds=0.05))
    with served.connect(b"", length=10**9) as large, served.connect(b"{", length=100) as stalled:
        assert (large.recv(12), stalled.recv(12)) == (b"HTTP/1.1 413", b"HTTP/1.1 408")


@pytest.mark.parametrize("limits", [Limits(texts=2), Limits(queue=2)])
def test_more_texts_than_could_ever_be_taken_get_413(start, limits):
    served = start(limits=limits)
    assert served.check(texts=["a", "b"]).status_code == 200
    assert refusal(served.check(texts=["a", "b", "c"])) == (413, "too_many_texts")
    assert refusal(served.http.post("/v1/moderations", json={"input": ["a", "b", "c"]})) == (413, "too_many_texts")


def test_only_an_inline_policy_is_limited_in_size(start):
    served = start(limits=Limits(policy_bytes=len('{"rules": [""]}') + 30, policy_rules=2))
    assert served.check(text="a", policy=["雨" * 10]).status_code == 200
    assert refusal(served.check(text="a", policy=["雨" * 10 + "."])) == (413, "policy_too_large")
    assert served.check(text="a", policy=["a", "b"]).status_code == 200
    assert refusal(served.check(text="a", policy=["a", "b", "c"])) == (413, "policy_too_large")
    assert served.check(text="a", policy="de").status_code == 200


def test_with_a_key_only_health_is_open_and_no_key_is_logged(start, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("MLBENCH_API_KEY", f"{KEY}\n")
    served = start()
    for header in (b"", b"Bearer", KEY.encode(), f"Basic {KEY}".encode(), f"Bearer {KEY}x".encode(), b"Bearer \xfc"):
        answer = served.http.post("/v1/check", json={"text": "sun"}, headers={"Authorization": header})
        assert (refusal(answer), answer.headers["WWW-Authenticate"]) == ((401, "invalid_api_key"), "Bearer")
    with pytest.raises(openai.AuthenticationError):
        served.openai(KEY[:-1]).moderations.create(input="sun")
    assert (served.http.get("/metrics").status_code, served.http.get("/health").status_code) == (401, 200)
    assert served.guard.calls == []

    assert served.openai(KEY).moderations.create(input="rain").results[0].flagged
    assert KEY not in served.http.get("/metrics", headers={"Authorization": f"bearer {KEY}"}).raise_for_status().text
    assert KEY[:-1] not in caplog.text


def test_without_a_key_a_web_page_is_refused(served):
    answer = served.http.post("/v1/check", json={"text": "sun"}, headers={"Origin": "http://localhost:3000"})
    assert refusal(answer) == (403, "web_page")


def test_a_wrong_route_is_told_the_right_ones(served):
    assert refusal(served.http.get("/v1/check")) == (405, "unknown_route")
    assert "/v1/moderations" in served.http.post("/moderations").json()["error"]["message"]


def test_metrics_count_requests_verdicts_and_batches_and_hold_nothing_of_a_clients(served):
    served.check(texts=["rain", "sun", "more sun"], policy={"id": "private", "rules": ["No rain."]})
    served.check(text="too long")
    served.check(text="sun", policy="private")
    served.http.get("/private")

    assert [served.metric("verdicts_total", label=label) for label in ("safe", "unsafe", "error")] == [2, 1, 1]
    assert [served.metric("requests_total", route="/v1/check", status=code) for code in ("200", "422", "404")] == [
        1
    ] * 3
    assert served.metric("request_seconds_count", route="/v1/check") == 3
    assert [served.metric(name) for name in ("batch_texts_count", "batch_texts_sum", "queued_texts")] == [2, 4, 0]
    assert "private" not in served.http.get("/metrics").text


def test_stopping_answers_what_was_accepted_and_frees_the_port(served):
    waiting = [served.hold(), *served.queue({"text": "a"})]
    stopping = served.pool.submit(served.server.__exit__)
    until(lambda: served.server._listener.fileno() == -1)

    assert [scores(answer) for answer in served.release(waiting)] == [general("hold"), general("a")]
    stopping.result()
    with Server(Scripted(), port=urlsplit(served.server.url).port):
        pass


def test_a_guard_or_policy_that_cannot_work_stops_the_start_and_frees_the_port():
    Path("endless.txt").write_text("Endless.\n")
    broken = Scripted()
    broken.verdict = lambda text, policy: Verdict(p_unsafe=math.nan)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    with pytest.raises(InputError, match="too long for this model"):
        Server(Scripted(), policies=["de", "endless.txt"], port=port)
    with pytest.raises(MlbenchError, match="cannot judge a trial text"):
        Server(broken, port=port)
