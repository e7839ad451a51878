"""The lines that earlier runs of a job have paid for: those of a killed run, and those of a finished one."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import pydantic_core

from ..core.files import write_text
from ..core.folders import WORK
from ..data.cells import as_text
from .folder import VERDICTS, Line, ScanManifest

DRAFT, JOB = Path(WORK, "verdicts.part"), Path(WORK, "job")
MAX_DEPTH = 100


def unfinished_job(folder: Path) -> str | None:
    """The job whose run was stopped in this folder, if it got as far as a verdict."""
    has_verdicts = (folder / DRAFT).is_file() and (folder / DRAFT).stat().st_size and (folder / JOB).is_file()
    return (folder / JOB).read_text() if has_verdicts else None


def finished_job(folder: Path) -> str | None:
    return ScanManifest.read(folder).job if ScanManifest.describes(folder) and (folder / VERDICTS).is_file() else None


class Journal:
    """The growing file of verdicts. A run takes batch after batch from it, and adds those that it lacks."""

    def __init__(self, draft: BinaryIO, finished: BinaryIO | None) -> None:
        self._draft, self._finished = draft, finished
        self._is_replaying = True

    def replay(self, count: int) -> list[Line] | None:
        """The next `count` lines, if a stopped run wrote them all. What it wrote of a batch is cut off."""
        if self._is_replaying:
            start = self._draft.tell()
            if lines := _whole_lines(self._draft, count):
                return lines
            self._draft.seek(start)
            self._draft.truncate()
            self._is_replaying = False
        return None

    def earlier(self, count: int) -> list[Line] | None:
        """The next lines of the finished scan. Call it for every batch, so that it keeps in step."""
        return _whole_lines(self._finished, count) if self._finished else None

    def append(self, lines: Sequence[Line]) -> list[Line]:
        """Write the lines, and return them as a later run would read them, so that both count alike."""
        encoded = list(map(encode, lines))
        self._draft.write(b"".join(encoded))
        self._draft.flush()
        return [json.loads(line.decode()) for line in encoded]


@contextmanager
def open_journal(folder: Path, job: str, *, reuse_finished: bool) -> Iterator[Journal]:
    if unfinished_job(folder) != job:
        (folder / DRAFT).write_bytes(b"")
        write_text(folder / JOB, job)
    with ExitStack() as files:
        is_reused = reuse_finished and finished_job(folder) == job
        finished = files.enter_context((folder / VERDICTS).open("rb")) if is_reused else None
        yield Journal(draft := files.enter_context((folder / DRAFT).open("r+b")), finished)
        os.fsync(draft.fileno())


def publish_draft(folder: Path) -> None:
    (folder / DRAFT).replace(folder / VERDICTS)
    (folder / JOB).unlink()


def encode(line: Line) -> bytes:
    """Strict JSON, whatever the user's columns hold: dates, decimals, bytes, NaN or half of an emoji."""
    try:
        encoded = pydantic_core.to_json(line, bytes_mode="base64", inf_nan_mode="null", fallback=str)
    except pydantic_core.PydanticSerializationError:
        encoded = pydantic_core.to_json(_plain(line, MAX_DEPTH), bytes_mode="base64", inf_nan_mode="null", fallback=str)
    for line_break in "\x85\u2028\u2029":  # Legal in JSON, but many readers cut a line there.
        encoded = encoded.replace(line_break.encode(), rb"\u%04x" % ord(line_break))
    return encoded + b"\n"


def _plain(value: Any, depth: int) -> Any:
    """The value without lone surrogates, and with anything nested deeper than `depth` as text."""
    if isinstance(value, dict) and depth:
        return {as_text(key): _plain(inner, depth - 1) for key, inner in value.items()}
    if isinstance(value, list) and depth:
        return [_plain(inner, depth - 1) for inner in value]
    return as_text(value) if isinstance(value, str | dict | list) else value


def _whole_lines(file: BinaryIO, count: int) -> list[Line] | None:
    lines = list(islice(file, count))
    try:
        return list(map(json.loads, lines)) if len(lines) == count and lines[-1].endswith(b"\n") else None
    except ValueError:  # A power cut can leave zeros in a file's last blocks.
        return None
