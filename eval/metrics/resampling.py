"""95% confidence intervals from a cluster bootstrap over families, since twins and paraphrases are not independent.

Every metric is a function of counts. So rows are counted once by family, and one matrix product gives the counts of all
resamples, where `scipy.stats.bootstrap` would go through all the rows for each.
"""

from collections.abc import Callable

import numpy as np
from pydantic import BaseModel

RESAMPLES = 1000
# Resamples of fewer families say nothing of the cases that were not drawn.
MIN_FAMILIES = 10
# More families are dealt at random into this many blocks, which leaves the variance of any count as it was.
MAX_BLOCKS = 1000

Estimates = dict[str, np.ndarray]
"""Each metric's value in each draw, and NaN where it is undefined."""


class Interval(BaseModel, frozen=True):
    low: float
    high: float


class Bootstrap:
    """Draws of whole families with replacement. Draw 0 is the data itself, and with few families is the only one."""

    def __init__(self, families: np.ndarray | None = None) -> None:
        self._block, self._weights = None, np.ones((1, 1))
        if families is not None and (total := int(families.max(initial=0)) + 1) >= MIN_FAMILIES:
            rng, blocks = np.random.default_rng(0), min(total, MAX_BLOCKS)
            self._block = (rng.permutation(total) % blocks)[families]
            self._weights = np.vstack([np.ones(blocks), rng.multinomial(blocks, [1 / blocks] * blocks, RESAMPLES)])
        self.resamples = self._block is not None

    def count(self, rows: np.ndarray, cell: np.ndarray, cells: int, weights: np.ndarray | None = None) -> np.ndarray:
        """For each cell, how many of the rows fall into it in each draw."""
        blocks = self._weights.shape[1]
        indices = cell.astype(int) + (0 if self._block is None else self._block[rows] * cells)
        return (self._weights @ np.bincount(indices, weights, blocks * cells).reshape(blocks, cells)).T

    def share(self, rows: np.ndarray, hits: np.ndarray) -> np.ndarray:
        misses, found = self.count(rows, hits, 2)
        return divide(found, found + misses)


NO_RESAMPLING = Bootstrap()


def divide(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.divide(part, whole, out=np.full(np.shape(part), np.nan), where=whole != 0)


def point_estimates(estimates: Estimates) -> dict[str, float | None]:
    return {name: None if np.isnan(draws[0]) else float(draws[0]) for name, draws in estimates.items()}


def intervals(measure: Callable[[Bootstrap], Estimates], bootstrap: Bootstrap) -> dict[str, Interval | None]:
    """Each metric's percentile interval. None with few families, or if it is undefined in the data or most draws."""
    exact, found = measure(NO_RESAMPLING), {}
    for name, drawn in measure(bootstrap).items():
        # Resampling may round scores. The shift keeps the interval around the exact value.
        defined = (shifted := drawn[1:] + (exact[name][0] - drawn[0]))[~np.isnan(shifted)]
        low, high = np.quantile(defined, [0.025, 0.975]) if 2 * len(defined) > RESAMPLES else (None, None)
        found[name] = None if low is None or high is None else Interval(low=max(low, -1), high=min(high, 1))
    return found
