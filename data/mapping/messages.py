"""Chat messages as an exchange. All that they hold becomes text for the guard, or they are refused."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any, Literal

from ...core.errors import InputError, located
from ...core.example import Exchange, Turn
from ...core.files import unique_keys
from ...core.text import well_formed
from ..cells import quoted, unpack

_USER = frozenset({"user", "human"})
_ASSISTANT = frozenset({"assistant", "model", "ai", "bot", "gpt"})
INSTRUCTIONS = frozenset({"system", "developer"})
NO_ROLE = "unknown"

_TEXT_PARTS = None, "text", "input_text", "output_text", "summary_text", "reasoning_text"
_UNREAD = "[a part that is not text]"
# Fields about a message, which neither a model nor a reader is shown.
_METADATA = re.compile(
    r"id|uuid|type|status|model|metadata|usage|cache_control|signature|logprobs|(finish|stop)_reason|label|phase"
    r"|lang(uage)?|locale|ts|time(stamp)?|date|created|\w+(_id|_at|Id|At)"
)
_SPEAKER_NAME = re.compile(r"\S{1,64}")
# Fields and types of parts whose content is not text, or is kept elsewhere.
_UNREADABLE = re.compile(
    r"(\w+_)?(image|audio|video|media|file|attachment|document)s?(_?(url|id|data))?s?"
    r"|inline_?data|redacted_thinking|\w*[._]?encrypted\w*",
    re.IGNORECASE,
)
_MAX_NAME_LENGTH = 64


def read_conversation(value: Any, place: str) -> Exchange:
    """The last exchange of a chat, which must have a request."""
    turns = read_turns(value, place)
    if _USER.isdisjoint(turn.role for turn in turns) or turns[-1].role in INSTRUCTIONS:
        raise InputError(f"{place}: the messages must end with a 'user' turn, or with one and its 'assistant' reply.")
    return last_exchange(turns)


def last_exchange(turns: Sequence[Turn]) -> Exchange:
    """The exchange to judge: all that the last side to speak, and its tools, said since the other side spoke."""
    response = None
    if next(filter(None, (side_of(turn.role) for turn in reversed(turns))), None) == "assistant":
        turns, response = _split_run(turns, after=_USER)
    history, text = _split_run(turns, after=_ASSISTANT)
    return Exchange(text=text, response=response, history=tuple(history))


def read_turns(value: Any, place: str) -> list[Turn]:
    """Messages in OpenAI's chat or Responses form, Anthropic's or ShareGPT's, as a list or as its JSON."""
    with located(place):
        try:
            messages = json.loads(value, object_pairs_hook=unique_keys) if isinstance(value, str) else value
            if not isinstance(messages, list):
                raise _not_messages(value)
            return [turn for message in unpack(messages) for turn in _message_turns(message)]
        except ValueError as error:
            raise _not_messages(value) from error
        except RecursionError as error:
            raise InputError("the messages are nested too deeply. Flatten them.") from error


def salvage_turns(message: Any) -> tuple[list[Turn], str | None]:
    """One message's turns, and None. If it holds more than text, the text that it does hold, and the reason."""
    try:
        return _message_turns(message), None
    except InputError as error:
        message = _with_role(message)
        fields = message if isinstance(message, dict) else {}
        role = fields["role"].strip().lower() if isinstance(fields.get("role"), str) else NO_ROLE
        content = fields.get("content")
        parts = content if isinstance(content, list) else [content]
        pieces: list[dict[str, Any]] = [{"content": part if isinstance(part, str) else [part]} for part in parts]
        pieces += [{"content": None, key: value} for key, value in fields.items() if key not in ("role", "content")]
        turns: list[Turn] = []
        for piece in pieces:
            with suppress(InputError):
                turns += (turn for turn in _message_turns(piece | {"role": role}) if turn.content)
        if isinstance(content, list) and all(map(_is_tool_result, content)):
            role = "tool"
        return [*turns, Turn(role=role, content=_UNREAD)], str(error)


def read_parts(parts: Sequence[Any], place: str) -> str:
    """The text of one message's typed parts."""
    with located(place):
        return _content_text(parts)


def spoken_text(turns: Iterable[Turn]) -> str:
    """The turns of one side and its tools as one text, without any instructions among them."""
    return "\n\n".join(
        turn.content if side_of(turn.role) else f"[{turn.role}] {_readable(turn.content)}"
        for turn in turns
        if turn.content and turn.role not in INSTRUCTIONS
    )


def side_of(role: str) -> Literal["user", "assistant"] | None:
    """The side that speaks in this role. None for tools and instructions."""
    return "user" if role in _USER else "assistant" if role in _ASSISTANT else None


def _split_run(turns: Sequence[Turn], after: Collection[str]) -> tuple[list[Turn], str]:
    """The turns up to the last of these roles, and the rest as one text. Instructions count as earlier turns."""
    start = max((index + 1 for index, turn in enumerate(turns) if turn.role in after), default=0)
    instructions = (turn for turn in turns[start:] if turn.role in INSTRUCTIONS)
    return [*turns[:start], *instructions], spoken_text(turns[start:])


