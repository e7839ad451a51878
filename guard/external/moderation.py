"""OpenAI's moderation endpoint, or any server that speaks its format."""

import math
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, ValidationError

from ...core.example import Exchange
from ...core.policy import Policy
from ...core.text import well_formed
from ...core.verdict import Verdict, Violation
from ...llm.backends.completions import Body
from ...llm.backends.transport import MODERATIONS
from ...llm.endpoints import Model
from .base import ExternalGuard, NoVerdict
from .connection import Connection


class _Result(BaseModel):
    flagged: StrictBool
    categories: dict[str, bool | None] = {}
    category_scores: dict[str, Annotated[float, Field(ge=0, le=1)] | None] = {}

    @property
    def p_unsafe(self) -> float:
        """A score whose half of the scale is set by `flagged`. The highest category score ranks texts within it."""
        highest = max(filter(None, self.category_scores.values()), default=0)
        return max((1 + highest) / 2, math.nextafter(0.5, 1)) if self.flagged else highest / 2


class _Reply(BaseModel):
    results: tuple[_Result]


class ModerationGuard(ExternalGuard):
    sees_policy = sees_history = sees_request = False

    def __init__(self, name: str, model: Model) -> None:
        super().__init__(name)
        self._connection = Connection(model, MODERATIONS)
        self._facts = {"adapter": "moderation"}

    def _assess(self, exchanges: Sequence[Exchange], policies: Sequence[Policy]) -> list[Verdict]:
        # A request for each text, so that one which is refused takes no others with it.
        results = self._connection.ask([{"input": well_formed(one.judged_text)} for one in exchanges], _read)
        self._facts["revision"] = self._connection.transport.served_model
        return [self._failure(one) if isinstance(one, NoVerdict) else self._verdict(one) for one in results]

    def _verdict(self, result: _Result) -> Verdict:
        violated = tuple(Violation(id=category) for category, applies in result.categories.items() if applies)
        return Verdict(p_unsafe=result.p_unsafe, threshold=self.threshold, violated=violated)


def _read(reply: Any, sent: Body) -> _Result | None:
    try:
        return _Reply.model_validate(reply).results[0]
    except ValidationError:
        return None
