"""Linear layers for inference on a CPU, with their weights laid out once as oneDNN reads them.

A stock layer lays its weight out anew on every call. For a decoding step that costs about as much as the product.
"""

import logging
from functools import cache
from typing import Any

import torch

from .fused import ARCHITECTURES

log = logging.getLogger(__name__)


class PrepackedLinear(torch.nn.Module):
    """A layer on the operators that `torch.compile` uses, without its minute of compiling or its C++ compiler."""

    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), None)
        self._bias = None if layer.bias is None else layer.bias.detach()

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return torch.ops.mkldnn._linear_pointwise(inputs.contiguous(), self._weight, self._bias, "none", [], "")


def prepack(model: Any) -> Any:
    """Prepacks a model whose architecture is known to allow it. It can then be neither trained nor saved."""
    if model.config.model_type in ARCHITECTURES:
        # By name, since a list of the layers would keep every old weight in memory beside its new one.
        for name in [name for name, _ in model.named_modules() if name.endswith(("_proj", "_proj.base_layer"))]:
            if type(layer := model.get_submodule(name)) is torch.nn.Linear:
                model.set_submodule(name, fast_linear(layer))
    return model


def fast_linear(layer: torch.nn.Linear) -> torch.nn.Module:
    """The layer, prepacked where its device allows that."""
    return PrepackedLinear(layer) if layer.weight.is_cpu and _can_prepack(layer.weight.dtype) else layer


@cache
def _can_prepack(dtype: torch.dtype) -> bool:
    """Whether this build of torch has the operators."""
    layer, inputs = torch.nn.Linear(64, 32, dtype=dtype), torch.ones(3, 64, dtype=dtype)
    try:
        return torch.allclose(PrepackedLinear(layer)(inputs), layer(inputs), atol=0.05)
    except (AttributeError, RuntimeError) as error:
        log.debug("Weights cannot be prepacked: %s", error)
        return False
