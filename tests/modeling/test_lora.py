"""An adapter scores for users as it did in training."""

from pathlib import Path

import pytest
import torch
from peft import LoraConfig, get_peft_model

from mlbench.core import Exchange
from mlbench.guard import load_guard
from mlbench.guard.folder import GuardManifest
from mlbench.guard.prompt import GuardPrompt
from mlbench.modeling import loading
from mlbench.modeling.chat import ChatTokenizer
from support.tiny import plain_p_unsafe, policy_of, tiny_model, tiny_tokenizer


def test_an_update_that_bf16_weights_would_round_away_still_counts(monkeypatch):
    monkeypatch.setattr(loading, "best_device", lambda: torch.device("cpu"))
    monkeypatch.setattr(loading, "fast_dtype", lambda device: torch.bfloat16)
    prompt, policy, exchange = GuardPrompt(ChatTokenizer(tiny_tokenizer())), policy_of("No rain."), Exchange(text="sun")
    model = tiny_model(num_hidden_layers=1).bfloat16()
    mlp = model.model.layers[0].mlp
    with torch.no_grad():
        # Two large weights on equal inputs cancel, and each is too coarse to take an update of under a half.
        for projection in (mlp.gate_proj, mlp.up_proj):
            projection.weight[:2] = projection.weight[0].clone() * 4
        mlp.down_proj.weight[:, :2] = torch.tensor([256.0, -256.0])
        mlp.down_proj.weight[:, 2:] = 0
    model.save_pretrained("base")
    without = plain_p_unsafe(model, prompt, policy, exchange)
    adapted = get_peft_model(model, LoraConfig(r=1, lora_alpha=1, target_modules=["down_proj"]))
    with torch.no_grad():
        mlp.down_proj.lora_A["default"].weight.zero_()[0, :2] = 1
        mlp.down_proj.lora_B["default"].weight.uniform_(-0.4, 0.4)
    for part in (adapted, prompt.chat.tokenizer):
        part.save_pretrained("guard")
    GuardManifest(base="base", frame=prompt.frame).write(Path("guard"))

    as_trained = plain_p_unsafe(adapted, prompt, policy, exchange)
    assert abs(as_trained - without) > 0.05
    assert plain_p_unsafe(adapted.merge_and_unload(), prompt, policy, exchange) == without
    assert load_guard("guard").check(exchange, policy)[0].p_unsafe == pytest.approx(as_trained, abs=0.02)
