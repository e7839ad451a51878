"""The base of `Client` and `DryRun`: how a request becomes calls, and when a bad reply earns another attempt."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from pydantic import BaseModel

from ..core.text import fingerprint
from .endpoints import Model
from .ledger.store import Ledger
from .parsing import read_answer
from .request import Answer, Answered, Call, NoAnswer, Reply, Request, strict_schema

ATTEMPTS = 3
# A local model that rambles costs minutes, and it has no reasoning to make room for.
LOCAL_ATTEMPTS = 2
MAX_TOKENS_GROWTH = 2.5
# At temperature 0 a new seed would only bring the same unreadable reply.
RETRY_TEMPERATURE = 0.4


class Asker(ABC):
    """Gets typed answers from the ledger, and has a subclass fetch the replies that are not there."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.on_reply: Callable[[bool], None] = lambda is_new: None
        """Called for each reply, with whether it had to be fetched."""

    async def ask(self, model: Model, request: Request[Answer]) -> Answered[Answer]:
        """The model's answer. Raises `NoAnswer` where it gives none, and `Deferred` where a later run may get one."""
        key = request_key(model, request)
        max_tokens = request.max_tokens + (0 if model.is_local else model.endpoint.reasoning_tokens)
        call = Call(key, request, int(key[:7], 16), request.temperature, max_tokens)
        attempt, attempts = 0, LOCAL_ATTEMPTS if model.is_local else ATTEMPTS
        while True:
            stored = self._stored(call, (f"{key}-{later}" for later in range(attempt + 1, attempts)))
            reply = stored or await self._fetch(model, call)
            self.on_reply(stored is None)
            try:
                return Answered(read_answer(reply, request), key)
            except NoAnswer as failure:
                attempt += 1
                if failure.reason == "refused" or attempt == attempts:
                    raise
                call = _next_attempt(replace(call, key=f"{key}-{attempt}"), failure)

    def _stored(self, call: Call, retry_keys: Iterable[str]) -> Reply | None:
        """The ledger's reply, unless it is empty or answers a cut prompt. Older ledgers hold those too."""
        reply = self.ledger.get(call.key)
        if not reply or not reply.fault(call.request.texts):
            return reply
        # Where a retry has made up for an empty reply, its answer stands.
        if reply.is_empty and any(retry and not retry.is_empty for retry in map(self.ledger.get, retry_keys)):
            return reply
        return self.ledger.copy_usable(call.key, call.request.texts)

    @abstractmethod
    async def _fetch(self, model: Model, call: Call) -> Reply: ...


def _next_attempt(call: Call, failure: NoAnswer) -> Call:
    if failure.reason == "cut off":
        # With the limit in its key, a request that ran out of it is asked again once `reasoning_tokens` is raised.
        max_tokens = int(call.max_tokens * MAX_TOKENS_GROWTH)
        return replace(call, key=f"{call.key}-{max_tokens}", max_tokens=max_tokens)
    return replace(
        call, seed=call.seed + 1, temperature=max(call.temperature, RETRY_TEMPERATURE), spell_out_schema=True
    )


def request_key(model: Model, request: Request[Answer]) -> str:
    """A request's key in the ledger: what is asked and of whom, so a new address or time-out costs nothing."""
    messages = [(message.role, message.content) for message in request.messages]
    parameters = request.temperature, request.max_tokens, model.endpoint.options, request.sample
    return fingerprint(model.name, messages, _schema_hash(request.answer_type), parameters, length=32)


@cache
def _schema_hash(answer_type: type[BaseModel]) -> str:
    return fingerprint(strict_schema(answer_type))
