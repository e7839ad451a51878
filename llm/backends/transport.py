"""HTTP to any OpenAI-compatible server, Azure included, for the model client and for guards on a server."""

import asyncio
import json
import math
import os
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Any, TypeVar

import httpx2
import openai

from ...core.errors import InputError, MlbenchError
from ...core.progress import describe_duration
from ..endpoints import OPENAI, Model, origin_of
from ..request import Call, Reply
from .base import Backend, Rejected, TimedOut, TransientError
from .completions import (
    Body,
    Dialect,
    describe_error,
    is_content_filter,
    is_too_long,
    read_completion,
    refusal,
    reply_to,
)

Result = TypeVar("Result")

CHAT, COMPLETIONS, MODERATIONS = "/chat/completions", "/completions", "/moderations"
MAX_WAIT_SECONDS = 600
CONNECT_SECONDS = 10
# How long a server may be unreachable: briefly at first, when the address is likely wrong, and later for a restart.
FIRST_CONTACT_SECONDS = 2
RESTART_SECONDS = 12

# Not every server says these with a status of their own.
_WRONG_KEY = re.compile(r"api.key.(is )?(not valid|invalid)|(invalid|incorrect|valid).api.key", re.I)
_WRONG_MODEL = re.compile(r"model.not.(found|exist)|(invalid|unknown).model|not a valid model", re.I)
_MASKED_KEY = re.compile(r"[\w-]*\*{3,}[\w-]*")


class Filtered(Exception):
    """The server's content filter refused the request. Its `args` are the server's message and the body sent."""


