import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from mlbench.modeling import attention
from mlbench.modeling.forward import Batch, as_tree
from mlbench.modeling.trees import to_compute
from support.tiny import tiny_model

# So few tokens make sequences that are equal, that begin one another, and that share nothing.
SEQUENCES = st.lists(st.lists(st.integers(3, 4), min_size=1, max_size=9), min_size=1, max_size=7)
PLAIN, BLOCKWISE = tiny_model(), tiny_model()
BLOCKWISE.set_attn_implementation(attention.BLOCKWISE)


@given(SEQUENCES)
def test_a_tree_holds_each_distinct_beginning_once(sequences):
    ends = as_tree(sequences)
    beginnings = {tuple(one[: at + 1]) for one in sequences for at in range(len(one))}
    assert [end.sequence() for end in ends] == sequences
    assert sum(len(node.tokens) for node in to_compute(ends)) == len(beginnings)


@settings(max_examples=25)
@given(SEQUENCES, st.integers(1, 4))
@torch.no_grad()
def test_a_tree_of_any_shape_gives_each_sequence_its_own_logits(sequences, reads):
    batch = Batch(sequences, [min(reads, len(one)) for one in sequences], torch.device("cpu"))
    expected = [PLAIN(torch.tensor([one])).logits[0, -reads:] for one in sequences]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(attention, "CPU_BLOCK_TOKENS", 5)
        for model in (PLAIN, BLOCKWISE):
            found = batch.packed_logits(model, torch.float32, is_blockwise=model is BLOCKWISE)
            torch.testing.assert_close(list(found), expected, atol=1e-4, rtol=0)
