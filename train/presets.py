"""What each `--size` stands for, and every setting that a recipe file can change."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ..core.errors import InputError
from ..core.files import read_yaml, validate
from ..core.policy import Editable
from ..core.settings import Number, Share


def _listed(words: Any) -> Any:
    return words.replace(",", " ").split() if isinstance(words, str) else words


class TrainingRecipe(Editable):
    base: str
    learning_rate: Number = Field(gt=0)
    """For a LoRA adapter. With `full`, a preset takes a tenth of its own."""
    epochs: int = Field(2, ge=1)
    seed: int = Field(0, ge=0, lt=2**32)
    checkpoints: int = Field(4, ge=1)
    """Each is validated. A long run has more."""
    full: bool = False
    lora_rank: int = Field(16, ge=1)
    lora_alpha: int = Field(128, ge=1)

    rows_per_pack: int = Field(16, ge=1)
    tokens_per_pack: int = Field(2048, ge=1)
    """For the messages. The policy comes on top, once a pack."""
    packs_per_step: int | None = Field(2, ge=1)
    """Over all ranks, so that any number of them takes the same steps. None is one for each rank."""
    max_length: int = Field(16_384, ge=128)
    """For a row with its policy, where the model's window is longer still."""

    zero: int = Field(2, ge=2, le=3)
    offload: bool = False
    activation_checkpointing: bool = False

    explain: bool = False
    """Also learn the violated rules and the reason."""
    vary_policy: bool = True
    counterfactuals: Share = 0.15
    """An unsafe row's chance that its rules leave its pack's policy. All rows that rest on them turn safe."""
    consistency: Number = Field(3, ge=0)
    """The weight of the pull towards a group's cautious target, at the end of a run."""
    caution: Share = 0.25
    """Where that target lies, from the group's mean at 0 to its most unsafe member at 1."""
    keyword_padding: Share = 0.15
    """The share of rows that get keywords appended, mostly the other label's."""
    never_pad: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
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
FULL_RATE_FACTOR = 0.1


def recipe_for(size: str, file: str | Path | None = None, **changes: object) -> TrainingRecipe:
    """A preset, under the settings in `file`, under the changes that are not None.

    Its `model_fields_set` holds what the user chose.
    """
    if (preset := PRESETS.get(size.strip().lower())) is None:
        raise InputError(f"There is no size '{size}'. Choose from {', '.join(PRESETS)}; --base takes any other model.")
    given = (_read(Path(file), preset) if file else {}) | {
        name: value for name, value in changes.items() if value is not None
    }
    if given.get("full"):
        given.setdefault("learning_rate", preset.learning_rate * FULL_RATE_FACTOR)
    recipe = validate(TrainingRecipe, preset.model_dump() | given, "The training settings")
    return TrainingRecipe.model_construct(set(given), **dict(recipe))


def _read(path: Path, preset: TrainingRecipe) -> dict[str, Any]:
    if not isinstance(settings := read_yaml(path) or {}, dict):
        raise InputError(f"{path} is not a recipe. Write a setting on each line, such as 'epochs: 3'.")
    checked = validate(TrainingRecipe, preset.model_dump() | settings, path)
    return checked.model_dump(include=set(map(Editable.field_name, settings)))
