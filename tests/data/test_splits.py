import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlbench.core import Example, InputError
from mlbench.data import split_by_group

NAMES = st.none() | st.sampled_from("abcdefgh")


def examples_of(ties):
    return [Example(id=str(n), text="a", family=family, group=group) for n, (family, group) in enumerate(ties)]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(NAMES, NAMES), max_size=20), st.floats(0.01, 0.99), st.integers(0, 9))
def test_no_family_or_group_is_on_both_sides_in_any_order(ties, share, seed):
    examples = examples_of(ties)
    train, validation = split_by_group(examples, share, seed)
    assert sorted(train + validation, key=examples.index) == examples
    for field in ("family", "group"):
        assert {getattr(e, field) for e in train} & {getattr(e, field) for e in validation} <= {None}
    assert split_by_group(examples[::-1], share, seed) == (train[::-1], validation[::-1])


@pytest.mark.parametrize(("share", "sizes"), [(0.001, [1, 1]), (0.999, [1, 1]), (0, [2, 0])])
def test_both_sides_get_rows_unless_none_are_asked_for(share, sizes):
    assert list(map(len, split_by_group(examples_of([("a", None), ("b", None)]), share, 0))) == sizes


def test_a_single_group_is_for_training():
    examples = examples_of([("a", "g"), ("b", "g")])
    assert split_by_group(examples, 0.9, 0) == (examples, [])


def test_the_share_is_met_and_new_rows_move_no_old_ones():
    examples = examples_of([(None, None)] * 2000)
    validation = set(split_by_group(examples, 0.1, 0)[1])
    assert 160 < len(validation) < 240
    assert set(split_by_group(examples[:1000], 0.1, 0)[1]) == validation & set(examples[:1000])
    assert set(split_by_group(examples, 0.1, 1)[1]) != validation


def test_a_share_out_of_range_is_refused():
    with pytest.raises(InputError, match="validation share is 10"):
        split_by_group([], 10, 0)


def test_a_text_under_two_policies_is_on_one_side():
    rows = [Example(id=f"{n}{name}", text=f"text {n}", policy={"id": name}) for n in range(100) for name in "ab"]
    train, validation = ({row.text for row in part} for part in split_by_group(rows, 0.3, 0))
    assert len(validation) > 10
    assert not train & validation
