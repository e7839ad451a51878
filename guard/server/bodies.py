"""Reading a request's body within limits, and noticing that its client has gone."""

import asyncio
import json
from collections.abc import Coroutine
from typing import Any, TypeVar

from pydantic import BaseModel, model_validator
from starlette.requests import ClientDisconnect, Request

from ...core.errors import InputError
from ...core.files import Record, validate
from ...data.mapping.cells import unpack
from ...data.mapping.messages import unique_keys
from .limits import Limits
from .refusal import Refusal

Result = TypeVar("Result")

# What OpenAI's and Anthropic's clients say about a request. No model is shown it.
_METADATA = "metadata", "user", "safety_identifier"


class Body(BaseModel, extra="forbid", strict=True):
    """Refuses an unknown field that holds anything: a misspelt `response` must not get the request judged instead."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls_and_metadata(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {key: value for key, value in fields.items() if value is not None and key not in _METADATA}


async def read_body(request: Request, record: type[Record], limits: Limits) -> Record:
    try:
        async with asyncio.timeout(limits.upload_seconds):
            content = await _read_bytes(request, limits.body_bytes)
    except TimeoutError:
        message = f"The body did not arrive within {limits.upload_seconds:g} s. Send it again."
        raise Refusal(408, "slow_upload", message, {"Connection": "close"}) from None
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
    """Counted as they come, since a chunked body declares no length."""
    too_large = Refusal(413, "body_too_large", f"The body is over the limit of {limit:,} bytes. Send less at a time.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > limit:
            raise too_large
    return content


async def while_connected(request: Request, work: Coroutine[Any, Any, Result]) -> Result:
    """Cancel `work` if the client hangs up. The body must have been read."""
    working, hung_up = asyncio.create_task(work), asyncio.create_task(_hang_up(request))
    try:
        await asyncio.wait((working, hung_up), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        hung_up.cancel()


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
