"""Rows with policies of their own, through loading, paraphrasing, publishing and training."""

import json
import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from mlbench.builder import paraphrase
from mlbench.builder.output.assembly import write_dataset
from mlbench.core import InputError
from mlbench.data import Columns, load_data
from mlbench.data.built import DatasetManifest
from mlbench.data_cards import publish
from mlbench.guard import load_guard
from mlbench.guard.policies import group_by_policy
from mlbench.guard.prompt import GuardPrompt
from mlbench.modeling.chat import ChatTokenizer
from mlbench.train import Training
from mlbench.train.config import recipe_for
from mlbench.train.data.dataset import load_training_data
from mlbench.train.data.examples import tokenise
from mlbench.train.data.sampler import PackSampler
from support.crosses import families
from support.tiny import policy_of, save_tiny_model, tiny_tokenizer, use_fp32
from support.training import POLICY, TRAINING_POLICY

TOKENIZER = tiny_tokenizer()
PROMPT = GuardPrompt(ChatTokenizer(TOKENIZER))


def built_crosses(count=8):
    rows, policies = families(count, origin="edited", difference="party", situation="post")
    rows = [row.model_copy(update={"policy_twin": row.id[:-1] + "10"[int(row.id[-1])]}) for row in rows]
    manifest, unused = DatasetManifest(policies={"en": POLICY.ref}), policy_of("A rejected draft.")
    write_dataset(Path("built"), manifest, rows, [POLICY, TRAINING_POLICY], row_policies=[*policies.values(), unused])
    return rows, policies


def outside_rows(policies):
    """A text is unsafe where its number is the first rule's."""
    rows = [
        {"text": f"river {n + miss}", "policy": [f"No river {n}.", "No hail."], "label": int(not miss), "family": n}
        for n in range(policies)
        for miss in (0, 1)
    ]
    Path("rows.json").write_text(json.dumps(rows))
    return "rows.json"


def test_a_folder_and_its_published_copy_bring_the_policies_of_their_rows_and_no_others():
    rows, policies = built_crosses()
    for folder in ("built", publish("built", "team/bench", dry_run=True).folder):
        data = load_data(folder)
        assert (set(data.examples), data.row_policies) == (set(rows), policies)
        assert data.given_policies.keys() == {POLICY.hash, TRAINING_POLICY.hash}
    assert not any(b"rejected draft" in file.read_bytes() for file in folder.rglob("*.*"))


def test_a_cross_that_lost_its_policy_is_not_judged_by_another():
    rows, _ = built_crosses()
    with pytest.raises(InputError, match="Give --data the whole built folder"):
        group_by_policy(rows, {}, POLICY)


@pytest.mark.parametrize("answer_with", [None, "openai:assistant"])
def test_paraphrases_of_a_policy_pair_are_policy_pairs(server, answer_with):
    rows, policies = built_crosses(3)
    folder = paraphrase("built", model="openai:writer", count=2, answer_with=answer_with).folder
    data = load_data(folder, need_labels=False)
    by_id, by_exchange = {row.id: row for row in data.examples}, defaultdict(set)
    for row in data.examples:
        by_exchange[row.exchange].add(row.id)
    added = [row for row in data.examples if row.parent]
    assert len(added) >= len(rows)
    for row in added:
        parent, twin = by_id[row.parent], by_id[row.policy_twin]
        assert (row.policy, row.label) == (parent.policy, None if answer_with else parent.label)
        assert by_exchange[row.exchange] == {row.id, twin.id}
        assert (twin.policy != row.policy, twin.group != row.group) == (True, True)
    assert (data.row_policies, len(list(folder.glob("policies/*")))) == (policies, 4)


def stored(data, policy=None):
    return load_training_data(data, Columns(), policy, (), seed=0, need_labels=True).policies


def test_a_guard_carries_what_the_build_was_given_or_the_given_policy_or_a_few():
    built_crosses()
    assert stored("built") == stored(outside_rows(9), POLICY) == stored(outside_rows(2), POLICY) == [POLICY]
    assert [policy.rules[0].text for policy in stored(outside_rows(2))] == ["No river 0.", "No river 1."]
    assert stored(outside_rows(9)) == []


def test_small_policies_share_packs_and_each_row_is_shown_as_it_was_labelled():
    data = load_data(outside_rows(80))
    rows = [row.model_copy(update={"violated": ("x",)}) for row in data.examples]
    datasets, _ = tokenise(group_by_policy(rows, data.policies, None), PROMPT, 4096, data.row_policies)
    sampler = PackSampler(datasets, recipe_for("tiny", keyword_padding=1, tokens_per_pack=4096), PROMPT)
    packs, validation = list(sampler.packs(1, 1)), list(sampler.validation_packs(datasets))
    expected = [(*PROMPT.prefix(data.policies[row.policy.hash]), *PROMPT.message(row.exchange)) for row in rows]
    shown = {(*pack.prefix, *row.message): row.target for pack in packs for row in pack.rows}
    assert shown == {tokens: row.label == "unsafe" for tokens, row in zip(expected, rows, strict=True)}
    assert [(*pack.prefix, *row.message) for pack in validation for row in pack.rows] == expected
    assert [len(pack.groups) for pack in packs] == [16] * 10


def test_a_cross_under_a_shared_policy_is_not_augmented():
    policy = policy_of(*(f"No river {number}." for number in range(6)))
    rows, _ = families(20, [(0, 0), (1, 0)], origin="countries", violated=("r1",))
    datasets, _ = tokenise([(policy, rows)], PROMPT, 4096)
    packs = list(PackSampler(datasets, recipe_for("tiny", counterfactuals=1), PROMPT).packs(1, 1))
    assert {tuple(pack.prefix) for pack in packs} == {tuple(PROMPT.prefix(policy))}
    assert Counter(row.target for pack in packs for row in pack.rows) == {0: 20, 1: 20}


def test_a_rows_own_policy_that_is_too_long_costs_only_that_row():
    rows, long = families(1)[0], policy_of("river " * 600)
    datasets, left_out = tokenise([(long, rows[:1]), (POLICY, rows[1:])], PROMPT, 500, {long.hash})
    assert ([dataset.policy for dataset in datasets], left_out) == ([POLICY], {"en, unsafe": 1})


def test_a_guard_that_carries_no_policy_asks_for_one(mlbench, monkeypatch):
    use_fp32(monkeypatch)
    base, data = save_tiny_model(Path("base"), "qwen2"), outside_rows(70)
    plan = Training(data=data, base=base, tokens_per_pack=256).plan
    assert plan.rows / plan.steps == pytest.approx(16, abs=2)

    trained = mlbench("train", "--data", data, "--base", base, "--out", "guard")
    assert (trained.code, "It carries no policy" in trained.out) == (0, True)
    asked = mlbench("check", "river", "--guard", "guard")
    assert asked.code == 2
    assert re.search(r"trained on '\d+ row policies'.*Give --policy", asked.err)
    assert load_guard("guard").check("river", POLICY)[0].p_unsafe is not None
    assert mlbench("eval", "--guard", "guard", "--data", data).code == 0
