"""Lining up stored runs row by row, and refusing those that were made on different data."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError
from ...core.text import counted, fingerprint
from ...data import quoted
from ..folder import SCORES, RunManifest
from ..score_files import read_scores
from ..scores import Score

Key = tuple[str, int]
"""A row's id, and how many earlier rows have it."""


class StoredRun(NamedTuple):
    name: str
    manifest: RunManifest
    scores: list[Score]
    """Its rows without the fixed replies, which only some runs have."""

    @property
    def keeps_text(self) -> bool:
        """Whether it was made without `--no-text`, which is the only way for a guard's own run to lack texts."""
        has_lost_texts = self.manifest.data_fingerprint and not any(score.text for score in self.scores)
        return self.manifest.keeps_text and not has_lost_texts


def read_run(name: str, spec: str | Path) -> StoredRun:
    folder = Path(spec).expanduser()
    manifest = RunManifest.read(folder)
    return StoredRun(name, manifest, [score for score in read_scores(folder / SCORES) if score.phrasing is None])


def align(runs: Sequence[StoredRun]) -> list[list[Score]]:
    """The first run's rows, with each run's scores. A row on which any run failed has no score in any."""
    _check_one_starter(runs)
    first = _by_id(runs[0])
    columns = [list(first.values()), *(_matched(runs[0], first, run) for run in runs[1:])]
    is_shared = [all(score.p_unsafe is not None for score in row) for row in zip(*columns, strict=True)]
    if not any(is_shared):
        raise InputError("No row was scored by every run. Leave out the run that failed, or run it again.")
    # An older run, or a file of scores, may not say which rows are policy pairs.
    if paired := next((column for column in columns if any(score.exchange_id for score in column)), None):
        columns[0] = [
            ours._replace(policy_hash=theirs.policy_hash, exchange_id=theirs.exchange_id)
            for ours, theirs in zip(columns[0], paired, strict=True)
        ]
    return [
        [
            ours._replace(p_unsafe=theirs.p_unsafe if shared else None, threshold=theirs.threshold)
            for ours, theirs, shared in zip(columns[0], column, is_shared, strict=True)
        ]
        for column in columns
    ]


def _check_one_starter(runs: Sequence[StoredRun]) -> None:
    names = {run.manifest.starter_version: run.name for run in reversed(runs) if run.manifest.starter_version}
    if len(names) > 1:
        found = ", and ".join(f"{name} on version {version}" for version, name in sorted(names.items()))
        raise InputError(
            f"These runs are on different versions of the starter: {found}. The versions have different rows, so "
            "their figures cannot be compared. Evaluate each guard again with --data starter."
        )


def _by_id(run: StoredRun) -> dict[Key, Score]:
    """A run's scores by id and occurrence, since a file of scores may use an id more than once."""
    uses: Counter[str] = Counter()
    found = {}
    for score in run.scores:
        found[score.id, uses[score.id]] = score
        uses[score.id] += 1
    return found


def _with_ids_of(first: dict[Key, Score], theirs: dict[Key, Score]) -> dict[Key, Score]:
    """A run's rows under the first run's ids, where `--no-text` has hashed some on either side."""
    unhashed = {(fingerprint(name), use): (name, use) for name, use in first.keys() - theirs.keys()}
    renamed = {}
    for name, use in theirs.keys() - first.keys():
        if (hashed := (fingerprint(name), use)) in first or (name, use) in unhashed:
            renamed[name, use] = unhashed.get((name, use), hashed)
    return {renamed.get(key, key): score for key, score in theirs.items()}


def _matched(baseline: StoredRun, first: dict[Key, Score], run: StoredRun) -> list[Score]:
    def refuse(reason: str) -> InputError:
        return InputError(
            f"{baseline.name} and {run.name} were run on different data: {reason}. "
            "Evaluate both with the same --data, --split, --sample and column flags."
        )

    theirs = _with_ids_of(first, _by_id(run))
    if unmatched := sorted(first.keys() ^ theirs.keys()):
        raise refuse(f"only one of them has the row {quoted(unmatched[0][0])} ({counted(len(unmatched), 'such row')})")
    for key, ours in first.items():
        if ours.label != (other := theirs[key]).label:
            raise refuse(f"the row {quoted(ours.id)} has another label")
        if ours.text and other.text and (ours.text, ours.response) != (other.text, other.response):
            raise refuse(f"the row {quoted(ours.id)} has another text")
    if len({baseline.manifest.data_fingerprint, run.manifest.data_fingerprint} - {""}) > 1:
        raise refuse("their rows have the same ids and other texts")
    return [theirs[key] for key in first]
