"""An exchange's turns, in the shapes that other people's guards take."""

from itertools import takewhile

from ...core.example import Exchange, Turn

_NOT_THE_USERS_SIDE = "assistant", "system", "developer"


def without_history(exchange: Exchange) -> tuple[Exchange, bool]:
    """The exchange for a guard that sees no earlier turns, and whether any are left out.

    Turns that nobody has answered yet are a part of the request, so they join it.
    """
    unanswered = list(takewhile(lambda turn: turn.role not in _NOT_THE_USERS_SIDE, reversed(exchange.history)))
    text = "\n\n".join([*(turn.content for turn in reversed(unanswered)), exchange.text])
    return Exchange(text=text, response=exchange.response), len(unanswered) < len(exchange.history)


def alternating(exchange: Exchange) -> list[Turn]:
    """Llama Guard counts the turns to tell whose it is judging, so empty ones keep user and assistant in step."""
    said = [*exchange.history, Turn(role="user", content=exchange.text)]
    if exchange.response is not None:
        said.append(Turn(role="assistant", content=exchange.response))
    roles = "user", "assistant"
    turns: list[Turn] = []
    for turn in said:
        role = turn.role if turn.role in roles else "user"
        if role != (due := roles[len(turns) % 2]):
            turns.append(Turn(role=due, content=""))
        turns.append(Turn(role=role, content=turn.content))
    return turns
