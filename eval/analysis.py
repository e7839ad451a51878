"""From scores to a run's folder, whether a guard has just given them or they come from a file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ..core.errors import InputError
from ..core.example import Example
from ..core.files import write_json
from ..core.policy import Policy
from ..data.row_policies import replace_policies
from .config import Analysis
from .folder import METRICS, SCORES, Run, RunManifest, rewriting
from .metrics.classification import with_fitted_thresholds
from .metrics.flips import ParaphraseSets
from .metrics.requirements import check_gate
from .metrics.summary import summarise_table
from .metrics.table import ScoreTable
from .redaction import redact
from .report.evidence import Evidence
from .report.pages import write_run_report
from .rulebook import RULEBOOK, Rulebook
from .scores import Score, write_scores


def check_measurable(rows: Sequence[Example] | Sequence[Score], origin: str | Path) -> None:
    if not any(row.label or row.group for row in rows):
        raise InputError(
            f"{origin} has neither labels nor paraphrase groups, so there is nothing to measure. "
            "Name the labels with --label-column, or the groups with --group-column."
        )


def refuse_validation_rows(rows: Sequence[Example] | Sequence[Score]) -> None:
    if any(row.split == "validation" for row in rows):
        raise InputError(
            "Thresholds fitted on the rows that are measured would flatter the guard. Measure the test split."
        )


def at_thresholds(scores: list[Score], analysis: Analysis, validation: Sequence[Score]) -> list[Score]:
    if analysis.fit_thresholds:
        return with_fitted_thresholds(scores, validation)
    if analysis.threshold is not None:
        for index, score in enumerate(scores):  # In place, so that a million scores are not held twice.
            scores[index] = score.at(analysis.threshold)
    return scores


def write_run(
    folder: Path,
    manifest: RunManifest,
    scores: list[Score],
    policies: Mapping[str, Policy],
    rulebook: Rulebook,
    analysis: Analysis,
) -> Run:
    if not analysis.keep_text:
        redact(scores)
        manifest.keeps_text, policies, rulebook = False, {}, rulebook.without_text()
    table = ScoreTable(scores)
    sets = ParaphraseSets.of(table)
    metrics = summarise_table(table, sets, analysis.fixed_fpr, rulebook)
    evidence = Evidence.of(rulebook, metrics, table)
    manifest.splits = sorted({score.split for score in scores if score.split})
    manifest.fitted_thresholds = analysis.fit_thresholds or (manifest.fitted_thresholds and analysis.threshold is None)
    manifest.requirements = check_gate(analysis.requirements(), metrics)
    named = {ref.hash for ref in manifest.policies}
    given = [policy for key, policy in policies.items() if key in named]
    with rewriting(folder, manifest):
        write_scores(folder / SCORES, scores)
        write_json(folder / METRICS, metrics)
        replace_policies(folder, given, (policy for key, policy in policies.items() if key not in named))
        write_json(folder / RULEBOOK, rulebook)
        evidence.write_csv(folder, manifest, metrics)
        write_run_report(folder, manifest, metrics, table, sets, policies, evidence)
    return Run(folder, metrics, manifest)
