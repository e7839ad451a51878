"""The verdict head: the rows of the output layer that a verdict is read from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.utils.hooks import RemovableHandle

NOT_A_NUMBER = "The model's output is not a number. Its weights may be damaged."


class VerdictHead(torch.nn.Module):
    """Computes the logits of a few tokens in fp32, since bf16 leaves only a few distinct scores."""

    def __init__(self, output_layer: torch.nn.Linear, token_ids: Sequence[int]) -> None:
        super().__init__()
        self._layer, self._ids = output_layer, torch.tensor(token_ids, device=output_layer.weight.device)

    @property
    def weight(self) -> Tensor:
        """Its rows. Some models cast their hidden states to the dtype of these."""
        return self._layer.weight[self._ids].float()

    def forward(self, hidden: Tensor, token_ids: Tensor | None = None) -> Tensor:
        """The logits of its own tokens, or of `token_ids`, which may differ from one position to the next."""
        ids, layer = self._ids if token_ids is None else token_ids, self._layer
        with torch.autocast(hidden.device.type, enabled=False):
            logits = torch.einsum("...h,...th->...t", hidden.float(), layer.weight[ids].float())
        return logits if layer.bias is None else logits + layer.bias[ids].float()

    @contextmanager
    def as_output_layer(self, model: Any) -> Iterator[None]:
        """Has the model compute these logits and no others. Its own pass still scales or caps them."""
        model.set_output_embeddings(self)
        try:
            yield
        finally:
            model.set_output_embeddings(self._layer)

    def refine_logits(self, top_k: int = 0) -> RemovableHandle:
        """Hooks the whole output layer, to compute these logits and its `top_k` largest again in fp32."""

        def refine(_: Any, inputs: tuple[Tensor], logits: Tensor) -> Tensor:
            top = logits.topk(top_k).indices
            ids = torch.cat([top, self._ids.to(top.device).expand(*top.shape[:-1], -1)], -1)
            return logits.float().scatter(-1, ids, self(inputs[0], ids))

        # Under ZeRO-3 the layer has weights only within its own pass, and a later hook takes them away.
        return self._layer.register_forward_hook(refine, prepend=True)


def scaled(logits: Tensor, config: Any) -> Tensor:
    """The output layer's logits as the model's own pass leaves them. Granite and Cohere scale them, and Gemma caps."""
    logits = logits * (getattr(config, "logit_scale", None) or 1) / (getattr(config, "logits_scaling", None) or 1)
    cap = getattr(config, "final_logit_softcapping", None)
    return (logits / cap).tanh() * cap if cap else logits
