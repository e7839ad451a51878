"""What the client asks of a back end."""

from abc import ABC, abstractmethod

from ..request import Call, Reply


class Transient(Exception):
    """A fault that may pass. It is tried again, and never stored."""

    def __init__(self, message: str, *, wait: float = 0, rate_limited: bool = False) -> None:
        super().__init__(message)
        self.wait, self.rate_limited = wait, rate_limited


class Unanswered(Transient):
    """The request went out and no reply came in time. The server may still charge for it."""


class Empty(Transient):
    """The server reported success and sent no text. It may charge for each try."""


class Rejected(Exception):
    """The server will not take this request as it is. Not stored, since its settings may change."""


class Backend(ABC):
    @abstractmethod
    async def send(self, call: Call) -> Reply:
        """Raises `Transient`, `Rejected` or `Deferred` for one call, and `MlbenchError` where none can succeed."""

    def is_paid_for(self, call: Call) -> bool:
        """Whether sending this call commits no further money, so that no cap should stop it."""
        return False

    @abstractmethod
    async def close(self) -> None: ...
