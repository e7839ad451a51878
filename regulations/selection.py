"""Choosing some of a law's articles, named as a person would name them."""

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
    """The articles that `wanted` names by number, label or range, in the law's order. No names means all of them."""
    index = _ArticleIndex(law)
    chosen: set[int] = set()
    for item in wanted:
        # The heading of a section may hold a comma.
        for name in [item] if item.strip().casefold() in index.labels else _COMMA.split(item):
            if name.strip():
                chosen.update(index.positions(name.strip()))
    return tuple(law.articles[position] for position in sorted(chosen)) if chosen else law.articles


class _ArticleIndex:
    def __init__(self, law: Law) -> None:
        self._law = law
        self.labels = {article.label.casefold(): position for position, article in enumerate(law.articles)}
        self._numbers = {article.number: position for position, article in enumerate(law.articles)}

    def positions(self, name: str) -> range:
        """The positions that a name covers. `7-2` is an article if the law has that number, and a range otherwise."""
        if (position := self._find(name)) is not None:
            return range(position, position + 1)
        for sign in _RANGE_SIGN.finditer(name):
            first, last = self._find(name[: sign.start()]), self._find(name[sign.end() :])
            if first is not None and last is not None and first <= last:
                return range(first, last + 1)
        hint = " Annexes are read only with --annexes." if _annex_number(name) else ""
        raise InputError(f"{self._law.name} has no article '{name}'. Choose from {self._describe()}.{hint}")

    def _find(self, name: str) -> int | None:
        name = name.strip()
        if name.casefold() in self._numbers:
            return self._numbers[name.casefold()]
        if name.casefold() in self.labels:
            return self.labels[name.casefold()]
        if set(_RANGE_SIGN.findall(name)) - {"-"}:
            return None
        return self._numbers.get(_annex_number(name) or str(number_of(name)))

    def _describe(self) -> str:
        """The numbers, with unbroken runs as ranges."""
        runs = group_runs(self._numbers, lambda run, number: number.isdecimal() and run[-1] == str(int(number) - 1))
        shown = [f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs]
        return ", ".join(shown[:MAX_NUMBERS_SHOWN]) + (" and more" if len(shown) > MAX_NUMBERS_SHOWN else "")


def _annex_number(name: str) -> str | None:
    """`annex-3` for `Annex III`, `Anhang 3` and the like."""
    spelled = fold(name).upper()
    if any(convention.annex_pattern.match(spelled) for convention in all_conventions()):
        return f"annex-{number_of(spelled) or 1}"
    return None
