"""`eval`: scoring a guard on a dataset, or taking scores from a file, and writing the run's folder."""

import datetime
import gc
import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..core.arguments import as_list, check_fraction
from ..core.errors import InputError, MlbenchError
from ..core.example import Example
from ..core.files import write_json
from ..core.policy import Policy
from ..core.text import counted, fingerprint, slug
from ..data import Columns, Data, DataSpecs, load_data, quoted
from ..data.built import STARTER, DatasetManifest
from ..data.load import built_path
from ..data.row_policies import LISTINGS, PARTS, read_row_policies, write_row_policies
from ..data.splits import choose_split
from ..guard import Guard, GuardSpec
from ..guard.folder import text_key
from ..guard.load import resolve_guard
from ..guard.policies import Groups, group_by_policy
from ..regulations import PolicySpec, load_policy
from .folder import FIRST_STARTER, METRICS, SCORES, OutputConfig, Run, RunManifest, Sample, rewriting
from .metrics.classification import FIXED_FPR, with_fitted_thresholds
from .metrics.flips import ParaphraseSets
from .metrics.requirements import Requirement, check_gate
from .metrics.summary import summarise_table
from .metrics.table import ScoreTable
from .probes.builtin import PROBE_ROWS, choose_probes
from .redaction import NO_REASON, redact, redacted_messages
from .report.evidence import Evidence
from .report.pages import write_run_report
from .resuming import resumable
from .rulebook import RULEBOOK, Rulebook, list_rules
from .sampling import sample_families
from .score_files import read_score_file
from .scores import Score, write_scores
from .scoring import Rows, with_policies

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Analysis:
    """How scores become metrics."""

    threshold: float | None = None
    """The score above which a row is flagged. By default each verdict's own, or the one in the scores' file, or 0.5."""
    fit_thresholds: bool = False
    """Whether to fit a threshold for each locale, on the validation split."""
    fixed_fpr: float = FIXED_FPR
    require: Sequence[str] = ()
    keep_text: bool = True

    def __post_init__(self) -> None:
        check_fraction("--threshold", self.threshold)
        check_fraction("--fixed-fpr", self.fixed_fpr)
        if self.fit_thresholds and self.threshold is not None:
            raise InputError("--threshold and --fit-thresholds contradict each other. Give one.")
        self.requirements()

    def requirements(self) -> list[Requirement]:
        return list(map(Requirement.parse, as_list(self.require)))


@dataclass(frozen=True, kw_only=True)
class EvalConfig(OutputConfig):
    split: str | None = None
    columns: Columns = field(default_factory=Columns)
    analysis: Analysis = field(default_factory=Analysis)
    policy: PolicySpec | None = None
    probes: Collection[str] = ()
    probe_rows: int = PROBE_ROWS
    all_rules: bool = False
    sample: int | None = None
    """About how many rows to score, in whole families. By default, all."""
    seed: int = 0

    def __post_init__(self) -> None:
        if self.sample is not None and self.sample < 1:
            raise InputError(f"--sample is {self.sample}. Give a number of rows, or leave it out to score all.")


