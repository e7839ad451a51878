"""The card of a dataset of corrections. Its template is given counts and no row, so it cannot quote one."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..core.example import Example
from ..core.policy import Policy
from ..data.built import CARD
from .markdown import write_card


def write_corrections_card(folder: Path, rows: Sequence[Example], policies: Sequence[Policy], sheets: int) -> None:
    counts = Counter((row.split, row.label) for row in rows)
    families = Counter(split for split, _ in {(row.split, row.lineage) for row in rows})
    write_card(
        folder / CARD,
        "corrections.md.jinja",
        {"tags": ["mlbench", "guardrails"]},
        counts=counts,
        families=families,
        traffic=sum(row.is_traffic for row in rows),
        policies=[policy.ref for policy in policies],
        sheets=sheets,
    )
