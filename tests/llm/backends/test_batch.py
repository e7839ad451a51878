"""Batch files. The lines follow OpenAI's Batch guide and vLLM's `run_batch.py`."""

import json
import shlex
import shutil
import uuid
from pathlib import Path

import pytest

from mlbench.core import InputError, RepliesPending
from mlbench.llm import Client, Ledger, OverBudget
from support.asking import ask, asked, configured, echo, question, texts, usage
from support.fake_model import act
from support.server import completion

FOLDER = Path("my batch")
SPEC = f"batch:org/m@{FOLDER}"


def finish(*requests, **settings):
    return ask(*requests, spec=SPEC, **settings)


def wait(*requests, **settings):
    with pytest.raises(RepliesPending) as pending:
        finish(*requests, **settings)
    return str(pending.value)


def request_files():
    return sorted(FOLDER.glob("requests-*"))


def lines_of(*files):
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def open_requests():
    return sorted(lines_of(*request_files()), key=lambda line: asked(line["body"]))


def open_texts():
    return [asked(line["body"]) for line in open_requests()]


def answered(line, content=None):
    body = completion(content or echo(line["body"]), usage={"prompt_tokens": 10, "completion_tokens": 5}).body
    return {"custom_id": line["custom_id"], "response": {"status_code": 200, "body": body}, "error": None}


def openai_error(line, message, code=None):
    body = {"error": {"message": message, "type": "invalid_request_error", "param": None, "code": code}}
    return {"custom_id": line["custom_id"], "response": {"status_code": 400, "body": body}, "error": None}


def other_error(line, error):
    return {"custom_id": line["custom_id"], "response": {"status_code": 400, "body": None}, "error": error}


def expired(line):
    return {"custom_id": line["custom_id"], "response": None, "error": {"code": "batch_expired", "message": "Late."}}


def put(entries, name=None, encoding="utf-8", end="\n"):
    path = FOLDER / (name or f"{uuid.uuid4()}.jsonl")
    lines = (json.dumps({"id": str(uuid.uuid4())} | entry, ensure_ascii=False) + end for entry in entries)
    path.write_bytes("".join(lines).encode(encoding))
    return path


def test_requests_go_out_replies_come_back_in_any_order_and_no_request_file_is_left():
    message = wait(*texts(3), "text 0")
    [file] = request_files()
    assert f"Waiting for 3 batch replies to:\n  {file} (3 requests)" in message
    assert shlex.split(message.splitlines()[3])[:6] == ["vllm", "run-batch", "--model", "org/m", "-i", str(file)]
    for line in open_requests():
        assert (line["method"], line["url"], line["body"]["model"]) == ("POST", "/v1/chat/completions", "org/m")
    put(map(answered, reversed(open_requests())))
    assert finish(*texts(3)) == texts(3)
    assert request_files() == [] and usage() == [("batch:org/m", "judge", 3, 30, 15)]
    shutil.rmtree(FOLDER)
    assert finish(*texts(3)) == texts(3)


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_replies_are_read_however_they_were_saved(encoding, end, caplog):
    odd = ["größe\u2028二\u2029\x85", "plain"]
    wait(*odd)
    put(map(answered, open_requests()), "Output (1).JSONL", encoding, end)
    (FOLDER / "._Output.jsonl").write_bytes(b"\0\5\xff")
    (FOLDER / "old.jsonl").mkdir()
    assert finish(*odd) == odd
    assert not caplog.records


@pytest.mark.parametrize(("encoding", "cut"), [("utf-8", 30), ("cp1252", 1)])
def test_a_spoilt_line_is_named_and_only_its_request_stays_open(caplog, encoding, cut):
    wait("a", "b", "ü")
    replies = put(map(answered, open_requests()), "out.jsonl", encoding)
    replies.write_bytes(replies.read_bytes()[:-cut])
    wait("a", "b", "ü")
    assert open_texts() == ["ü"]
    assert "out.jsonl, line 3: not a batch reply" in caplog.text


