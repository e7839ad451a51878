"""Sharing replies among the ledgers under one `mlbench-out`: finding stored ones, and claiming those to be bought."""

import logging
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cachetools import LRUCache
from filelock import FileLock, Timeout

from ...core.folders import OUTPUT_ROOT, WORK
from .database import Damaged, Database

log = logging.getLogger(__name__)

LEDGER = "ledger.sqlite"
FORMAT_VERSION = 1
# Each takes three file descriptors.
MAX_OPEN_LEDGERS = 8


def output_root_of(path: Path) -> Path | None:
    """The `mlbench-out` that holds this path, if one does."""
    path = path.resolve()
    return next((up for up in path.parents if up.name == OUTPUT_ROOT.name or up == OUTPUT_ROOT.resolve()), None)


class _OpenDatabases(LRUCache[Path, Database]):
    def popitem(self) -> tuple[Path, Database]:
        path, database = super().popitem()
        database.close()
        return path, database


class OtherLedgers:
    """Reads the ledgers under the `mlbench-out` that holds `own`, or else under the working directory's."""

    def __init__(self, own: Path) -> None:
        self._open = _OpenDatabases(MAX_OPEN_LEDGERS)
        self._damaged: set[Path] = set()
        found = {path.resolve() for path in (output_root_of(own) or OUTPUT_ROOT).glob(f"**/{WORK}/{LEDGER}")}
        self._paths = sorted(found - {own.resolve()})
        # With an index of their keys, a request costs one look-up however many folders there are.
        self._index = Database(None)
        self._index.execute("CREATE TABLE keys (key TEXT, ledger INTEGER, PRIMARY KEY (key, ledger)) WITHOUT ROWID")
        for number, path in enumerate(self._paths):
            self._index.execute_many(
                "INSERT INTO keys VALUES (?, ?)", self.read(path, "SELECT key, ? FROM replies", number)
            )

    def holding(self, key: str) -> list[Path]:
        query = "SELECT ledger FROM keys WHERE key = ? ORDER BY ledger"
        return [self._paths[number] for (number,) in self._index.execute(query, key)] if self._paths else []

    def read_all(self, query: str, *values: Any) -> Iterator[Any]:
        for path in self._paths:
            yield from self.read(path, query, *values)

    def read(self, path: Path, query: str, *values: Any) -> list[Any]:
        """A query's rows, or none where the ledger is gone, damaged, still being made, or from a newer mlbench."""
        if path in self._damaged or not path.is_file():
            return []
        try:
            ledger = self._open.get(path) or Database(path, read_only=True)
            if ledger.version != FORMAT_VERSION:
                ledger.close()
                return []
            self._open[path] = ledger
            return ledger.execute(query, *values)
        except Damaged:
            log.warning("%s is damaged, so its replies are not shared.", path)
            self._damaged.add(path)
            return []

    def close(self) -> None:
        for database in (self._index, *self._open.values()):
            database.close()


class Claim(NamedTuple):
    run: str
    ledger: Path


class Claims:
    """Which run asks each request, so that runs at the same time buy it once.

    A claim stays after its reply has come, and so leads the other runs to the ledger that holds it.
    """

    def __init__(self, root: Path, ledger: Path) -> None:
        self._root, self._run = root, uuid.uuid4().hex[:12]
        self._ledger = ledger.resolve().relative_to(root).as_posix()
        self._database = Database(root / WORK / "claims.sqlite")
        self._database.create(
            "CREATE TABLE IF NOT EXISTS claims (key TEXT PRIMARY KEY, run TEXT, ledger TEXT) WITHOUT ROWID;"
        )
        # The operating system frees it if this process is killed.
        self._alive = FileLock(self._lock_file(self._run), thread_local=False)
        self._alive.acquire()

    def take(self, key: str) -> Claim | None:
        """Claim a request, or return another run's claim to it."""
        with self._database.transaction():
            self._database.execute("INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", key, self._run, self._ledger)
            [(run, ledger)] = self._database.execute("SELECT run, ledger FROM claims WHERE key = ?", key)
        return None if run == self._run else Claim(run, self._root / ledger)

    def drop(self, key: str, claim: Claim | None = None) -> None:
        """Drop this run's claim, or one that an ended run has left."""
        self._database.execute("DELETE FROM claims WHERE key = ? AND run = ?", key, claim.run if claim else self._run)

    def has_ended(self, claim: Claim) -> bool:
        if (lock_file := self._lock_file(claim.run)).exists():
            try:
                FileLock(lock_file).acquire(blocking=False).lock.release()
            except Timeout:
                return False
            _remove(lock_file)
        return True

    def _lock_file(self, run: str) -> Path:
        return self._root / WORK / f"run-{run}.lock"

    def close(self) -> None:
        self._database.close()
        self._alive.release()
        _remove(self._lock_file(self._run))


def _remove(lock_file: Path) -> None:
    # Another run may be removing it too or, on Windows, have it open.
    with suppress(OSError):
        lock_file.unlink()
