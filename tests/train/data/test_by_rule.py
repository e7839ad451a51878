"""Packs of the `rules` layout, and crosses in both layouts."""

import re
from collections import Counter, defaultdict
from itertools import chain

import pytest

from mlbench.core import Example, Policy, Rule
from mlbench.guard.policies import group_by_policy
from mlbench.guard.prompt import GuardPrompt
from mlbench.guard.rules.prompt import RulePrompt
from mlbench.modeling.chat import ChatTokenizer
from mlbench.modeling.forward import as_tree
from mlbench.modeling.trees import to_compute
from mlbench.train.config import recipe_for
from mlbench.train.data.by_rule import covered, tokenise_by_rule
from mlbench.train.preprocessing import LAYOUTS
from support.tiny import policy_of, tiny_tokenizer
from support.training import POLICY, crosses, rows

TOKENIZER = tiny_tokenizer()
PROMPT = GuardPrompt(ChatTokenizer(TOKENIZER))
each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def sampled(groups, layout="rules", packs_per_step=1, **settings):
    tokenise, sampler = LAYOUTS[layout]
    recipe = recipe_for("tiny", layout=layout, **{"keyword_padding": 0, "tokens_per_pack": 4096} | settings)
    return list(sampler(tokenise(groups, PROMPT, 4096)[0], recipe, PROMPT).packs(packs_per_step, packs_per_step))


def crossed(count, paraphrases=0):
    examples, policies = crosses(count, paraphrases=paraphrases)
    return group_by_policy(examples, {policy.hash: policy for policy in policies}, None)


def read(pack):
    """Each row with its text, and its lanes' rules or else its policy's first."""
    for row in pack.rows:
        shown = [TOKENIZER.decode([*pack.prefix, *row.message, *ending]) for ending in row.endings]
        rules = [re.search(r"(?:Rule:|1\.) No (.*)\.", one)[1] for one in shown]
        yield row, re.search(r'(?:Message|Request): "(.*)"', shown[0])[1], rules


def computed(pack):
    return [token for node in to_compute(as_tree(pack.sequences)) for token in node.tokens]


@each_layout
@pytest.mark.parametrize("paraphrases", [0, 2])
def test_a_cross_lies_in_one_pack_with_its_paraphrases_and_every_target_is_right(layout, paraphrases):
    packs_of, targets = defaultdict(set), Counter()
    for number, pack in enumerate(sampled(crossed(12, paraphrases), layout)):
        groups = defaultdict(list)
        for row, text, [rule] in read(pack):
            packs_of[text.split()[0]].add(number)
            assert row.target == (rule == text.split()[-1])
            if rule in ("harbour", "meadow"):
                targets[row.target] += 1
                groups[row.group].append((text.split()[0], text.split()[-1], rule))
        assert all(members == members[:1] * (1 + paraphrases) for members in groups.values())
    assert [len(packs) for packs in packs_of.values()] == [1] * 12
    assert len(set.union(*packs_of.values())) > 2
    assert targets == dict.fromkeys((0, 1), 24 * (1 + paraphrases))


@each_layout
def test_a_cross_with_many_paraphrases_goes_in_by_parts_that_are_crosses(layout):
    for pack in sampled(crossed(2, paraphrases=8), layout, rows_per_pack=4):
        own = [(text, row.target) for row, text, [rule] in read(pack) if rule in ("harbour", "meadow")]
        assert len(own) == 12
        assert set(own) == {(text, target) for text, _ in own for target in (0, 1)}


@each_layout
def test_a_cross_that_is_far_too_long_is_parted_and_loses_no_row(layout):
    packs = sampled(crossed(2, paraphrases=2), layout, tokens_per_pack=40)
    own = [text for pack in packs for _, text, [rule] in read(pack) if rule in ("harbour", "meadow")]
    assert (len(packs), len(own)) == (8, 24)


@pytest.mark.parametrize(("layout", "once"), [("rules", "train0"), ("policy", "Judge the reply")])
def test_a_cross_computes_each_text_or_else_each_policy_once(layout, once):
    [pack] = sampled(crossed(1), layout)
    shown = TOKENIZER.decode(computed(pack))
    # In the rules layout, the two texts share their opening too.
    assert shown.count(once) == (1 if layout == "rules" else 2)


def test_a_lane_has_the_tokens_that_scoring_reads():
    prompt, [row] = RulePrompt(PROMPT.chat), rows(2)[1:]
    [pack], root = sampled([(POLICY, [row])]), prompt.root(POLICY)
    [text] = prompt.texts(row.exchange, 4096)
    expected = [[*root, *chain(*text, *prompt.lane_path(lane, row.exchange))] for lane in prompt.lanes(POLICY)]
    assert sorted(pack.sequences) == sorted(expected)
    assert [rules for one, _, rules in read(pack) if one.target] == [["harbour"]]


def test_rows_that_name_no_rule_are_asked_every_rule_whatever_their_label_and_steps_have_both_labels():
    policy = policy_of(*(f"No river {number}." for number in range(8)))
    examples = [Example(id=str(n), text=f"text {n}", label="safe" if n % 2 else "unsafe") for n in range(32)]
    packs = sampled([(policy, examples)], packs_per_step=4, tokens_per_pack=100)
    assert [[len(row.lanes) for row in pack.rows] for pack in packs] == [[8]] * 32
    for start in range(0, 32, 4):
        assert sum(pack.rows[0].weight * pack.rows[0].target for pack in packs[start : start + 4]) == pytest.approx(0.5)


def test_keywords_are_appended_under_a_shared_policy_and_not_in_a_cross():
    examples = [
        row.model_copy(update={"text": f"{'please' if n % 2 or n % 6 == 0 else 'thanks'} {row.text}"})
        for n, row in enumerate(rows(60))
    ]
    packs = sampled([(POLICY, examples), *crossed(2)], keyword_padding=1)
    texts = {text for pack in packs for _, text, _ in read(pack)}
    assert {text for text in texts if text.startswith("train")} == {row.text for row in crosses(2)[0]}
    assert texts.isdisjoint(row.text for row in examples)


def test_rows_that_are_too_long_or_that_no_rule_covers_are_left_out(caplog):
    on_replies = Policy(id="replies", rules=[Rule(id="r", text="Be brief.", covers="replies")])
    long_policy, long_row = policy_of("river " * 600), Example(id="long", text="river " * 600, label="safe")
    groups = [(POLICY, [*rows(2), long_row]), (on_replies, rows(3, "train")), (long_policy, rows(1, "test"))]
    datasets, left_out = tokenise_by_rule(covered(groups), PROMPT, 500, {long_policy.hash})
    assert ([len(one.examples) for one in datasets], left_out) == ([2], {"unknown locale, safe": 2})
    assert "Leaving out 3 rows that no rule covers" in caplog.text
