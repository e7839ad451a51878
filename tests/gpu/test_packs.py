"""Packed scores and gradients against those of one plain pass for each sequence."""

from itertools import chain

import pytest
import torch
from peft import LoraConfig, get_peft_model

from mlbench.core import Exchange
from mlbench.guard.prompt import GuardPrompt
from mlbench.guard.rules.loading import answering_guard
from mlbench.guard.rules.prompt import RulePrompt
from mlbench.guard.scoring.packed import PackedGuard
from mlbench.modeling.attention import BLOCKWISE
from mlbench.modeling.chat import ChatTokenizer
from mlbench.modeling.frozen import fastest_pass
from mlbench.modeling.fused import FusedPass
from mlbench.modeling.head import VerdictHead
from mlbench.modeling.scorers import FusedScorer, fastest_scorer
from mlbench.train.data.packs import Pack, Row
from mlbench.train.losses import Objective
from support.shapes import POLICY, TEXT_WORDS, TEXTS, random_model, sentences
from support.tiny import tiny_tokenizer

PROMPT = GuardPrompt(ChatTokenizer(tiny_tokenizer()))
RULE_PROMPT = RulePrompt(PROMPT.chat)
VERDICT_IDS = PROMPT.safe_id, PROMPT.unsafe_id
EXCHANGES = [Exchange(text=text) for text in sentences(TEXTS, TEXT_WORDS)]
# Rounding grows with a model's depth, so packing in bf16 is held to the error that a plain pass has in bf16.
FP32_ERROR, BF16_FACTOR = 1e-3, 4

each_layout = pytest.mark.parametrize("layout", ["policy", "rules"])


def pack_in(layout, rules_per_text=None):
    """A row for each text, or for each of its first rules, in the policy's order."""
    if layout == "policy":
        prefix, parts = PROMPT.prefix(POLICY), [(PROMPT.message(one), ()) for one in EXCHANGES]
    else:
        prefix, lanes = RULE_PROMPT.root(POLICY), {lane.rule: lane for lane in RULE_PROMPT.lanes(POLICY)}
        parts = [
            ([*chain(*RULE_PROMPT.texts(one, 4096)[0])], [[*chain(*RULE_PROMPT.lane_path(lanes[rule], one))]])
            for one in EXCHANGES
            for rule in POLICY.rules[:rules_per_text]
        ]
    return Pack(prefix, [Row(text, n % 2, 1 / len(parts), lanes=lanes) for n, (text, lanes) in enumerate(parts)])


def with_weights_in(dtype, model):
    """Casts the weights as loading does. An adapter and the rotary frequencies stay in fp32."""
    for name, weight in model.named_parameters():
        if "lora_" not in name:
            weight.data = weight.data.to(torch.bfloat16).to(dtype)
    return model


def assert_packed_is_plain(model, plain, packed):
    def error(found):
        return float((found - exact).norm() / exact.norm())

    exact = plain(with_weights_in(torch.float32, model))
    in_fp32 = error(packed(model))
    rounding, in_bf16 = error(plain(with_weights_in(torch.bfloat16, model))), error(packed(model))
    print(f"Relative error: packed in fp32 {in_fp32:.1e}, packed in bf16 {in_bf16:.1e}, plain in bf16 {rounding:.1e}")
    assert in_fp32 < FP32_ERROR
    assert in_bf16 < BF16_FACTOR * rounding


def last_logits(model, tokens):
    return model(torch.tensor([tokens], device=model.device), logits_to_keep=1, use_cache=False).logits[0, -1].float()


@each_layout
@pytest.mark.parametrize("size", ["cpu", "1.5b", "7b"])
def test_a_guards_scores_are_the_plain_ones(size, layout):
    @torch.no_grad()
    def plain(model):
        safe, unsafe = torch.stack([last_logits(model, one)[[*VERDICT_IDS]] for one in pack_in(layout).sequences]).T
        return (unsafe - safe).cpu()

    def packed(model):
        # A guard would fall back on a slower pass without a word, and that would be checked in its place.
        if layout == "policy":
            assert isinstance(fastest_scorer(model, VerdictHead(model.lm_head, VERDICT_IDS)), FusedScorer)
            scores = [verdict.p_unsafe for verdict in PackedGuard(size, model, PROMPT).check(EXCHANGES, POLICY)]
        else:
            assert isinstance(fastest_pass(model.model), FusedPass)
            verdicts = answering_guard(size, model, PROMPT).check(EXCHANGES, POLICY)
            scores = [verdict.rule_scores[rule.id] for verdict in verdicts for rule in POLICY.rules]
        return torch.tensor(scores, dtype=torch.float64).logit()

    assert_packed_is_plain(random_model(size, torch.float32), plain, packed)


@each_layout
@pytest.mark.parametrize("size", ["1.5b", "7b"])
def test_a_packs_gradients_are_the_plain_ones(size, layout):
    pack, base = pack_in(layout, rules_per_text=2), random_model(size, torch.float32)
    base.activation_checkpointing_enable()
    # A new adapter is half zeros, which would leave its other half without a gradient.
    adapter = LoraConfig(r=16, lora_alpha=1, target_modules="all-linear", init_lora_weights=False)

    def gradient(model, attention, losses):
        base.set_attn_implementation(attention)
        model.zero_grad()
        dtype = base.lm_head.weight.dtype
        for loss_of in losses:
            with torch.autocast(base.device.type, torch.bfloat16, enabled=dtype == torch.bfloat16):
                loss = loss_of(dtype)
            loss.backward()
        return torch.cat([weight.grad.flatten() for weight in model.parameters() if weight.requires_grad])

    def plain(model):
        def loss_of(row, tokens):
            return lambda _: -row.weight * last_logits(model, tokens).log_softmax(-1)[VERDICT_IDS[row.target]]

        return gradient(model, "sdpa", map(loss_of, pack.rows, pack.sequences))

    def packed(model):
        def loss(dtype):
            return Objective(VERDICT_IDS, base.device, dtype, is_blockwise=True).loss(model, pack)

        return gradient(model, BLOCKWISE, [loss])

    assert_packed_is_plain(get_peft_model(base, adapter).train(), plain, packed)
