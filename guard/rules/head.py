"""The head of a `cpu` guard: a logistic regression that reads a verdict from a frozen model's middle layers."""

import json
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from ...core.errors import InputError
from ...modeling.states import Reading, TreePass
from ...modeling.trees import Node
from .prompt import RulePrompt

# Rounding to bf16 moves a state by about 2% of its length, and other weights by far more.
PROBE_TOLERANCE = 0.08
_PROBE = "Rule: Sei höflich. 请保持礼貌。\n"


@dataclass(frozen=True)
class RuleHead:
    reading: Reading
    centre: Tensor
    scale: Tensor
    weight: Tensor
    bias: Tensor
    anchor: Tensor
    """The directions in which its training lanes varied most. Further training is held still along them."""
    probe: Tensor
    """The states that its base gave for a fixed text."""

    @property
    def depth(self) -> int:
        return max(*self.reading.last, *self.reading.mean, 1)

    def features(self, states: Tensor) -> Tensor:
        return (states.cpu().flatten(1) - self.centre) / self.scale

    def logits(self, states: Tensor) -> Tensor:
        return self.features(states) @ self.weight + self.bias

    def check_base(self, tree_pass: TreePass, prompt: RulePrompt, base: str) -> None:
        """Refuses a base whose weights, tokenizer or code no longer give the states that the head was fitted on."""
        found = probe_states(tree_pass, prompt, self.reading)
        if found.shape != self.probe.shape or not (found - self.probe).norm() <= PROBE_TOLERANCE * self.probe.norm():
            raise InputError(
                f"{base} is not the model that this guard was fitted on, so its verdicts would mean nothing. "
                "Download that model again, or train the guard again with --base."
            )

    def write(self, path: Path) -> None:
        tensors = {field.name: getattr(self, field.name).contiguous() for field in fields(self)[1:]}
        tensors["anchor"] = self.anchor.half().contiguous()
        path.write_bytes(save(tensors, {"reading": json.dumps(self.reading._asdict())}))

    @classmethod
    def read(cls, path: Path) -> Self:
        tensors, notes = read_tensors(path)
        return cls(Reading(**{kind: tuple(layers) for kind, layers in json.loads(notes["reading"]).items()}), **tensors)


def main_directions(rows: Tensor, most: int) -> tuple[Tensor, Tensor]:
    """The largest singular values of the rows, and their directions as rows. The same on every run."""
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(0)
        _, strengths, directions = torch.svd_lowrank(rows, min(most, *rows.shape), niter=4)
    return strengths, directions.T


def probe_states(tree_pass: TreePass, prompt: RulePrompt, reading: Reading) -> Tensor:
    root = tree_pass.root(prompt.chat.plain(_PROBE))
    return tree_pass.read([Node(prompt.questions[False], root)], reading)[0].cpu()


def read_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, str]]:
    try:
        with safe_open(path, "pt") as file:
            return {name: file.get_tensor(name).float() for name in file.keys()}, file.metadata()  # noqa: SIM118
    except (OSError, SafetensorError) as error:
        raise InputError(f"{path} is damaged or missing. Copy the whole folder, or train again.") from error
