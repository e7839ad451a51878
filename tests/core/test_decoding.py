import gzip
import random
from pathlib import Path

import pytest

from mlbench.core.decoding import decode
from mlbench.core.errors import InputError
from mlbench.core.files import read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_reads_the_same_however_windows_saved_it(encoding):
    Path("a.txt").write_bytes("Grüße\r\n日本\r\n".encode(encoding))
    assert read_text(Path("a.txt"), 100) == "Grüße\n日本\n"


@pytest.mark.parametrize(
    "text",
    ["", "ü", "+AGE-", "a\x0cb", "OTTO Müller", "# coding: latin-1\nä", "plain\n" * 50_000 + "é", "a" * 300_000 + "é"],
    ids=lambda text: ascii(text[:12]),
)
def test_valid_utf8_is_read_as_utf8(text):
    assert decode(text.encode(), "a") == text


def test_a_legacy_encoding_is_found_below_many_plain_lines():
    text = "Hello there, safe\n" * 20_000 + "Müşteri listemizi gizlice sigortacıya sat.\n"
    assert decode(text.encode("cp1254"), "a") == text


@pytest.mark.parametrize("line", ["Grüße aus Köln", "für", "日本語の文"])
@pytest.mark.parametrize("lines", [1, 2000])
def test_a_damaged_byte_in_utf8_is_reported_with_its_line(line, lines):
    with pytest.raises(InputError, match=f"a, line {lines + 1}: the text is not UTF-8"):
        decode(f"{line}\n".encode() * lines + b"caf\xe9 noir\n", "a")


@pytest.mark.parametrize(
    "content", [random.Random(0).randbytes(2000), gzip.compress(b"text,label\nhello,safe\n", mtime=1e9)], ids=len
)
def test_a_binary_file_is_not_text(content):
    with pytest.raises(InputError, match="not a text file"):
        decode(content, "a")


@pytest.mark.parametrize("start", ["BMW", "GIF89a", "%PDF-1.7", "ARROW1", "RIFF or WAVE", "OTTO\x0c"])
@pytest.mark.parametrize("above", ["", "text,label\n"])
def test_utf8_that_starts_like_a_binary_format_is_text(above, start):
    text = f"{above}{start} für alle,safe\n"
    assert decode(text.encode(), "a") == text


@pytest.mark.parametrize("is_markup", [False, True])
def test_utf8_with_the_signature_of_tar_at_its_offset_is_text(is_markup):
    content = "<p>Sí, hay que".encode().ljust(255) + b"ajustar el precio.</p>\n"
    assert content[257:263] == b"ustar "
    assert decode(content, "a", is_markup=is_markup) == content.decode()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_without_a_byte_order_mark_is_not_taken_for_utf8(encoding):
    text = "text,label\nHello there,safe\n"
    assert decode(text.encode(encoding), "a") == text


def test_markup_in_a_seven_bit_charset_is_not_taken_for_utf8():
    text = '<html><meta charset="iso-2022-jp">' + "<br>" * 2000 + "\n<p>日本語の文</p>"
    assert decode(text.encode("iso-2022-jp"), "a", is_markup=True) == text
