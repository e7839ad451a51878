"""Short names for data specs, for tables and for default output folders."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ...core.example import SPLITS
from ...core.text import slug
from ..formats.table import unpacked_name
from ..splits import split_name
from .resolve import local_path

MAX_NAME_LENGTH = 48


def joint_name(specs: Sequence[str | Path]) -> str:
    names = dict.fromkeys(_names(spec)[0] for spec in specs)
    return slug(" ".join(names))[:MAX_NAME_LENGTH].rstrip("-") or "data"


def distinct_names(specs: Sequence[str | Path]) -> list[str]:
    """The shortest name that tells each from the rest: `de` and `fr` for `de/prompts.csv` and `fr/prompts.csv`."""
    choices = [_names(spec) for spec in specs]
    while True:
        uses = Counter(names[0] for names in choices)
        clashing = [names for names in choices if uses[names[0]] > 1 and len(names) > 1]
        if not clashing:
            return [names[0] for names in choices]
        for names in clashing:
            del names[0]


def _names(spec: str | Path) -> list[str]:
    """From the shortest to one that no other spec has."""
    path = local_path(spec).resolve()
    if not path.exists():
        return [path.name, str(spec)]
    name, folder = unpacked_name(path).stem if path.is_file() else path.name, path.parent.name
    short = [] if split_name(name) in SPLITS else [name, folder or name]
    return [*short, f"{folder}/{name}", f"{folder}/{path.name}", str(path)]
