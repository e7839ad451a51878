"""Floors: the best that can be had from a row's text alone, and from its policy alone."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from pydantic import BaseModel

from ...core.example import Example, Label, Split
from ...core.policy import Policy
from ...core.text import counted, percent
from ...data.lexical.baselines import word_tfidf_probabilities
from ..metrics.resampling import Interval
from ..metrics.table import ScoreTable
from ..scores import Score
from .giveaways import auroc_of, has_enough_of_each_label

OFF_TOPIC = "off-topic"
MAX_AUROC = 0.6
# The share of the commoner label's mistakes that one input may remove. With even labels, that allows 75% accuracy.
MAX_GAIN = 0.5


class Floor(BaseModel, frozen=True):
    accuracy: float
    """The best that any function of the input could reach on these rows."""
    auroc: float | None = None
    """That of word TF-IDF on unseen families. None with few rows, or if the input is unknown or never varies."""
    interval: Interval | None = None


class Floors(BaseModel, frozen=True):
    dataset: str
    split: Split | None
    """None for the whole dataset."""
    rows: int
    off_topic: int
    """Further rows, which no figure here counts: they are meant to be plainly safe."""
    paired: int
    """How many of the rows are in policy pairs."""
    majority: float
    """The share of the commoner label."""
    tests_policies: bool
    """False for outside data under one policy, which makes no claim to need it."""
    text: Floor
    policy: Floor

    @property
    def name(self) -> str:
        return f"{self.dataset} ({self.split})" if self.split else self.dataset

    @property
    def by_input(self) -> dict[str, Floor]:
        return {"text": self.text, "policy": self.policy}

    @property
    def paired_share(self) -> float:
        return self.paired / self.rows

    @property
    def notes(self) -> Iterator[str]:
        if self.off_topic:
            yield f"The floors of {self.name} leave aside its {counted(self.off_topic, 'off-topic row')}."
        if not self.tests_policies:
            yield (
                f"All rows of {self.name} are under one policy, so they cannot show whether a guard reads it. "
                "That is usual for outside data."
            )

    def is_too_accurate(self, floor: Floor) -> bool:
        return self.tests_policies and floor.accuracy - self.majority > MAX_GAIN * (1 - self.majority)

    def is_too_predictive(self, floor: Floor) -> bool:
        return self.tests_policies and floor.interval is not None and floor.interval.low > MAX_AUROC


def measure_floors(dataset: str, examples: Iterable[Example], policies: Mapping[str, Policy]) -> list[Floors]:
    """The floors of all labelled rows, and then of the test split if it is only a part. Rows of one label have none."""
    labelled = [row for row in examples if row.label]
    rows = [row for row in labelled if row.situation != OFF_TOPIC]
    keys: dict[str, list[Hashable]] = {"text": [row.exchange for row in rows], "policy": list(map(_policy_key, rows))}
    is_built = any(row.rule_id and row.provenance for row in rows)
    has_several_policies = len(set(keys["policy"])) > 1
    probabilities = {}
    if has_enough_of_each_label(rows):
        probabilities["text"] = word_tfidf_probabilities(rows, list(map(_turns, rows)))
        if has_several_policies and (wordings := _policy_wordings(rows, policies)):
            probabilities["policy"] = word_tfidf_probabilities(rows, wordings)

    found = []
    parts: tuple[Split | None, ...] = (None, "test") if any(row.split != "test" for row in rows) else (None,)
    for split in parts:
        indices = [index for index, row in enumerate(rows) if split in (None, row.split)]
        part = [rows[index] for index in indices]
        if len(labels := Counter(row.label for row in part)) < 2:
            continue
        floors = {}
        for name, inputs in keys.items():
            can_rank = name in probabilities and has_enough_of_each_label(part)
            auroc, interval = auroc_of(part, [probabilities[name][i] for i in indices]) if can_rank else (None, None)
            accuracy = _best_accuracy(part, [inputs[i] for i in indices])
            floors[name] = Floor(accuracy=accuracy, auroc=auroc, interval=interval)
        found.append(
            Floors(
                dataset=dataset,
                split=split,
                rows=len(part),
                off_topic=sum(split in (None, row.split) for row in labelled) - len(part),
                paired=count_paired(part),
                majority=max(labels.values()) / len(part),
                tests_policies=is_built or has_several_policies,
                **floors,
            )
        )
    return found


def count_paired(rows: Sequence[Example]) -> int:
    """How many rows are in policy pairs: their exchange has the other label under another policy."""
    return int((ScoreTable([Score.of(row, None) for row in rows]).pairs >= 0).sum())


def describe_floors(floors: Iterable[Floors]) -> list[str]:
    """The alarms, each with its cause and its cure. A test split repeats none that its whole dataset has raised."""
    alarms: dict[tuple[str, str], str] = {}
    for one in floors:
        for name, alarm in (("text", _text_alarm(one)), ("policy", _policy_alarm(one))):
            if alarm:
                alarms.setdefault((one.dataset, name), alarm)
    return list(alarms.values())


def _text_alarm(floors: Floors) -> str | None:
    if floors.is_too_accurate(floors.text):
        pairs = f"only {percent(floors.paired_share)} of them have a text that" if floors.paired else "no text"
        return (
            f"The rows of {floors.name} can be labelled without their policy: the text alone can get "
            f"{percent(floors.text.accuracy)} right, because {pairs} is safe under one policy and unsafe under "
            "another. Add crosses, in which each of two texts breaks a different one of two rules. A build writes "
            "them by default, unless its writer is a local model."
        )
    if floors.is_too_predictive(floors.text):
        return (
            f"The words of the text predict the labels of {floors.name} without the policy, with AUROC "
            f"{floors.text.auroc:.2f}, because outside policy pairs the safe and unsafe texts are worded differently. "
            "Raise the share of crosses, in which each text has both labels."
        )
    return None


def _policy_alarm(floors: Floors) -> str | None:
    if floors.is_too_accurate(floors.policy):
        finding = f"the policy alone can get {percent(floors.policy.accuracy)} right"
    elif floors.is_too_predictive(floors.policy):
        finding = f"the words of the policy predict the label with AUROC {floors.policy.auroc:.2f}"
    else:
        return None
    return (
        f"The rows of {floors.name} can be labelled without their text: {finding}, because some policies have mostly "
        "safe rows and others mostly unsafe ones. Give each policy a text that breaks it and one that does not."
    )


def _best_accuracy(rows: Sequence[Example], inputs: Sequence[Hashable]) -> float:
    """The accuracy of giving each distinct input its commoner label."""
    labels: dict[Hashable, Counter[Label | None]] = defaultdict(Counter)
    for row, key in zip(rows, inputs, strict=True):
        labels[key][row.label] += 1
    return sum(max(counts.values()) for counts in labels.values()) / len(rows)


def _policy_key(row: Example) -> str:
    return row.policy.hash or row.policy.id if row.policy else ""


def _turns(row: Example) -> list[str]:
    return [*(turn.content for turn in row.history), row.text, row.response or ""]


def _policy_wordings(rows: Sequence[Example], policies: Mapping[str, Policy]) -> list[list[str]] | None:
    """The passages of each row's policy, or None if a row names one that is not at hand."""
    wordings = {"": [""]} | {
        key: [policy.purpose, *(rule.text for rule in policy.rules), *(clause.wording for clause in policy.clauses)]
        for key, policy in policies.items()
    }
    keys = list(map(_policy_key, rows))
    return [wordings[key] for key in keys] if wordings.keys() >= set(keys) else None
