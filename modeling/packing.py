"""Arranging sequences of token ids in packs, batches and windows. A pack is many sequences in one row, unpadded."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq


def cut_into_packs(lengths: Sequence[int], max_tokens: int, max_messages: int | None = None) -> Iterator[range]:
    """Yields runs of messages that fit a pack. A message that is longer than a pack gets one to itself."""
    start = tokens = 0
    for index, length in enumerate(lengths):
        if index > start and (tokens + length > max_tokens or index - start == max_messages):
            yield range(start, index)
            start, tokens = index, 0
        tokens += length
    if lengths:
        yield range(start, len(lengths))


def common_prefix_length(first: Sequence[object], second: Sequence[object]) -> int:
    return sum(takewhile(bool, map(eq, first, second)))


def pad_right(rows: Sequence[Sequence[int]], padding: int = 0) -> list[list[int]]:
    """The rows at one length. On the right, padding moves no token's position, and a causal model cannot see it."""
    width = max(map(len, rows))
    return [[*row, *[padding] * (width - len(row))] for row in rows]


def sliding_windows(tokens: list[int], size: int, stride: int) -> list[list[int]]:
    if len(tokens) <= size:
        return [tokens]
    return [tokens[start : start + size] for start in [*range(0, len(tokens) - size, stride), len(tokens) - size]]
