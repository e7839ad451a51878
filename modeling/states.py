"""Reading hidden states from the nodes of a tree: the interface, and the pass that any architecture can take."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import torch
from torch import Tensor

from ..core.errors import InputError
from .trees import Node


class Reading(NamedTuple):
    """The states to read from each node. Layers count from 1, and a state is a layer's output, before any norm."""

    last: tuple[int, ...] = ()
    """Layers at which to read the node's last token."""
    mean: tuple[int, ...] = ()
    """Layers at which to average its tokens."""

    @property
    def names(self) -> list[str]:
        return [*(f"last-{layer}" for layer in self.last), *(f"mean-{layer}" for layer in self.mean)]


NOTHING = Reading()


class TreePass(Protocol):
    def root(self, tokens: Sequence[int]) -> Node:
        """A root, with whatever can be computed once for all that will hang under it."""

    def read(self, nodes: Sequence[Node], reading: Reading, *, keep: bool = False) -> Tensor:
        """States in fp32, as [node, `last` and then `mean`, size]. `keep` says that nodes will be hung under these."""


class Readout(NamedTuple):
    """How the states of a lane's last node become one logit."""

    reading: Reading
    logits: Callable[[Tensor], Tensor]

    @torch.inference_mode()
    def of(self, tree_pass: TreePass, ends: Sequence[Node]) -> list[float]:
        return self.logits(tree_pass.read(ends, self.reading)).tolist()


@dataclass
class PlainPass:
    """Runs the model's own pass over each whole path, so nothing is shared."""

    body: Any

    def root(self, tokens: Sequence[int]) -> Node:
        return Node(tuple(tokens))

    @torch.inference_mode()
    def read(self, nodes: Sequence[Node], reading: Reading, *, keep: bool = False) -> Tensor:
        if not reading.names:
            return torch.empty(len(nodes), 0, 0)
        parents, states = {node.parent for node in nodes}, {}
        for leaf in dict.fromkeys(node for node in nodes if node not in parents):
            layers = self._layer_outputs(leaf.sequence())
            for node in leaf.path():
                last = [layers[number - 1][node.end - 1] for number in reading.last]
                means = [layers[number - 1][node.start : node.end].mean(0) for number in reading.mean]
                states[node] = torch.stack([*last, *means])
        return torch.stack([states[node] for node in nodes])

    def _layer_outputs(self, tokens: list[int]) -> list[Tensor]:
        """Caught by hooks, since transformers returns the last layer's state with the final norm on it."""
        outputs: list[Tensor] = []

        def catch(_: Any, __: Any, output: Any) -> None:
            outputs.append((output[0] if isinstance(output, tuple) else output)[0].float())

        hooks = [layer.register_forward_hook(catch) for layer in layers_of(self.body)]
        try:
            self.body(input_ids=torch.tensor([tokens], device=self.body.device), use_cache=False)
        finally:
            for hook in hooks:
                hook.remove()
        return outputs


def layers_of(body: Any) -> torch.nn.ModuleList:
    depth = body.config.get_text_config().num_hidden_layers
    return next(one for one in body.modules() if isinstance(one, torch.nn.ModuleList) and len(one) == depth)


def final_norm(body: Any) -> torch.nn.Module:
    """The norm between the last layer and the output layer."""
    norms = [one for one in body.children() if "Norm" in type(one).__name__]
    if not norms:
        raise InputError(f"{body.name_or_path} has no final norm that mlbench can find. Use the layout 'policy'.")
    return norms[-1]
