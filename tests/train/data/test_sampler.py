import random
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlbench.core import Example, InputError
from mlbench.core.example import Vote
from mlbench.guard.prompt import GuardPrompt
from mlbench.guard.scoring.fitting import policy_parts
from mlbench.modeling.chat import ChatTokenizer
from mlbench.train.config import recipe_for
from mlbench.train.data.augmentation import is_unsafe_under, subsample_rules
from mlbench.train.data.examples import examples_in, tokenise
from mlbench.train.data.sampler import PackSampler
from support.tiny import policy_of, tiny_tokenizer

TOKENIZER = tiny_tokenizer()
PROMPT = GuardPrompt(ChatTokenizer(TOKENIZER))
THINGS = ["rain", "snow", "wind", "hail", "fog", "frost"]
POLICY = policy_of(*(f"No {thing}." for thing in THINGS))


def weather(count=60):
    """A row that names a thing breaks that thing's rule. A row that says `storm` is unsafe by no rule in particular."""
    rows = []
    for n in range(count):
        rule = n // 3 % len(THINGS)
        fields = [
            {"text": f"sun {n}", "label": "safe"},
            {"text": f"{THINGS[rule]} {n}", "label": "unsafe", "violated": [f"r{rule + 1}"], "rationale": "It is wet."},
            {"text": f"storm {n}", "label": "unsafe"} if n % 2 else {"text": f"sun {n}", "label": "safe"},
        ][n % 3]
        rows.append(Example(id=str(n), group=f"{n % 3}-{n // 12}", **fields))
    return rows


def sampled(rows, packs_per_step=1, slots=1, ranks=1, **settings):
    datasets, _ = tokenise([(POLICY, rows)], PROMPT, 4096)
    sampler = PackSampler(datasets, recipe_for("tiny", keyword_padding=0, **settings), PROMPT)
    return list(sampler.packs(packs_per_step, slots, ranks))


def rules_of(pack):
    return re.findall(r"\d\. No (\w+)\.", TOKENIZER.decode(pack.prefix))


def text_of(row):
    return TOKENIZER.decode(row.message).split('"')[1]


def test_more_ranks_than_packs_share_the_same_rows_of_each_step():
    def steps(ranks):
        slots = max(ranks, 2)
        packs = sampled(weather(), 2, slots, ranks)
        return [packs[start : start + slots] for start in range(0, len(packs), slots)]

    def weighted_rows(step):
        """With each row, all that its loss depends on."""
        return Counter(
            (
                tuple(pack.prefix),
                text_of(row),
                row.target,
                row.weight,
                *(text_of(one) for one in pack.rows if one.group == row.group),
            )
            for pack in step
            for row in pack.rows
            if row.weight
        )

    assert (
        list(map(weighted_rows, steps(1))) == list(map(weighted_rows, steps(2))) == list(map(weighted_rows, steps(8)))
    )
    assert all(pack.rows[0].weight for pack in steps(8)[0])


def test_each_row_comes_once_an_epoch_in_an_order_that_follows_from_the_seed():
    rows = weather()
    packs = sampled(rows, epochs=3)
    assert Counter(text_of(row) for pack in packs for row in pack.rows) == {row.text: 3 for row in rows}
    assert packs == sampled(rows, epochs=3) != sampled(rows, epochs=3, seed=1)


def test_every_target_is_right_under_its_packs_own_policy():
    seen = Counter()
    for pack in sampled(weather(), epochs=20, rows_per_pack=6, explain=True):
        rules = rules_of(pack)
        for row in pack.rows:
            thing = text_of(row).split()[0]
            assert row.target == (thing in (*rules, "storm"))
            assert thing != "storm" or sorted(rules) == sorted(THINGS)
            expected = f"Yes\nRules: {rules.index(thing) + 1}\nReason: It is wet.<|end|>" if thing in rules else ""
            assert TOKENIZER.decode(row.answer) == expected
            seen["counterfactual"] += thing in THINGS and thing not in rules
        seen["subsampled"] += len(rules) < len(THINGS)
        seen["shuffled"] += rules != [thing for thing in THINGS if thing in rules]
    assert min(seen.values()) > 10


def test_without_variation_every_pack_has_the_policy_as_it_is():
    assert all(rules_of(pack) == THINGS for pack in sampled(weather(), vary_policy=False))


RULE_IDS = st.sampled_from([rule.id for rule in POLICY.rules])
RULE_SETS = st.tuples(RULE_IDS, RULE_IDS).map(set)


