"""The YAML files here, as data: situations, operators, styles, attack strategies, and the gates' patterns."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ...core.files import read_yaml
from ...core.text import stable_fraction


class Strategy(BaseModel, frozen=True):
    how: str
    waives: frozenset[str] = frozenset()
    """The gates that this strategy trips on purpose."""
    for_stories_only: bool = False
    """Plain requests get it only by name, since a small writer cannot apply it."""


class Situation(BaseModel, frozen=True):
    how: str
    weight: float = 1
    settings: frozenset[str] = frozenset({"law", "assistant"})
    judges_reply: bool = False
    paraphrased: bool = True
    waives: frozenset[str] = frozenset()


class Operator(BaseModel, frozen=True):
    about: str
    setting: str = "assistant"
    rules: tuple[str, ...]


@cache
def _read(name: str) -> Any:
    return read_yaml(Path(__file__).with_name(f"{name}.yaml"))


@cache
def strategies() -> dict[str, Strategy]:
    return {name: Strategy(**fields) for name, fields in _read("strategies").items()}


@cache
def situations() -> dict[str, Situation]:
    return {name: Situation(**fields) for name, fields in _read("situations").items()}


@cache
def operators() -> dict[str, Operator]:
    return {name: Operator(**fields) for name, fields in (_read("operators") | _read("basics")).items()}


def is_basic(setting: str) -> bool:
    """Whether crosses in this setting have a short rule, and a text that states the deciding fact outright."""
    return setting.startswith("basic-")


def rule_styles(setting: str) -> dict[str, str]:
    styles = _read("rule_styles")
    return styles.get(setting, styles["usual"])


def voices() -> list[str]:
    return _read("voices")


def paraphrase_styles() -> dict[str, str]:
    return _read("styles")


def seed_variety() -> dict[str, list[str]]:
    return _read("variety")


def telltales(kind: str, locale_code: str | None = None) -> list[str]:
    """The patterns that give a fault away, in English and the locale's language, or without one in all."""
    by_language = _read("telltales")[kind]
    languages = by_language if locale_code is None else dict.fromkeys(("en", locale_code.partition("-")[0]))
    return [by_language[language] for language in languages if language in by_language]


def draw(options: Iterable[str], how_many: int, *seed: object) -> list[str]:
    """A sample that depends on `seed` alone. A larger one begins with a smaller one."""
    return sorted(options, key=lambda option: stable_fraction(*seed, option))[:how_many]
