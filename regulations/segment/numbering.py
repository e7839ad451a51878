"""Where a law's numbering skips or goes back, which is where a heading may have been missed."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from ..law import Article, Gap
from .convention import number_of
from .numerals import Number

MAX_LISTED = 12

_LAST_COUNT = regex.compile(r"(?P<stem>.*[.-])(?P<count>\d+)")


def find_gaps(articles: Sequence[Article]) -> list[Gap]:
    numbered = [(article.label, number) for article in articles if (number := number_of(article.label))]
    # In `121-3` or `2.10` the first figure names a chapter, and only the last one counts articles.
    by_chapter = 10 * sum(not number.inserted for _, number in numbered) < len(numbered)
    return [
        Gap(after=after, before=before, missing=missing)
        for (after, first), (before, second) in pairwise(numbered)
        if (missing := _missing(first.last or first, second, by_chapter))
    ]


def find_swallowed(articles: Sequence[Article]) -> list[str]:
    """The labels of the articles in which a paragraph opens like the heading of a skipped or inserted article."""
    return [article.label for article, following in pairwise(articles) if _holds_heading(article, following)]


def _holds_heading(article: Article, following: Article) -> bool:
    first, second = number_of(article.label), number_of(following.label)
    if not (first and second and (word := regex.match(r"\p{L}{3}", article.label))):
        return False
    opening = rf"(?im)^\W*{word[0]}\p{{L}}*\W{{0,2}}(?P<main>\d{{1,9}}+)(?P<inserted>[\w/-]+\.(?!\d))?"
    return any(
        first.main < int(match["main"]) < second.main or (match["inserted"] and int(match["main"]) == first.main)
        for match in regex.finditer(opening, article.text)
    )


def _missing(first: Number, second: Number, by_chapter: bool) -> int:
    if first.series != second.series:
        return 0
    step = second.main - first.main
    if by_chapter and step >= 0:
        one, other = (_LAST_COUNT.fullmatch(number.inserted) for number in (first, second))
        is_same_chapter = one and other and not step and one["stem"] == other["stem"]
        return max(0, int(other["count"]) - int(one["count"]) - 1) if is_same_chapter else 0
    return step if step <= 0 else step - 1


def listed(labels: Sequence[str]) -> str:
    """The labels with commas between them, or the first few and a count of the rest."""
    more = len(labels) - MAX_LISTED
    return ", ".join(labels[:MAX_LISTED]) + (f" and {more:,} more" if more > 0 else "")
