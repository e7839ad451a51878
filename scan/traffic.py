"""The rows of logs as conversations. What cannot be read is kept, with the reason."""

import logging
import pickle
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path

from ..core.errors import InputError
from ..core.example import SPLITS, Turn
from ..core.text import well_formed
from ..data.built import DatasetManifest
from ..data.formats.rows import ROWS_SEARCHED, Row
from ..data.formats.streaming import stream_table
from ..data.formats.table import READERS, unpacked_name
from ..data.load import built_path
from ..data.mapping.logs import CONVERSATION_COLUMNS, LogColumns, name_in, role_column
from ..data.mapping.messages import INSTRUCTIONS, salvage_turns, side_of
from ..data.sources.specs import find_tables
from ..data.traffic import TrafficManifest
from .turns import Side

log = logging.getLogger(__name__)

_MESSAGE_FIELDS = {"role", "content", "id", "name", "tool_calls", "tool_call_id"}


@dataclass
class LoggedTurn:
    side: Side
    messages: list[Turn]
    fault: str | None = None
    """Why a part of it could not be read. The rest can still show that it is unsafe."""


@dataclass
class Conversation:
    id: str
    rows: Sequence[Row]
    turns: list[LoggedTurn] = field(default_factory=list)
    fault: str | None = None
    """Why a whole row could not be read."""
    text_columns: set[str] = field(default_factory=set)


class Traffic:
    """The logs that a scan reads: files, folders of them, or any data spec. They can be read more than once."""

    def __init__(self, specs: Sequence[str | Path], columns: LogColumns) -> None:
        self._specs, self.columns = specs, columns
        self._has_warned = False

    def built_folders(self) -> list[Path]:
        paths = [built_path(spec)[0] for spec in self._specs]
        return list(filter(DatasetManifest.describes, {path.parent if path.is_file() else path for path in paths}))

    def groups(self) -> Iterator[tuple[str, list[Row]]]:
        """The rows of each conversation, with the id that they give it, if any."""
        rows = (row for spec in self._specs for row in self._rows_of(spec))
        if not (head := list(islice(rows, ROWS_SEARCHED))):
            raise InputError(f"There are no rows in {', '.join(map(str, self._specs))}. Check the path.")
        first = next((row for row in head if not row.fault), head[0])
        return self._group(chain(head, rows), first)

    def _group(self, rows: Iterator[Row], first: Row) -> Iterator[tuple[str, list[Row]]]:
        usual = next((key for key in CONVERSATION_COLUMNS if key in first.fields), None)
        if column := self.columns.conversation or (role_column(first) and usual):
            return _grouped(rows, column)
        if _is_bare_message(first):
            return (("", list(same)) for _, same in groupby(rows, lambda row: row.origin))
        if role_column(first) and not self._has_warned:
            self._has_warned = True
            log.warning(
                "%s has a row for each message, and each is judged alone. To judge whole conversations, name the "
                "column that ties their rows together with --conversation-column.",
                first.origin,
            )
        return ((name_in(row, "id"), [row]) for row in rows)

    def conversations(self) -> Iterator[Conversation]:
        """Each conversation with a unique id: its own or its position, and `7#2` for the second that is called `7`."""
        with closing(_scratch_database("CREATE TABLE ids (id PRIMARY KEY, uses) WITHOUT ROWID")) as ids:
            for position, (name, rows) in enumerate(self.groups(), 1):
                yield self.read(_unique(ids, name or str(position)), rows)

    def read(self, name: str, rows: Sequence[Row]) -> Conversation:
        conversation, messages = Conversation(name, rows), []
        for row in rows:
            try:
                if not row.fault:
                    found = self.columns.messages(row)
                    conversation.text_columns.update(found.columns)
                    messages += [(row, *salvage_turns(message)) for message in found.messages]
            except InputError as error:
                row = row._replace(fault=f"{row.place}: {error}")
            except RecursionError:
                row = row._replace(fault=f"{row.place}: the messages are nested too deeply. Flatten them.")
            conversation.fault = conversation.fault or row.fault
        conversation.turns = _as_turns(messages)
        if not (conversation.turns or conversation.fault):
            conversation.fault = f"{rows[0].place}: neither the user nor the assistant says anything."
        return conversation

    def _rows_of(self, spec: str | Path) -> Iterator[Row]:
        path, locales = built_path(spec)
        if not path.exists():
            return (row for table in find_tables(spec, self.columns.expected) for row in table.rows)
        rows = (row for file in _files(path) for row in stream_table(file, self.columns.expected))
        return (row for row in rows if row.fields.get("lang") in locales) if locales else rows


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        if not path.is_file():
            raise InputError(f"{path} is a pipe or a device, and a scan reads its data twice. Save it to a file.")
        return [path]
    if TrafficManifest.describes(path):
        raise InputError(f"{path} is a scan, whose files are results and no logs. Give the logs that it was made from.")
    if DatasetManifest.describes(path):
        files = [path / f"{split}.jsonl" for split in SPLITS]
    else:  # Names that open with a dot or a tilde are editors' drafts and locks.
        files = [file for file in sorted(path.glob("[!.~]*")) if unpacked_name(file).suffix.lower() in READERS]
    return [file for file in files if file.is_file() and file.stat().st_size]


