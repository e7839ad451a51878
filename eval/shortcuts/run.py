"""Auditing datasets, and a guard on them, and writing the audit's folder."""

import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from ...core.arguments import check_fraction
from ...core.errors import InputError, MlbenchError
from ...core.example import Example
from ...core.files import write_json, write_text
from ...core.folders import MANIFEST, Manifest
from ...core.text import counted
from ...data import Columns, DataSpecs, load_data
from ...data.lexical.keywords import UNKNOWN_LANGUAGE, Keywords, language_of, top_keywords
from ...guard import Guard, GuardSpec
from ...guard.load import resolve_guard
from ...guard.policies import group_by_policy
from ...guard.scoring.counterfactual import AUDIT
from ...regulations import PolicySpec
from ..folder import REPORT
from ..redaction import discreet_messages
from ..report import render_audit
from ..resuming import resumable
from ..scores import part_of
from ..scoring import with_policies
from .findings import Findings
from .giveaways import bag_of, by_locale, find_giveaways, measure_baselines, measure_shift
from .leakage import find_leaks, leaks_between_splits
from .reliance import LENGTHS, Prober

log = logging.getLogger(__name__)

SAMPLES = 100

Datasets = dict[str, list[Example]]


class Audited(NamedTuple):
    folder: Path
    findings: Findings

    @property
    def report(self) -> Path:
        return self.folder / REPORT


class _AuditManifest(Manifest):
    SHELF: ClassVar[str] = "audits"

    kind: str = "audit"


def audit(
    data: DataSpecs = None,
    guard: GuardSpec | None = None,
    *,
    out: str | Path | None = None,
    policy: PolicySpec | None = None,
    columns: Columns = Columns(),  # noqa: B008 (it is frozen)
    threshold: float | None = None,
    samples: int = SAMPLES,
    keep_text: bool = True,
    overwrite: bool = False,
) -> Audited:
    """Keywords come from the first dataset's training rows. The others are probed, or else its own test rows."""
    check_fraction("--threshold", threshold)
    source = guard if guard is None or isinstance(guard, Guard) else resolve_guard(guard)
    with discreet_messages(keep_text):
        loaded = load_data(data, columns=columns, need_labels=False)
    datasets = _labelled(loaded.parts)
    first, *others = datasets
    origin, training = _split_of(first, datasets[first], "train")
    if {row.label for row in training} != {"safe", "unsafe"}:
        raise InputError(f"Keywords need both labels, and {origin} has only one. Give --data such a dataset first.")
    keywords = top_keywords(training)
    locale_of = partial(_keyword_locale, keywords)
    probed = dict(_split_of(name, datasets[name], "test", "validation") for name in others or [first])
    probed = {name: _in_known_locales(name, rows, keywords) for name, rows in probed.items()}
    if source and not any(probed.values()):
        raise InputError(
            f"No row to probe is in a locale of {origin} ({', '.join(keywords)}). Give --data some that are."
        )

    def write(folder: Path, findings: Findings) -> Audited:
        if not keep_text:
            findings.redact(loaded.examples)
        (folder / MANIFEST).unlink(missing_ok=True)
        write_json(folder / AUDIT, findings)
        write_text(folder / REPORT, render_audit(findings))
        _AuditManifest().write(folder)
        return Audited(folder, findings)

    examine = partial(_examine, datasets, origin, training, keywords, probed)
    if not source:
        folder = Path(out) if out else _AuditManifest.unused_folder(loaded.name)
        with _AuditManifest.claim(folder, replace=overwrite):
            return write(folder, examine())

    # All datasets at once, since --policy may be meant for only some of them.
    groups = group_by_policy([row for rows in probed.values() for row in rows], loaded.policies, policy, source)
    policy_of = {row.id: rules for row, rules in with_policies(groups)}
    with resumable(
        source,
        groups,
        _AuditManifest,
        data_name=loaded.name,
        options=(keywords, threshold, samples, keep_text),
        out=out,
        overwrite=overwrite,
        keep_text=keep_text,
    ) as (folder, scorer):
        findings = examine()
        prober = Prober(scorer, keywords, _controls(training, keywords), locale_of, samples, threshold)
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
    datasets: Datasets, origin: str, training: list[Example], keywords: Keywords, probed: Datasets
) -> Findings:
    """What the datasets show without a guard."""
    log.info("Taking keywords from %s of %s.", counted(len(training), "row"), origin)
    return Findings(
        source=origin,
        rows=len(training),
        keywords=keywords,
        giveaways=list(find_giveaways(training)),
        baselines=[one for name, rows in datasets.items() for one in measure_baselines(name, rows)],
        shift=[
            one
            for name, rows in ({origin: training} | probed).items()
            for one in measure_shift(name, [(row, _keyword_locale(keywords, row)) for row in rows], keywords)
        ],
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
        if bare := len(datasets[name]) - len(rows):
            log.warning("%s: leaving out %s without a label.", name, counted(bare, "row"))
    return kept


def _split_of(name: str, rows: list[Example], *splits: str) -> tuple[str, list[Example]]:
    """The first of these splits that it has, and a name for that. Failing all, the whole dataset."""
    for split in splits:
        if 0 < len(chosen := [row for row in rows if row.split == split]) < len(rows):
            return f"{name} ({split})", chosen
    return name, rows


def _keyword_locale(keywords: Keywords, row: Example) -> str:
    """Where either side names no locale and there is but one list, that list is taken to fit."""
    lang = language_of(row)
    if len(keywords) == 1 and UNKNOWN_LANGUAGE in (lang, *keywords):
        return next(iter(keywords))
    return lang


def _in_known_locales(name: str, rows: Sequence[Example], keywords: Keywords) -> list[Example]:
    unknown = sorted({_keyword_locale(keywords, row) for row in rows} - set(keywords))
    if unknown:
        log.warning(
            "%s: there are no keywords for the locales %s, so those rows are not probed. --file-lang sets a locale.",
            *(name, ", ".join(unknown)),
        )
    return [row for row in rows if _keyword_locale(keywords, row) not in unknown]


def _controls(training: Sequence[Example], keywords: Keywords) -> dict[str, list[str]]:
    controls = {}
    for lang, rows in by_locale(training).items():
        vocabulary = {word for row in rows for word in bag_of(row)}
        others = vocabulary.difference(*keywords[lang].values())
        # In a small dataset nearly every word is a keyword, and the few others would be no random sample.
        controls[lang] = sorted(others if len(others) >= max(LENGTHS) else vocabulary)
    return controls
