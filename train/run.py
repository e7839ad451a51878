"""From data to a guard folder."""

import logging
from collections.abc import Sequence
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
from ..data import Columns, DataSpecs
from ..guard.folder import GuardManifest, write_policies
from ..regulations import PolicySpec
from .data.material import gather, rows_in
from .distributed.job import Diverged, Event, WorkFolder
from .distributed.launch import launch
from .origin import Origin
from .presets import recipe_for

if TYPE_CHECKING:
    from .plan import Plan

log = logging.getLogger(__name__)

LOGGERS = "tensorboard", "wandb"


@dataclass(frozen=True)
class Trained:
    folder: Path
    manifest: GuardManifest
    policies: tuple[Policy, ...]


def train(size: str = "tiny", data: DataSpecs = None, **settings: Any) -> Trained:
    """Fine-tune a policy-conditioned guard, by default on the newest built dataset. `Training` has the settings."""
    return Training(size, data, **settings).run()


class Training:
    """One run. Making it checks the settings and reads the data; torch is imported only after that."""

    def __init__(
        self,
        size: str = "tiny",
        data: DataSpecs = None,
        *,
        out: str | Path | None = None,
        base: str | Path | None = None,
        policy: PolicySpec | None = None,
        columns: Columns | None = None,
        weights: Sequence[float] = (),
        recipe: str | Path | None = None,
        ranks: int | None = None,
        hostfile: str | Path | None = None,
        allow_unlabelled: bool = False,
        merge: bool = False,
        log_to: str | None = None,
        overwrite: bool = False,
        **changes: Any,
    ) -> None:
        """`changes` are fields of `TrainingRecipe`. They go over the `recipe` file, and that goes over the preset."""
        chosen = recipe_for(size, recipe, base=base and str(base), **changes)
        self._origin = Origin.of(chosen.base)
        self._recipe = chosen.model_copy(update={"base": self._origin.model})
        self._log_to = _logger(log_to)
        if allow_unlabelled and not (chosen.consistency or self._origin.guard):
            raise InputError("Rows without a label teach only consistency. Leave out --consistency 0.")
        self._material = gather(
            data,
            columns or Columns(),
            policy,
            weights,
            seed=chosen.seed,
            # Unless rows without a label were asked for, an empty label is more likely a slip.
            need_labels=not (allow_unlabelled or self._origin.guard),
            earlier_guard=self._origin.guard,
        )
        self._check_labels()
        self.folder = Path(out) if out else GuardManifest.unused_folder(f"{self._material.name}-{slug(size)}")
        self._ranks, self._hostfile, self._merge, self._overwrite = ranks, hostfile, merge, overwrite
        self._wants_deepspeed = "zero" in chosen.model_fields_set

    @cached_property
    def plan(self) -> "Plan":
        from .plan import make_plan

        return make_plan(
            self._recipe,
            self._material,
            ranks=self._ranks,
            hostfile=self._hostfile,
            wants_deepspeed=self._wants_deepspeed,
        )

    def fetch(self) -> str:
        """Download the model, as making this object did the data, for nodes that have no network."""
        try:
            self._origin.fetch()
        except InputError as error:
            raise InputError(
                f"{error} --size tiny trains on a CPU, and --base takes another id or a folder."
            ) from error
        return self._origin.model

    def run(self) -> Trained:
        """A run that was stopped goes on from its last checkpoint."""
        self._origin.check(self.folder, full=self._recipe.full)
        GuardManifest.check_folder(self.folder, replace=self._overwrite)
        if self.plan.refusal:
            raise MlbenchError(self.plan.refusal)
        if self.plan.uses_deepspeed and not find_spec("deepspeed"):
            raise MlbenchError(
                "Several ranks, --zero and --offload need DeepSpeed, which runs on Linux. Add --ranks 1."
            )
        self.fetch()
        from .saving import save_guard

        with GuardManifest.claim(self.folder, replace=self._overwrite):
            work = self._prepared()
            try:
                self._fit(work)
            except Diverged:
                work.remove()
                raise
            manifest = save_guard(work, self.folder, merge=self._merge)
            write_policies(self.folder, self._material.policies)
            manifest.write(self.folder)
            work.remove()
        return Trained(self.folder, manifest, tuple(self._material.policies))

    def _check_labels(self) -> None:
        labels = {row.label for row in rows_in(self._material.training)} - {None}
        if self._origin.guard or len(labels) == 2:
            return
        if not labels:
            raise InputError("No training row has a label. Give --label-column, or give --base a guard to harden.")
        raise InputError(f"Every training row is {labels.pop()}. Add rows of the other label, or check --unsafe-value.")

    def _prepared(self) -> WorkFolder:
        from .data.preparing import job_fingerprint, prepare

        plan, work = self.plan, WorkFolder(self.folder / WORK / "training")
        if step := work.resumable_step():
            job, recipe = work.job(), plan.recipe
            if "packs_per_step" not in recipe.model_fields_set:
                # A run keeps the batch that it began with, whatever the preset's is now.
                recipe = recipe.model_copy(update={"packs_per_step": job.recipe.packs_per_step})
            if job.fingerprint == job_fingerprint(
                plan.model_copy(update={"recipe": recipe}), self._material, self._origin
            ):
                log.info("Resuming %s from step %d.", self.folder, step)
                return work
            if not self._overwrite:
                raise InputError(
                    f"{self.folder} holds a checkpoint of a run with other data, settings or ranks. "
                    "Repeat that command to resume it, choose another --out, or add --overwrite to drop it."
                )
        log.info(
            "Training %s on %s, with %d more for validation, into %s.",
            *(self._recipe.base, counted(plan.rows, "row"), plan.validation_rows, self.folder),
        )
        prepare(work.emptied(), plan, self._material, self._origin)
        return work

    def _fit(self, work: WorkFolder) -> None:
        job, start = work.job(), work.resumable_step()
        with meter("Training", job.steps - start, "steps") as progress:

            def report(event: Event) -> None:
                if event.step is not None:
                    progress.reach(event.step - start)
                if (found := event.validated) is not None:
                    flips = "" if found.flips is None else f", flips {percent(found.flips)}"
                    log.info("Step %d: validation macro-F1 %s%s.", found.step, figure(found.macro_f1), flips)

            if job.uses_deepspeed:
                log.info("Starting %s under ZeRO-%d.", counted(job.ranks, "rank"), job.recipe.zero)
                launch(self.plan.cluster, work, report, self._log_to, self.folder / WORK / "ranks.log")
            else:
                from .trainer import fit

                fit(work, report, self._log_to)


def _logger(name: str | None) -> str | None:
    if name is None:
        return None
    if (name := name.strip().lower()) not in LOGGERS:
        raise InputError(f"Cannot log to '{name}'. Give --log-to {' or '.join(LOGGERS)}.")
    if not find_spec(name):
        raise InputError(f"--log-to {name} needs that package: pip install {name}.")
    return name
