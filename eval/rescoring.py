"""`eval --scores`: a run from anyone's scores, with neither guard nor data."""

import gc
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.text import fingerprint, slug
from ..data.row_policies import read_all_policies
from ..data.splits import choose_split
from .analysis import at_thresholds, check_measurable, refuse_validation_rows, write_run
from .config import EvalConfig
from .folder import SCORES, Run, RunManifest
from .redaction import redacted_messages
from .rulebook import Rulebook
from .score_files import read_score_file
from .scores import Score

log = logging.getLogger(__name__)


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
            policies |= read_all_policies(home)
    if not manifest.guard:
        _warn_of_joined_groups(rows)
    check_measurable(rows, path)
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
        refuse_validation_rows(rows)
    rows = at_thresholds(rows, analysis, validation)
    with config.claim(RunManifest, slug(path.stem) or "scores") as folder:
        return write_run(folder, manifest, rows, policies, Rulebook.read(home) if is_run else Rulebook(), analysis)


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
