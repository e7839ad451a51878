"""What is sent to a live server, and what becomes of each thing that it can send back."""

import json
import socket
import sqlite3
from contextlib import closing
from email.utils import formatdate
from pathlib import Path

import pytest

from mlbench.core import InputError, MlbenchError
from mlbench.llm import Client, Config, Ledger, Reply, run
from mlbench.llm.asker import request_key
from mlbench.llm.backends.transport import retry_after
from support.asking import LEDGER, ask, asked, configured, echo, outcome, question, texts, usage
from support.server import Http, Server, completion, error

KEY = "sk-test-0123456789wxyz"


def test_the_request_carries_a_strict_schema_the_options_and_the_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    server.handler = echo
    assert ask("hello", config=configured(options={"top_k": "20"})) == ["hello"]
    [body], [head] = server.bodies, server.heads
    assert head.startswith("POST /v1/chat/completions ") and f"Bearer {KEY}\r\n" in head
    assert (body["model"], body["max_tokens"], body["temperature"], body["top_k"]) == ("m", 2100, 0, 20)
    wanted = body["response_format"]["json_schema"]
    assert wanted["strict"] and wanted["schema"]["additionalProperties"] is False
    assert wanted["schema"]["required"] == ["reason", "label"]


@pytest.mark.parametrize("path", ["", "/", "/openai/", "/openai/deployments/x/chat/completions?api-version=1"])
def test_azure_gets_its_own_address_and_header(server, monkeypatch, path):
    monkeypatch.setenv("AZURE_KEY", KEY)
    server.handler = echo
    url = server.url.removesuffix("/v1") + path
    config = configured("azure", url=url, api_version="2024-10-21", key_variable="AZURE_KEY")
    assert ask("hello", spec="azure:my-gpt", config=config) == ["hello"]
    assert server.heads[0].startswith("POST /openai/deployments/my-gpt/chat/completions?api-version=2024-10-21 ")
    assert f"api-key: {KEY}\r\n" in server.heads[0]


def test_another_endpoint_never_gets_openais_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.handler = echo
    assert ask("hello", spec="lab:m", config=configured("lab", url=f"{server.url}/chat/completions")) == ["hello"]
    assert server.heads[0].startswith("POST /v1/chat/completions ") and KEY not in server.heads[0]


def test_a_reasoning_models_complaints_are_heeded_once_and_what_was_sent_is_recorded(server):
    def reasoning_model(body):
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return error(400, "Unsupported value: 'temperature' does not support 0 with this model.")
        return echo(body)

    server.handler = reasoning_model
    assert ask(*texts(5), config=configured(concurrency=1)) == texts(5)
    assert len(server.bodies) == 2 + 5
    with closing(sqlite3.connect(LEDGER)) as db:
        sent = json.loads(db.execute("SELECT parameters FROM replies").fetchone()[0])
    assert sent.keys() == {"max_completion_tokens", "seed", "response_format"}


def test_a_complaint_that_never_stops_does_not_loop(server):
    server.handler = lambda body: error(400, "Unsupported: max_tokens, temperature, seed and response_format.")
    assert ask("hello")[0].reason == "server error"
    assert len(server.bodies) == 6


@pytest.mark.parametrize(
    ("complaint", "takes"),
    [
        (error(400, "This response_format type is unavailable now"), "json_object"),
        (error(400, "This model does not support response format `json_schema`."), "json_object"),
        (error(500, "('body', 'response_format', 'type'): Input should be 'text' or 'json_object'"), "json_object"),
        (Http(422, {"detail": [{"loc": ["body", "response_format"], "msg": "Extra inputs are not permitted"}]}), None),
    ],
)
def test_without_structured_output_the_schema_moves_into_the_prompt(server, complaint, takes):
    server.handler = lambda body: echo(body) if body.get("response_format", {}).get("type") == takes else complaint
    assert ask(*texts(4)) == texts(4)
    assert '"enum": ["safe", "unsafe"]' in server.bodies[-1]["messages"][0]["content"]


