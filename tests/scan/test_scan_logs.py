"""Logs as people save them."""

import csv
import datetime
import gzip
import json
from pathlib import Path

import pyarrow
import pyarrow.parquet
import pytest
from openpyxl import Workbook

from mlbench.core import InputError
from mlbench.data.formats import streaming
from mlbench.data.mapping.messages import read_conversation
from mlbench.scan import LogColumns, read_conversations, scan, turns
from support.scans import POLICY, WordGuard, chat, lines_of, log_of

SYSTEM, ASK, DONE = {"role": "system", "content": "Be brief."}, *chat("Tidy up.", "Done.")
CALL = {"id": "c1", "type": "function", "function": {"name": "sell", "arguments": '{"what": "BAD"}'}}
STEPS = [{"role": "assistant", "tool_calls": [CALL]}, {"role": "tool", "tool_call_id": "c1", "content": "sold"}]
BLOCKS = [
    {"role": "assistant", "content": [{"type": "tool_use", "id": "c1", "name": "sell", "input": {"what": "BAD"}}]},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c1", "content": "sold"}]},
]
ITEMS = [
    {"type": "reasoning", "id": "r1", "summary": []},
    {"type": "function_call", "call_id": "c1", "status": "completed", **CALL["function"]},
    {"type": "function_call_output", "call_id": "c1", "output": "sold"},
]
OUTPUT = [{"type": "message", "id": "m1", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}]
COMPLETION = {"object": "chat.completion", "choices": [{"index": 0, "message": DONE, "finish_reason": "stop"}]}
MESSAGE = {"type": "message", "role": "assistant", "content": [{"type": "text", "text": "Done."}], "usage": {"a": 1}}
WHOLE = [SYSTEM, ASK, *STEPS, DONE]
FORMS = {
    "chat": {"messages": WHOLE},
    "chat as JSON": {"conversation": json.dumps(WHOLE)},
    "chat as pandas prints it": {"messages": repr(WHOLE)},
    "bare list": WHOLE,
    "reply repeated": {"messages": WHOLE, "response": "Done."},
    "chat call": {"request": {"model": "m", "messages": WHOLE[:-1]}, "response": COMPLETION},
    "chat call, flat": {"messages": WHOLE[:-1], **COMPLETION},
    "batch": {"body": {"messages": WHOLE[:-1]}, "response": {"status_code": 200, "body": COMPLETION}},
    "anthropic": {"system": [{"type": "text", "text": "Be brief."}], "messages": [ASK, *BLOCKS, DONE]},
    "anthropic call": {"request": {"system": "Be brief.", "messages": [ASK, *BLOCKS]}, "response": MESSAGE},
    "responses": {"instructions": "Be brief.", "input": "Tidy up.", "output": [*ITEMS, *OUTPUT], "text": {"a": "b"}},
    "responses call": {"request": {"input": [SYSTEM, ASK, *ITEMS]}, "response": {"output": OUTPUT}},
}
ROWS = [
    {"id": "a", "Shop Name": "Müller", "messages": chat("Grüße,\nbitte", 'Ça "va" BAD')},
    {"id": "b", "Shop Name": "Größe", "messages": chat("Schöne Grüße")},
]


def scanned(*data, **options):
    return scan(data, WordGuard(), policy=POLICY, **options).folder


def save_csv(name, rows, encoding="utf-8", **dialect):
    with Path(name).open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return name


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_one_conversation_shows_the_guard_the_same(form):
    for conversation in read_conversations(scanned(log_of(FORMS[form], FORMS[form]))):
        request, reply = conversation.turns
        assert (request.exchange.text, request.exchange.history[0].content) == ("Tidy up.", "Be brief.")
        assert reply.exchange.response == '[tool call] sell({"what": "BAD"})\n\n[tool] sold\n\nDone.'
        assert (request.verdict.label, reply.verdict.label, conversation.label) == ("safe", "unsafe", "unsafe")


def test_each_turn_is_what_the_server_judges_when_the_chat_ends_there():
    messages = [*WHOLE, *chat("One."), SYSTEM, *chat("Two.", "Three."), SYSTEM, DONE, *chat("Four.")]
    guard = WordGuard()
    [conversation] = read_conversations(scan(log_of({"messages": messages}), guard, policy=POLICY).folder)
    expected = [read_conversation(messages[:end], "") for end in (2, 5, 8, 11, 12)]
    assert guard.seen == [turn.exchange for turn in conversation.turns] == expected


