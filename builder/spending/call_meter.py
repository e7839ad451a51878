"""Progress in model calls, which come evenly even where whole articles or families finish together."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...core.progress import meter
from ...llm import Asker, Client


@contextmanager
def call_meter(asker: Asker, title: str, expected: int) -> Iterator[None]:
    with meter(title if isinstance(asker, Client) else "Estimating", expected, "calls") as progress:

        def count(is_new: bool) -> None:
            # Replies from the ledger take no time, and would make the rest look quicker than it is.
            progress.total = max(progress.total - (not is_new), progress.done + 2)
            progress.advance(is_new)

        asker.on_reply = count
        yield
    asker.on_reply = lambda is_new: None
