"""What sets each known guard apart, as `known.yaml` declares it."""

from functools import cache
from importlib.resources import files
from pathlib import PurePath
from typing import Any

import yaml
from pydantic import BaseModel

from ..answers import Grammar


class InstructionUse(BaseModel, frozen=True, extra="forbid"):
    """How a guard takes a prompt that is written out, in place of its chat template's."""

    found_in: str = ""
    """Where users get the maker's instruction. Empty where the guard can do without one."""
    package: str = ""
    constant: str = ""
    """The module and name under which the maker's package holds it."""
    is_user_turn: bool = False
    """Whether it goes through the chat template. Otherwise it is the whole prompt."""
    ending: str = ""
    """The white space that it ends in, which files do not keep reliably."""


class Declaration(BaseModel, frozen=True, extra="forbid"):
    name: str
    ids: list[str]
    ollama: str = ""
    """The guard's name in Ollama's library, without a tag."""
    ollama_history: bool = False
    """Whether Ollama's template for it shows earlier turns."""
    base: str = ""
    """The model that a LoRA adapter goes on."""

    typed_content: bool = False
    generation_prompt: bool = True
    with_policy: dict[str, Any] | None = None
    """The template's arguments that pass a policy: `$rules` is its text, and `$categories` its rules by code."""
    without_policy: dict[str, Any] | None = {}
    """The arguments for the guard's own taxonomy. None where it has none."""
    instruction: InstructionUse | None = None

    answer: str
    safe: str
    unsafe: str
    borderline: str = ""
    """A label that is a violation in strict mode alone."""
    code: str = ""
    """The letter before a category's number."""
    names_categories: bool = False
    """Whether it answers with a category's name, and not its code."""
    max_tokens: int = 64
    open_ended: bool = False

    @property
    def labels(self) -> list[str]:
        return [label for label in (self.safe, self.unsafe, self.borderline) if label]

    def grammar(self, strict: bool) -> Grammar:
        counts = {self.safe: False, self.unsafe: True, self.borderline: strict}
        return Grammar(self.answer, {label.casefold(): counts[label] for label in self.labels}, self.open_ended)

    def id_like(self, source: str) -> str | None:
        """The id that a folder or a served model is named after."""
        name = PurePath(source).name.casefold()
        return next((hub_id for hub_id in self.ids if PurePath(hub_id).name.casefold() == name), None)


@cache
def declarations() -> dict[str, Declaration]:
    written = yaml.safe_load(files(__package__).joinpath("known.yaml").read_bytes())
    return {name: Declaration(name=name, **fields) for name, fields in written.items()}


def in_ollamas_library(served_name: str) -> Declaration | None:
    """The known guard that a name such as `llama-guard3:8b-q4_K_M` stands for."""
    name = PurePath(served_name).name.partition(":")[0].casefold()
    return next((declared for declared in declarations().values() if name and declared.ollama == name), None)


def recognise(source: str) -> str:
    """The name of the known guard that a model is, going by its own name. Empty for any other."""
    return next((name for name, declared in declarations().items() if declared.id_like(source)), "")