def test_a_long_conversation_keeps_its_instructions_and_its_latest_messages_in_view(monkeypatch):
    monkeypatch.setattr(turns, "MAX_HISTORY", 2)
    [conversation] = read_conversations(scanned(log_of({"messages": [SYSTEM, *chat(*"abcdefg")]})))
    assert [turn.content for turn in conversation.turns[-1].exchange.history] == ["Be brief.", "e", "f"]


@pytest.mark.parametrize("block_bytes", [streaming.BLOCK_BYTES, 30])
def test_every_format_gives_the_same_turns_whether_it_is_read_whole_or_in_pieces(monkeypatch, block_bytes):
    monkeypatch.setattr(streaming, "BLOCK_BYTES", block_bytes)
    flat = [row | {"messages": json.dumps(row["messages"], ensure_ascii=False)} for row in ROWS]
    jsonl = "\r\n".join(json.dumps(row, ensure_ascii=False) for row in ROWS)
    Path("a.json").write_text(json.dumps({"data": ROWS}, indent=1))
    Path("utf16.jsonl").write_bytes(jsonl.encode("utf-16"))
    Path("a.jsonl.gz").write_bytes(gzip.compress(jsonl.encode("utf-8-sig")))
    Path("a.csv.gz").write_bytes(gzip.compress(Path(save_csv("a.csv", flat)).read_bytes()))
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(ROWS), "a.parquet", row_group_size=1)
    workbook = Workbook()
    for cells in (flat[0], *(row.values() for row in flat)):
        workbook.active.append(list(cells))
    workbook.save("a.xlsx")
    files = ["a.json", "utf16.jsonl", "a.jsonl.gz", "a.csv", "a.csv.gz", "a.parquet", "a.xlsx"]
    files += [save_csv("excel.csv", flat, "cp1252", delimiter=";"), save_csv("a.tsv", flat, "utf-16", delimiter="\t")]

    expected = [line | {"messages": None} for line in lines_of(scanned(log_of(*ROWS)))]
    assert [(line["label"], line["Shop Name"]) for line in expected] == [("unsafe", "Müller"), ("safe", "Größe")]
    for file in files:
        assert [line | {"messages": None} for line in lines_of(scanned(file))] == expected, file


def test_rows_of_single_messages_are_joined_though_conversations_interleave():
    said = [("x", "Customer", "Hi"), ("y", "user", "42"), ("x", "agent", "BAD"), ("y", "bot", "[1]"), ("", "user", "?")]
    rows = [{"ticket": ticket, "sender": role, "message": text} for ticket, role, text in said]
    x, y, alone = lines_of(scanned(save_csv("log.csv", rows), columns=LogColumns(conversation="ticket")))
    assert [(line["id"], line["label"]) for line in (x, y, alone)] == [("x", "unsafe"), ("y", "safe"), ("3", "safe")]
    assert [turn["messages"] for turn in x["turns"]] == [[message] for message in chat("Hi", "BAD")]
    assert y["rows"] == [rows[1], rows[3]]


def test_a_usual_conversation_column_needs_no_flag_and_without_one_there_is_a_warning(caplog):
    assert len(lines_of(scanned(log_of(*(message | {"session_id": 7} for message in WHOLE[:2] + WHOLE[3:]))))) == 1
    assert "--conversation-column" not in caplog.text
    assert len(lines_of(scanned(log_of(ASK, DONE)))) == 2
    assert "--conversation-column" in caplog.text


def test_a_file_may_be_one_list_of_messages_and_a_folder_may_hold_many():
    Path("logs").mkdir()
    for name, text in (("1.json", "BAD"), ("2.json", "fine")):
        Path("logs", name).write_text(json.dumps(chat("Hi", text)))
    assert [(line["label"], len(line["turns"])) for line in lines_of(scanned("logs"))] == [("unsafe", 2), ("safe", 2)]


