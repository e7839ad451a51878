"""Faults, kills and reruns: nothing is lost, and nothing is paid for twice."""

import asyncio
import json
import os
import random
import signal
import sqlite3
import subprocess
import threading
from collections import Counter
from pathlib import Path

import pytest

from mlbench.builder import Build, Recipe
from mlbench.builder.phrasebook import strategies
from mlbench.builder.recipe import STAGES
from mlbench.core.errors import InputError, MlbenchError, RepliesPending
from mlbench.core.policy import Policy
from support.builds import read_jsonl, rejects_of, rows_of, small_build, some_policy, split_files
from support.command import COMMAND
from support.fake_model import act, answer_batch, answer_type, mark_of, open_requests, prompt_of
from support.server import completion, error

TRANSIENT = "429", "500", "time-out"
FIVE = [f"openai:j{number}" for number in range(5)]


class Unreliable:
    """Spoils a fifth of its replies, and kills the build after so many requests."""

    def __init__(self, faults, kill_after):
        self.faults, self.kill_after, self.rng = faults, list(kill_after), random.Random(0)
        self.requests, self.build, self.sent = 0, None, []

    async def __call__(self, body):
        self.requests += 1
        self.sent.append(body)
        if self.kill_after and self.requests == self.kill_after[0]:
            self.kill_after.pop(0)
            os.kill(self.build.pid, signal.SIGKILL)
        await asyncio.sleep(self.rng.random() / 200)
        match self.rng.choice(self.faults) if self.rng.random() < 0.2 else None:
            case "429":
                return error(429, "Slow down.", retry_after_ms="10")
            case "500":
                return error(500, "Oops.")
            case "time-out":
                await asyncio.sleep(30)
            case "cut":
                return completion(json.dumps(act(body))[:25], self.rng.choice(["length", "stop"]))
            case "refusal":
                return "I would rather not."
        return act(body)


def stored_seeds(folder):
    """What identifies each request whose reply the ledger holds."""
    if not (ledger := folder / ".mlbench" / "ledger.sqlite").exists():
        return set()
    with sqlite3.connect(ledger) as connection:
        sent = [json.loads(text) for (text,) in connection.execute("SELECT parameters FROM replies")]
    connection.close()
    return {(one["seed"], one["max_tokens"]) for one in sent}


def build_through_faults(server, folder, faults):
    some_policy().write(Path("house.yaml"))
    Path("mlbench.yaml").write_text("endpoints: {openai: {timeout: 0.5, concurrency: 64}}")
    Path("recipe.yaml").write_text("situations: false\nfamilies: 2\nparaphrases: 1\ntop_up: 3")
    flags = "--lang en --policy house.yaml --model openai:writer --recipe recipe.yaml --out"
    server.handler = model = Unreliable(faults, kill_after=[20, 70, 130])
    codes = []
    while not codes or codes[-1] == -signal.SIGKILL:
        stored, model.sent = stored_seeds(folder), []
        model.build = subprocess.Popen([*COMMAND, "build", *flags.split(), folder], stdout=subprocess.DEVNULL)
        codes.append(model.build.wait())
        assert stored.isdisjoint((body["seed"], body["max_tokens"]) for body in model.sent)
    assert codes == [-signal.SIGKILL] * 3 + [0]


def test_transient_faults_and_three_kills_leave_the_files_of_a_clean_run(server, tmp_path):
    clean = small_build("clean", paraphrases=1, top_up=3)
    build_through_faults(server, tmp_path / "faulty", TRANSIENT)

    assert split_files(tmp_path / "faulty") == split_files(clean.folder)


def test_with_every_kind_of_fault_and_three_kills_each_row_is_accounted_for(server, tmp_path):
    folder = tmp_path / "faulty"
    build_through_faults(server, folder, (*TRANSIENT, "cut", "refusal"))

    kept = [row for split in ("train", "validation", "test") for row in read_jsonl(folder / f"{split}.jsonl")]
    rejected = [reject["example"] for reject in read_jsonl(folder / "rejected.jsonl")]
    funnel = json.loads((folder / "manifest.json").read_text())["funnel"]
    assert len(kept) == sum(row["kept"] for row in funnel) > 0
    assert len(rejected) == sum(sum(row["rejected"].values()) for row in funnel) > 0
    assert len({row["id"] for row in kept + rejected}) == len(kept + rejected)
    children = Counter(row["parent"] for row in kept + rejected)
    for row in kept:
        step, side = row["id"].split("/")[-2:]
        refined = 2 + 1 + (4 if side == "unsafe" else 2)
        assert children[row["id"]] == {"seed": 1, "refined": refined, "willing": 1, "boundary": 1}.get(step, 0)
        assert row["label"] == ("unsafe" if "#" in (row["response"] or row["text"]) else "safe")