def evaluate(
    guard: GuardSpec | None = None, data: DataSpecs = None, config: EvalConfig | None = None, **options: Any
) -> Run:
    """Score a guard on data, by default the newest of each, and write the run. `options` set fields of `config`."""
    config = replace(config or EvalConfig(), **options)
    analysis, probes = config.analysis, choose_probes(config.probes)
    source = guard if isinstance(guard, Guard) else resolve_guard(guard)
    with redacted_messages(analysis.keep_text):
        loaded = load_data(data, columns=config.columns, split=config.split, default_split="test", need_labels=False)
        loaded, sample = _sampled(loaded, config)
        if not probes:
            _check_measurable(loaded.examples, loaded.name)
        groups = group_by_policy(loaded.examples, loaded.policies, config.policy, source)
        validation = _validation_rows(data, loaded, source, config) if analysis.fit_thresholds else []
    # A gate changes no score, so a rerun that allows some failures is still the same job.
    job = replace(analysis, require=()), [probe.__name__ for probe in probes], config.probe_rows
    resumed = resumable(
        source, groups, RunManifest, config, loaded.name, job, keep_text=analysis.keep_text, all_rules=config.all_rules
    )
    with resumed as (folder, scorer):
        rows, trained_on = with_policies(groups), _count_trained_on(scorer.guard, loaded.examples)
        scores = _in_order(scorer.score(rows), loaded)
        if all(score.p_unsafe is None for score in scores):
            reason = f"The first, {quoted(scores[0].id)}: {scores[0].error}" if analysis.keep_text else NO_REASON
            raise MlbenchError(f"No row could be scored. {reason}")
        fitting = scorer.score(validation, "Scoring validation rows")
        if failed := sum(score.p_unsafe is None for score in fitting):
            log.warning("%s could not be scored. The thresholds fit the rest.", counted(failed, "validation row"))
        by_id = {score.id: score for score in _at_thresholds(scores, analysis, fitting)}
        for probe in probes:
            probe(scorer, rows, by_id, config.probe_rows)
        policies = {policy.hash: policy for policy, _ in groups}
        of_rows = sorted(policies.keys() & loaded.row_policies.keys())
        manifest = RunManifest(
            guard=scorer.guard.name,
            setup=scorer.guard.setup,
            data=loaded.name,
            date=datetime.date.today(),
            sample=sample,
            data_fingerprint=fingerprint(sorted((row.id, text_key(row)) for row in loaded.examples)),
            starter_version=_starter_version(data),
            policies=[policy.ref for key, policy in policies.items() if key not in loaded.row_policies],
            row_policies=len(of_rows),
            row_policies_fingerprint=fingerprint(of_rows) if of_rows else "",
            trained_on=trained_on,
        )
        scores = _at_thresholds(list(by_id.values()), analysis, fitting)
        rulebook, scores = list_rules(_given_policies(loaded, groups, config.policy), rows, scores)
        return _write_run(folder, manifest, scores, policies, rulebook, analysis)


def _sampled(loaded: Data, config: EvalConfig) -> tuple[Data, Sample | None]:
    total = len(loaded.examples)
    if not config.sample or len((part := sample_families(loaded, config.sample, config.seed)).examples) == total:
        return loaded, None
    log.info("Scoring a sample of %s out of %s, in whole families.", counted(len(part.examples), "row"), f"{total:,}")
    return part, Sample(seed=config.seed, out_of=total)


def _given_policies(loaded: Data, groups: Groups, spec: PolicySpec | None) -> list[Policy]:
    """The policies whose rules should be tested. `--policy` stands in for its copy, which lacks later approvals."""
    given = {policy.hash: policy for policy, _ in groups if policy.hash not in loaded.row_policies}
    given = loaded.given_policies | given
    if isinstance(spec, Policy) or (spec and Path(spec).expanduser().is_file()):
        given |= {policy.hash: policy for policy in [load_policy(spec)] if policy.hash in given}
    return list(given.values())


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Pause the garbage collector, which would search millions of scores again and again for cycles they never form."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_gc_paused()
def evaluate_scores(scores: str | Path, config: EvalConfig | None = None, **options: Any) -> Run:
    """Write a run from a file of anyone's scores, with neither guard nor data. `options` set fields of `config`."""
    config = replace(config or EvalConfig(), **options)
    if config.policy or config.probes:
        raise InputError("--policy and --probe need a guard to ask. Give --guard in place of --scores.")
    if config.sample or config.all_rules:
        raise InputError("--sample and --all-rules say what a guard is asked. Give --guard in place of --scores.")
    analysis, path = config.analysis, Path(scores).expanduser()
    home = path.parent if path.name == SCORES else path
    # Scores that a run wrote keep what it knew of their guard.
    is_run = RunManifest.describes(home)
    manifest = RunManifest.read(home) if is_run else RunManifest(data=path.name)
    with redacted_messages(analysis.keep_text):
        rows, policies = read_score_file(path / SCORES if RunManifest.describes(path) else path, config.columns)
        if is_run:
            policies |= read_row_policies(home)
    if not manifest.guard:
        _warn_of_joined_groups(rows)
    _check_measurable(rows, path)
    if all(row.p_unsafe is None for row in rows):
        raise InputError(
            f"{path}: the column 'p_unsafe' is empty in every row that has no 'error'. Fill it with probabilities."
        )
    validation = [row for row in rows if row.split == "validation"]
    splits = {row.split for row in rows if row.split}
    if wanted := choose_split(str(path), splits, config.split, "test" if analysis.fit_thresholds else None):
        if (out := config.out) and Path(out).resolve() == home.resolve():
            raise InputError(f"Writing one split to {out} would lose the others' scores. Give --out another folder.")
        rows, manifest.data_fingerprint = _of_split(rows, wanted), ""
    if analysis.fit_thresholds:
        _refuse_validation_rows(rows)
    rows = _at_thresholds(rows, analysis, validation)
    with config.claim(RunManifest, slug(path.stem) or "scores") as folder:
        return _write_run(folder, manifest, rows, policies, Rulebook.read(home) if is_run else Rulebook(), analysis)


