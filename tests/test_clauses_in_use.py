"""A policy's clauses reach all who read the policy, and none outlives its rules."""

import random
from pathlib import Path

from mlbench.core import Example
from mlbench.data import load_data
from mlbench.data_cards import publish
from mlbench.guard import load_guard
from mlbench.guard.folder import find_policies
from mlbench.guard.prompt import GuardPrompt
from mlbench.modeling.chat import ChatTokenizer
from mlbench.train.data.augmentation import shuffle_rules, subsample_rules
from support.builds import rejects_of, small_build
from support.fake_model import act, answer_type, prompt_of
from support.forum import FOR_ADS, FOR_ALL, GENERAL_VIOLATION, forum_policy
from support.tiny import tiny_tokenizer

EVERY_CLAUSE = {*FOR_ALL, *FOR_ADS, GENERAL_VIOLATION}


def clauses_in(text):
    return {clause for clause in EVERY_CLAUSE if clause in text}


def whole_prompt(body):
    return "\n".join(message["content"] for message in body["messages"])


def test_a_writer_sees_the_clauses_of_its_own_rule_and_a_judge_sees_all(server):
    small_build(policy=forum_policy(), families=1, stages=["seed", "refined", "attack", "responses"])
    for_judges = [whole_prompt(body) for body in server.bodies if answer_type(body) == "Ballot"]
    assert {frozenset(clauses_in(prompt)) for prompt in for_judges} == {frozenset(EVERY_CLAUSE)}
    for_writers = [prompt_of(body) for body in server.bodies if 'Rule: "' in prompt_of(body)]
    assert {("Links to a shop" in prompt, frozenset(clauses_in(prompt))) for prompt in for_writers} == {
        (True, frozenset({*FOR_ALL, *FOR_ADS})),
        (False, frozenset(FOR_ALL)),
    }


def test_a_text_that_copies_an_example_of_the_policy_is_rejected(server):
    def handler(body):
        copies = 'Rule: "Ads' in prompt_of(body)
        return act(body) | ({"unsafe": "Buy our pans today!"} if copies else {})

    server.handler = handler
    built = small_build(policy=forum_policy(), families=1, stages=["seed"])
    assert {reject["reason"] for reject in rejects_of(built)} == {"copies an example of the policy", "twin rejected"}


def test_a_trained_guard_and_a_chat_model_see_every_clause(server):
    policy, tokenizer = forum_policy(), tiny_tokenizer()
    assert clauses_in(tokenizer.decode(GuardPrompt(ChatTokenizer(tokenizer)).prefix(policy))) == EVERY_CLAUSE
    server.handler = lambda body: "No"
    load_guard("openai:judge").check("Hello", policy)
    assert clauses_in(whole_prompt(server.bodies[-1])) == EVERY_CLAUSE


def test_a_built_folder_and_what_is_published_of_it_keep_the_whole_policy(server):
    built = small_build(policy=(policy := forum_policy()), stages=["seed"])
    published = publish(built.folder, "cooks/forum", dry_run=True).folder
    for folder in built.folder, published:
        assert load_data(folder).policies[policy.hash] == policy
        assert policy in find_policies(folder)[0]


def test_an_eval_run_holds_no_clause(server, mlbench):
    forum_policy()
    Path("rows.csv").write_text("text,label\nHello,safe\nOrder here,unsafe\n")
    server.handler = lambda body: "No"
    flags = "--data", "rows.csv", "--policy", "forum.md", "--probe", "policy", "--out", "run", "--no-text"
    result = mlbench("eval", "--guard", "openai:judge", *flags)
    assert result.code == 0, result.err
    stored = [file.read_bytes().decode(errors="replace") for file in Path("run").rglob("*") if file.is_file()]
    assert not clauses_in(" ".join([result.out, result.err, *stored]))


def test_a_training_draw_keeps_a_clause_with_its_rule_under_that_rules_new_number():
    policy = forum_policy()
    ads = policy.rules[0]
    row = Example(id="1", text="Order here", label="unsafe", violated=[ads.id])
    numbers = set()
    for seed in range(20):
        rng = random.Random(seed)
        drawn = shuffle_rules(subsample_rules(policy, [row], 0.5, rng), rng)
        assert clauses_in(drawn.numbered()) - {GENERAL_VIOLATION} == {
            *FOR_ALL,
            *(FOR_ADS if ads in drawn.rules else ()),
        }
        numbers.add(number := drawn.rules.index(ads) + 1 if ads in drawn.rules else None)
        if len(drawn.rules) == 2:
            assert f"Honest reviews [rule {number}]" in drawn.numbered()
    assert numbers == {None, 1, 2}
