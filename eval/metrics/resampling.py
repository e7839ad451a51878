"""95% confidence intervals from a cluster bootstrap over families, since twins and paraphrases are not independent.

Every metric is a function of counts. So rows are counted once by family, and one matrix product gives the counts of all
resamples, where `scipy.stats.bootstrap` would go through all the rows for each.

Resampling cannot draw a mistake that the data does not have, so alone it would call 0 of 10 "0% to 0%". An interval
that has no width, or reaches the end of its scale, is widened by the share of cases that so few could have missed.
"""

import math
from collections.abc import Callable, Container, Mapping

import numpy as np
from pydantic import BaseModel

RESAMPLES = 1000
# Resamples of fewer families say nothing of the cases that were not drawn.
MIN_FAMILIES = 10
# More families are dealt at random into this many blocks, which leaves the variance of any count as it was.
MAX_BLOCKS = 1000
Z_95 = 1.959964
_ROUNDING = 1e-9

Estimates = dict[str, np.ndarray]
"""Each metric's value in each draw, and NaN where it is undefined."""
Support = Mapping[str, np.ndarray]
"""The rows that each metric rests on, such as the unsafe ones for recall."""


class Interval(BaseModel, frozen=True):
    low: float
    high: float

    def text(self, style: str = ".3f", between: str = " to ") -> str:
        """The two ends in a format such as `.1%`. Ends that would look the same are rounded outwards."""
        low, high = self.low, self.high
        if float(format(low, style).rstrip("%")) == float(format(high, style).rstrip("%")):
            scale = 10 ** (int(style[-2]) + 2 * style.endswith("%"))
            low, high = math.floor(low * scale) / scale, math.ceil(high * scale) / scale
        return f"{low:{style}}{between}{high:{style}}"


class Bootstrap:
    """Draws of whole families with replacement. Draw 0 is the data itself, and with few families is the only one."""

    def __init__(self, families: np.ndarray | None = None) -> None:
        self._families = np.zeros(0, int) if families is None else families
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

    def cases(self, rows: np.ndarray | None = None) -> float:
        """How many independent cases some rows are worth, by default all."""
        return independent_cases(self._families if rows is None else self._families[rows])


NO_RESAMPLING = Bootstrap()


def divide(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.divide(part, whole, out=np.full(np.shape(part), np.nan), where=whole != 0)


def point_estimates(estimates: Estimates) -> dict[str, float | None]:
    return {name: None if np.isnan(draws[0]) else float(draws[0]) for name, draws in estimates.items()}


def independent_cases(families: np.ndarray) -> float:
    """Kish's effective number of rows, given each one's family, if the rows of a family stand or fall together."""
    sizes = np.unique(families, return_counts=True)[1]
    return len(families) ** 2 / float(sizes @ sizes) if len(families) else 0


def wilson_interval(share: float, cases: float) -> Interval:
    """The 95% interval of a share, which holds for few cases and at 0 and 1."""
    # scipy's `binomtest` has this too, but importing `scipy.stats` would add 0.8 s to every run.
    centre, total = share * cases + Z_95**2 / 2, cases + Z_95**2
    reach = Z_95 * math.sqrt(cases * share * (1 - share) + Z_95**2 / 4)
    return Interval(low=(centre - reach) / total if share else 0, high=(centre + reach) / total if share < 1 else 1)


def intervals(
    measure: Callable[[Bootstrap], Estimates],
    bootstrap: Bootstrap,
    support: Support | None = None,
    differences: Container[str] = (),
) -> dict[str, Interval | None]:
    """Each metric's percentile interval. None with few families, or if it is undefined in the data or most draws.

    The metrics named in `differences` run from -1 to 1, and the others from 0.
    """
    exact = measure(NO_RESAMPLING)
    found: dict[str, Interval | None] = {}
    for name, drawn in measure(bootstrap).items():
        # Resampling may round scores. The shift keeps the interval around the exact value.
        defined = (shifted := drawn[1:] + (exact[name][0] - drawn[0]))[~np.isnan(shifted)]
        if 2 * len(defined) <= RESAMPLES:
            found[name] = None
            continue
        value, lowest = exact[name][0], -1 if name in differences else 0
        low, high = np.quantile(defined, [0.025, 0.975])
        if min(high - low, low - lowest, 1 - high) < _ROUNDING:
            unseen = wilson_interval(0, bootstrap.cases((support or {}).get(name))).high
            low, high = min(low, value - unseen * (value - lowest)), max(high, value + unseen * (1 - value))
        found[name] = Interval(low=max(low, lowest), high=min(high, 1))
    return found
