"""A recipe: which stages run, how much each writes, and how the rows are split."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from ..core.files import read_yaml, validate
from ..core.policy import EditableModel, Rule
from ..core.settings import Number, Share
from ..core.text import slug
from .phrasebook import paraphrase_styles, strategies

Stage = Literal["seed", "refined", "attack", "responses", "paraphrases"]
STAGES: tuple[Stage, ...] = get_args(Stage)
SPLIT_SETTINGS = "validation", "test", "held_out", "split_seed"


def _names(value: Any) -> Any:
    """The distinct names in a list or between commas, in any case."""
    names = value.split(",") if isinstance(value, str) else value
    if not isinstance(names, list | tuple):
        return value
    return list(dict.fromkeys(slug(str(name)) for name in names if str(name).strip()))


class Recipe(EditableModel):
    families: int = Field(5, ge=1, le=100_000)
    """For each rule. A family is a seed pair and all that is made from it."""
    top_up: Number = Field(1, ge=0, le=10)
    """How many more seed pairs a rule may try, for each family that it should have."""
    stages: Annotated[tuple[Stage, ...], BeforeValidator(_names)] = STAGES
    """The seed pair is always written, since the rest descends from it. Without `seed`, it is not kept."""

    situations: bool = True
    """False writes plain requests as text twins, takes every family through every stage, and ignores what follows."""
    edited: Share = 0.8
    """The share of a rule's families that are crosses with an edited version of it, where it can have one."""
    countries: int = Field(3, ge=0)
    """The other countries whose bundled rules a locale's are crossed with."""
    operators: int | None = Field(None, ge=0)
    """For each locale. By default, enough for half as many families as its rules have."""
    basics: int = Field(0, ge=0)
    """Further operators for each locale, whose crosses are short and state the deciding fact outright."""
    harmless: int | None = Field(None, ge=0, le=100_000)
    """Sets of six harmless rows, for each locale. By default, one for every 20 of its rules' families."""
    refined_share: Share = 0.03
    attack_share: Share = 0.06
    paraphrase_share: Share = 0.1
    """The shares of families that go through these stages. A new story teaches more than a retold one."""

    attacks: int = Field(2, ge=1)
    """For each family that is attacked, each with another strategy."""
    strategies: Annotated[tuple[str, ...], BeforeValidator(_names)] = ()
    """Those to choose from. By default, all."""
    target_rounds: int = Field(2, ge=1, le=10)
    """The most revisions of an attack against `--target`."""
    paraphrases: int = Field(3, ge=1)
    """For each text that is paraphrased, each in another style."""
    paraphrase_replies: bool = True
    """Whether replies are paraphrased too."""

    quorum: int | None = Field(None, ge=1)
    """The votes that a label needs. By default, four fifths of the judges, rounded up."""

    validation: Share = 0.1
    test: Share = 0.2
    held_out: Share = 0.15
    """The share of provisions whose rules are tested but never trained on."""
    split_seed: int = 0
    """With one or two families a rule, a draw can leave a locale's split thin. Another seed draws again."""

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if unknown := [name for name in self.strategies if name not in strategies()]:
            raise ValueError(f"there is no strategy '{unknown[0]}'; choose from {', '.join(strategies())}")
        if self.paraphrases > len(paraphrase_styles()):
            raise ValueError(f"there are {len(paraphrase_styles())} styles, so ask for at most that many paraphrases")
        if not {*self.stages} - {"paraphrases"} or ("paraphrases" in self.stages and not self.keeps_an_original):
            raise ValueError("stages needs seed, refined or responses, or attack without paraphrases; add one")
        if self.validation + self.test > 1:
            raise ValueError("validation and test add up to more than 1; lower them")
        return self

    @property
    def keeps_an_original(self) -> bool:
        return bool({"seed", "refined", "responses"} & {*self.stages})

    def keeps_rows_of(self, rule: Rule) -> bool:
        return rule.covers == "both" or bool({"seed", "refined", "attack"} & {*self.stages})

    @property
    def attempts(self) -> int:
        """The most seed pairs that a rule may try."""
        return self.families + round(self.families * self.top_up)

    def operators_for(self, rules: int) -> int:
        return math.ceil(rules * self.families / 16) if self.operators is None else self.operators

    def harmless_for(self, rules: int) -> int:
        return math.ceil(rules * self.families / 20) if self.harmless is None else self.harmless

    def share_of(self, stage: Stage) -> float:
        """The share of families that go through a stage. Where seeds are not kept, a family needs the others."""
        shares = {"refined": self.refined_share, "attack": self.attack_share, "paraphrases": self.paraphrase_share}
        if stage not in self.stages:
            return 0
        return shares.get(stage, 1) if self.situations and "seed" in self.stages else 1

    def unless_set(self, *, situations: bool) -> "Recipe":
        """The recipe with this value, unless its author chose one."""
        return self if "situations" in self.model_fields_set else self.model_copy(update={"situations": situations})

    @classmethod
    def stored(cls, fields: dict[str, Any]) -> "Recipe":
        """A manifest's recipe. Format version 1 had only plain requests."""
        return cls(**{"situations": False} | fields)

    @classmethod
    def load(cls, recipe: "Recipe | str | Path | None", **changes: int | None) -> "Recipe":
        """The given recipe, a file's or the default one, with those `changes` that are not None."""
        if isinstance(recipe, str | Path):
            recipe = validate(cls, read_yaml(Path(recipe)) or {}, recipe)
        given = {name: value for name, value in changes.items() if value is not None}
        return validate(cls, (recipe or cls()).model_dump(exclude_unset=True) | given, "The recipe")
