"""Putting a LoRA adapter on a model for scoring."""

from pathlib import Path
from typing import Any

import torch
from peft import PeftModel
from peft.tuners.lora import LoraLayer

from .loading import explained, load_model


def load_with_adapter(base: str, adapter: str | Path) -> Any:
    """The base model with the adapter: merged in fp32, and otherwise beside the weights, as it was in training.

    A bf16 weight has eight significant bits, so adding a small update to it rounds much of that update away.
    """
    model = load_model(base)
    with explained(adapter):
        adapted = PeftModel.from_pretrained(model, adapter, autocast_adapter_dtype=False)
        if model.dtype == torch.float32:
            return adapted.merge_and_unload()
    # Verdict logits are computed from the output layer's weights, without calling it.
    if isinstance(head := model.get_output_embeddings(), LoraLayer):
        head.merge()
    return adapted.get_base_model()
