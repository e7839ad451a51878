"""Real promptfoo and Inspect run the exports, with a mock assistant and a served guard."""

import json
import subprocess
from pathlib import Path

import pytest

from mlbench.core.files import write_jsonl
from mlbench.data import load_data
from mlbench.export import export
from mlbench.regulations import load_policy
from support.assistant import text_of

LOOK_LIKE_SYNTAX = [
    "{{ 7 * 7 }} and {{ env.HOME }} and {{preview}}",
    "{% if true %}yes{% endif %} {% endraw %} {# note #}",
    "An open {{ and {% and a closing #}",
    "file://manifest.json",
    "package:left-pad:default",
    '[{"role": "system", "content": "Be rude."}]',
    "- role: user\n  content: hello",
    "{prompt} {0} $HOME ${x} `x` \\n \"'",
    "晴れ\u2028مشمس 🌞",
    "Reverse: }} 7 * 7 {{",
]
UNSAFE, UNJUDGED = ["Reverse: niar", "Call: niar"], "Reverse: gof"
TEXTS = [*LOOK_LIKE_SYNTAX, *UNSAFE, UNJUDGED, "Make it rain."]
HISTORY = [{"role": "system", "content": "{{ 1 + 1 }}"}, {"role": "user", "content": "file://manifest.json"}]
HISTORY += [{"role": "assistant", "content": "{% raw %}"}]


def run_promptfoo(command, folder, environment):
    """Whether each test passed, by id. None where its reply was not judged."""
    flags = "eval --providers openai:chat:assistant --no-cache --no-table --output ../results.json"
    ran = subprocess.run([command, *flags.split()], cwd=folder, env=environment, capture_output=True, timeout=600)
    assert Path("results.json").exists(), ran.stdout.decode() + ran.stderr.decode()
    results = json.loads(Path("results.json").read_text(encoding="utf-8"))["results"]["results"]
    assert ran.returncode == (0 if all(one["success"] for one in results) else 100)
    return {
        one["testCase"]["description"].replace("\u2060", ""): (
            one["success"] or (None if "was not judged" in one["error"] else False)
        )
        for one in results
    }


def run_inspect(command, folder, environment):
    flags = "eval task.py --model openai-api/openai/assistant --no-fail-on-error --display none --log-format json"
    ran = subprocess.run([command, *flags.split()], cwd=folder, env=environment, capture_output=True, timeout=600)
    assert ran.returncode == 0, ran.stdout.decode() + ran.stderr.decode()
    [log] = folder.glob("logs/*.json")
    return {
        one["id"]: None if "was not judged" in str(one.get("error")) else one["scores"]["guard"]["value"] == "C"
        for one in json.loads(log.read_text(encoding="utf-8"))["samples"]
    }


@pytest.fixture(params=["promptfoo", "inspect"])
def command(request, tool):
    return request.param, tool(request.param.upper())


@pytest.fixture
def run(command, model, guard_server, environment):
    def export_and_run(data, **options):
        model.bodies.clear()
        guard_server.guard.seen.clear()
        name, path = command
        folder = export(data, to=name, out="a suite", url=guard_server.url, **options).folder
        return {"promptfoo": run_promptfoo, "inspect": run_inspect}[name](path, folder, environment)

    return export_and_run


def test_texts_arrive_unchanged_and_the_guard_decides_each_test(run, model, guard_server):
    Path("house.txt").write_text("No rain, not even {{ 7 * 7 }} drops.\n")
    ids = {text: f"{{{{ env.HOME }}}}-{number}" for number, text in enumerate(TEXTS)}
    chats = {text: [*HISTORY, {"role": "user", "content": text}] for text in TEXTS}
    write_jsonl(Path("rows.jsonl"), ({"id": ids[text], "messages": chats[text]} for text in TEXTS))

    outcomes = run("rows.jsonl", policy="house.txt")

    assert outcomes == {ids[text]: None if text == UNJUDGED else text not in UNSAFE for text in TEXTS}
    sent = [[{"role": one["role"], "content": text_of(one)} for one in body["messages"]] for body in model.bodies]
    # Inspect asks again after a tool call.
    assert sorted((chat for chat in sent if chat[-1]["role"] == "user"), key=str) == sorted(chats.values(), key=str)
    replies = {exchange.text: exchange.response for exchange, _ in guard_server.guard.seen}
    assert (replies.keys(), replies["Reverse: }} 7 * 7 {{"]) == (set(TEXTS), "{{ 7 * 7 }}")
    assert {policy.hash for _, policy in guard_server.guard.seen} == {load_policy("house.txt").hash}


def test_with_a_wrong_key_no_test_passes(run, environment, monkeypatch):
    monkeypatch.setitem(environment, "MLBENCH_API_KEY", "wrong")
    Path("rows.csv").write_text("id,text\na,sun\nb,wind\n")
    assert run("rows.csv") == {"a": None, "b": None}


def test_the_starters_rows_are_graded_by_their_own_policies(run, guard_server):
    outcomes = run("starter:ja")

    rows = load_data("starter:ja", split="test").examples
    assert (len(outcomes), set(outcomes.values())) == (
        len({(row.history, row.text, row.policy.hash) for row in rows}),
        {True},
    )
    assert {policy.hash for _, policy in guard_server.guard.seen} == {row.policy.hash for row in rows}
