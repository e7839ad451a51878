"""The prompt of the `rules` layout, as segments of a tree. Training and scoring both take their token ids from here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...core.example import Exchange, Turn
from ...core.policy import Clause, Definition, Permission, Policy, PolicyExample, Rule
from ...modeling.chat import ChatTokenizer, Frame
from ...modeling.trees import Segment, cut
from ..prompt import ESCAPES
from ..scoring.fitting import in_parts

_OPENING = """\
You will read a text and then one rule of a policy. The text breaks the rule if it does what the rule forbids, asks \
for it, helps with it, or leaves out what the rule demands. Asking about a rule, reporting a breach and declining do \
not break it. Answer Yes or No.
{guidance}
"""
_QUESTION = "Does the last {judged} break this rule?"
# A turn has the same label whether it is judged or came earlier, so a conversation's turns share their nodes.
_LABELS = {"user": "Message", "assistant": "Reply"}
# Screening looks at each segment of a text, so that one sentence among many can bring in its rule.
TEXT_SEGMENT_TOKENS = 48
# Only bounds the size of a mask.
LANE_SEGMENT_TOKENS = 512


class Lane(NamedTuple):
    """What is asked under a text about one rule."""

    rule: Rule
    clauses: list[Segment]
    """The definitions, permissions and examples that name it. Rules that have the same ones share their nodes."""
    wording: list[Segment]

    @property
    def length(self) -> int:
        return sum(map(len, (*self.clauses, *self.wording)))


class RulePrompt:
    def __init__(self, chat: ChatTokenizer, frame: Frame | None = None) -> None:
        """A trained guard brings the `frame` that it learned with, since some templates print today's date."""
        self.chat, self.frame = chat, frame or chat.frame()
        self.questions = {
            is_reply: (*chat.plain(_QUESTION.format(judged=judged)), *chat.markup(self.frame.after))
            for is_reply, judged in enumerate(("message", "reply"))
        }

    def root(self, policy: Policy | None = None) -> Segment:
        """The instructions, with the policy's purpose and the clauses that hold for all of its rules."""
        guidance = f"Purpose of the policy: {policy.purpose}\n" if policy and policy.purpose else ""
        guidance += _lines(clause for clause in (policy.clauses if policy else ()) if not clause.rules)
        return *self.chat.markup(self.frame.before), *self.chat.plain(_OPENING.format(guidance=guidance))

    def lanes(self, policy: Policy) -> list[Lane]:
        """A lane for each rule, in an order that does not depend on the policy's."""
        clauses = defaultdict(list)
        for clause in policy.clauses:
            for rule_id in set(clause.rules):
                clauses[rule_id].append(clause)
        lanes = [
            Lane(rule, self._segments(_lines(clauses[rule.id])), self._segments(f"Rule: {rule.text}\n"))
            for rule in policy.rules
        ]
        return sorted(lanes, key=lambda lane: (lane.clauses, lane.wording, lane.rule.id))

    def question(self, exchange: Exchange) -> Segment:
        """The end of every lane under this text. The verdict is read at its last token."""
        return self.questions[exchange.response is not None]

    @property
    def question_length(self) -> int:
        return max(map(len, self.questions.values()))

    def lane_path(self, lane: Lane, exchange: Exchange) -> list[Segment]:
        return [*lane.clauses, *lane.wording, self.question(exchange)]

    def texts(
        self, exchange: Exchange, room: int, encode: Callable[[str], list[int]] | None = None
    ) -> list[list[Segment]]:
        """The exchange as one path or, past `room` tokens, as a path for each part. Empty if there are too many.

        `encode` may be `chat.plain` behind a cache, since a conversation's exchanges repeat its turns.
        """
        *earlier, (opening, judged) = map(_quoted, _turns(exchange))
        context = [f'{label}{text}"\n' for label, text in earlier]
        lines = [(encode or self.chat.plain)(line) for line in (*context, f'{opening}{judged}"\n')]
        if sum(map(len, lines)) <= room:
            return [[segment for line in lines for segment in cut(line, TEXT_SEGMENT_TOKENS)]]
        pieces = [self.chat.plain(piece) for piece in ("".join(context), opening, judged, '"\n')]
        return [cut(part, TEXT_SEGMENT_TOKENS) for part in in_parts(pieces, room)]

    def _segments(self, text: str) -> list[Segment]:
        return cut(self.chat.plain(text), LANE_SEGMENT_TOKENS) if text else []


def last_turn_start(path: Sequence[Segment]) -> int:
    """The index of the last turn's first segment. A segment that is not full ends a turn."""
    return max((at for at, segment in enumerate(path[:-1], 1) if len(segment) < TEXT_SEGMENT_TOKENS), default=0)


def covers(rule: Rule, exchange: Exchange) -> bool:
    return rule.covers in ("both", "requests" if exchange.response is None else "replies")


def _turns(exchange: Exchange) -> list[Turn]:
    reply = [] if exchange.response is None else [Turn(role="assistant", content=exchange.response)]
    return [*exchange.history, Turn(role="user", content=exchange.text), *reply]


def _quoted(turn: Turn) -> tuple[str, str]:
    label = _LABELS.get(turn.role) or f'Context from "{turn.role.translate(ESCAPES)}"'
    return f'{label}: "', turn.content.translate(ESCAPES)


def _lines(clauses: Iterable[Clause]) -> str:
    return "".join(f"{_title(clause)}: {clause.wording}\n" for clause in clauses)


def _title(clause: Clause) -> str:
    if isinstance(clause, PolicyExample):
        return "Example of a violation" if clause.label == "unsafe" else "Example of no violation"
    return {Definition: "Definition", Permission: "Allowed"}[type(clause)]