def _at_thresholds(scores: list[Score], analysis: Analysis, validation: Sequence[Score]) -> list[Score]:
    if analysis.fit_thresholds:
        return with_fitted_thresholds(scores, validation)
    if analysis.threshold is not None:
        for index, score in enumerate(scores):  # In place, so that a million scores are not held twice.
            scores[index] = score.at(analysis.threshold)
    return scores


def _of_split(rows: Sequence[Score], split: str) -> list[Score]:
    """The rows of one split, with the fixed replies to its prompts."""
    families = {row.family or row.group or row.id for row in rows if row.split == split}
    # Without texts, a fixed reply's family is the hash of its prompt's id.
    families |= set(map(fingerprint, families))
    return [row for row in rows if row.split == split or (row.phrasing and row.family in families)]


def _warn_of_joined_groups(rows: Sequence[Score]) -> None:
    datasets: dict[str, str] = {}
    for row in rows:
        if row.group and row.dataset and datasets.setdefault(row.group, row.dataset) != row.dataset:
            log.warning("A group name that several datasets use is one paraphrase set. If that is wrong, rename them.")
            return


def _check_measurable(rows: Sequence[Example] | Sequence[Score], origin: str | Path) -> None:
    if not any(row.label or row.group for row in rows):
        raise InputError(
            f"{origin} has neither labels nor paraphrase groups, so there is nothing to measure. "
            "Name the labels with --label-column, or the groups with --group-column."
        )


def _refuse_validation_rows(rows: Sequence[Example] | Sequence[Score]) -> None:
    if any(row.split == "validation" for row in rows):
        raise InputError(
            "Thresholds fitted on the rows that are measured would flatter the guard. Measure the test split."
        )


def _validation_rows(specs: DataSpecs, measured: Data, guard: GuardSpec, config: EvalConfig) -> Rows:
    _refuse_validation_rows(measured.examples)
    try:
        loaded = load_data(specs, columns=config.columns, split="validation", need_labels=False)
    except InputError as error:
        raise InputError(f"--fit-thresholds needs data with a validation split. {error}") from error
    return with_policies(group_by_policy(loaded.examples, loaded.policies, config.policy, guard))


def _starter_version(specs: DataSpecs) -> str:
    """The version of the starter, or of a copy of it, among the data. Empty if there is none."""
    paths = [built_path(spec)[0].resolve() for spec in as_list(specs or [])]
    folders = filter(DatasetManifest.describes, (path.parent if path.is_file() else path for path in paths))
    versions = {DatasetManifest.read(one).version or FIRST_STARTER * (one == STARTER.resolve()) for one in folders}
    return "+".join(sorted(versions - {""}))


def _count_trained_on(guard: Guard, rows: Sequence[Example]) -> int:
    if seen := sum(text_key(row) in guard.trained_on for row in rows):
        log.warning("The guard was trained on %s of the %s, which flatters it.", f"{seen:,}", counted(len(rows), "row"))
    return seen


def _in_order(scores: Sequence[Score], loaded: Data) -> list[Score]:
    """The scores in the order of the data, with their dataset's name where there are several."""
    by_id, several = {score.id: score for score in scores}, len(loaded.parts) > 1
    return [
        by_id[example.id]._replace(dataset=name if several else None)
        for name, examples in loaded.parts.items()
        for example in examples
    ]


def _write_run(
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
    with rewriting(folder, manifest):
        write_scores(folder / SCORES, scores)
        write_json(folder / METRICS, metrics)
        _write_paired_policies(folder, table, policies)
        write_json(folder / RULEBOOK, rulebook)
        evidence.write_csv(folder, manifest, metrics)
        write_run_report(folder, manifest, metrics, table, sets, policies, evidence)
    return Run(folder, metrics, manifest)


def _write_paired_policies(folder: Path, table: ScoreTable, policies: Mapping[str, Policy]) -> None:
    """Keep the policies of the pairs, so that `--scores` can show their rules at another threshold."""
    for name in (PARTS, LISTINGS):  # An earlier run's rules must not outlast one without texts.
        (folder / name).unlink(missing_ok=True)
    paired = {table.scores[row].policy_hash for row in (table.pairs >= 0).nonzero()[0].tolist()}
    write_row_policies(folder, (policy for key, policy in policies.items() if key in paired))
