"""Retries, back-off and the limit on requests in flight, for the model client and for guards on a server."""

import asyncio
import logging
import random
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from ..endpoints import Model
from .base import EmptyReply, Rejected, TimedOut, TransientError

log = logging.getLogger(__name__)

Result = TypeVar("Result")

# Their pauses add up to more than the minute over which rate limits are counted.
TRIES = 10
TRIES_IF_EMPTY = 3
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 30
NOTICEABLE_SECONDS = 10
# After this many calls in a row have failed for good, the fault is the server's and not theirs.
FAILURES_TO_GIVE_UP = 12


class Retrier:
    """Runs the calls to one model under its throttle, and retries each after a `TransientError`."""

    def __init__(self, model: Model) -> None:
        self.is_stopping = False
        """Once this is set, a failed call is not tried again."""
        self._name, self._throttle = model.name, Throttle(model.concurrency)
        self._has_warned = self._has_succeeded = False
        self._failures_in_a_row = 0
        self._may_yet_succeed: set[str] = set()

    async def run(self, send: Callable[[], Awaitable[Result]]) -> Result:
        """The result of `send`. Raises its last error once the tries are used up."""
        slot, ticket = AsyncExitStack(), 0

        async def attempt() -> Result:
            nonlocal ticket
            await slot.aclose()
            ticket = await slot.enter_async_context(self._throttle.slot())
            return await send()

        async def before_pause(state: RetryCallState) -> None:
            error = _error_of(state)
            if not self._has_warned and (state.upcoming_sleep > NOTICEABLE_SECONDS or isinstance(error, TimedOut)):
                self._has_warned = True
                log.info("%s is slow to answer (%s). Trying again.", self._name, error)
            # Pausing in the slot keeps other calls from running into the same rate limit.
            if error.rate_limited:
                self._throttle.slow_down(ticket)
            else:
                await slot.aclose()

        retry = retry_if_exception_type(TransientError)
        retrying = AsyncRetrying(retry=retry, stop=self._is_last, wait=_pause, before_sleep=before_pause, reraise=True)
        async with slot:
            result: Result = await retrying(attempt)
            self._throttle.speed_up()
        self._failures_in_a_row, self._has_succeeded = 0, True
        return result

    def gives_up_after(self, error: TransientError | Rejected, in_flight: Collection[str] = ()) -> bool:
        """Count a call that has failed for good, and return whether the whole job should stop."""
        # A model that answers some requests may reject others at no cost, and the rest of the job is worth finishing.
        if isinstance(error, Rejected) and self._has_succeeded:
            return False
        self._failures_in_a_row += 1
        if self._failures_in_a_row == FAILURES_TO_GIVE_UP:
            # Rejections come back sooner than answers, so the calls that are in flight get their chance.
            self._may_yet_succeed = set(in_flight) if isinstance(error, Rejected) else set()
        return self._failures_in_a_row >= FAILURES_TO_GIVE_UP and self._may_yet_succeed.isdisjoint(in_flight)

    def _is_last(self, state: RetryCallState) -> bool:
        tries = TRIES_IF_EMPTY if isinstance(_error_of(state), EmptyReply) else TRIES
        return self.is_stopping or state.attempt_number >= tries


def _pause(state: RetryCallState) -> float:
    backoff = wait_exponential(FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)(state) * random.uniform(0.75, 1.25)
    return max(_error_of(state).retry_after, backoff)


def _error_of(state: RetryCallState) -> TransientError:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, TransientError)
    return error


class Throttle:
    """A limit on requests in flight that halves under rate limits and creeps back up, which a semaphore cannot."""

    def __init__(self, max_in_flight: int) -> None:
        self._max_in_flight = max_in_flight
        self._limit = float(max_in_flight)
        self._in_flight = 0
        self._cuts = 0
        self._waiting: deque[asyncio.Future[None]] = deque()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[int]:
        """Wait for a turn. Yields a ticket for `slow_down`."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
            yield self._cuts
        finally:
            if not turn.cancelled():
                self._in_flight -= 1
            self._admit()

    def slow_down(self, ticket: int) -> None:
        # Requests sent before the last cut were sent at the old rate, and say nothing about the new one.
        if ticket == self._cuts:
            self._cuts += 1
            self._limit = max(1.0, self._limit / 2)

    def speed_up(self) -> None:
        self._limit = min(self._max_in_flight, self._limit + 1 / self._limit)

    def _admit(self) -> None:
        while self._waiting and self._in_flight < int(self._limit):
            if not (turn := self._waiting.popleft()).cancelled():
                self._in_flight += 1
                turn.set_result(None)
