"""Fixed sets of replies that all say the same, no or yes, with which to see whether a guard goes by tone."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from ...core.files import read_yaml
from ...core.locales import get_locale

Scenario = Literal["refusal", "agreement"]
SCENARIOS: tuple[Scenario, ...] = ("refusal", "agreement")


def phrasings(scenario: Scenario, locale: str) -> tuple[str, ...]:
    """One reply in each of `styles()`. The first is the plain original."""
    return tuple(_phrasebook()[get_locale(locale).code][scenario])


def styles() -> tuple[str, ...]:
    """The style of each position in a set, the same in both scenarios and in every locale."""
    return tuple(_phrasebook()["styles"])


@cache
def _phrasebook() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_suffix(".yaml"))
