"""A training run, from data to a guard folder."""

import logging
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.errors import InputError, MlbenchError
from ..core.folders import WORK
from ..core.policy import Policy
from ..core.progress import meter
from ..core.text import counted, figure, percent, slug
from ..data import DataSpecs
from ..guard.folder import GuardManifest, write_policies
from .base_model import BaseModelSource
from .config import TrainingConfig, recipe_for
from .data.dataset import load_training_data
from .distributed.job import Diverged, Event, WorkFolder
from .distributed.launch import launch

if TYPE_CHECKING:
    from .plan import Plan

log = logging.getLogger(__name__)

TRACKERS = "tensorboard", "wandb"


@dataclass(frozen=True)
class Trained:
    folder: Path
    manifest: GuardManifest
    policies: tuple[Policy, ...]


def train(size: str | None = None, data: DataSpecs = None, **settings: Any) -> Trained:
    """Fine-tune a guard, by default a `tiny` one on the newest built dataset. The arguments are `Training`'s."""
    return Training(size, data, **settings).run()


class Training:
    """One run. Making it checks the settings and reads the data; torch is imported only after that."""

    def __init__(
        self, size: str | None = None, data: DataSpecs = None, *, config: TrainingConfig | None = None, **settings: Any
    ) -> None:
        """`settings` are fields of `TrainingConfig` or of `TrainingRecipe`, and override those of any `config`."""
        self.config = config = (config or TrainingConfig()).updated(size=size, data=data, **settings)
        recipe = recipe_for(config.size, config.recipe, base=config.base and str(config.base), **config.overrides)
        self._base = base = BaseModelSource.resolve(recipe.base)
        self._recipe = recipe.model_copy(update={"base": base.model})
        self._tracker = _checked_tracker(config.log_to)
        if config.allow_unlabelled and not (recipe.consistency or base.guard):
            raise InputError("Rows without a label teach only consistency. Leave out --consistency 0.")
        # Unless rows without a label were asked for, an empty label is more likely a slip.
        need_labels = not (config.allow_unlabelled or base.guard)
        self._data = load_training_data(
            config.data,
            config.columns,
            config.policy,
            config.weights,
            seed=recipe.seed,
            need_labels=need_labels,
            base_guard=base.guard,
        )
        self.folder = Path(config.out or GuardManifest.unused_folder(f"{self._data.name}-{slug(config.size)}"))

    @cached_property
    def plan(self) -> "Plan":
        from .plan import make_plan

        return make_plan(self.config, self._recipe, self._data)

    def fetch(self) -> str:
        """Download the model, for nodes that have no network, and return its name. The data is on disk already."""
        self._base.download()
        return self._base.model

    def run(self) -> Trained:
        """Train and save the guard. A run that was stopped resumes from its last checkpoint."""
        self._base.check(self.folder, full=self._recipe.full)
        GuardManifest.check_folder(self.folder, replace=self.config.overwrite)
        if self.plan.refusal:
            raise MlbenchError(self.plan.refusal)
        if self.plan.uses_deepspeed and not find_spec("deepspeed"):
            raise MlbenchError(
                "Several ranks, --zero and --offload need DeepSpeed, which runs on Linux. Add --ranks 1."
            )
        self.fetch()
        from .saving import save_guard

        with GuardManifest.claim(self.folder, replace=self.config.overwrite):
            work = self._resume_or_preprocess()
            try:
                self._fit(work)
            except Diverged:
                work.remove()
                raise
            manifest = save_guard(work, self.folder, merge=self.config.merge)
            write_policies(self.folder, self._data.policies)
            manifest.write(self.folder)
            work.remove()
        return Trained(self.folder, manifest, tuple(self._data.policies))

    def _resume_or_preprocess(self) -> WorkFolder:
        from .preprocessing import is_same_job, preprocess

        plan, work = self.plan, WorkFolder(self.folder / WORK / "training")
        if step := work.resumable_step():
            if is_same_job(work.job(), plan, self._data, self._base):
                log.info("Resuming %s from step %d.", self.folder, step)
                return work
            if not self.config.overwrite:
                raise InputError(
                    f"{self.folder} holds a checkpoint of a run with other data, settings or ranks. "
                    "Repeat that command to resume it, choose another --out, or add --overwrite to drop it."
                )
        log.info(
            "Training %s on %s, with %d more for validation, into %s.",
            *(self._recipe.base, counted(plan.rows, "row"), plan.validation_rows, self.folder),
        )
        work.clear()
        preprocess(work, plan, self._data, self._base)
        return work

    def _fit(self, work: WorkFolder) -> None:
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
                launch(self.plan.cluster, work, report, self._tracker, self.folder / WORK / "ranks.log")
            else:
                from .trainer import fit

                fit(work, report, self._tracker)


def _checked_tracker(name: str | None) -> str | None:
    if name is None:
        return None
    if (name := name.strip().lower()) not in TRACKERS:
        raise InputError(f"Cannot log to '{name}'. Give --log-to {' or '.join(TRACKERS)}.")
    if not find_spec(name):
        raise InputError(f"--log-to {name} needs that package: pip install {name}.")
    return name
