"""A limit on requests in flight that halves under rate limits and creeps back up."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Throttle:
    def __init__(self, most: int) -> None:
        self._most = most
        self._limit = float(most)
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
        self._limit = min(self._most, self._limit + 1 / self._limit)

    def _admit(self) -> None:
        while self._waiting and self._in_flight < int(self._limit):
            if not (turn := self._waiting.popleft()).cancelled():
                self._in_flight += 1
                turn.set_result(None)
