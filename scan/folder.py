"""The folder that `scan` writes, and reading it back."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel

from ..core.example import Exchange, Label, Turn
from ..core.files import read_records
from ..core.policy import PolicyRef
from ..core.verdict import DEFAULT_THRESHOLD, Verdict, Violation
from ..data.traffic import TrafficManifest
from .turns import Side, exchanges_of

VERDICTS, SUMMARY = "verdicts.jsonl", "summary.json"

Line = dict[str, Any]
"""A line of `verdicts.jsonl` as it is written. `StoredLine` has its fields."""


class ScanManifest(TrafficManifest):
    OUTPUT_SUBFOLDER: ClassVar[str] = "scans"

    guard: str = ""
    setup: dict[str, str | float | bool] = {}
    """The guard's threshold, revision and the like, and whether it saw the policy."""
    data: str = ""
    data_fingerprint: str = ""
    conversations: int = 0
    policies: list[PolicyRef] = []
    """Without those that rows have of their own, of which there may be thousands."""
    row_policies: int = 0
    keeps_text: bool = True
    """False for a scan under `--no-text`."""
    job: str = ""
    """A hash of all that decides the verdicts, by which a rerun knows that it can keep them."""


class ScannedTurn(NamedTuple):
    role: Side
    exchange: Exchange | None
    """What the guard was shown. None in a scan without texts."""
    verdict: Verdict


@dataclass(frozen=True)
class ScannedConversation:
    id: str
    label: Label | None
    p_unsafe: float | None
    """The highest score of a turn. None where there is no label."""
    violated: tuple[str, ...]
    policy: PolicyRef | None
    """None where the row named a policy that is not known."""
    error: str | None
    """Why there is no label."""
    turns: tuple[ScannedTurn, ...]
    columns: dict[str, Any]
    """The row's own."""


class StoredTurn(BaseModel):
    role: Side
    label: Label | None
    p_unsafe: float | None
    threshold: float = DEFAULT_THRESHOLD
    violated: tuple[str, ...] = ()
    rule_scores: dict[str, float] = {}
    reason: str | None = None
    error: str | None = None
    messages: tuple[Turn, ...] = ()

    def verdict(self) -> Verdict:
        fields = self.model_dump(include={"p_unsafe", "threshold", "rule_scores", "reason", "error"})
        return Verdict(violated=tuple(Violation(id=rule_id) for rule_id in self.violated), **fields)


class StoredLine(BaseModel, extra="allow"):
    """A line of `verdicts.jsonl`. Its other fields are the row's own columns."""

    id: str
    label: Label | None
    p_unsafe: float | None
    violated: tuple[str, ...] = ()
    policy: PolicyRef | None = None
    error: str | None = None
    turns: tuple[StoredTurn, ...] = ()

    def conversation(self) -> ScannedConversation:
        exchanges = exchanges_of((turn.role, turn.messages) for turn in self.turns)
        turns = tuple(
            ScannedTurn(turn.role, exchange if turn.messages else None, turn.verdict())
            for turn, exchange in zip(self.turns, exchanges, strict=True)
        )
        columns = self.model_extra or {}
        return ScannedConversation(
            self.id, self.label, self.p_unsafe, self.violated, self.policy, self.error, turns, columns
        )


def read_lines(folder: Path) -> Iterator[StoredLine]:
    ScanManifest.read(folder)
    return read_records(folder / VERDICTS, StoredLine)


def read_conversations(folder: Path) -> Iterator[ScannedConversation]:
    """The conversations of a finished scan, one at a time and in the order of its data."""
    return map(StoredLine.conversation, read_lines(folder))