def _is_bare_message(row: Row) -> bool:
    """Whether the file is one chat's list of messages, and nothing else."""
    return row.unit == "item" and role_column(row) == "role" and row.fields.keys() <= _MESSAGE_FIELDS


def _grouped(rows: Iterable[Row], column: str) -> Iterator[tuple[str, list[Row]]]:
    """Rows by conversation, in order of first appearance. Those of a busy log are interleaved, so they wait on disk."""
    schema = "CREATE TABLE rows (number INTEGER PRIMARY KEY, name, row); CREATE INDEX names ON rows (name)"
    with closing(_scratch_database(schema)) as database:
        # A row without a name is a conversation by itself, under a number that equals no name.
        entries = ((number, name_in(row, column) or number, pickle.dumps(row)) for number, row in enumerate(rows))
        database.executemany("INSERT INTO rows VALUES (?, ?, ?)", entries)
        ordered = database.execute(
            "SELECT name, row FROM (SELECT name, min(number) AS first FROM rows GROUP BY name) "
            "JOIN rows USING (name) ORDER BY first, number"
        )
        for name, same in groupby(ordered, itemgetter(0)):
            yield name if isinstance(name, str) else "", [pickle.loads(row) for _, row in same]


def _scratch_database(schema: str) -> sqlite3.Connection:
    """A database in a temporary file, which is gone once it is closed or the process is killed."""
    database = sqlite3.connect("")
    database.executescript(f"PRAGMA journal_mode = OFF; {schema}")
    return database


def _unique(ids: sqlite3.Connection, name: str) -> str:
    counting = "INSERT INTO ids VALUES (?, 1) ON CONFLICT DO UPDATE SET uses = uses + 1 RETURNING uses"
    while (uses := ids.execute(counting, (name,)).fetchone()[0]) > 1:
        name = f"{name}#{uses}"
    return name


def _as_turns(messages: Iterable[tuple[Row, list[Turn], str | None]]) -> list[LoggedTurn]:
    """The messages in turns. Instructions wait for the next speaker, and a tool's result joins the turn before it."""
    turns: list[LoggedTurn] = []
    waiting: list[Turn] = []
    fault = None
    for row, parts, error in messages:
        fault = fault or (error and f"{row.place}: {error}")
        for part in parts:
            if not part.content.strip():
                continue
            waiting.append(_encodable(part))
            if part.role in INSTRUCTIONS:
                continue
            side = side_of(part.role) or (turns[-1].side if turns else "user")
            if not turns or turns[-1].side != side:
                turns.append(LoggedTurn(side, []))
            turns[-1].messages += waiting
            turns[-1].fault = turns[-1].fault or fault
            waiting, fault = [], None
    return turns


def _encodable(turn: Turn) -> Turn:
    if turn.content.isascii() and turn.role.isascii():
        return turn
    return Turn(role=well_formed(turn.role), content=well_formed(turn.content))
