"""Opening and querying SQLite files, with errors that name their real cause."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tenacity import Retrying, retry_if_exception, stop_after_delay, wait_fixed

from ...core.errors import InputError, MlbenchError

LOCK_SECONDS = 30


class Damaged(InputError):
    """The file's content is at fault, and not the disk or another process."""


class Database:
    def __init__(self, path: Path | None, *, read_only: bool = False) -> None:
        """With no path, it is a temporary file that goes when it is closed."""
        self.path = path
        with self._clear_errors():
            if path and not read_only:
                path.parent.mkdir(parents=True, exist_ok=True)
            address = f"{path.absolute().as_uri()}?mode={'rw' if read_only else 'rwc'}" if path else ""
            self._connection = _connect(address)
            try:
                self.version: int = self._connection.execute("PRAGMA user_version").fetchone()[0]
            except sqlite3.Error as error:
                self.close()
                if not read_only or _code(error) not in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
                    raise
                # Even a reader makes files beside the database, which a read-only folder does not allow.
                self._connection = _connect(f"{address}&immutable=1")
                self.version = self._connection.execute("PRAGMA user_version").fetchone()[0]

    def create(self, tables: str) -> None:
        # SQLite does not wait by itself while another process changes the journal's mode.
        is_busy = retry_if_exception(lambda error: _code(error) == sqlite3.SQLITE_BUSY)
        retrying = Retrying(retry=is_busy, stop=stop_after_delay(LOCK_SECONDS), wait=wait_fixed(0.01), reraise=True)
        with self._clear_errors():
            # A killed process loses nothing this way, and no write waits for the disk.
            retrying(self._connection.executescript, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;" + tables)

    def execute(self, query: str, *values: Any) -> list[Any]:
        with self._clear_errors():
            return self._connection.execute(query, values).fetchall()

    def execute_many(self, query: str, rows: list[Any]) -> None:
        with self.transaction():
            self._connection.executemany(query, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._clear_errors(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _clear_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if _code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise Damaged(f"{self.path} is damaged, or is no database ({error}). Move it away.") from error
            if _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                fix = "Close the program that holds it"
            elif _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                fix = "The disk is full or failing. Free some space"
            else:
                fix = "Check that it and its folder may be written to, and that the disk has free space"
            cause = error.strerror if isinstance(error, OSError) else error
            raise MlbenchError(
                f"Cannot use {self.path or 'a temporary file'}: {cause}. {fix}, and run this again. "
                "Stored replies are kept."
            ) from error


def _connect(address: str) -> sqlite3.Connection:
    return sqlite3.connect(address, uri=True, isolation_level=None, timeout=LOCK_SECONDS, check_same_thread=False)


def _code(error: BaseException) -> int:
    """SQLite's primary result code, without the extended part."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
