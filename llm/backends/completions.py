"""The Chat Completions format, which live servers and batch files share."""

import json
import re
from collections.abc import Iterable
from typing import Any

from ...core.text import one_line, well_formed
from ..endpoints import Model
from ..request import Call, Finish, Reply, estimate_tokens

Body = dict[str, Any]

# Narrow, since an error may quote a prompt that speaks of moderation, and a refusal is stored for good.
_FILTERED = re.compile(
    r"content_?(filter|policy_violation)|content management policy|responsibleai|invalid_prompt|was flagged", re.I
)
# Gemini adds its cause, as in `content_filter: OTHER`, and gateways pass on their providers' own names.
_FILTERED_FINISH = re.compile(
    r"content.?filter|refusal|safety|recitation|blocklist|prohibited|spii|guardrail|sensitive|error_toxic", re.I
)
_OPENAI_REASONING_MODEL = re.compile(r"(^|[/:])(gpt-[5-9]|o[1-9])\b", re.I)
_TOO_LONG = re.compile(r"context.(length|size|window)|too (long|large)", re.I)
_UNSUPPORTED = re.compile(
    r"unsupported|not support|unknown|unrecogni[sz]ed|not (permitted|allowed)|unavailable|invalid|only|deprecated"
    r"|(must|should) be",
    re.I,
)
_COMPLAINTS = {
    "max_tokens": r"max_completion_tokens|max_tokens.*(unsupported|not support)|(unsupported|not support).*max_tokens",
    "temperature": "temperature",
    "seed": r"\bseed\b",
    "json_schema": "response.format|json_schema|structured output",
    "json_object": "response.format|json_object",
}


class Dialect:
    """Writes request bodies, and learns from a server's complaints which parameters its model does not take."""

    def __init__(self, model: Model, refused: Iterable[str] = ()) -> None:
        self._model = model
        self.refused: set[str] = {*refused, *model.endpoint.refuses}
        # A live server's complaint comes at once, and a batch's after a round of up to a day.
        if model.batch_folder and _OPENAI_REASONING_MODEL.search(model.model_name):
            self.refused |= {"max_tokens", "temperature"}

    def sampling(self, max_tokens: int, **parameters: float) -> Body:
        """These parameters under the names that the model takes, without those that it refuses."""
        limit = {"max_completion_tokens" if "max_tokens" in self.refused else "max_tokens": max_tokens}
        return limit | {name: value for name, value in parameters.items() if name not in self.refused}

    def body(self, call: Call) -> Body:
        request = call.request
        messages = [{"role": turn.role, "content": well_formed(turn.content)} for turn in request.messages]
        body: Body = {"model": self._model.model_name, "messages": messages}
        body |= self.sampling(call.max_tokens, temperature=call.temperature, seed=call.seed)
        if "json_schema" not in self.refused:
            schema = {"name": request.answer_type.__name__, "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif "json_object" not in self.refused:
            body["response_format"] = {"type": "json_object"}
        if call.spell_out_schema or "json_schema" in self.refused:
            messages[0]["content"] += f"\n\nAnswer with JSON of this schema: {json.dumps(request.schema)}"
        return body | self._model.endpoint.options

    def learn(self, complaint: str, sent: Body) -> None:
        """Give up one parameter of `sent` that the complaint names. Each is given up once, so adapting ends."""
        if is_too_long(complaint) or not _UNSUPPORTED.search(complaint):
            return
        used = {*sent, sent.get("response_format", {}).get("type")}
        for parameter, pattern in _COMPLAINTS.items():
            if parameter in used and re.search(pattern, complaint, re.I):
                self.refused.add(parameter)
                return


def describe_error(error: Any) -> str:
    """A server's error object, of whatever shape, on one line."""
    if isinstance(error, dict):
        error = error.get("error") or error
    if isinstance(error, dict) and "message" in error:
        error = " ".join(str(error[field]) for field in ("code", "param", "message") if error.get(field))
    return one_line(well_formed(str(error)))


def is_content_filter(complaint: str) -> bool:
    return bool(_FILTERED.search(complaint))


def is_too_long(complaint: str) -> bool:
    return bool(_TOO_LONG.search(complaint))


def refusal(complaint: str, sent: Body) -> Reply:
    return Reply(text=complaint, finish="refusal", parameters=_parameters(sent))


def reply_to(call: Call, completion: Reply, sent: Body) -> Reply:
    """A completion as the ledger keeps it: with the parameters sent, and estimates for usage that is not reported."""
    # Reasoning that was cut off shows no text.
    written = call.max_tokens if completion.finish == "length" else estimate_tokens(completion.text)
    return Reply(
        text=completion.text,
        finish=completion.finish,
        input_tokens=completion.input_tokens or call.request.input_tokens,
        output_tokens=completion.output_tokens or written,
        parameters=_parameters(sent),
    )


def read_completion(body: Any) -> Reply | None:
    """The completion in a body, or None: gateways report filters and upstream faults there, after status 200."""
    try:
        choice = body["choices"][0]
        message, reason = choice.get("message") or {}, choice.get("finish_reason")
        if reason in ("error", "abort") or not (message or reason):
            return None
        text = message.get("refusal") or message.get("content") or ""
        if isinstance(text, list):
            text = "".join(part.get("text", "") for part in text)
        finish: Finish = "length" if reason == "length" else "stop"
        if message.get("refusal") or _FILTERED_FINISH.search(reason or ""):
            finish = "refusal"
        usage = body.get("usage") or {}
        read, written, total = (int(usage.get(f"{part}_tokens") or 0) for part in ("prompt", "completion", "total"))
        # Some servers count reasoning in the total alone.
        return Reply(text=well_formed(text), finish=finish, input_tokens=read, output_tokens=max(written, total - read))
    except (LookupError, TypeError, AttributeError, ValueError):
        return None


def _parameters(body: Body) -> Body:
    parameters = {name: value for name, value in body.items() if name not in ("model", "messages")}
    return parameters | {"response_format": body.get("response_format", {}).get("type")}
