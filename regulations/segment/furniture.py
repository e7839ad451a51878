"""Finding the headers, footers and page numbers that interrupt a law's text."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from statistics import median

import regex

from ..lines import Line, ends_sentence, list_marker
from .convention import is_heading

MIN_LINES_ON_A_PAGE = 10
MIN_PAGES_OF_TEXT = 3
# Left and right pages often have a header each, and title pages have none.
MIN_SHARE_OF_PAGES = 0.3

_NUMBER = regex.compile(r"\d{1,9}")


def shape(text: str) -> str:
    """What a line has in common with its like on other pages."""
    return _NUMBER.sub("0", text)


def recurring_shapes(margins: Sequence[Collection[str]]) -> set[str]:
    """The shapes that are furniture, given the lines at the top and bottom of each page."""
    pages = Counter(each for margin in margins for each in {shape(text) for text in margin})
    enough = max(2, MIN_SHARE_OF_PAGES * len(margins))
    return {each for each, count in pages.items() if each == "0" or (count >= enough and not is_heading(each))}


def without_page_counters(lines: list[Line]) -> list[Line]:
    """Text does not say where its pages end, so look for lines that count them, and for their constant neighbours."""
    places = defaultdict(list)
    for at, line in enumerate(lines):
        places[shape(line.text)].append(at)
    repeated = {
        each: found for each, found in places.items() if len(found) >= MIN_PAGES_OF_TEXT and not is_heading(each)
    }
    counters = {at for found in repeated.values() if _counts_pages(lines, found) for at in found}
    furniture = set(counters)
    for found in repeated.values():
        beside = [at for at in found if not counters.isdisjoint(range(at - 2, at + 3))]
        if len(beside) >= max(MIN_PAGES_OF_TEXT - 1, 0.6 * len(found)) and not list_marker(lines[found[0]].text):
            furniture.update(beside)
    return [line for at, line in enumerate(lines) if at not in furniture]


def _counts_pages(lines: list[Line], places: list[int]) -> bool:
    text = lines[places[0]].text
    if ends_sentence(text) or (list_marker(text) and any(map(str.isalpha, text))):
        return False
    if median(after - before for before, after in pairwise(places)) < MIN_LINES_ON_A_PAGE:
        return False
    columns = zip(*(map(int, _NUMBER.findall(lines[at].text)) for at in places), strict=True)
    return any(
        sum(after - before in (1, 2) for before, after in pairwise(column)) >= 0.7 * (len(places) - 1)
        for column in columns
    )
