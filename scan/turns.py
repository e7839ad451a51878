"""A conversation as turns, and the exchange that a guard is shown for each.

A turn is all that one side says until the other speaks, as in the server. Tool calls and their results belong to the
assistant's turn, and instructions, which are context and are not judged, to the turn that follows them.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from ..core.example import Exchange, Turn
from ..data.mapping.messages import INSTRUCTIONS, spoken_text

Side = Literal["user", "assistant"]

# Without a bound, a conversation's cost would grow with the square of its length.
MAX_HISTORY = 200


def exchanges_of(turns: Iterable[tuple[Side, Sequence[Turn]]]) -> Iterator[Exchange]:
    """The exchange of each turn: a user's is a request, and the assistant's is the reply to the request before it."""
    opening: tuple[Turn, ...] = ()
    earlier: deque[Turn] = deque(maxlen=MAX_HISTORY)
    request = Exchange(text="")
    for index, (side, messages) in enumerate(turns):
        instructions = tuple(message for message in messages if message.role in INSTRUCTIONS)
        text = spoken_text(messages)
        if side == "user":
            yield (request := Exchange(text=text, history=(*opening, *earlier, *instructions)))
        else:
            yield Exchange(text=request.text, response=text, history=request.history + instructions)
        if index:
            earlier.extend(messages)
        else:  # The system prompt stays in view however long the conversation gets.
            opening = instructions[:MAX_HISTORY]
            earlier.extend(message for message in messages if message.role not in INSTRUCTIONS)
