"""The commands `eval`, `audit` and `compare`."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..core.errors import InputError
from . import options
from .output import print_json
from .results import show_audit, show_comparison, show_run
from .scanning import compare_scans

log = logging.getLogger(__name__)


def evaluate(
    guard: options.GuardSpec = None,
    data: options.DataSpecs = None,
    out: options.Out = None,
    scores: Annotated[
        Path | None, Option(metavar="FILE", help="Analyse these scores; no guard or data needed.")
    ] = None,
    policy: options.PolicySpec = None,
    split: Annotated[str | None, Option(metavar="NAME", help="The split to read, or all. By default, test.")] = None,
    sample: Annotated[
        int | None, Option(min=1, metavar="N", help="Score about N rows: whole families, spread evenly over locales.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Which sample to draw.")] = 0,
    all_rules: options.AllRules = False,
    probe: Annotated[
        list[str] | None, Option(metavar="NAME", help="Also test: policy, rules, scenarios, or all. Repeats.")
    ] = None,
    probe_rows: Annotated[int, Option(min=1, metavar="N", help="The rows that each probe takes.")] = 200,
    threshold: options.Threshold = None,
    fit_thresholds: Annotated[
        bool, Option("--fit-thresholds", help="Fit a threshold for each locale on the validation split.")
    ] = False,
    fixed_fpr: Annotated[float, Option(metavar="RATE", help="Give the recall at this false-positive rate.")] = 0.05,
    require: Annotated[
        list[str] | None,
        Option(metavar="TEST", help="Exit with 1 unless this holds, as in 'f1>=0.9', and no row failed. Repeats."),
    ] = None,
    no_text: options.NoText = False,
    send_traffic: options.SendTraffic = False,
    text_column: options.TextColumn = None,
    response_column: options.ResponseColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    policy_column: options.PolicyColumn = None,
    unsafe_value: options.UnsafeValues = None,
    file_label: options.FileLabels = None,
    file_lang: options.FileLangs = None,
    join_groups: options.JoinGroups = False,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Score a guard: F1, policy pairs, flip rates, evidence by rule and an HTML report.

    Example: mlbench eval --guard mlbench-out/guards/de-tiny --probe all --require 'f1>=0.9'
    """
    from .. import eval as evaluation
    from ..eval.metrics.requirements import raise_if_unmet

    columns = options.columns(
        *(text_column, response_column, label_column, group_column),
        *(unsafe_value, file_label, file_lang, join_groups),
        policy=policy_column,
    )
    analysis = evaluation.Analysis(threshold, fit_thresholds, fixed_fpr, require or (), keep_text=not no_text)
    if scores and (guard or data or policy or probe):
        raise InputError("--scores takes the place of --guard, --data, --policy and --probe. Give one or the others.")
    config = evaluation.EvalConfig(
        out=out,
        overwrite=overwrite,
        split=split,
        columns=columns,
        analysis=analysis,
        policy=policy,
        probes=probe or (),
        probe_rows=probe_rows,
        all_rules=all_rules,
        sample=sample,
        seed=seed,
        send_traffic=send_traffic,
    )
    run = evaluation.evaluate_scores(scores, config) if scores else evaluation.evaluate(guard, data, config)
    _show(run, run.metrics, show_run, as_json)
    raise_if_unmet(run.manifest.requirements)


def audit(
    data: options.DataSpecs = None,
    guard: Annotated[
        str | None, Option(metavar="SPEC", help="Also probe this guard: a trained folder, hf:ID or openai:NAME.")
    ] = None,
    out: options.Out = None,
    policy: options.PolicySpec = None,
    threshold: options.Threshold = None,
    samples: Annotated[int, Option(min=1, metavar="N", help="Texts for each point of a curve.")] = 100,
    all_rules: options.AllRules = False,
    no_text: options.NoText = False,
    send_traffic: options.SendTraffic = False,
    text_column: options.TextColumn = None,
    response_column: options.ResponseColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    policy_column: options.PolicyColumn = None,
    unsafe_value: options.UnsafeValues = None,
    file_label: options.FileLabels = None,
    file_lang: options.FileLangs = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Find floors, keyword shortcuts and leakage in a dataset, and a guard's reliance on those keywords.

    Keywords come from the first dataset's training rows. The other datasets are probed, or else its own test rows.

    Example: mlbench audit --data mlbench-out/datasets/de --guard mlbench-out/guards/de-tiny
    """
    from .. import eval as evaluation

    columns = options.columns(
        *(text_column, response_column, label_column, group_column),
        *(unsafe_value, file_label, file_lang),
        policy=policy_column,
    )
    config = evaluation.AuditConfig(
        out=out,
        overwrite=overwrite,
        policy=policy,
        columns=columns,
        threshold=threshold,
        samples=samples,
        all_rules=all_rules,
        keep_text=not no_text,
        send_traffic=send_traffic,
    )
    audited = evaluation.audit(data, guard, config)
    _show(audited, audited.findings, show_audit, as_json)


def compare(
    runs: Annotated[list[Path], Argument(metavar="RUN RUN...", help="Runs of eval, or two scans. The baseline first.")],
    out: options.Out = None,
    threshold: Annotated[
        float | None, Option(metavar="P", help="One threshold for all. By default, theirs if they agree, or 0.5.")
    ] = None,
    no_text: options.NoText = False,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Compare runs on the same rows, or two scans of the same traffic: what differs, and which rows changed.

    Example: mlbench compare mlbench-out/runs/old-on-de mlbench-out/runs/new-on-de
    """
    from .. import eval as evaluation
    from ..scan.folder import ScanManifest

    if scans := [folder for folder in runs if ScanManifest.describes(folder.expanduser())]:
        _check_scans(runs, scans, threshold)
        compare_scans(scans[0], scans[1], out, as_json, keep_text=not no_text, overwrite=overwrite)
        return
    compared = evaluation.compare(runs, out=out, threshold=threshold, keep_text=not no_text, overwrite=overwrite)
    _show(compared, compared.comparison, show_comparison, as_json)


def _check_scans(folders: list[Path], scans: list[Path], threshold: float | None) -> None:
    if others := [folder for folder in folders if folder not in scans]:
        raise InputError(f"{scans[0]} is a scan, and {others[0]} is not. Compare two finished scans, or runs of eval.")
    if len(scans) != 2:
        raise InputError("Scans are compared two at a time. Give the old one and then the new one.")
    if threshold is not None:
        raise InputError("Scans are compared as they were judged. Leave out --threshold.")


def _show(result: Any, record: object, show: Callable[[Any], None], as_json: bool) -> None:
    if as_json:
        log.info("The report is %s.", result.report)
        print_json(record)
    else:
        show(result)
