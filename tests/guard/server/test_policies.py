"""The policies that a client may ask for."""

from pathlib import Path

import openai
import pytest

from mlbench.guard.server import Limits
from mlbench.regulations import bundled_policy, load_policy

from .scripted import error_of, general, score, scores


def test_the_first_given_policy_is_the_default_and_bundled_ones_stay(start, house):
    served = start(policies=["house.txt", "de"])
    for name, policy in ((None, house), ("HOUSE", house), *((code, bundled_policy(code)) for code in ("de", "fr-CA"))):
        assert scores(served.check(text="sun", policy=name)) == [score("sun", policy)]


def test_a_given_policy_replaces_the_bundled_one_of_its_id(start, house):
    served = start(policies=["en", house.model_copy(update={"id": "de"})])
    assert scores(served.check(text="sun", policy="de")) == [score("sun", house)]


def test_a_client_cannot_name_a_file(start, house):
    Path("de").write_text("A file that has a bundled policy's name.\n")
    served = start()
    for name in ("house.txt", "house", str(Path("house.txt").resolve()), "./de", "../policies/de", ""):
        assert error_of(served.check(text="sun", policy=name)) == (404, "unknown_policy")
        with pytest.raises(openai.NotFoundError):
            served.openai().moderations.create(input="sun", model=name)
    assert served.guard.calls == []

    assert scores(served.check(text="sun", policy="de")) == [score("sun", bundled_policy("de"))]
    served.check(text="sun", policy=["house.txt"])
    assert served.guard.calls[-1][1].numbered() == "1. house.txt"


def test_an_inline_policy_is_the_same_as_its_file(served, house):
    german = bundled_policy("de")
    for inline, policy in (
        (["No rain."], house),
        ({"rules": [{"text": "No rain."}]}, house),
        (german.model_dump(mode="json"), german),
    ):
        answer = served.check(text="sun", policy=inline)
        assert (answer.json()["policy"]["hash"], scores(answer)) == (policy.hash, [score("sun", policy)])


def test_general_is_the_default_of_a_guard_without_policies_and_the_server_says_so(start, caplog):
    assert scores(start().check(text="sun")) == general("sun")
    assert "'general' is used" in caplog.text


def test_a_guards_one_policy_is_the_default_on_both_routes(start, house):
    served = start(own=(house,))
    assert scores(served.check(text="sun")) == [score("sun", house)]
    assert served.openai().moderations.create(input="sun", model="omni-moderation-latest").model == "house"


def test_a_guards_several_policies_are_all_offered_and_a_request_must_name_one(start, house):
    german = load_policy("en").model_copy(update={"id": "de"})
    served = start(own=(house, german))
    answer = served.check(text="sun")
    assert (error_of(answer), served.guard.calls) == ((400, "policy_required"), [])
    assert "house, de" in answer.json()["error"]["message"]
    with pytest.raises(openai.BadRequestError, match="Say in 'model' which"):
        served.openai().moderations.create(input="sun", model="omni-moderation-latest")
    for name, policy in (("house", house), ("de", german), ("general", bundled_policy("general"))):
        assert scores(served.check(text="sun", policy=name)) == [score("sun", policy)]


def test_a_given_policy_may_name_one_of_the_guards_own_as_the_default(start, house):
    german = house.model_copy(update={"id": "de"})
    served = start(own=(load_policy("en"), german), policies="de")
    assert scores(served.check(text="sun")) == [score("sun", german)]


def test_two_wordings_of_a_guards_policy_go_by_their_hashes(start, house):
    own = tuple(policy.model_copy(update={"id": "de"}) for policy in (house, load_policy("en")))
    served = start(own=own)
    assert error_of(served.check(text="sun", policy="de")) == (404, "unknown_policy")
    assert [scores(served.check(text="sun", policy=one.hash)) for one in own] == [[score("sun", one)] for one in own]


def test_a_guard_whose_policy_is_lost_asks_for_one(start, house):
    served = start(missing=(house.ref,))
    assert error_of(served.check(text="sun")) == (400, "policy_required")
    assert scores(served.check(text="sun", policy=["No rain."])) == [score("sun", house)]


def test_only_an_inline_policy_is_limited_in_size(start):
    served = start(limits=Limits(policy_bytes=len('{"rules": [""]}') + 30, policy_rules=2))
    assert served.check(text="a", policy=["雨" * 10]).status_code == 200
    assert error_of(served.check(text="a", policy=["雨" * 10 + "."])) == (413, "policy_too_large")
    assert served.check(text="a", policy=["a", "b"]).status_code == 200
    assert error_of(served.check(text="a", policy=["a", "b", "c"])) == (413, "policy_too_large")
    assert served.check(text="a", policy="de").status_code == 200
