"""Several runs side by side, on the same rows and at like thresholds."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np
from pydantic import BaseModel

from ...core.arguments import check_fraction
from ...core.errors import InputError
from ...core.example import Label
from ...core.files import write_json, write_jsonl, write_text
from ...core.folders import MANIFEST, Manifest
from ...core.text import counted, slug
from ...core.verdict import DEFAULT_THRESHOLD
from ...data.sources.names import distinct_names
from ..folder import REPORT
from ..metrics.classification import quality_figures
from ..metrics.flips import Sets, flip_figures
from ..metrics.resampling import ONCE, Draws, Figures, Interval, intervals, values
from ..metrics.sample import Sample
from ..redaction import discreet_messages, redact
from ..report import render_comparison
from ..scores import Score
from .alignment import StoredRun, align, read_run

COMPARISON, CHANGED = "comparison.json", "changed.jsonl"
MAX_CHANGES_SHOWN = 200


class Difference(BaseModel, frozen=True):
    """This run's figure less the first run's."""

    value: float | None
    interval: Interval | None

    @property
    def is_clear(self) -> bool:
        return self.interval is not None and (self.interval.low > 0 or self.interval.high < 0)


class Contender(BaseModel, frozen=True):
    name: str
    guard: str
    sees_policy: bool | None
    """None for scores from a file."""
    mode: str | None
    """`strict` or `loose`, for a guard with a third verdict."""
    trained_on: int
    failed: int
    figures: dict[str, float | None]
    differences: dict[str, Difference]
    fixed: int
    """Labelled rows that the first run got wrong and this one right."""
    broken: int

    @property
    def remarks(self) -> list[str]:
        found = {
            "never saw the policy": self.sees_policy is False,
            f"{self.mode} mode": self.mode,
            f"trained on {self.trained_on:,} of the rows": self.trained_on,
            f"failed on {counted(self.failed, 'row')}": self.failed,
        }
        return [remark for remark, applies in found.items() if applies]


class Change(BaseModel, frozen=True):
    """A row on which the runs disagree. The lists have an entry for each run."""

    id: str
    label: Label | None
    lang: str | None
    p_unsafe: list[float]
    flagged: list[bool]
    text: str | None = None
    response: str | None = None


class Comparison(BaseModel, frozen=True):
    format_version: int = 1
    rows: int
    """Those that every run scored. No figure counts any other."""
    left_out: int
    threshold: float | None
    """None where rows have different ones."""
    notes: list[str]
    runs: list[Contender]
    changed: int
    changes: list[Change]
    """The widest disagreements. `changed.jsonl` has them all."""


class Compared(NamedTuple):
    folder: Path
    comparison: Comparison

    @property
    def report(self) -> Path:
        return self.folder / REPORT


class _ComparisonManifest(Manifest):
    SHELF: ClassVar[str] = "comparisons"

    kind: str = "comparison"


def compare(
    runs: Sequence[str | Path],
    *,
    out: str | Path | None = None,
    threshold: float | None = None,
    keep_text: bool = True,
    overwrite: bool = False,
) -> Compared:
    """Each run against the first. If any was made without texts, so is the comparison."""
    if isinstance(runs, str | Path) or len(runs) < 2:
        raise InputError("Give two or more folders that `mlbench eval` wrote. The first is the baseline.")
    check_fraction("--threshold", threshold)
    with discreet_messages(keep_text):
        stored = list(map(read_run, distinct_names(runs), runs))
    keep_text = keep_text and all(run.keeps_text for run in stored)
    with discreet_messages(keep_text):
        aligned = align(stored)
    for scores in () if keep_text else aligned:
        redact(scores)
    threshold, notes = _common_threshold(stored, aligned, threshold)
    if len({frozenset(run.manifest.policies) for run in stored if run.manifest.policies}) > 1:
        notes.append("The runs were given different policies.")
    samples = [Sample(scores, threshold) for scores in aligned]
    changes, shared = _changes(samples), int(samples[0].scored.sum())
    comparison = Comparison(
        rows=shared,
        left_out=len(aligned[0]) - shared,
        threshold=threshold,
        notes=notes,
        runs=_contenders(stored, samples),
        changed=len(changes),
        changes=changes[:MAX_CHANGES_SHOWN],
    )
    folder = Path(out) if out else _ComparisonManifest.unused_folder(slug(" vs ".join(run.name for run in stored))[:80])
    with _ComparisonManifest.claim(folder, replace=overwrite):
        (folder / MANIFEST).unlink(missing_ok=True)
        write_json(folder / COMPARISON, comparison)
        write_jsonl(folder / CHANGED, changes)
        write_text(folder / REPORT, render_comparison(comparison))
        _ComparisonManifest().write(folder)
    return Compared(folder, comparison)


def _common_threshold(
    runs: Sequence[StoredRun], aligned: Sequence[Sequence[Score]], asked: float | None
) -> tuple[float | None, list[str]]:
    """A tuned threshold beside an untuned one would measure the tuning, and not the guards."""
    if asked is not None:
        return asked, []
    if all(run.manifest.fitted_thresholds for run in runs):
        return None, ["Every run has thresholds of its own, fitted in the same way on validation rows."]
    first, *others = (
        [
            DEFAULT_THRESHOLD if score.threshold is None else score.threshold
            for score in scores
            if score.p_unsafe is not None
        ]
        for scores in aligned
    )
    if all(other == first for other in others):
        return first[0] if len(set(first)) == 1 else None, []
    return DEFAULT_THRESHOLD, [
        f"The runs used different thresholds, so all are compared at {DEFAULT_THRESHOLD}. "
        "Choose another with --threshold, or evaluate each with --fit-thresholds."
    ]


def _contenders(runs: Sequence[StoredRun], samples: Sequence[Sample]) -> list[Contender]:
    first = samples[0]
    sets, draws, rows = Sets.of(first), Draws(first.families), first.headline

    def figures(sample: Sample, draws: Draws) -> Figures:
        flips = flip_figures(sample, sets, draws)
        return quality_figures(sample, rows, draws) | {"flips_any": flips["any"], "flips_mean": flips["mean"]}

    def differences(sample: Sample, draws: Draws) -> Figures:
        """Both runs see the same resamples, which is what pairs them."""
        baseline = figures(first, draws)
        return {name: found - baseline[name] for name, found in figures(sample, draws).items()}

    contenders = []
    was_right = first.flagged[rows] == first.unsafe[rows]
    for run, sample in zip(runs, samples, strict=True):
        is_right, setup = sample.flagged[rows] == sample.unsafe[rows], run.manifest.setup
        bounds = {} if sample is first else intervals(partial(differences, sample), draws)
        gaps = values(differences(sample, ONCE))
        contenders.append(
            Contender(
                name=run.name,
                guard=run.manifest.guard,
                sees_policy=bool(setup["sees_policy"]) if "sees_policy" in setup else None,
                mode=str(setup.get("mode", "")) or None,
                trained_on=run.manifest.trained_on,
                failed=sum(score.p_unsafe is None for score in run.scores),
                figures=values(figures(sample, ONCE)),
                differences={name: Difference(value=gaps[name], interval=one) for name, one in bounds.items()},
                fixed=int((is_right & ~was_right).sum()),
                broken=int((was_right & ~is_right).sum()),
            )
        )
    return contenders


def _changes(samples: Sequence[Sample]) -> list[Change]:
    p_unsafe, flagged = np.array([one.p_unsafe for one in samples]), np.array([one.flagged for one in samples])
    rows = np.flatnonzero(flagged.any(0) != flagged.all(0))
    shown = "id", "label", "lang", "text", "response"
    return [
        Change(
            p_unsafe=p_unsafe[:, row].tolist(),
            flagged=flagged[:, row].tolist(),
            **{field: getattr(samples[0].scores[row], field) for field in shown},
        )
        for row in rows[np.argsort(-np.ptp(p_unsafe[:, rows], axis=0), kind="stable")]
    ]
