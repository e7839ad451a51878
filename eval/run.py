"""`eval`: scoring a guard on a dataset. `analysis.py` then writes the run's folder."""

import datetime
import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.arguments import as_list
from ..core.errors import InputError, MlbenchError
from ..core.example import Example
from ..core.policy import Policy
from ..core.text import counted, fingerprint
from ..data import Data, DataSpecs, load_data, quoted
from ..data.built import STARTER, DatasetManifest
from ..data.load import built_path
from ..data.traffic import check_may_send
from ..guard import Guard, GuardSpec
from ..guard.external.outside import outside_models
from ..guard.folder import text_key
from ..guard.load import resolve_guard
from ..guard.policies import Groups, group_by_policy
from ..regulations import PolicySpec, load_policy
from .analysis import at_thresholds, check_measurable, refuse_validation_rows, write_run
from .config import EvalConfig
from .folder import FIRST_STARTER, Run, RunManifest, Sample
from .probes.builtin import choose_probes
from .redaction import NO_REASON, redacted_messages
from .resuming import resumable
from .rulebook import list_rules
from .sampling import sample_families
from .scores import Score
from .scoring import Rows, with_policies

log = logging.getLogger(__name__)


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
            check_measurable(loaded.examples, loaded.name)
        groups = group_by_policy(loaded.examples, loaded.policies, config.policy, source)
        validation = _validation_rows(data, loaded, source, config) if analysis.fit_thresholds else []
    traffic = sum(row.is_traffic for row in [*loaded.examples, *(row for row, _ in validation)])
    check_may_send(traffic, outside_models(source), send_traffic=config.send_traffic)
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
        by_id = {score.id: score for score in at_thresholds(scores, analysis, fitting)}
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
        scores = at_thresholds(list(by_id.values()), analysis, fitting)
        rulebook, scores = list_rules(_given_policies(loaded, groups, config.policy), rows, scores)
        return write_run(folder, manifest, scores, policies, rulebook, analysis)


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


def _validation_rows(specs: DataSpecs, measured: Data, guard: GuardSpec, config: EvalConfig) -> Rows:
    refuse_validation_rows(measured.examples)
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
