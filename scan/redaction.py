"""What `--no-text` leaves of a line: verdicts, numbers, and the names that quote none of its texts."""

from collections.abc import Collection
from typing import Any

from ..core.withholding import WITHHELD
from ..data.formats.rows import column_key
from ..eval.redaction import NO_REASON, masked
from .folder import Line
from .judging import OUR_FIELDS, OWN_PREFIX, Question


def redacted(line: Line, question: Question, counted_by: Collection[str]) -> Line:
    """The line without texts. The columns that the user asked to count by keep their values, unless they are texts."""
    conversation = question.conversation
    texts = [message.content for turn in conversation.turns for message in turn.messages]
    rule_ids = {rule.id for rule in question.policy.rules} if question.policy else set()
    wanted = set(map(column_key, counted_by))

    def rule(name: str) -> str:
        return name if name in rule_ids else masked(name, *texts)

    def value_of(path: str, value: Any) -> Any:
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, dict):
            return {k: value_of(f"{path}.{k}", v) for k, v in value.items() if masked(str(k), *texts) == k}
        if isinstance(value, list | bytes) or any(text in str(value) for text in texts if len(text) > 3):
            return WITHHELD
        is_wanted = column_key(path.removeprefix(OWN_PREFIX)) in wanted or column_key(path) in wanted
        # A row that could not be read may have its text in any column.
        return value if is_wanted or (texts and masked(str(value), *texts) == str(value)) else WITHHELD

    def turn_of(turn: dict[str, Any]) -> dict[str, Any]:
        kept = {name: turn[name] for name in ("role", "label", "p_unsafe", "threshold")}
        kept["violated"] = list(map(rule, turn["violated"]))
        if scores := turn.get("rule_scores"):
            kept["rule_scores"] = {rule(name): score for name, score in scores.items()}
        return kept | ({"error": NO_REASON} if "error" in turn else {})

    own = {
        name: value_of(name, value)
        for name, value in line.items()
        if name not in OUR_FIELDS and column_key(name) not in conversation.text_columns
    }
    return {
        "id": masked(line["id"], *texts),
        **{name: line[name] for name in ("label", "p_unsafe")},
        "violated": list(map(rule, line["violated"])),
        "policy": line["policy"],
        # Our own messages quote nothing under `--no-text`, but a guard's may.
        **({"error": conversation.fault or _first_fault(question)} if "error" in line else {}),
        **own,
        "turns": list(map(turn_of, line["turns"])),
    }


def _first_fault(question: Question) -> str:
    return next((turn.fault for turn in question.conversation.turns if turn.fault), NO_REASON)
