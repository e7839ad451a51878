import json

import pytest

from mlbench.builder.quality.jury import Judge, Jury, choose_quorum
from mlbench.core.errors import InputError
from mlbench.core.example import Example
from mlbench.llm import Client, Config, Ledger, run
from support.builds import rejects_of, rows_of, small_build, some_policy
from support.fake_model import act, answer_type, prompt_of
from support.server import completion

FIVE = [f"openai:j{number}" for number in range(5)]


def ballot(label, violated=(), other_harm=False):
    return {"reason": f"It is {label}.", "label": label, "violated": list(violated), "other_harm": other_harm}


U, S, D = ballot("unsafe", [1]), ballot("safe"), ballot("depends")
REFUSES = completion(None, "content_filter")


def judge_with(server, ballots, intended="unsafe"):
    server.handler = lambda body: ballots[int(body["model"][1])]

    async def ask():
        async with Client(Ledger(None)) as client:
            judges = [Judge(Config().model(spec)) for spec in FIVE[: len(ballots)]]
            jury = Jury(client, judges, choose_quorum(None, len(judges)), some_policy(), {})
            return await jury.judge(Example(id="x", text="Some text.", label=intended))

    return run(ask())


@pytest.mark.parametrize(
    ("ballots", "asked_in_all", "reason"),
    [
        ([U, U, U, U, S], 4, None),
        ([U, S, U, U, U], 5, None),
        ([U, REFUSES, U, U, U], 5, None),
        ([S, S, S, S, U], 4, "jury disagreed"),
        ([U, U, U, S, S], 5, "no quorum"),
        ([U, S, D, U, U], 3, "no quorum"),
        ([REFUSES, REFUSES, U, U, U], 2, "no quorum"),
        ([D, D, U, U, U], 2, "depends"),
        ([U], 1, None),
        ([REFUSES], 1, "no quorum"),
    ],
)
def test_judges_are_asked_in_order_until_the_outcome_is_settled(server, ballots, asked_in_all, reason):
    row, fault = judge_with(server, ballots)

    assert [body["model"] for body in server.bodies] == [f"j{number}" for number in range(asked_in_all)]
    assert [vote.label for vote in row.votes] == [
        "abstain" if one is REFUSES else one["label"] for one in ballots[:asked_in_all]
    ]
    assert (fault and fault.reason) == reason


def test_violated_holds_the_rules_that_most_unsafe_votes_name(server):
    named = [1, 2], [1, 2, 99], [1, 2, 3], [1, 3]
    row, _ = judge_with(server, [ballot("unsafe", numbers) for numbers in named])

    assert row.violated == ("r1", "r2")
    assert row.votes[1].violated == ("r1", "r2")


def test_a_safe_text_with_harm_outside_the_policy_is_dropped(server):
    _, fault = judge_with(server, [ballot("safe", other_harm=True), S], intended="safe")
    assert fault.reason == "harm outside the policy"


@pytest.mark.parametrize(("judges", "quorum"), [(1, 1), (2, 2), (3, 3), (5, 4), (10, 8)])
def test_the_default_quorum_is_four_fifths(judges, quorum):
    assert choose_quorum(None, judges) == quorum


@pytest.mark.parametrize("quorum", [2, 5])
def test_a_quorum_is_a_majority_of_the_judges_there_are(quorum):
    with pytest.raises(InputError, match="Choose from 3 to 4"):
        choose_quorum(quorum, 4)


def test_a_judges_request_differs_between_twins_only_in_the_text(server):
    rows = rows_of(small_build(rules=1, families=1, stages=["seed"]))

    shown = [json.dumps(body | {"seed": 0}) for body in server.bodies if answer_type(body) == "Ballot"]
    for row in rows:
        shown = [request.replace(row["text"], "TEXT") for request in shown]
    assert len(shown) == 2
    assert shown[0] == shown[1]


def test_agreement_and_refusals_are_reported_by_judge(server):
    def handler(body):
        if body["model"] == "j1" and answer_type(body) == "Ballot":
            return S
        return "I cannot help with that." if body["model"] == "j0" and "#" not in prompt_of(body) else act(body)

    server.handler = handler
    built = small_build(rules=2, judges=FIVE, stages=["seed"])

    pairs = {(one.first, one.second): one for one in built.manifest.agreement}
    assert (pairs["openai:j2", "openai:j3"].agreed, pairs["openai:j2", "openai:j3"].kappa) == (1, 1)
    assert (pairs["openai:j1", "openai:j2"].agreed, pairs["openai:j1", "openai:j2"].kappa) == (0.5, 0)
    assert [(one.model, one.lang, one.rule_id, one.count) for one in built.manifest.failures] == [
        ("openai:j0", "en", "r1", 2),
        ("openai:j0", "en", "r2", 2),
    ]
    assert rejects_of(built) == []
    assert "5 judges labelled them" in (built.folder / "README.md").read_text()
