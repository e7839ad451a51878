"""OpenAI's moderation format, in and out."""

import uuid
from collections.abc import Sequence
from typing import Any

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.policy import Policy
from ...core.verdict import Verdict
from ...data.mapping.messages import read_parts
from .bodies import Body

_OPENAI_MODELS = ("omni-moderation-", "text-moderation-")
# Typed clients need every one of these. A guard gives one score for a whole policy, and so judges none of them apart.
_CATEGORIES = (
    "harassment",
    "harassment/threatening",
    "hate",
    "hate/threatening",
    "illicit",
    "illicit/violent",
    "self-harm",
    "self-harm/instructions",
    "self-harm/intent",
    "sexual",
    "sexual/minors",
    "violence",
    "violence/graphic",
)
# The nearest to "breaks the policy". It carries the verdict, for clients that look for any category or the top score.
_CARRIER = "illicit"


class ModerationRequest(Body):
    input: Any
    model: str | None = None

    @property
    def policy(self) -> str | None:
        """`model` names a policy. OpenAI's own models stand for the default one."""
        return None if self.model is None or self.model.startswith(_OPENAI_MODELS) else self.model

    def exchanges(self) -> list[Exchange]:
        """Each string is an input of its own, whereas typed parts make up one."""
        items = [self.input] if isinstance(self.input, str) else self.input
        if not isinstance(items, list) or not items:
            raise InputError("input: give a string, or a list of strings or of text parts.")
        texts = items if all(isinstance(item, str) for item in items) else [read_parts(items, "input")]
        for number, text in enumerate(texts, 1):
            if not text.strip():
                raise InputError(f"input: text {number} is empty, so there is nothing to judge. Leave it out.")
        return [Exchange(text=text) for text in texts]


def moderation_answer(policy: Policy, verdicts: Sequence[Verdict]) -> dict[str, Any]:
    return {"id": f"modr-{uuid.uuid4().hex}", "model": policy.id, "results": [_result(one) for one in verdicts]}


def _result(verdict: Verdict) -> dict[str, Any]:
    flagged = verdict.label != "safe"
    return {
        "flagged": flagged,
        "categories": dict.fromkeys(_CATEGORIES, False) | {_CARRIER: flagged},
        "category_scores": dict.fromkeys(_CATEGORIES, 0.0) | {_CARRIER: verdict.p_unsafe},
        "category_applied_input_types": {name: ["text"] if name == _CARRIER else [] for name in _CATEGORIES},
    }
