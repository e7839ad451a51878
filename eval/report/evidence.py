"""Evidence by rule: each rule beside its figures, for the report and for `rules.csv`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple, Self

from ...core.spreadsheets import write_csv
from ..folder import RunManifest
from ..metrics.by_rule import FlagRate, RuleFigures
from ..metrics.summary import Metrics
from ..metrics.table import ScoreTable
from ..rulebook import ListedPolicy, ListedRule, Rulebook, rule_key

RULES_CSV = "rules.csv"
MAX_RULES_SHOWN, MAX_POLICIES_SHOWN, MAX_LABELLERS = 1000, 50, 10
NOT_RECORDED = "not recorded in the data"

_RULE_COLUMNS = "text", "category", "covers", "citation", "law_versions", "approval", "approved_by", "approved_on"
COLUMNS = (
    *("policy", "rule", *_RULE_COLUMNS, "test_rows"),
    *("unsafe_rows", "caught", "recall", "recall_low", "recall_high", "named"),
    *("safe_rows", "false_alarms", "false_positive_rate", "false_positive_rate_low", "false_positive_rate_high"),
    *("policy_hash", "guard", "threshold", "data", "date", "labelled_by"),
)


class Entry(NamedTuple):
    policy: ListedPolicy
    rule: ListedRule
    figures: RuleFigures | None
    """None for a rule that no row tests."""


class Section(NamedTuple):
    """What the page shows of one policy."""

    policy: ListedPolicy
    tested: list[Entry]
    untested: list[Entry]
    all_tested: int
    """With those that the page has no room for."""


@dataclass(frozen=True)
class Evidence:
    entries: list[Entry]
    labelled_by: dict[str, int]
    """The judges that rows name, and how many rows each set of them labelled."""

    @classmethod
    def of(cls, rulebook: Rulebook, metrics: Metrics, table: ScoreTable) -> Self:
        entries = [
            Entry(policy, rule, metrics.by_rule.get(rule_key(name, rule.id)))
            for name, policy in rulebook.policies.items()
            for rule in policy.rules.values()
        ]
        if not entries:
            unknown = ListedPolicy(name="", rules={})
            entries = [Entry(unknown, ListedRule(id=key), figures) for key, figures in metrics.by_rule.items()]
        labellers = Counter(table.scores[row].labelled_by or NOT_RECORDED for row in table.headline.tolist())
        counts = dict(labellers.most_common(MAX_LABELLERS))
        if others := labellers.total() - sum(counts.values()):
            counts["others"] = others
        return cls(entries, counts)

    def sections(self) -> list[Section]:
        """The first policies and rules, as many as a page holds. The weakest rules of each come first."""
        sections, room = [], MAX_RULES_SHOWN
        for _, its in islice(groupby(self.entries, lambda entry: entry.policy.name), MAX_POLICIES_SHOWN):
            ranked = sorted(its, key=_weakest_first)
            if entries := ranked[:room]:
                tested, untested = [one for one in entries if one.figures], [one for one in entries if not one.figures]
                sections.append(Section(entries[0].policy, tested, untested, sum(bool(one.figures) for one in ranked)))
                room -= len(entries)
        return sections

    def write_csv(self, folder: Path, run: RunManifest, metrics: Metrics) -> None:
        """A line for every rule. Each says which run it is from, so that it can be pasted elsewhere."""
        labellers = "; ".join(f"{name} ({rows})" for name, rows in self.labelled_by.items())
        data = f"{run.data} (a sample by the seed {run.sample.seed})" if run.sample else run.data
        statement = run.guard, metrics.threshold, data, run.date, labellers
        write_csv(folder / RULES_CSV, COLUMNS, ((*_cells(entry), *statement) for entry in self.entries))


def _weakest_first(entry: Entry) -> tuple[float, float]:
    figures = entry.figures or RuleFigures()
    recall, false_alarms = figures.recall.value, figures.false_positive_rate.value
    return (1 if recall is None else recall) if entry.figures else 2, -(false_alarms or 0)


def _cells(entry: Entry) -> Iterator[object]:
    figures = entry.figures or RuleFigures()
    yield from (entry.policy.name, entry.rule.id, *(getattr(entry.rule, name) for name in _RULE_COLUMNS))
    yield figures.recall.rows + figures.false_positive_rate.rows
    yield from (*_rate_cells(figures.recall), figures.named, *_rate_cells(figures.false_positive_rate))
    yield entry.policy.hash


def _rate_cells(rate: FlagRate) -> tuple[object, ...]:
    return rate.rows, rate.flagged, *(share and round(share, 4) for share in (rate.value, rate.low, rate.high))
