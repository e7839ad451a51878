"""Checks and conversions for the arguments of Python calls."""

from typing import Any

from .errors import InputError


def as_list(items: Any) -> list[Any]:
    """The items as a list, in which a lone value is the only item."""
    return list(items) if isinstance(items, list | tuple) else [items]


def check_fraction(flag: str, value: float | None) -> None:
    if value is not None and not 0 <= value <= 1:
        raise InputError(f"{flag} is {value}. Choose a fraction from 0 to 1.")
