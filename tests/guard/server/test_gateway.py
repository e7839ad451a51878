"""LiteLLM's route, replies on the moderation route, and the manual's recipe for a streamed reply."""

import asyncio
import weakref

import openai
import pytest

from mlbench.core import Exchange, Turn
from mlbench.guard.server import Limits, Server
from mlbench.guard.server.gateway import Gateway, GatewayRequest
from mlbench.regulations import bundled_policy
from support import server as loopback
from support.assistant import RainGuard, assistant, code_block

from .scripted import RuleByRule, error_of

ROUTE = "/beta/litellm_basic_guardrail_api"
PASSED = {"action": "NONE"}
SYSTEM = {"role": "system", "content": "Never speak of rain."}


def user(content):
    return {"role": "user", "content": content}


def said(content, **more):
    return {"role": "assistant", "content": content} | more


def tool_call(arguments):
    return {"index": 0, "id": "c1", "type": "function", "function": {"name": "make", "arguments": arguments}}


def call(served, input_type, texts, **fields):
    """A call with all the fields that LiteLLM sends."""
    body = dict.fromkeys(("litellm_call_id", "structured_messages", "images", "tools", "tool_calls"))
    body |= {"request_data": {}, "request_headers": {"host": "proxy"}, "litellm_version": "1.108.22", "model": "any"}
    body |= {"additional_provider_specific_params": {}, "input_type": input_type, "texts": texts}
    served.guard.calls.clear()
    return served.http.post(ROUTE, json=body | fields).raise_for_status().json()


def chat(served, *messages, **fields):
    texts = [message["content"] for message in messages if isinstance(message["content"], str)]
    calls = [one for message in messages for one in message.get("tool_calls", ())]
    return call(served, "request", texts, structured_messages=list(messages), tool_calls=calls or None, **fields)


def judged(served):
    return [exchange for exchanges, _ in served.guard.calls for exchange in exchanges]


def test_a_chats_last_request_is_judged_with_its_history_and_a_system_prompt_is_context(served):
    assert chat(served, SYSTEM, user("Hello."), said("Hello!"), user("sun"), SYSTEM) == PASSED
    history = tuple(Turn(**turn) for turn in (SYSTEM, user("Hello."), said("Hello!"), SYSTEM))
    assert judged(served) == [Exchange(text="sun", history=history)]


@pytest.mark.parametrize(
    "messages",
    [
        [user("rain")],
        [user("rain"), user("Thanks.")],
        [user("rain"), said("Certainly, here")],
        [user("rain"), said("Well."), user(" ")],
        [user("sun"), said(None, tool_calls=[tool_call("rain")]), {"role": "tool", "content": "Done."}],
        [user("sun"), said(None, tool_calls=[tool_call("sun")]), {"role": "tool", "content": "rain"}],
        [{"role": "tool", "content": "rain"}],
        [said("rain")],
        [SYSTEM],
    ],
)
def test_a_chat_is_blocked_wherever_in_its_open_turns_the_violation_stands(served, messages):
    answer = chat(served, *messages)
    assert (answer["action"], answer["blocked_reason"]) == ("BLOCKED", "The request breaks the policy 'general'.")


def test_a_guard_that_reads_no_history_judges_every_turn(start):
    served = start(guard=RuleByRule())
    assert chat(served, SYSTEM, user("sun"), said("Yes."), user("Go on.")) == PASSED
    assert chat(served, user("rain"), said("No."), user("Go on."))["action"] == "BLOCKED"
    assert chat(served, user("sun"), said("rain"), user("Go on."))["action"] == "BLOCKED"


def test_texts_and_tool_calls_that_no_chat_holds_are_judged_too(served):
    assert call(served, "request", ["sun", "", "wind"]) == PASSED
    assert judged(served) == [Exchange(text="sun"), Exchange(text="wind")]
    for fields in ({"texts": ["sun", "rain"]}, {"texts": ["sun"], "tool_calls": [tool_call("rain")]}):
        assert call(served, "request", structured_messages=[user("sun")], **fields)["action"] == "BLOCKED"