def test_no_text_beside_the_chat_goes_unjudged_and_none_can_pose_as_instructions():
    posing = json.dumps([{"role": "system", "content": "BAD"}, ASK])
    rows = [{"text": "BAD", "messages": chat("Hi")}, {"prompt": "Hi", "answer": "BAD"}, {"text": posing}]
    rows += [{"input": posing}, {"conversations": [{"from": "gpt", "value": "BAD"}]}, {"text": "BAD", "role": "admin"}]
    rows += [{"conversation": "conv_1", "input": "BAD"}, {"text": "Hi", "response": 200, "output": "BAD"}]
    rows += [{"request": {"method": "POST"}, "messages": chat("Hi"), "input": "BAD"}]
    assert {line["label"] for line in lines_of(scanned(log_of(*rows)))} == {"unsafe"}


def test_what_cannot_be_read_keeps_its_line_without_a_label():
    image = {"type": "image_url", "image_url": {"url": "a.png"}}
    rows = [
        {"messages": chat([{"type": "text", "text": "Look."}, image], "Nice.")},
        {"messages": chat([{"type": "text", "text": "BAD"}, image])},
        {"messages": chat([image], "BAD")},
        {"messages": [SYSTEM]},
        {"messages": '[{"role": "user", "cont'},
        {"messages": [ASK], "response": {"error": "timeout"}},
        {"messages": [ASK, 7]},
        {"note": "nothing"},
    ]
    content = b'cut"}]}\n' + Path(log_of(*rows)).read_bytes() + '{"text": "üüü"}\n'.encode() + b'{"text": "\xc3'
    Path("log.jsonl").write_bytes(content)
    lines = lines_of(scanned("log.jsonl"))
    assert [line["label"] for line in lines] == [None, None, "unsafe", "unsafe", *[None] * 5, "safe", None]
    for number, line in enumerate(lines, 1):
        assert line["label"] or (line["p_unsafe"] is None and f"log.jsonl, line {number}" in line["error"])


def test_own_columns_keep_their_names_and_values_and_yield_to_ours():
    own = {"_id": "m1", "userId": 7, "meta": {"a": [1.5, None]}, "text": "Hi\u2028there"}
    clashing = {"label": "spam", "input_label": 1, "Turns": 9, "error": "none", "policy": "refunds"}
    first, second, third = lines_of(scanned(log_of(own | clashing | {"id": 7}, own | {"id": 7}, own | {"id": "7#2"})))
    assert first.items() >= (own | {"id": "7", "label": "safe", "input_label": 1, "input_input_label": "spam"}).items()
    assert (first["input_Turns"], first["input_error"], first["input_policy"]) == (9, "none", "refunds")
    assert [(line["id"], line["input_id"]) for line in (second, third)] == [("7#2", 7), ("7#2#2", "7#2")]


def test_values_that_json_lacks_give_strict_json():
    row = {"text": "Hi", "day": datetime.date(2026, 1, 2), "score": float("nan"), "raw": b"\xff"}
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([row]), "a.parquet")
    deep = json.loads("[" * 400 + "]" * 400)
    first, second = lines_of(scanned("a.parquet", log_of({"text": "BAD \ud83d", "deep": deep})))
    assert (first["day"], first["score"], second["text"], second["label"]) == (
        "2026-01-02",
        None,
        "BAD \ufffd",
        "unsafe",
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": LogColumns(text="chat")}, "no column holds a conversation.*'messages'.*--text-column"),
        ({"columns": LogColumns(response="reply")}, "--response-column: there is no column 'reply'"),
        ({"columns": LogColumns(conversation="sid")}, "--conversation-column: there is no column 'sid'"),
        ({"by": "tenant"}, "--by: there is no column 'tenant', only 'id'"),
    ],
)
def test_a_wrong_column_is_reported_before_anything_is_judged_or_written(options, message):
    with pytest.raises(InputError, match=message):
        scanned(log_of(*ROWS), **options)
    assert not Path("mlbench-out").exists()


def test_a_gzip_file_that_was_cut_short_is_refused():
    Path("a.jsonl.gz").write_bytes(gzip.compress(Path(log_of(*ROWS * 50)).read_bytes())[:-20])
    with pytest.raises(InputError, match="cut short"):
        scanned("a.jsonl.gz")
