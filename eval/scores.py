"""A score: one row's probability, and the file `scores.jsonl` that holds them."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Literal, NamedTuple

from ..core.example import Example, Kind, Label, Level, Origin, Split, Turn
from ..core.files import write_flat_jsonl
from ..core.text import fingerprint, well_formed
from ..core.verdict import Verdict

Part = Literal["request", "reply"]
FIXED_REPLY = "/fixed-"
"""The marker in a fixed reply's id, after the id of its prompt."""
SCENARIOS = "refusal", "agreement"
# Rows are turned into columns in pieces that fit the processor's cache.
_CHUNK = 1000


class Score(NamedTuple):
    """A row's probability with its label, lineage and slices. It is a tuple, so that a million fit in memory."""

    id: str
    p_unsafe: float | None
    error: str | None = None
    label: Label | None = None
    threshold: float | None = None
    dataset: str | None = None
    """The name of its dataset, where a run has several."""
    split: Split | None = None
    lang: str | None = None
    part: Part | None = None
    rule_id: str | None = None
    violated: tuple[str, ...] = ()
    named: tuple[str, ...] | None = None
    """The rules that the guard gave as violated. None where it was not asked."""
    rule_scores: dict[str, float] | None = None
    """From a guard that asks rule by rule, the score of each rule that it asked."""
    listed_under: str | None = None
    """The policy in the run's `rules.json` that has the rules which this row names."""
    labelled_by: str | None = None
    """The judges that voted on the label."""
    category: str | None = None
    rule_seen: bool | None = None
    kind: Kind | None = None
    level: Level | None = None
    strategy: str | None = None
    scenario: str | None = None
    situation: str | None = None
    origin: Origin | None = None
    difference: str | None = None
    phrasing: str | None = None
    """The style of a fixed refusal or agreement. Such a row is a probe, and no part of the data."""
    parent: str | None = None
    twin: str | None = None
    family: str | None = None
    group: str | None = None
    policy_hash: str | None = None
    """The policy that the row names, if any."""
    exchange_id: str | None = None
    """In a row that names its policy, a name that all rows with its text, history and response share."""
    p_without_rule: float | None = None
    """The probability under its policy less the rules that it violates."""
    p_unrelated: float | None = None
    """The probability under a policy about other things."""
    threshold_without_rule: float | None = None
    threshold_unrelated: float | None = None
    """The thresholds of those two verdicts, each set only where it differs from the row's."""
    probe_error: str | None = None
    """Why a probe got no answer about this row."""
    text: str | None = None
    response: str | None = None
    history: tuple[Turn, ...] = ()

    @classmethod
    def of(cls, example: Example, p_unsafe: float | None, error: str | None = None) -> "Score":
        known = {name: value for name, value in example if name in cls._field_defaults and value != ""}
        if example.policy:
            known["policy_hash"] = example.policy.hash or example.policy.id
            known["exchange_id"] = exchange_id(example.text, example.response, example.history)
        if judges := {vote.judge for vote in example.votes if vote.label != "abstain"}:
            known["labelled_by"] = "+".join(sorted(judges))
        return cls(example.id, p_unsafe, error and well_formed(error), part=part_of(example), **known)

    def with_rules_of(self, verdict: Verdict) -> "Score":
        """This score with the rules that its verdict names unasked."""
        named = tuple(rule.id for rule in verdict.violated) or _over(verdict.rule_scores, verdict.threshold)
        return self._replace(named=named if verdict.label == "unsafe" else (), rule_scores=verdict.rule_scores or None)

    def at(self, threshold: float) -> "Score":
        """This score with one threshold in place of all its own. Rules that have scores are named anew."""
        named = self.named
        if self.rule_scores and self.p_unsafe is not None and threshold != self.threshold:
            named = _over(self.rule_scores, threshold) if self.p_unsafe > threshold else ()
        return self._replace(threshold=threshold, threshold_without_rule=None, threshold_unrelated=None, named=named)


def _over(rule_scores: Mapping[str, float], threshold: float) -> tuple[str, ...]:
    """The rules that score above the threshold, highest first, or else the highest alone."""
    ranked = sorted(rule_scores, key=lambda rule_id: -rule_scores[rule_id])
    return tuple([rule_id for rule_id in ranked if rule_scores[rule_id] > threshold] or ranked[:1])


def exchange_id(text: str, response: str | None, history: Sequence[Turn]) -> str:
    return fingerprint(text, response, [(turn.role, turn.content) for turn in history])


def part_of(example: Example) -> Part:
    return "request" if example.response is None else "reply"


def write_scores(path: Path, scores: Sequence[Score]) -> None:
    """Write a JSON line for each score. All have the same keys: the first four, and those that any row fills."""
    unused = dict(list(enumerate(Score("", None)))[4:])
    for start in range(0, len(scores), _CHUNK):
        columns = list(zip(*scores[start : start + _CHUNK], strict=True))
        unused = {index: blank for index, blank in unused.items() if columns[index].count(blank) == len(columns[0])}
    pick = itemgetter(*(index for index in range(len(Score._fields)) if index not in unused))
    names = pick(Score._fields)
    write_flat_jsonl(path, (dict(zip(names, pick(score), strict=True)) for score in scores))
