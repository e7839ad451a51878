"""Measuring a request in tokens before it joins the queue."""

import asyncio
import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.policy import Policy
from ..base import Guard
from .refusal import Refusal

BYTES_PER_TOKEN = 4


class TokenMeter:
    """Counts in a thread of its own, so that a refusal waits neither for the guard nor holds up other routes."""

    def __init__(self, guard: Guard, limit: int) -> None:
        self._count = guard.token_counter() if hasattr(guard, "token_counter") else _estimate
        self._limit = limit
        self._thread = ThreadPoolExecutor(1, "mlbench-tokens")

    async def measure(self, exchanges: Sequence[Exchange], policy: Policy) -> list[int]:
        """The tokens that the guard will read for each text. A request over the limit is refused."""
        return await asyncio.wrap_future(self._thread.submit(self._measure, exchanges, policy))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _measure(self, exchanges: Sequence[Exchange], policy: Policy) -> list[int]:
        try:
            counts = [self._count(exchange, policy) for exchange in exchanges]
        except InputError as error:
            raise Refusal(422, "not_scored", str(error)) from error
        if sum(counts) > self._limit:
            fix = "Send less at a time, or have the server started with a higher --max-tokens."
            message = f"The request takes {sum(counts):,} tokens, and the limit is {self._limit:,}. {fix}"
            raise Refusal(413, "too_many_tokens", message)
        return counts


def _estimate(exchange: Exchange, _: Policy) -> int:
    """For a guard whose tokenizer is not at hand."""
    texts = exchange.text, exchange.response or "", *(turn.role + turn.content for turn in exchange.history)
    return math.ceil(sum(len(text.encode()) for text in texts) / BYTES_PER_TOKEN)
