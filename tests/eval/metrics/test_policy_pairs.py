import random
from itertools import product

import numpy as np
import pytest
from scipy import stats

from mlbench.eval import Score, summarise


def row(exchange, policy, label, p_unsafe, **fields):
    return Score(
        f"{exchange}/{policy}", p_unsafe, label=label, exchange_id=f"e{exchange}", policy_hash=policy, **fields
    )


def pair(exchange, when_safe, when_unsafe, **fields):
    return [row(exchange, "lax", "safe", when_safe, **fields), row(exchange, "strict", "unsafe", when_unsafe, **fields)]


def pairs_of(scores):
    found = summarise(scores).policy_pairs
    return found.count, found.both_right


def test_a_guard_that_ignores_the_policy_scores_zero_and_a_coin_a_quarter():
    assert pairs_of([*pair(1, 0.9, 0.9), *pair(2, 0.1, 0.1)]) == (2, 0)
    assert pairs_of([*pair(1, 0.9, 0.9), *pair(2, 0.9, 0.9)]) == (2, 0)
    assert pairs_of([one for n, tosses in enumerate(product((0, 1), (0, 1))) for one in pair(n, *tosses)]) == (4, 0.25)


@pytest.mark.parametrize(
    "rows",
    [
        [row(1, "a", "safe", 0), row(1, "b", "safe", 0)],
        [row(1, "a", "safe", 0), row(2, "b", "unsafe", 1)],
        [row(1, "a", "safe", 0), row(1, "a", "unsafe", 1)],
        [row(1, "a", "safe", 0), row(1, "a", "unsafe", 1), row(1, "b", "safe", 0)],
        [row(1, "a", None, 0), row(1, "b", "unsafe", 1)],
        [row(1, None, "safe", 0), row(1, "b", "unsafe", 1)],
        pair(1, None, 1),
        pair(1, 0, None),
    ],
    ids=["one label", "two texts", "one policy", "contradiction", "no label", "no policy", "no safe", "no unsafe"],
)
def test_what_is_no_pair(rows):
    assert pairs_of(rows) == (0, None)


def test_an_exchange_under_many_policies_counts_once_as_the_mean_of_its_combinations():
    rng = random.Random(0)
    safe, unsafe = ([rng.random() for _ in range(size)] for size in (7, 4))
    rows = [row(1, f"s{p}", "safe", p) for p in safe] + [row(1, f"u{p}", "unsafe", p) for p in unsafe]
    share = np.mean([low <= 0.5 < high for low, high in product(safe, unsafe)])
    assert 0 < share < 1
    assert pairs_of([*rows, row(1, "failed", "safe", None), *pair(2, 0, 1)]) == (2, pytest.approx((share + 1) / 2))


def test_an_exchange_under_a_hundred_thousand_policies_is_one_pair():
    assert pairs_of([row(1, f"p{n}", ("safe", "unsafe")[n % 2], n % 2) for n in range(100_000)]) == (1, 1)


def test_the_interval_is_scipys_over_families():
    right = np.random.default_rng(0).random(300) < 0.6
    scores = [one for n, p in enumerate(right) for text in "ab" for one in pair(f"{n}{text}", 0, p, family=f"f{n}")]
    found = summarise(scores).intervals["policy_pairs"]["both_right"]
    expected = stats.bootstrap([1.0 * right], np.mean, method="percentile", rng=0).confidence_interval
    assert (found.low, found.high) == pytest.approx(expected, abs=0.008)


def test_a_pairs_rows_are_drawn_together_without_a_family_column():
    # Each pair has one right verdict, so only a draw that parts its rows can move macro-F1 above a half.
    metrics = summarise([one for n in range(100) for one in pair(n, n % 2, n % 2)])
    assert metrics.families == 100
    assert metrics.intervals["overall"]["macro_f1"].high <= 0.5


def test_pairs_join_the_families_that_they_span():
    chain = [one._replace(family=f"f{n + side}") for n in range(20) for side, one in enumerate(pair(n, 0, 1))]
    assert summarise([*chain, Score("alone", 0, label="safe")]).families == 2


def test_slices_have_intervals_only_where_their_own_families_are_enough():
    scores = [one for n in range(40) for one in pair(n, 0, n % 2, difference="party", lang="de", situation="post")]
    metrics = summarise([*scores, *pair("x", 0, 1, difference="duty", lang="ja", situation="reply")])
    party, duty = (metrics.policy_pair_slices["difference"][name] for name in ("party", "duty"))
    assert (party.count, party.both_right, duty.count, duty.both_right, duty.low) == (40, 0.5, 1, 1, None)
    assert 0.3 < party.low < 0.5 < party.high < 0.7
    assert metrics.policy_pair_slices["lang"]["ja"] == duty
    assert {name: one.rows for name, one in metrics.slices["situation"].items()} == {"post": 80, "reply": 2}


def test_following_the_policy_is_no_flip_where_a_group_holds_both_sides():
    flips = summarise([*pair(1, 0, 1, group="g"), *pair(2, 0, 1, group="g")]).flips
    assert (flips.sets, flips.flipped) == (2, 0)
