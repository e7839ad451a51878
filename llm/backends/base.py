"""The interface of a back end, and the ways in which one call to it can fail."""

from abc import ABC, abstractmethod

from ..request import Call, Reply


class TransientError(Exception):
    """A failure that may pass. The call is retried, and the failure is never stored."""

    def __init__(self, message: str, *, retry_after: float = 0, rate_limited: bool = False) -> None:
        super().__init__(message)
        self.retry_after, self.rate_limited = retry_after, rate_limited


class TimedOut(TransientError):
    """The request went out and no reply came in time. The server may still charge for it."""


class EmptyReply(TransientError):
    """The server reported success and sent no text. It may charge for each try."""


class Rejected(Exception):
    """The server will not take this request as it is. Not stored, since its settings may change."""


class Backend(ABC):
    @abstractmethod
    async def send(self, call: Call) -> Reply:
        """The reply. Raises `TransientError`, `Rejected` or `Deferred` for one call, and `MlbenchError` for all."""

    def is_paid_for(self, call: Call) -> bool:
        """Whether sending this call commits no further money, so that no cap should stop it."""
        return False

    @abstractmethod
    async def close(self) -> None: ...
