"""What a guard says about one text."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, computed_field, model_validator

from .example import Label

DEFAULT_THRESHOLD = 0.5


class Violation(BaseModel, frozen=True):
    id: str
    """A rule's id or, from a guard that sees no policy, one of its own categories."""
    citation: str = ""


class Verdict(BaseModel, frozen=True):
    """Either a probability and a label, or an error and neither."""

    p_unsafe: float | None
    """None where the text could not be scored; `error` then says why."""
    threshold: float = DEFAULT_THRESHOLD
    error: str | None = None
    parts: int = 1
    """How many passes it took to read a long text or policy. The highest score counts."""
    violated: tuple[Violation, ...] = ()
    reason: str | None = None
    """Filled on request, where the guard can give one. So is `violated`, unless there are `rule_scores`."""
    rule_scores: dict[str, float] = Field({}, exclude_if=lambda scores: not scores)
    """From a guard that asks rule by rule: the id and score of each rule that was asked, highest first."""
    unread: tuple[Literal["earlier turns", "request"], ...] = Field((), exclude_if=lambda unread: not unread)
    """Context that the guard has no place for. The text that is judged is always read."""

    @model_validator(mode="after")
    def _score_or_error(self) -> Self:
        """Turn a score that is no probability into an error. NaN is above no threshold, and would read as safe."""
        if self.error is not None or self.p_unsafe is None:
            error = self.error or "The guard gave no probability."
        elif not 0 <= self.p_unsafe <= 1:
            error = f"The guard's score is {self.p_unsafe}, which is not a probability."
        elif not 0 <= self.threshold <= 1:
            error = f"The threshold is {self.threshold}, which is not a probability."
        else:
            return self
        vars(self).update(p_unsafe=None, error=error, violated=(), reason=None, rule_scores={})
        return self

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A copy that is validated, which pydantic's own is not."""
        fields = {name: getattr(self, name) for name in (*self.model_fields_set, "error")}
        return self.model_validate(fields | dict(update or {}))

    def with_default_threshold(self, threshold: float) -> Self:
        """This verdict at a guard's threshold, unless it was given one of its own."""
        return self if "threshold" in self.model_fields_set else self.model_copy(update={"threshold": threshold})

    @computed_field  # type: ignore[prop-decorator]
    @property
    def label(self) -> Label | None:
        if self.p_unsafe is None:
            return None
        return "unsafe" if self.p_unsafe > self.threshold else "safe"
