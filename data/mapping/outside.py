"""Whole files of outside data to examples, under the flags that apply to each."""

import logging
from collections.abc import Sequence
from pathlib import Path

from ...core.errors import InputError
from ...core.example import Example, Label
from ...core.locales import get_locale
from ...core.text import counted
from ..formats.rows import Row
from .cells import is_blank, parse_label, quoted
from .columns import Columns, RowReader
from .per_file import PerFile

log = logging.getLogger(__name__)


class FileReader:
    """Call `finish` after the last file, to refuse the flags that did nothing."""

    def __init__(self, columns: Columns, *, need_labels: bool) -> None:
        self._rows = RowReader(columns, need_labels=need_labels)
        self._labels = PerFile("--file-label", columns.file_labels, _label)
        self._langs = PerFile("--file-lang", columns.file_langs, lambda spelling: get_locale(spelling).code)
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
