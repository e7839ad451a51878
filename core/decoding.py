"""Bytes as text: the one place where an encoding is detected."""

import logging
import re
from itertools import islice
from pathlib import Path

from .errors import InputError

log = logging.getLogger(__name__)

# What Windows, Excel and macOS save. Each rarer candidate would be one more wrong guess at a file with few accents.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "iso8859-6"),
    *("cp932", "euc-jp", "cp949", "gb18030", "big5", "mac-roman", "cp850"),
)
_LINE_BEYOND_ASCII = re.compile(rb"^[\x01-\t\x0b-\x7f]*+[^\n].*\n?", re.MULTILINE)
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_SAMPLE_LINES = 1000
_MARKUP_HEAD_BYTES = 4096


def decode(content: bytes, origin: str | Path, *, is_markup: bool = False) -> str:
    """A user's bytes, in any encoding, as text with plain line ends. Markup may declare its charset."""
    return decode_as(encoding_of(content, origin, is_markup=is_markup), content, origin)


def encoding_of(content: bytes, origin: str | Path, *, is_markup: bool = False) -> str:
    # chardet weighs only the start of what it is given, and lines of plain ASCII tell it nothing.
    head = b"".join(content[:_MARKUP_HEAD_BYTES].rpartition(b">")[:2]) if is_markup else b""
    sample = head + b"".join(line[0] for line in islice(_LINE_BEYOND_ASCII.finditer(content), _SAMPLE_LINES))
    # chardet refuses text that happens to hold a file signature, as "ajustar " at byte 255 holds that of tar.
    if _is_utf8_text(sample) and not (is_markup and b"\x1b" in content):  # ISO-2022 markup is ASCII with escapes.
        return "utf-8"
    import chardet

    encoding = chardet.detect(
        sample,
        max_bytes=len(sample) + 1,
        include_encodings=None if is_markup else _ENCODINGS,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise InputError(f"{origin} is not a text file, or it is damaged. Save it again as UTF-8 text.")
    if not encoding.startswith("utf") and not sample.isascii():
        _refuse_damaged_utf8(content, sample, origin)
        log.info("Reading %s as %s. If its letters look wrong, save it as UTF-8.", origin, encoding)
    return encoding


def _is_utf8_text(sample: bytes) -> bool:
    """Whether the bytes are valid UTF-8 without control characters, which binary files and UTF-16 have."""
    return sample.decode(errors="replace").encode() == sample and not _CONTROL_BYTE.search(sample)


def _refuse_damaged_utf8(content: bytes, sample: bytes, origin: str | Path) -> None:
    """Refuse UTF-8 with a stray byte, which passes for a legacy encoding that would garble every other letter."""
    text = sample.decode(errors="replace")
    damaged = text.count("\ufffd")
    intact = len(text) - len(text.encode("ascii", errors="ignore")) - damaged
    if intact >= damaged > 0:
        decode_as("utf-8", content, origin)


def decode_as(encoding: str, content: bytes, origin: str | Path, first_line: int = 1) -> str:
    """Bytes of a known encoding as text with plain line ends."""
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + first_line
        raise InputError(
            f"{origin}, line {line}: the text is not {encoding.upper().removesuffix('-SIG')} like the rest of the "
            "file. Mend that line, and save the file as UTF-8."
        ) from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
