"""Telling a file's format from its content, and handing it to the reader for that format."""

import regex

from ...core.decoding import decode
from ...core.errors import InputError
from ..lines import Document, check_size

_UNREADABLE = {
    rb"\xd0\xcf\x11\xe0": "is an old Word file or an encrypted one. Save it again as DOCX, without a password",
    rb"\{\\rtf": "is an RTF file. Save it again as DOCX",
    rb"\x89PNG|\xff\xd8\xff|II\*\x00|MM\x00\*|GIF8[79]a": "is a picture. Run OCR on it and give the text",
    rb"\x1f\x8b": "is compressed. Unpack it first",
    # Control bytes, where the file is not UTF-16.
    rb"(?s)(?!\xff\xfe|\xfe\xff).{0,1024}?(?:[\x01-\x08]|\0\0\0\0)": (
        "is damaged, or in an unknown format. Give the law as PDF, HTML, DOCX, XML, Markdown or text"
    ),
}
_FIRST_TAG = regex.compile(
    rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*(?P<declared><\?xml)?(?(declared).*?\?>)"
    rb"(?>\s+|<\?.*?\?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?(?P<name>[A-Za-z_][\w:.-]*)",
    regex.DOTALL | regex.IGNORECASE,
)
_PAGE_TAGS = regex.compile(rb"(?i)html|head|body")
_FRAGMENT_TAGS = regex.compile(
    rb"(?i)meta|title|link|style|script|main|article|section|div|p|pre|h[1-6]|table|[ou]l|a|b"
)
_MARKDOWN_SIGNS = regex.compile(r"\A---\n\w+:|^#{1,6} \S|^\*\*[^*\n]{1,200}\*\*", regex.MULTILINE)


def read_document(content: bytes, ending: str, origin: str) -> Document:
    document = _read(content, ending.lower(), origin)
    check_size(sum(len(line.text) for line in document.lines), len(document.lines), origin)
    if not document.lines:
        raise InputError(f"{origin} holds no text. If it is a page that a script fills in, print it to PDF.")
    return document


def _read(content: bytes, ending: str, origin: str) -> Document:
    # Each reader is imported when it is needed, since each brings a large library.
    if regex.match(rb"(?s).{0,1024}?%PDF-\d", content):
        from .pdf import read_pdf

        return read_pdf(content, origin)
    if content.startswith(b"PK\x03\x04"):
        from .docx import read_docx

        return read_docx(content, origin)
    for signature, problem in _UNREADABLE.items():
        if regex.match(signature, content):
            raise InputError(f"{origin} {problem}.")
    markup = _kind_of_markup(content, ending)
    if markup == "xml":
        from .xml import read_xml

        return read_xml(content, origin)
    return _read_as_text(content, markup == "html", ending, origin)


def _kind_of_markup(content: bytes, ending: str) -> str | None:
    tag = _FIRST_TAG.match(content[:65536].replace(b"\0", b""))  # Without the zeros, tags in UTF-16 match too.
    if not tag:
        return None
    if _PAGE_TAGS.fullmatch(tag["name"]):
        return "html"
    if tag["declared"] or ending == ".xml":
        return "xml"
    if ending in (".md", ".markdown"):
        return None
    return "html" if _FRAGMENT_TAGS.fullmatch(tag["name"]) or ending in (".htm", ".html") else "xml"


def _read_as_text(content: bytes, is_html: bool, ending: str, origin: str) -> Document:
    text = decode(content, origin, is_markup=is_html)
    if is_html:
        from .html import read_html

        return read_html(text, origin)
    check_size(len(text), text.count("\n"), origin)
    if ending in (".md", ".markdown") or _MARKDOWN_SIGNS.search(text):
        from .markdown import read_markdown

        return read_markdown(text, origin)
    from .text import read_text

    return read_text(text)
