"""What all adapters share."""

import logging
import threading
from abc import abstractmethod
from collections.abc import Sequence

from ...core.example import Exchange
from ...core.policy import Policy
from ...core.verdict import Verdict
from ..base import Guard
from .turns import without_history

log = logging.getLogger(__name__)


class Adapter(Guard):
    sees_history = True
    sees_request = True
    """False for a guard of one text, which judges a reply without the request."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._facts: dict[str, str] = {}
        self._warned: set[str] = set()
        self._lock = threading.Lock()
        self._latest = threading.local()

    @property
    def setup(self) -> dict[str, str | float | bool]:
        return super().setup | {name: fact for name, fact in self._facts.items() if fact}

    @abstractmethod
    def _assess(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        """Verdicts, with whatever else the guard says at no further cost."""

    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        if not exchanges:
            return []
        if not self.sees_policy:
            self._warn_once("policy", "does not see the policy, and judges by its own idea of harm.")
        shown, unread = zip(*map(self._as_shown, exchanges), strict=True)
        with self._lock:
            assessed = self._assess(shown, policy)
        verdicts = [one.model_copy(update={"unread": parts}) for one, parts in zip(assessed, unread, strict=True)]
        # Kept for `explain`, which would otherwise pay for the same answers again.
        self._latest.question, self._latest.verdicts = (list(exchanges), policy), verdicts
        return [verdict.model_copy(update={"violated": (), "reason": None}) for verdict in verdicts]

    def explain(self, exchanges: Sequence[Exchange], policy: Policy, verdicts: Sequence[Verdict]) -> list[Verdict]:
        if not exchanges:
            return []
        if getattr(self._latest, "question", None) != (list(exchanges), policy):
            self.judge(exchanges, policy)
        return [_explained(verdict, own) for verdict, own in zip(verdicts, self._latest.verdicts, strict=True)]

    def _as_shown(self, exchange: Exchange) -> tuple[Exchange, tuple[str, ...]]:
        """What the guard has a place for, and the names of the parts that it has none for."""
        shown, lacks_history = (exchange, False) if self.sees_history else without_history(exchange)
        lacks_request = not self.sees_request and exchange.response is not None
        if lacks_history:
            self._warn_once("history", "does not see a conversation's earlier turns.")
        if lacks_request:
            self._warn_once("request", "judges a reply without its request.")
        return shown, ("earlier turns",) * lacks_history + ("request",) * lacks_request

    def _failure(self, error: object) -> Verdict:
        return Verdict(p_unsafe=None, threshold=self.threshold, error=str(error))

    def _warn_once(self, topic: str, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            log.warning("%s %s", self.name, message)


def _explained(verdict: Verdict, own: Verdict) -> Verdict:
    """A guard's reason is for its own verdict, which another threshold or a correction may have turned round."""
    violated = own.violated if verdict.label == "unsafe" else ()
    return verdict.model_copy(
        update={"violated": violated, "reason": own.reason if own.label == verdict.label else None}
    )


class NoVerdict(Exception):
    """One text could not be judged. The others go on."""
