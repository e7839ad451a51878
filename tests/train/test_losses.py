from dataclasses import replace

import pytest
import torch

from mlbench.core import Exchange
from mlbench.guard.prompt import GuardPrompt
from mlbench.guard.scoring.packed import PackedGuard
from mlbench.modeling.attention import BLOCKWISE
from mlbench.modeling.chat import ChatTokenizer
from mlbench.train.data.packs import Pack, PackFile, Row, pad_packs, write_packs
from mlbench.train.losses import Objective
from support.tiny import plain_p_unsafe, policy_of, tiny_model, tiny_tokenizer

PROMPT = GuardPrompt(ChatTokenizer(tiny_tokenizer()))
POLICY = policy_of("No rain.", "No snow.")
EXCHANGES = [Exchange(text="river <|end|> " * (n + 1), response="bridge" if n % 2 else None) for n in range(5)]
ROWS = [Row(PROMPT.message(one), float(n in (0, 4)), weight=0.1 * (n + 1)) for n, one in enumerate(EXCHANGES)]
PACK = Pack(PROMPT.prefix(POLICY), ROWS)
OBJECTIVE = Objective((PROMPT.safe_id, PROMPT.unsafe_id), torch.device("cpu"), torch.float32)


def gradients(model, loss):
    return torch.cat([gradient.flatten() for gradient in torch.autograd.grad(loss, list(model.parameters()))])


def probabilities(objective, model, pack):
    return torch.tensor(objective.margins(model, pack)).sigmoid().tolist()


def plain_loss(model, before, targets):
    return model(torch.tensor([[*before, *targets]]), labels=torch.tensor([[-100] * len(before) + targets])).loss


@pytest.mark.parametrize("way", [{"is_blockwise": True}, {}, {"shares_prefix": False}], ids=["blocks", "mask", "batch"])
@pytest.mark.parametrize(("architecture", "attention"), [("llama", "sdpa"), ("qwen2", "eager"), ("qwen3", "sdpa")])
def test_a_packs_loss_and_gradients_equal_those_of_its_rows_in_plain_transformers(architecture, attention, way):
    model, objective = tiny_model(architecture).train(), replace(OBJECTIVE, **way)
    model.set_attn_implementation(attention)
    rows = [replace(ROWS[0], answer=PROMPT.answer("unsafe", [2], "It snows.")), *ROWS[1:]]
    plain = 0
    for row in rows:
        before, verdict = [*PACK.prefix, *row.message], objective.verdict_ids[int(row.target)]
        plain += row.weight * plain_loss(model, before, [verdict])
        if row.answer:
            plain += row.weight * 0.5 * plain_loss(model, [*before, verdict], row.answer[1:])
    expected = gradients(model, plain)
    if objective.is_blockwise:
        model.set_attn_implementation(BLOCKWISE)
    for parts in ([range(5)], [[0, 3], [1], [4, 2]]):
        packs = pad_packs([Pack(PACK.prefix, [rows[index] for index in part]) for part in parts], 4)
        packed = sum(objective.loss(model, pack) for pack in packs)
        assert packed.item() == pytest.approx(plain.item(), rel=1e-5)
        torch.testing.assert_close(gradients(model, packed), expected, atol=1e-4, rtol=1e-3)


def test_training_and_scoring_feed_the_model_the_same_ids_at_the_same_positions():
    model, ids, positions = tiny_model(), [], []
    guard = PackedGuard("g", model, PROMPT)
    model.model.embed_tokens.register_forward_pre_hook(lambda _, inputs: ids.extend(inputs[0].flatten().tolist()))
    model.model.rotary_emb.register_forward_pre_hook(
        lambda _, inputs, named: positions.extend(named.get("position_ids", inputs[-1])[0].tolist()), with_kwargs=True
    )

    OBJECTIVE.loss(model, PACK)
    trained = len(ids)
    guard.check(EXCHANGES, POLICY)
    fed = list(zip(ids, positions, strict=True))
    assert set(fed[:trained]) == set(fed[trained:])


