"""Plain text, typed or taken from a PDF."""

from dataclasses import replace

from ..lines import Document, Line, clean, ends_sentence
from ..segment.wrapping import estimate_fill
from .page_headers import without_page_counters


def read_text(text: str) -> Document:
    lines: list[Line] = []
    for row in map(clean, text.splitlines()):
        if row:
            lines.append(Line(row, fill=0))
        elif lines and ends_sentence(lines[-1].text):  # In mid-sentence, a blank line is only a page break.
            lines[-1] = replace(lines[-1], fill=None)
    document = Document(lines).with_lines(without_page_counters(lines), rest="page furniture")
    return replace(document, lines=estimate_fill(document.lines))
