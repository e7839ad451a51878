"""Mending what hides a heading or passes for text: a prefix, a break in a label, and notes at the end of the file."""

from collections import defaultdict
from dataclasses import replace

import regex

from ..lines import Document, Line
from .convention import all_conventions, is_heading
from .outline import CONVINCING_COUNT, MAX_HEADING_LINES
from .wrapping import RAGGED

MAX_WORDS_IN_PIECE_OF_LABEL = 2
LINES_OF_CHAPTER_HEADING = 5

_ABBREVIATION = regex.compile(r"(?P<prefix>\p{Lu}[\p{L}-]{0,12}\p{Lu}\p{L}{0,8}(?: \d{4})?) (?P<rest>.+)")
_NOTE_NUMBER = regex.compile(r" ?\[(\d{1,3})\]")


def mend(document: Document) -> Document:
    document = document.with_lines(_without_endnotes(document.lines), rest="notes")
    document = document.with_lines(_without_early_headings(_without_prefix(document.lines)), rest="page furniture")
    return replace(document, lines=_with_whole_labels(document.lines))


def _without_endnotes(lines: list[Line]) -> list[Line]:
    """The lines without the notes `[1]`, `[2]`... that close the file, and without the references to them."""
    firsts = [index for index, line in enumerate(lines) if "[1]" in line.text]
    if len(firsts) != 2 or not lines[firsts[1]].text.startswith("[1]"):
        return lines
    body, notes = lines[: firsts[1]], lines[firsts[1] :]
    numbers = {match[1] for line in notes if (match := _NOTE_NUMBER.match(line.text))}
    if sum(is_heading(line.text) for line in notes) > len(numbers) / 5:  # The law goes on: it is a footnote.
        return lines
    kept: list[Line] = []
    for line in body:
        if text := _NOTE_NUMBER.sub(lambda match: "" if match[1] in numbers else match[0], line.text).strip():
            kept.append(replace(line, text=text))
        elif kept and line.fill is None:
            kept[-1] = replace(kept[-1], fill=None)
    return kept


def _without_prefix(lines: list[Line]) -> list[Line]:
    """The lines without the law's abbreviation, where an edition puts that before every heading: `GG Art 1`."""
    rests: dict[str, dict[int, str]] = defaultdict(dict)
    for index, line in enumerate(lines):
        if match := _ABBREVIATION.fullmatch(line.text):
            rests[match["prefix"]][index] = match["rest"]
    for found in rests.values():
        hidden = {
            index: rest for index, rest in found.items() if is_heading(rest) and not is_heading(lines[index].text)
        }
        if len(hidden) >= CONVINCING_COUNT and 2 * len(hidden) > len(found):
            lines = [replace(line, text=hidden[index]) if index in hidden else line for index, line in enumerate(lines)]
    return lines


def _without_early_headings(lines: list[Line]) -> list[Line]:
    """The lines, with a heading moved down where a website sets it above its chapter's and then prints it again."""
    mended: list[Line] = []
    for line in lines:
        recent = mended[-LINES_OF_CHAPTER_HEADING - 1 :]
        label = line.text.rstrip(" :")
        found = next((index for index, each in enumerate(recent) if each.level and each.text == label), None)
        if (
            found is None
            or line.level
            or not is_heading(label)
            or any(each.text.endswith(".") for each in recent[found:])
        ):
            mended.append(line)
            continue
        heading, *chapter = recent[found:]
        mended[found - len(recent) :] = [*(replace(each, level=heading.level) for each in chapter), heading]
    return mended


def _with_whole_labels(lines: list[Line]) -> list[Line]:
    """The lines with each label on one of them, in a file that breaks its lines anywhere: `Madde`, `12 –`."""
    mended, index = [], 0
    while index < len(lines):
        pieces = _pieces_of_label(lines[index : index + MAX_HEADING_LINES])
        mended.append(replace(pieces[-1], text=" ".join(piece.text for piece in pieces)))
        index += len(pieces)
    return mended


def _pieces_of_label(lines: list[Line]) -> list[Line]:
    text = lines[0].text
    for count, following in enumerate(lines[1:], 1):
        is_ragged = RAGGED in (lines[count - 1].fill, following.fill)
        if not is_ragged or text.count(" ") >= MAX_WORDS_IN_PIECE_OF_LABEL or is_heading(text):
            break
        text += " " + following.text
        if is_heading(text) or any(convention.ending_pattern.match(text) for convention in all_conventions()):
            return lines[: count + 1]
    return lines[:1]
