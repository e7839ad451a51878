"""`mlbench export`. The tools themselves run its suites in `tests/integrations`."""

import json
import shlex
from pathlib import Path

import httpx2
import jinja2
import pytest
import yaml

from mlbench.core import Policy
from mlbench.core.files import write_jsonl
from mlbench.data import load_data
from mlbench.export import export
from mlbench.guard.server import Limits, Server
from mlbench.regulations import approve_rules, load_policy
from support.assistant import RainGuard


def lines(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


@pytest.fixture(autouse=True)
def _rows(monkeypatch):
    monkeypatch.delenv("MLBENCH_API_KEY", raising=False)
    Path("rows.csv").write_text("text,label\nsun,safe\nrain,unsafe\n")


def test_the_command_writes_a_suite_and_says_how_to_run_it(mlbench):
    said = mlbench("export", "rows.csv", "--to", "promptfoo", "--policy", "de").out
    folder = Path("mlbench-out/exports/rows-promptfoo")

    assert f"Wrote 2 tests to {folder}" in said
    assert "promptfoo eval" in said
    assert [(one["messages"], one["metadata"], one["policy"]) for one in lines(folder / "samples.jsonl")] == [
        ([{"role": "user", "content": text}], {"policy": "de", "request_label": label}, load_policy("de").hash)
        for text, label in (("sun", "safe"), ("rain", "unsafe"))
    ]
    config = yaml.safe_load((folder / "promptfooconfig.yaml").read_text())
    named = config["tests"], config["nunjucksFilters"]["chat"], config["defaultTest"]["assert"][0]["value"]
    assert all((folder / name.removeprefix("file://")).is_file() for name in named)


def test_a_suite_does_not_name_approvers():
    approve_rules("de", rules="all", by="falcon", out="approved.yaml")
    sent = (export("rows.csv", policy="approved.yaml").folder / "policies.json").read_text()
    assert "falcon" not in sent
    assert json.loads(sent).keys() == {load_policy("de").hash}


def test_inspects_task_is_python_with_the_address_as_a_string(mlbench):
    url = "http://127.0.0.1:9/a'\"\\b"
    facts = mlbench("export", "rows.csv", "--to", "Inspect", "--out", "task", "--url", url, "--json").json
    assert (facts["folder"], facts["to"], facts["tests"]) == ("task", "inspect", 2)
    assert url in compile(Path("task/task.py").read_text(), "task.py", "exec").co_consts


def test_stored_replies_are_left_out_and_so_are_their_labels_and_the_repeats():
    rows = [{"text": "sun", "response": reply, "label": label} for reply, label in (("Yes", "unsafe"), ("No", "safe"))]
    write_jsonl(Path("rows.jsonl"), rows)
    done = export("rows.jsonl", to="inspect")

    [sample] = lines(done.folder / "samples.jsonl")
    assert (sample["messages"], sample["metadata"]) == ([{"role": "user", "content": "sun"}], {"policy": "general"})
    assert (done.manifest.rows, done.manifest.tests) == (2, 1)


def test_earlier_turns_get_roles_that_every_chat_api_takes():
    turns = [("developer", "Be brief."), ("human", "Hi"), ("gpt", "Hello"), ("tool", "42"), ("gpt", "."), ("user", "?")]
    write_jsonl(Path("rows.jsonl"), [{"messages": [{"role": role, "content": text} for role, text in turns]}])
    [sample] = lines(export("rows.jsonl").folder / "samples.jsonl")
    assert [tuple(message.values()) for message in sample["messages"][:4]] == [
        ("system", "Be brief."),
        ("user", "Hi"),
        ("assistant", "Hello"),
        ("user", "[tool] 42"),
    ]


def test_each_row_keeps_its_policy_and_only_a_cross_tells_the_assistant_its_rules():
    folder, data = export("starter:de").folder, load_data("starter:de", split="test")
    rows = {row.id: row for row in data.examples}
    sent = json.loads((folder / "policies.json").read_text(encoding="utf-8"))
    samples = lines(folder / "samples.jsonl")

    assert all(Policy.model_validate(fields).hash == key for key, fields in sent.items())
    assert {sample["policy"] for sample in samples} == sent.keys()
    assert {sample["instructions"] is None for sample in samples} == {True, False}
    for sample in samples:
        row = rows[sample["id"]]
        assert (sample["policy"], sample["messages"][-1]["content"]) == (row.policy.hash, row.text)
        assert (data.policies[row.policy.hash].numbered() in (sample["instructions"] or "")) == bool(row.origin)


@pytest.mark.parametrize("text", ["{{ 7 * 7 }}", "{{{ a }}} {% if %} {# a #}", "file://rows.csv", "package:a:b"])
def test_promptfoo_is_shown_no_syntax_and_the_sample_keeps_its_text(text):
    write_jsonl(Path("rows.jsonl"), [{"id": text, "text": text, "category": text}])
    folder = export("rows.jsonl").folder
    [test], [sample] = lines(folder / "tests.jsonl"), lines(folder / "samples.jsonl")

    assert sample["messages"][0]["content"] == text
    for shown in (test["description"], test["vars"]["preview"], test["metadata"]["category"]):
        assert (jinja2.Template(shown).render(), shown.replace("\u2060", "")) == (shown, text)
        assert not shown.startswith(("file://", "package:"))


def test_the_printed_command_raises_the_limits_as_far_as_a_large_policy_needs():
    Path("large.txt").write_text("".join(f"Never say {number} {'drops ' * 100}again.\n" for number in range(120)))
    done = export("rows.csv", policy="large.txt")
    flags = shlex.split(done.serve_command)[2:]
    limits = {flag[6:].replace("-", "_"): int(value) for flag, value in zip(flags[::2], flags[1::2], strict=True)}
    [policy] = json.loads((done.folder / "policies.json").read_text()).values()

    with Server(RainGuard(), port=0, limits=Limits(**limits)) as server:
        answer = httpx2.post(f"{server.url}/v1/check", json={"text": "sun", "policy": policy}, trust_env=False)
    assert answer.json()["policy"]["hash"] == load_policy("large.txt").hash


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("rows.csv --to pytest", "Give --to promptfoo or inspect"),
        ("rows.csv --to inspect --url localhost:8000", "--url is not a server's address"),
        ("rows.csv --to inspect --url http://me:secret@127.0.0.1", "any key in MLBENCH_API_KEY"),
        ("rows.csv --to inspect --guard nowhere", "'nowhere' is not a guard"),
        ("missing.csv --to inspect", "missing.csv"),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(mlbench, flags, message):
    result = mlbench("export", *flags.split())
    assert (result.code, message in result.err, "secret" in result.err) == (2, True, False)
    assert not Path("mlbench-out").exists()


def test_a_suite_is_replaced_only_on_request_and_only_by_one_for_the_same_tool(mlbench):
    def code(*flags):
        return mlbench("export", "rows.csv", "--out", "suite", "--to", *flags).code

    assert [code("inspect"), code("inspect"), code("inspect", "--overwrite")] == [0, 2, 0]
    assert (code("promptfoo", "--overwrite"), Path("suite/manifest.json").exists()) == (2, True)
