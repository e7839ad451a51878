"""Keeping ids and groups apart when rows come from several files."""

import logging
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ...core.errors import InputError
from ...core.example import Example
from ...core.text import counted

log = logging.getLogger(__name__)


def join_files(files: dict[Path, list[Example]], *, join_groups: bool = False) -> list[Example]:
    """All examples in order. An id or a group that several files use gets its file's name in front; others stay.

    With `join_groups` such a group stays one, and rows without a group are tied by an id that several files use.
    """
    shared_ids = _shared({example.id for example in examples} for examples in files.values())
    shared_groups = _shared({example.group for example in examples} for examples in files.values())
    if join_groups:
        files = {path: [_grouped(example, shared_ids) for example in examples] for path, examples in files.items()}
        if not (joined_groups := _shared({example.group for example in examples} for examples in files.values())):
            raise InputError(
                "--join-groups found no group or id that is in more than one file. "
                "Give --data each file, and name the column that they share with --group-column."
            )
        log.info("Joined %s across files. The earliest row is the original.", counted(len(joined_groups), "group"))
        shared_groups = set()
    shared = {"id": shared_ids, "parent": shared_ids, "twin": shared_ids, "group": shared_groups}
    joined = []
    for path, examples in files.items():
        prefix = path.relative_to(os.path.commonpath(list(files))).as_posix()
        for example in examples:
            renamed = {
                field: f"{prefix}:{name}"
                for field, names in shared.items()
                if (name := getattr(example, field)) in names
            }
            joined.append(example.model_copy(update=renamed) if renamed else example)
    return _number_repeats(joined)


def _grouped(example: Example, shared_ids: set[str]) -> Example:
    if example.group or example.id not in shared_ids:
        return example
    return example.model_copy(update={"group": example.id})


def _shared(names_by_file: Iterable[set[str | None]]) -> set[str]:
    files_using = Counter(name for names in names_by_file for name in names if name)
    return {name for name, files in files_using.items() if files > 1}


def _number_repeats(examples: list[Example]) -> list[Example]:
    """The second row with the id `7` becomes `7#2`."""
    taken = {example.id for example in examples}
    if len(taken) == len(examples):
        return examples
    log.info("Numbering %s whose id or text repeats an earlier one.", counted(len(examples) - len(taken), "row"))
    uses: Counter[str] = Counter()
    numbered = []
    for example in examples:
        uses[example.id] += 1
        if uses[example.id] > 1:
            while (fresh := f"{example.id}#{uses[example.id]}") in taken:
                uses[example.id] += 1
            example = example.model_copy(update={"id": fresh})
        numbered.append(example)
    return numbered
