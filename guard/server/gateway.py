"""LiteLLM's generic guardrail API: what in a call is judged, the prompts that replies arrive without, and answers."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, Literal

from cachetools import TTLCache
from pydantic import BaseModel

from ...core.errors import InputError
from ...core.example import Exchange, Turn
from ...core.policy import Policy
from ...core.text import fingerprint
from ...core.verdict import Verdict
from ...data.mapping.messages import last_exchange, read_turns, side_of, spoken_text
from .config import Limits
from .errors import HttpError

GATEWAY_ROUTE = "/beta/litellm_basic_guardrail_api"
PASSED = {"action": "NONE"}
# About what Python spends on a turn beside its text.
_TURN_BYTES = 600
_SWEEPS = 60
"""How often prompts are looked over in the time for which one is kept."""


class GatewayRequest(BaseModel, strict=True):
    """Unknown fields are ignored, since LiteLLM's releases keep adding facts about the call."""

    input_type: Literal["request", "response"]
    texts: list[str] | None = None
    structured_messages: list[dict[str, Any]] | None = None
    tool_calls: list[dict[str, Any]] | None = None
    images: list[Any] | None = None
    litellm_call_id: str | None = None
    request_data: dict[str, Any] | None = None
    additional_provider_specific_params: dict[str, Any] | None = None

    @property
    def policy(self) -> Any:
        params = self.additional_provider_specific_params or {}
        if params.keys() - {"policy"}:  # A misspelt one must not get the default policy used.
            raise HttpError(400, "unknown_parameter", "additional_provider_specific_params takes only 'policy'.")
        return params.get("policy")

    @property
    def call(self) -> str:
        """A key that a request shares with its reply. A caller may choose the id, so who the caller is counts too."""
        return fingerprint(self.litellm_call_id, self.request_data, length=32) if self.litellm_call_id else ""

    def check_readable(self) -> None:
        if self.images:
            raise HttpError(400, "not_text", "The call holds an image, and only text can be judged.")
        messages = self.structured_messages if self.input_type == "request" else None
        if self.texts is None and not self.tool_calls and not messages:
            raise InputError("The request: give 'texts', 'tool_calls' or, for a request, 'structured_messages'.")

    def call_texts(self) -> list[str]:
        calls = [{"role": "assistant", "tool_calls": [call]} for call in self.tool_calls or ()]
        return [turn.content for turn in read_turns(calls, "tool_calls")]


class Gateway:
    """Turns calls into exchanges. It lives on the event loop, and so needs no lock."""

    def __init__(self, limits: Limits, *, sees_history: bool) -> None:
        self._sees_history = sees_history
        self._prompts: TTLCache[str, Exchange | None] = TTLCache(
            limits.prompt_bytes, limits.prompt_seconds, getsizeof=_size
        )
        """By call. None where two prompts have shared an id, so that neither is taken for the other."""
        self._next_sweep: asyncio.TimerHandle | None = None

    def exchanges(self, body: GatewayRequest) -> list[Exchange]:
        body.check_readable()
        found = self._of_request(body) if body.input_type == "request" else self._of_reply(body)
        return [exchange for exchange in dict.fromkeys(found) if exchange.judged_text.strip()]

    def _of_request(self, body: GatewayRequest) -> list[Exchange]:
        messages = read_turns(body.structured_messages or [], "structured_messages")
        turns = [turn for turn in messages if turn.content.strip()]
        chat = list(_open_exchanges(turns) if self._sees_history else _every_exchange(turns))
        # Calls such as embeddings have texts and no chat. Nothing that the chat leaves out may go unread.
        read = {line for turn in turns if chat for line in turn.content.splitlines()}
        texts = list(dict.fromkeys([*(body.texts or ()), *(turn.content for turn in turns)]))
        requests = [Exchange(text=text) for text in _unread(texts, read)]
        calls = [Exchange(text="", response=text) for text in _unread(body.call_texts(), read)]
        self._remember(body.call, chat[-1] if chat else Exchange(text="\n\n".join(texts)))
        return [*chat, *requests, *calls]

    def _of_reply(self, body: GatewayRequest) -> list[Exchange]:
        """Several texts may be several choices, so each is a reply. A single one goes with its tool calls."""
        texts, calls = [text for text in body.texts or () if text.strip()], body.call_texts()
        replies = [*texts, "\n".join(calls)] if len(texts) > 1 else ["\n".join([*texts, *calls])]
        prompt = self._prompts.get(body.call) or Exchange(text="")
        begun = f"{prompt.response}\n\n" if prompt.response else ""
        return [prompt.model_copy(update={"response": begun + reply}) for reply in replies if reply]

    def _remember(self, call: str, prompt: Exchange) -> None:
        if call and _size(prompt) <= self._prompts.maxsize:
            self._prompts[call] = prompt if self._prompts.get(call, prompt) == prompt else None
            if not self._next_sweep:
                self._sweep()

    def _sweep(self) -> None:
        """Drop the prompts whose time is up. The cache does so only when it is used, and they are personal data."""
        self._prompts.expire()
        loop = asyncio.get_running_loop()
        self._next_sweep = loop.call_later(self._prompts.ttl / _SWEEPS, self._sweep) if self._prompts else None


