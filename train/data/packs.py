"""A pack is a prefix and many rows, for one forward pass. Packs are written once, and every rank maps them."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path

import pyarrow as pa

from ...modeling.packing import common_prefix_length

# With fewer policies, the packs that they leave part empty are too few to matter.
MANY_POLICIES = 50
# Above this share of a pack's tokens, repeating a policy for each row costs more than a fuller pass saves.
SMALL_SHARE = 1 / 4

_TOKENS = pa.list_(pa.int32())
_ROW = {"message": _TOKENS, "target": pa.float64(), "weight": pa.float64(), "answer": _TOKENS, "group": pa.int32()}
_SCHEMA = pa.schema({"prefix": _TOKENS, "rows": pa.list_(pa.struct(_ROW | {"lanes": pa.list_(_TOKENS)}))})


@dataclass(frozen=True, slots=True)
class Row:
    message: Sequence[int]
    target: float | None = None
    """The probability of "unsafe" to learn. A row without one learns only to agree with its group."""
    weight: float = 0
    answer: Sequence[int] = ()
    """The verdict with its rules and reason, where those are learned."""
    group: int | None = None
    """Its paraphrase group within the pack, whose rows should score alike."""
    lanes: Sequence[Sequence[int]] = ()
    """In the `rules` layout, what follows the message for each rule. The highest lane gives the row's verdict."""

    @property
    def is_anchored(self) -> bool:
        """Whether its target is an earlier guard's score, not a label."""
        return self.target not in (None, 0, 1)

    @property
    def endings(self) -> Sequence[Sequence[int]]:
        """What follows the message in each sequence that the model reads for this row."""
        return self.lanes or [self.answer[:-1]]


@dataclass(frozen=True)
class Pack:
    prefix: Sequence[int]
    rows: Sequence[Row]

    @property
    def groups(self) -> list[int | None]:
        return list(dict.fromkeys(row.group for row in self.rows))

    @property
    def sequences(self) -> list[list[int]]:
        return [[*self.prefix, *row.message, *ending] for row in self.rows for ending in row.endings]

    @cached_property
    def lengths(self) -> list[int]:
        """Of each row, or each lane, with all that comes before it."""
        return [len(self.prefix) + len(row.message) + len(lane) for row in self.rows for lane in row.lanes or [()]]

    @property
    def unshared_tokens(self) -> int:
        """Its length if nothing were shared."""
        return sum(self.lengths)

    @cached_property
    def parts(self) -> dict[int, int]:
        """The lengths of its prefix, messages and lanes, each by a hash of its path, so that shared ones count once."""
        parts = {(prefix := hash(tuple(self.prefix))): len(self.prefix)}
        for row in self.rows:
            parts[message := hash((prefix, *row.message))] = len(row.message)
            parts |= {hash((message, *lane)): len(lane) for lane in row.lanes}
        return parts

    def is_small(self, max_rows: int, max_tokens: int) -> bool:
        return is_small(len(self.rows), self.unshared_tokens, max_rows, max_tokens)


def is_small(rows: float, tokens: float, max_rows: int, max_tokens: int) -> bool:
    """Whether a pack should share its pass with others. `tokens` counts its policy once for each row."""
    return rows <= max_rows / 2 and tokens <= max_tokens * SMALL_SHARE


def join_small(packs: Iterable[Pack], max_rows: int, max_tokens: int) -> Iterator[Pack]:
    """The same rows in order, with runs of small packs joined. A row then has its policy in its own message."""
    run: list[Pack] = []
    for pack in packs:
        may_join = pack.is_small(max_rows, max_tokens)
        rows, tokens = sum(len(one.rows) for one in (*run, pack)), sum(one.unshared_tokens for one in (*run, pack))
        if run and (not may_join or rows > max_rows or tokens > max_tokens):
            yield joined(run)
            run = []
        if may_join:
            run.append(pack)
        else:
            yield pack
    if run:
        yield joined(run)


def joined(packs: Sequence[Pack]) -> Pack:
    """One pack of all their rows. What their prefixes do not share moves into the messages, and becomes a branch."""
    if len(packs) == 1:
        return packs[0]
    shared = min(common_prefix_length(packs[0].prefix, pack.prefix) for pack in packs)
    rows = [
        replace(
            row,
            message=array("i", [*pack.prefix[shared:], *row.message]),
            group=None if row.group is None else row.group * len(packs) + number,
        )
        for number, pack in enumerate(packs)
        for row in pack.rows
    ]
    return Pack(packs[0].prefix[:shared], rows)


def spread_over(packs: Sequence[Pack], ranks: int) -> list[Pack]:
    """The same rows, with packs halved until every rank has one in the last pass. A group is never parted."""
    spread = list(packs)
    while len(spread) % ranks:
        index = max(range(len(spread)), key=lambda index: len(spread[index].groups))
        if len(groups := (pack := spread[index]).groups) < 2:
            break
        halves = groups[: len(groups) // 2], groups[len(groups) // 2 :]
        spread[index : index + 1] = (
            Pack(pack.prefix, [row for row in pack.rows if row.group in half]) for half in halves
        )
    return spread


def pad_packs(packs: Sequence[Pack], count: int) -> list[Pack]:
    """The packs, padded to `count` with weightless ones, since ZeRO-3 hangs unless all ranks make the same passes."""
    idle = Pack(packs[0].prefix[:1], [Row(packs[0].rows[0].message[-1:], target=0)])
    return [*packs, *[idle] * (count - len(packs))]


def write_packs(path: Path, packs: Iterable[Pack]) -> int:
    count = 0
    with pa.ipc.new_file(path, _SCHEMA) as file:
        for pack in packs:
            file.write(pa.RecordBatch.from_pylist([asdict(pack)], _SCHEMA))
            count += 1
    return count


class PackFile:
    def __init__(self, path: Path) -> None:
        self._file = pa.ipc.open_file(pa.memory_map(str(path)))

    def __len__(self) -> int:
        return self._file.num_record_batches

    def __getitem__(self, index: int) -> Pack:
        [fields] = self._file.get_batch(index).to_pylist()
        return Pack(fields["prefix"], [Row(**row) for row in fields["rows"]])
