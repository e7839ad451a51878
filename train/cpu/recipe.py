"""The settings of `--size cpu`."""

from pathlib import Path

from pydantic import Field

from ...core.errors import InputError
from ...core.files import validate
from ...core.policy import EditableModel
from ...core.settings import Number, Share
from ...guard.folder import BUNDLED
from ..config import TrainingConfig, Words, read_recipe

_FOR_FINE_TUNING = "ranks", "hostfile", "merge", "log_to", "allow_unlabelled"


class HeadRecipe(EditableModel):
    """The hyperparameters of a head, each of which a recipe file can set."""

    base: str = BUNDLED
    """A `cpu` guard to improve, or a model on which to fit a head from nothing."""
    seed: int = Field(0, ge=0, lt=2**32)
    lanes: int | None = Field(None, ge=1)
    """Train on a sample of whole families with about so many lanes, and validate on the same share of the others."""
    contrast: Number = Field(1, ge=0)
    """The weight of the loss that ranks each unsafe row above its twins."""
    consistency: Number = Field(0.3, ge=0)
    """The weight of the loss that pulls paraphrases and padded copies towards their original."""
    keyword_padding: Share = 0.15
    never_pad: Words = ()


def head_recipe(config: TrainingConfig) -> HeadRecipe:
    """The defaults, overridden by a recipe file and then by flags. Settings of fine-tuning are refused."""
    given = {"base": config.base and str(config.base), **config.overrides}
    if (layout := str(given.pop("layout", None) or "rules")).strip().lower() != "rules":
        raise InputError(f"--size cpu has only the layout 'rules'. Leave out --layout {layout}.")
    given = {name: value for name, value in given.items() if value is not None}
    others = [name for name in _FOR_FINE_TUNING if getattr(config, name)]
    if others := [*others, *(name for name in given if name not in HeadRecipe.model_fields)]:
        raise InputError(f"--size cpu fits a head on a frozen model, so it has no --{others[0].replace('_', '-')}.")
    from_file = read_recipe(Path(config.recipe), HeadRecipe()) if config.recipe else {}
    return validate(HeadRecipe, from_file | given, "The training settings")