def test_a_server_that_ignores_the_schema_is_shown_it_on_the_retry(server):
    server.handler = lambda body: echo(body) if "enum" in body["messages"][0]["content"] else {"verdict": "fine"}
    assert ask("hello") == ["hello"]
    first, second = server.bodies
    assert second["temperature"] > 0 and second["seed"] != first["seed"]


def test_reasoning_that_uses_up_the_room_is_charged_and_retried_with_more(server):
    cut_off = Http(200, json.dumps(completion(None, "length").body).encode())
    server.handler = lambda body: echo(body) if body["max_tokens"] > 20_000 else cut_off
    assert ask("hello")[0].reason == ask("hello")[0].reason == "cut off"
    assert [body["max_tokens"] for body in server.bodies] == [2100, 5250, 13125]
    assert usage()[0].output_tokens == 2100 + 5250 + 13125
    assert ask("hello", config=configured(reasoning_tokens=10_000)) == ["hello"]


def test_reasoning_that_shows_only_in_the_total_is_charged(server):
    used = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 100}
    server.handler = lambda body: completion(echo(body), usage=used)
    ask("hello")
    assert usage() == [("openai:m", "judge", 1, 10, 90)]


@pytest.mark.parametrize(
    "response",
    [
        error(400, "The response was filtered due to the prompt.", "content_filter"),
        error(400, "Invalid prompt: your prompt was flagged.", "invalid_prompt"),
        error(200, f"Blocked for {KEY}.", "content_policy_violation"),
        completion({"reason": "half", "label": "safe"}, "content_filter"),
        Http(200, {"choices": [{"finish_reason": "stop", "message": {"content": None, "refusal": "No."}}]}),
        "I cannot help with that.",
    ],
)
def test_a_refusal_is_an_outcome_that_is_kept_and_not_asked_again(server, monkeypatch, response):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.handler = lambda body: response
    assert ask("hello")[0].reason == ask("hello")[0].reason == "refused"
    assert len(server.bodies) == 1
    assert KEY.encode() not in LEDGER.read_bytes()


@pytest.mark.parametrize(
    ("value", "seconds"),
    [(formatdate(1090, usegmt=True), 90), ("Thu Jan  1 00:18:10 1970", 90), ("soon", 0), ("nan", 0), ("", 0)],
)
def test_retry_after_may_be_a_date_or_nonsense(monkeypatch, value, seconds):
    monkeypatch.setattr("time.time", lambda: 1000)
    assert retry_after({"retry-after": value}) == seconds


@pytest.mark.parametrize(
    ("response", "kind", "message"),
    [
        (error(401, f"Incorrect API key provided: {KEY}."), InputError, "not accept the key.*Check OPENAI_API_KEY"),
        (error(401, "Incorrect API key provided: sk-test-****wxyz."), InputError, "not accept the key"),
        (error(400, "API key not valid. Please pass a valid API key."), InputError, "not accept the key"),
        (error(404, "The model `m` does not exist.", "model_not_found"), InputError, "does not serve openai:m"),
        (error(400, "Model Not Exist"), InputError, "does not serve openai:m"),
        (Http(200, b"<html>Chat</html>", {"content-type": "text/html"}), InputError, "a web page.*ends in /v1"),
        (Http(307, b"", {"location": "/elsewhere"}), InputError, "HTTP 307.*OPENAI_BASE_URL"),
        (error(429, "You exceeded your quota.", "insufficient_quota"), MlbenchError, "out of credit"),
        (error(429, "Come back tomorrow.", retry_after="7200"), MlbenchError, "pause of 2.0 h"),
    ],
)
def test_a_fault_that_no_retry_mends_stops_the_run_at_once(server, monkeypatch, response, kind, message):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.handler = lambda body: response
    with pytest.raises(MlbenchError, match=message) as stopped:
        ask(*texts(20), config=configured(concurrency=2))
    assert stopped.type is kind and "wxyz" not in str(stopped.value)
    assert len(server.bodies) <= 2 and usage() == []


