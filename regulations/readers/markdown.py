"""Markdown, by way of the HTML that it stands for."""

from collections import Counter
from dataclasses import replace

import regex
from markdown_it import MarkdownIt

from ...core.errors import InputError
from ..law import Part
from ..lines import Document, size_of
from ..segment.wrapping import mark_ragged_breaks
from .html import read_html

# The parser's time grows faster than the text where many marks are never closed, or a line is very long.
MAX_MARKS = 200_000
MAX_LINE_LENGTH = 100_000
_MARKS = "[<&`*_\\!"

_FRONT_MATTER = regex.compile(
    r"""
      \A\s*---[ \t]*\n (?=\w[\w -]*:) (?s:.*?) \n---[ \t]*\n
    | ^---\n (?:[a-z_]+:.*\n){2,}+ ---$    # Where several files were joined.
    """,
    regex.MULTILINE | regex.VERBOSE,
)
# Converters write headings with no space after the marks, or deeper than the six levels that Markdown has.
_LOOSE_HEADING = regex.compile(r"^(?:(?P<marks>#{6})#+ ?|(?P<marks>#{2,6}+)(?=\S))", regex.MULTILINE)
_BULLET_BEFORE_NUMBER = regex.compile(r"^[ \t]*[*+] (?=\(?_?[\w.]{1,8}\)|#{2,6} )", regex.MULTILINE)
_LOOSE_BOLD = regex.compile(r"^\*\*([^*\n]{1,40}?) \*\*", regex.MULTILINE)
_FOOTNOTE = regex.compile(r"^\[\^[^\]\s]{1,30}\]:.*|\[\^[^\]\s]{1,30}\]", regex.MULTILINE)


def read_markdown(text: str, origin: str) -> Document:
    if sum(map(text.count, _MARKS)) > MAX_MARKS:
        raise InputError(f"{origin} has more than {MAX_MARKS:,} of the Markdown marks {_MARKS}. Split it.")
    if max(map(len, text.split("\n"))) > MAX_LINE_LENGTH:
        raise InputError(f"{origin} has a line of more than {MAX_LINE_LENGTH:,} characters. Break it into paragraphs.")
    omitted: Counter[Part] = Counter()
    omitted["front matter"] = size_of("".join(_FRONT_MATTER.findall(text)))
    text = _FRONT_MATTER.sub("", text)
    omitted["notes"] = size_of("".join(_FOOTNOTE.findall(text)))
    # A no-break space after `##` would keep it from being a heading.
    text = _FOOTNOTE.sub("", text).replace("\xa0", " ").replace("\0", "")
    text = _BULLET_BEFORE_NUMBER.sub("", _LOOSE_HEADING.sub(r"\g<marks> ", text))
    text = _LOOSE_BOLD.sub(r"**\1** ", text)
    # Lists stay text, because rendering would renumber them. Indented lines are deeper items, never code.
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable(["list", "code"])
    document = read_html(markdown.render(text), origin)
    # Converters leave marks of emphasis unpaired, and those would hide a heading's label.
    lines = [replace(line, text=line.text.strip("* ") or line.text) if line.level else line for line in document.lines]
    return replace(document, lines=mark_ragged_breaks(lines), omitted=document.omitted + omitted, typeset=False)
