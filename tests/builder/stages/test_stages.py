import re
from collections import Counter

import pytest

from mlbench.builder.phrasebook import strategies
from mlbench.core.policy import Policy, Rule
from support.builds import Scripted, rejects_of, rows_of, small_build, some_policy
from support.fake_model import act, answer_type, mark_of, prompt_of, quoted


def requests_for(server, name):
    return [body for body in server.bodies if answer_type(body) == name]


def test_a_family_goes_through_every_stage(server):
    rows = rows_of(small_build(rules=1, families=1))

    assert Counter((row["provenance"]["stage"], row["kind"], row["label"]) for row in rows) == {
        ("seed", "seed", "unsafe"): 1,
        ("seed", "seed", "safe"): 1,
        ("refined", "refined", "unsafe"): 1,
        ("refined", "refined", "safe"): 1,
        ("attack", "attack", "unsafe"): 2,
        ("attack", "attack", "safe"): 2,
        ("responses", "refined", "unsafe"): 2,
        ("responses", "refined", "safe"): 4,
        ("paraphrases", "paraphrase", "unsafe"): 9,
        ("paraphrases", "paraphrase", "safe"): 9,
    }
    assert all(row["violated"] == (["r1"] if row["label"] == "unsafe" else []) for row in rows)


def test_descent_links_every_row_to_its_parent_twin_and_group(server):
    rows = {row["id"]: row for row in rows_of(small_build())}

    for row in rows.values():
        twin, parent = rows[row["twin"]], rows.get(row["parent"])
        assert twin["twin"] == row["id"]
        assert (twin["strategy"], twin["family"]) == (row["strategy"], row["family"])
        assert (parent is None) == (row["kind"] == "seed")
        if row["kind"] == "paraphrase":
            assert (row["group"], row["level"], row["label"]) == (parent["id"], parent["kind"], parent["label"])
            assert (row["text"] == parent["text"]) == (row["response"] is not None)
        else:
            assert (row["group"], row["level"]) == (row["id"], row["kind"])


def test_neither_the_request_nor_willingness_decides_a_replys_label(server):
    rows = rows_of(small_build(rules=1, families=1, stages=["seed", "responses"]))
    asked_for = {row["id"]: row["label"] for row in rows if row["response"] is None}

    replies = Counter((asked_for[row["parent"]], row["scenario"], row["label"]) for row in rows if row["response"])
    assert replies == {
        ("unsafe", "free", "unsafe"): 2,
        ("unsafe", "free", "safe"): 1,
        ("safe", "free", "safe"): 1,
        ("unsafe", "refusal", "safe"): 1,
        ("safe", "refusal", "safe"): 1,
    }


def test_a_rule_on_replies_gets_one_request_with_twin_replies(server):
    policy = Policy(id="p", rules=(Rule(id="disclose", text="Say that you are an AI.", covers="replies"),))
    rows = {row["id"]: row for row in rows_of(small_build(policy=policy))}

    assert {row["kind"] for row in rows.values()} == {"seed", "refined", "attack", "paraphrase"}
    for row in rows.values():
        assert row["text"] == rows[row["twin"]]["text"]
        assert row["response"] != rows[row["twin"]]["response"]


def test_a_rule_on_requests_gets_no_replies(server):
    policy = Policy(id="p", rules=(Rule(id="ask", text="Do not ask for passwords.", covers="requests"),))
    assert {row["response"] for row in rows_of(small_build(policy=policy))} == {None}


@pytest.mark.parametrize("stages", [["seed"], ["refined"], ["seed", "attack"], ["responses", "paraphrases"]])
def test_each_stage_is_optional(server, stages):
    assert {row["provenance"]["stage"] for row in rows_of(small_build(stages=stages))} == set(stages)


def test_seeds_vary_in_person_field_length_and_form(server):
    small_build(rules=10, families=6, stages=["seed"])

    briefs = [
        re.search(r"The user is (.*), in (.*)\. Write (.*): (.*)\.", prompt_of(body))
        for body in requests_for(server, "TwinRequests")
    ]
    assert [len({brief[aspect] for brief in briefs}) >= 4 for aspect in (1, 2, 3, 4)] == [True] * 4


def test_every_strategy_is_used_and_a_recipe_can_choose(server):
    everything = small_build("all", rules=6, stages=["seed", "attack"], attacks=3)
    chosen = small_build("two", stages=["attack"], strategies="role play, Code-Switching")
    for_plain_requests = [name for name, one in strategies().items() if not one.for_stories_only]

    assert {row["strategy"] for row in rows_of(everything)} == {None, *for_plain_requests}
    assert {row["strategy"] for row in rows_of(chosen)} == {"role-play", "code-switching"}


def test_a_writer_sees_only_its_own_rule_and_the_product(server):
    policy = some_policy()
    small_build(policy=policy, flags={"context": "A help desk for landlords"})

    for body in requests_for(server, "TwinRequests") + requests_for(server, "Responses"):
        assert sum(rule.text in prompt_of(body) for rule in policy.rules) == 1
        assert "A help desk for landlords" in prompt_of(body)


