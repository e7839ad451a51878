"""Putting a LoRA adapter on a model: merged into its weights, or beside them."""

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
        return merge_adapter(model, adapter) if model.dtype == torch.float32 else attach_adapter(model, adapter)


def merge_adapter(model: Any, adapter: str | Path) -> Any:
    return PeftModel.from_pretrained(model, adapter, torch_device="cpu").merge_and_unload()


def attach_adapter(model: Any, adapter: str | Path) -> Any:
    adapted = PeftModel.from_pretrained(model, adapter, autocast_adapter_dtype=False)
    # The verdict head reads the output layer's weights, without calling it.
    if isinstance(output_layer := model.get_output_embeddings(), LoraLayer):
        output_layer.merge()
    return adapted.get_base_model()
