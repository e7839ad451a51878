"""What a dataset's rows and rejects add up to: the funnel, the models' failures, and the judges' agreement."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations

from ...core.example import Example, Reject
from ...data.built import Agreement, DatasetManifest, FailureCount, FunnelRow, Spending
from ...llm import Config, Usage
from ..quality.gates import EMPTY, MEANING_UNCHECKED, REFUSAL
from ..quality.jury import REVIEWER
from ..stages.family import NO_ANSWER, stage_of


class Tally:
    def __init__(self, manifest: DatasetManifest) -> None:
        self._manifest = manifest
        self._funnel: dict[tuple[str, str, str], Counter[str | None]] = defaultdict(Counter)
        self._failures: Counter[tuple[str, str, str]] = Counter()
        self._labels: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)

    def count(self, entry: Example | Reject) -> Example | Reject:
        row, reason = (entry.example, entry.reason) if isinstance(entry, Reject) else (entry, None)
        place = row.lang or "", row.rule_id or ""
        self._funnel[*place, stage_of(row) or "originals"][reason] += 1
        if row.provenance and reason in (NO_ANSWER, EMPTY, REFUSAL):
            self._failures[row.provenance.writer, *place] += 1
        if reason == MEANING_UNCHECKED:
            self._failures[self._manifest.judges[0], *place] += 1
        self._failures.update((vote.judge, *place) for vote in row.votes if vote.label == "abstain")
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
                kept=fates[None],
                rejected={reason: times for reason, times in fates.most_common() if reason},
            )
            for (lang, rule_id, stage), fates in self._funnel.items()
        ]
        self._manifest.failures = [
            FailureCount(model=model, lang=lang, rule_id=rule_id, count=count)
            for (model, lang, rule_id), count in sorted(self._failures.items())
        ]
        self._manifest.agreement = [agreement(*judges, labels) for judges, labels in sorted(self._labels.items())]


def agreement(first: str, second: str, labels: Mapping[tuple[str, str], int]) -> Agreement:
    """`labels` counts each pair of the two's labels. Cohen's kappa is undefined where both only ever say one thing."""
    rows = sum(labels.values())
    agreed = sum(count for (ours, theirs), count in labels.items() if ours == theirs) / rows
    by_chance = (
        sum(
            count * other
            for (ours, _), count in labels.items()
            for (_, theirs), other in labels.items()
            if ours == theirs
        )
        / rows**2
    )
    kappa = (agreed - by_chance) / (1 - by_chance) if by_chance < 1 else None
    return Agreement(first=first, second=second, rows=rows, agreed=agreed, kappa=kappa)


def priced(usage: Iterable[Usage], config: Config) -> list[Spending]:
    return [
        Spending(
            **row._asdict(),
            cost=price.of(row.input_tokens, row.output_tokens) if (price := config.price(row.model)) else None,
        )
        for row in usage
    ]
