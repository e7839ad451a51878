"""Taking a table out of what it came in: a compressed file, within a limit on growth, or a Markdown fence."""

import gzip
import re
import zlib
from io import BytesIO

from ...core.errors import InputError
from ...core.files import MEGABYTE
from .rows import MAX_ROWS

MAX_UNPACKED_BYTES = 256 * MEGABYTE
ALWAYS_ALLOWED_BYTES = 32 * MEGABYTE
# Text shrinks to between a third and a twentieth.
MAX_GROWTH = 200

_OPENING_FENCE = re.compile(r"\s*```\w* *(?=\n)")


def unpacked_limit(content: bytes) -> int:
    return min(MAX_UNPACKED_BYTES, max(ALWAYS_ALLOWED_BYTES, MAX_GROWTH * len(content)))


def check_unpacked(size: int, limit: int, origin: str, fix: str) -> None:
    if size > limit:
        raise InputError(f"{origin} unpacks to more than {limit // MEGABYTE:,} MB, which is the limit for it. {fix}")


def gunzip(content: bytes, origin: str) -> bytes:
    if not content.startswith(b"\x1f\x8b"):  # Browsers unpack a download and keep its name.
        return content
    limit = unpacked_limit(content)
    try:
        unpacked = gzip.GzipFile(fileobj=BytesIO(content)).read(limit + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{origin} is a damaged gzip file, or it was cut short. Download it again.") from error
    check_unpacked(len(unpacked), limit, origin, "Unpack it first.")
    if max(unpacked.count(b"\n"), unpacked.count(b"\r")) > MAX_ROWS:
        raise InputError(f"{origin} unpacks to more than {MAX_ROWS:,} lines, which is the limit. Use a part of it.")
    return unpacked


def without_fence(text: str) -> str:
    """The text without the fence of a table copied from a chat. Empty lines keep the numbers of the others."""
    if (opening := _OPENING_FENCE.match(text)) and (body := text[opening.end() :].rstrip()).endswith("\n```"):
        return "\n" * opening[0].count("\n") + body.removesuffix("```")
    return text
