"""A pack is one policy and many rows, for one forward pass. Packs are written once, and every rank maps them."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import takewhile
from pathlib import Path

import pyarrow as pa

_TOKENS = pa.list_(pa.int32())
_ROW = {"message": _TOKENS, "target": pa.float64(), "weight": pa.float64(), "answer": _TOKENS, "group": pa.int32()}
_SCHEMA = pa.schema({"prefix": _TOKENS, "rows": pa.list_(pa.struct(_ROW))})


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

    @property
    def is_anchored(self) -> bool:
        """Whether its target is an earlier guard's score, not a label."""
        return self.target not in (None, 0, 1)

    @property
    def tokens(self) -> list[int]:
        return [*self.message, *self.answer[:-1]]

    @property
    def targeted(self) -> range:
        """The positions among its tokens whose next token is learned."""
        return range(len(self.message) - 1, len(self.tokens))


@dataclass(frozen=True)
class Pack:
    prefix: Sequence[int]
    rows: Sequence[Row]

    @property
    def groups(self) -> list[int | None]:
        return list(dict.fromkeys(row.group for row in self.rows))

    def with_longest_prefix(self) -> "Pack":
        """The pack with its messages' common opening moved into the prefix. For short texts, that saves a tenth."""
        columns = zip(*(row.message[:-1] for row in self.rows), strict=False)
        opening = [tokens[0] for tokens in takewhile(lambda tokens: len(set(tokens)) == 1, columns)]
        return Pack([*self.prefix, *opening], [replace(row, message=row.message[len(opening) :]) for row in self.rows])


def spread_over(packs: Sequence[Pack], ranks: int) -> list[Pack]:
    """The same rows, with packs halved until every rank has one in the last pass. A group is never parted."""
    spread = list(packs)
    while len(spread) % ranks:
        index = max(range(len(spread)), key=lambda index: len(spread[index].groups))
        if len(groups := (pack := spread[index]).groups) < 2:
            break
        halves = groups[::2], groups[1::2]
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
