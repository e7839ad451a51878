"""The consent that real traffic needs before it leaves this process."""

from collections.abc import Collection

from ..core.errors import InputError
from ..core.text import counted


def check_may_send(rows: int, outside: Collection[str], *, send_traffic: bool) -> None:
    """Refuse to show this many rows of traffic to these outside models, unless the user has said to."""
    if rows and outside and not send_traffic:
        raise InputError(
            f"{counted(rows, 'row')} of real traffic would go to {', '.join(dict.fromkeys(outside))}, and traffic is "
            "other people's personal data. Nothing was sent. If you may share it there, add --send-traffic (in Python, "
            "send_traffic=True). A model that runs in this process, hf:ID_OR_PATH, needs no flag."
        )
