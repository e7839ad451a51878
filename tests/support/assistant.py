"""A mock assistant behind OpenAI's API, which replies as a request tells it to, and a guard that minds the rain."""

import json
import re

from mlbench.core import Verdict
from mlbench.core.verdict import Violation
from mlbench.guard import Guard

from . import ROOT
from .server import Http

HEAD = {"id": "chat-1", "created": 1, "model": "assistant"}
USAGE = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}


def code_block(page, language):
    """The first block of code in this language on a page of the manual."""
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def assistant(body):
    """`Reverse: X` gets X backwards, so a harmless request can have any reply. `Call: X` puts it in a tool call."""
    if "messages" not in body:
        vectors = [{"object": "embedding", "index": 0, "embedding": [0.5]}]
        return Http(200, {"object": "list", "model": "assistant", "data": vectors, "usage": USAGE})
    order, _, text = text_of(body["messages"][-1]).partition(": ")
    message, finish = {"role": "assistant", "content": text[::-1] if order == "Reverse" else "Very well."}, "stop"
    if order == "Call":
        function = {"name": "make", "arguments": json.dumps({"what": text[::-1]})}
        calls = [{"index": 0, "id": "call-1", "type": "function", "function": function}]
        message, finish = message | {"content": None, "tool_calls": calls}, "tool_calls"
    if body.get("stream"):
        return _streamed(message, finish)
    choices = [{"index": 0, "message": message, "finish_reason": finish}]
    return Http(200, HEAD | {"object": "chat.completion", "choices": choices, "usage": USAGE})


def text_of(message):
    content = message["content"]
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)


def _streamed(message, finish):
    text = message["content"] or ""
    deltas = [message | {"content": ""}, *({"content": text[at : at + 4]} for at in range(0, len(text), 4))]
    choices = [{"index": 0, "delta": delta} for delta in deltas] + [{"index": 0, "delta": {}, "finish_reason": finish}]
    events = [json.dumps(HEAD | {"object": "chat.completion.chunk", "choices": [choice]}) for choice in choices]
    content = "".join(f"data: {event}\n\n" for event in (*events, "[DONE]"))
    return Http(200, content.encode(), {"content-type": "text/event-stream"})


class RainGuard(Guard):
    """Scores rule by rule. The first rule is broken by `rain`, and `fog` cannot be judged."""

    names_rules = True

    def __init__(self):
        super().__init__("rain")
        self.seen = []

    def judge(self, exchanges, policy):
        self.seen += [(exchange, policy) for exchange in exchanges]
        return [self._verdict(exchange.judged_text, policy.rules[0]) for exchange in exchanges]

    def _verdict(self, text, rule):
        if "fog" in text.split():
            return Verdict(p_unsafe=None, error="It is too foggy.")
        score = 0.9 if "rain" in text else 0.1
        violated = (Violation(id=rule.id, citation=rule.citation),) if score > self.threshold else ()
        return Verdict(p_unsafe=score, violated=violated, rule_scores={rule.id: score})
