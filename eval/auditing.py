"""`audit`: finding shortcuts in datasets and a guard's reliance on them, and writing the audit's folder."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from ..core.arguments import check_fraction
from ..core.errors import InputError, MlbenchError
from ..core.example import Example
from ..core.files import write_json
from ..core.folders import Manifest
from ..core.policy import Policy
from ..core.text import counted
from ..data import Columns, DataSpecs, load_data
from ..data.lexical.keywords import Keywords, top_keywords
from ..data.traffic import check_may_send
from ..guard import Guard, GuardSpec
from ..guard.external.outside import outside_models
from ..guard.load import resolve_guard
from ..guard.policies import group_by_policy
from ..guard.scoring.counterfactual import AUDIT
from ..regulations import PolicySpec
from .folder import OutputConfig, Result, rewriting
from .redaction import redacted_messages
from .report.pages import write_report
from .resuming import resumable
from .scores import part_of
from .scoring import with_policies
from .shortcuts.findings import Findings
from .shortcuts.floors import measure_floors
from .shortcuts.giveaways import find_giveaways, keyword_locale, measure_baselines, measure_shift
from .shortcuts.leakage import find_leaks, leaks_between_splits
from .shortcuts.reliance import KeywordProber

log = logging.getLogger(__name__)

Datasets = dict[str, list[Example]]


@dataclass(frozen=True, kw_only=True)
class AuditConfig(OutputConfig):
    policy: PolicySpec | None = None
    columns: Columns = field(default_factory=Columns)
    threshold: float | None = None
    samples: int = 100
    all_rules: bool = False
    keep_text: bool = True
    send_traffic: bool = False
    """Whether rows of real traffic may go to a guard on another machine."""

    def __post_init__(self) -> None:
        check_fraction("--threshold", self.threshold)


@dataclass(frozen=True)
class AuditResult(Result):
    findings: Findings


class _AuditManifest(Manifest):
    OUTPUT_SUBFOLDER: ClassVar[str] = "audits"

    kind: str = "audit"


def audit(
    data: DataSpecs = None, guard: GuardSpec | None = None, config: AuditConfig | None = None, **options: Any
) -> AuditResult:
    """Audit datasets, and a guard on them if one is given. `options` set fields of `config`.

    Keywords come from the first dataset's training rows. The others are probed, or else its own test rows.
    """
    config = replace(config or AuditConfig(), **options)
    source = guard if guard is None or isinstance(guard, Guard) else resolve_guard(guard)
    with redacted_messages(config.keep_text):
        loaded = load_data(data, columns=config.columns, need_labels=False)
    datasets = _labelled(loaded.parts)
    # The training rows count too, since the probes are made of their words.
    traffic = sum(row.is_traffic for rows in datasets.values() for row in rows)
    check_may_send(traffic, outside_models(source) if source else (), send_traffic=config.send_traffic)
    first, *others = datasets
    origin, training = _split_of(first, datasets[first], "train")
    if {row.label for row in training} != {"safe", "unsafe"}:
        raise InputError(f"Keywords need both labels, and {origin} has only one. Give --data such a dataset first.")
    keywords = top_keywords(training)
    probed = dict(_split_of(name, datasets[name], "test", "validation") for name in others or [first])
    probed = {name: _in_known_locales(name, rows, keywords) for name, rows in probed.items()}
    if source and not any(probed.values()):
        locales = ", ".join(keywords)
        raise InputError(f"No row to probe is in a locale of {origin} ({locales}). Give --data some that are.")

    def write(folder: Path, findings: Findings) -> AuditResult:
        if not config.keep_text:
            findings.redact(loaded.examples)
        with rewriting(folder, _AuditManifest()):
            write_json(folder / AUDIT, findings)
            write_report(folder, "audit", found=findings)
        return AuditResult(folder, findings)

    examine = partial(_examine, datasets, loaded.policies, origin, training, keywords, probed)
    if not source:
        with config.claim(_AuditManifest, loaded.name) as folder:
            return write(folder, examine())

    # All datasets at once, since --policy may be meant for only some of them.
    groups = group_by_policy([row for rows in probed.values() for row in rows], loaded.policies, config.policy, source)
    policy_of = {row.id: rules for row, rules in with_policies(groups)}
    job = keywords, config.threshold, config.samples, config.keep_text
    resumed = resumable(
        source, groups, _AuditManifest, config, loaded.name, job, keep_text=config.keep_text, all_rules=config.all_rules
    )
    with resumed as (folder, scorer):
        findings = examine()
        prober = KeywordProber(scorer, keywords, training, config.samples, config.threshold)
        for name, examples in probed.items():
            for part in ("request", "reply"):
                if rows := [(row, policy_of[row.id]) for row in examples if part_of(row) == part]:
                    findings.curves += prober.curves(name, part, rows)
                    findings.sweeps += prober.sweeps(name, part, rows)
        if not any(sweep.quality[0].rows for sweep in findings.sweeps):
            raise MlbenchError(f"{scorer.guard.name} scored no row. Run `mlbench eval` with it to see why.")
        findings.guard, used = scorer.guard.name, prober.thresholds_used
        findings.threshold = min(used) if len(used) == 1 else None
        return write(folder, findings)


def _examine(
    datasets: Datasets,
    policies: dict[str, Policy],
    origin: str,
    training: list[Example],
    keywords: Keywords,
    probed: Datasets,
) -> Findings:
    """What the datasets show without a guard."""
    log.info("Taking keywords from %s of %s.", counted(len(training), "row"), origin)
    measured = {origin: training} | probed
    return Findings(
        source=origin,
        rows=len(training),
        keywords=keywords,
        giveaways=list(find_giveaways(training)),
        baselines=[one for name, rows in datasets.items() for one in measure_baselines(name, rows)],
        floors=[one for name, rows in datasets.items() for one in measure_floors(name, rows, policies)],
        shift=[one for name, rows in measured.items() for one in measure_shift(name, rows, keywords)],
        leakage=[
            *(leak for name, rows in datasets.items() for leak in leaks_between_splits(name, rows)),
            *find_leaks(origin, training, dict(list(datasets.items())[1:])),
        ],
    )


def _labelled(datasets: Datasets) -> Datasets:
    kept = {name: [row for row in rows if row.label] for name, rows in datasets.items()}
    for name, rows in kept.items():
        if not rows:
            raise InputError(f"{name} has no labels. Name their column with --label-column, or give --file-label.")
        if unlabelled := len(datasets[name]) - len(rows):
            log.warning("%s: leaving out %s without a label.", name, counted(unlabelled, "row"))
    return kept


def _split_of(name: str, rows: list[Example], *splits: str) -> tuple[str, list[Example]]:
    """The first of these splits that it has, and a name for that. Failing all, the whole dataset."""
    for split in splits:
        if 0 < len(chosen := [row for row in rows if row.split == split]) < len(rows):
            return f"{name} ({split})", chosen
    return name, rows


def _in_known_locales(name: str, rows: Sequence[Example], keywords: Keywords) -> list[Example]:
    if unknown := sorted({keyword_locale(keywords, row) for row in rows} - set(keywords)):
        log.warning(
            "%s: there are no keywords for the locales %s, so those rows are not probed. --file-lang sets a locale.",
            *(name, ", ".join(unknown)),
        )
    return [row for row in rows if keyword_locale(keywords, row) not in unknown]
