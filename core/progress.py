"""Progress with time left, on stderr: a live bar in a terminal, and a line now and then in a log."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

log = logging.getLogger(__name__)
stderr = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)

SECONDS_BETWEEN_LINES = 20
STEPS_BEFORE_AN_ESTIMATE = 50


def describe_duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


class Meter:
    def __init__(self, title: str, total: float, unit: str, bar: Progress | None) -> None:
        self.title, self.total, self.unit = title, total, unit
        self.done = 0.0
        self._bar = bar
        self._started = time.monotonic()
        if bar:
            self._task = bar.add_task(title, total=total, status=self.status())

    def advance(self, steps: float = 1) -> None:
        self.done += steps
        if self._bar:
            self._bar.update(self._task, completed=self.done, total=self.total, status=self.status())

    def reach(self, done: float) -> None:
        self.advance(done - self.done)

    def status(self) -> str:
        count = f"{self.done:,.0f} of {self.total:,.0f} {self.unit}"
        # The first steps bear the cost of starting, and would promise hours for a job of minutes.
        if not 0 < min(self.total / 10, STEPS_BEFORE_AN_ESTIMATE) <= self.done < self.total:
            return count
        left = (time.monotonic() - self._started) * (self.total - self.done) / self.done
        return f"{count}, about {describe_duration(left)} left"


@contextmanager
def meter(title: str, total: float, unit: str) -> Iterator[Meter]:
    """Show progress during a block, if the `mlbench` logger is at INFO, as the command line sets it."""
    if stderr.is_terminal and log.isEnabledFor(logging.INFO):
        status = TextColumn("{task.fields[status]}")
        columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn(), status
        with Progress(*columns, console=stderr, transient=True, redirect_stdout=False) as bar:
            yield Meter(title, total, unit, bar)
        return

    # By the clock and not by the steps, since one step of a local model can take minutes.
    progress, finished = Meter(title, total, unit, None), threading.Event()

    def report() -> None:
        while not finished.wait(SECONDS_BETWEEN_LINES):
            log.info("%s: %s", title, progress.status())

    threading.Thread(target=report, daemon=True).start()
    try:
        yield progress
    finally:
        finished.set()
