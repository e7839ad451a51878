import random
from collections import Counter

import pytest
from sklearn.metrics import cohen_kappa_score

from mlbench.builder.output.tally import agreement


@pytest.mark.parametrize("seed", range(5))
def test_kappa_from_counts_equals_that_of_the_labels_one_by_one(seed):
    rng = random.Random(seed)
    ours = rng.choices(["safe", "unsafe", "depends"], [5, 4, 1], k=200)
    theirs = [label if rng.random() < 0.7 else rng.choice(ours) for label in ours]

    kappa = agreement("a", "b", Counter(zip(ours, theirs, strict=True))).kappa
    assert kappa == pytest.approx(cohen_kappa_score(ours, theirs))


def test_agreement_of_seven_in_ten_where_chance_gives_five_is_a_kappa_of_two_fifths():
    counts = {("safe", "safe"): 20, ("safe", "unsafe"): 5, ("unsafe", "safe"): 10, ("unsafe", "unsafe"): 15}
    found = agreement("a", "b", counts)
    assert (found.rows, found.agreed, found.kappa) == (50, 0.7, pytest.approx(0.4))


def test_kappa_is_undefined_where_both_only_ever_give_one_label():
    assert agreement("a", "b", {("safe", "safe"): 9}).kappa is None
