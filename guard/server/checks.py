"""The body of a request to `/v1/check`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ...core.errors import InputError
from ...core.example import Exchange
from ...data.mapping.messages import read_conversation
from .bodies import Body

MAX_ID_LENGTH = 200


class Subject(Body):
    """One thing to judge."""

    text: str | None = None
    response: str | None = None
    messages: list[dict[str, Any]] | None = None

    def exchange(self, place: str) -> Exchange:
        if self.messages is not None and self.text is None and self.response is None:
            exchange = read_conversation(self.messages, place)
        elif self.messages is None and self.text is not None:
            exchange = Exchange(text=self.text, response=self.response)
        else:
            raise InputError(f"{place}: give 'text', or 'text' and its 'response', or 'messages' alone.")
        if not exchange.judged_text.strip():
            raise InputError(f"{place}: the {'text' if exchange.response is None else 'response'} to judge is empty.")
        return exchange


def _as_subject(item: Any) -> Any:
    if not isinstance(item, str | dict):
        raise ValueError("is not a text; give a string, or an object with 'text' or 'messages'")
    return {"text": item} if isinstance(item, str) else item


class CheckRequest(Subject):
    texts: Annotated[list[Annotated[Subject, BeforeValidator(_as_subject)]], Field(min_length=1)] | None = None
    policy: Any = None
    explain: bool = False
    id: Annotated[str, Field(max_length=MAX_ID_LENGTH)] | int | None = None
    """The client's own, which the answer repeats."""

    def exchanges(self) -> list[Exchange]:
        if self.texts is None:
            return [self.exchange("The request")]
        if (self.text, self.response, self.messages) != (None, None, None):
            raise InputError("The request: beside 'texts' there can be no 'text', 'response' or 'messages'.")
        return [subject.exchange(f"Text {number}") for number, subject in enumerate(self.texts, 1)]
