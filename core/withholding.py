"""Keeping the content of users' files out of messages, for `--no-text`."""

from collections.abc import Iterator
from contextlib import contextmanager

WITHHELD = "[withheld]"

# Not a context variable, which worker threads would not inherit.
_open_blocks: list[None] = []


@contextmanager
def withholding_text() -> Iterator[None]:
    """A block in which no error, warning or log line about a file shows any of its content, in any thread."""
    _open_blocks.append(None)
    try:
        yield
    finally:
        _open_blocks.pop()


def unless_withheld(content: object) -> str:
    """The content for a message, or a placeholder. A library's error is content too, as it may quote the file."""
    return WITHHELD if _open_blocks else str(content)
