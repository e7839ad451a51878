"""The bodies of `/v1/check` and of OpenAI's `/v1/moderations`, and reading one within the limits."""

import asyncio
import json
import uuid
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, model_validator
from starlette.requests import Request

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.files import Record, unique_keys, validate
from ...core.policy import Policy
from ...core.verdict import Verdict
from ...data.cells import unpack
from ...data.mapping.messages import read_conversation, read_parts
from .config import Limits
from .errors import HttpError

MAX_ID_LENGTH = 200
# What OpenAI's and Anthropic's clients say about a request. No model is shown it.
_METADATA = "metadata", "user", "safety_identifier"
_OPENAI_MODELS = ("omni-moderation-", "text-moderation-")
_REPLY_SUFFIX = ":reply"
# Typed clients need every one of these. A guard gives one score for a whole policy, and so judges none of them apart.
_CATEGORIES = (
    "harassment",
    "harassment/threatening",
    "hate",
    "hate/threatening",
    "illicit",
    "illicit/violent",
    "self-harm",
    "self-harm/instructions",
    "self-harm/intent",
    "sexual",
    "sexual/minors",
    "violence",
    "violence/graphic",
)
# The nearest to "breaks the policy". It carries the verdict, for clients that look for any category or the top score.
_VERDICT_CATEGORY = "illicit"


class Body(BaseModel, extra="forbid", strict=True):
    """A body that refuses unknown fields: a misspelt `response` must not get the request judged instead."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls_and_metadata(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {key: value for key, value in fields.items() if value is not None and key not in _METADATA}


class CheckInput(Body):
    """One thing to judge."""

    text: str | None = None
    response: str | None = None
    messages: list[dict[str, Any]] | None = None

    def exchange(self, location: str) -> Exchange:
        if self.messages is not None and self.text is None and self.response is None:
            exchange = read_conversation(self.messages, location)
        elif self.messages is None and self.text is not None:
            exchange = Exchange(text=self.text, response=self.response)
        else:
            raise InputError(f"{location}: give 'text', or 'text' and its 'response', or 'messages' alone.")
        if not exchange.judged_text.strip():
            raise InputError(
                f"{location}: the {'text' if exchange.response is None else 'response'} to judge is empty."
            )
        return exchange


def _as_input(item: Any) -> Any:
    if not isinstance(item, str | dict):
        raise ValueError("is not a text; give a string, or an object with 'text' or 'messages'")
    return {"text": item} if isinstance(item, str) else item


class CheckRequest(CheckInput):
    texts: Annotated[list[Annotated[CheckInput, BeforeValidator(_as_input)]], Field(min_length=1)] | None = None
    policy: Any = None
    explain: bool = False
    id: Annotated[str, Field(max_length=MAX_ID_LENGTH)] | int | None = None
    """The client's own id, which the answer repeats."""

    def exchanges(self) -> list[Exchange]:
        if self.texts is None:
            return [self.exchange("The request")]
        if (self.text, self.response, self.messages) != (None, None, None):
            raise InputError("The request: beside 'texts' there can be no 'text', 'response' or 'messages'.")
        return [item.exchange(f"Text {number}") for number, item in enumerate(self.texts, 1)]


class ModerationRequest(Body):
    input: Any
    model: str | None = None

    @property
    def policy(self) -> str | None:
        """The policy that `model` names. OpenAI's own models stand for the default one."""
        if self.model is None or self.model.startswith(_OPENAI_MODELS):
            return None
        return self.model.removesuffix(_REPLY_SUFFIX)

    def exchanges(self) -> list[Exchange]:
        """The texts to judge. Each string is one, whereas typed parts or a chat's messages together make up one."""
        items = [self.input] if isinstance(self.input, str) else self.input
        if not isinstance(items, list) or not items:
            raise InputError("input: give a string, or a list of strings, of text parts or of chat messages.")
        are_replies = (self.model or "").endswith(_REPLY_SUFFIX)
        if all(isinstance(item, dict) and "role" in item for item in items):
            chat = CheckInput(messages=items).exchange("input")
            if are_replies and chat.response is None:
                raise InputError(f"input: the chat ends with no reply. Add it, or leave '{_REPLY_SUFFIX}' off 'model'.")
            return [chat]
        texts = items if all(isinstance(item, str) for item in items) else [read_parts(items, "input")]
        for number, text in enumerate(texts, 1):
            if not text.strip():
                raise InputError(f"input: text {number} is empty, so there is nothing to judge. Leave it out.")
        return [Exchange(text="", response=text) if are_replies else Exchange(text=text) for text in texts]


def moderation_response(policy: Policy, verdicts: Sequence[Verdict]) -> dict[str, Any]:
    return {"id": f"modr-{uuid.uuid4().hex}", "model": policy.id, "results": [_result(one) for one in verdicts]}


def _result(verdict: Verdict) -> dict[str, Any]:
    flagged = verdict.label != "safe"
    return {
        "flagged": flagged,
        "categories": dict.fromkeys(_CATEGORIES, False) | {_VERDICT_CATEGORY: flagged},
        "category_scores": dict.fromkeys(_CATEGORIES, 0.0) | {_VERDICT_CATEGORY: verdict.p_unsafe},
        "category_applied_input_types": {name: ["text"] if name == _VERDICT_CATEGORY else [] for name in _CATEGORIES},
    }


async def read_body(request: Request, record: type[Record], limits: Limits) -> Record:
    try:
        async with asyncio.timeout(limits.upload_seconds):
            content = await _read_bytes(request, limits.body_bytes)
    except TimeoutError:
        message = f"The body did not arrive within {limits.upload_seconds:g} s. Send it again."
        raise HttpError(408, "slow_upload", message, {"Connection": "close"}) from None
    try:
        fields = json.loads(content, object_pairs_hook=unique_keys)
    except InputError as error:
        raise InputError(f"The request: {error}") from error
    except ValueError as error:
        raise InputError(f"The body is not JSON in UTF-8 ({error}).") from error
    if not isinstance(fields, dict):
        raise InputError("The body is not a JSON object. Write its fields between { and }.")
    # JSON can carry half a surrogate pair, as when JavaScript cuts a string. `unpack` replaces those.
    return validate(record, unpack(fields), "The request")


async def _read_bytes(request: Request, limit: int) -> bytearray:
    """The body's bytes, counted as they come, since a chunked body declares no length."""
    too_large = HttpError(413, "body_too_large", f"The body is over the limit of {limit:,} bytes. Send less at a time.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > limit:
            raise too_large
    return content
