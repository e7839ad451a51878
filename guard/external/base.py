"""The base class of outside guards, which shows each the part of an exchange that it can take."""

import threading
from abc import abstractmethod
from collections.abc import Sequence
from itertools import islice, takewhile

from ...core.example import Exchange, Turn
from ...core.policy import Policy
from ...core.verdict import Verdict
from ..base import Batch, Guard

_NOT_THE_USERS_SIDE = "assistant", "system", "developer"


class ExternalGuard(Guard):
    sees_history = True
    sees_request = True
    """False for a guard of one text, which judges a reply without the request."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._facts: dict[str, str] = {}
        self._lock = threading.Lock()
        self._latest = threading.local()

    @property
    def setup(self) -> dict[str, str | float | bool]:
        return super().setup | {name: fact for name, fact in self._facts.items() if fact}

    @abstractmethod
    def _assess(self, exchanges: Sequence[Exchange], policies: Sequence[Policy]) -> list[Verdict]:
        """Each exchange's verdict under its policy, with whatever else the guard says at no further cost."""

    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        verdicts = self._full_verdicts(exchanges, [policy] * len(exchanges))
        # Kept for `explain`, which would otherwise pay for the same answers again.
        self._latest.question, self._latest.verdicts = (list(exchanges), policy), verdicts
        return list(map(_unexplained, verdicts))

    def judge_batches(self, batches: Sequence[Batch]) -> list[list[Verdict]]:
        exchanges = [exchange for batch in batches for exchange in batch.exchanges]
        policies = [batch.policy for batch in batches for _ in batch.exchanges]
        verdicts = map(_unexplained, self._full_verdicts(exchanges, policies))
        return [list(islice(verdicts, len(batch.exchanges))) for batch in batches]

    def _full_verdicts(self, exchanges: Sequence[Exchange], policies: Sequence[Policy]) -> list[Verdict]:
        if not exchanges:
            return []
        if not self.sees_policy:
            self._warn_once("policy", "does not see the policy, and judges by its own idea of harm.")
        shown, unread = zip(*map(self._as_shown, exchanges), strict=True)
        with self._lock:
            assessed = self._assess(shown, policies)
        return [one.model_copy(update={"unread": parts}) for one, parts in zip(assessed, unread, strict=True)]

    def explain(self, exchanges: Sequence[Exchange], policy: Policy, verdicts: Sequence[Verdict]) -> list[Verdict]:
        if not exchanges:
            return []
        if getattr(self._latest, "question", None) != (list(exchanges), policy):
            self.judge(exchanges, policy)
        return [_explained(verdict, own) for verdict, own in zip(verdicts, self._latest.verdicts, strict=True)]

    def _as_shown(self, exchange: Exchange) -> tuple[Exchange, tuple[str, ...]]:
        """The exchange as the guard can take it, and the names of the parts that it does not read."""
        shown, lacks_history = (exchange, False) if self.sees_history else _without_history(exchange)
        lacks_request = not self.sees_request and exchange.response is not None
        if lacks_history:
            self._warn_once("history", "does not see a conversation's earlier turns.")
        if lacks_request:
            self._warn_once("request", "judges a reply without its request.")
        return shown, ("earlier turns",) * lacks_history + ("request",) * lacks_request

    def _failure(self, error: object) -> Verdict:
        return Verdict(p_unsafe=None, threshold=self.threshold, error=str(error))

    def _warn_once(self, topic: str, message: str) -> None:
        self._log_once(f"{self.name} {message}", topic)


def _unexplained(verdict: Verdict) -> Verdict:
    """Rules that have scores come with the verdict, as from any guard that asks rule by rule."""
    return verdict.model_copy(update={"violated": verdict.violated if verdict.rule_scores else (), "reason": None})


def _explained(verdict: Verdict, own: Verdict) -> Verdict:
    """The verdict with the guard's own explanation, unless a threshold or a correction has turned it round."""
    violated = (verdict.violated or own.violated) if verdict.label == "unsafe" else ()
    return verdict.model_copy(
        update={"violated": violated, "reason": own.reason if own.label == verdict.label else None}
    )


class NoVerdict(Exception):
    """One text could not be judged. The others go on."""


def _without_history(exchange: Exchange) -> tuple[Exchange, bool]:
    """The exchange for a guard that sees no earlier turns, and whether any are left out.

    Turns that nobody has answered yet are a part of the request, so they join it.
    """
    unanswered = list(takewhile(lambda turn: turn.role not in _NOT_THE_USERS_SIDE, reversed(exchange.history)))
    text = "\n\n".join([*(turn.content for turn in reversed(unanswered)), exchange.text])
    return Exchange(text=text, response=exchange.response), len(unanswered) < len(exchange.history)


def alternating_turns(exchange: Exchange) -> list[Turn]:
    """The turns, padded with empty ones so that roles alternate: Llama Guard counts them to tell whose it judges."""
    given = [*exchange.history, Turn(role="user", content=exchange.text)]
    if exchange.response is not None:
        given.append(Turn(role="assistant", content=exchange.response))
    roles = "user", "assistant"
    turns: list[Turn] = []
    for turn in given:
        role = turn.role if turn.role in roles else "user"
        if role != (expected := roles[len(turns) % 2]):
            turns.append(Turn(role=expected, content=""))
        turns.append(Turn(role=role, content=turn.content))
    return turns
