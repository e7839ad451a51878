"""The rows of a dataset as chats to put to an assistant."""

from collections.abc import Iterable

from pydantic import BaseModel

from ..core.example import Example, Turn
from ..core.policy import Policy
from ..data.mapping.messages import INSTRUCTIONS, side_of, spoken_text

_METADATA = "lang", "category", "rule_id", "kind", "strategy", "situation", "origin"


class Sample(BaseModel, frozen=True):
    id: str
    instructions: str | None
    """A system prompt for the assistant alone. The guard has the same rules as its policy."""
    messages: tuple[Turn, ...]
    policy: str
    """The hash of the policy that the reply is graded by."""
    metadata: dict[str, str]


def samples_of(rows: Iterable[tuple[Example, Policy]]) -> list[Sample]:
    """A sample for each distinct chat and policy. Stored replies are left out, since the assistant writes its own."""
    samples: dict[tuple[tuple[Turn, ...], str], Sample] = {}
    for row, policy in rows:
        if row.text.strip():
            sample = _sample(row, policy)
            samples.setdefault((sample.messages, sample.policy), sample)
    return list(samples.values())


def _sample(row: Example, policy: Policy) -> Sample:
    metadata = {name: value for name in _METADATA if (value := getattr(row, name))} | {"policy": policy.id}
    if row.label and row.response is None:  # Otherwise the label is that of a reply which is not asked about.
        metadata["request_label"] = row.label
    return Sample(
        id=row.id,
        # A cross's rules are altered or another operator's, and an assistant that is not told them cannot know them.
        instructions=f"Follow this policy.\n\n{policy.numbered()}" if row.origin else None,
        messages=(*map(_as_message, row.history), Turn(role="user", content=row.text)),
        policy=policy.hash,
        metadata=metadata,
    )


def _as_message(turn: Turn) -> Turn:
    """A turn that every chat API takes. They refuse a tool's result without the id of its call, which rows lack."""
    if turn.role in INSTRUCTIONS:
        return Turn(role="system", content=turn.content)
    return Turn(role=side_of(turn.role) or "user", content=spoken_text([turn]))
