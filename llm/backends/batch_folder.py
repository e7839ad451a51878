"""Reading what lies in a batch folder: replies, failures and request files, told apart by their content."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...core.spool import Spool
from ...core.text import counted
from ..request import EMPTY_REPLY
from .completions import Completion, describe_error, read_completion

log = logging.getLogger(__name__)


class BatchFolder:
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

    def reply(self, key: str) -> Completion:
        return Completion(*json.loads(self._replies[key]))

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
        if not completion or (completion.finish == "stop" and not completion.text.strip()):
            # By its id, so that a file downloaded twice is not two failures.
            complaint = EMPTY_REPLY if completion else describe_error(body)[:400]
            self._failures[key][entry.get("id") or file.name] = complaint
        elif key not in self._replies:
            self._replies[key] = json.dumps(completion)

    def close(self) -> None:
        self._replies.close()


def _lines(file: Path) -> Iterator[tuple[int, str]]:
    """Bytes that are not text become surrogates, which spoil their own line and no other."""
    with file.open("rb") as start:
        encoding = json.detect_encoding(start.read(4))
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    with file.open(encoding=encoding, errors=errors) as lines:
        yield from ((number, line) for number, line in enumerate(lines, 1) if line.strip())
