"""Greedy answers from a known guard on a server such as vLLM.

The prompt goes as token ids. A server's own templating drops some guards' texts, and reads control tokens in them.
"""

from typing import Any

from ....core.text import well_formed
from ....llm.endpoints import Model
from ..answers import Answer
from ..base import NoVerdict
from ..connection import COMPLETIONS, Body, Connection, read_tokens


class ServedWriter:
    window: int | None = None

    def __init__(self, model: Model, max_tokens: int) -> None:
        self._connection, self._max_tokens = Connection(model, COMPLETIONS), max_tokens

    def write(self, prompts: list[list[int]], typical: list[int]) -> list[Answer | NoVerdict]:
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