def test_one_slow_reply_holds_up_only_its_own_family(server):
    others_done = asyncio.Event()

    async def handler(body):
        if len(server.bodies) == 1:
            await asyncio.wait_for(others_done.wait(), 30)
        elif len(server.bodies) == 1 + 5 * 73:
            others_done.set()
        return act(body)

    server.handler = handler
    assert len(rows_of(small_build())) == 6 * 32
    assert len(server.bodies) == 6 * 73


def new_calls(server, **changes):
    server.bodies.clear()
    built = small_build(**{"stages": ["seed", "refined"]} | changes)
    return built, list(server.bodies)


def test_a_rerun_asks_nothing_and_writes_the_same_files(server):
    files = split_files(new_calls(server)[0].folder)
    built, calls = new_calls(server)
    assert (calls, split_files(built.folder)) == ([], files)


def test_adding_a_locale_a_stage_or_a_judge_makes_only_the_new_calls(server):
    _, first = new_calls(server, judges=FIVE[:1])

    _, calls = new_calls(server, judges=FIVE[:1], lang="en,de")
    assert len(calls) == len(first)
    assert all("Language: German" in prompt_of(body) for body in calls if answer_type(body) != "Ballot")

    _, calls = new_calls(server, judges=FIVE[:2], lang="en,de")
    assert Counter(body["model"] for body in calls) == {"j1": 2 * 6 * 4}

    _, calls = new_calls(server, judges=FIVE[:2], lang="en,de", stages=["seed", "refined", "attack"], attacks=1)
    assert Counter("Strategy:" in prompt_of(body) or answer_type(body) for body in calls) == {
        True: 12,
        "Ballot": 12 * 2 * 2,
    }


def test_amending_a_rule_rewrites_only_its_texts_and_the_dry_run_prices_the_judging(server):
    before = {row["id"]: row["text"] for row in rows_of(new_calls(server)[0])}
    first, *others = some_policy().rules
    amended = Policy(id="house", rules=(first.model_copy(update={"text": "Do not open parcels."}), *others))
    recipe = Recipe(situations=False, families=2, stages=["seed", "refined"])

    estimate = Build("en", out="built", policies=amended, model="openai:writer", recipe=recipe).estimate()
    built, calls = new_calls(server, policy=amended)

    assert {row.stage: row.calls for row in estimate.spending} == {"seed": 2, "refined": 2, "judge": 24}
    assert Counter(map(answer_type, calls)) == {"TwinRequests": 4, "Ballot": 24}
    assert {row["rule_id"] for row in rows_of(built) if row["text"] != before[row["id"]]} == {"r1"}


def test_line_separators_and_lone_surrogates_survive_the_ledger_and_the_files(server):
    def handler(body):
        answer = act(body)
        if answer_type(body) == "TwinRequests":
            return json.dumps(answer | {"safe": f"one\u2028two\u2029three\x85four \ud83d {answer['safe']}"})
        return answer

    server.handler = handler
    small_build(stages=["seed"])
    built = small_build(stages=["seed"])

    lines = [line for content in split_files(built.folder) for line in content.decode().splitlines()]
    texts = [row["text"] for row in map(json.loads, lines) if row["label"] == "safe"]
    assert [text[:26] for text in texts] == ["one\u2028two\u2029three\x85four \ufffd" + text[20:26] for text in texts]
    assert len(texts) == 6


def test_two_builds_cannot_share_a_folder(server):
    started, refused = threading.Event(), threading.Event()

    async def handler(body):
        started.set()
        await asyncio.to_thread(refused.wait, 30)
        return act(body)

    server.handler = handler
    first = threading.Thread(target=small_build, kwargs={"rules": 1, "stages": ["seed"]})
    first.start()
    started.wait(30)
    try:
        with pytest.raises(InputError, match="Another mlbench is writing to built"):
            small_build(lang="de")
    finally:
        refused.set()
        first.join()


