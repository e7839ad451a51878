"""Plain text, typed or taken from a PDF."""

from dataclasses import replace

from ..lines import Document, Line, clean, ends_sentence
from ..segment.furniture import without_page_counters
from ..segment.wrapping import measure_by_length


def read_text(text: str) -> Document:
    lines: list[Line] = []
    for row in map(clean, text.splitlines()):
        if row:
            lines.append(Line(row, fill=0))
        elif lines and ends_sentence(lines[-1].text):  # In mid-sentence, a blank line is only a page break.
            lines[-1] = replace(lines[-1], fill=None)
    return Document(measure_by_length(without_page_counters(lines)))
