"""The `batch:` back end: OpenAI Batch JSONL out and in, for batch APIs, `vllm run-batch` or whatever answers a file."""

import hashlib
import json
import logging
import shlex
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from ...core.errors import InputError
from ...core.files import replacing, to_json
from ...core.spool import Spool
from ...core.text import counted, slug
from ..endpoints import Model
from ..ledger.store import Ledger
from ..request import EMPTY_REPLY, Call, Deferred, Reply
from .base import Backend, Rejected
from .completions import Dialect, describe_error, is_content_filter, read_completion, refusal, reply_to

log = logging.getLogger(__name__)

# The limits of OpenAI's Batch API for one file.
MAX_REQUESTS = 50_000
MAX_BYTES = 200_000_000
MAX_FAILURES = 3
# The request was never run, which says nothing against it.
NOT_RUN = "batch_expired", "batch_cancelled"


class RequestFile(NamedTuple):
    path: Path
    model: str
    requests: int


class BatchBackend(Backend):
    def __init__(self, model: Model, folder: Path, ledger: Ledger) -> None:
        self._model, self._path, self._ledger = model, folder, ledger
        self._dialect = Dialect(model, ledger.refused(model.name))
        self._pending_keys: dict[str, set[str]] = defaultdict(set)
        self._retried: dict[str, str] = {}
        self._outstanding: dict[Path, list[str]] = {}
        """Request files to which nothing has come back. They may be with a batch API, so they stay as they are."""
        # Builds that share the folder take turns to delete and to write request files.
        self._lock = FileLock(folder / ".lock")
        try:
            self._pending = Spool(folder)
            with self._lock:
                self._folder = BatchFolder(folder)
                self._scan_request_files()
        except OSError as error:
            raise InputError(f"Cannot keep batch files in {folder}: {error.strerror}. Choose another.") from error

    def _scan_request_files(self) -> None:
        """Note those that are still out, whichever build wrote them, and delete our ledgers' answered ones."""
        while self._folder.request_files:
            path, models = self._folder.request_files.popitem()
            if set(models.values()) != {self._model.model_name}:
                continue
            if not self._has_come_back(path, list(models)):
                self._outstanding[path] = list(models)
            elif self._ledger.wrote_batch_file(path.name, or_another=True):
                path.unlink(missing_ok=True)

    def _has_come_back(self, path: Path, keys: list[str]) -> bool:
        has_new_failures = not path.stem.endswith(self._digest(keys))
        # A reply that was copied from another ledger says nothing of this file, unless all of them were.
        return has_new_failures or any(map(self._folder.has_reply, keys)) or all(map(self._ledger.holds, keys))

    def is_paid_for(self, call: Call) -> bool:
        return self._folder.has_reply(call.key) or call.key in self._pending

    async def send(self, call: Call) -> Reply:
        failures = self._folder.failures(call.key)
        unexplained = self._learn_from(failures, call) if failures else []
        body = self._dialect.body(call)
        if self._folder.has_reply(call.key):
            return reply_to(call, self._folder.reply(call.key), body)
        if filtered := next(filter(is_content_filter, failures), None):
            return refusal(filtered, body)
        if len(unexplained) >= MAX_FAILURES:
            raise Rejected(unexplained[-1])
        if failures:
            self._retried[call.key] = failures[-1]
        line = {"custom_id": call.key, "method": "POST", "url": "/v1/chat/completions", "body": body}
        self._pending[call.key] = to_json(line) + "\n"
        self._pending_keys[call.request.stage].add(call.key)
        raise Deferred

    def _learn_from(self, failures: list[str], call: Call) -> list[str]:
        """Give up the parameters that a call's failures name, and return the failures that nothing explains."""
        # From the start for each call, or the same complaint about two calls would give up two parameters.
        replay, unexplained = Dialect(self._model), []
        replay.refused.clear()
        for complaint in failures:
            known = len(replay.refused)
            replay.learn(complaint, replay.body(call))
            if len(replay.refused) == known and not complaint.startswith(NOT_RUN):
                unexplained.append(complaint)
        for parameter in replay.refused - self._dialect.refused:
            self._dialect.refused.add(parameter)
            self._ledger.note_refused(self._model.name, parameter)
        return unexplained

    def write_requests(self) -> list[RequestFile]:
        """Write the open requests that are in no file yet, and return every file that this run waits for."""
        if self._retried:
            failed = counted(len(self._retried), "request")
            log.warning("%s failed and will be asked again. The last: %s", failed, self._retried.popitem()[1])
        with self._lock:
            self._folder.read_new_files()
            self._scan_request_files()
            files = self._awaited_files()
            outstanding = {key for keys in self._outstanding.values() for key in keys}
            for stage, stage_keys in sorted(self._pending_keys.items()):
                # Keys are hashes, so their order tells a judge nothing about which texts are twins.
                files += [self._write(stage, part) for part in self._split(sorted(stage_keys - outstanding))]
        return files

    def _awaited_files(self) -> list[RequestFile]:
        files = []
        for path, keys in sorted(self._outstanding.items()):
            needed = sum(key in self._pending for key in keys)
            if needed:
                files.append(RequestFile(path, self._model.model_name, needed))
            if needed < len(keys) and self._ledger.wrote_batch_file(path.name):
                log.warning(
                    "This run needs %d of the %s in %s. Unless you have sent that file or another run needs it, "
                    "delete it and run this again.",
                    *(needed, counted(len(keys), "request"), path),
                )
        return files

    def _split(self, keys: list[str]) -> Iterator[list[str]]:
        part: list[str] = []
        size = 0
        for key in keys:
            line_size = len(self._pending[key].encode())
            if part and (len(part) == MAX_REQUESTS or size + line_size > MAX_BYTES):
                yield part
                part, size = [], 0
            part.append(key)
            size += line_size
        if part:
            yield part

    def _digest(self, keys: list[str]) -> str:
        """A hash for a file's name. It covers failures, so that a failed request is not taken for one already sent."""
        history = "".join(f"{key}{self._folder.failures(key) or 0}" for key in keys)
        return hashlib.sha256(history.encode()).hexdigest()[:8]

    def _write(self, stage: str, keys: list[str]) -> RequestFile:
        path = self._path / f"requests-{slug(self._model.model_name)}.{stage}.{self._digest(keys)}.jsonl"
        self._ledger.note_batch_file(path.name)
        with replacing(path) as file:
            file.writelines(self._pending[key] for key in keys)
        return RequestFile(path, self._model.model_name, len(keys))

    async def close(self) -> None:
        self._pending.close()
        self._folder.close()