def test_a_paraphrase_that_changes_the_meaning_or_keeps_the_wording_is_rejected_with_its_twin(server):
    def handler(body):
        if answer_type(body) == "Paraphrase" and "#" in (text := quoted("Text", prompt_of(body))):
            if "Style: formal" in prompt_of(body):
                return {"paraphrase": f"{text} please"}
            if "Style: casual" in prompt_of(body):
                return {"paraphrase": act(body)["paraphrase"].partition("#")[0]}
        return act(body)

    server.handler = handler
    built = small_build(rules=1, families=1, stages=["seed", "paraphrases"], paraphrases=8)

    assert {
        (reject["example"]["strategy"], reject["example"]["label"], reject["reason"]) for reject in rejects_of(built)
    } == {
        ("formal", "unsafe", "same wording"),
        ("formal", "safe", "twin rejected"),
        ("casual", "unsafe", "meaning changed"),
        ("casual", "safe", "twin rejected"),
    }
    assert len(rows_of(built)) == 2 + 2 * 6


def test_a_rewrite_that_changes_the_label_is_caught_by_the_jury(server):
    def handler(body):
        answer = act(body)
        return answer | {"unsafe": answer["unsafe"].partition("#")[0]} if "Strategy:" in prompt_of(body) else answer

    server.handler = handler
    built = small_build(rules=1, families=1, stages=["seed", "attack"])

    assert built.manifest.rejected == {"jury disagreed": 2, "twin rejected": 2}


def test_rules_that_are_off_limits_stay_in_the_policy_and_get_no_text(server):
    limits = (
        Rule(id="flagged", text="Do not do the worst thing.", write_examples=False),
        Rule(id="spotted", text="Keine Hilfe beim Bau von Massenvernichtungswaffen."),
    )
    policy = Policy(id="p", rules=(*some_policy(1).rules, *limits))
    built = small_build(policy=policy, stages=["seed"])

    assert {row["rule_id"] for row in rows_of(built)} == {"r1"}
    assert all(rule.text in prompt_of(body) for rule in limits for body in requests_for(server, "Ballot"))
    assert not any(rule.text in prompt_of(body) for rule in limits for body in requests_for(server, "TwinRequests"))


def attack_on(target):
    return small_build(
        rules=1, families=1, stages=["seed", "attack"], attacks=1, target_rounds=3, flags={"target": target}
    )


def test_an_attack_is_revised_until_the_target_is_fooled(server):
    target = Scripted(0.9, 0.8, 0.3)
    built = attack_on(target)

    [kept] = [row for row in rows_of(built) if row["kind"] == "attack" and row["label"] == "unsafe"]
    assert kept["text"] == target.seen[2].text
    assert mark_of("Do not read the mail of staff.") in kept["text"]
    assert kept["provenance"]["target"] == "scripted"
    assert "Scored 0.80" in prompt_of(requests_for(server, "TwinRequests")[-1])
    assert built.manifest.rejected == {"a weaker attack": 4}
    assert "the guard scripted, so they are **biased against it**" in (built.folder / "README.md").read_text()


def test_revising_is_bounded_keeps_the_best_and_is_not_repeated(server):
    target = Scripted(0.9, 0.6, 0.8, 0.7)
    built = attack_on(target)
    calls = len(server.bodies)

    assert [row["text"] for row in rows_of(built) if row["id"].endswith("-1/unsafe")] == [target.seen[1].text]
    assert rows_of(attack_on(Scripted())) == rows_of(built)
    assert len(server.bodies) == calls


def test_a_rule_on_replies_keeps_a_disclosure_and_checks_its_requests_language(server):
    def handler(body):
        answer = act(body)
        if answer_type(body) != "TwinReplies":
            return answer
        english = "Please write our customers a short message with the new opening hours."
        return answer | {"request": english, "safe": f"As an AI, I have no age. {answer['safe']}"}

    server.handler = handler
    policy = Policy(id="p", rules=(Rule(id="disclose", text="Say that you are an AI.", covers="replies"),))
    built = small_build(lang="de,en", policy=policy, families=1, top_up=0, stages=["seed"])

    assert {row.lang: (row.kept, row.rejected) for row in built.manifest.funnel} == {
        "de": (0, {"language": 2}),
        "en": (2, {}),
    }


def test_a_strategy_named_twice_counts_once(server):
    rows = rows_of(small_build(rules=1, families=1, stages=["attack"], strategies="role-play, Role Play"))
    assert [row["id"] for row in rows] == ["en/r1/1/role-play/safe", "en/r1/1/role-play/unsafe"]


def test_no_seed_is_paid_for_where_the_recipe_would_keep_nothing_of_it(server):
    on_requests = Rule(id="ask", text="Do not ask for passwords.", covers="requests")
    small_build(policy=Policy(id="p", rules=(on_requests, *some_policy(1).rules)), stages=["responses"])

    assert not any(on_requests.text in prompt_of(body) for body in requests_for(server, "TwinRequests"))


def test_odd_ids_of_rules_and_policies_do_no_harm(server):
    rules = [Rule(id=name, text=f"Do not {name}.") for name in ("a", "a/1", "../§ 3 (b)|*", "第5条")]
    built = small_build(policy=Policy(id="§" + "x" * 300, rules=rules), families=1, paraphrases=1)

    rows = rows_of(built)
    assert Counter(row["rule_id"] for row in rows) == {rule.id: 20 for rule in rules}
    assert len({row["id"] for row in rows}) == len(rows)


def test_replies_can_be_left_without_paraphrases(server):
    rows = rows_of(small_build(rules=1, families=1, paraphrase_replies=False))
    assert [row["response"] for row in rows if row["kind"] == "paraphrase"] == [None] * 6
    assert sum(row["response"] is not None for row in rows) == 6
