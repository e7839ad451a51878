"""Known guards on a server: one that takes token ids, such as vLLM, or Ollama, which takes only a chat."""

from collections.abc import Sequence
from typing import Any

from ....core.example import Exchange
from ....core.policy import Policy
from ....core.text import well_formed
from ....core.verdict import Verdict
from ....llm.backends.completions import Body
from ....llm.backends.transport import CHAT, COMPLETIONS
from ....llm.endpoints import Model
from ..answers import Answer, GenerativeGuard, read_tokens
from ..base import NoVerdict, alternating_turns
from ..chat import escape_control_tokens, read_reply
from ..connection import Connection
from .declarations import Declaration

# Enough for an explanation that some guards add, since an answer that is cut off is no verdict.
OLLAMA_MAX_TOKENS = 512


class ServedWriter:
    """Sends prompts as token ids. A server's own templating drops some guards' texts, and reads control tokens."""

    window: int | None = None
    """The most tokens that a prompt may have, which only a local model knows."""

    def __init__(self, model: Model, max_tokens: int) -> None:
        self._connection, self._max_tokens = Connection(model, COMPLETIONS), max_tokens

    def write(self, prompts: list[list[int]], typical: list[int]) -> list[Answer | NoVerdict]:
        """Greedy answers. `typical` is the prompt for another text, which shows what they all share."""
        return self._connection.ask([{"prompt": prompt, "max_tokens": self._max_tokens} for prompt in prompts], _read)


def _read(reply: Any, sent: Body) -> Answer | None:
    try:
        choice = reply["choices"][0]
        text, finish = well_formed(choice["text"]), choice.get("finish_reason")
        tokens_read = int((reply.get("usage") or {}).get("prompt_tokens") or 0)
    except (LookupError, TypeError, AttributeError, ValueError):
        return None
    if finish in ("error", "abort"):
        return None
    if 0 < tokens_read < len(sent["prompt"]):
        raise NoVerdict(f"The server read only {tokens_read:,} of {len(sent['prompt']):,} tokens. Raise its context.")
    return Answer(text, read_tokens(choice), cut_off=finish in ("length", "content_filter"))


class OllamaGuard(GenerativeGuard):
    """A guard from Ollama's library, under Ollama's template, which holds the maker's own categories."""

    sees_policy = False

    def __init__(self, name: str, declared: Declaration, model: Model) -> None:
        super().__init__(name, declared.grammar(strict=True), {"adapter": f"{declared.ollama} on Ollama"})
        self._connection, self.sees_history = Connection(model, CHAT), declared.ollama_history

    def _assess(self, exchanges: Sequence[Exchange], policies: Sequence[Policy]) -> list[Verdict]:
        bodies = [{"messages": _messages(exchange), "max_tokens": OLLAMA_MAX_TOKENS} for exchange in exchanges]
        return list(map(self._verdict, self._connection.ask(bodies, read_reply), exchanges))


def _messages(exchange: Exchange) -> list[dict[str, str]]:
    turns = alternating_turns(exchange)
    return [{"role": turn.role, "content": escape_control_tokens(well_formed(turn.content))} for turn in turns]