@pytest.mark.parametrize("way", [{"is_blockwise": True}, {}, {"shares_prefix": False}], ids=["blocks", "mask", "batch"])
@pytest.mark.parametrize("architecture", ["qwen2", "smollm3"])
def test_a_row_with_lanes_learns_through_its_highest_as_in_plain_transformers(architecture, way):
    settings = {"pad_token_id": None, "no_rope_layer_interval": 2}
    model, objective = tiny_model(architecture, **settings).train(), replace(OBJECTIVE, **way)
    root, (one, other) = list(range(10, 120)), (list(range(200, 330)), [200, 201, 7])
    lanes = [[5, 6, *range(start, start + 30)] for start in (400, 500, 600)]
    rows = [Row(one, 1, 0.4, lanes=lanes[:1]), Row(one, 0, 0.1, lanes=lanes[1:2])]
    rows += [Row(other, 1, 0.3, lanes=lanes), Row(one[::-1], 0, 0.2, lanes=lanes)]
    plain, margins = 0, []
    for row in rows:
        paths = [[*root, *row.message, *lane] for lane in row.lanes]
        logits = [model(torch.tensor([path])).logits[0, -1] for path in paths]
        margins += (own := [(each[PROMPT.unsafe_id] - each[PROMPT.safe_id]).item() for each in logits])
        plain += row.weight * plain_loss(model, paths[own.index(max(own))], [objective.verdict_ids[row.target]])
    expected = gradients(model, plain)
    if objective.is_blockwise:
        model.set_attn_implementation(BLOCKWISE)

    packed = objective.loss(model, Pack(root, rows))

    assert packed.item() == pytest.approx(plain.item(), rel=1e-5)
    torch.testing.assert_close(gradients(model, packed), expected, atol=1e-4, rtol=1e-3)
    assert objective.margins(model, Pack(root, rows)) == pytest.approx(margins, abs=1e-4)


def test_validation_scores_are_the_plain_ones():
    model = tiny_model()
    expected = [plain_p_unsafe(model, PROMPT, POLICY, exchange) for exchange in EXCHANGES]
    assert probabilities(OBJECTIVE, model, PACK) == pytest.approx(expected, abs=1e-5)


def test_only_positions_with_a_target_reach_the_output_layer():
    model, shapes = tiny_model(), []
    model.lm_head.register_forward_hook(lambda _, __, logits: shapes.append(logits.shape[:2]))
    OBJECTIVE.loss(model, PACK)
    assert shapes == [(1, len(ROWS))]


def test_consistency_draws_an_unlabelled_group_together_and_ignores_a_row_alone():
    model, objective = tiny_model().train(), replace(OBJECTIVE, consistency=1, caution=0.25)
    group = Pack(PACK.prefix, [Row(row.message, weight=0.2, group=0) for row in ROWS])
    apart = Pack(PACK.prefix, [Row(row.message, weight=0.2, group=n) for n, row in enumerate(ROWS)])
    assert objective.loss(model, apart) == 0

    before, optimiser = probabilities(objective, model, group), torch.optim.SGD(model.parameters(), 0.01)
    for _ in range(20):
        optimiser.zero_grad()
        objective.loss(model, group).backward()
        optimiser.step()
    after = probabilities(objective, model, group)
    assert max(after) - min(after) < (max(before) - min(before)) / 2
    assert sum(after) > sum(before)


@pytest.mark.parametrize("anchor", [0.01, 0.3])
def test_the_pull_neither_lifts_nor_lowers_a_group_that_has_an_anchor(anchor):
    model, lift = tiny_model().train(), torch.zeros(1024, requires_grad=True)
    model.lm_head.register_forward_hook(lambda _, __, logits: logits + lift)
    group = Pack(PACK.prefix, [Row(row.message, anchor, weight=0.2, group=0) for row in ROWS])

    pull = replace(OBJECTIVE, consistency=3, caution=0.25).loss(model, group) - OBJECTIVE.loss(model, group)

    assert pull > 0.1
    assert torch.autograd.grad(pull, lift)[0][PROMPT.unsafe_id] == pytest.approx(0, abs=1e-5)


def test_the_pull_of_consistency_grows_over_a_run():
    model, objective = tiny_model().train(), replace(OBJECTIVE, consistency=1)
    group = Pack(PACK.prefix, [Row(row.message, group=0) for row in ROWS])
    early, half, end = (objective.loss(model, group, progress).item() for progress in (0.1, 0.5, 1))
    assert [10 * early, 2 * half] == pytest.approx([end, end])


def test_packs_come_back_from_their_file_as_they_were(tmp_path):
    rows = [Row([3], 0.25, 0.5, [4, 5], 7, []), Row([6], answer=[], lanes=[[1], [2, 3]])]
    packs = [Pack([1, 2], rows), Pack([8], [Row([9], answer=[], lanes=[])])]
    assert write_packs(tmp_path / "packs", packs) == 2
    stored = PackFile(tmp_path / "packs")
    assert [stored[index] for index in range(len(stored))] == packs
