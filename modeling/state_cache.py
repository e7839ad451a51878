"""States on disk, under a hash of the model and of all the tokens that led to them."""

import hashlib
import logging
import os
import sqlite3
from array import array
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

import torch
from torch import Tensor

from .states import Reading, TreePass
from .trees import Node

log = logging.getLogger(__name__)

LOCK_SECONDS = 60
MAX_STATES = 1_000_000
"""About 8 GB for the bundled guard. The oldest states make room for new ones."""


def cache_folder() -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("MLBENCH_CACHE") or home / "mlbench").expanduser()


class CachedPass:
    """A pass that computes only the states that it has not stored, and loads its model only for those."""

    def __init__(self, load: Callable[[], TreePass], identity: str) -> None:
        self._load, self._path = cache(load), cache_folder() / "states" / f"{identity}.sqlite"
        self._digests: WeakKeyDictionary[Node, bytes] = WeakKeyDictionary()
        self._is_usable = True

    def root(self, tokens: Sequence[int]) -> Node:
        return Node(tuple(tokens))

    def missing(self, nodes: Sequence[Node], reading: Reading) -> list[Node]:
        stored = self._stored(nodes, reading)
        return [node for node in dict.fromkeys(nodes) if node not in stored]

    def read(self, nodes: Sequence[Node], reading: Reading, *, keep: bool = False) -> Tensor:
        states = self._stored(nodes, reading)
        if missing := [node for node in dict.fromkeys(nodes) if node not in states]:
            for root in {node.path()[0] for node in missing}:
                root.cache = root.cache or self._load().root(root.tokens).cache
            computed = dict(zip(missing, self._load().read(missing, reading, keep=keep).cpu(), strict=True))
            self._store(computed, reading)
            states |= computed
        return torch.stack([states[node] for node in nodes])

    def _stored(self, nodes: Sequence[Node], reading: Reading) -> dict[Node, Tensor]:
        states = {}

        def fetch(database: sqlite3.Connection) -> None:
            for node in dict.fromkeys(nodes):
                keys = self._keys(node, reading)
                rows = [database.execute("SELECT state FROM states WHERE key = ?", [key]).fetchone() for key in keys]
                if all(rows):
                    joined = bytearray().join(row[0] for row in rows)
                    states[node] = torch.frombuffer(joined, dtype=torch.float32).view(len(rows), -1)

        self._in_transaction(fetch)
        return states

    def _store(self, states: dict[Node, Tensor], reading: Reading) -> None:
        rows = [
            (key, state.numpy().tobytes())
            for node, its_states in states.items()
            for key, state in zip(self._keys(node, reading), its_states, strict=True)
        ]

        def insert(database: sqlite3.Connection) -> None:
            database.executemany("INSERT OR IGNORE INTO states VALUES (?, ?)", rows)
            database.execute("DELETE FROM states WHERE rowid <= (SELECT max(rowid) FROM states) - ?", [MAX_STATES])

        self._in_transaction(insert)

    def _in_transaction(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """A cache that is read-only, full or damaged costs time, and must not cost a verdict."""
        if not self._is_usable:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with closing(sqlite3.connect(self._path, timeout=LOCK_SECONDS)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS states (key BLOB PRIMARY KEY, state BLOB)")
                work(database)
        except (OSError, sqlite3.Error) as error:
            log.warning("Cannot keep states in %s (%s). Delete it, or set MLBENCH_CACHE.", self._path, error)
            self._is_usable = False

    def _keys(self, node: Node, reading: Reading) -> list[bytes]:
        if node not in self._digests:
            digest = b""
            for above in node.path():
                if above not in self._digests:
                    self._digests[above] = hashlib.sha256(digest + array("i", above.tokens).tobytes()).digest()
                digest = self._digests[above]
        return [self._digests[node] + name.encode() for name in reading.names]