class Transport:
    """Posts to one route of a model's server, and turns each failure into an error that says whether to retry."""

    def __init__(self, model: Model, route: str) -> None:
        self.served_model = ""
        """The model's name in the server's replies, which often holds its version."""
        self._model, self._route, endpoint = model, route, model.endpoint
        self._key_variable = endpoint.key_variable or ("OPENAI_API_KEY" if model.endpoint_name == OPENAI else "")
        self._key = os.environ.get(self._key_variable, "").strip()
        url = endpoint.url or os.environ.get("OPENAI_BASE_URL", "").strip()
        self._url_setting = "the endpoint's url" if endpoint.url else "OPENAI_BASE_URL"
        if not self._key and (endpoint.key_variable or not url):
            other_way = "" if url else ", or set OPENAI_BASE_URL to a server of your own"
            raise InputError(f"{model.name} needs a key. Set {self._key_variable}{other_way}.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{self._key_variable} holds characters that no key has. Copy the key again.")
        # People paste the whole address of a request, and the client adds these parts itself.
        added = r"/openai(/deployments/.*|/?)$" if endpoint.api_version else r"/chat/completions/?$"
        self._url = re.sub(added, "", url) or "https://api.openai.com/v1"
        self._server = origin_of(self._url)
        if not self._server:
            raise InputError(f"{self._url_setting} is not a URL. Write it like http://localhost:8000/v1.")
        self._has_answered = False
        self._unreachable_since: float | None = None
        # A client for each request in flight: one pool's bookkeeping grows with the square of its connections.
        self._idle: list[openai.AsyncOpenAI] = []
        self._tls = httpx2.create_ssl_context()

    async def post(
        self,
        write_body: Callable[[], Body],
        read: Callable[[Any, Body], Result | None],
        learn: Callable[[str, Body], None],
    ) -> Result:
        """What `read` makes of the reply and the body that was sent. It returns None for a reply of another shape.

        `learn` is told of a complaint about the body. If `write_body` then writes another, that is sent at once.
        """
        response = await self._request(body := write_body())
        try:
            content = json.loads(response.content)
        except (ValueError, RecursionError):
            content = response.text
        if response.is_success and (result := read(content, body)) is not None:
            self._has_answered, self.served_model = True, str(content.get("model") or "")
            return result

        complaint = self._redact(describe_error(content))
        if response.status_code in (200, 400, 403, 422) and is_content_filter(complaint):
            raise Filtered(complaint, body)
        if response.status_code in (400, 403, 422, 500):
            learn(complaint, body)
            if write_body() != body:
                return await self.post(write_body, read, learn)
        raise self._classify(response, complaint)

    async def _request(self, body: Body) -> httpx2.Response:
        client = self._idle.pop() if self._idle else self._connect()
        timeout = self._model.endpoint.timeout
        try:
            # The client's own time-out restarts with every byte, so a dribbling server could outlast it.
            async with asyncio.timeout(timeout):
                response = await client.post(self._route, body=body, cast_to=httpx2.Response)
        except openai.APIStatusError as error:
            response = error.response
        except TimeoutError:
            raise TimedOut(f"no reply from {self._server} within the endpoint's timeout of {timeout:g} s") from None
        except openai.APIConnectionError as error:
            if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
                self._note_unreachable(error.__cause__)
            raise TransientError(f"the connection to {self._server} failed") from None
        finally:
            self._idle.append(client)
        self._unreachable_since = None
        return response

    def _connect(self) -> openai.AsyncOpenAI:
        settings: dict[str, Any] = {
            "api_key": self._key or "none",
            "max_retries": 0,
            "timeout": httpx2.Timeout(None, connect=CONNECT_SECONDS),
            # A redirect would carry the prompt, and Azure's key header, to an address that the user never named.
            "http_client": openai.DefaultAsyncHttpxClient(verify=self._tls, follow_redirects=False),
        }
        if api_version := self._model.endpoint.api_version:
            return openai.AsyncAzureOpenAI(azure_endpoint=self._url, api_version=api_version, **settings)
        return openai.AsyncOpenAI(base_url=self._url, **settings)

    def _note_unreachable(self, cause: Exception) -> None:
        self._unreachable_since = self._unreachable_since or time.monotonic()
        seconds, name = time.monotonic() - self._unreachable_since, self._model.name
        if self._has_answered and seconds >= RESTART_SECONDS:
            raise MlbenchError(
                f"{self._server} has stopped answering for {name}. Start it and run this again."
            ) from None
        if not self._has_answered and seconds >= FIRST_CONTACT_SECONDS:
            raise MlbenchError(
                f"Cannot reach {self._server} for {name} ({str(cause) or 'timed out'}). "
                f"Check {self._url_setting}, and that the server is running."
            ) from None

    def _classify(self, response: httpx2.Response, complaint: str) -> Exception:
        status, name = response.status_code, self._model.name
        is_page = "text/html" in response.headers.get("content-type", "")
        cause = f"HTTP {status}: {'a web page' if is_page else complaint}"
        if status in (401, 403) or (status == 400 and _WRONG_KEY.search(complaint)):
            fix = f"Check {self._key_variable}." if self._key_variable else "Give the endpoint a key_variable."
            return InputError(f"{self._server} did not accept the key for {name} ({cause}). {fix}")
        is_another_site = status < 400 and not self._has_answered and (is_page or status >= 300)
        if status in (404, 405) or is_another_site or (status == 400 and _WRONG_MODEL.search(complaint)):
            fix = f"Check the model's name and {self._url_setting}, which usually ends in /v1."
            if self._model.endpoint.api_version:
                fix = "Check the deployment's name, and the endpoint's url and api_version."
            return InputError(f"{self._server} does not serve {name} ({cause}). {fix}")
        if status == 402 or "insufficient_quota" in complaint:
            return MlbenchError(
                f"The account behind {name} is out of credit ({cause}). Top it up, then run this again."
            )
        if 400 <= status < 500 and status not in (408, 409, 429):
            fix = "; lower the endpoint's reasoning_tokens, or give the model a longer context"
            return Rejected(cause + fix if is_too_long(complaint) and self._route == CHAT else cause)
        if (wait := retry_after(response.headers)) > MAX_WAIT_SECONDS:
            return MlbenchError(f"{self._server} asks for a pause of {describe_duration(wait)}. Run this again then.")
        return TransientError(cause, retry_after=wait, rate_limited=status == 429)

    def _redact(self, text: str) -> str:
        """An error's text without the key, which servers quote back whole or with its middle starred."""
        text = text.replace(self._key, "[key]") if len(self._key) > 4 else text
        return _MASKED_KEY.sub("[key]", text[:400])

    async def close(self) -> None:
        """Close the connections, which belong to the running event loop. A later `post` opens new ones."""
        while self._idle:
            await self._idle.pop().close()


class OpenAIBackend(Backend):
    """The back end for `openai:NAME` and for the endpoints of the configuration file."""

    def __init__(self, model: Model) -> None:
        self._transport, self._dialect = Transport(model, CHAT), Dialect(model)

    async def send(self, call: Call) -> Reply:
        try:
            return await self._transport.post(
                lambda: self._dialect.body(call),
                lambda content, sent: (completion := read_completion(content)) and reply_to(call, completion, sent),
                self._dialect.learn,
            )
        except Filtered as error:
            return refusal(*error.args)

    async def close(self) -> None:
        await self._transport.close()


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that a server asks us to wait."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if math.isfinite(wait := float(headers[name])):
                return wait / per_second
    date = parsedate_tz(headers.get("retry-after", ""))
    return mktime_tz(date) - time.time() if date else 0
