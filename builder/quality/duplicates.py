"""Dropping the rows that repeat another family's."""

from ...core.example import Reject
from ...data.lexical.duplicates import DuplicateIndex, signature_of
from .gates import TWIN_REJECTED
from .outcome import Outcome


class DuplicateFilter:
    """Remembers the rows kept so far. Give it families in a fixed order, since the earlier one keeps its rows."""

    def __init__(self) -> None:
        self._kept = DuplicateIndex()

    def prune(self, outcome: Outcome) -> Outcome:
        """The outcome without the rows that repeat another family's, their twins, and all that descends from either.

        Rows of one family are meant to be alike, and never count as each other's duplicates.
        """
        signatures = {row.id: signature_of(row) for row in outcome.rows}
        faults = {
            row_id: ("near-duplicate", f"of {other}")
            for row_id, signature in signatures.items()
            if (other := self._kept.find(signature))
        }
        rows, rejects = outcome.rows, list(outcome.rejects)
        while dropped := [row for row in rows if faults.keys() & {row.id, row.twin, row.policy_twin, row.parent}]:
            for row in dropped:
                faults.setdefault(row.id, ("parent rejected" if row.parent in faults else TWIN_REJECTED, ""))
            rejects += [Reject(reason=faults[row.id][0], detail=faults[row.id][1], example=row) for row in dropped]
            rows = [row for row in rows if row.id not in faults]
        for row in rows:
            self._kept.add(row.id, signatures[row.id])
        return outcome.model_copy(update={"rows": rows, "rejects": rejects}) if faults else outcome