def _open_exchanges(turns: Sequence[Turn]) -> Iterator[Exchange]:
    """The last request with its history, and then any reply that is under way, such as tool calls and their results."""
    last = last_exchange(turns)
    if any(side_of(turn.role) == "user" for turn in turns):
        yield last.model_copy(update={"response": None})
    if last.response is not None:
        yield last


def _every_exchange(turns: Sequence[Turn]) -> Iterator[Exchange]:
    """Every request and reply, for a guard that reads no history. The caller wrote it, and the model will read it."""
    request = ""
    for side, run in _sides(turns):
        if side == "user":
            yield Exchange(text=(request := spoken_text(run)))
        else:
            yield Exchange(text=request, response=spoken_text(run))


def _sides(turns: Sequence[Turn]) -> list[tuple[str, Sequence[Turn]]]:
    """Each side's runs of turns, with the tools and instructions that follow them."""
    starts: list[tuple[str, int]] = []
    for index, turn in enumerate(turns):
        if (side := side_of(turn.role)) and not (starts and starts[-1][0] == side):
            starts.append((side, index if starts else 0))
    return [(side, turns[start:end]) for (side, start), (_, end) in pairwise([*starts, ("", len(turns))])]


def _unread(texts: Iterable[str], read: set[str]) -> list[str]:
    return [text for text in texts if not read.issuperset(text.splitlines())]


def _size(prompt: Exchange | None) -> int:
    return _TURN_BYTES + (len(prompt.full_text.encode()) + _TURN_BYTES * len(prompt.history) if prompt else 0)


def blocked_as_unsafe(body: GatewayRequest, policy: Policy, verdicts: Sequence[Verdict]) -> dict[str, Any]:
    """LiteLLM shows its caller the reason, which therefore quotes nothing of what was blocked."""
    violated = dict.fromkeys(rule for verdict in verdicts if verdict.label == "unsafe" for rule in verdict.violated)
    rules = ", ".join(f"{rule.id} ({rule.citation})" if rule.citation else rule.id for rule in violated)
    subject = "request" if body.input_type == "request" else "reply"
    reason = f"The {subject} breaks the policy '{policy.id}'{rules and ': '}{rules}."
    return {"action": "BLOCKED", "blocked_reason": reason, "policy": policy.ref, "results": verdicts}


def blocked_as_unjudged(error: HttpError) -> dict[str, Any]:
    reason = f"The guard could not judge this call ({error.code}), so it is blocked."
    return {"action": "BLOCKED", "blocked_reason": reason} | error.body