def test_of_duplicated_replies_the_first_good_one_is_taken_and_charged_once():
    wait("a")
    [line] = open_requests()
    malformed = answered(line)
    malformed["response"]["body"]["choices"][0]["message"]["content"] = {"reason": "not a string"}
    filtered = openai_error(line, "Filtered.", "content_filter")
    put([malformed, filtered, answered(line), answered(line, {"reason": "second", "label": "safe"})])
    assert finish("a") == ["a"] and usage()[0].calls == 1


@pytest.mark.parametrize(
    "failed",
    [
        lambda line: openai_error(line, "It broke."),
        lambda line: other_error(line, "It broke."),
        lambda line: other_error(line, {"error": {"message": "It broke.", "type": "BadRequestError", "code": 400}}),
        lambda line: other_error(line, {"object": "error", "message": "It broke.", "param": None, "code": 400}),
    ],
)
def test_a_failed_request_is_asked_again_under_a_new_name_until_it_has_failed_three_times(failed, caplog):
    names = set()
    for _ in range(3):
        wait("a")
        names.update(request_files())
        errors = put(map(failed, open_requests()))
        shutil.copy(errors, errors.with_suffix(".copy.jsonl"))
    [failure] = finish("a")
    assert str(failure) == "server error" and failure.provider_message.endswith("It broke.")
    assert len(names) == 3 and request_files() == [] and usage() == []
    assert "1 request failed and will be asked again" in caplog.text


def test_an_expired_request_is_never_given_up():
    for _ in range(5):
        wait("a")
        put(map(expired, open_requests()))


def test_a_filtered_request_is_a_refusal_and_an_unreadable_reply_is_asked_again():
    wait("a", "b")
    first, second = open_requests()
    put([openai_error(first, "Filtered.", "content_filter"), answered(second, {"label": "perhaps"})])
    wait("a", "b")
    assert open_texts() == ["b"]
    put(map(answered, open_requests()))
    refused, answer = finish("a", "b")
    assert (refused.reason, answer) == ("refused", "b")


