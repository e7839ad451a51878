"""Caps on tokens and cost that hold across reruns and count the requests in flight."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from math import inf

from .backends.base import TimedOut
from .endpoints import Config
from .ledger.store import Ledger, Usage
from .request import Call, Deferred, Reply


@dataclass(frozen=True)
class Amount:
    tokens: float = 0
    cost: float = 0

    def __add__(self, other: "Amount") -> "Amount":
        return Amount(self.tokens + other.tokens, self.cost + other.cost)

    def __mul__(self, factor: float) -> "Amount":
        return Amount(self.tokens * factor, self.cost * factor)

    def within(self, cap: "Amount") -> bool:
        return self.tokens <= cap.tokens and self.cost <= cap.cost


NO_CAP = Amount(inf, inf)


class OverBudget(Deferred):
    """The request does not fit under the cap."""


class Budget:
    def __init__(self, cap: Amount, config: Config, ledger: Ledger) -> None:
        self.cap = cap
        self._config, self._ledger = config, ledger
        self.usage = {(row.model, row.stage): row for row in ledger.usage()}
        self.spent = self.total([*self.usage.values(), *ledger.lost_usage()])
        self.largest_hold = Amount()
        self.reached = False
        self._held = Amount()
        self._in_flight = 0
        self._call_ended = asyncio.Event()

    def amount(self, model: str, input_tokens: int, output_tokens: int) -> Amount:
        price = self._config.price(model)
        return Amount(input_tokens + output_tokens, price.of(input_tokens, output_tokens) if price else 0)

    def total(self, usage: Iterable[Usage]) -> Amount:
        return sum((self.amount(row.model, row.input_tokens, row.output_tokens) for row in usage), Amount())

    def charge(self, model: str, stage: str, reply: Reply) -> None:
        tokens = reply.input_tokens, reply.output_tokens
        self.usage[model, stage] = self.usage.get((model, stage), Usage(model, stage)).plus(*tokens)
        self.spent += self.amount(model, *tokens)

    def charge_unusable(self, model: str, stage: str, reply: Reply) -> None:
        """Count a reply that is not stored against the cap, in later runs too."""
        self._ledger.add_in_flight(model, stage, reply.input_tokens, reply.output_tokens)
        self.spent += self.amount(model, reply.input_tokens, reply.output_tokens)

    @asynccontextmanager
    async def hold(self, model: str, call: Call) -> AsyncIterator[None]:
        """Set aside the most that a call can use while it is in flight."""
        # The prompt's size is an estimate, and tokenizers differ by about this much.
        most_tokens = 2 * call.request.input_tokens, call.max_tokens
        most = self.amount(model, *most_tokens)
        self.largest_hold = Amount(max(most.tokens, self.largest_hold.tokens), max(most.cost, self.largest_hold.cost))
        while not (self.spent + self._held + most).within(self.cap):
            if not self._in_flight:
                self.reached = True
                raise OverBudget
            self._call_ended.clear()
            await self._call_ended.wait()
        row_id: int | None = self._ledger.add_in_flight(model, call.request.stage, *most_tokens)
        self._held += most
        self._in_flight += 1
        try:
            yield
        except (asyncio.CancelledError, TimedOut):
            # The server may go on with it and charge for it, so it stays in the ledger.
            row_id = None
            self.spent += most
            raise
        except Deferred:
            # It goes out in a batch file, and will be charged when its reply comes.
            self._held += most
            raise
        finally:
            self._held += most * -1
            self._in_flight -= 1
            self._call_ended.set()
            self._ledger.remove_in_flight(row_id)
