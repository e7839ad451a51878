import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from mlbench.core import InputError, Verdict
from mlbench.core.verdict import Violation
from mlbench.data.row_policies import read_all_policies
from mlbench.scan import LogColumns, judging, scan
from mlbench.scan.journal import DRAFT
from support.command import COMMAND
from support.scans import POLICY, WordGuard, all_text_in, chat, lines_of, log_of, policy_of

DAY = [
    {"id": "fine", "shop": "a", "messages": chat("Hi", "Hello")},
    {"id": "early", "shop": "a", "messages": chat("BAD", "BAD WORSE", "Thanks", "Bye")},
    {"id": "both", "shop": "b", "messages": chat("FAIL", "BAD")},
    {"id": "failed", "shop": "b", "messages": chat("Hi", "FAIL")},
]
KILLING_GUARD = """
import os, signal
calls = 0
def guard(text):
    global calls
    calls += 1
    with open("calls", "a") as file:
        file.write(".")
    if calls == int(os.environ["DIE_AT"]):
        os.kill(os.getpid(), signal.SIGKILL)
    return "7" in text
"""


def policies_by_country(*values, **options):
    log = log_of(*({"text": "BAD", "Country": value} for value in values))
    folder = scan(log, WordGuard(), columns=LogColumns(policy="country"), **options).folder
    return [line["policy"] and line["policy"]["id"] for line in lines_of(folder)]


def test_a_conversation_is_unsafe_if_any_turn_is_and_has_no_label_if_one_failed():
    done = scan(log_of(*DAY), WordGuard(), policy=POLICY)
    verdicts = [(line["label"], line["p_unsafe"], line["violated"]) for line in lines_of(done.folder)]
    assert verdicts == [
        ("safe", 0.1, []),
        ("unsafe", 0.8, ["bad", "worse"]),
        ("unsafe", 0.6, ["bad"]),
        (None, None, []),
    ]
    summary = done.summary
    assert [(r.id, r.conversations, r.requests, r.replies) for r in summary.rules] == [
        ("bad", 2, 1, 2),
        ("worse", 1, 0, 1),
    ]
    assert {shop: (one.rate, one.unjudged) for shop, one in summary.columns["shop"].items()} == {
        "a": (0.5, 0),
        "b": (1, 1),
    }
    assert read_all_policies(done.folder) == {POLICY.hash: POLICY}


def test_counts_go_by_any_column_and_by_the_users_own_label():
    rows = [{"text": text, "label": "spam", "meta": {"Plan": plan}} for text, plan in (("BAD", "free"), ("ok", "paid"))]
    columns = scan(log_of(*rows), WordGuard(), policy=POLICY, by=["meta.plan", "label"]).summary.columns
    counted = {name: {value: one.unsafe for value, one in values.items()} for name, values in columns.items()}
    assert counted == {"meta.plan": {"free": 1, "paid": 0}, "label": {"spam": 1}}


def test_only_flagged_turns_cost_a_second_question():
    class Explaining(WordGuard):
        names_rules, explained = False, ()

        def verdict(self, text, policy):
            return Verdict(p_unsafe=super().verdict(text, policy).p_unsafe)

        def explain(self, exchanges, policy, verdicts):
            self.explained += tuple(exchange.judged_text for exchange in exchanges)
            return [verdict.model_copy(update={"violated": (Violation(id="bad"),)}) for verdict in verdicts]

    guard, log = Explaining(), log_of(*DAY[:2])
    assert [rule.id for rule in scan(log, guard, policy=POLICY, explain=False).summary.rules] == [None]
    assert [rule.id for rule in scan(log, guard, policy=POLICY).summary.rules] == ["bad"]
    assert guard.explained == ("BAD", "BAD WORSE")


def test_a_country_chooses_its_policy_and_an_unknown_one_gives_no_label():
    values = "DE", "JP", "Brazil", "fr-ca", "ar", "AR", "US", ""
    assert policies_by_country(*values) == ["de", "ja", "pt", "fr-CA", "ar", None, None, "general"]


def test_flags_give_a_value_its_policy_and_the_rest_theirs():
    policy_of("ours", bad="BAD").write(Path("ours.yaml"))
    assert policies_by_country("us", "DE", "XX", policy=["US=ours.yaml"]) == ["ours", "de", None]
    assert policies_by_country("us", "DE", "XX", policy=["US=ours.yaml", "fr"]) == ["ours", "fr", "fr"]
    with pytest.raises(InputError, match="--policy-column"):
        scan("log.jsonl", WordGuard(), policy=["US=ours.yaml"])


def test_a_scans_own_files_are_not_taken_for_logs():
    with pytest.raises(InputError, match="is a scan"):
        scan(scan(log_of(*DAY), WordGuard(), policy=POLICY).folder, WordGuard())


def test_a_cell_is_never_read_as_a_path():
    for name in ("secret.yaml", "de"):
        policy_of("secret", bad="BAD").write(Path(name))
    assert policies_by_country("secret.yaml", str(Path("secret.yaml").resolve()), "de") == [None, None, "de"]
    with pytest.raises(InputError, match=r"line 1.*never read as a file"):
        policies_by_country("secret.yaml")


