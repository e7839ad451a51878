"""`scan`: judging logged conversations turn by turn, and writing the scan's folder."""

import logging
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from ..core.arguments import as_list, check_fraction
from ..core.errors import InputError
from ..core.files import write_json
from ..core.progress import meter
from ..core.text import counted, fingerprint
from ..data.mapping.logs import LogColumns
from ..data.row_policies import replace_policies
from ..data.sources.specs import joint_name
from ..data.traffic import check_may_send
from ..eval.folder import OutputConfig, Result, rewriting
from ..eval.redaction import redacted_messages
from ..eval.resuming import hash_guard, numbered_folders, short_name
from ..guard import Guard, GuardSpec, load_guard
from ..guard.external.outside import outside_models
from ..guard.load import load_policy_selector, resolve_guard
from ..regulations import PolicySpec
from .folder import SUMMARY, Line, ScanManifest
from .journal import Journal, finished_job, open_journal, publish_draft, unfinished_job
from .judging import Judge, Question, guard_failed, in_batches
from .pages import write_scan_report
from .policies import PolicyChooser
from .redaction import redacted
from .summary import Summary, Tally
from .survey import Survey
from .traffic import Traffic

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class ScanConfig(OutputConfig):
    policy: PolicySpec | Sequence[PolicySpec] = ()
    """One for the rows that name none, and any number of the form `VALUE=SPEC`, for a value of the policy column."""
    columns: LogColumns = field(default_factory=LogColumns)
    by: str | Sequence[str] = ()
    """The columns to count by. By default, those with a few short values."""
    threshold: float | None = None
    all_rules: bool = False
    explain: bool = True
    """Whether to ask for the violated rules, where a guard names them only on request."""
    keep_text: bool = True
    send_traffic: bool = False
    """Whether the logs may go to a guard on another machine."""

    def __post_init__(self) -> None:
        check_fraction("--threshold", self.threshold)


@dataclass(frozen=True)
class Scan(Result):
    summary: Summary
    manifest: ScanManifest


def scan(
    data: str | Path | Sequence[str | Path],
    guard: GuardSpec | None = None,
    config: ScanConfig | None = None,
    **options: Any,
) -> Scan:
    """Judge each conversation in the logs, and write the scan. `options` set fields of `config`.

    The same call resumes a scan that was stopped, and asks again about what the guard failed on.
    """
    config = replace(config or ScanConfig(), **options)
    source = guard if isinstance(guard, Guard) else resolve_guard(guard)
    if config.out:
        ScanManifest.check_folder(Path(config.out), replace=True)
    with redacted_messages(config.keep_text):
        traffic, by = Traffic(as_list(data), config.columns), as_list(config.by)
        chooser = PolicyChooser(
            as_list(config.policy or []), config.columns.policy, load_policy_selector(source), traffic.built_folders()
        )
        survey = Survey(traffic, chooser, by)
        outside = outside_models(source)
        check_may_send(survey.conversations, outside, send_traffic=config.send_traffic, unit="conversation")
        loaded = load_guard(source, all_rules=config.all_rules)
        judge = Judge(loaded, config.threshold, config.explain, config.keep_text)
        job, name = _job(hash_guard(loaded, source), survey, config), joint_name(as_list(data))
        folder = _choose_folder(config, f"{short_name(source)}-on-{name}", job)
        with ScanManifest.claim(folder, replace=True):
            tally = Tally(by, survey.given | (survey.of_rows if config.keep_text else {}))
            with open_journal(folder, job, reuse_finished=not config.overwrite) as journal:
                _judge_all(survey, judge, journal, tally)
            manifest = ScanManifest(
                guard=loaded.name,
                setup=loaded.setup | ({} if config.threshold is None else {"threshold": config.threshold}),
                data=name,
                data_fingerprint=survey.fingerprint,
                conversations=survey.conversations,
                policies=[policy.ref for policy in survey.given.values()],
                row_policies=len(survey.of_rows),
                keeps_text=config.keep_text,
                job=job,
            )
            return _write_scan(folder, manifest, survey, tally)


def _job(guard_hash: str, survey: Survey, config: ScanConfig) -> str:
    # With texts, `by` changes no line, so a rerun can count by another column at no cost.
    by = None if config.keep_text else as_list(config.by)
    options = astuple(config.columns), config.threshold, config.all_rules, config.explain, by
    return fingerprint(guard_hash, survey.fingerprint, survey.policy_fingerprint, options)


def _choose_folder(config: ScanConfig, name: str, job: str) -> Path:
    """The folder in which this job was begun, or else one in which no other job's verdicts would be lost."""
    if config.out:
        jobs = {unfinished_job(folder := Path(config.out)), finished_job(folder)} - {None}
        if jobs and job not in jobs and not config.overwrite:
            raise InputError(
                f"{folder} holds {'a' if finished_job(folder) else 'an unfinished'} scan of other data, or with "
                "another guard, policy or options. Choose another --out, or add --overwrite."
            )
        return folder
    default = ScanManifest.default_folder(name)
    taken = {folder: {unfinished_job(folder), finished_job(folder)} - {None} for folder in numbered_folders(default)}
    numbered = (default.with_name(f"{name}-{number}") for number in count(2))
    own = [folder for folder, jobs in taken.items() if job in jobs]
    return own[0] if own else next(folder for folder in chain([default], numbered) if not taken.get(folder))


def _judge_all(survey: Survey, judge: Judge, journal: Journal, tally: Tally) -> None:
    reused = 0
    with meter("Scanning", survey.conversations, "conversations") as progress:
        for batch in in_batches(survey.questions()):
            earlier = journal.earlier(len(batch))
            lines, asked = journal.replay(len(batch)), 0
            if lines is None:
                lines, asked = _completed(batch, earlier, judge, tally.by)
                lines = journal.append(lines)
            for question, line in zip(batch, lines, strict=True):
                tally.add(line)
                tally.retryable += guard_failed(question, line)
            # What costs nothing would make the time left look shorter than it is.
            reused, progress.total = reused + len(batch) - asked, progress.total - len(batch) + asked
            progress.advance(asked)
    if reused:
        log.info("An earlier run had judged %s, whose verdicts are kept.", counted(reused, "conversation"))


def _completed(
    batch: list[Question], earlier: list[Line] | None, judge: Judge, by: Sequence[str]
) -> tuple[list[Line], int]:
    """The batch's lines, and how many of them were asked for now: all but those that a finished scan had whole."""
    lines = dict(enumerate(earlier or ()))
    wanted = [index for index, one in enumerate(batch) if index not in lines or guard_failed(one, lines[index])]
    for index, line in zip(wanted, judge.lines([batch[index] for index in wanted]), strict=True):
        lines[index] = line if judge.keep_text else redacted(line, batch[index], by)
    return list(lines.values()), len(wanted)


def _write_scan(folder: Path, manifest: ScanManifest, survey: Survey, tally: Tally) -> Scan:
    summary = tally.summary()
    with rewriting(folder, manifest):
        replace_policies(folder, survey.given.values(), survey.of_rows.values() if manifest.keeps_text else ())
        write_json(folder / SUMMARY, summary)
        write_scan_report(folder, manifest, summary, tally)
        publish_draft(folder)
    return Scan(folder, summary, manifest)
