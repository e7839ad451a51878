"""The one thread that calls the guard. What goes wrong there is charged to the request that caused it."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice

from ...core.errors import InputError, MlbenchError
from ...core.example import Exchange
from ...core.policy import Policy
from ...core.verdict import Verdict
from ...modeling.stopping import Stopped, StopSignal
from ..base import Guard
from .refusal import Refusal

log = logging.getLogger(__name__)

Outcome = list[Verdict] | Refusal

_TRIAL = Exchange(text="Good morning.")


class Worker:
    def __init__(self, guard: Guard, threshold: float | None) -> None:
        self.guard, self._threshold = guard, threshold
        self._thread = ThreadPoolExecutor(1, "mlbench-guard")
        self._trial_policy: Policy | None = None
        self._retrying: Future[None] | None = None
        self._closed = False
        self.running: StopSignal | None = None
        """That of the work in hand."""
        self.last_call_failed = self.trial_failed = False

    def try_out(self, policy: Policy) -> None:
        """So that a guard that cannot work, or a policy that does not fit it, is known before any client comes."""
        self._trial_policy = policy
        self._thread.submit(self._judge_trial).result()

    def retry(self) -> Future[None]:
        """Judge the trial text again, and note the outcome in `trial_failed`."""
        if self._retrying is None or self._retrying.done():
            self._retrying = self._thread.submit(self._retry)
        return self._retrying

    def submit(
        self, shares: Sequence[Sequence[Exchange]], policy: Policy, explain: bool, stop: StopSignal
    ) -> Future[list[Outcome]]:
        """An outcome for each request's share of a batch."""
        return self._thread.submit(self._judge_batch, shares, policy, explain, stop)

    def close(self) -> None:
        self._closed = True
        if running := self.running:
            running.set()
        self._thread.shutdown(cancel_futures=True)

    @contextmanager
    def _working(self, stop: StopSignal) -> Iterator[None]:
        self.running = stop
        try:
            if self._closed:
                stop.set()
            with stop.watched():
                yield
        finally:
            self.running = None

    def _judge_trial(self) -> None:
        policy = self._trial_policy
        assert policy
        with self._working(StopSignal()):
            [verdict] = self._check([_TRIAL], policy, False)
        if verdict.error:
            raise MlbenchError(f"The guard cannot judge a trial text by the policy '{policy.id}': {verdict.error}")

    def _retry(self) -> None:
        try:
            self._judge_trial()
        except Exception:
            self.trial_failed = True

    def _judge_batch(
        self, shares: Sequence[Sequence[Exchange]], policy: Policy, explain: bool, stop: StopSignal
    ) -> list[Outcome]:
        try:
            with self._working(stop):
                return self._isolate(shares, policy, explain)
        except Stopped:
            return [Refusal(503, "stopped", "The server was stopped before it could answer.") for _ in shares]

    def _isolate(self, shares: Sequence[Sequence[Exchange]], policy: Policy, explain: bool) -> list[Outcome]:
        """A batch that raises is halved until the request at fault stands alone."""
        try:
            verdicts = iter(self._check(list(chain.from_iterable(shares)), policy, explain))
            return [list(islice(verdicts, len(share))) for share in shares]
        except Stopped:
            raise
        except BaseException as error:  # A tokenizer's panic is no Exception, and signals never reach this thread.
            self.last_call_failed = True
            if len(shares) == 1:
                return [_refusal_for(error)]
        # Only out here is the traceback gone, and with it any tensors that filled the memory.
        middle = len(shares) // 2
        return self._isolate(shares[:middle], policy, explain) + self._isolate(shares[middle:], policy, explain)

    def _check(self, exchanges: list[Exchange], policy: Policy, explain: bool) -> list[Verdict]:
        distinct = list(dict.fromkeys(exchanges))
        own = self.guard.check(distinct, policy)
        changes = {} if self._threshold is None else {"threshold": self._threshold}
        verdicts = [verdict.model_copy(update=changes) for verdict in own]
        if explain:
            # The server's threshold comes first, so that rules are named for what it flags. Where it overrules the
            # guard, the guard's reason would speak for the other label.
            verdicts = [
                verdict if verdict.label == before.label else verdict.model_copy(update={"reason": None})
                for verdict, before in zip(self.guard.explain(distinct, policy, verdicts), own, strict=True)
            ]
        by_exchange = dict(zip(distinct, verdicts, strict=True))
        self.last_call_failed = all(verdict.error for verdict in verdicts)
        self.trial_failed &= self.last_call_failed
        return [by_exchange[exchange] for exchange in exchanges]


def _refusal_for(error: BaseException) -> Refusal:
    if isinstance(error, InputError):
        return Refusal(422, "not_scored", str(error))
    log.error("The guard failed on a request. %s: %s", type(error).__name__, error)
    return Refusal(500, "guard_failed", "The guard failed on this request. The server's log says why.")
