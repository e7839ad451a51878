"""What one cell means, whichever format or spreadsheet it came through."""

import json
import math
import re
import unicodedata
from collections.abc import Collection
from itertools import islice
from typing import Any

from ..core.errors import InputError
from ..core.example import Label
from ..core.files import unique_keys
from ..core.text import one_line, well_formed
from ..core.withholding import unless_withheld

_LABELS: dict[str, Label] = {
    **dict.fromkeys(("safe", "0", "false", "no"), "safe"),
    **dict.fromkeys(("unsafe", "1", "true", "yes"), "unsafe"),
}
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0")
_NUMBER = re.compile(r"([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?) ?(%?)")


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))


def as_text(value: Any) -> str:
    text = "" if value is None else str(value)
    return text if text.isascii() else well_formed(text)


def as_name(value: Any) -> str:
    """An id or the like, without stray spaces or the `.0` that pandas and Excel add to whole numbers."""
    name = as_text(value).strip()
    whole = name.endswith((".0", ",0")) and _WHOLE_NUMBER.fullmatch(name)
    return whole[1] if whole else name


def as_class(value: Any) -> str:
    """The form in which label values are compared. Unlike `fold`, it keeps `-1` apart from `1`."""
    return as_name(unicodedata.normalize("NFKC", as_text(value))).casefold()


def unpack(value: Any) -> Any:
    """A list or an object, which a flat format holds as JSON. A cell that is not sound JSON stays as it is."""
    try:
        return _well_formed(json.loads(value, object_pairs_hook=unique_keys) if isinstance(value, str) else value)
    except (InputError, ValueError, RecursionError):
        return value


def _well_formed(value: Any) -> Any:
    if isinstance(value, list):
        return [_well_formed(item) for item in value]
    if isinstance(value, dict):
        return {key: _well_formed(item) for key, item in value.items()}
    return as_text(value) if isinstance(value, str) else value


def quoted(value: Any) -> str:
    """A value for an error message: on one line and short, or nothing of it under `withholding_text`."""
    text = one_line(as_text(value)[:200])
    return unless_withheld(repr(text if len(text) <= 60 else text[:60] + "…"))


def listed(values: Collection[Any], most: int = 30) -> str:
    shown = ", ".join(map(quoted, islice(values, most)))
    return shown if len(values) <= most else f"{shown} and {len(values) - most:,} more"


def parse_label(value: Any) -> Label | None:
    """The label that safe/unsafe, 0/1, false/true or no/yes stands for. None for anything else, blanks included."""
    return _LABELS.get(as_class(value))


def parse_number(value: Any, place: str = "") -> float:
    """A finite number such as `0.25`, `0,25` or `25 %`. A comma is always the decimal mark. `place` opens the error."""
    text = unicodedata.normalize("NFKC", as_text(value)).replace("−", "-").strip()
    match = _NUMBER.fullmatch(text)
    if not match or not math.isfinite(number := float(match[1].replace(",", "."))):
        problem = f"{quoted(value)} is not a number. Write it like 0.25, 0,25 or 25%."
        raise InputError(f"{place}: {problem}" if place else problem)
    return number / 100 if match[2] else number
