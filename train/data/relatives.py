"""Which rows share a pack: a text with its twins, and each of those with its paraphrases."""

import math
import random
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from scipy.cluster.hierarchy import DisjointSet

from ...core.example import Example
from ...core.text import stable_fraction

# A larger paraphrase set goes in by parts, so that a step still sees many different texts.
MAX_BUNDLE = 3
# Relatives may take this many times `tokens_per_pack`. Beyond that, memory matters more than keeping them together.
STRETCH = 2


def paraphrase_set(row: Example) -> Hashable:
    """A key that is shared by rows which should score alike."""
    return (row.group, row.label, row.policy) if row.group else row.id


def relatives(rows: Sequence[Example], rng: random.Random, *, by_paraphrase: bool) -> list[list[int]]:
    """The indices of the rows that belong together, such as a cross of four with their paraphrases."""
    linked, indices = DisjointSet(range(len(rows))), {row.id: index for index, row in enumerate(rows)}
    firsts: dict[Hashable, int] = {}
    for index, row in enumerate(rows):
        for twin in (row.twin, row.policy_twin):
            linked.merge(index, indices.get(twin or row.id, index))
        if by_paraphrase:
            linked.merge(index, firsts.setdefault(paraphrase_set(row), index))
    members = defaultdict(list)
    for index in range(len(rows)):
        members[linked[index]].append(index)
    return [part for found in members.values() for part in _in_parts(rows, found, rng.random())]


def _in_parts(rows: Sequence[Example], members: list[int], seed: float) -> Iterator[list[int]]:
    """Parts with a few members of each paraphrase set. The originals stay together, and so do policy twins."""
    sets = defaultdict(list)
    for index in members:
        sets[paraphrase_set(rows[index])].append(index)
    if (parts := math.ceil(max(map(len, sets.values())) / MAX_BUNDLE)) == 1:
        yield members
        return

    def rank(index: int) -> tuple[bool, float]:
        return rows[index].kind == "paraphrase", stable_fraction(seed, rows[index].exchange.full_text)

    ranked = [sorted(one, key=rank) for one in sets.values()]
    yield from ([index for one in ranked for index in one[part::parts]] for part in range(parts))
