"""The limit on markup, which costs time and memory even where it holds no text."""

from ...core.errors import InputError

MAX_ELEMENTS = 1_000_000


def check_element_count(markup: bytes, origin: str) -> None:
    if markup.count(b"<") - markup.count(b"</") > MAX_ELEMENTS:
        raise InputError(f"{origin} has more than {MAX_ELEMENTS:,} elements. Split it, or save it as text.")
