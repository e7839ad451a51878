"""A training run, from data to a guard folder."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.errors import InputError
from ..core.policy import Policy
from ..core.text import slug
from ..data import DataSpecs
from ..guard.folder import GuardManifest
from .base_model import BaseModelSource
from .config import CPU, TrainingConfig, TrainingRecipe, recipe_for
from .cpu.recipe import HeadRecipe, head_recipe
from .data.dataset import load_training_data
from .fine_tuning import FineTuning, checked_tracker

if TYPE_CHECKING:
    from .cpu.run import HeadPlan, HeadTraining
    from .plan import Plan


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
        self._recipe: HeadRecipe | TrainingRecipe
        if is_head := config.size.strip().lower() == CPU:
            self._recipe = head_recipe(config)
        else:
            base_name = config.base and str(config.base)
            self._recipe = recipe_for(config.size, config.recipe, base=base_name, **config.overrides)
        self._base = base = BaseModelSource.resolve(self._recipe.base, for_head=is_head)
        checked_tracker(config.log_to)
        if config.allow_unlabelled and not (self._recipe.consistency or base.guard):
            raise InputError("Rows without a label teach only consistency. Leave out --consistency 0.")
        # Unless rows without a label were asked for, an empty label is more likely a slip.
        need_labels = is_head or not (config.allow_unlabelled or base.guard)
        self._data = load_training_data(
            config.data,
            config.columns,
            config.policy,
            config.weights,
            seed=self._recipe.seed,
            need_labels=need_labels,
            base_guard=base.guard,
        )
        self.folder = Path(config.out or GuardManifest.unused_folder(f"{self._data.name}-{slug(config.size)}"))

    @cached_property
    def _method(self) -> "FineTuning | HeadTraining":
        if isinstance(self._recipe, TrainingRecipe):
            return FineTuning(self.config, self._recipe, self._base, self._data)
        from .cpu.run import HeadTraining

        return HeadTraining(self._recipe, self._base, self._data)

    @property
    def plan(self) -> "Plan | HeadPlan":
        return self._method.plan

    def fetch(self) -> str:
        """Download the model, for nodes that have no network, and return its name. The data is on disk already."""
        self._method.fetch()
        return self._base.model

    def run(self) -> Trained:
        """Train and save the guard. A run that was stopped resumes."""
        self._base.check(self.folder, full=isinstance(self._recipe, TrainingRecipe) and self._recipe.full)
        GuardManifest.check_folder(self.folder, replace=self.config.overwrite)
        if isinstance(self._method, FineTuning):
            self._method.check()
            self.fetch()
        with GuardManifest.claim(self.folder, replace=self.config.overwrite):
            manifest = self._method.run(self.folder)
        return Trained(self.folder, manifest, tuple(self._data.policies))
