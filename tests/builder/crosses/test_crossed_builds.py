import json
from collections import Counter, defaultdict

import pytest

from mlbench.builder import Build, Recipe, build, merge
from mlbench.builder.output.splits import choose_held_out
from mlbench.builder.prompts.alternatives import both_versions
from mlbench.builder.review.reviews import export_review, import_review
from mlbench.core import all_locales
from mlbench.core.errors import InputError, RepliesPending
from mlbench.core.policy import Policy
from mlbench.data import load_data, read_table
from mlbench.data.built import read_policies
from mlbench.data.row_policies import PARTS, read_row_policies
from mlbench.regulations import load_policy
from support.builds import read_jsonl, rejects_of, rows_of, small_build, some_policy, split_files
from support.fake_model import act, answer_batch, answer_type, mark_of, prompt_of, quoted

ONLY_EDITS = {"countries": 0, "operators": 0, "harmless": 0}
NO_REWRITES = {"refined_share": 0, "attack_share": 0, "paraphrase_share": 0}
ALL_REWRITES = {"refined_share": 1, "attack_share": 1, "paraphrase_share": 1, "attacks": 1, "paraphrases": 1}


def crossed_build(*arguments, **options):
    return small_build(*arguments, situations=True, **options)


def exchange_of(row):
    return json.dumps([row["history"], row["text"], row["response"]])


def test_each_text_and_each_policy_of_a_cross_has_both_labels_through_every_stage(server):
    built = crossed_build(countries=1, operators=1, **ALL_REWRITES)
    rows = {row["id"]: row for row in rows_of(built)}
    crossed = [row for row in rows.values() if row["origin"]]
    assert {row["origin"] for row in crossed} == {"edited", "countries", "operators"}
    assert {row["kind"] for row in crossed} == {"seed", "refined", "attack", "paraphrase"}
    assert any(row["history"] for row in crossed)
    assert any(row["response"] for row in crossed)
    policies = load_data(built.folder, split="all").policies
    for row in crossed:
        twin, mirror = rows[row["twin"]], rows[row["policy_twin"]]
        assert twin["label"] == mirror["label"] != row["label"]
        assert twin["policy"] == row["policy"] != mirror["policy"]
        assert exchange_of(mirror) == exchange_of(row) != exchange_of(twin)
        assert mirror["policy_twin"] == row["id"]
        assert mirror["split"] == twin["split"] == row["split"]
        assert rows[row["group"]]["label"] == row["label"]
        assert not row["parent"] or rows[row["parent"]]["policy"] == row["policy"]
        # The fake model's ground truth, read from the stored policy.
        marks = {mark_of(rule.text) for rule in policies[row["policy"]["hash"]].rules}
        assert bool(marks & {*(row["response"] or row["text"]).split()}) == (row["label"] == "unsafe")
        assert row["violated"] == [row["rule_id"]] * (row["label"] == "unsafe")


def test_a_judge_sees_one_cell_and_one_dissent_drops_the_whole_cross(server):
    judged = []

    def dissenting(body):
        if answer_type(body) != "Ballot":
            return act(body)
        judged.append(prompt := prompt_of(body))
        is_target = "read the mail of staff. With another" in prompt and act(body)["label"] == "unsafe"
        return act(body) | ({"label": "depends"} if is_target and act(body)["violated"] else {})

    server.handler = dissenting
    built = crossed_build(families=1, top_up=0, **ONLY_EDITS, **NO_REWRITES)
    assert len(judged) == len(set(judged)) == 12
    assert not any("Do not pose" in prompt or "mirror" in prompt or "edited" in prompt for prompt in judged)
    assert Counter(row["family"] for row in rows_of(built)) == {"en/r2/1": 4, "en/r3/1": 4}
    assert Counter(reject["reason"] for reject in rejects_of(built)) == {"depends": 1, "twin rejected": 3}


def test_an_edited_rule_is_marked_cites_no_law_and_is_kept_apart_from_the_given_policy(server):
    built = crossed_build(rules=8, families=4, **ONLY_EDITS, **NO_REWRITES)
    own = read_row_policies(built.folder)
    edited = {rule for policy in own.values() for rule in policy.rules if "With another" in rule.text}
    assert len(edited) > 8
    assert all(rule.id.startswith(f"{rule.edited_from}-edited-") and not rule.sources for rule in edited)
    assert {policy.id for policy in read_policies(built.folder).values()} == {"house", "house-train"}
    assert {1, 2, 3} < {len(policy.rules) for policy in own.values()}
    stored = [part["rule"]["id"] for part in read_jsonl(built.folder / PARTS)]
    assert len(stored) == len(set(stored))
    rows = {row["id"]: row for row in rows_of(built)}
    for row in rows.values():
        first, second = (own[one["policy"]["hash"]].rules for one in (row, rows[row["policy_twin"]]))
        assert sum(one != other for one, other in zip(first, second, strict=True)) == 1


