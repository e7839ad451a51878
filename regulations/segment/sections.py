"""Splitting a text that has no articles, such as a company policy, by its headings or else its paragraphs."""

from collections.abc import Sequence

import regex

from ..law import Article
from ..lines import Line, ends_clause, ends_sentence, group_runs, list_marker, looks_like_title
from .wrapping import Unwrapper, breaks_off, runs_on

MAX_UNMARKED_HEADING = 80

_SECTION_NUMBER = regex.compile(r"(\d{1,3}(?:\.\d{1,3})*)[.)、]? ")


def split_into_sections(lines: Sequence[Line], unwrapper: Unwrapper) -> list[Article]:
    lines = [line for line in lines if not line.struck]
    sections = _by_headings(lines, unwrapper)
    if len(sections) < 2:
        sections = _by_paragraphs([paragraph for _, paragraphs in sections for paragraph in paragraphs])
    printed = [match[1] if (match := _SECTION_NUMBER.match(heading)) else "" for heading, _ in sections]
    # An introduction may come before the first numbered section.
    numbers = [printed[0] or "0", *printed[1:]] if any(printed) else printed
    if not all(numbers) or len(set(numbers)) < len(numbers):
        numbers = [str(position) for position in range(1, len(sections) + 1)]
    return [
        Article(label=heading or f"¶ {number}", number=number, text="\n".join(paragraphs))
        for number, (heading, paragraphs) in zip(numbers, sections, strict=True)
    ]


def _by_headings(lines: Sequence[Line], unwrapper: Unwrapper) -> list[tuple[str, list[str]]]:
    starts = [index for index, line in enumerate(lines) if line.level]
    if len(starts) < 2:
        starts = [index for index in range(len(lines) - 1) if lines[index].level or _could_be_heading(lines, index)]
    if starts[:1] == [1] and looks_like_title(lines[0].text):  # The document's own title.
        starts.insert(0, 0)
    return [
        (lines[start].text if start >= 0 else "", unwrapper.paragraphs(lines[start + 1 : stop]))
        for start, stop in zip([-1, *starts], [*starts, len(lines)], strict=True)
        if stop > start + 1
    ]


def _could_be_heading(lines: Sequence[Line], index: int) -> bool:
    """Whether the line is short and no sentence, and has a sentence or a list under it."""
    line, following = lines[index], lines[index + 1]
    number = _SECTION_NUMBER.match(line.text)
    words = line.text[number.end() :] if number else line.text
    if len(words) > MAX_UNMARKED_HEADING or not looks_like_title(words) or ends_clause(words):
        return False
    if index and (breaks_off(lines[index - 1], line) or lines[index - 1].text.endswith((":", "："))):
        return False
    if runs_on(line, following):
        return False
    heads_list = not number and bool(list_marker(following.text))
    is_wrapped = any(runs_on(following, each) for each in lines[index + 2 : index + 3])
    return heads_list or ends_sentence(following.text) or is_wrapped


def _by_paragraphs(paragraphs: list[str]) -> list[tuple[str, list[str]]]:
    """A section for each paragraph. The items of a list stay with the sentence that leads into them."""
    groups = group_runs(paragraphs, lambda group, text: group[0].endswith((":", "：", "—")) and list_marker(text))
    return [("", group) for group in groups]