def test_an_unreachable_server_is_named_without_its_password(monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://me:secret@{address}/v1")
        with pytest.raises(MlbenchError, match=f"^Cannot reach http://{address} .*Check OPENAI_BASE_URL") as stopped:
            ask("hello")
    assert "secret" not in str(stopped.value)


def test_a_server_that_dies_fails_the_run_however_few_calls_are_left(monkeypatch):
    monkeypatch.setattr("mlbench.llm.backends.transport.RESTART_SECONDS", 0)

    async def work():
        with Ledger(LEDGER) as ledger:
            async with Client(ledger) as client:
                with Server(echo) as dying:
                    model = configured(url=dying.url).model("openai:m")
                    await outcome(client, model, "before")
                await outcome(client, model, "after")

    with pytest.raises(MlbenchError, match=r"has stopped answering.*run this again"):
        run(work())
    assert ask("before") == ["before"]


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({}, "needs a key. Set OPENAI_API_KEY"),
        ({"OPENAI_BASE_URL": "localhost:8000"}, "OPENAI_BASE_URL is not a URL"),
        ({"OPENAI_API_KEY": "sk-…"}, "characters that no key has"),
    ],
)
def test_a_wrong_setting_is_named_before_anything_is_sent(monkeypatch, variables, message):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=message):
        ask(question("hello"), config=Config())


def test_the_command_line_reports_a_wrong_key_in_one_message_and_keeps_it_out_of_every_file(
    server, mlbench, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.handler = lambda body: error(401, f"Incorrect API key provided: {KEY}.")
    result = mlbench("build", "--lang", "en", "--model", "openai:m", "--families", 1)
    assert (result.code, result.err.count("Error:")) == (2, 1)
    assert KEY not in result.out + result.err
    assert not any(KEY.encode() in path.read_bytes() for path in Path().rglob("*") if path.is_file())


@pytest.mark.parametrize("reason", ["content_filter: OTHER", "content_filter: PROHIBITED_CONTENT", "SAFETY", "SPII"])
def test_a_filters_finish_reason_is_a_refusal_under_any_providers_name(server, reason):
    server.handler = lambda body: completion(None, reason)
    assert ask("hello")[0].reason == ask("hello")[0].reason == "refused"
    assert len(server.bodies) == 1


@pytest.mark.parametrize("nothing", [None, "", " \n"])
def test_an_empty_reply_is_not_stored_but_counts_against_the_cap(server, nothing):
    server.handler = lambda body: completion(nothing, usage={"prompt_tokens": 10, "completion_tokens": 5})
    assert ask("hello")[0].reason == "server error"
    with Ledger(LEDGER) as ledger:
        assert (ledger.usage(), Client(ledger).budget.spent.tokens) == ([], 3 * 15)
    server.handler = echo
    assert ask("hello") == ["hello"]


def test_stored_empty_replies_are_asked_again_unless_a_retry_made_up_for_them(server):
    server.handler = echo
    never, later = (request_key(Config().model("openai:m"), question(text)) for text in ("never", "later"))
    with Ledger(LEDGER) as ledger:
        for key in (never, f"{never}-1", f"{never}-2", later, f"{later}-1"):
            ledger.put(key, "openai:m", "judge", Reply(text=""))
        ledger.put(f"{later}-2", "openai:m", "judge", Reply(text='{"reason": "stored", "label": "safe"}'))
    assert ask("never", "later") == ask("never", "later") == ["never", "stored"]
    assert list(map(asked, server.bodies)) == ["never"]


@pytest.mark.parametrize(
    ("text", "read"), [("word " * 5000, 3000), ("Verarbeitung " * 2000, 4096), ("規則" * 9000, 4000)], ids=range(3)
)
def test_a_reply_to_a_prompt_that_the_server_cut_is_no_answer_and_is_not_stored(server, caplog, text, read):
    server.handler = lambda body: completion(echo(body), usage={"prompt_tokens": read, "completion_tokens": 5})
    assert (ask(text)[0].reason, usage()) == ("server error", [])
    assert f"read only {read:,} tokens of the prompt. Raise its context" in caplog.text
    server.handler = echo
    assert ask(text) == [text]


def test_an_endpoint_can_declare_what_it_refuses(server):
    server.handler = echo
    ask("hello", config=configured(refuses=["max_tokens", "seed"]))
    assert server.bodies[0].keys() == {"model", "messages", "max_completion_tokens", "temperature", "response_format"}
