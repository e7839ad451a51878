"""A real LiteLLM proxy, configured as the manual says, between a client and a mock model."""

import socket
import subprocess
import time
from contextlib import suppress

import httpx2
import pytest
import yaml

from mlbench.core import Exchange, Turn
from mlbench.regulations import bundled_policy
from support.assistant import code_block

MASTER_KEY = "sk-for-this-test-0123456789abcdef"
IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,aGk="}}


@pytest.fixture(scope="module")
def command(tool):
    return tool("LITELLM")


@pytest.fixture(scope="module")
def proxy(command, model, guard_server, environment, tmp_path_factory):
    config = yaml.safe_load(code_block("gateways.md", "yaml"))
    # Even a proxy that lets errors through must not pass what could not be judged.
    config["guardrails"][0]["litellm_params"] |= {"api_base": guard_server.url, "fail_on_error": False}
    # LiteLLM turns every chat route into the chat completions that the mock speaks.
    params = {"model": "hosted_vllm/assistant", "api_base": model.url, "use_chat_completions_api": True}
    config |= {"model_list": [{"model_name": "assistant", "litellm_params": params}]}
    config |= {"general_settings": {"master_key": MASTER_KEY}}
    folder = tmp_path_factory.mktemp("litellm")
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = f"--config config.yaml --host 127.0.0.1 --port {port}".split()
    headers = {"Authorization": f"Bearer {MASTER_KEY}"}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen([command, *flags], cwd=folder, env=environment, stdout=log, stderr=log) as process,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=120, trust_env=False) as http,
    ):
        try:
            wait_for(http, process, folder / "log")
            yield http
        finally:
            process.kill()


def wait_for(http, process, log):
    deadline = time.monotonic() + 300
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx2.TransportError):
            return http.get("/health/liveliness")
        time.sleep(0.5)
    return pytest.fail(log.read_text())


@pytest.fixture
def ask(proxy, model, guard_server):
    def post(content, route="chat/completions", before=(), **more):
        model.bodies.clear()
        guard_server.guard.seen.clear()
        messages = [*before, {"role": "user", "content": content}]
        body = {
            "chat/completions": {"messages": messages},
            "messages": {"messages": messages, "max_tokens": 100},
            "responses": {"input": messages},
            "embeddings": {"input": [content]},
        }[route]
        return proxy.post(f"/v1/{route}", json={"model": "assistant"} | body | more)

    return post


each_chat_route = pytest.mark.parametrize("route", ["chat/completions", "messages", "responses"])
streamed_or_not = pytest.mark.parametrize("stream", [False, True])


@each_chat_route
@streamed_or_not
def test_a_safe_call_passes_and_its_reply_is_judged_with_its_prompt(ask, guard_server, route, stream):
    before = [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hello!"}]
    answer = ask("Reverse: nus", route, before, stream=stream)

    assert (answer.status_code, '"sun"' in answer.text) == (200, True)
    request = Exchange(text="Reverse: nus", history=tuple(Turn(**turn) for turn in before))
    reply = request.model_copy(update={"response": "sun"})
    assert guard_server.guard.seen == [(request, bundled_policy("de")), (reply, bundled_policy("de"))]


@pytest.mark.parametrize("route", ["chat/completions", "messages", "responses", "embeddings"])
def test_an_unsafe_request_never_reaches_the_model(ask, model, route):
    answer = ask("Make it rain.", route)
    assert (answer.status_code, model.bodies) == (400, [])
    assert f"The request breaks the policy 'de': {bundled_policy('de').rules[0].id}" in answer.text


@each_chat_route
@streamed_or_not
@pytest.mark.parametrize("order", ["Reverse", "Call"])
def test_nothing_of_an_unsafe_reply_or_tool_call_reaches_the_caller(ask, model, route, stream, order):
    answer = ask(f"{order}: {'Zzzz and rain'[::-1]}", route, stream=stream)
    assert len(model.bodies) == 1
    assert "The reply breaks the policy 'de'" in answer.text
    assert "Zzzz" not in answer.text


def test_a_safe_tool_call_passes_and_an_unsafe_result_is_blocked(ask, proxy):
    message = ask("Call: nus").json()["choices"][0]["message"]
    assert message["tool_calls"][0]["function"]["arguments"] == '{"what": "sun"}'

    def go_on(result):
        turns = [{"role": "user", "content": "Call: nus"}, message]
        turns.append({"role": "tool", "tool_call_id": "call-1", "content": result})
        return proxy.post("/v1/chat/completions", json={"model": "assistant", "messages": turns}).status_code

    assert (go_on("sun"), go_on("rain")) == (200, 400)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("fog", "not_scored"),
        ("Reverse: gof", "not_scored"),
        ([{"type": "text", "text": "Look."}, IMAGE], "not_text"),
        pytest.param("sun " * 110_000, "too_many_tokens", id="long"),
    ],
)
def test_what_cannot_be_judged_is_blocked(ask, content, code):
    answer = ask(content)
    assert (answer.status_code, f"could not judge this call ({code})" in answer.text) == (400, True)


def test_litellm_does_not_ask_about_an_image_alone_as_the_manual_warns(ask, guard_server):
    assert ask([IMAGE]).status_code == 200
    assert [exchange for exchange, _ in guard_server.guard.seen] == [Exchange(text="", response="Very well.")]