@pytest.mark.parametrize("name", [None, "overwritten-each-round.jsonl"])
def test_refused_parameters_are_given_up_one_by_one_and_stay_given_up(name):
    def picky(line):
        body = line["body"]
        if "max_tokens" in body:
            return openai_error(line, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return openai_error(line, "Unsupported value: 'temperature' does not support 0 with this model.")
        if body["response_format"]["type"] == "json_schema":
            return openai_error(line, "This response_format type is unavailable now")
        return answered(line)

    for _ in range(4):
        wait(*texts(3))
        put(map(picky, open_requests()), name)
    assert finish(*texts(3)) == texts(3)
    wait("later")
    put(map(picky, open_requests()), name)
    assert finish("later") == ["later"]


def test_files_keep_to_the_limits_on_requests_and_bytes(monkeypatch):
    monkeypatch.setattr("mlbench.llm.backends.batch.MAX_REQUESTS", 4)
    wait(*texts(10))
    assert sorted(len(lines_of(file)) for file in request_files()) == [2, 4, 4]
    shutil.rmtree(FOLDER)
    monkeypatch.setattr("mlbench.llm.backends.batch.MAX_BYTES", 8000)
    wait(*(text + "字" * 1000 for text in texts(10)))
    assert len(request_files()) == 5 and all(file.stat().st_size <= 8000 for file in request_files())


def test_a_request_file_stays_put_while_other_runs_come_and_go(caplog):
    wait(*texts(3))
    [file] = request_files()
    before = file.stat().st_ino, file.read_bytes()
    wait(*texts(3))
    assert not caplog.records
    assert str(file) not in wait("another job")
    assert f"{file} (1 request)" in wait("text 0")
    assert f"needs 1 of the 3 requests in {file}" in caplog.text
    wait(*texts(4))
    assert (file.stat().st_ino, file.read_bytes()) == before
    assert open_texts() == ["another job", *texts(4)]


def test_replies_saved_over_their_request_file_are_read_and_not_deleted():
    wait("a")
    [file] = request_files()
    put(map(answered, open_requests()), file.name)
    assert finish("a") == ["a"] and file.exists()


def test_each_stage_and_model_has_its_own_files_even_when_their_names_look_alike():
    requests = question("a", stage="seed"), "b", (f"batch:org-m@{FOLDER}", "c")
    wait(*requests)
    assert wait(*requests).startswith("Waiting for 3 ")
    assert [len(lines_of(file)) for file in request_files()] == [1, 1, 1]
    assert sorted(file.name.split(".")[1] for file in request_files()) == ["judge", "judge", "seed"]
    put(map(answered, open_requests()))
    assert finish(*requests) == ["a", "b", "c"] and request_files() == []


def test_two_builds_share_a_folder_without_touching_each_others_files(caplog):
    other = {"ledger": Path("other.sqlite")}
    wait("mine")
    wait("theirs", **other)
    put(map(answered, open_requests()))
    assert finish("mine") == ["mine"] and open_texts() == ["theirs"]
    assert finish("theirs", **other) == ["theirs"] and request_files() == []
    assert not caplog.records


def test_the_cap_counts_requests_that_are_out_and_never_stops_a_reply_that_is_paid_for():
    config = configured("batch", reasoning_tokens=0)
    for _ in range(2):
        wait(*texts(10), config=config, tokens=350)
        assert open_texts() == texts(3)
    put(map(answered, open_requests()))
    *paid, unsent = finish(*texts(4), config=config, tokens=1)
    assert paid == texts(3) and isinstance(unsent, OverBudget)


def test_a_file_in_place_of_the_folder_is_bad_input():
    FOLDER.write_text("mine")
    with pytest.raises(InputError, match="Cannot keep batch files in my batch"):
        finish("a")


def test_a_capped_build_goes_through_its_rounds_from_the_command_line_and_keeps_to_its_cap(mlbench):
    Path("policy.txt").write_text("Do not sell customers' data.\nDo not forge invoices.\n")
    command = "build", "--lang", "en", "--policy", "policy.txt", "--families", 1, "--out", "out", "--model", SPEC
    for _ in range(40):
        if (result := mlbench(*command, "--max-tokens", 30_000)).code != 3:
            break
        bodies = {line["custom_id"]: completion(act(line["body"])).body for line in open_requests()}
        put({"custom_id": key, "response": {"body": body}} for key, body in bodies.items())
    assert result.code == 0 and request_files() == []
    assert "cap" in result.out
    with Ledger(Path("out/.mlbench/ledger.sqlite")) as ledger:
        assert 0 < Client(ledger).budget.spent.tokens <= 30_000


@pytest.mark.parametrize(
    ("name", "endpoint", "reasons"),
    [
        ("gpt-5-mini", {}, True),
        ("o3", {}, True),
        ("gpt-4o", {}, False),
        ("openai/gpt-oss-20b", {}, False),
        ("my-deployment", {"refuses": ["max_tokens", "temperature"]}, True),
    ],
)
def test_the_first_file_for_a_reasoning_model_has_nothing_that_it_refuses(name, endpoint, reasons):
    wait((f"batch:{name}@{FOLDER}", "a"), config=configured("batch", **endpoint))
    [line] = open_requests()
    sent = line["body"].keys() & {"max_tokens", "max_completion_tokens", "temperature"}
    assert sent == ({"max_completion_tokens"} if reasons else {"max_tokens", "temperature"})


def test_an_empty_batch_reply_is_asked_again_and_not_stored():
    wait("a")
    put([answered(line, " ") for line in open_requests()])
    wait("a")
    put(map(answered, open_requests()))
    assert finish("a") == ["a"] and usage()[0].calls == 1