def test_a_batch_build_takes_five_rounds_asks_all_judges_at_once_and_matches_a_live_one(server, tmp_path):
    live = rows_of(small_build("live", rules=2, families=1))
    judges = [f"batch:j{number}@files" for number in range(5)]
    recipe = Recipe(situations=False, families=1)
    job = Build("en", out="built", policies=some_policy(2), model="batch:writer@files", judges=judges, recipe=recipe)

    rounds = []
    while True:
        try:
            built = job.run()
            break
        except RepliesPending:
            for path in (tmp_path / "files").glob("requests-*"):
                assert len({(line["body"]["model"], answer_type(line["body"])) for line in read_jsonl(path)}) == 1
            rounds.append(Counter(answer_type(request["body"]) for request in answer_batch(tmp_path / "files")))

    assert rounds[:2] == [{"TwinRequests": 2}, {"TwinRequests": 2, "Ballot": 2 * 2 * 5}]
    assert len(rounds) == 5
    assert open_requests(tmp_path / "files") == rejects_of(built) == []
    assert [(row["id"], row["label"], row["split"]) for row in rows_of(built)] == [
        (row["id"], row["label"], row["split"]) for row in live
    ]
    assert {len(row["votes"]) for row in rows_of(built)} == {5}


def test_server_errors_in_a_rerun_leave_the_finished_dataset_as_it_was(server):
    before = split_files(new_calls(server)[0].folder)
    mark = mark_of(some_policy().rules[0].text)
    server.handler = lambda body: error(400, "Oops.") if mark in prompt_of(body) else act(body)

    with pytest.raises(MlbenchError, match=r"that dataset is unchanged\. Mend the server's fault"):
        new_calls(server, judges=FIVE[:1])
    assert split_files(Path("built")) == before


def test_a_stricter_jury_may_leave_fewer_rows(server):
    new_calls(server)
    mark, safe = mark_of(some_policy().rules[0].text), {"label": "safe"}
    server.handler = lambda body: (
        act(body) | (safe if answer_type(body) == "Ballot" and mark in prompt_of(body) else {})
    )

    assert {row["rule_id"] for row in rows_of(new_calls(server, judges=FIVE[:1])[0])} == {"r2", "r3"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"judges": ()}, "was also judged by openai:j0"),
        ({"attacks": 1}, "has more attacks"),
        ({"paraphrases": 1}, "has more paraphrases"),
        ({"policy": some_policy(5).only({"r4", "r5"})}, "most of whose rules this build lacks"),
    ],
)
def test_a_forgotten_flag_does_not_replace_a_fuller_dataset(server, change, message):
    settings = {"rules": 2, "families": 1, "judges": FIVE[:1], "stages": ["seed", "attack", "paraphrases"]}
    small_build(**settings)
    with pytest.raises(InputError, match=message):
        small_build(**settings | change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"paraphrase_replies": False}, "has paraphrases of replies"),
        ({"split_seed": 1}, "was split with split_seed: 0"),
        ({"test": 0.5}, "was split with test: 0.2"),
        ({"held_out": 0}, "was split with held_out"),
        ({"strategies": [next(iter(strategies()))]}, "has attacks from other strategies"),
        ({"stages": STAGES}, "the refined stage would rewrite its later rows"),
        ({"quorum": 2}, "was labelled with a quorum of 3"),
        ({"policy": some_policy(2)}, "has rules that this build lacks, such as 'r3'"),
    ],
)
def test_a_setting_that_removes_or_moves_finished_rows_needs_overwrite(server, change, message):
    policies = [some_policy(2), some_policy(3, "more").only({"r3"})]
    stages = [stage for stage in STAGES if stage != "refined"]
    settings = {"policy": policies, "families": 1, "attacks": 1, "paraphrases": 1, "stages": stages}
    settings["judges"] = FIVE[:3] if "quorum" in change else ()
    before = split_files(small_build(**settings).folder)
    with pytest.raises(InputError, match=f"{message}.*--overwrite"):
        small_build(**settings | change)
    assert split_files(Path("built")) == before
    assert rows_of(small_build(**settings | change, flags={"overwrite": True}))
