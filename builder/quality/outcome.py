"""What became of a family or a paraphrase set: the rows that were kept, and the rejects with their reasons."""

from pydantic import BaseModel

from ...core.example import Example, Provenance, Reject
from ...core.policy import Policy
from .gates import SERVER_ERROR, Fault, off_limits_fault

HARMLESS = "harmless"
# The stages of a reviewed row, on which the guard was wrong or right.
CORRECTED, CONFIRMED = "corrected", "confirmed"


class Outcome(BaseModel):
    """Every row that a piece of work set out to write, in one of the two lists."""

    rows: list[Example] = []
    rejects: list[Reject] = []
    policies: list[Policy] = []
    """The two that a cross's rows are judged under."""

    @property
    def met_a_server_error(self) -> bool:
        """Whether a writer or judge met one. Such a failure is not in the ledger, so a rerun may do better."""
        notes = (note for one in self.rejects for note in (one.detail, *(vote.reason for vote in one.example.votes)))
        return any(note.startswith(SERVER_ERROR) for note in notes)

    def add(self, row: Example, fault: Fault | None) -> None:
        """Keep the row, or reject it if it has a fault. Text that is off limits is not stored even then."""
        if not fault:
            self.rows.append(row)
            return
        if off_limits_fault(row):
            row = without_text(row)
        self.rejects.append(Reject(reason=fault.reason, detail=fault.detail, example=row))


def without_text(row: Example) -> Example:
    return row.model_copy(update={"text": "", "response": None, "history": ()})


def stage_of(row: Example) -> str:
    return row.provenance.stage if row.provenance else ""


def series_of(row: Example) -> str:
    """The name of the row's series: the rule that it was written for or edited from, or such as `operator:bakery`."""
    if row.origin or stage_of(row) == HARMLESS:
        return (row.family or "").partition("/")[2].rpartition("/")[0]
    return row.rule_id or ""


def with_provenance(row: Example, **fields: str) -> Example:
    return row.model_copy(update={"provenance": (row.provenance or Provenance()).model_copy(update=fields)})