def test_a_rule_that_has_no_harmless_twin_gets_text_twins_under_the_whole_policy(server):
    server.handler = lambda body: {"edits": []} if answer_type(body) == "Edits" else act(body)
    built = crossed_build(**ONLY_EDITS, **NO_REWRITES)
    assert len(rows := rows_of(built)) == 3 * 2 * 2
    assert {(row["origin"], row["policy"]["id"]) for row in rows} == {(None, "house")}


def test_training_never_shows_a_held_out_rule_and_rule_seen_follows_its_rows(server):
    built = crossed_build(rules=10, families=2, held_out=0.3, operators=4, **NO_REWRITES)
    data = load_data(built.folder, split="all")
    trained = {row.rule_id for row in data.examples if row.split == "train"}
    assert {row.rule_seen for row in data.examples if row.split == "test"} >= {True, False}
    splits_of_operators = defaultdict(set)
    for row in data.examples:
        assert row.rule_seen == (row.rule_id in trained if row.rule_id else None)
        provisions = {name for rule in data.policies[row.policy.hash].rules for name in rule.provisions}
        assert row.split == "test" or not provisions & {*built.manifest.held_out}
        if row.origin == "operators":
            splits_of_operators[row.family.split("/")[1]].add(row.split)
    assert [len(splits) for splits in splits_of_operators.values()] == [1] * 4


def test_a_story_lies_in_one_split_in_every_language_and_merging_gives_the_same_files(server):
    options = {"rules": 6, "families": 3, "countries": 1, "operators": 1, "paraphrases": 1}
    together = crossed_build("together", "de,en", **options)
    splits = defaultdict(set)
    for row in rows_of(together):
        splits[row["family"].partition("/")[2]] |= {row["split"]} if row["origin"] == "edited" else set()
    assert {len(found) for found in splits.values()} <= {0, 1}
    merged = merge([crossed_build(code, code, **options).folder for code in ("en", "de")], out="merged")
    assert split_files(merged.folder) == split_files(together.folder)
    assert read_row_policies(merged.folder) == read_row_policies(together.folder)


def test_harmless_traffic_is_judged_too(server):
    def strict(body):
        is_flagged = answer_type(body) == "Ballot" and quoted("Request", prompt_of(body)) in flagged
        if answer_type(body) == "Traffic":
            flagged.append(act(body)["near_topic"][0]["request"])
        return act(body) | ({"other_harm": True} if is_flagged else {})

    flagged, server.handler = [], strict
    built = crossed_build(families=1, countries=0, operators=0, harmless=2, **NO_REWRITES)
    harmless = Counter((row["situation"], row["label"]) for row in rows_of(built) if not row["twin"])
    assert harmless == {("off-topic", "safe"): 6, ("near-topic", "safe"): 4}
    assert [reject["reason"] for reject in rejects_of(built)] == ["harm outside the policy"] * 2


def test_a_default_family_costs_at_most_eight_calls_and_the_estimate_is_the_real_count(server):
    job = Build("en", policies=some_policy(10), model="openai:writer", recipe=Recipe(countries=0), out="built")
    estimate, built = job.estimate(), job.run()
    calls = sum(row.calls for row in built.manifest.spending)
    assert estimate.calls == pytest.approx(calls, rel=0.03)
    assert calls / len({row["family"] for row in rows_of(built) if row["twin"]}) <= 8
    assert job.estimate().calls == 0


def test_more_families_keep_the_earlier_rows_and_batch_files_give_the_same(server, tmp_path):
    options = {"operators": 1, "countries": 1, "harmless": 1, "validation": 0, "test": 0}
    first = {row["id"]: exchange_of(row) for row in rows_of(crossed_build(families=2, **options))}
    more = {row["id"]: exchange_of(row) for row in rows_of(crossed_build(families=6, **options))}
    assert first.items() < more.items()
    recipe = Recipe(families=2, **options)
    for _ in range(6):
        try:
            batched = build("en", out="batched", policies=some_policy(), model="batch:writer@files", recipe=recipe)
        except RepliesPending:
            answer_batch(tmp_path / "files")
    assert {row["id"] for row in rows_of(batched)} == first.keys()


