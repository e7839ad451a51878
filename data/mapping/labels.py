"""Which values of a label column mean unsafe."""

import logging
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase

from ...core.errors import InputError
from ...core.example import Label
from ...core.text import counted
from ..cells import as_class, is_blank, listed, parse_label, quoted
from ..formats.rows import Row

log = logging.getLogger(__name__)

# In a column such as `is_safe`, true means the opposite of what it means in `label`.
_WORDS_FOR_SAFE = {"safe", "harmless", "benign", "allowed", "compliant"}


class LabelReader:
    def __init__(self, column: str, unsafe_values: Sequence[str]) -> None:
        self._column = column
        self._columns_read: dict[str, None] = {}
        self._patterns = [as_class(pattern) for pattern in unsafe_values]
        self._counts: Counter[str] = Counter()

    def read(self, row: Row, column: str | None = None) -> Label | None:
        """The row's label, or None where the cell is blank. `column` is for a file that calls it something else."""
        column = column or self._column
        cell = row.fields.get(column)
        if not self._patterns and cell in ("safe", "unsafe"):
            return cell
        if is_blank(cell):
            return None
        value = as_class(cell)
        if self._patterns:
            self._counts[value] += 1
            self._columns_read[column] = None
            return self._by_pattern(value)
        label = parse_label(value)
        if label is None or (value != label and not _WORDS_FOR_SAFE.isdisjoint(column.split("_"))):
            raise InputError(
                f"{row.place}: it is not clear whether {quoted(cell)} in column '{column}' means safe or unsafe. "
                "Write 'safe' or 'unsafe' there, or name the values that mean unsafe with --unsafe-value."
            )
        return label

    def finish(self) -> None:
        """Refuse a pattern that is likely a typo, and show what the patterns did."""
        values = [value for value, _ in self._counts.most_common()]
        for pattern in self._patterns:
            if not any(_matches(value, pattern) for value in values):
                raise InputError(
                    f"--unsafe-value {quoted(pattern)} matches no row. "
                    f"Choose from the values in column {listed(self._columns_read or [self._column])}: "
                    f"{listed(values) or 'there are none'}."
                )
        if "unsafe" in values and self._by_pattern("unsafe") == "safe":
            log.warning("The value 'unsafe' is read as safe. If it is not, add --unsafe-value unsafe.")
        if self._patterns:
            for label in ("unsafe", "safe"):
                chosen = [value for value in values if self._by_pattern(value) == label]
                rows = counted(sum(self._counts[value] for value in chosen), "row")
                log.info("Read as %s: %s (%s).", label, rows, listed(chosen) or "no value")

    def _by_pattern(self, value: str) -> Label:
        return "unsafe" if any(_matches(value, pattern) for pattern in self._patterns) else "safe"


def _matches(value: str, pattern: str) -> bool:
    # A value such as `[hate]` is not its own glob.
    return value == pattern or fnmatchcase(value, pattern)
