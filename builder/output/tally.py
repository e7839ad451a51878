"""What a dataset's rows and rejects add up to: the funnel, the models' failures, and the judges' agreement."""

from collections import Counter, defaultdict
from itertools import combinations

from ...core.example import Example, Reject
from ...data.built import DatasetManifest, FailureCount, FunnelRow
from ..quality.agreement import agreement
from ..quality.gates import EMPTY, MEANING_UNCHECKED, NO_ANSWER, REFUSAL
from ..quality.jury import REVIEWER
from ..quality.outcome import series_of, stage_of


class Tally:
    def __init__(self, manifest: DatasetManifest) -> None:
        self._manifest = manifest
        self._funnel: dict[tuple[str, str, str], Counter[str | None]] = defaultdict(Counter)
        self._failures: Counter[tuple[str, str, str]] = Counter()
        self._labels: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)

    def count(self, entry: Example | Reject) -> Example | Reject:
        row, reason = (entry.example, entry.reason) if isinstance(entry, Reject) else (entry, None)
        rule = row.lang or "", series_of(row)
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
