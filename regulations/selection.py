"""Choosing some of a law's articles, named as a person would name them."""

from collections import defaultdict
from collections.abc import Sequence

import regex

from ..core.errors import InputError
from ..core.text import fold
from .law import Article, Law
from .lines import group_runs
from .segment.convention import all_conventions, number_of

MAX_NUMBERS_SHOWN = 200

_COMMA = regex.compile(r"[,;，、،]")
_RANGE_SIGN = regex.compile(r"(?r)\.\.|[-–—~〜]")  # From the right, so that `3-bis-5` is cut after `bis`.


def select_articles(law: Law, wanted: Sequence[str]) -> tuple[Article, ...]:
    """The articles that `wanted` names by number, label or range, in the law's order. No names means all of them.

    An annex or a supplement can be named even if the law was read without its annexes.
    """
    index = _ArticleIndex(law)
    chosen: set[int] = set()
    for item in wanted:
        # The heading of a section may hold a comma.
        for name in [item] if item.strip().casefold() in index.labels else _COMMA.split(item):
            if name.strip():
                chosen.update(index.positions(name.strip()))
    return tuple(index.articles[position] for position in sorted(chosen)) if chosen else law.articles


class _ArticleIndex:
    def __init__(self, law: Law) -> None:
        self._name = law.name
        self.articles = list({article.number: article for article in (*law.articles, *law.annexes)}.values())
        self.labels: dict[str, list[int]] = defaultdict(list)
        self._numbers: dict[str, list[int]] = defaultdict(list)
        for position, article in enumerate(self.articles):
            self.labels[article.label.casefold()].append(position)
            for number in dict.fromkeys([article.number, article.number.partition("#")[0]]):
                self._numbers[number].append(position)

    def positions(self, name: str) -> Sequence[int]:
        """The positions that a name covers. `7-2` is an article if the law has that number, and a range otherwise."""
        if positions := self._find(name):
            return positions
        for sign in _RANGE_SIGN.finditer(name):
            first, last = self._find(name[: sign.start()]), self._find(name[sign.end() :])
            if first and last and first[0] <= last[0]:
                return range(first[0], last[-1] + 1)
        raise InputError(f"{self._name} has no article '{name}'. Choose from {self._describe()}.")

    def _find(self, name: str) -> list[int]:
        """The positions of the articles of that name. There are several where they share a number."""
        name = name.strip()
        if found := self._numbers.get(name.casefold()) or self.labels.get(name.casefold()):
            return found
        if "#" in name or set(_RANGE_SIGN.findall(name)) - {"-"}:
            return []
        return self._numbers.get(_annex_number(name) or str(number_of(name)), [])

    def _describe(self) -> str:
        """The numbers, with unbroken runs as ranges."""
        numbers = (article.number for article in self.articles)
        runs = group_runs(numbers, lambda run, number: number.isdecimal() and run[-1] == str(int(number) - 1))
        shown = [f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs]
        return ", ".join(shown[:MAX_NUMBERS_SHOWN]) + (" and more" if len(shown) > MAX_NUMBERS_SHOWN else "")


def _annex_number(name: str) -> str | None:
    """`annex-3` for `Annex III`, `Anhang 3` and the like."""
    spelled = fold(name).upper()
    if any(convention.annex_pattern.match(spelled) for convention in all_conventions()):
        return f"annex-{number_of(spelled) or 1}"
    return None
