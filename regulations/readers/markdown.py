"""Markdown, by way of the HTML that it stands for."""

from dataclasses import replace

import regex
from markdown_it import MarkdownIt

from ...core.errors import InputError
from ..lines import Document
from .html import read_html

# The parser's time grows faster than the text where many marks are never closed, or a line is very long.
MAX_MARKS = 200_000
MAX_LINE_LENGTH = 100_000
_MARKS = "[<&`*_\\!"

_FRONT_MATTER = regex.compile(r"\s*---[ \t]*\n(?=\w[\w -]*:)(?s:.*?)\n---[ \t]*\n")
_FOOTNOTE = regex.compile(r"^\[\^[^\]\s]{1,30}\]:.*|\[\^[^\]\s]{1,30}\]", regex.MULTILINE)


def read_markdown(text: str, origin: str) -> Document:
    if sum(map(text.count, _MARKS)) > MAX_MARKS:
        raise InputError(f"{origin} has more than {MAX_MARKS:,} of the Markdown marks {_MARKS}. Split it.")
    if max(map(len, text.split("\n"))) > MAX_LINE_LENGTH:
        raise InputError(f"{origin} has a line of more than {MAX_LINE_LENGTH:,} characters. Break it into paragraphs.")
    if front_matter := _FRONT_MATTER.match(text):
        text = text[front_matter.end() :]
    # Lists stay text, because rendering would renumber them. Indented lines are deeper items, never code.
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable(["list", "code"])
    # A no-break space after `##` would keep it from being a heading.
    html = markdown.render(_FOOTNOTE.sub("", text).replace("\xa0", " ").replace("\0", ""))
    return replace(read_html(html, origin), typeset=False)
