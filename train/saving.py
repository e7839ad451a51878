"""Saving the chosen checkpoint as a guard folder."""

import gc
import logging
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from safetensors import safe_open

from ..core.errors import MlbenchError
from ..core.folders import MANIFEST
from ..guard.folder import HEAD, SCREEN, GuardManifest, read_trained_on, write_trained_on
from ..modeling.loading import best_device, read_model, reporting_out_of_memory
from ..modeling.lora import merge_adapter
from .base_files import CONFIG, GENERATION_CONFIG, TOKENIZER_FILES, keep_config, keep_tokenizer
from .data.packs import PackFile
from .distributed.job import WorkFolder
from .losses import Objective
from .selection import ValidationResult
from .validation import Validation

log = logging.getLogger(__name__)

HISTORY = "history.jsonl"
_MODEL_FILES = "adapter_*", "model*.safetensors*", HEAD, SCREEN, HISTORY, CONFIG, GENERATION_CONFIG, *TOKENIZER_FILES
# PEFT's blank card must replace nobody's README, and nobody should have to open a pickle.
_LEFT_BEHIND = "README.md", "training_args.bin"


def save_guard(work: WorkFolder, folder: Path, *, merge: bool) -> GuardManifest:
    """Writes the weights and returns their manifest. A draft comes first, so a full disk spares an older guard."""
    job, chosen = work.job(), work.chosen()
    assert chosen
    weights, is_whole = work.weights(chosen.step), merge or job.recipe.full
    check_weights(weights)
    with TemporaryDirectory(dir=work.path) as name:
        draft = Path(name)
        if merge and not job.recipe.full:
            model = merge_adapter(read_model(job.recipe.base, getattr(torch, job.dtype)), weights)
            model.save_pretrained(draft)
            if job.dtype != "float32":
                chosen = _validate_merged(model, work, chosen)
        else:
            shutil.copytree(weights, draft, ignore=shutil.ignore_patterns(*_LEFT_BEHIND), dirs_exist_ok=True)
        if is_whole:
            keep_config(job.recipe.base, draft)
        keep_tokenizer(job.recipe.base, draft)
        shutil.copy(work.history, draft / HISTORY)
        remove_guard(folder)
        for file in filter(Path.is_file, list(draft.iterdir())):
            # safetensors makes its file private, which a server under another account could not read.
            shutil.copymode(work.history, file)
            file.replace(folder / file.name)
    write_trained_on(folder, read_trained_on(work.path))
    figures = chosen.model_dump(include={"f1", "macro_f1", "flips"})
    return job.guard.model_copy(
        update={
            "weights": "whole" if is_whole else "adapter",
            "threshold": chosen.threshold,
            "calibration": chosen.calibration,
            "step": chosen.step,
            "validation": figures if any(figure is not None for figure in figures.values()) else {},
        }
    )


def remove_guard(folder: Path) -> None:
    """An older guard's manifest must not outlive its weights, nor its weights be taken for the next one's."""
    for stale in [folder / MANIFEST, *(file for pattern in _MODEL_FILES for file in folder.glob(pattern))]:
        stale.unlink(missing_ok=True)


def _validate_merged(model: Any, work: WorkFolder, unmerged: ValidationResult) -> ValidationResult:
    """Tunes the threshold again, since merging in bf16 rounds small updates away and so moves the scores."""
    job, packs, device = work.job(), PackFile(work.validation_packs), best_device()
    objective = Objective(job.verdict_ids, device, model.dtype, shares_prefix=job.shares_prefix)
    gc.collect()  # Reference cycles keep the trainer's model on the device.
    try:
        with reporting_out_of_memory():
            found = [one for index in range(len(packs)) for one in objective.margins(model.to(device), packs[index])]
    except MlbenchError:
        log.warning("The merged model does not fit on one device, so it keeps the threshold of its adapter.")
        return unmerged
    return Validation(work, job.guard).result(unmerged.step, found)


def check_weights(folder: Path) -> None:
    """Refuses empty or non-finite weights. Under ZeRO-3, a save can look normal and hold only placeholders."""
    count = 0
    for file in folder.glob("*.safetensors"):
        with safe_open(file, "pt") as tensors:
            for name in tensors.keys():  # noqa: SIM118 (it is no dict)
                count += 1
                if not (tensor := tensors.get_tensor(name)).numel() or not tensor.isfinite().all():
                    raise MlbenchError(f"The trained tensor {name} is empty or not a number, so no guard was written.")
    if not count:
        raise MlbenchError(f"Training left no weights in {folder}, so no guard was written.")
