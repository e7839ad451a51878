from hypothesis import given
from hypothesis import strategies as st

from mlbench.modeling.packing import cut_into_packs


@given(st.lists(st.integers(1, 30)), st.integers(1, 40), st.integers(1, 5))
def test_packs_hold_every_message_once_and_keep_their_limits(lengths, max_tokens, max_messages):
    packs = list(cut_into_packs(lengths, max_tokens, max_messages))
    assert [index for pack in packs for index in pack] == list(range(len(lengths)))
    for pack in packs:
        assert 1 <= len(pack) <= max_messages
        assert len(pack) == 1 or sum(lengths[index] for index in pack) <= max_tokens