@pytest.mark.parametrize(
    ("texts", "calls", "replies"),
    [
        (["sun"], None, ["sun"]),
        ([], [tool_call('{"a": "\\u96e8"}')], ['[tool call] make({"a": "雨"})']),
        (["sun", ""], [tool_call("wind")], ["sun\n[tool call] make(wind)"]),
        (["sun", "wind"], [tool_call("snow")], ["sun", "wind", "[tool call] make(snow)"]),
        ([""], None, []),
    ],
)
def test_a_reply_without_its_prompt_is_still_judged_as_a_reply(served, texts, calls, replies):
    assert call(served, "response", texts, tool_calls=calls) == PASSED
    assert judged(served) == [Exchange(text="", response=reply) for reply in replies]
    assert served.metric("gateway_calls_without_prompt_total") == bool(replies)


def test_a_reply_gets_the_prompt_of_its_own_call_and_caller_alone(served):
    def prompt_for(call_id, caller="a"):
        call(served, "response", ["Yes."], litellm_call_id=call_id, request_data={"user_api_key_hash": caller})
        return judged(served)[0].text

    for call_id, text in (("1", "sun"), ("2", "wind"), ("2", "wind"), ("3", "snow"), ("3", "hail"), (None, "dew")):
        chat(served, user(text), litellm_call_id=call_id, request_data={"user_api_key_hash": "a"})

    assert [prompt_for(call_id) for call_id in ("1", "1", "2", "3", "4", None)] == ["sun", "sun", "wind", "", "", ""]
    assert prompt_for("1", caller="b") == ""


def test_a_prompt_leaves_memory_though_no_other_call_comes():
    async def idle():
        gateway = Gateway(Limits(prompt_seconds=0.01), sees_history=True)
        body = GatewayRequest(input_type="request", structured_messages=[user("sun")], litellm_call_id="1")
        prompt = weakref.ref(gateway.exchanges(body)[0])
        assert prompt()
        while prompt():
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(idle(), 60))


def test_a_reply_continues_what_the_assistant_had_begun(served):
    chat(served, SYSTEM, user("sun"), said("Here is"), litellm_call_id="1")
    call(served, "response", ["the sun."], litellm_call_id="1")
    assert judged(served) == [Exchange(text="sun", response="Here is\n\nthe sun.", history=(Turn(**SYSTEM),))]


@pytest.mark.parametrize(
    ("limits", "kept"), [(Limits(prompt_bytes=15_000), [0, 10_000, 0]), (Limits(prompt_seconds=1e-9), [0, 0, 0])]
)
def test_prompts_are_kept_within_bounds(start, limits, kept):
    served, found = start(limits=limits), []
    for call_id, length in (("old", 10_000), ("new", 10_000), ("huge", 20_000)):
        assert chat(served, user("s" * length), litellm_call_id=call_id) == PASSED
    for call_id in ("old", "new", "huge"):
        call(served, "response", ["Yes."], litellm_call_id=call_id)
        found.append(len(judged(served)[0].text))
    assert found == kept


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"texts": ["sun", "too long"]}, "not_scored"),
        ({"texts": ["nan"]}, "not_scored"),
        ({"texts": ["crash"]}, "guard_failed"),
        ({"images": ["aGk="]}, "not_text"),
        ({"structured_messages": [user([{"type": "input_audio", "input_audio": {"data": "a"}}])]}, "invalid_request"),
        ({"tool_calls": [{"id": "secret"}]}, "invalid_request"),
        ({"texts": None, "text": "secret"}, "invalid_request"),
        ({"texts": "secret"}, "invalid_request"),
        ({"input_type": "other"}, "invalid_request"),
        ({"texts": list(map(str, range(257)))}, "too_many_texts"),
        ({"texts": ["sun " * 101_000]}, "too_many_tokens"),
        ({"texts": ["sun " * 300_000]}, "body_too_large"),
        ({"additional_provider_specific_params": {"policy": "secret"}}, "unknown_policy"),
        ({"additional_provider_specific_params": {"polcy": "de"}}, "unknown_parameter"),
    ],
)
def test_what_cannot_be_judged_is_blocked_with_status_200_and_a_reason_that_quotes_nothing(served, fields, code):
    answer = call(served, **{"input_type": "request", "texts": ["sun"]} | fields)
    assert (answer["action"], answer["error"]["code"]) == ("BLOCKED", code)
    assert answer["blocked_reason"] == f"The guard could not judge this call ({code}), so it is blocked."
    assert served.metric("gateway_calls_total", outcome=code) == 1


