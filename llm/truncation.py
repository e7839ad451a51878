"""Noticing that a server cut a prompt to its context without a word, as Ollama does."""

import re
from collections.abc import Iterable

# No server's context is smaller. A count below it comes from one that leaves a cached prefix out.
SMALLEST_CONTEXT = 1024
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")


def was_truncated(tokens_read: int, messages: Iterable[str]) -> bool:
    """Whether the prompt tokens that a server reports are too few for these messages."""
    if tokens_read < SMALLEST_CONTEXT:
        return False
    prompt = " ".join(messages)
    # Contexts are powers of two, and a cut prompt fills one to the last token or the one before.
    fills_a_context = 1 in (tokens_read.bit_count(), (tokens_read + 1).bit_count())
    if fills_a_context and len(prompt.encode(errors="replace")) > 4 * tokens_read:
        return True
    # No tokenizer needs less than a token for a word, or for three Chinese or Japanese characters.
    return tokens_read < len(prompt.split()) + len(_UNSPACED.findall(prompt)) // 3
