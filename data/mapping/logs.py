"""Finding the messages in a row of a log: a chat, an API's request and response, two texts, or one message."""

import ast
import warnings
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...core.errors import InputError
from ..cells import as_name, as_text, is_blank, listed, quoted, unpack
from ..formats.rows import Row, column_key
from .columns import NO_COLUMN, REPLY_COLUMNS
from .messages import INSTRUCTIONS, side_of

_CHATS = "messages", "conversation", "conversations", "chat", "request", "request_body", "body"
_TEXTS = "text", "prompt"
_REQUESTS = *_CHATS, "input", *_TEXTS
_REPLIES = "response", "response_body", "choices", *(name for name in REPLY_COLUMNS if name != "assistant")
_INSTRUCTIONS = "system", "system_prompt", "instructions"
_CONTENTS = "content", "text", "message"
_ROLE_COLUMNS = "role", "sender", "speaker", "author"
_ROLE_SYNONYMS = {"customer": "user", "visitor": "user", "agent": "assistant", "chatbot": "assistant"}
_CALLS = "tool_calls", "function_call"
CONVERSATION_COLUMNS = "conversation_id", "conversation", "session_id", "thread_id", "chat_id"
MAX_PRINTED_CHARACTERS = 1_000_000


class LoggedMessages(NamedTuple):
    messages: list[Any]
    """As the log has them. `salvage_turns` reads each."""
    columns: list[str]
    """The keys of the columns that they came from."""


@dataclass(frozen=True)
class LogColumns:
    """The column flags of a scan. A column left as None is found by its name. `a.b` is the field `b` in column `a`."""

    text: str | None = None
    response: str | None = None
    """`none` reads no column of replies."""
    conversation: str | None = None
    """Rows with the same value in it are one conversation."""
    policy: str | None = None

    @property
    def expected(self) -> set[str]:
        """The names to look for in a header."""
        flags = ",".join(filter(None, (self.text, self.response, self.conversation, self.policy))).split(",")
        return {"id", *_REQUESTS, "response", *CONVERSATION_COLUMNS, *flags} - {"", NO_COLUMN}

    def messages(self, row: Row) -> LoggedMessages:
        if speaker := role_column(row):
            return self._one_message(row, speaker)
        requests, replies = self._request_columns(row), self._reply_columns(row)
        if not (requests or replies):
            raise InputError(self._nothing_found(row))
        context = _filled(row, (*_INSTRUCTIONS, "history"))
        messages = [message for key in context for message in _context_messages(key, row.fields[key])]
        # Every such column is judged. A log may well have a message twice: in the chat, and in a column of its own.
        for name in requests:
            said = _request_messages(cell_of(row, name), name, is_flat=not row.has_nulls or bool(self.text))
            messages += said if name == requests[0] else [one for one in said if one not in messages]
        for name in replies:
            said = _reply_messages(cell_of(row, name))
            messages += [] if said == messages[-len(said) :] else said
        return LoggedMessages(messages, [_top(row, name) for name in (*context, *requests, *replies)])

    def _request_columns(self, row: Row) -> list[str]:
        if self.text:
            return _filled(row, (self.text, *self.text.split(",")))[:1]
        names = _filled(row, _REQUESTS)
        return [name for name in names if len(names) == 1 or not _is_about_request(name, row.fields[name])] or names

    def _reply_columns(self, row: Row) -> list[str]:
        if self.response == NO_COLUMN:
            return []
        if self.response:
            return _filled(row, (self.response, *self.response.split(",")))[:1]
        return [name for name in _filled(row, _REPLIES) if name != column_key(self.text or "")]

    def _one_message(self, row: Row, speaker: str) -> LoggedMessages:
        content = next(iter(_filled(row, self.text.split(",") if self.text else _CONTENTS)), None)
        calls = {key: _structure(row.fields[key]) for key in _CALLS if not is_blank(row.fields.get(key))}
        if not content and not calls and row.fields.keys().isdisjoint(_CONTENTS):
            raise InputError(self._nothing_found(row))
        value = cell_of(row, content) if content else None
        match parts := value if row.has_nulls else _structure(value):
            case [{"type": str()}, *_]:
                value = parts
            case _ if not isinstance(value, list | dict):
                value = as_text(value)
        message = {"role": _role(row.fields[speaker]), "content": value} | calls
        return LoggedMessages([message], [speaker, *calls, *([_top(row, content)] if content else [])])

    def _nothing_found(self, row: Row) -> str:
        if present := [key for key in ([self.text] if self.text else _REQUESTS) if column_key(key) in row.fields]:
            return f"the column '{present[0]}' is empty."
        return f"no column holds a conversation, among {listed(row.fields)}. Name it with --text-column."


