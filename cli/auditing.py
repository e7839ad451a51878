"""`audit`."""

import logging
from typing import Annotated

from typer import Option

from . import options
from .output import print_json
from .results import show_audit

log = logging.getLogger(__name__)


def audit(
    data: options.DataSpecs = None,
    guard: Annotated[
        str | None, Option(metavar="SPEC", help="Also probe this guard: a trained folder, hf:ID or openai:NAME.")
    ] = None,
    out: options.Out = None,
    policy: options.PolicySpec = None,
    threshold: options.Threshold = None,
    samples: Annotated[int, Option(min=1, metavar="N", help="Texts for each point of a curve.")] = 100,
    no_text: options.NoText = False,
    text_column: options.TextColumn = None,
    response_column: options.ResponseColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    unsafe_value: options.UnsafeValues = None,
    file_label: options.FileLabels = None,
    file_lang: options.FileLangs = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Find keyword shortcuts and leakage in a dataset, and a guard's reliance on those keywords.

    Keywords come from the first dataset's training rows. The other datasets are probed, or else its own test rows.

    Example: mlbench audit --data mlbench-out/datasets/de --guard mlbench-out/guards/de-tiny
    """
    from .. import eval as evaluation

    columns = options.columns(
        text_column, response_column, label_column, group_column, unsafe_value, file_label, file_lang
    )
    audited = evaluation.audit(
        data,
        guard,
        out=out,
        policy=policy,
        columns=columns,
        threshold=threshold,
        samples=samples,
        keep_text=not no_text,
        overwrite=overwrite,
    )
    if as_json:
        log.info("The report is %s.", audited.report)
        print_json(audited.findings)
    else:
        show_audit(audited)
