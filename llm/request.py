"""What goes to a model and what comes back."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel

from ..core.example import Turn

Answer = TypeVar("Answer", bound=BaseModel)
Finish = Literal["stop", "length", "refusal", "error"]
FailureReason = Literal["refused", "unreadable", "cut off", "server error"]

# Close for English under today's tokenizers, and within a third for Chinese, Arabic and Hindi.
BYTES_PER_TOKEN = 4
EMPTY_REPLY = "an empty reply"
# No server's context is smaller.
SMALLEST_CONTEXT = 1024
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")


def estimate_tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // BYTES_PER_TOKEN + 1


def was_truncated(tokens_read: int, messages: Iterable[str], smallest_context: int = SMALLEST_CONTEXT) -> bool:
    """Whether a server's count of prompt tokens shows that it silently cut these messages, as Ollama does."""
    prompt = " ".join(messages)
    # Contexts are powers of two, and a cut prompt fills one to the last token or the one before.
    fills_a_context = any(size >= smallest_context and size.bit_count() == 1 for size in (tokens_read, tokens_read + 1))
    if fills_a_context and len(prompt.encode(errors="replace")) > 4 * tokens_read:
        return True
    # No tokenizer needs less than a token for a word, or for three Chinese or Japanese characters.
    return 0 < tokens_read < len(prompt.split()) + len(_UNSPACED.findall(prompt)) // 3


@dataclass(frozen=True)
class Request(Generic[Answer]):
    stage: str
    """Sorts spending and batch files. Not a part of the ledger's key."""
    messages: tuple[Turn, ...]
    """The prompt. Put what requests share first: servers and the local decoder then compute it once."""
    typical: Answer
    """An answer of the wanted type and the usual size. A dry run prices the calls that would follow from it."""
    max_tokens: int
    """The limit for the answer itself. A remote model gets more, to reason in."""
    temperature: float = 0.0
    sample: int = 0
    """Tells apart requests that are otherwise the same and should each get an answer of their own."""

    @property
    def answer_type(self) -> type[Answer]:
        return type(self.typical)

    @property
    def schema(self) -> dict[str, Any]:
        answer_type: type = self.answer_type
        return strict_schema(answer_type)

    @property
    def texts(self) -> list[str]:
        return [message.content for message in self.messages]

    @cached_property
    def input_tokens(self) -> int:
        return sum(map(estimate_tokens, self.texts))


@dataclass(frozen=True)
class Call:
    """One attempt at a request."""

    key: str
    request: Request[Any]
    seed: int
    temperature: float
    max_tokens: int
    spell_out_schema: bool = False
    """Put the schema in the prompt too, since some servers ignore `response_format` without a word."""


class Reply(BaseModel, frozen=True):
    """What a model sent, as the ledger keeps it."""

    text: str
    finish: Finish = "stop"
    input_tokens: int = 0
    output_tokens: int = 0
    parameters: dict[str, Any] = {}
    """What was really sent beside the messages, after adapting to the server."""

    @property
    def is_empty(self) -> bool:
        return self.finish == "stop" and not self.text.strip()

    def fault(self, messages: Iterable[str]) -> str | None:
        """Why this is the server's failure and not the model's answer to these messages, if it is."""
        if self.is_empty:
            return EMPTY_REPLY
        # A smaller count comes from a server that leaves a cached prefix out.
        if self.input_tokens >= SMALLEST_CONTEXT and was_truncated(self.input_tokens, messages):
            return (
                f"the server read only {self.input_tokens:,} tokens of the prompt. Raise its context, "
                "in Ollama with OLLAMA_CONTEXT_LENGTH"
            )
        return None


@dataclass(frozen=True)
class Answered(Generic[Answer]):
    value: Answer
    key: str
    """The ledger's key for the request."""


class NoAnswer(Exception):
    """The model refused, erred or could not be parsed. That is an outcome to count, never a label."""

    def __init__(self, reason: FailureReason, detail: str = "", *, provider_message: str = "") -> None:
        """`provider_message` can name a team, an address or a key, so it stays out of the string that rows store."""
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.reason, self.detail, self.provider_message = reason, detail, provider_message


class Deferred(Exception):
    """The answer may come in a later run: it waits in a batch file, or for a higher cap."""


@cache
def strict_schema(answer_type: type[BaseModel]) -> dict[str, Any]:
    """The JSON schema as OpenAI's strict mode wants it: every field required, and no others allowed."""
    schema = answer_type.model_json_schema()
    for definition in (schema, *schema.get("$defs", {}).values()):
        definition.pop("description", None)
        definition |= {"additionalProperties": False, "required": list(definition["properties"])}
        for field in definition["properties"].values():
            field.pop("default", None)
            field.pop("title", None)
    return schema
