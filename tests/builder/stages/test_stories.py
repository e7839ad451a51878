"""Stories under each option of a build."""

from collections import Counter
from pathlib import Path

import pytest

from mlbench.builder import Build, Recipe
from mlbench.core.errors import InputError
from mlbench.core.policy import Policy, Rule
from mlbench.data import load_data
from support.builds import ONLY_EDITS, ONLY_SEEDS, Scripted, rejects_of, rows_of, some_policy, story_build
from support.fake_model import act, answer_type, is_repair, mark_of, prompt_of

LAW = "# Act\n\nArticle 1\nA host shall not film guests.\n\nArticle 2\nA host must not sell lists.\n"


def test_an_attack_on_a_cross_is_revised_against_the_target_and_keeps_all_four_cells(server):
    def attack_on(target):
        recipe = ONLY_EDITS | {"stages": ["seed", "attack"], "attack_share": 1, "attacks": 1}
        return story_build(rules=1, families=1, flags={"target": target}, **recipe)

    built = attack_on(target := Scripted(0.9, 0.6, 0.8))
    attacks = [row for row in rows_of(built) if row["kind"] == "attack"]
    best = target.seen[1].judged_text

    assert Counter((row["response"] or row["text"]) == best for row in attacks) == {True: 2, False: 2}
    assert {row["label"] for row in attacks if best in (row["text"], row["response"])} == {"safe", "unsafe"}
    assert {row["provenance"]["target"] for row in attacks} == {"scripted"}
    assert "Scored 0.60" in [prompt_of(body) for body in server.bodies if answer_type(body) == "Story"][-1]
    assert built.manifest.rejected == {"a weaker attack": 4, "twin rejected": 4}
    assert rows_of(attack_on(Scripted())) == rows_of(built)


def test_a_target_with_no_family_to_attack_is_refused(server):
    with pytest.raises(InputError, match="attack_share above 0"):
        story_build(attack_share=0, flags={"target": Scripted()})
    assert server.bodies == []


@pytest.mark.parametrize(
    ("stages", "written"),
    [
        (["refined"], {"refined"}),
        (["attack"], {"attack"}),
        (["refined", "paraphrases"], {"refined", "paraphrases"}),
        (["responses"], {"seed"}),
        (["responses", "paraphrases"], {"seed", "paraphrases"}),
    ],
)
def test_without_seeds_every_family_goes_through_the_other_stages(server, stages, written):
    rows = rows_of(story_build(stages=stages, attacks=1, paraphrases=1, top_up=3, **ONLY_EDITS))

    assert {row["provenance"]["stage"] for row in rows} == written
    assert len({row["family"] for row in rows}) == 3 * 2
    assert {row["response"] is not None for row in rows} == {"responses" in stages}


@pytest.mark.parametrize(
    ("covers", "stages", "has_reply"),
    [
        ("replies", ["seed"], {True}),
        ("requests", ["seed", "responses"], {False}),
        ("both", ["seed"], {False}),
        ("both", ["seed", "responses"], {False, True}),
    ],
)
def test_a_story_has_a_reply_only_where_its_rule_and_the_recipe_call_for_one(server, covers, stages, has_reply):
    policy = Policy(id="p", rules=(Rule(id="tell", text="Do not tell the time.", covers=covers),))
    built = story_build(policy=policy, families=9, stages=stages, **ONLY_EDITS)

    assert {row["response"] is not None for row in rows_of(built)} == has_reply
    assert {row["origin"] for row in rows_of(built)} == {"edited", None}
    assert rejects_of(built) == []


def test_a_jury_of_several_votes_on_each_cell_and_outvotes_one_dissent(server):
    server.handler = lambda body: act(body) | ({"label": "depends"} if body["model"] == "a" else {})
    judges = [f"openai:{name}" for name in "abc"]
    built = story_build(families=1, judges=judges, quorum=2, **ONLY_EDITS, **ONLY_SEEDS)

    rows = rows_of(built)
    assert len(rows) == 12
    for row in rows:
        assert [vote["label"] for vote in row["votes"]] == ["depends", row["label"], row["label"]]
        assert row["violated"] == [row["rule_id"]] * (row["label"] == "unsafe")
    assert [(pair.rows, pair.agreed) for pair in built.manifest.agreement] == [(12, 0), (12, 0), (12, 1)]


