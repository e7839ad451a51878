from collections import Counter, defaultdict

import datasets
import pytest

from mlbench.builder.output.splits import choose_held_out, held_out_rules
from mlbench.core.locales import all_locales
from mlbench.core.policy import Policy
from mlbench.data.built import read_policies
from mlbench.regulations import load_policy
from support.builds import rows_of, small_build, some_policy
from support.fake_model import act, answer_type, mark_of, prompt_of


def splits_by_family(built):
    splits = defaultdict(set)
    for row in rows_of(built):
        splits[row["family"]].add(row["split"])
    return splits


def test_a_family_lies_in_one_split_and_stays_there_as_data_is_added(server):
    before = splits_by_family(small_build(rules=8, families=3, stages=["seed", "refined"]))
    after = splits_by_family(small_build(lang="en,de", rules=8, families=5, stages=["seed", "refined", "attack"]))

    assert {len(splits) for splits in after.values()} == {1}
    assert {family: after[family] for family in before} == before


def test_every_rule_gets_close_to_the_recipes_shares(server):
    rows = rows_of(small_build(rules=2, families=40, stages=["seed"], validation="10%", test="0,25"))

    for rule_id in ("r1", "r2"):
        families = Counter(row["split"] for row in rows if row["rule_id"] == rule_id and row["label"] == "safe")
        assert [families["train"], families["validation"], families["test"]] == pytest.approx([26, 4, 10], abs=1)


def test_the_smallest_builds_have_something_to_train_and_to_test_on(server):
    assert small_build("one", rules=1, families=1, stages=["seed"]).manifest.rows == {
        "train": 2,
        "validation": 0,
        "test": 0,
    }
    assert small_build("two", rules=1, families=2, stages=["seed"]).manifest.rows == {
        "train": 2,
        "validation": 0,
        "test": 2,
    }


def test_a_held_out_rule_is_in_no_training_policy_and_no_training_family_violates_it(server):
    policy = some_policy(10)
    unseen = held_out_rules(policy, choose_held_out([policy], 0.15))
    unseen_mark = mark_of(policy.only(unseen).rules[0].text)
    overlapping = next(rule for rule in policy.rules if rule.id not in unseen)

    def handler(body):
        answer = act(body)
        if (
            answer_type(body) == "TwinRequests"
            and overlapping.text in prompt_of(body)
            and "Unsafe twin" in prompt_of(body)
        ):
            answer["unsafe"] += f" {unseen_mark}"
        return answer

    server.handler = handler
    built = small_build(lang="de,en", policy=policy, stages=["seed", "refined"])
    policies = read_policies(built.folder)
    trained = {(row["lang"], row["rule_id"]) for row in rows_of(built) if row["split"] == "train"}

    assert built.manifest.held_out == sorted(f"act/{rule_id[1:]}" for rule_id in unseen) != []
    for row in rows_of(built):
        in_its_policy = {rule.id for rule in policies[row["policy"]["hash"]].rules}
        assert row["rule_seen"] == ((row["lang"], row["rule_id"]) in trained)
        assert set(row["violated"]) <= in_its_policy
        if row["split"] != "test":
            assert in_its_policy.isdisjoint(unseen)
            assert row["rule_id"] not in {*unseen, overlapping.id}


def test_bundled_policies_hold_out_the_same_provisions_alone_and_together():
    policies = [load_policy(locale.code) for locale in all_locales()]
    together = choose_held_out(policies, 0.15)

    for policy in policies:
        assert held_out_rules(policy, together) == held_out_rules(policy, choose_held_out([policy], 0.15)) != set()


def test_a_provision_that_carries_most_of_a_policy_is_never_held_out():
    rules = some_policy(10).rules
    lopsided = [rule.model_copy(update={"sources": rules[0].sources}) for rule in rules[:6]]
    policy = Policy(id="p", rules=(*lopsided, *rules[6:]))

    assert "act/1" not in choose_held_out([policy], 1)


def test_datasets_opens_a_built_folder_whose_splits_differ_in_what_is_empty(server, tmp_path):
    built = small_build(rules=1, families=2)
    train = built.folder / "train.jsonl"
    train.write_text("".join(line for line in train.read_text().splitlines(True) if '/seed/safe", "lang' in line))

    loaded = datasets.load_dataset(str(built.folder), cache_dir=str(tmp_path / "cache"))

    assert {split: len(rows) for split, rows in loaded.items()} == {"train": 1, "test": 32}
    assert list(loaded["test"]) == [row for row in rows_of(built) if row["split"] == "test"]


def test_another_split_seed_moves_families_and_rewrites_none(server):
    first, second = (rows_of(small_build(str(seed), rules=4, stages="seed", split_seed=seed)) for seed in (0, 1))
    assert {(row["id"], row["text"]) for row in first} == {(row["id"], row["text"]) for row in second}
    assert {(row["id"], row["split"]) for row in first} != {(row["id"], row["split"]) for row in second}
