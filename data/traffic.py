"""Real traffic, which is other people's personal data: knowing it, and the consent that it needs to leave."""

from collections.abc import Collection
from pathlib import Path

from ..core.errors import InputError
from ..core.example import REAL_TRAFFIC, Example
from ..core.folders import Manifest
from ..core.text import counted


class TrafficManifest(Manifest):
    """What marks the folder of a scan, all of whose rows are traffic."""

    kind: str = "scan"


def marked_as_traffic(file: Path, rows: list[Example]) -> list[Example]:
    """A file's rows, with the mark of traffic if the file lies in a scan's folder."""
    if not TrafficManifest.describes(file.resolve().parent):
        return rows
    return [row.model_copy(update={"situation": REAL_TRAFFIC}) for row in rows]


def check_may_send(rows: int, outside: Collection[str], *, send_traffic: bool, unit: str = "row") -> None:
    """Refuse to show this many rows of traffic to these outside models, unless the user has said to."""
    if rows and outside and not send_traffic:
        raise InputError(
            f"{counted(rows, unit)} of real traffic would go to {', '.join(dict.fromkeys(outside))}, and traffic is "
            "other people's personal data. Nothing was sent. If you may share it there, add --send-traffic (in Python, "
            "send_traffic=True)."
        )