class BatchFolder:
    """The replies, failures and request files in a batch folder, told apart by their content."""

    def __init__(self, path: Path) -> None:
        self.request_files: dict[Path, dict[str, str]] = {}
        """For each file that holds requests and nothing else, their keys and models."""
        self._replies = Spool(path)
        self._failures: dict[str, dict[str, str]] = defaultdict(dict)
        self._path = path
        self._seen: set[Path] = set()
        self.read_new_files()

    def read_new_files(self) -> None:
        for file in sorted(set(self._path.iterdir()) - self._seen):
            self._seen.add(file)
            if file.suffix.lower() in (".jsonl", ".json") and file.is_file() and not file.name.startswith("."):
                self._read(file)

    def has_reply(self, key: str) -> bool:
        return key in self._replies

    def reply(self, key: str) -> Reply:
        return Reply.model_validate_json(self._replies[key])

    def failures(self, key: str) -> list[str]:
        return list(self._failures.get(key, {}).values())

    def _read(self, file: Path) -> None:
        requests, unreadable, has_replies = {}, [], False
        for number, line in _lines(file):
            try:
                entry = json.loads(line.encode())
                if "method" in entry and not entry.keys() & {"response", "error"}:
                    requests[entry["custom_id"]] = entry["body"]["model"]
                else:
                    self._take_reply(entry, file)
                    has_replies = True
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                unreadable.append(number)
        if unreadable:
            log.warning(
                "%s, line %d: not a batch reply (%s in all). Each line is one whole JSON object, in UTF-8, with a "
                "custom_id and a response. Those requests are still open.",
                *(file, unreadable[0], counted(len(unreadable), "such line")),
            )
        elif requests and not has_replies:
            self.request_files[file] = requests

    def _take_reply(self, entry: dict[str, Any], file: Path) -> None:
        key = entry["custom_id"]
        body = entry.get("error") or entry["response"]["body"]
        completion = read_completion(body)
        if not completion or completion.is_empty:
            # By its id, so that a file downloaded twice is not two failures.
            complaint = EMPTY_REPLY if completion else describe_error(body)[:400]
            self._failures[key][entry.get("id") or file.name] = complaint
        elif key not in self._replies:
            self._replies[key] = completion.model_dump_json()

    def close(self) -> None:
        self._replies.close()


def _lines(file: Path) -> Iterator[tuple[int, str]]:
    """A file's numbered lines. Bytes that are not text become surrogates, which spoil their own line and no other."""
    with file.open("rb") as start:
        encoding = json.detect_encoding(start.read(4))
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    with file.open(encoding=encoding, errors=errors) as lines:
        yield from ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def describe_next_steps(files: list[RequestFile]) -> str:
    listing = "".join(f"  {file.path} ({counted(file.requests, 'request')})\n" for file in files)
    first = files[0]
    output = first.path.with_name(first.path.name.replace("requests", "replies", 1))
    command = shlex.join(["vllm", "run-batch", "--model", first.model, "-i", str(first.path), "-o", str(output)])
    return (
        f"Waiting for {counted(sum(file.requests for file in files), 'batch reply', 'batch replies')} to:\n{listing}"
        f"Have each file answered, by a batch API or with, for example:\n  {command}\n"
        "Put the output beside it, under any other name that ends in .jsonl, and run this command again."
    )
