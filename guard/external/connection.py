"""Requests to an OpenAI-compatible server, with the builder's handling of addresses, keys, errors and pauses."""

import asyncio
import json
import math
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, TypeVar

from ...core.errors import MlbenchError
from ...llm import client
from ...llm.backends.base import Rejected, Transient
from ...llm.backends.completions import describe_error, is_content_filter, is_too_long
from ...llm.backends.openai import OpenAIBackend
from ...llm.backends.throttle import Throttle
from ...llm.endpoints import Model
from ...llm.tasks import for_each, run
from ...modeling.stopping import stop_if_asked
from .answers import ALTERNATIVES, Token
from .base import NoVerdict

Result = TypeVar("Result")
Body = dict[str, Any]
CHAT, COMPLETIONS, MODERATIONS = "/chat/completions", "/completions", "/moderations"
# What to ask for next when a server refuses so many. Azure gives five, and reasoning models none.
_FEWER_ALTERNATIVES = {ALTERNATIVES: 5, 5: 0}


class Connection(OpenAIBackend):
    def __init__(self, model: Model, path: str) -> None:
        super().__init__(model)
        self.answered_as = ""
        """The model's name in the server's replies, which often holds its version."""
        self._path = path
        self._alternatives = ALTERNATIVES
        self._failures_in_a_row = 0

    def ask(self, bodies: Sequence[Body], read: Callable[[Any, Body], Result | None]) -> list[Result | NoVerdict]:
        """`read` takes a reply and what was sent, and gives None for a reply of another shape."""
        results: dict[int, Result | NoVerdict] = {}
        throttle = Throttle(self._model.concurrency)

        async def ask_one(place: int) -> None:
            stop_if_asked()
            try:
                results[place] = await self._ask_with_retries(bodies[place], read, throttle)
            except NoVerdict as fault:
                results[place] = fault

        async def ask_all() -> None:
            try:
                await for_each(range(len(bodies)), ask_one, self._model.concurrency)
            finally:
                # Clients belong to this call's event loop.
                await self.close()
                self._idle.clear()

        run(ask_all())
        return [results[place] for place in range(len(bodies))]

    async def _ask_with_retries(
        self, body: Body, read: Callable[[Any, Body], Result | None], throttle: Throttle
    ) -> Result:
        for tries in count(1):
            async with throttle.slot() as ticket:
                try:
                    result = await self._ask_once(body, read)
                    break
                except Transient as fault:
                    if tries == client.TRIES:
                        raise self._given_up(fault) from None
                    if fault.rate_limited:
                        throttle.slow_down(ticket)
                    await asyncio.sleep(max(fault.wait, client.backoff(tries)))
        throttle.speed_up()
        self._failures_in_a_row = 0
        return result

    def _given_up(self, fault: Transient) -> Exception:
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= client.FAILURES_TO_GIVE_UP:
            return MlbenchError(f"{self._model.name} keeps failing ({fault}). Mend that, and run this again.")
        return NoVerdict(f"The server failed ({fault}).")

    async def _ask_once(self, body: Body, read: Callable[[Any, Body], Result | None]) -> Result:
        alternatives, sent = self._alternatives, self._as_accepted(body)
        response = await self._post(self._path, sent)
        try:
            content = json.loads(response.content)
        except (ValueError, RecursionError):
            content = response.text
        if response.is_success and (result := read(content, sent)) is not None:
            self._has_answered, self.answered_as = True, str(content.get("model") or "")
            return result

        complaint = self._redact(describe_error(content))
        if response.status_code in (200, 400, 403, 422) and is_content_filter(complaint):
            raise NoVerdict(f"The server's content filter refused the text ({complaint}).")
        if response.status_code in (400, 403, 422, 500):
            if "logprobs" in complaint.lower() and alternatives:
                self._alternatives = min(self._alternatives, _FEWER_ALTERNATIVES[alternatives])
            else:
                self._dialect.learn(complaint, sent)
            if self._as_accepted(body) != sent:
                return await self._ask_once(body, read)
        if isinstance(fault := self._explain(response, complaint), Rejected):
            said = complaint if is_too_long(complaint) and self._path != CHAT else fault
            raise NoVerdict(f"The server refused the text ({said}).")
        raise fault

    def _as_accepted(self, body: Body) -> Body:
        """The body with our settings, less those that this server has refused."""
        sent = {"model": self._model.model_name} | body
        if self._path == MODERATIONS:
            return sent
        if "temperature" not in self._dialect.refused:
            sent["temperature"] = 0
        if "max_tokens" in self._dialect.refused:
            sent["max_completion_tokens"] = sent.pop("max_tokens")
        if most := self._alternatives:
            sent |= {"logprobs": True, "top_logprobs": most} if self._path == CHAT else {"logprobs": most}
        return sent | self._model.endpoint.options


def read_tokens(choice: Any) -> list[Token]:
    """Log-probabilities in either layout, since servers mix them up between routes. Empty where there are none."""
    try:
        found = choice["logprobs"]
        if found.get("content"):
            steps = [
                (step["token"], step["logprob"], [(one["token"], one["logprob"]) for one in step["top_logprobs"]])
                for step in found["content"]
            ]
        else:
            rivals = [list(top.items()) for top in found["top_logprobs"]]
            steps = list(zip(found["tokens"], found["token_logprobs"], rivals, strict=True))
        return [_token(*step) for step in steps]
    except (LookupError, TypeError, AttributeError, ValueError):
        return []


def _token(text: str, logprob: float, rivals: list[tuple[str, float]]) -> Token:
    if rivals and text not in dict(rivals):
        rivals.append((text, logprob))
    if not all(isinstance(name, str) for name in (text, *dict(rivals))) or any(math.isnan(one) for _, one in rivals):
        raise ValueError("these are not log-probabilities")
    return Token(text, [(rival, math.exp(min(one, 0))) for rival, one in rivals])
