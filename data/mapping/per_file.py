"""Flags that say something of a whole file: `--file-label 'or_bench*=safe'`, `--file-lang de`."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePath
from typing import Generic, TypeVar

from ...core.errors import InputError
from .cells import listed, quoted

Value = TypeVar("Value", bound=str)


class PerFile(Generic[Value]):
    """The values of one flag, each `VALUE` or `FILE=VALUE`. FILE is a `--data` spec, or a glob for a path's end."""

    def __init__(self, flag: str, settings: Sequence[str], parse: Callable[[str], Value]) -> None:
        self._flag = flag
        split = [setting.rpartition("=") for setting in settings]
        self._named = [(pattern.strip(), parse(value)) for pattern, _, value in split if pattern.strip()]
        defaults = {parse(value) for pattern, _, value in split if not pattern.strip()}
        if len(defaults) > 1:
            raise InputError(f"{flag} has several values ({listed(sorted(defaults))}). Write each as FILE=VALUE.")
        self.default = defaults.pop() if defaults else None
        """For files that say nothing themselves."""
        self._unused = dict.fromkeys(pattern for pattern, _ in self._named)

    def named(self, spec: str | Path, file: Path) -> Value | None:
        """The value that was given to this very file, which holds whatever the file says."""
        matches = {(pattern, value) for pattern, value in self._named if _matches(pattern, spec, file)}
        values = sorted({value for _, value in matches})
        if len(values) > 1:
            raise InputError(f"{self._flag} gives {file} several values ({listed(values)}). Narrow the patterns.")
        for pattern, _ in matches:
            self._unused.pop(pattern, None)
        return values[0] if values else None

    def finish(self, files: Sequence[Path]) -> None:
        for pattern in self._unused:
            raise InputError(
                f"{self._flag}: {quoted(pattern)} matches none of the outside files read "
                f"({listed([file.name for file in files]) or 'there are none'}). Give a file's name, or a glob for it."
            )


def _matches(pattern: str, spec: str | Path, file: Path) -> bool:
    glob = PurePath(pattern.casefold())
    if glob in (PurePath(str(spec).casefold()), PurePath(file.name.casefold())):
        return True
    return bool(glob.parts) and PurePath(str(file.absolute()).casefold()).match(str(glob))
