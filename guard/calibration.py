"""Keeping false alarms level. Each rule is one more chance of one, so a larger policy must ask for a higher score."""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np
from pydantic import BaseModel

FALSE_ALARMS = 0.02
"""The share of texts that rules with no bearing on them may flag, all together."""
TAIL_SHARE, MIN_TAIL = 0.1, 5


class Calibration(BaseModel, frozen=True):
    """Among `n` rules, a lane's logit is lowered by `offset + slope * ln(n)`, and never raised."""

    offset: float = 0
    slope: float = 0

    @classmethod
    def fit(cls, unrelated: Sequence[float]) -> Self | None:
        """From the logits of rules that have no bearing on their texts. None if there are too few.

        Their upper tail is taken to be exponential. Multiplying the rules by e is then undone by adding its scale.
        """
        if (count := int(len(unrelated) * TAIL_SHARE)) < MIN_TAIL:
            return None
        start, *tail = np.sort(unrelated)[-count - 1 :]
        slope = float(np.mean(tail) - start)
        return cls(offset=float(start) + slope * math.log(count / len(unrelated) / FALSE_ALARMS), slope=slope)

    def shift(self, rules: int) -> float:
        # A lone rule leaves nothing to choose among, so its score stands as it was learned.
        return 0.0 if rules == 1 else max(0.0, self.offset + self.slope * math.log(rules))
