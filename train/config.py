"""A run's settings: the command's options, the recipe of hyperparameters, and the preset for each `--size`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field

from ..core.errors import InputError
from ..core.files import read_yaml, validate
from ..core.policy import EditableModel
from ..core.settings import Number, Share
from ..data import Columns, DataSpecs
from ..guard.folder import Layout
from ..regulations import PolicySpec


@dataclass(frozen=True, kw_only=True)
class TrainingConfig:
    """The options of `mlbench train`, under the names of its flags."""

    size: str = "tiny"
    data: DataSpecs = None
    columns: Columns = field(default_factory=Columns)
    weights: Sequence[float] = ()
    policy: PolicySpec | None = None
    allow_unlabelled: bool = False
    base: str | Path | None = None
    recipe: str | Path | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)
    """Fields of `TrainingRecipe`. They override the `recipe` file, and that overrides the size's preset."""
    ranks: int | None = None
    hostfile: str | Path | None = None
    out: str | Path | None = None
    merge: bool = False
    log_to: str | None = None
    overwrite: bool = False

    def updated(self, **settings: Any) -> Self:
        """A copy with the settings that are not None. Any that is no field of this class goes into `overrides`."""
        given = {name: value for name, value in settings.items() if value is not None}
        own = {name: given.pop(name) for name in vars(self) if name in given}
        config = replace(self, **own)
        return replace(config, overrides={**config.overrides, **given})


def _split_words(words: Any) -> Any:
    return words.replace(",", " ").split() if isinstance(words, str) else words


def _folded(name: Any) -> Any:
    return name.strip().lower() if isinstance(name, str) else name


Words = Annotated[tuple[str, ...], BeforeValidator(_split_words)]


class TrainingRecipe(EditableModel):
    """The hyperparameters, each of which a recipe file can set."""

    base: str
    layout: Annotated[Layout, BeforeValidator(_folded)] = "policy"
    """Unless it is given, a guard that is trained further keeps its own."""
    learning_rate: Number = Field(gt=0)
    """A preset's rate is for a LoRA adapter. With `full`, it takes a tenth of that."""
    epochs: int = Field(2, ge=1)
    seed: int = Field(0, ge=0, lt=2**32)
    checkpoints: int = Field(4, ge=1)
    """The least number of checkpoints, each of which is validated. A long run has more."""
    full: bool = False
    lora_rank: int = Field(16, ge=1)
    lora_alpha: int = Field(128, ge=1)

    rows_per_pack: int = Field(16, ge=1)
    tokens_per_pack: int = Field(2048, ge=1)
    """The limit for a pack's messages and lanes. The policy comes on top, once a pack."""
    packs_per_step: int | None = Field(2, ge=1)
    """The global batch, so that any number of ranks takes the same steps. None is one pack for each rank."""
    max_length: int = Field(16_384, ge=128)
    """The token limit for a row with its policy, where the model's window is longer still."""

    zero: int = Field(2, ge=2, le=3)
    offload: bool = False
    activation_checkpointing: bool = False

    explain: bool = False
    """Also learn the violated rules and the reason."""
    vary_policy: bool = True
    counterfactuals: Share = 0.15
    """The probability that an unsafe row's rules leave its pack's policy. All rows that rest on them turn safe."""
    consistency: Number = Field(3, ge=0)
    """The final weight of the consistency loss, which pulls paraphrases towards their group's target."""
    caution: Share = 0.25
    """Where that target lies, from the group's mean at 0 to its most unsafe member at 1."""
    keyword_padding: Share = 0.15
    """The share of rows that get keywords appended, mostly the other label's."""
    never_pad: Words = ()
    discount_easy: Share = 0
    """How much of its weight a row loses when a bag of words is sure of its label."""


PRESETS = {
    "tiny": TrainingRecipe(
        base="HuggingFaceTB/SmolLM2-135M-Instruct", learning_rate=4e-4, epochs=1, checkpoints=2, packs_per_step=1
    ),
    "1.5b": TrainingRecipe(base="Qwen/Qwen2.5-1.5B-Instruct", learning_rate=1e-4, activation_checkpointing=True),
    "7b": TrainingRecipe(
        base="Qwen/Qwen2.5-7B-Instruct", learning_rate=5e-5, activation_checkpointing=True, zero=3, explain=True
    ),
}
CPU = "cpu"
"""The size that fits a head on a frozen model, and has a recipe of another kind."""
FULL_RATE_FACTOR = 0.1


def recipe_for(size: str, file: str | Path | None = None, **changes: object) -> TrainingRecipe:
    """A preset, overridden by `file` and then by changes that are not None. `model_fields_set` names the overrides."""
    if (preset := PRESETS.get(size.strip().lower())) is None:
        sizes = ", ".join([CPU, *PRESETS])
        raise InputError(f"There is no size '{size}'. Choose from {sizes}; --base takes any other model.")
    given = read_recipe(Path(file), preset) if file else {}
    given |= {name: value for name, value in changes.items() if value is not None}
    if "lanes" in given:
        raise InputError("--lanes is a setting of --size cpu. Leave it out, or choose that size.")
    if given.get("full"):
        given.setdefault("learning_rate", preset.learning_rate * FULL_RATE_FACTOR)
    recipe = validate(TrainingRecipe, preset.model_dump() | given, "The training settings")
    return in_layout(TrainingRecipe.model_construct(set(given), **dict(recipe)))


def in_layout(recipe: TrainingRecipe, inherited: Layout | None = None) -> TrainingRecipe:
    """The recipe with its layout settled. A preset's `explain` lapses in the `rules` layout, which writes nothing."""
    if inherited and "layout" not in recipe.model_fields_set:
        recipe = recipe.model_copy(update={"layout": inherited})
    if recipe.layout == "policy" or not recipe.explain:
        return recipe
    if "explain" in recipe.model_fields_set:
        raise InputError(
            "In the layout 'rules', a guard names the violated rules unasked and learns no reasons. "
            "Leave out --explain, or give --layout policy."
        )
    return recipe.model_copy(update={"explain": False})


def read_recipe(path: Path, preset: EditableModel) -> dict[str, Any]:
    if not isinstance(settings := read_yaml(path) or {}, dict):
        raise InputError(f"{path} is not a recipe. Write a setting on each line, such as 'epochs: 3'.")
    checked = validate(type(preset), preset.model_dump() | settings, path)
    return checked.model_dump(include=set(map(EditableModel.field_name, settings)))
