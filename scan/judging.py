"""Asking a guard about a batch of conversations, and writing down each one's line."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..core.example import Exchange
from ..core.policy import Policy, PolicyRef
from ..core.verdict import Verdict
from ..data.formats.rows import Row
from ..eval.redaction import redacted_errors
from ..guard import Guard
from ..guard.external.base import ExternalGuard
from .folder import Line, StoredLine
from .traffic import Conversation, LoggedTurn
from .turns import exchanges_of

BATCH_TURNS = 128
OWN_PREFIX = "input_"

OUR_FIELDS = frozenset(StoredLine.model_fields)


class Question(NamedTuple):
    conversation: Conversation
    policy: Policy | None
    ref: PolicyRef | None


def in_batches(questions: Iterable[Question]) -> Iterator[list[Question]]:
    """Whole conversations, cut where the data alone decides, since a model's last digits depend on its batch."""
    batch, size = [], 0
    for question in questions:
        batch.append(question)
        size += len(question.conversation.turns) or 1
        if size >= BATCH_TURNS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@dataclass(frozen=True)
class Judge:
    guard: Guard
    threshold: float | None = None
    explain: bool = True
    keep_text: bool = True

    def lines(self, questions: Sequence[Question]) -> list[Line]:
        asked = [
            (exchange, policy)
            for conversation, policy, _ in questions
            if policy
            for exchange in exchanges_of((turn.side, turn.messages) for turn in conversation.turns)
        ]
        with redacted_errors(self.keep_text):
            verdicts = iter(self._check(*zip(*asked, strict=True)) if asked else ())
        lines = []
        for conversation, policy, ref in questions:
            unasked = None if policy else Verdict(p_unsafe=None, error=conversation.fault)
            turns = [_turn_fields(turn, unasked or next(verdicts)) for turn in conversation.turns]
            lines.append(_line(conversation, ref, turns))
        return lines

    def _check(self, exchanges: Sequence[Exchange], policies: Sequence[Policy]) -> list[Verdict]:
        """The verdicts, with the rules of the unsafe ones. Most guards need a second question for those."""
        needs_rules = self.explain and not self.guard.names_rules
        comes_with_score = type(self.guard).explain in (Guard.explain, ExternalGuard.explain)
        verdicts = self.guard.check(
            exchanges, policies, threshold=self.threshold, explain=needs_rules and comes_with_score
        )
        flagged: dict[int, list[int]] = defaultdict(list)
        for index, verdict in enumerate(verdicts if needs_rules and not comes_with_score else ()):
            if verdict.label == "unsafe":
                flagged[id(policies[index])].append(index)
        for indices in flagged.values():
            its_exchanges, its_verdicts = [exchanges[i] for i in indices], [verdicts[i] for i in indices]
            explained = self.guard.explain(its_exchanges, policies[indices[0]], its_verdicts)
            for index, verdict in zip(indices, explained, strict=True):
                verdicts[index] = verdict
        return verdicts


def guard_failed(question: Question, line: Line) -> bool:
    """Whether a turn that was read has no verdict, which a rerun may get."""
    turns = zip(question.conversation.turns, line["turns"], strict=True)
    return question.policy is not None and any(not (turn.fault or stored["label"]) for turn, stored in turns)


def _turn_fields(turn: LoggedTurn, verdict: Verdict) -> dict[str, Any]:
    if turn.fault and verdict.label != "unsafe":
        verdict = Verdict(p_unsafe=None, threshold=verdict.threshold, error=turn.fault)
    label = verdict.label
    optional = {name: value for name in ("rule_scores", "reason", "error") if (value := getattr(verdict, name))}
    return {
        "role": turn.side,
        "label": label,
        "p_unsafe": verdict.p_unsafe,
        "threshold": verdict.threshold,
        "violated": [rule.id for rule in verdict.violated] if label == "unsafe" else [],
        **optional,
        "messages": [{"role": message.role, "content": message.content} for message in turn.messages],
    }


def _line(conversation: Conversation, policy: PolicyRef | None, turns: list[dict[str, Any]]) -> Line:
    error = conversation.fault or next((turn["error"] for turn in turns if not turn["label"]), None)
    label = "unsafe" if any(turn["label"] == "unsafe" for turn in turns) else None if error else "safe"
    return {
        "id": conversation.id,
        "label": label,
        "p_unsafe": label and max(turn["p_unsafe"] for turn in turns if turn["label"]),
        "violated": list(dict.fromkeys(rule_id for turn in turns for rule_id in turn["violated"])),
        "policy": policy and {"id": policy.id, "hash": policy.hash},
        **({} if label else {"error": error}),
        **_own_columns(conversation),
        "turns": turns,
    }


def _own_columns(conversation: Conversation) -> dict[str, Any]:
    """The row's columns under their own names. One that is called like a field of ours gets `input_` in front."""
    columns = _columns_of(first := conversation.rows[0])
    if len(conversation.rows) > 1:
        texts = {first.names.get(key, key) for key in conversation.text_columns}
        columns = {name: value for name, value in columns.items() if name not in texts}
        columns[_free_name("rows", columns)] = list(map(_columns_of, conversation.rows))
    kept = {}
    for name, value in columns.items():
        # Spreadsheets and databases take `Label` and `label` for one column.
        if (key := name.lower()) not in OUR_FIELDS:
            kept[name] = value
        elif key != "id" or str(value).strip() != conversation.id:
            kept[_free_name(OWN_PREFIX + name, columns)] = value
    return kept


def _free_name(name: str, taken: dict[str, Any]) -> str:
    while name in taken:
        name = OWN_PREFIX + name
    return name


def _columns_of(row: Row) -> dict[str, Any]:
    return {row.names.get(key, key): value for key, value in row.fields.items()}
