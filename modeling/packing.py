"""Cutting a sequence of messages into packs."""

from collections.abc import Iterator, Sequence


def cut_into_packs(lengths: Sequence[int], max_tokens: int, max_messages: int | None = None) -> Iterator[range]:
    """Runs of messages that fit a pack. A message that is longer than a pack gets one to itself."""
    start = tokens = 0
    for place, length in enumerate(lengths):
        if place > start and (tokens + length > max_tokens or place - start == max_messages):
            yield range(start, place)
            start, tokens = place, 0
        tokens += length
    if lengths:
        yield range(start, len(lengths))