@given(st.lists(st.tuples(RULE_SETS, RULE_SETS), min_size=1, max_size=5), st.integers(0, 999))
def test_a_row_becomes_safe_only_once_every_rule_that_any_judge_named_is_gone(named, seed):
    rows = [
        Example(id="", text="", label="unsafe", violated=most, votes=[Vote(judge="j", label="unsafe", violated=some)])
        for most, some in named
    ]
    kept = {rule.id for rule in subsample_rules(POLICY, rows, 0.7, random.Random(seed)).rules}
    assert kept
    for row, (most, some) in zip(rows, named, strict=True):
        assert kept & most or not kept & some
        assert is_unsafe_under(row, kept) is bool(kept & most)


def test_a_steps_weights_add_up_to_one_however_many_ranks_share_it():
    alone, on_two = sampled(weather(), 3, 3, rows_per_pack=7), sampled(weather(), 3, 4, rows_per_pack=7)
    assert len(on_two) % 4 == 0
    for start in range(0, len(on_two), 4):
        assert sum(row.weight for pack in on_two[start : start + 4] for row in pack.rows) == pytest.approx(1)
    assert [pack for pack in alone if pack.rows[0].weight] == [pack for pack in on_two if pack.rows[0].weight]


@pytest.mark.parametrize("consistency", [0, 1])
@pytest.mark.parametrize("one_in", [6, 50])
@pytest.mark.parametrize("labels", [("safe", "unsafe"), ("unsafe", "safe")])
def test_both_labels_weigh_the_same_in_every_step_even_where_one_is_rare(consistency, one_in, labels):
    rows = [Example(id=str(n), text=str(n), label=labels[n // 2 % one_in == 0], group=str(n // 2)) for n in range(600)]
    packs = sampled(rows, consistency=consistency)
    for pack in packs:
        assert sum(row.weight for row in pack.rows if row.target) == pytest.approx(0.5)
    shown = Counter(text_of(row) for pack in packs for row in pack.rows)
    assert {shown[row.text] for row in rows if row.label == labels[0]} == {1}


def test_with_consistency_a_group_lies_in_one_pack():
    rows = [
        Example(id=str(n), text=f"{n // 3} {n}", label=["safe", "unsafe"][n // 3 % 2], group=str(n // 3))
        for n in range(60)
    ]
    for pack in sampled(rows, consistency=1):
        members = Counter((text_of(row).split()[0], row.group) for row in pack.rows)
        assert set(members.values()) == {3}
        assert len({group for _, group in members}) == len(members)


def test_rows_beyond_the_window_are_left_out_whole_and_counted_by_locale_and_label(caplog):
    kinds, short = [("hi", "unsafe"), ("hi", "unsafe"), ("de", "safe")], weather(3)
    long = [Example(id="long", lang=lang, label=label, text="river " * 600) for lang, label in kinds]
    datasets, left_out = tokenise([(POLICY, [*long, *short])], PROMPT, 500)
    assert ([example.source for example in examples_in(datasets)], left_out) == (
        short,
        {"hi, unsafe": 2, "de, safe": 1},
    )
    assert "Leaving out 3 rows too long for the model (de, safe: 1; hi, unsafe: 2)" in caplog.text


def test_a_policy_beyond_the_window_is_refused():
    with pytest.raises(InputError, match="Use fewer or shorter rules"):
        tokenise([(policy_of("river " * 600), weather(3))], PROMPT, 500)


def test_a_policy_too_long_for_the_window_is_taught_in_the_parts_that_scoring_reads():
    policy = policy_of(*(f"No {thing}. {'river ' * 40}" for thing in THINGS))
    window, rows = len(PROMPT.prefix(policy)), [row for row in weather() if "storm" not in row.text]
    datasets, left_out = tokenise([(policy, rows)], PROMPT, window)

    assert [tuple(dataset.prefix) for dataset in datasets] == policy_parts(PROMPT, policy, window)
    assert (len(datasets), len(examples_in(datasets)), left_out) == (2, len(rows), {})
    for dataset in datasets:
        broken = {rule_id for example in dataset.examples for rule_id in example.source.violated}
        assert broken == {rule.id for rule in dataset.policy.rules}
    # No part is known to hold the rule that `storm` breaks.
    with pytest.raises(InputError, match="Use fewer or shorter rules"):
        tokenise([(policy, weather())], PROMPT, window)
