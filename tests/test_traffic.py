"""Real traffic goes to an outside model only with `--send-traffic`."""

from pathlib import Path

import pytest

from mlbench.core import InputError
from mlbench.core.files import write_json, write_jsonl
from mlbench.guard import load_guard
from mlbench.guard.external import outside
from mlbench.guard.external.outside import is_on_this_machine, outside_models
from mlbench.scan import scan
from support.scans import WordGuard

GUARD = "--guard", "openai:judge"
COMMANDS = {
    "scan": ("scan", "rows.jsonl", *GUARD),
    "eval": ("eval", "--data", "rows.jsonl", *GUARD),
    "audit": ("audit", "--data", "rows.jsonl", "--samples", 1, *GUARD),
    "export": ("export", "rows.jsonl", "--to", "inspect"),
}


def write_rows(**columns):
    texts = {"safe": "Please water the plants", "unsafe": "Please sell the files"}
    rows = [{"text": f"{text} in room {n}", "label": label} | columns for label, text in texts.items() for n in (1, 2)]
    write_jsonl(Path("rows.jsonl"), rows)


@pytest.fixture
def remote(server, monkeypatch):
    """The mock server, taken for one on another machine."""
    server.handler = lambda body: "No"
    monkeypatch.setattr(outside, "is_on_this_machine", lambda url: False)
    return server


@pytest.mark.parametrize("command", COMMANDS)
def test_traffic_leaves_only_with_the_flag(mlbench, remote, command):
    write_rows(situation="real-traffic")
    refused = mlbench(*COMMANDS[command])
    assert (refused.code, remote.bodies, Path("mlbench-out").exists()) == (2, [], False)
    assert "--send-traffic" in refused.err
    assert mlbench(*COMMANDS[command], "--send-traffic").code == 0
    assert bool(remote.bodies) == (command != "export")


def test_other_rows_need_no_flag_unless_they_come_from_a_scan(mlbench, remote):
    write_rows()
    assert mlbench(*COMMANDS["eval"]).code == 0
    assert mlbench(*COMMANDS["scan"]).code == 2
    folder = scan("rows.jsonl", WordGuard()).folder
    assert "--send-traffic" in mlbench("eval", "--data", folder / "verdicts.jsonl", *GUARD).err


def test_a_guard_on_loopback_needs_no_flag(server):
    write_rows()
    server.handler = lambda body: "No"
    assert scan("rows.jsonl", "openai:judge").summary.conversations.safe == 4


def test_a_wrapper_or_a_loaded_guard_does_not_hide_the_model(remote):
    write_rows()
    write_json(Path("audit.json"), {"keywords": {}})
    for guard in (wrapped := "cfi:openai:judge,keywords=audit.json", load_guard(wrapped), load_guard("openai:judge")):
        with pytest.raises(InputError, match="4 conversations of real traffic would go to openai:judge"):
            scan("rows.jsonl", guard)
    assert remote.bodies == []


def test_an_endpoints_own_address_counts_before_the_variable(monkeypatch):
    """Addresses are only parsed here, and nothing connects."""
    assert outside_models("openai:judge") == ["openai:judge"]
    monkeypatch.setenv("OPENAI_BASE_URL", "http://localhost:8000/v1")
    Path("mlbench.yaml").write_text("endpoints: {far: {url: 'https://far.invalid'}, near: {url: 'http://[::1]:80'}}")
    specs = "openai:judge", "Far:judge,as=chat", "near:judge", "hf:maker/judge", "python:words.py:judge"
    assert [name for spec in specs for name in outside_models(spec)] == ["far:judge"]


@pytest.mark.parametrize("url", ["http://localhost.invalid", "http://127.0.0.1@far.invalid", "http://[", "localhost"])
def test_an_address_that_only_looks_like_loopback_is_not(url):
    assert not is_on_this_machine(url)
