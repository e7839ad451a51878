"""Making a `RuleGuard`: from a head on frozen layers, or from a whole model that answers Yes or No."""

from pathlib import Path
from typing import Any

from torch import Tensor

from ...core.verdict import DEFAULT_THRESHOLD
from ...modeling.chat import ChatTokenizer
from ...modeling.frozen import FrozenModel, fastest_pass
from ...modeling.head import VerdictHead, scaled
from ...modeling.loading import context_window
from ...modeling.state_cache import CachedPass
from ...modeling.states import Reading, Readout, final_norm, layers_of
from ..folder import HEAD, SCREEN, GuardManifest
from ..prompt import GuardPrompt
from .guard import RuleGuard
from .head import RuleHead
from .prompt import RulePrompt
from .screening import Screen, Screener


def load_head_guard(name: str, folder: Path, *, all_rules: bool) -> RuleGuard:
    manifest, head, screen = GuardManifest.read(folder), RuleHead.read(folder / HEAD), Screen.read(folder / SCREEN)
    base = FrozenModel(manifest.base, manifest.base_revision)
    prompt, body = RulePrompt(ChatTokenizer(base.tokenizer()), manifest.frame), base.load(max(head.depth, screen.layer))
    head.check_base(tree_pass := fastest_pass(body), prompt, manifest.base)
    readout, rule_pass = Readout(head.reading, head.logits), CachedPass(lambda: tree_pass, base.identity)
    guard = RuleGuard(
        *(name, tree_pass, prompt, readout),
        window=context_window(body),
        threshold=manifest.threshold,
        calibration=manifest.calibration,
        screener=None if all_rules else Screener(screen, rule_pass, prompt, readout),
    )
    guard.facts = {"dtype": _dtype_of(body), "revision": manifest.revision}
    return guard


def answering_guard(name: str, model: Any, prompt: GuardPrompt, manifest: GuardManifest | None = None) -> RuleGuard:
    """A guard that reads Yes against No at the end of each rule's lane. It asks every rule."""
    body, head = model.base_model, VerdictHead(model.get_output_embeddings(), [prompt.safe_id, prompt.unsafe_id])
    norm, config = final_norm(body), model.config.get_text_config()

    def logits(states: Tensor) -> Tensor:
        safe, unsafe = scaled(head(norm(states[:, 0].to(model.device, model.dtype))), config).T
        return unsafe - safe

    readout = Readout(Reading(last=(len(layers_of(body)),)), logits)
    guard = RuleGuard(
        *(name, fastest_pass(body), RulePrompt(prompt.chat, prompt.frame), readout),
        window=context_window(model),
        threshold=manifest.threshold if manifest else DEFAULT_THRESHOLD,
        calibration=manifest.calibration if manifest else None,
    )
    guard.facts = {"dtype": _dtype_of(model)} | ({"revision": manifest.revision} if manifest else {})
    return guard


def _dtype_of(model: Any) -> str:
    return str(model.dtype).removeprefix("torch.")
