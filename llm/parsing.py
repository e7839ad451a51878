"""Parsing a model's raw text into a validated answer."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from ..core.errors import describe_invalid
from ..core.text import one_line, well_formed
from .request import Answer, NoAnswer, Reply, Request

_START_OF_THOUGHT = re.compile(r"\s*<(?:think|thinking|reasoning)>")
_START_OF_OBJECT = re.compile(r'\{\s*"')
_OBJECT_OR_END_OF_THOUGHT = re.compile(r'(\{\s*")|</(?:think|thinking|reasoning)>')


def read_answer(reply: Reply, request: Request[Answer]) -> Answer:
    if reply.finish == "refusal":
        raise NoAnswer("refused", provider_message=_excerpt(reply.text))
    if reply.finish == "error":
        raise NoAnswer("unreadable", provider_message=_excerpt(reply.text))
    if reply.finish == "length":
        raise NoAnswer("cut off", "the reply used up its tokens")
    text = _after_thinking(reply.text).strip()
    if text and "{" not in text:
        raise NoAnswer("refused", provider_message=_excerpt(text))
    # Any fault spoils the whole reply: what is left beside a broken answer may have been planted in the input.
    try:
        candidates = [fields for fields in _objects(text) if fields.keys() & request.answer_type.model_fields.keys()]
        if len(candidates) > 1:
            examples = _worked_examples(request)
            candidates = [fields for fields in candidates if fields not in examples] or candidates
        answers = [request.answer_type.model_validate(fields) for fields in candidates]
    except ValidationError as error:
        raise NoAnswer("unreadable", describe_invalid(error)) from None
    except (ValueError, RecursionError) as error:
        raise NoAnswer("unreadable", f"broken JSON ({_excerpt(str(error))})") from None
    if not answers:
        raise NoAnswer("unreadable", "no JSON object with the fields asked for")
    if any(answer != answers[0] for answer in answers[1:]):
        raise NoAnswer("unreadable", "several answers that differ")
    return answers[0]


def _after_thinking(text: str) -> str:
    """The text after any reasoning. Some chat templates open the thought themselves, so only its end may show."""
    position = 0
    while mark := _OBJECT_OR_END_OF_THOUGHT.search(text, position):
        position = mark.end()
        if mark[1]:
            # A tag inside a whole object is quoted text.
            with suppress(ValueError, RecursionError):
                position = _DECODER.raw_decode(text, mark.start())[1]
        elif not _START_OF_THOUGHT.match(text, position):
            return text[position:]
    return "" if _START_OF_THOUGHT.match(text) else text


def _objects(text: str) -> Iterator[dict[str, Any]]:
    """The outermost objects in a text, whatever prose or code fences lie between them."""
    position = 0
    while opening := _START_OF_OBJECT.search(text, position):
        fields, position = _DECODER.raw_decode(text, opening.start())
        # Only an escape can still hold a lone surrogate.
        yield json.loads(well_formed(json.dumps(fields, ensure_ascii=False))) if "\\u" in text else fields


def _worked_examples(request: Request[Answer]) -> list[dict[str, Any]]:
    return [fields for turn in request.messages if turn.role == "assistant" for fields in _objects(turn.content)]


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs) and any(fields[name] != value for name, value in pairs):
        raise ValueError("a field has two values")
    return fields


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_unambiguous)


def _excerpt(text: str) -> str:
    return one_line(text)[:200]
