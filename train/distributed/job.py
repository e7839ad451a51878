"""All that a rank needs to know, kept in the run's working folder beside its packs and checkpoints."""

import shutil
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from ...core.errors import MlbenchError
from ...core.files import write_json
from ...guard.folder import GuardManifest
from ..presets import TrainingRecipe
from ..selection import Standing

Dtype = Literal["bfloat16", "float32"]


class Job(BaseModel, frozen=True):
    format_version: int = 1
    fingerprint: str
    """Of all that decides the result. A checkpoint is resumed only under the same."""
    recipe: TrainingRecipe
    guard: GuardManifest
    """The result's manifest, still without its threshold and validation figures."""
    adapter: Path | None = None
    """An earlier guard's, to go on from."""
    verdict_ids: tuple[int, int]
    shares_prefix: bool = False
    """As the packs and their memory were planned."""
    dtype: Dtype
    ranks: int
    uses_deepspeed: bool
    steps: int
    passes_per_step: int
    """On each rank."""


class Diverged(MlbenchError):
    def __init__(self) -> None:
        super().__init__("Training diverged: its loss is not a number. Try a lower --learning-rate.")


class Event(BaseModel, frozen=True):
    """What training tells the command that started it."""

    step: int | None = None
    validated: Standing | None = None
    error: str | None = None
    diverged: bool = False


class WorkFolder:
    """Every node must see it under the same path."""

    def __init__(self, path: Path) -> None:
        self.path = path = path.resolve()
        self.packs, self.validation_packs = path / "packs.arrow", path / "validation.arrow"
        self.validation_rows, self.history = path / "validation.jsonl", path / "history.jsonl"
        self.checkpoints = path / "checkpoints"
        self._job, self._chosen = path / "job.json", path / "chosen.json"

    def emptied(self) -> Self:
        self.remove()
        self.path.mkdir(parents=True)
        return self

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)

    def write_job(self, job: Job) -> None:
        write_json(self._job, job)

    def job(self) -> Job:
        return Job.model_validate_json(self._job.read_bytes())

    def weights(self, step: int) -> Path:
        return self.path / f"weights-{step}"

    def chosen(self) -> Standing | None:
        return Standing.model_validate_json(self._chosen.read_bytes()) if self._chosen.exists() else None

    def choose(self, standing: Standing) -> None:
        """Once its weights are whole."""
        write_json(self._chosen, standing)
        for other in set(self.path.glob("weights-*")) - {self.weights(standing.step)}:
            shutil.rmtree(other)

    def mark_whole(self, step: int) -> None:
        """A kill can leave half of a checkpoint, so older ones go only now."""
        newest = self.checkpoints / f"checkpoint-{step}"
        (newest / "whole").touch()
        for older in set(self.checkpoints.glob("checkpoint-*")) - {newest}:
            shutil.rmtree(older)

    def resumable_step(self) -> int:
        marks = self.checkpoints.glob("checkpoint-*/whole")
        return max((int(mark.parent.name.removeprefix("checkpoint-")) for mark in marks), default=0)