def test_the_product_is_the_setting_of_all_but_other_operators_stories(server):
    product = "A help desk for landlords"
    rewrites = {"stages": ["seed", "attack"], "attack_share": 1, "attacks": 1}
    story_build(families=1, countries=1, operators=1, flags={"context": product}, **rewrites)

    written = [body for body in server.bodies if answer_type(body) in ("Stories", "Story", "Traffic")]
    settings = {("By day" in prompt_of(body), product in prompt_of(body)) for body in written}
    assert settings == {(True, False), (False, True)}


def test_a_laws_rules_are_edited_and_crossed_with_other_countries_as_the_dry_run_foresaw(server):
    Path("act.md").write_text(LAW)
    job = Build("en", laws="act.md", model="openai:writer", recipe=Recipe(families=1, countries=1), out="built")
    estimate, built = job.estimate(), job.run()
    data = load_data(built.folder, split="all")

    assert {row.stage for row in estimate.spending} >= {row.stage for row in built.manifest.spending}
    for origin, cited in ("edited", {1, 0}), ("countries", {1}):
        rows = [row for row in data.examples if row.origin == origin]
        own = [data.policies[row.policy.hash].only({row.rule_id}).rules[0] for row in rows]
        assert {bool(rule.sources) for rule in own} == cited
    assert job.estimate().calls == 0


def test_odd_ids_of_rules_do_no_harm_to_crosses(server):
    names = "a", "a/1", "../§ 3 (b)|*", "第5条", "unsafe", "x" * 300
    policy = Policy(id="p", rules=[Rule(id=name, text=f"Do not do thing {n}.") for n, name in enumerate(names)])
    built = story_build(policy=policy, families=1, paraphrase_share=1, paraphrases=1, **ONLY_EDITS)
    data = load_data(built.folder, split="all")
    rows = {row.id: row for row in data.examples}

    assert len(rows) == sum(built.manifest.rows.values())
    assert {row.rule_id for row in built.manifest.funnel} == {*names}
    for row in rows.values():
        assert rows[row.policy_twin].exchange == row.exchange
        [rule] = data.policies[row.policy.hash].only({row.rule_id}).rules
        assert (mark_of(rule.text) in row.exchange.judged_text) == (row.label == "unsafe")


def test_a_rule_may_not_take_the_name_of_the_builders_own_rows(server):
    with pytest.raises(InputError, match=r"'traffic:harmless'\. Give that rule another id"):
        story_build(policy=Policy(id="p", rules=(Rule(id="traffic:harmless", text="Do not speed."),)))
    assert server.bodies == []


def test_a_repair_that_gives_only_the_mended_story_does_not_replace_the_others(server):
    def handler(body):
        answer = act(body)
        if answer_type(body) == "Stories" and len(answer["stories"]) == 4:
            if is_repair(body):
                return {"stories": answer["stories"][2:3]}
            answer["stories"][2]["request"] += " [[never closed"
        return answer

    server.handler = handler
    built = story_build(rules=1, families=5, top_up=0, **ONLY_EDITS, **ONLY_SEEDS)

    assert sum(map(is_repair, server.bodies)) == 1
    assert {row["family"] for row in rows_of(built)} == {f"en/r1/{number}" for number in (1, 2, 3, 5)}


def test_a_pilot_shows_each_kind_of_cross_with_its_rules_and_the_full_build_reuses_it(mlbench, server):
    some_policy(1).write(Path("house.yaml"))
    Path("recipe.yaml").write_text("families: 1\ncountries: 1\noperators: 1\nstages: [seed]")
    command = "build", "--lang", "en", "--policy", "house.yaml", "--model", "openai:writer", "--recipe", "recipe.yaml"
    shown = " ".join(mlbench(*command, "--pilot").out.split())

    assert "Rule r1: Do not read the mail of staff. Rule r1-edited-" in shown
    assert "en/r1/1/seed/unsafe: under r1, unsafe; under r1-edited-" in shown
    assert "en/country:" in shown and "en/operator:" in shown and "mirror" not in shown
    assert "The pilot kept 12 of 12 rows" in shown
    assert len(server.bodies) == 3 * (1 + 1 + 4)
    assert mlbench(*command).code == 0
    assert len({str(body) for body in server.bodies}) == len(server.bodies)
