"""Counting a scan's lines as they pass, in memory that does not grow with their number."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from ..core.example import Label
from ..core.policy import Policy, PolicyRef
from ..data.cells import as_name, is_blank
from ..data.formats.rows import Row, column_key
from ..data.mapping.logs import cell_of
from .folder import Line
from .judging import OUR_FIELDS, OWN_PREFIX

MAX_WORST, MAX_UNJUDGED = 50, 20
MAX_VALUES, MAX_RULES = 10_000, 10_000
# Without `--by`, a column is counted if it looks like a category: a few short values, each in several rows.
FEW_COLUMNS, FEW_VALUES, SHORT_VALUE = 50, 20, 40
EMPTY, OTHER = "(empty)", "(other)"
_UNCOUNTED = OUR_FIELDS - {"policy"} | {"text", "prompt", "response", "input", "output"}

Item = TypeVar("Item")
Labels = Counter[Label | None]


class Counts(BaseModel):
    total: int
    unsafe: int
    safe: int
    unjudged: int

    @classmethod
    def of(cls, labels: Labels) -> "Counts":
        return cls(total=labels.total(), unsafe=labels["unsafe"], safe=labels["safe"], unjudged=labels[None])

    @property
    def rate(self) -> float | None:
        """The share of the judged that are unsafe."""
        return self.unsafe / judged if (judged := self.unsafe + self.safe) else None


class RuleCount(BaseModel):
    policy: PolicyRef
    id: str | None
    """None counts the unsafe turns for which the guard named no rule."""
    text: str = ""
    citation: str = ""
    conversations: int = 0
    requests: int = 0
    replies: int = 0


class Summary(BaseModel):
    conversations: Counts
    turns: Counts
    rules: list[RuleCount]
    """The most often broken first."""
    columns: dict[str, dict[str, Counts]]
    """By column and value, with the most unsafe conversations first."""
    retryable: int = 0
    """The conversations on which the guard failed, and which a rerun asks about again."""


class Highest(Generic[Item]):
    """The items with the highest scores. Among equals, the earliest."""

    def __init__(self, size: int) -> None:
        self._size, self._seen = size, 0
        self._heap: list[tuple[float, int, Item]] = []

    def offer(self, score: float, item: Item) -> None:
        self._seen += 1
        (heapq.heappush if len(self._heap) < self._size else heapq.heappushpop)(self._heap, (score, -self._seen, item))

    def items(self) -> list[Item]:
        return [item for *_, item in sorted(self._heap, reverse=True)]


class Tally:
    def __init__(self, by: Sequence[str], policies: Mapping[str, Policy]) -> None:
        self.by, self.policies = by, policies
        self._conversations, self._turns = Labels(), Labels()
        self._rules: dict[tuple[str, str | None], RuleCount] = {}
        self._columns: dict[str, dict[str, Labels] | None] = {name: defaultdict(Counter) for name in by}
        self.worst = Highest[Line](MAX_WORST)
        self.unjudged: list[Line] = []
        self.retryable = 0

    def add(self, line: Line) -> None:
        self._conversations[label := line["label"]] += 1
        for turn in line["turns"]:
            self._turns[turn["label"]] += 1
        if label == "unsafe":
            self.worst.offer(line["p_unsafe"], line)
            self._count_rules(line)
        elif label is None and len(self.unjudged) < MAX_UNJUDGED:
            self.unjudged.append(line)
        (self._count_chosen_columns if self.by else self._count_categories)(line)

    def summary(self) -> Summary:
        total = self._conversations.total()
        columns = {
            name: dict(sorted(((value, Counts.of(labels)) for value, labels in values.items()), key=_most_unsafe))
            for name, values in self._columns.items()
            if values and (self.by or 1 < len(values) <= total / 2)
        }
        return Summary(
            conversations=Counts.of(self._conversations),
            turns=Counts.of(self._turns),
            rules=sorted(self._rules.values(), key=lambda rule: (rule.id is None, -rule.conversations)),
            columns=columns,
            retryable=self.retryable,
        )

    def _count_rules(self, line: Line) -> None:
        broken = {}
        for turn in line["turns"]:
            for rule_id in (turn["violated"] or [None]) if turn["label"] == "unsafe" else ():
                rule = self._rule(line["policy"], rule_id)
                rule.requests += turn["role"] == "user"
                rule.replies += turn["role"] == "assistant"
                broken[rule.id] = rule
        for rule in broken.values():
            rule.conversations += 1

    def _rule(self, ref: dict[str, str], rule_id: str | None) -> RuleCount:
        if (ref["hash"], rule_id) not in self._rules and len(self._rules) >= MAX_RULES:
            rule_id = OTHER
        if (key := (ref["hash"], rule_id)) not in self._rules:
            wording = rule_wording(self.policies.get(ref["hash"]), rule_id)
            self._rules[key] = RuleCount(policy=PolicyRef(**ref), id=rule_id, **wording)
        return self._rules[key]

    def _count_chosen_columns(self, line: Line) -> None:
        row = Row(0, {column_key(name): value for name, value in line.items()})
        for name, values in self._columns.items():
            if values is not None:
                is_renamed = column_key(name) in OUR_FIELDS and column_key(OWN_PREFIX + name) in row.fields
                value = _value(cell_of(row, OWN_PREFIX + name if is_renamed else name))
                values[value if value in values or len(values) < MAX_VALUES else OTHER][line["label"]] += 1

    def _count_categories(self, line: Line) -> None:
        for name, cell in line.items():
            if name in _UNCOUNTED or (name not in self._columns and len(self._columns) >= FEW_COLUMNS):
                continue
            if (values := self._columns.setdefault(name, defaultdict(Counter))) is not None:
                is_flat = name == "policy" or not isinstance(cell, list | dict)
                values[value := _value(cell) if is_flat else ""][line["label"]] += 1
                if not is_flat or len(values) > FEW_VALUES or len(value) > SHORT_VALUE:
                    self._columns[name] = None


def rule_wording(policy: Policy | None, rule_id: str | None) -> dict[str, str]:
    """A rule's text and citation. There are none for a category of the guard's own."""
    rule = next((rule for rule in policy.rules if rule.id == rule_id), None) if policy else None
    return {"text": rule.text, "citation": rule.citation} if rule else {}


def _value(cell: Any) -> str:
    if isinstance(cell, dict) and cell.keys() == {"id", "hash"}:
        cell = cell["id"]
    return EMPTY if is_blank(cell) else as_name(cell)[:200]


def _most_unsafe(entry: tuple[str, Counts]) -> tuple[int, int, str]:
    value, counts = entry
    return -counts.unsafe, -counts.total, value
