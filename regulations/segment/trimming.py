"""Telling an article's text from the headings, titles and margin notes that were cut out with it."""

from dataclasses import replace
from itertools import pairwise

import regex

from ..lines import Line, Provision, ends_clause, ends_sentence, group_runs, list_marker
from .outline import MAX_HEADING_LINES
from .wrapping import RAGGED

MARGIN_WIDTH = 20
LONG_TITLE = 120
MIN_RUN_ON = 40
"""The characters after a label that show it to be followed by text, and not by a notice of repeal."""
MIN_ARTICLES_FOR_HABIT = 10
"""How many articles must show a publisher's habit before it is relied on."""

_CROSS_HEADING = regex.compile(r"\(*(?:\p{Lu}[\p{L}'’, ]{2,90}|[\p{Lu}'’, ]{3,150})(?<!,)\)*")
_PRINTERS_CODE = regex.compile(r"[\p{Lu}\d/ -]*\d{6}[\d/ -]*")


def with_sentences_as_text(articles: list[Provision], heading_lines: list[Line]) -> list[Provision]:
    """The articles, with each title that looks like a sentence made text, if many have their text beside the label."""
    run_on = sum(
        not article.title and len(line.text) > len(article.label) + MIN_RUN_ON
        for article, line in zip(articles, heading_lines, strict=True)
    )
    if 5 * run_on <= len(articles):
        return articles
    return [
        replace(each, title="", lines=[Line(each.title), *each.lines])
        if each.title.endswith(".") or len(each.title) > LONG_TITLE
        else each
        for each in articles
    ]


def without_cross_headings(articles: list[Provision]) -> list[Provision]:
    """The articles without the unnumbered headings, such as `Of extortion`, that stand after their last sentence.

    In a text that often leaves out a last full stop, such a line may be a rule, so it stays. The last article loses
    only a printer's code.
    """
    closed = sum(any(ends_sentence(line.text) for line in article.lines[-1:]) for article in articles)
    if closed < max(MIN_ARTICLES_FOR_HABIT, len(articles) / 2):
        return articles
    *others, last = articles
    has_code = (
        len(last.lines) > 1 and last.lines[-2].text.endswith(".") and _PRINTERS_CODE.fullmatch(last.lines[-1].text)
    )
    return [
        *(replace(each, lines=each.lines[: _end_of_sentences(each.lines)]) for each in others),
        replace(last, lines=last.lines[:-1]) if has_code else last,
    ]


def _end_of_sentences(lines: list[Line]) -> int:
    for end in range(len(lines) - 1, max(0, len(lines) - 1 - MAX_HEADING_LINES), -1):
        line = lines[end]
        # A heading with a full stop is told from a short sentence only by how it is set.
        is_set_off = (line.centred and not lines[0].centred) or (line.text.isupper() and not lines[0].text.isupper())
        if not _CROSS_HEADING.fullmatch(line.text.removesuffix(".") if is_set_off else line.text) or list_marker(
            line.text
        ):
            break
        if lines[end - 1].text.rstrip(") ").endswith("."):
            return end
    return len(lines)


def with_margin_notes_struck(lines: list[Line]) -> list[Line]:
    """The lines, with those struck that make a phrase wrapped to a margin's width, between two sentences."""

    def in_margin(line: Line) -> bool:
        return len(line.text) <= MARGIN_WIDTH and line.fill != RAGGED and not list_marker(line.text)

    runs = group_runs(lines, lambda run, line: in_margin(run[-1]) and in_margin(line) and not ends_clause(run[-1].text))
    marked = list(runs[0]) if runs else []
    for before, run in pairwise(runs):
        is_phrase = (
            len(run) > 1 and run[0].text[0].isupper() and run[1].text[0].islower() and run[-1].text.endswith(".")
        )
        marked += [replace(line, struck=True) for line in run] if is_phrase and ends_clause(before[-1].text) else run
    return marked
