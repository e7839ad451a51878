import pytest
import torch

from mlbench.modeling.attention import PREFIX, TreeAttention, _attend_to_visible, lane_mask
from mlbench.modeling.trees import Node, Pack

CPU = torch.device("cpu")


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 1e-5), (torch.bfloat16, 0.03)])
@pytest.mark.parametrize(("key_heads", "value_size", "scaling"), [(6, 16, None), (2, 16, 0.1), (1, 8, None)])
@pytest.mark.parametrize("length", [1, 21, 100])
def test_attending_to_visible_keys_equals_attending_to_each_lane_alone(
    length, key_heads, value_size, scaling, dtype, tolerance
):
    torch.manual_seed(0)
    lanes = [PREFIX] * 7 + torch.randint(12, (130,)).tolist()
    queries = torch.randn(1, 6, length, 16, dtype=dtype)
    keys, values = (torch.randn(1, key_heads, len(lanes), size, dtype=dtype) for size in (16, value_size))

    found, _ = _attend_to_visible(None, queries, keys, values, lane_mask(torch.tensor(lanes), length, dtype), scaling)

    for row, index in enumerate(range(len(lanes) - length, len(lanes))):
        seen = [earlier for earlier in range(index + 1) if lanes[earlier] in (PREFIX, lanes[index])]
        its_keys, its_values = (one[0, :, seen].double().repeat_interleave(6 // key_heads, 0) for one in (keys, values))
        weights = (queries[0, :, row, None].double() @ its_keys.mT * (scaling or 0.25)).softmax(-1)
        torch.testing.assert_close(found[0, row].double(), (weights @ its_values)[:, 0], atol=tolerance, rtol=0)


def test_the_root_needs_no_mask_and_those_of_twice_the_rows_take_twice_the_room():
    def room(rows):
        root = Node((0,) * 600)
        pack = Pack([root, *(Node((row,) * 40, root) for row in range(rows))])
        of_root, *masks = TreeAttention(pack, CPU, torch.float32).masks
        assert of_root is None
        return sum(mask.numel() for mask in masks)

    assert room(64) == 2 * room(32) == 64 * 40 * (600 + 80)