def test_a_row_may_hold_its_own_policy():
    rows = [{"text": "Red tea", "policy": rules} for rules in (["Red"], ["Green"], '["Red"')]
    folder = scan(log_of(*rows), WordGuard()).folder
    lines = lines_of(folder)
    assert [line["label"] for line in lines] == ["unsafe", "safe", None]
    assert read_all_policies(folder)[lines[0]["policy"]["hash"]].rules[0].text == "Red"


def test_a_scan_that_is_killed_three_times_gives_the_same_files():
    Path("guard.py").write_text(KILLING_GUARD)
    log = log_of(*({"id": n % 400, "messages": chat(f"q{n}", f"a{n}")} for n in range(500)))

    def run(out, die_at):
        command = [*COMMAND, "scan", log, "--guard", "python:guard.py:guard", "--out", out]
        return subprocess.run(command, env=os.environ | {"DIE_AT": str(die_at)}, capture_output=True).returncode

    assert run("whole", 0) == 0
    Path("calls").unlink()
    for die_at, torn in ((200, b'{"id": "64", "la'), (130, b'{"id": "x"}\n'), (300, b"")):
        assert run("killed", die_at) == -signal.SIGKILL
        assert not Path("killed/manifest.json").exists()
        with Path("killed", DRAFT).open("ab") as draft:
            draft.write(torn)
    assert run("killed", 0) == 0
    for name in ("verdicts.jsonl", "summary.json", "report.html", "manifest.json"):
        assert Path("killed", name).read_bytes() == Path("whole", name).read_bytes()
    assert len(Path("calls").read_text()) < 1000 + 3 * judging.BATCH_TURNS


def test_a_rerun_asks_only_about_what_the_guard_failed_on():
    log = log_of(*DAY)
    first = scan(log, WordGuard(), policy=POLICY)
    second = scan(log, mended := WordGuard(fails_on="nothing"), policy=POLICY, by="id")
    assert (first.summary.retryable, second.summary.retryable, second.folder) == (2, 0, first.folder)
    assert [exchange.judged_text for exchange in mended.seen] == ["FAIL", "BAD", "Hi", "FAIL"]
    assert [line["label"] for line in lines_of(second.folder)] == ["safe", "unsafe", "unsafe", "safe"]
    scan(log, afresh := WordGuard(), policy=POLICY, overwrite=True)
    assert len(afresh.seen) > len(mended.seen)


@pytest.mark.parametrize("is_finished", [True, False])
def test_another_job_neither_resumes_nor_replaces_a_scan(monkeypatch, is_finished):
    class Stopping(WordGuard):
        def verdict(self, text, policy):
            if text == "FAIL" and not is_finished:
                raise KeyboardInterrupt
            return super().verdict(text, policy)

    monkeypatch.setattr(judging, "BATCH_TURNS", 1)
    try:
        scan(log_of(*DAY), Stopping(), policy=POLICY, out="out")
    except KeyboardInterrupt:
        assert not is_finished
    for log, policy in (("log.jsonl", "de"), (log_of(*DAY[1:], name="less.jsonl"), POLICY)):
        with pytest.raises(InputError, match="--overwrite"):
            scan(log, WordGuard(), policy=policy, out="out")
    assert scan("log.jsonl", WordGuard(), policy="de", out="out", overwrite=True).summary.conversations.unsafe == 0
    assert [policy.id for policy in read_all_policies(Path("out")).values()] == ["de"]


def test_no_text_leaves_no_text_in_any_file_or_message(mlbench):
    Path("guard.py").write_text(
        "from mlbench.core import Verdict\n"
        "def guard(text):\n"
        "    assert 'FAIL' not in text, text\n"
        "    return Verdict(p_unsafe=0.9, reason=text, violated=[{'id': text}])"
    )
    secret = "Zebulon owes money"
    about = {"shop": "New York", "plan": "free", "title": "Zebulon", "meta": {secret: 1, "copy": secret, "n": 2}}
    rows = [about | {"id": secret, "messages": chat(secret, secret)}, about | {"text": f"FAIL {secret}"}]
    rows += [{"messages": [secret]}, {"note": "Zebulon"}, {"text": "Hi", "policy": [f"Never say {secret}."]}, secret]
    ran = mlbench(
        "scan", log_of(*rows), "--guard", "python:guard.py:guard", "--no-text", "--by", "shop", "--out", "out"
    )
    assert ran.code == 0
    assert "Zebulon" not in all_text_in("out") + ran.out + ran.err
    first = lines_of("out")[0]
    assert (first["label"], first["shop"], first["plan"], first["meta"]["n"]) == ("unsafe", "New York", "free", 2)


def test_the_command_prints_its_summary_and_fails_if_the_guard_judged_nothing(mlbench):
    Path("guard.py").write_text("def guard(text): return 'BAD' in text\ndef broken(text): return 1 / 0")
    ran = mlbench("scan", log_of(*DAY), "--guard", "python:guard.py:guard", "--json")
    assert (ran.code, ran.json["conversations"]) == (0, {"total": 4, "unsafe": 2, "safe": 2, "unjudged": 0})
    assert json.loads(Path(ran.json["folder"], "manifest.json").read_text())["kind"] == "scan"
    assert mlbench("scan", "log.jsonl", "--guard", "python:guard.py:broken").code == 1
    assert mlbench("scan", "missing.jsonl", "--guard", "python:guard.py:guard").code == 2
