"""A policy that a client sends with its clauses."""

from support.forum import forum_policy


def test_an_inline_policy_reaches_the_guard_with_its_clauses(served):
    policy = forum_policy()
    answer = served.check(text="sun", policy=policy.model_dump(mode="json"))
    assert answer.json()["policy"]["hash"] == policy.hash
    assert served.guard.calls[-1][1] == policy


def test_clauses_count_towards_an_inline_policys_size(served):
    answer = served.check(text="sun", policy={"rules": ["No rain."], "permissions": ["Fog. " * 20_000]})
    assert answer.status_code == 413
