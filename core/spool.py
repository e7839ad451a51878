"""Text kept on disk under a key, so that memory does not grow with the job."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path


class Spool:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115 - lives until `close`
        self._spans: dict[str, tuple[int, int]] = {}

    def __setitem__(self, key: str, text: str) -> None:
        start = self._file.seek(0, os.SEEK_END)
        self._spans[key] = start, self._file.write(text.encode())

    def __getitem__(self, key: str) -> str:
        start, size = self._spans[key]
        self._file.seek(start)
        return self._file.read(size).decode()

    def __contains__(self, key: str) -> bool:
        return key in self._spans

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)

    def close(self) -> None:
        self._file.close()
