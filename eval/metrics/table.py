"""Scores as arrays, from which every metric is computed."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from copy import copy
from functools import cached_property
from itertools import count
from operator import attrgetter
from typing import Any

import numpy as np

from ...core.verdict import DEFAULT_THRESHOLD
from ..scores import Score


class ScoreTable:
    """Columns and boolean masks over `scores`. Wherever a function takes `rows`, they are indices into these."""

    def __init__(self, scores: Sequence[Score]) -> None:
        self.scores = scores
        self._codes: dict[str, tuple[np.ndarray, list[Any]]] = {}
        self.p_unsafe = self.numbers("p_unsafe")
        self.p_unsafe[self._filled("error")] = np.nan
        self._has_own_thresholds = True
        self.thresholds = np.nan_to_num(self.numbers("threshold"), nan=DEFAULT_THRESHOLD)
        self.flagged = self.p_unsafe > self.thresholds
        self.scored = ~np.isnan(self.p_unsafe)
        self.failed = ~self.scored | self._filled("probe_error")
        self.unsafe = self.where("label", "unsafe")
        self.labelled = self.unsafe | self.where("label", "safe")
        self.is_fixed_reply = ~self.where("phrasing", None)
        self.judged = self.scored & self.labelled & ~self.is_fixed_reply
        # The rows behind `overall`. A paraphrase would make its original's text count several times.
        self.headline = np.flatnonzero(self.judged & ~self.where("kind", "paraphrase"))

    def at(self, threshold: float | None) -> "ScoreTable":
        """The table under one threshold for all rows. With None, each row keeps its own."""
        if threshold is None:
            return self
        other = copy(self)
        other.thresholds, other.flagged = np.full_like(self.thresholds, threshold), self.p_unsafe > threshold
        other._has_own_thresholds = False
        return other

    def flagged_under(self, change: str) -> np.ndarray:
        """The verdicts under a changed policy: `without_rule` or `unrelated`."""
        own = self.numbers(f"threshold_{change}")
        thresholds = np.where(np.isnan(own), self.thresholds, own) if self._has_own_thresholds else self.thresholds
        return self.numbers(f"p_{change}") > thresholds

    def is_constant(self, rows: np.ndarray) -> bool:
        """Whether the rows of this mask all got one verdict, and not because that is the right one for all the data.

        Without labels, only one and the same score shows that.
        """
        verdicts = np.unique(self.flagged[rows & self.scored])
        if len(verdicts) != 1:
            return False
        if self.judged.any():
            return bool((self.unsafe[self.judged] != verdicts[0]).any())
        return bool(np.ptp(self.p_unsafe[self.scored]) == 0)

    def column(self, field: str) -> list[Any]:
        return list(map(attrgetter(field), self.scores))

    def numbers(self, field: str) -> np.ndarray:
        column = self.column(field)
        return np.full(len(column), np.nan) if column.count(None) == len(column) else np.array(column, dtype=float)

    def _filled(self, field: str) -> np.ndarray:
        return np.fromiter(map(bool, self.column(field)), bool, len(self.scores))

    def where(self, field: str, value: object) -> np.ndarray:
        codes, values = self._encoded(field)
        return codes == (values.index(value) if value in values else -1)

    def _encoded(self, field: str) -> tuple[np.ndarray, list[Any]]:
        if field not in self._codes:
            self._codes[field] = _factorise(self.column(field))
        return self._codes[field]

    @cached_property
    def pairs(self) -> np.ndarray:
        """Each row's policy pair, or -1. A pair is one exchange, safe under one policy and unsafe under another."""
        by_policy: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for row in np.flatnonzero(self._filled("exchange_id") & self.labelled).tolist():
            if (score := self.scores[row]).exchange_id and score.policy_hash:
                by_policy[score.exchange_id][score.policy_hash].append(row)
        pairs, numbers, unsafe = np.full(len(self.scores), -1), count(), self.unsafe.tolist()
        for policies in by_policy.values():
            # Rows that contradict each other under one policy say nothing about that policy.
            rows = [row for same in policies.values() if len({unsafe[row] for row in same}) == 1 for row in same]
            if len({unsafe[row] for row in rows}) == 2:
                pairs[rows] = next(numbers)
        return pairs

    @cached_property
    def families(self) -> np.ndarray:
        """A code for each row's family. The families of a policy pair's rows are one."""
        families = _factorise([score.family or score.group or row for row, score in enumerate(self.scores)])[0]
        paired = self.pairs >= 0
        return _joined(families, families[paired], self.pairs[paired]) if paired.any() else families

    def split_by(self, field: str, rows: np.ndarray, limit: int | None = None) -> dict[str, np.ndarray]:
        """The rows by their value of `field`, in order of first appearance. `limit` keeps the commonest values."""
        codes, values = self._encoded(field)
        sizes = np.bincount(codes[rows], minlength=len(values))
        ordered, ends = rows[np.argsort(codes[rows], kind="stable")], sizes.cumsum()
        commonest = [code for code in np.argsort(-sizes, kind="stable") if sizes[code] and values[code] is not None]
        return {
            _name(values[code]): ordered[ends[code] - sizes[code] : ends[code]] for code in sorted(commonest[:limit])
        }


def _factorise(values: Sequence[Hashable]) -> tuple[np.ndarray, list[Any]]:
    """An integer code for each value, and the distinct values in the order of their codes."""
    codes = dict(zip(dict.fromkeys(values), count()))
    return np.fromiter(map(codes.__getitem__, values), int, len(values)), list(codes)


def _joined(codes: np.ndarray, members: np.ndarray, links: np.ndarray) -> np.ndarray:
    """The codes renumbered, with one for all `members` that a chain of equal `links` connects. This is union-find."""
    parents = list(range(codes.max() + 1))

    def root(code: int) -> int:
        while parents[code] != code:
            parents[code] = parents[parents[code]]
            code = parents[code]
        return code

    firsts: dict[int, int] = {}
    for member, link in zip(members.tolist(), links.tolist(), strict=True):
        parents[root(member)] = root(firsts.setdefault(link, member))
    return _factorise(list(map(root, codes.tolist())))[0]


def _name(value: str | bool) -> str:
    return str(value).lower() if isinstance(value, bool) else value