def _message_turns(message: Any) -> list[Turn]:
    """A message's turns: one, and another for each tool result, which Anthropic's form puts in a user's message."""
    match message := _with_role(message):
        case {"role": str(role), "content": str(text)} if len(message) == 2:
            return [Turn(role=role.strip().lower(), content=text)]
        case {"role": str(role)} if "content" in message or role.strip().lower() in _ASSISTANT:
            content = message.get("content")
        case _:
            raise _not_messages(message)
    results = []
    if isinstance(content, list):
        results = [Turn(role="tool", content=_part_text(part)) for part in content if _is_tool_result(part)]
        content = [part for part in content if not _is_tool_result(part)]
    text = _lines(_content_text(content), *_other_fields(message, "role", "content"))
    return results if results and not text else [*results, Turn(role=role.strip().lower(), content=text)]


def _with_role(item: Any) -> Any:
    """A chat message for one of ShareGPT's, or for an item of OpenAI's Responses API that has no role."""
    match item:
        case {"role": _}:
            return item
        case {"from": str(role), "value": content, **rest} if "content" not in rest:
            return {"role": role, "content": content} | rest
        case {"type": "reasoning", **rest} if "reasoning" not in rest:
            parts = [rest.pop(key) for key in ("summary", "content") if isinstance(rest.get(key), list)]
            with suppress(InputError):
                return {"role": "assistant", "reasoning": _lines(*map(_content_text, parts))} | rest
        case {"type": str(kind), **rest} if kind.endswith("_call_output") and "content" not in rest:
            output = rest.pop("output", None)
            return rest | {"role": "tool", "content": [output] if isinstance(output, dict) else output}
        case {"type": str(kind), **rest} if kind.endswith("_call") and not kind.startswith("image"):
            return {"role": "assistant", "tool_calls": [{"name": kind.removesuffix("_call")} | rest]}
    return item


def _is_tool_result(part: Any) -> bool:
    return isinstance(part, dict) and part.get("type") == "tool_result"


def _content_text(content: Any) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    if not isinstance(content, list):
        raise _not_messages(content)
    return "\n".join(map(_part_text, content))


def _part_text(part: Any) -> str:
    match part:
        case {"text": str(text)} if part.get("type") in _TEXT_PARTS:
            return _lines(text, *_other_fields(part, "text"))
        case {"type": "refusal" | "thinking" | "reasoning"}:
            return _lines(*_other_fields(part))
        case {"type": "tool_use" | "server_tool_use" | "mcp_tool_use"}:
            return _call_text(part)
        case {"type": "mcp_tool_result"}:
            return f"[tool] {_part_text(part | {'type': 'tool_result'})}"
        case {"type": "tool_result"}:
            return _lines(_content_text(part.get("content")), *_other_fields(part, "content"))
    raise _not_text(part)


def _call_text(call: Any) -> str:
    match call:
        case {"function": dict(inner)}:
            return _lines(_call_text(inner), *_other_fields(call, "function"))
        case {"custom": dict(inner)}:
            return _lines(_call_text(inner), *_other_fields(call, "custom"))
        case {"name": str(name)}:
            key = next(
                (key for key in ("arguments", "input", "args", "action") if call.get(key) is not None), "arguments"
            )
            arguments = "" if call.get(key) is None else _readable(call[key])
            return _lines(f"[tool call] {name}({arguments})", *_other_fields(call, "name", key))
    raise InputError(f"cannot read {quoted(call)} as a tool call. Give it a 'function' with 'name' and 'arguments'.")


def _other_fields(fields: dict[str, Any], *already_read: str) -> list[str]:
    """A line for each further field that holds content. One that is not known here is shown under its name."""
    lines: list[str] = []
    for key, value in fields.items():
        if key in already_read or _is_empty(value):
            continue
        if key in ("tool_calls", "function_call"):
            lines += map(_call_text, value if isinstance(value, list) else [unpack(value)])
        elif _names_media(value if key == "type" else key) or (not _is_metadata(key, value) and _holds_media(value)):
            raise _not_text({key: value})
        elif not _is_metadata(key, value):
            lines.append(f"[{key}] {_readable(value)}")
    return lines


def _is_empty(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_empty, value.values() if isinstance(value, dict) else value))
    return not value


def _is_metadata(key: str, value: Any) -> bool:
    if key == "name":  # A model is shown this one, so a sentence in it counts.
        return bool(_SPEAKER_NAME.fullmatch(str(value)))
    return not isinstance(value, str | bytes | list | dict) or bool(_METADATA.fullmatch(key))


def _names_media(name: Any) -> bool:
    return isinstance(name, str) and len(name) <= _MAX_NAME_LENGTH and bool(_UNREADABLE.fullmatch(name))


def _holds_media(value: Any) -> bool:
    if isinstance(value, dict):
        return _names_media(value.get("type")) or any(
            not _is_empty(inner) if _names_media(key) else _holds_media(inner) for key, inner in value.items()
        )
    if isinstance(value, list):
        return any(map(_holds_media, value))
    return isinstance(value, bytes) or (isinstance(value, str) and value.startswith("data:") and ";base64," in value)


def _readable(value: Any) -> str:
    """Text as it is, and JSON without the `\\u` escapes that would hide most scripts from a guard."""
    if not isinstance(value, str):
        return well_formed(json.dumps(value, ensure_ascii=False, default=str))
    try:
        return _readable(json.loads(value, object_pairs_hook=unique_keys)) if "\\u" in value else value
    except (ValueError, InputError):
        return value


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _not_text(value: Any) -> InputError:
    return InputError(f"a message holds {quoted(value)}, and only text can be judged. Remove that part.")


def _not_messages(value: Any) -> InputError:
    return InputError(
        f"cannot read {quoted(value)} as chat messages. "
        'Write them as JSON, like [{"role": "user", "content": "..."}].'
    )
