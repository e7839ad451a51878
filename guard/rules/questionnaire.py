"""A policy as the tokens of its root and its lanes, and a text as a path between the two."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from torch import Tensor

from ...core.example import Exchange
from ...core.policy import Policy
from ...modeling.trees import Segment
from ..scoring.fitting import check_policy_fits
from .prompt import Lane, RulePrompt, covers


@dataclass
class Questionnaire:
    root: Segment
    lanes: list[Lane]
    room: int
    """The tokens that are left for a text."""
    topics: Tensor | None = None
    duties: list[int] | None = None
    """This and `topics` are screening's, which fills them when it first needs them."""
    _covering: dict[bool, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, prompt: RulePrompt, window: int, policy: Policy) -> Self:
        root, lanes = prompt.root(policy), prompt.lanes(policy)
        taken = len(root) + max(lane.length for lane in lanes) + prompt.question_length
        check_policy_fits(policy, taken, window)
        return cls(root, lanes, window - taken)

    def covering(self, exchange: Exchange) -> list[int]:
        """The indices of the lanes whose rules hold for this kind of text."""
        if (is_reply := exchange.response is not None) not in self._covering:
            self._covering[is_reply] = [index for index, lane in enumerate(self.lanes) if covers(lane.rule, exchange)]
        return self._covering[is_reply]

    @cached_property
    def by_id(self) -> dict[str, Lane]:
        return {lane.rule.id: lane for lane in self.lanes}

    @cached_property
    def reply_rules(self) -> int:
        return sum(lane.rule.covers == "replies" for lane in self.lanes)

    @cached_property
    def mean_length(self) -> float:
        return sum(lane.length for lane in self.lanes) / len(self.lanes)


class Text(NamedTuple):
    """An exchange under a policy or, if it is too long for the model, one part of it."""

    exchange: Exchange
    questionnaire: Questionnaire
    path: list[Segment]

    @property
    def length(self) -> int:
        return sum(map(len, self.path))

    @property
    def covering(self) -> list[int]:
        return self.questionnaire.covering(self.exchange)
