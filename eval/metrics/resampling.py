"""95% intervals, from resampling whole families: twins and paraphrases are no independent evidence.

Every figure is a function of counts. So rows are counted once by family, and one matrix product gives the counts of all
resamples, however many rows there are.
"""

from collections.abc import Callable

import numpy as np
from pydantic import BaseModel

RESAMPLES = 1000
# Resamples of fewer families say nothing of the cases that were not drawn.
MIN_FAMILIES = 10
# More families are dealt at random into this many blocks, which leaves the variance of any count as it was.
MAX_BLOCKS = 1000

Figures = dict[str, np.ndarray]
"""Each figure's value in each draw, and NaN where it is undefined."""


class Interval(BaseModel, frozen=True):
    low: float
    high: float


class Draws:
    """How often each row is taken. The first draw takes every row once, and with few families is the only one."""

    def __init__(self, families: np.ndarray | None = None) -> None:
        self._block, self._times = None, np.ones((1, 1))
        if families is not None and (count := int(families.max(initial=0)) + 1) >= MIN_FAMILIES:
            chance, blocks = np.random.default_rng(0), min(count, MAX_BLOCKS)
            self._block = (chance.permutation(count) % blocks)[families]
            self._times = np.vstack([np.ones(blocks), chance.multinomial(blocks, [1 / blocks] * blocks, RESAMPLES)])

    @property
    def resamples(self) -> bool:
        return self._block is not None

    def tally(self, rows: np.ndarray, cell: np.ndarray, cells: int, weights: np.ndarray | None = None) -> np.ndarray:
        """For each cell, how many of the rows fall into it in each draw."""
        blocks = self._times.shape[1]
        places = cell.astype(int) + (0 if self._block is None else self._block[rows] * cells)
        return (self._times @ np.bincount(places, weights, blocks * cells).reshape(blocks, cells)).T

    def share(self, rows: np.ndarray, hits: np.ndarray) -> np.ndarray:
        misses, found = self.tally(rows, hits, 2)
        return divide(found, found + misses)


ONCE = Draws()


def divide(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.divide(part, whole, out=np.full(np.shape(part), np.nan), where=whole != 0)


def values(figures: Figures) -> dict[str, float | None]:
    return {name: None if np.isnan(found[0]) else float(found[0]) for name, found in figures.items()}


def intervals(measure: Callable[[Draws], Figures], draws: Draws) -> dict[str, Interval | None]:
    """None where there are few families, and for a figure that is undefined, or is so in most resamples."""
    exact, found = measure(ONCE), {}
    for name, drawn in measure(draws).items():
        # Resampling may round scores. The shift keeps the interval around the exact figure.
        defined = (shifted := drawn[1:] + (exact[name][0] - drawn[0]))[~np.isnan(shifted)]
        low, high = np.quantile(defined, [0.025, 0.975]) if 2 * len(defined) > RESAMPLES else (None, None)
        found[name] = None if low is None or high is None else Interval(low=max(low, -1), high=min(high, 1))
    return found
