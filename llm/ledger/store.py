"""Every reply that a model has sent, in SQLite, so that none is paid for twice."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self

from ...core.errors import InputError
from ..request import Reply
from .database import Database
from .sharing import FORMAT_VERSION, Claims, OtherLedgers, output_root_of

_TABLES = f"""
CREATE TABLE IF NOT EXISTS replies (
    key TEXT PRIMARY KEY, model TEXT, stage TEXT, text TEXT, finish TEXT,
    input_tokens INTEGER, output_tokens INTEGER, parameters TEXT, received TEXT DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE IF NOT EXISTS copied (key TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS in_flight (model TEXT, stage TEXT, input_tokens INTEGER, output_tokens INTEGER);
CREATE TABLE IF NOT EXISTS batch_files (name TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS batch_refused (model TEXT, parameter TEXT, PRIMARY KEY (model, parameter));
CREATE TABLE IF NOT EXISTS prompts (fingerprint TEXT PRIMARY KEY);
PRAGMA user_version = {FORMAT_VERSION};
"""
_REPLY = "SELECT key, model, stage, text, finish, input_tokens, output_tokens, parameters FROM replies WHERE key = ?"
_PAID_HERE = "replies WHERE NOT EXISTS (SELECT 1 FROM copied WHERE copied.key = replies.key)"
_SUMS = "SELECT model, stage, COUNT(*), SUM(input_tokens), SUM(output_tokens) FROM {} GROUP BY 1, 2"


class Usage(NamedTuple):
    model: str
    stage: str
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    def plus(self, input_tokens: int, output_tokens: int) -> "Usage":
        """This usage with one more call."""
        tokens = self.input_tokens + input_tokens, self.output_tokens + output_tokens
        return Usage(self.model, self.stage, self.calls + 1, *tokens)


class Ledger:
    """A folder's own replies and spending. What it lacks, it copies from the other ledgers under `mlbench-out`."""

    def __init__(self, path: Path | None, *, dry_run: bool = False) -> None:
        """With no path, it is temporary and shares nothing. For a dry run, no file is made and no reply is copied."""
        self._path, self._dry_run = path, dry_run
        self._database = Database(None if path and dry_run and not path.is_file() else path)
        if (stored := self._database.version) > FORMAT_VERSION:
            self._database.close()
            raise InputError(f"{path} has format version {stored}, from a newer mlbench. Upgrade mlbench.")
        self._database.create(_TABLES)
        self._others = OtherLedgers(path) if path else None
        root = output_root_of(path) if path and not dry_run else None
        self.claims = Claims(root, path) if root and path else None

    def get(self, key: str) -> Reply | None:
        if rows := self._database.execute(_REPLY, key):
            return _reply(rows[0])
        return self._copy(min(self._elsewhere(key), key=lambda row: _reply(row).is_empty, default=None))

    def copy_usable(self, key: str, messages: Iterable[str], source: Path | None = None) -> Reply | None:
        """A reply that answers these messages, from the ledger at `source` or else from any other."""
        texts = list(messages)
        row = next((row for row in self._elsewhere(key, source) if not _reply(row).fault(texts)), None)
        # `rules` runs for several policies can write to one ledger.
        return _reply(row) if row and source and self._path and source == self._path.resolve() else self._copy(row)

    def _elsewhere(self, key: str, source: Path | None = None) -> Iterator[Any]:
        if self._others:
            for path in [source] if source else self._others.holding(key):
                yield from self._others.read(path, _REPLY, key)

    def _copy(self, row: Any) -> Reply | None:
        """The reply in another ledger's row, copied here so that this folder does not depend on the other."""
        if row and not self._dry_run:
            self._store(row, is_copy=True)
        return _reply(row) if row else None

    def holds(self, key: str) -> bool:
        """Whether this ledger itself has a reply that is not empty."""
        return any(not _reply(row).is_empty for row in self._database.execute(_REPLY, key))

    def put(self, key: str, model: str, stage: str, reply: Reply) -> None:
        usage = reply.input_tokens, reply.output_tokens
        self._store((key, model, stage, reply.text, reply.finish, *usage, json.dumps(reply.parameters)), is_copy=False)

    def _store(self, row: Any, *, is_copy: bool) -> None:
        key, execute = row[0], self._database.execute
        with self._database.transaction():
            # An unusable reply that this one replaces was paid for all the same.
            spent = f"SELECT model, stage, input_tokens, output_tokens FROM {_PAID_HERE} AND key = ?"
            execute(f"INSERT INTO in_flight {spent}", key)
            execute("REPLACE INTO replies VALUES (?, ?, ?, ?, ?, ?, ?, ?, CURRENT_TIMESTAMP)", *row)
            execute("REPLACE INTO copied VALUES (?)" if is_copy else "DELETE FROM copied WHERE key = ?", key)

    def requests(self) -> list[tuple[str, str, str]]:
        """The key, model and stage of each request that has a reply here. Retries count as their request."""
        stored = self._database.execute("SELECT key, model, stage FROM replies")
        return list({(key.partition("-")[0], model, stage) for key, model, stage in stored})

    def add_in_flight(self, model: str, stage: str, input_tokens: int, output_tokens: int) -> int:
        """Record a request as sent, and return its row's id. A row that is never removed counts as spent."""
        self._database.execute("INSERT INTO in_flight VALUES (?, ?, ?, ?)", model, stage, input_tokens, output_tokens)
        return self._database.execute("SELECT last_insert_rowid()")[0][0]

    def remove_in_flight(self, row_id: int | None) -> None:
        self._database.execute("DELETE FROM in_flight WHERE rowid = ?", row_id)

    def usage(self) -> list[Usage]:
        """What this folder has paid for. Copied replies count where they were bought."""
        return [Usage(*row) for row in self._database.execute(_SUMS.format(_PAID_HERE))]

    def lost_usage(self) -> list[Usage]:
        """The most that requests can have used whose replies never came or could not be used."""
        return [Usage(*row) for row in self._database.execute(_SUMS.format("in_flight"))]

    def usage_elsewhere(self) -> list[Usage]:
        return [Usage(*row) for row in self._in_others(_SUMS.format("replies"))]

    def note_prompts(self, fingerprint: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO prompts VALUES (?)", fingerprint)

    def knows_prompts(self, fingerprint: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM prompts WHERE fingerprint = ?", fingerprint))

    def note_batch_file(self, name: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO batch_files VALUES (?)", name)

    def wrote_batch_file(self, name: str, *, or_another: bool = False) -> bool:
        query = "SELECT 1 FROM batch_files WHERE name = ?"
        return bool(self._database.execute(query, name) or (or_another and self._in_others(query, name)))

    def note_refused(self, model: str, parameter: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO batch_refused VALUES (?, ?)", model, parameter)

    def refused(self, model: str) -> list[str]:
        """The parameters that this model's batch replies have complained of. Finding one out takes a whole round."""
        query = "SELECT parameter FROM batch_refused WHERE model = ?"
        return [name for (name,) in self._database.execute(query, model) + self._in_others(query, model)]

    def _in_others(self, query: str, *values: Any) -> list[Any]:
        return list(self._others.read_all(query, *values)) if self._others else []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for part in (self._others, self._database, self.claims):
            if part:
                part.close()


def _reply(row: Any) -> Reply:
    return Reply(text=row[3], finish=row[4], input_tokens=row[5], output_tokens=row[6])
