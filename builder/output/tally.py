"""What a dataset's rows and rejects add up to: the funnel, the models' failures, and the judges' agreement."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations

from ...core.example import Example, Reject
from ...data.built import Agreement, DatasetManifest, FailureCount, FunnelRow
from ..quality.gates import EMPTY, MEANING_UNCHECKED, NO_ANSWER, REFUSAL
from ..quality.jury import REVIEWER
from ..quality.outcome import stage_of


class Tally:
    def __init__(self, manifest: DatasetManifest) -> None:
        self._manifest = manifest
        self._funnel: dict[tuple[str, str, str], Counter[str | None]] = defaultdict(Counter)
        self._failures: Counter[tuple[str, str, str]] = Counter()
        self._labels: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)

    def count(self, entry: Example | Reject) -> Example | Reject:
        row, reason = (entry.example, entry.reason) if isinstance(entry, Reject) else (entry, None)
        rule = row.lang or "", row.rule_id or ""
        self._funnel[*rule, stage_of(row) or "originals"][reason] += 1
        if row.provenance and reason in (NO_ANSWER, EMPTY, REFUSAL):
            self._failures[row.provenance.writer, *rule] += 1
        if reason == MEANING_UNCHECKED:
            self._failures[self._manifest.judges[0], *rule] += 1
        self._failures.update((vote.judge, *rule) for vote in row.votes if vote.label == "abstain")
        judges_votes = [vote for vote in row.votes if vote.label != "abstain" and vote.judge != REVIEWER]
        for first, second in combinations(judges_votes, 2):
            self._labels[first.judge, second.judge][first.label, second.label] += 1
        return entry

    def record(self) -> None:
        """Put the counts into the manifest."""
        self._manifest.funnel = [
            FunnelRow(
                lang=lang,
                rule_id=rule_id,
                stage=stage,
                kept=reasons[None],
                rejected={reason: times for reason, times in reasons.most_common() if reason},
            )
            for (lang, rule_id, stage), reasons in self._funnel.items()
        ]
        self._manifest.failures = [
            FailureCount(model=model, lang=lang, rule_id=rule_id, count=count)
            for (model, lang, rule_id), count in sorted(self._failures.items())
        ]
        self._manifest.agreement = [agreement(*judges, labels) for judges, labels in sorted(self._labels.items())]


def agreement(first: str, second: str, labels: Mapping[tuple[str, str], int]) -> Agreement:
    """Two raters' agreement, from the count of each pair of labels. Kappa is undefined if both only ever say one."""
    from sklearn.metrics import cohen_kappa_score  # It takes seconds to load, and a lone judge never needs it.

    rows, (firsts, seconds) = sum(labels.values()), zip(*labels, strict=True)
    agreed = sum(count for (ours, theirs), count in labels.items() if ours == theirs) / rows
    is_defined = len({*firsts, *seconds}) > 1
    kappa = cohen_kappa_score(firsts, seconds, sample_weight=list(labels.values())) if is_defined else None
    return Agreement(first=first, second=second, rows=rows, agreed=agreed, kappa=kappa)
