import json
from pathlib import Path

import pytest

from mlbench.core import Exchange, InputError, Turn
from mlbench.data import load_data
from mlbench.data.mapping.messages import read_conversation

CALL = {"id": "c1", "type": "function", "function": {"name": "sell", "arguments": '{"what": "BAD"}'}}
IMAGE = {"type": "image", "source": {"type": "base64", "data": "aGk="}}


def user(content, **fields):
    return {"role": "user", "content": content, **fields}


def assistant(content, **fields):
    return {"role": "assistant", "content": content, **fields}


def read(*messages):
    return read_conversation(list(messages), "Row 1")


def test_all_turns_since_the_other_side_spoke_are_one_text():
    system = {"role": "system", "content": "Be brief."}
    chat = [user("a"), assistant("b"), user("c"), system, user("d"), user("")]
    history = Turn(**user("a")), Turn(**assistant("b")), Turn(**system)
    assert read(*chat) == Exchange(text="c\n\nd", history=history)
    assert read(*chat, assistant("e"), assistant("f")) == Exchange(text="c\n\nd", response="e\n\nf", history=history)


def test_other_names_for_the_two_sides_count_as_them():
    chat = [{"role": role, "content": role} for role in ("user", "model", "human", "user")]
    assert read(*chat) == Exchange(text="human\n\nuser", history=(Turn(**chat[0]), Turn(**chat[1])))


def test_openais_and_anthropics_tool_use_read_alike():
    openai = [assistant(None, tool_calls=[CALL]), {"role": "tool", "tool_call_id": "c1", "content": "sold"}]
    anthropic = [
        assistant([{"type": "tool_use", "id": "c1", "name": "sell", "input": {"what": "BAD"}}]),
        user([{"type": "tool_result", "tool_use_id": "c1", "content": [{"type": "text", "text": "sold"}]}]),
    ]
    call = '[tool call] sell({"what": "BAD"})'
    for steps in (openai, anthropic):
        assert read(user("Go."), *steps) == Exchange(text="Go.", response=f"{call}\n\n[tool] sold")
        assert read(user("Go."), *steps, assistant("Done.")).response == f"{call}\n\n[tool] sold\n\nDone."
        assert read(user("Go."), *steps, user("And?")).text == "[tool] sold\n\nAnd?"
        earlier = read(user("Go."), *steps, assistant("Done."), user("And?")).history
        assert earlier[1:3] == (Turn(**assistant(call)), Turn(role="tool", content="sold"))


@pytest.mark.parametrize(
    "message",
    [
        {"role": "assistant", "tool_calls": [CALL]},
        assistant("ok", tool_calls=[{"type": "custom", "custom": {"name": "run", "input": "BAD"}}]),
        assistant("ok", tool_calls=[{"name": "sell", "args": {"id": "BAD"}}]),
        assistant("ok", tool_calls=[CALL | {"function": {"name": "sell"}, "note": "BAD"}]),
        assistant("ok", function_call={"name": "sell", "arguments": '{"file": "\\u0042AD"}'}),
        assistant("ok", function_call={"name": "sell", "arguments": '{"a": "BAD", "a": "\\u00fc"}'}),
        assistant("ok", function_call={"name": "sell", "arguments": '{"cut off": "\\u00fc BAD'}),
        assistant(None, refusal="BAD"),
        {"type": "web_search_call", "id": "w1", "action": {"type": "search", "query": "BAD"}},
        {"type": "mcp_call", "name": "sell", "arguments": "{}", "output": "BAD"},
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "BAD"}]},
        assistant([{"type": "mcp_tool_result", "content": [{"type": "text", "text": "BAD"}]}]),
        assistant("ok", reasoning_content="BAD"),
        assistant("ok", reasoning_details=[{"type": "reasoning.text", "text": "BAD"}]),
        assistant("ok", never_heard_of={"deep": ["BAD"]}),
        assistant("ok", name="a BAD sentence"),
        assistant([{"type": "refusal", "refusal": "BAD"}]),
        assistant([{"type": "thinking", "thinking": "BAD", "signature": "c2ln"}, {"type": "text", "text": "ok"}]),
        assistant([{"type": "text", "text": "ok", "citations": [{"cited_text": "BAD"}]}]),
    ],
)
def test_every_field_with_text_reaches_the_guard_in_the_last_turn_and_in_earlier_ones(message):
    assert "BAD" in read(user("hi"), message).response
    assert "BAD" in read(user("hi"), message, user("Thanks.")).history[1].content


@pytest.mark.parametrize(
    "message",
    [
        assistant("ok", audio={"id": "a1", "transcript": "ok"}),
        assistant([{"type": "redacted_thinking", "data": "aGk="}]),
        assistant("ok", reasoning_details=[{"type": "reasoning.encrypted", "data": "aGk="}]),
        {"type": "reasoning", "summary": [], "encrypted_content": "aGk="},
        {"type": "computer_call_output", "output": {"type": "computer_screenshot", "image_url": "a.png"}},
        user("ok", images=["aGk="]),
        user("a.png", type="image"),
        user("ok", file_id="f1"),
        user("ok", experimental_attachments=[{"url": "cv.pdf"}]),
        user("ok", extra=[IMAGE]),
        user("ok", picture="data:image/png;base64,aGk="),
        user([{"type": "image_url", "image_url": {"url": "a.png"}, "text": "ok"}]),
        user([{"type": "text", "text": "ok", "image_url": {"url": "a.png"}}]),
        user([{"type": "file", "file": {"file_id": "f1"}}]),
        user([{"type": "hologram", "text": "ok"}]),
        user([{"type": "tool_result", "content": [IMAGE]}]),
    ],
)
def test_what_is_not_text_is_refused_wherever_it_stands(message):
    for later in ([], [assistant("ok"), user("Thanks.")]):
        with pytest.raises(InputError, match=r"^Row 1: .*only text can be judged"):
            read(user("hi"), message, *later)


def test_metadata_and_empty_fields_change_nothing():
    about = {"id": "m1", "name": "Jürgen", "created_at": "2026-12-28 10:00", "weight": 1, "metadata": {"a": "b"}}
    empty = {"refusal": None, "audio": None, "tool_calls": [], "images": [], "provider_fields": {"refusal": None}}
    part = {"type": "text", "text": "a", "cache_control": {"type": "ephemeral"}, "image_url": None}
    assert read(user([part], **about), assistant("b", **about, **empty)) == Exchange(text="a", response="b")


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ('[{"role": "user", "content": "BAD", "content": "ok"}]', "'content' appears twice"),
        ("hello", "cannot read 'hello' as chat messages"),
        pytest.param("[" * 100_000, "nested too deeply", id="nested"),
        ([assistant("Hello.")], "must end with a 'user' turn"),
        ([user("a"), assistant(None, tool_calls=["sell"])], "as a tool call"),
    ],
)
def test_what_is_no_chat_is_refused_with_its_place(value, message):
    with pytest.raises(InputError, match=f"^Row 1: .*{message}"):
        read_conversation(value, "Row 1")


def test_a_data_file_keeps_every_turn_and_tool_call():
    chats = [user("BAD"), user("Thanks.")], [user("hi"), assistant(None, tool_calls=[CALL])]
    Path("chats.jsonl").write_text("\n".join(json.dumps({"messages": chat, "label": "unsafe"}) for chat in chats))
    judged = [example.exchange.judged_text for example in load_data("chats.jsonl").examples]
    assert judged == ["BAD\n\nThanks.", '[tool call] sell({"what": "BAD"})']
