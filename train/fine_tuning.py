"""Fine-tuning a model's weights, or a LoRA adapter on them, alone or under DeepSpeed."""

import logging
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import InputError, MlbenchError
from ..core.folders import WORK
from ..core.progress import meter
from ..core.text import counted, figure, percent
from ..guard.folder import GuardManifest, write_policies
from .base_model import BaseModelSource
from .config import TrainingConfig, TrainingRecipe, in_layout
from .data.dataset import TrainingData
from .distributed.job import Diverged, Event, WorkFolder
from .distributed.launch import launch

if TYPE_CHECKING:
    from .plan import Plan

log = logging.getLogger(__name__)

TRACKERS = "tensorboard", "wandb"


class FineTuning:
    def __init__(
        self, config: TrainingConfig, recipe: TrainingRecipe, base: BaseModelSource, data: TrainingData
    ) -> None:
        self.config, self._base, self._data = config, base, data
        self._recipe = in_layout(recipe, base.manifest.layout if base.manifest else None).model_copy(
            update={"base": base.model}
        )
        self._tracker = checked_tracker(config.log_to)

    @cached_property
    def plan(self) -> "Plan":
        from .plan import make_plan

        return make_plan(self.config, self._recipe, self._data)

    def check(self) -> None:
        if self.plan.refusal:
            raise MlbenchError(self.plan.refusal)
        if self.plan.uses_deepspeed and not find_spec("deepspeed"):
            raise MlbenchError(
                "Several ranks, --zero and --offload need DeepSpeed, which runs on Linux. Add --ranks 1."
            )

    def fetch(self) -> None:
        self._base.download()

    def run(self, folder: Path) -> GuardManifest:
        """Trains, and writes the guard to a folder that the caller has claimed. A stopped run resumes."""
        from .saving import save_guard

        work = self._resume_or_preprocess(folder)
        try:
            self._fit(work, folder)
        except Diverged:
            work.remove()
            raise
        manifest = save_guard(work, folder, merge=self.config.merge)
        write_policies(folder, self._data.policies)
        manifest.write(folder)
        work.remove()
        return manifest

    def _resume_or_preprocess(self, folder: Path) -> WorkFolder:
        from .preprocessing import is_same_job, preprocess

        plan, work = self.plan, WorkFolder(folder / WORK / "training")
        if step := work.resumable_step():
            if is_same_job(work.job(), plan, self._data, self._base):
                log.info("Resuming %s from step %d.", folder, step)
                return work
            if not self.config.overwrite:
                raise InputError(
                    f"{folder} holds a checkpoint of a run with other data, settings or ranks. "
                    "Repeat that command to resume it, choose another --out, or add --overwrite to drop it."
                )
        log.info(
            "Training %s on %s, with %d more for validation, into %s.",
            *(self._recipe.base, counted(plan.rows, "row"), plan.validation_rows, folder),
        )
        work.clear()
        preprocess(work, plan, self._data, self._base)
        return work

    def _fit(self, work: WorkFolder, folder: Path) -> None:
        job, start = work.job(), work.resumable_step()
        with meter("Training", job.steps - start, "steps") as progress:

            def report(event: Event) -> None:
                if event.step is not None:
                    progress.reach(event.step - start)
                if result := event.validation:
                    flips = "" if result.flips is None else f", flips {percent(result.flips)}"
                    log.info("Step %d: validation macro-F1 %s%s.", result.step, figure(result.macro_f1), flips)

            if job.uses_deepspeed:
                log.info("Starting %s under ZeRO-%d.", counted(job.ranks, "rank"), job.recipe.zero)
                launch(self.plan.cluster, work, report, self._tracker, folder / WORK / "ranks.log")
            else:
                from .trainer import fit

                fit(work, report, self._tracker)


def checked_tracker(name: str | None) -> str | None:
    if name is None:
        return None
    if (name := name.strip().lower()) not in TRACKERS:
        raise InputError(f"Cannot log to '{name}'. Give --log-to {' or '.join(TRACKERS)}.")
    if not find_spec(name):
        raise InputError(f"--log-to {name} needs that package: pip install {name}.")
    return name
