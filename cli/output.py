"""Results to stdout and everything else to stderr. Users' and models' text is shown as text."""

import logging
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..core.files import to_json
from ..core.progress import stderr

# A terminal would obey these.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
WIDTH_IN_A_PIPE = 160


class StderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print_message(record.getMessage(), "Warning: " if record.levelno >= logging.WARNING else "")


def print_message(message: str, label: str) -> None:
    stderr.print(Text.assemble((label, "bold red" if label.startswith("E") else "bold yellow"), _printable(message)))


def say(text: str = "", style: str = "") -> None:
    _stdout().print(Text(_printable(text), style), soft_wrap=True)


def can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def confirm(question: str) -> bool:
    """Ask a yes-or-no question on the terminal. Anything but a yes is a no."""
    stderr.print(Text(f"{_printable(question)} [y/N] "), end="")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def print_json(value: Any) -> None:
    print(to_json(value, indent=2))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], *, figures_from: int | None = None) -> None:
    """Print a table to stdout. Columns from `figures_from` on are aligned to the right."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, name in enumerate(columns):
        is_figure = figures_from is not None and index >= figures_from
        table.add_column(Text(_printable(name)), justify="right" if is_figure else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(f"{cell:,}" if isinstance(cell, int) else _printable(str(cell))) for cell in row))
    _stdout().print(table)
    say()


def _stdout() -> Console:
    console = Console(highlight=False)
    return console if console.is_terminal else Console(highlight=False, width=WIDTH_IN_A_PIPE)


def _printable(text: str) -> str:
    return _CONTROL_CHARACTERS.sub("\ufffd", text)
