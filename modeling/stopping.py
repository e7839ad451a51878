"""Stopping a guard's work from another thread, once nobody waits for it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any


class Stopped(Exception):
    """The work was given up, and has no result."""


class StopSignal:
    """A flag that the waiting thread sets, and the scoring thread polls."""

    def __init__(self) -> None:
        self.is_set = False
        self.created = self.last_polled = time.monotonic()

    def set(self) -> None:
        self.is_set = True

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Has `stop_if_asked` obey this signal within the block."""
        token = _signal.set(self)
        try:
            stop_if_asked()
            yield
        finally:
            _signal.reset(token)


_signal: ContextVar[StopSignal | None] = ContextVar("stop_signal", default=None)


def stop_if_asked() -> None:
    """Raises `Stopped` if the signal is set. A guard calls it between steps, which also shows that it is alive."""
    if signal := _signal.get():
        signal.last_polled = time.monotonic()
        if signal.is_set:
            raise Stopped


def stop_between_layers(model: Any) -> None:
    """Makes a model's forward pass stoppable, since a single one over a long text can take minutes."""
    from torch.nn import ModuleList

    for layers in model.modules():
        if isinstance(layers, ModuleList):
            for layer in layers:
                layer.register_forward_pre_hook(lambda *_: stop_if_asked())
