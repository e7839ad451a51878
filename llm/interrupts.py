"""Handling Ctrl-C and SIGTERM: the first cancels the work, which may then wind down, and the second stops at once."""

import asyncio
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class Interrupts:
    def __init__(self) -> None:
        self.received: int | None = None
        self._previous_handlers: dict[int, Any] = {}
        self._task: asyncio.Task[Any] | None = None

    def catch(self) -> None:
        """Make a signal cancel the current task. An ignored one, or a SIGTERM that the caller handles, is left."""
        if threading.current_thread() is not threading.main_thread():
            return
        self._task = asyncio.current_task()
        if callable(signal.getsignal(signal.SIGINT)):
            self._previous_handlers[signal.SIGINT] = signal.signal(signal.SIGINT, self._cancel)
        if signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            self._previous_handlers[signal.SIGTERM] = signal.signal(signal.SIGTERM, self._cancel)

    def release(self) -> None:
        """Give the signals back, and end the program as the one that was received would have."""
        for number, handler in self._previous_handlers.items():
            signal.signal(number, handler)
        if self.received:
            raise (KeyboardInterrupt() if self.received == signal.SIGINT else SystemExit(128 + self.received)) from None

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """Stop at the first signal, since no cancellation reaches work that blocks the loop, such as model loading."""
        self._stop_at_next()
        try:
            yield
        finally:
            if not self.received:
                for number in self._previous_handlers:
                    signal.signal(number, self._cancel)

    def _cancel(self, number: int, _: object) -> None:
        self.received = number
        self._stop_at_next()
        if self._task:
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)

    def _stop_at_next(self) -> None:
        for number in self._previous_handlers:
            signal.signal(number, self._interrupt if number == signal.SIGINT else signal.SIG_DFL)

    def _interrupt(self, *_: object) -> None:
        # This ends the program, so `release` has nothing to add.
        self.received = None
        raise KeyboardInterrupt
