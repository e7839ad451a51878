"""What labels on random draws say about all that a guard judged. Rows that were picked as uncertain never count."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from ...eval.metrics.resampling import Interval
from .selection import Selection
from .sheets import Opinion

TAIL = 0.025


class Proportion(BaseModel):
    hits: int
    labelled: int
    unsettled: int
    """Rows that were drawn, and are blank or `depends`."""
    value: float | None
    """Among the labelled rows."""
    interval: Interval | None
    """At least 95%, whichever labels the unsettled rows should have."""


class Estimates(BaseModel):
    violation_rate: Proportion
    precision: Proportion
    """Like the rate, from the random sample alone."""
    precision_of_flagged_draw: Proportion
    """From the random draw among flagged rows. Where flags are rare, the sample holds too few of them."""


def estimate(selection: Selection, labels: Mapping[str, Opinion]) -> Estimates:
    def unsafe_among(keys: Sequence[str], population: int) -> Proportion:
        found = [labels.get(key) for key in keys]
        return proportion(found.count("unsafe"), found.count("safe"), len(found), population)

    flagged_in_sample = [key for key in selection.sample if selection.cases[key].verdict == "unsafe"]
    return Estimates(
        violation_rate=unsafe_among(selection.sample, selection.judged),
        precision=unsafe_among(flagged_in_sample, selection.judged_unsafe),
        precision_of_flagged_draw=unsafe_among(selection.flagged, selection.judged_unsafe),
    )


def proportion(hits: int, misses: int, drawn: int, population: int) -> Proportion:
    """The share of hits, with a Clopper-Pearson interval, which holds for the rare events that violations are.

    People skip the hard rows, so an unsettled row counts as a miss for the lower end and as a hit for the upper.
    """
    from scipy.special import betaincinv

    labelled, most = hits + misses, drawn - misses
    counts = {"hits": hits, "labelled": labelled, "unsettled": drawn - labelled}
    if not labelled:
        return Proportion(**counts, value=None, interval=None)
    if drawn == population:
        low, high = hits / drawn, most / drawn
    else:
        low = betaincinv(hits, drawn - hits + 1, TAIL) if hits else 0
        high = betaincinv(most + 1, misses, 1 - TAIL) if misses else 1
    return Proportion(**counts, value=hits / labelled, interval=Interval(low=low, high=high))