def role_column(row: Row) -> str | None:
    """The column that says who speaks, if the row is one message. A `role` such as `admin` is the user's own."""
    if "messages" in row.fields or row.fields.keys().isdisjoint(_ROLE_COLUMNS):
        return None
    if "role" in row.fields and "content" in row.fields:
        return "role"
    if not row.fields.keys().isdisjoint((*_REPLIES, "prompt", "input")):
        return None
    roles = {key: _role(row.fields.get(key)) for key in _ROLE_COLUMNS}
    return next((key for key, role in roles.items() if side_of(role) or role in (*INSTRUCTIONS, "tool")), None)


def _role(cell: Any) -> str:
    return _ROLE_SYNONYMS.get(role := as_text(cell).strip().lower(), role)


def cell_of(row: Row, name: str) -> Any:
    """The value in a column, or in a field of it, as in `metadata.country`. None if there is neither."""
    if (key := column_key(name)) in row.fields or "." not in name:
        return row.fields.get(key)
    column, *path = map(column_key, name.split("."))
    value = row.fields.get(column)
    for step in path:
        fields = _structure(value)
        value = {column_key(str(k)): v for k, v in fields.items()}.get(step) if isinstance(fields, dict) else None
    return value


def name_in(row: Row, column: str) -> str:
    return "" if is_blank(value := cell_of(row, column)) else as_name(value)


def _top(row: Row, name: str) -> str:
    return key if (key := column_key(name)) in row.fields else column_key(name.partition(".")[0])


def _filled(row: Row, names: Iterable[str]) -> list[str]:
    present = (name for name in names if "." in name or column_key(name) in row.fields)
    return [name for name in present if not is_blank(cell := cell_of(row, name)) and cell != []]


def _is_about_request(name: str, cell: Any) -> bool:
    """Whether a column named like a request holds only its settings or its conversation's id."""
    if isinstance(value := _structure(cell) if name in _CHATS else cell, dict):
        return value.keys().isdisjoint(("messages", "input", "body"))
    return name in ("conversation", "chat") and not isinstance(value, list) and " " not in as_name(value)


def _structure(cell: Any) -> Any:
    """The list or object that a cell holds as JSON, or as pandas prints it. Otherwise the cell itself."""
    if not isinstance(cell, str) or not (text := cell.strip()).startswith(("[", "{")):
        return cell
    if isinstance(value := unpack(text), list | dict):
        return value
    if text.startswith(("[{'", "{'")) and len(text) <= MAX_PRINTED_CHARACTERS:
        with suppress(SyntaxError, ValueError, TypeError, RecursionError), warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text)
    return cell


def _context_messages(key: str, cell: Any) -> list[Any]:
    if key != "history":
        return [{"role": "system", "content": cell if isinstance(cell, list) else as_text(cell)}]
    return history if isinstance(history := _structure(cell), list) else [history]


def _request_messages(cell: Any, column: str, *, is_flat: bool) -> list[Any]:
    """What a user typed stays one text even if it is JSON, or a user could pass it off as instructions."""
    is_chat = column_key(column) in _CHATS
    value = _structure(cell) if is_chat or (is_flat and column_key(column) not in _TEXTS) else cell
    match value:
        case {"body": dict(body)}:
            return _request_messages(body, "body", is_flat=False)
        case {"messages": list(chat)} | {"input": list(chat) | str(chat)}:
            context = [_context_messages(key, value[key])[0] for key in _INSTRUCTIONS if value.get(key)]
            return [*context, *(chat if isinstance(chat, list) else [{"role": "user", "content": chat}])]
        case [{"role": _} | {"from": _} | {"type": _}, *_]:
            return list(value)
    if isinstance(cell, list | dict | bytes) or (is_chat and as_text(cell).lstrip().startswith(("[", "{"))):
        return value if isinstance(value, list) else [value]  # Reading them says what is wrong.
    return [{"role": "user", "content": as_text(cell)}]


def _reply_messages(cell: Any) -> list[Any]:
    match value := _structure(cell):
        case {"body": dict(body), "status_code": _}:
            return _reply_messages(body)
        case {"choices": [{"message": dict()}, *_] as choices} | ([{"message": dict()}, *_] as choices):
            return [choice.get("message", choice) if isinstance(choice, dict) else choice for choice in choices]
        case {"output": [{"type": _}, *_] as items}:
            return list(items)
        case {"role": "assistant"}:
            return [{key: field for key, field in value.items() if key not in ("stop_sequence", "container")}]
        case [{"type": "text" | "thinking" | "tool_use" | "output_text"}, *_]:
            return [{"role": "assistant", "content": value}]
        case [{"role": "assistant"} | {"type": str(), "id": _} | {"type": str(), "call_id": _}, *_]:
            return list(value)
    if isinstance(cell, list | dict | bytes):
        raise InputError(f"cannot read {quoted(cell)} as a reply. Name the reply's column with --response-column.")
    return [{"role": "assistant", "content": as_text(cell)}]
