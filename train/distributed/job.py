"""What the launcher and the ranks share: the job, its folder, DeepSpeed's configuration and progress events."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from ...core.errors import MlbenchError
from ...core.files import write_json
from ...guard.folder import GuardManifest
from ..config import TrainingRecipe
from ..selection import ValidationResult

MAX_GRADIENT_NORM = 1.0
BUCKET = 50_000_000
# LoRA's matrices are smaller than this, and gathering each for every pass would cost more than it saves.
MIN_SHARDED_WEIGHTS = 1_000_000

Dtype = Literal["bfloat16", "float32"]


class Job(BaseModel, frozen=True):
    format_version: int = 1
    fingerprint: str
    """A hash of all that decides the result. A checkpoint is resumed only under the same."""
    recipe: TrainingRecipe
    guard: GuardManifest
    """The result's manifest, still without its threshold and validation figures."""
    adapter: Path | None = None
    """The base guard's adapter, to continue from."""
    verdict_ids: tuple[int, int]
    shares_prefix: bool = False
    """Whether the packs and their memory were planned for one copy of the policy."""
    dtype: Dtype
    ranks: int
    uses_deepspeed: bool
    steps: int
    passes_per_step: int
    """The gradient accumulation steps of each rank."""


def deepspeed_config(recipe: TrainingRecipe, ranks: int, passes_per_step: int, dtype: Dtype) -> dict[str, Any]:
    zero: dict[str, Any] = {"stage": recipe.zero, "reduce_bucket_size": BUCKET, "allgather_bucket_size": BUCKET}
    if recipe.zero == 3:
        zero |= {
            "stage3_prefetch_bucket_size": BUCKET,
            "stage3_param_persistence_threshold": MIN_SHARDED_WEIGHTS,
            "stage3_max_live_parameters": 10 * BUCKET,
            "stage3_max_reuse_distance": 10 * BUCKET,
            "stage3_gather_16bit_weights_on_model_save": True,
        }
    if recipe.offload:
        zero["offload_optimizer"] = {"device": "cpu", "pin_memory": True}
        if recipe.zero == 3:
            zero["offload_param"] = {"device": "cpu", "pin_memory": True}
    return {
        "train_micro_batch_size_per_gpu": 1,
        "gradient_accumulation_steps": passes_per_step,
        "train_batch_size": ranks * passes_per_step,
        "gradient_clipping": MAX_GRADIENT_NORM,
        "bf16": {"enabled": dtype == "bfloat16"},
        "zero_optimization": zero,
        # DeepSpeed's own optimiser would have to be compiled on every node. PyTorch's is fused on a CPU too.
        "zero_force_ds_cpu_optimizer": False,
    }


class Diverged(MlbenchError):
    def __init__(self) -> None:
        super().__init__("Training diverged: its loss is not a number. Try a lower --learning-rate.")


class Event(BaseModel, frozen=True):
    """A message from training to the command that started it."""

    step: int | None = None
    validation: ValidationResult | None = None
    error: str | None = None
    diverged: bool = False


Reporter = Callable[[Event], None]


class WorkFolder:
    """The folder of a run's job, packs and checkpoints. Every node must see it under the same path."""

    def __init__(self, path: Path) -> None:
        self.path = path = path.resolve()
        self.packs, self.validation_packs = path / "packs.arrow", path / "validation.arrow"
        self.validation_rows, self.history = path / "validation.jsonl", path / "history.jsonl"
        self.validation_lanes, self.checkpoints = path / "validation-lanes.jsonl", path / "checkpoints"
        self._job, self._chosen = path / "job.json", path / "chosen.json"

    def clear(self) -> None:
        self.remove()
        self.path.mkdir(parents=True)

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)

    def write_job(self, job: Job) -> None:
        write_json(self._job, job)

    def job(self) -> Job:
        return Job.model_validate_json(self._job.read_bytes())

    def weights(self, step: int) -> Path:
        return self.path / f"weights-{step}"

    def chosen(self) -> ValidationResult | None:
        return ValidationResult.model_validate_json(self._chosen.read_bytes()) if self._chosen.exists() else None

    def record_chosen(self, result: ValidationResult) -> None:
        """Record the selected checkpoint, whose weights must be complete, and delete the other weights."""
        write_json(self._chosen, result)
        for other in set(self.path.glob("weights-*")) - {self.weights(result.step)}:
            shutil.rmtree(other)

    def mark_complete(self, step: int) -> None:
        """Mark a checkpoint as complete, and only then delete older ones, since a kill can leave half of one."""
        newest = self.checkpoints / f"checkpoint-{step}"
        (newest / "whole").touch()
        for older in set(self.checkpoints.glob("checkpoint-*")) - {newest}:
            shutil.rmtree(older)

    def resumable_step(self) -> int:
        marks = self.checkpoints.glob("checkpoint-*/whole")
        return max((int(mark.parent.name.removeprefix("checkpoint-")) for mark in marks), default=0)
