"""A frozen model's lower layers, for reading its states. The layers above them are neither loaded nor run."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import torch
import transformers
from transformers.utils.hub import cached_file, extract_commit_hash

from ..core.text import fingerprint
from .fused import ARCHITECTURES, FusedPass
from .hub import is_on_disk
from .lanes import attends_to_everything, within_rounding
from .loading import check_fits, explained, load_tokenizer, meta_model, placement, read_config, read_model
from .prepacking import prepack
from .states import PlainPass, Reading, TreePass, layers_of
from .stopping import stop_between_layers
from .trees import Tree

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class FrozenModel:
    source: str
    revision: str | None = None
    """A commit on the Hub. A folder has none."""

    @classmethod
    def newest(cls, source: str) -> Self:
        with explained(source):
            return cls(source, extract_commit_hash(cached_file(source, "config.json"), None))

    @property
    def identity(self) -> str:
        """Tells these weights from any others without reading them, by number format and library release too."""
        files = [] if self.revision else sorted(Path(self.source).glob("*.*"))
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        return fingerprint(self.source, self.revision, stamps, str(placement()[1]), transformers.__version__)

    def config(self, depth: int | None = None) -> Any:
        config = read_config(self.source, self.revision)
        if depth:
            text = config.get_text_config()
            if layer_types := getattr(text, "layer_types", None):
                text.layer_types = layer_types[:depth]
            text.num_hidden_layers = depth
        return config

    def layer_parameters(self, depth: int) -> int:
        """The weights that each token passes through, in the first `depth` layers."""
        return sum(weight.numel() for weight in layers_of(meta_model(self.config(depth)).base_model).parameters())

    def tokenizer(self) -> Any:
        return load_tokenizer(self.source, self.revision)

    def load(self, depth: int) -> Any:
        """The first `depth` layers, with no output layer."""
        config, (device, dtype) = self.config(depth), placement()
        check_fits(self.source, meta_model(config).base_model.num_parameters())
        if self.revision and not is_on_disk(self.source, self.revision):
            log.info("Downloading %s from the Hugging Face Hub. This is done once.", self.source)
        log.info("Loading %d layers of %s on %s in %s.", depth, self.source, device.type, str(dtype).split(".")[-1])
        with _no_load_report():
            body = read_model(self.source, dtype, body_only=True, config=config, revision=self.revision)
        with explained(self.source):
            return prepack(body.to(device).eval())


@contextmanager
def _no_load_report() -> Iterator[None]:
    """transformers would warn of every weight in the layers that are left out on purpose."""
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    try:
        yield
    finally:
        transformers.logging.set_verbosity(verbosity)


def fastest_pass(body: Any) -> TreePass:
    """The fused pass where it gives the model's own states, and otherwise the model's own pass."""
    stop_between_layers(body)
    if body.config.model_type in ARCHITECTURES and attends_to_everything(body.config):
        # A new release of transformers, or an unusual configuration, could change what a layer computes.
        fused, reading = FusedPass(body), Reading(last=(len(layers_of(body)),))
        if within_rounding(_trial_states(fused, reading), _trial_states(PlainPass(body), reading), body.dtype):
            return fused
    log.info("This architecture cannot share a text between rules, so it runs more slowly.")
    return PlainPass(body)


def _trial_states(tree_pass: TreePass, reading: Reading) -> torch.Tensor:
    tree, root = Tree(), tree_pass.root(range(10, 14))
    return tree_pass.read([tree.grow(root, [(20, 21, 22), lane])[-1] for lane in [(30, 31, 32), (40, 41)]], reading)