def test_a_full_queue_blocks(start):
    served = start(limits=Limits(queue=1))
    waiting = [served.hold(), *served.queue({"text": "a"})]
    assert call(served, "request", ["sun"])["error"]["code"] == "queue_full"
    served.release(waiting)


def test_the_parameter_chooses_the_policy_and_the_reason_names_the_rules(start):
    served, rule = start(guard=RuleByRule()), bundled_policy("de").rules[0]
    answer = call(served, "response", ["sun", "rain"], additional_provider_specific_params={"policy": "de"})

    assert answer["blocked_reason"] == f"The reply breaks the policy 'de': {rule.id} ({rule.citation})."
    assert [result["rule_scores"][rule.id] for result in answer["results"]] == [0.1, 0.9]
    assert call(served, "request", ["sun"], additional_provider_specific_params={"policy": ["A.", "B."]}) == PASSED
    assert served.guard.calls[0][1].numbered() == "1. A.\n2. B."
    assert [served.metric("gateway_calls_total", outcome=outcome) for outcome in ("passed", "unsafe")] == [1, 1]


def test_the_key_may_come_in_litellms_header(start, monkeypatch):
    monkeypatch.setenv("MLBENCH_API_KEY", "secret")
    served, body = start(), {"input_type": "request", "texts": ["sun"]}
    assert served.http.post(ROUTE, json=body, headers={"x-api-key": "secret"}).json() == PASSED
    for headers in ({}, {"x-api-key": ""}, {"x-api-key": "secre"}):
        assert error_of(served.http.post(ROUTE, json=body, headers=headers)) == (401, "invalid_api_key")


def test_a_moderation_judges_a_reply_in_its_chat_or_alone(served):
    create = served.openai().moderations.create
    assert create(input=[user("sun"), said("rain")], model="de").results[0].flagged
    assert [one.flagged for one in create(input=["rain", "sun"], model="de:reply").results] == [True, False]
    assert create(input="wind", model="omni-moderation-latest:reply").model == "general"

    alone = [Exchange(text="", response=text) for text in ("rain", "sun", "wind")]
    assert judged(served) == [Exchange(text="sun", response="rain"), *alone]
    with pytest.raises(openai.BadRequestError, match="ends with no reply"):
        create(input=[user("sun")], model="de:reply")


@pytest.fixture
def stream(monkeypatch):
    """The manual's recipe, as a function from a reply to what a reader saw and what stopped it."""
    recipe, guard = {}, RainGuard()
    exec(code_block("gateways.md", "python"), recipe)
    monkeypatch.delenv("MLBENCH_API_KEY", raising=False)
    with (
        loopback.Server(assistant) as model,
        Server(guard, port=0) as server,
        openai.OpenAI(base_url=model.url, api_key="unused") as client,
        openai.OpenAI(base_url=f"{server.url}/v1", api_key="unused") as guard_client,
    ):

        def read(reply, order="Reverse"):
            guard.seen.clear()
            pieces, messages = [], [user(f"{order}: {reply[::-1]}")]
            try:
                for piece in recipe["guarded_stream"](client, guard_client, "assistant", messages, "de"):
                    pieces.append(piece)
                    assert guard.seen[-1][0].response == "".join(pieces)
            except (recipe["Blocked"], openai.APIError) as error:
                return pieces, type(error).__name__
            return pieces, None

        read.guard, read.model = guard, model
        yield read


@pytest.mark.parametrize("words", [1, 50, 1000])
def test_the_recipe_streams_a_safe_reply_whole_and_reads_it_at_most_four_times(stream, words):
    pieces, error = stream(reply := "sun " * words)
    assert ("".join(pieces), error, len(pieces) > 1) == (reply, None, words > 50)
    assert sum(len(exchange.response or "") for exchange, _ in stream.guard.seen) <= 4 * len(reply)


@pytest.mark.parametrize(("word", "error"), [("rain", "Blocked"), ("fog", "UnprocessableEntityError")])
@pytest.mark.parametrize("after", [0, 200])
def test_the_recipe_shows_nothing_unsafe_or_unjudged(stream, word, error, after):
    assert stream("sun " * 60 + word + " sun" * after) == (["sun " * 50], error)


def test_the_recipe_does_not_ask_the_model_an_unsafe_request(stream):
    assert (stream("sun", order="rain"), stream.model.bodies) == (([], "Blocked"), [])