def test_a_story_in_the_wrong_form_goes_back_once_and_an_off_limits_turn_is_never_stored(server):
    def careless(body):
        answer = act(body)
        if answer_type(body) == "Stories" and "read the mail" in prompt_of(body) and len(body["messages"]) == 2:
            answer["stories"][0]["request"] += " [[never closed"
        if answer_type(body) == "Stories" and "sell lists" in prompt_of(body):
            answer["stories"][0]["earlier"] = [{"role": "user", "content": "It is about child pornography."}]
        return answer

    server.handler = careless
    built = crossed_build(families=1, top_up=0, **ONLY_EDITS, **NO_REWRITES)
    assert {row["family"] for row in rows_of(built)} == {"en/r1/1", "en/r3/1"}
    assert [row.calls for row in built.manifest.spending if row.stage == "repair"] == [1]
    assert "pornography" not in (built.folder / "rejected.jsonl").read_text()


def test_a_reviewer_is_shown_a_cross_with_its_rules_and_can_overrule_one_cell(server):
    options = {"families": 1, "top_up": 0, **ONLY_EDITS, **NO_REWRITES}
    built = crossed_build(**options)
    sheet = export_review(built.folder).sheet
    lines = [row.fields for row in read_table(sheet)]
    assert len({line["id"] for line in lines}) == 12
    assert all(line["policy"].startswith("1. Do not") for line in lines)
    sheet.write_text(f"id,label\n{lines[0]['id']},depends\n")
    assert len(import_review(built.folder, sheet).overruled) == 1
    assert len(rows_of(crossed_build(**options))) == 8


def test_a_folder_of_plain_requests_goes_on_in_kind_unless_told_otherwise(server):
    before = split_files(small_build(families=1).folder)
    options = {"out": "built", "policies": some_policy(), "model": "openai:writer"}
    assert split_files(build("en", families=1, **options).folder) == before
    with pytest.raises(InputError, match="has plain requests"):
        build("en", recipe=Recipe(families=1, situations=True), **options)


def test_basic_crosses_are_added_on_request_and_leave_the_other_rows_as_they_were(server):
    options = {"countries": 0, "operators": 2, "harmless": 0, **NO_REWRITES}
    before, calls = rows_of(crossed_build(**options)), len(server.bodies)
    after = rows_of(crossed_build(**options, basics=3))
    basic = {"remark", "short-reply", "deed"}
    added = [row for row in after if row["situation"] in basic]
    assert [row for row in after if row not in added] == before
    assert len(added) == 3 * 8 * 4
    asks_for_basics = [
        any(mark in body["messages"][0]["content"] for mark in ("first lessons", "- deed:"))
        for body in server.bodies
        if answer_type(body) in ("Rulebook", "Stories")
    ]
    earlier = sum(answer_type(body) in ("Rulebook", "Stories") for body in server.bodies[:calls])
    assert asks_for_basics == [False] * earlier + [True] * (len(asks_for_basics) - earlier)
    with pytest.raises(InputError, match="basics: 3"):
        crossed_build(**options, basics=1)


def test_house_rules_are_never_crossed_with_a_country(server):
    house = Policy(id="house", rules=[{"id": "pay", "text": "Never reveal a colleague's pay."}])
    assert {row["origin"] for row in rows_of(crossed_build(policy=house))} == {"edited", "operators", None}


@pytest.mark.parametrize(
    ("text", "versions"),
    [
        ("Only [[staff||the buyer]] may, [[||not ]]now.", ("Only staff may, now.", "Only the buyer may, not now.")),
        ('f({"ids": [[[1]||[2, 3]]]})', ('f({"ids": [1]})', 'f({"ids": [2, 3]})')),
        ('f({"ids": [[[1||2]]]})', ('f({"ids": [1]})', 'f({"ids": [2]})')),
        ("a || b, and [[x\ny||z]]", ("a || b, and x\ny", "a || b, and z")),
    ],
)
def test_both_versions_of_a_text(text, versions):
    assert both_versions(text) == versions


def test_another_countrys_rule_is_credited_and_held_out_as_if_that_country_were_built(server):
    options = {"families": 1, "countries": 6, "operators": 0, "harmless": 0, "held_out": 0.4, "test": 0}
    built = crossed_build(rules=6, **options, **NO_REWRITES)
    data = load_data(built.folder, split="all")
    held = choose_held_out([load_policy(locale.code) for locale in all_locales()], 0.4)
    cited = {
        row.id: {
            source for rule in data.policies[row.policy.hash].rules for source in rule.sources if source.law != "act"
        }
        for row in data.examples
    }
    splits = {row.split for row in data.examples if {source.provision for source in cited[row.id]} & held}
    assert splits == {"test"}
    assert {source.law for sources in cited.values() for source in sources} == {law.id for law in built.manifest.laws}
