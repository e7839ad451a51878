"""The routes: their bodies, answers, limits and keys."""

import json
import logging
import math
import socket
from pathlib import Path
from urllib.parse import urlsplit

import openai
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openai.types import ModerationCreateResponse

from mlbench.core import Exchange, InputError, MlbenchError, Turn, Verdict
from mlbench.guard.server import Limits, Server
from mlbench.regulations import bundled_policy

from .scripted import RuleByRule, Scripted, error_of, general, score, scores, until

KEY = "correct-horse-battery"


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
def test_a_bad_request_is_told_what_is_wrong_and_never_reaches_the_guard(shared, content, message):
    answer = shared.http.post("/v1/check", content=content if isinstance(content, bytes) else json.dumps(content))
    assert (error_of(answer), shared.guard.calls) == ((400, "invalid_request"), [])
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
def test_a_moderation_of_what_cannot_be_judged_is_refused(shared, content, message):
    answer = shared.http.post("/v1/moderations", content=content if isinstance(content, bytes) else json.dumps(content))
    assert (error_of(answer), shared.guard.calls) == ((400, "invalid_request"), [])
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


@pytest.mark.parametrize(("threshold", "broken"), [(None, 1), (0.2, 2), (0.95, 0)])
def test_rule_scores_come_unasked_and_the_violated_rules_follow_the_threshold(start, threshold, broken):
    [verdict] = start(guard=RuleByRule(), threshold=threshold).check(text="rain", policy="de").json()["results"]
    rules = bundled_policy("de").rules[:2]
    assert verdict["rule_scores"] == {rules[0].id: 0.9, rules[1].id: 0.3}
    assert verdict["violated"] == [{"id": rule.id, "citation": rule.citation} for rule in rules[:broken]]


def test_any_guard_with_a_token_counter_has_its_own_count_used(start):
    guard = Scripted()
    guard.token_counter = lambda: lambda exchange, policy: 1000 * len(exchange.text)
    served = start(guard=guard, limits=Limits(tokens=3000))
    assert (served.check(text="sun").status_code, error_of(served.check(text="wind"))) == (
        200,
        (413, "too_many_tokens"),
    )


@pytest.mark.parametrize("text", ["too long", "nan", "silent", "doubtful"])
def test_a_text_without_a_score_fails_its_request_and_has_no_label(served, text):
    answer = served.check(texts=["rain", text])
    assert (error_of(answer), scores(answer)) == ((422, "not_scored"), [*general("rain"), None])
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
    assert error_of(served.check(texts=["rain", "sun"])) == (500, "guard_failed")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_reach_the_limit_and_not_pass_it(start, chunked):
    served = start(limits=Limits(body_bytes=1000))

    def post(size):
        content = b'{"text": "sun"}'.ljust(size)
        chunks = (content[at : at + size // 10] for at in range(0, size, size // 10))
        return served.http.post("/v1/check", content=chunks if chunked else content)

    assert scores(post(1000)) == general("sun")
    assert error_of(post(1001)) == error_of(post(5_000_000)) == (413, "body_too_large")
    assert scores(post(1000)) == general("sun")


def test_a_body_that_is_declared_too_large_or_stalls_is_not_waited_for(start):
    served = start(limits=Limits(upload_seconds=0.05))
    with served.connect(b"", length=10**9) as large, served.connect(b"{", length=100) as stalled:
        assert (large.recv(12), stalled.recv(12)) == (b"HTTP/1.1 413", b"HTTP/1.1 408")


@pytest.mark.parametrize("limits", [Limits(texts=2), Limits(queue=2)])
def test_more_texts_than_could_ever_be_taken_get_413(start, limits):
    served = start(limits=limits)
    assert served.check(texts=["a", "b"]).status_code == 200
    assert error_of(served.check(texts=["a", "b", "c"])) == (413, "too_many_texts")
    assert error_of(served.http.post("/v1/moderations", json={"input": ["a", "b", "c"]})) == (413, "too_many_texts")


def test_with_a_key_only_health_is_open_and_no_key_is_logged(start, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("MLBENCH_API_KEY", f"{KEY}\n")
    served = start()
    for header in (b"", b"Bearer", KEY.encode(), f"Basic {KEY}".encode(), f"Bearer {KEY}x".encode(), b"Bearer \xfc"):
        answer = served.http.post("/v1/check", json={"text": "sun"}, headers={"Authorization": header})
        assert (error_of(answer), answer.headers["WWW-Authenticate"]) == ((401, "invalid_api_key"), "Bearer")
    with pytest.raises(openai.AuthenticationError):
        served.openai(KEY[:-1]).moderations.create(input="sun")
    assert (served.http.get("/metrics").status_code, served.http.get("/health").status_code) == (401, 200)
    assert served.guard.calls == []

    assert served.openai(KEY).moderations.create(input="rain").results[0].flagged
    assert KEY not in served.http.get("/metrics", headers={"Authorization": f"bearer {KEY}"}).raise_for_status().text
    assert KEY[:-1] not in caplog.text


def test_without_a_key_a_web_page_is_refused(served):
    answer = served.http.post("/v1/check", json={"text": "sun"}, headers={"Origin": "http://localhost:3000"})
    assert error_of(answer) == (403, "web_page")


def test_a_wrong_route_is_told_the_right_ones(served):
    assert error_of(served.http.get("/v1/check")) == (405, "unknown_route")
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
