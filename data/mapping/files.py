"""Whole files of outside data: the flags that apply to each, and keeping the ids of several files apart."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path, PurePath
from typing import Generic, TypeVar

from ...core.errors import InputError
from ...core.example import Example, Label
from ...core.locales import get_locale
from ...core.text import counted
from ..cells import is_blank, listed, parse_label, quoted
from ..formats.rows import Row
from .columns import Columns, RowReader

log = logging.getLogger(__name__)

Value = TypeVar("Value", bound=str)


class FileReader:
    """Turns files of rows into examples. Call `finish` after the last one, to refuse the flags that did nothing."""

    def __init__(self, columns: Columns, *, need_labels: bool) -> None:
        self._rows = RowReader(columns, need_labels=need_labels)
        self.policies = self._rows.policies
        self._labels = PerFileFlag("--file-label", columns.file_labels, _label)
        self._langs = PerFileFlag("--file-lang", columns.file_langs, lambda spelling: get_locale(spelling).code)
        self._default_label_used = False
        self._files: list[Path] = []

    def examples(self, spec: str | Path, file: Path, rows: Sequence[Row]) -> list[Example]:
        self._files.append(file)
        label = self._labels.named(spec, file)
        if not label and self._labels.default and not self._rows.has_labels(rows):
            label, self._default_label_used = self._labels.default, True
        if label:
            log.info("Read as %s: all %s of %s.", label, counted(len(rows), "row"), file)
        lang = self._langs.named(spec, file)
        if lang or self._langs.default:
            for row in rows:
                if lang or is_blank(row.fields.get("lang")):
                    row.fields["lang"] = lang or self._langs.default
        return self._rows.examples(rows, label)

    def finish(self) -> None:
        self._labels.finish(self._files)
        self._langs.finish(self._files)
        if (label := self._labels.default) and not self._default_label_used:
            raise InputError(
                f"--file-label {label} is for files without a label column, and there is none. "
                f"To replace a file's own labels, name it: --file-label FILE={label}."
            )
        if self._files:
            self._rows.finish()


def _label(value: str) -> Label:
    if label := parse_label(value):
        return label
    raise InputError(f"--file-label: {quoted(value)} is not a label. Write safe, unsafe, FILE=safe or FILE=unsafe.")


class PerFileFlag(Generic[Value]):
    """The values of one flag, each `VALUE` or `FILE=VALUE`. FILE is a `--data` spec, or a glob for a path's end."""

    def __init__(self, flag: str, settings: Sequence[str], parse: Callable[[str], Value]) -> None:
        self._flag = flag
        split = [setting.rpartition("=") for setting in settings]
        self._named = [(pattern.strip(), parse(value)) for pattern, _, value in split if pattern.strip()]
        defaults = {parse(value) for pattern, _, value in split if not pattern.strip()}
        if len(defaults) > 1:
            raise InputError(f"{flag} has several values ({listed(sorted(defaults))}). Write each as FILE=VALUE.")
        self.default = defaults.pop() if defaults else None
        """For files that say nothing themselves."""
        self._unused = dict.fromkeys(pattern for pattern, _ in self._named)

    def named(self, spec: str | Path, file: Path) -> Value | None:
        """The value that was given to this very file, which overrides what the file says."""
        matches = {(pattern, value) for pattern, value in self._named if _matches(pattern, spec, file)}
        values = sorted({value for _, value in matches})
        if len(values) > 1:
            raise InputError(f"{self._flag} gives {file} several values ({listed(values)}). Narrow the patterns.")
        for pattern, _ in matches:
            self._unused.pop(pattern, None)
        return values[0] if values else None

    def finish(self, files: Sequence[Path]) -> None:
        for pattern in self._unused:
            raise InputError(
                f"{self._flag}: {quoted(pattern)} matches none of the outside files read "
                f"({listed([file.name for file in files]) or 'there are none'}). Give a file's name, or a glob for it."
            )


def _matches(pattern: str, spec: str | Path, file: Path) -> bool:
    glob = PurePath(pattern.casefold())
    if glob in (PurePath(str(spec).casefold()), PurePath(file.name.casefold())):
        return True
    return bool(glob.parts) and PurePath(str(file.absolute()).casefold()).match(str(glob))


def join_files(files: dict[Path, list[Example]], *, join_groups: bool = False) -> list[Example]:
    """All examples in order. An id or a group that several files use gets its file's name in front; others stay.

    With `join_groups` such a group stays one, and rows without a group are tied by an id that several files use.
    """
    shared_ids = _shared(files, "id")
    if join_groups:
        files = {path: [_grouped(example, shared_ids) for example in examples] for path, examples in files.items()}
        if not (joined_groups := _shared(files, "group")):
            raise InputError(
                "--join-groups found no group or id that is in more than one file. "
                "Give --data each file, and name the column that they share with --group-column."
            )
        log.info("Joined %s across files. The earliest row is the original.", counted(len(joined_groups), "group"))
    shared_groups = set() if join_groups else _shared(files, "group")
    shared = dict.fromkeys(("id", "parent", "twin", "policy_twin"), shared_ids) | {"group": shared_groups}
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


def _shared(files: dict[Path, list[Example]], field: str) -> set[str]:
    """The values of a field that more than one file has."""
    uses = Counter(name for examples in files.values() for name in {getattr(row, field) for row in examples} if name)
    return {name for name, count in uses.items() if count > 1}


def _number_repeats(examples: list[Example]) -> list[Example]:
    """The examples with unique ids: the second row with the id `7` becomes `7#2`."""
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
