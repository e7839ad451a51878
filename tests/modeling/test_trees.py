import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from mlbench.modeling import attention, fused
from mlbench.modeling.frozen import FrozenModel, fastest_pass
from mlbench.modeling.fused import FusedPass
from mlbench.modeling.state_cache import CachedPass
from mlbench.modeling.states import PlainPass, Reading
from mlbench.modeling.trees import Node, Pack, Tree, to_compute
from support.tiny import save_tiny_model, tiny_model, use_fp32

READING = Reading(last=(2, 4), mean=(1, 3))
# Few tokens and short segments, so that paths often share their beginnings.
SEGMENTS = st.lists(st.integers(5, 6), min_size=1, max_size=2).map(tuple) | st.lists(
    st.integers(5, 900), min_size=1, max_size=14
).map(tuple)
PATHS = st.lists(st.lists(SEGMENTS, min_size=1, max_size=4), min_size=1, max_size=6)
BODIES = {name: tiny_model(name, num_hidden_layers=4, pad_token_id=0).model for name in fused.ARCHITECTURES}


@torch.no_grad()
def plain_states(body, node, reading=READING):
    """From one ordinary pass over the node's whole path, with the final norm taken out."""
    norm, body.norm = body.norm, torch.nn.Identity()
    layers = body(torch.tensor([node.sequence()]), output_hidden_states=True).hidden_states
    body.norm = norm
    last = [layers[layer][0, -1] for layer in reading.last]
    return torch.stack([*last, *(layers[layer][0, node.start :].mean(0) for layer in reading.mean)])


@given(st.sampled_from(fused.ARCHITECTURES), SEGMENTS, PATHS, PATHS, st.integers(1, 40), st.integers(1, 40))
def test_a_tree_gives_each_path_its_own_states(architecture, root, texts, lanes, pack_tokens, block_tokens):
    body, tree = BODIES[architecture], Tree()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fused, "CPU_PACK_TOKENS", pack_tokens)
        patch.setattr(fused, "SEGMENT_TOKENS", 5)
        patch.setattr(attention, "CPU_BLOCK_TOKENS", block_tokens)
        tree_pass = FusedPass(body)
        top = tree_pass.root(root)
        kept = [node for path in texts for node in tree.grow(top, path)]
        first = tree_pass.read(kept, READING, keep=True)
        ends = [tree.grow(kept[-number % len(kept)], path)[-1] for number, path in enumerate(lanes)]
        # A pass that stops early must leave no cache that a deeper one would trust.
        tree_pass.read(ends, Reading(mean=(1,)))
        second = tree_pass.read(ends, READING)
    for node, states in zip([*kept, *ends], [*first, *second], strict=True):
        torch.testing.assert_close(states, plain_states(body, node), atol=1e-4, rtol=1e-4)


@given(PATHS)
def test_each_shared_segment_is_computed_once_and_after_its_parent(paths):
    tree, root = Tree(), Node((1,), cache=[])
    nodes = to_compute([tree.grow(root, path)[-1] for path in paths])
    beginnings = {tuple(path[:length]) for path in paths for length in range(1, len(path) + 1)}
    assert len(nodes) == len(beginnings)
    assert all(node.parent is root or node.parent in nodes[:index] for index, node in enumerate(nodes))


def test_the_pairs_that_attention_computes_grow_with_the_pack_and_not_with_its_square():
    def pairs(texts):
        tree, root = Tree(), Node((1,) * 50, cache=[])
        ends = [tree.grow(root, [(text,) * 40, (lane,) * 30])[-1] for text in range(texts) for lane in range(6)]
        masks = (attention.block_mask(one, "cpu", torch.float32) for one in Pack(to_compute(ends)).blocks(96))
        return sum(mask.numel() for mask in masks)

    assert pairs(80) <= 10.2 * pairs(8)


@pytest.mark.parametrize(("architecture", "kind"), [("smollm3", FusedPass), ("olmo2", PlainPass)])
def test_only_the_lower_layers_are_loaded_and_they_give_the_whole_models_states(
    architecture, kind, tmp_path, monkeypatch
):
    use_fp32(monkeypatch)
    settings = {"num_hidden_layers": 6, "pad_token_id": 0}
    body = FrozenModel(str(save_tiny_model(tmp_path, architecture, **settings))).load(4)
    tree_pass = fastest_pass(body)
    assert len(body.layers) == 4
    assert isinstance(tree_pass, kind)
    node = Tree().grow(tree_pass.root([7, 8, 9]), [(10, 11), (12, 13, 14)])[-1]
    expected = plain_states(tiny_model(architecture, **settings).model, node)
    torch.testing.assert_close(tree_pass.read([node], READING)[0], expected, atol=1e-4, rtol=1e-4)


def read_through_cache(load, *lanes, identity="model"):
    cached, tree = CachedPass(load, identity), Tree()
    root = cached.root([7, 8])
    return cached.read([tree.grow(root, [(10, 11), lane])[-1] for lane in lanes], READING)


def test_stored_states_need_no_model_and_new_ones_join_them():
    def never():
        raise AssertionError("The model was loaded.")

    def load():
        return FusedPass(BODIES["llama"])

    first = read_through_cache(load, (20,))
    assert torch.equal(read_through_cache(never, (20,)), first)
    more = read_through_cache(load, (21, 22), (20,))
    torch.testing.assert_close(more, read_through_cache(load, (21, 22), (20,), identity="other"))
    with pytest.raises(AssertionError, match="loaded"):
        read_through_cache(never, (20,), identity="a third")


def test_a_cache_that_cannot_be_written_costs_no_states(tmp_path, monkeypatch, caplog):
    expected = read_through_cache(lambda: FusedPass(BODIES["llama"]), (20,))
    (tmp_path / "file").touch()
    monkeypatch.setenv("MLBENCH_CACHE", str(tmp_path / "file"))
    assert torch.equal(read_through_cache(lambda: FusedPass(BODIES["llama"]), (20,)), expected)
    assert "MLBENCH_CACHE" in caplog.text


def test_a_full_cache_drops_its_oldest_states(monkeypatch):
    monkeypatch.setattr("mlbench.modeling.state_cache.MAX_STATES", 2 * len(READING.names))
    cached = CachedPass(lambda: FusedPass(BODIES["llama"]), "model")
    nodes = [Node((token,), cached.root([7])) for token in (20, 21, 22)]
    cached.read(nodes, READING)
    assert cached.missing(nodes, READING) == nodes[:1]
