"""Stopping a guard's work from another thread, once nobody waits for it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any


class Stopped(Exception):
    """The work was given up, and has no result."""


class StopSignal:
    """Shared by the thread that scores and the one that waits for it."""

    def __init__(self) -> None:
        self.is_set = False
        self.created = self.last_polled = time.monotonic()

    def set(self) -> None:
        self.is_set = True

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Within this block, `stop_if_asked` obeys this signal."""
        token = _signal.set(self)
        try:
            stop_if_asked()
            yield
        finally:
            _signal.reset(token)


_signal: ContextVar[StopSignal | None] = ContextVar("stop_signal", default=None)


def stop_if_asked() -> None:
    """For a guard to call between the steps of its work. It also shows that the work goes on."""
    if signal := _signal.get():
        signal.last_polled = time.monotonic()
        if signal.is_set:
            raise Stopped


def stop_between_layers(model: Any) -> None:
    """Make a model's forward pass stoppable, since a single one over a long text can take minutes."""
    from torch.nn import ModuleList

    for layers in model.modules():
        if isinstance(layers, ModuleList):
            for layer in layers:
                layer.register_forward_pre_hook(lambda *_: stop_if_asked())
