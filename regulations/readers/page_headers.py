"""Finding the headers, footers and page numbers that interrupt a law's text."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from statistics import median

import regex

from ..lines import Line, ends_sentence, list_marker
from ..segment.convention import is_heading

MIN_LINES_ON_A_PAGE = 10
MIN_PAGES_OF_TEXT = 3
# Left and right pages often have a header each, and title pages have none.
MIN_SHARE_OF_PAGES = 0.3

_NUMBER = regex.compile(r"\d{1,9}")
_RAISED_NUMBER = regex.compile(r"[⁰¹²³⁴-⁹]+")


def template(text: str) -> str:
    """The line with 0 for each number: what it has in common with the same header on other pages."""
    return _NUMBER.sub("0", _RAISED_NUMBER.sub("0", text))


def recurring_templates(margins: Sequence[Collection[str]]) -> set[str]:
    """The templates of headers and footers, given the lines at the top and bottom of each page."""
    pages = Counter(each for margin in margins for each in {template(text) for text in margin})
    enough = max(2, MIN_SHARE_OF_PAGES * len(margins))
    return {each for each, count in pages.items() if each == "0" or (count >= enough and not is_heading(each))}


def without_page_counters(lines: list[Line]) -> list[Line]:
    """The lines without those that count pages and their constant neighbours, since text marks no page ends."""
    indexes = defaultdict(list)
    for index, line in enumerate(lines):
        indexes[template(line.text)].append(index)
    repeated = {
        each: found for each, found in indexes.items() if len(found) >= MIN_PAGES_OF_TEXT and not is_heading(each)
    }
    counters = {index for found in repeated.values() if _counts_pages(lines, found) for index in found}
    headers = set(counters)
    for found in repeated.values():
        beside = [index for index in found if not counters.isdisjoint(range(index - 2, index + 3))]
        if len(beside) >= max(MIN_PAGES_OF_TEXT - 1, 0.6 * len(found)) and not list_marker(lines[found[0]].text):
            headers.update(beside)
    return [line for index, line in enumerate(lines) if index not in headers]


def _counts_pages(lines: list[Line], indexes: list[int]) -> bool:
    text = lines[indexes[0]].text
    if ends_sentence(text) or (list_marker(text) and any(map(str.isalpha, text))):
        return False
    if median(after - before for before, after in pairwise(indexes)) < MIN_LINES_ON_A_PAGE:
        return False
    columns = zip(*(map(int, _NUMBER.findall(lines[index].text)) for index in indexes), strict=True)
    return any(
        sum(after - before in (1, 2) for before, after in pairwise(column)) >= 0.7 * (len(indexes) - 1)
        for column in columns
    )
