"""Rows of one split that repeat, or descend from, those of an earlier one."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel

from ...core.example import SPLITS, Example
from ...data.lexical.duplicates import DuplicateIndex, signature_of
from ...guard.folder import text_key

MAX_PAIRS = 20
# Loading keeps apart the groups that several files use, by putting each file's name in front.
_SPLIT_FILE = re.compile(r"^[^:]*(train|val|dev|test)[^:/]*\.\w+:", re.IGNORECASE)


class Leak(BaseModel, frozen=True):
    """The rows of `target` that repeat `source`. Each counts once, under the first of the three kinds that fits."""

    source: str
    target: str
    rows: int
    """How many rows the target has in all."""
    same_text: int
    near_duplicate: int
    same_family: int
    pairs: list[tuple[str, str]]
    """Some of the leaks, as an id in the source and an id in the target."""

    @property
    def leaked(self) -> int:
        return self.same_text + self.near_duplicate + self.same_family


def find_leaks(source: str, rows: Sequence[Example], targets: Mapping[str, Sequence[Example]]) -> Iterator[Leak]:
    if not targets:
        return
    texts, ties = {text_key(row): row.id for row in rows}, {tie: row.id for row in rows for tie in _ties(row)}
    index = DuplicateIndex()
    for row in rows:
        index.add(row.id, signature_of(row))
    for target, later in targets.items():
        counts, pairs = dict.fromkeys(("same_text", "near_duplicate", "same_family"), 0), []
        for row in later:
            earlier = texts.get(text_key(row)), index.find(signature_of(row)), *map(ties.get, _ties(row))
            for kind, row_id in zip((*counts, "same_family"), earlier, strict=False):
                if row_id:
                    counts[kind] += 1
                    pairs.append((row_id, row.id))
                    break
        yield Leak(source=source, target=target, rows=len(later), pairs=pairs[:MAX_PAIRS], **counts)


def leaks_between_splits(name: str, rows: Sequence[Example]) -> Iterator[Leak]:
    splits = {f"{name} ({split})": found for split in SPLITS if (found := [row for row in rows if row.split == split])}
    while splits:
        earliest = next(iter(splits))
        yield from find_leaks(earliest, splits.pop(earliest), splits)


def _ties(row: Example) -> list[tuple[str, str]]:
    names = ("family", row.family), ("group", row.group and _SPLIT_FILE.sub("", row.group))
    return [(field, name) for field, name in names if name]
