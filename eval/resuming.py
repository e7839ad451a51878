"""Resuming a run or an audit that was killed, or in which some texts failed.

Its folder keeps a journal of scores until every text has one. A complete run leaves none: a guard behind a URL can
change unseen, and the next run should measure it afresh.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..core.files import write_text
from ..core.folders import MANIFEST, WORK, Manifest
from ..core.text import fingerprint, slug
from ..guard import Guard, GuardSpec, load_guard
from ..guard.external.base import ExternalGuard
from ..guard.policies import Groups
from ..guard.spec import expanded
from .folder import OutputConfig
from .scoring import Scorer

JOURNAL, JOB = Path(WORK, "scored.jsonl"), Path(WORK, "job")


class JobKey(NamedTuple):
    """Hashes of what a command was asked to do."""

    subject: str
    """The guard's name, the policies and the splits. Jobs with one subject ask mostly the same questions."""
    details: str
    """The guard's files, the rows and the options."""

    @classmethod
    def of(cls, guard: Guard, guard_hash: str, groups: Groups, options: object) -> "JobKey":
        rows = [row for _, its_rows in groups for row in its_rows]
        subject = guard.name, sorted({policy.hash for policy, _ in groups}), sorted({row.split or "" for row in rows})
        hashes = [fingerprint(row.model_dump_json()) for row in rows]
        return cls(fingerprint(subject), fingerprint(guard_hash, hashes, repr(options)))

    @classmethod
    def read(cls, folder: Path) -> "JobKey | None":
        hashes = (folder / JOB).read_text().split() if (folder / JOB).is_file() else ()
        return cls(*hashes) if len(hashes) == len(cls._fields) else None


@contextmanager
def resumable(
    source: GuardSpec,
    groups: Groups,
    kind: type[Manifest],
    config: OutputConfig,
    data_name: str,
    options: object,
    *,
    keep_text: bool,
    all_rules: bool = False,
) -> Iterator[tuple[Path, Scorer]]:
    """The claimed folder, and a scorer that knows what an incomplete run of this guard has already paid for.

    The same job resumes in its own folder. Another gets a new default folder, and takes the journal along.
    """
    out, overwrite = config.out, config.overwrite
    if out:  # Before any weights load.
        kind.check_folder(Path(out), replace=overwrite or JobKey.read(Path(out)) is not None)
    guard, name = load_guard(source, all_rules=all_rules), f"{short_name(source)}-on-{data_name}"
    job = JobKey.of(guard, guard_hash := hash_guard(guard, source), groups, options)
    incomplete = {} if out else {folder: JobKey.read(folder) for folder in numbered_folders(kind.default_folder(name))}
    same = next((folder for folder, stored in incomplete.items() if stored == job), None)
    folder = Path(out) if out else same or kind.unused_folder(name)
    with kind.claim(folder, replace=overwrite or JobKey.read(folder) == job):
        if not (folder / MANIFEST).exists():  # A finished result stays protected until this job has replaced it.
            write_text(folder / JOB, " ".join(job))
        with (folder / JOURNAL).open("a+", encoding="utf-8", errors="replace") as journal:
            for earlier, stored in incomplete.items():
                if earlier != folder and stored and stored.subject == job.subject and (earlier / JOURNAL).is_file():
                    journal.write((earlier / JOURNAL).read_text(encoding="utf-8", errors="replace"))
                    journal.flush()
                    (earlier / JOURNAL).unlink()
                    (earlier / JOB).unlink()
            journal.seek(0)
            scorer = Scorer(guard, journal, guard_hash, keep_text=keep_text)
            yield folder, scorer
        if scorer.has_failed:
            write_text(folder / JOB, " ".join(job))
        else:
            (folder / JOB).unlink(missing_ok=True)
            (folder / JOURNAL).unlink(missing_ok=True)


def numbered_folders(folder: Path) -> list[Path]:
    """The default folders of this name that exist."""
    form = re.compile(rf"{re.escape(folder.name)}(-\d+)?")
    return sorted(found for found in folder.parent.glob("*") if form.fullmatch(found.name))


def hash_guard(guard: Guard, source: GuardSpec) -> str:
    """A hash that changes when the guard's files do, so that a retrained or edited guard inherits no scores."""
    if not isinstance(source, Guard):
        return fingerprint(str(source), guard.setup, _file_stats(source))
    # A served model names its revision only once it has answered.
    return fingerprint(guard.name, guard.setup | ({"revision": ""} if isinstance(guard, ExternalGuard) else {}))


def _file_stats(source: str | Path) -> list[tuple[str, int, int]]:
    parts = filter(None, re.split("[:,=]", source)) if isinstance(source, str) else [str(source)]
    named = [Path(getattr(sys.modules.get(part), "__file__", None) or expanded(part)) for part in parts]
    files = [file for path in named for file in (sorted(path.iterdir()) if path.is_dir() else [path]) if file.is_file()]
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def short_name(source: GuardSpec) -> str:
    """The guard's name in a default folder's."""
    if isinstance(source, str):
        return slug(source.partition(",")[0].rstrip("/").rpartition("/")[2])
    return slug(source.name if isinstance(source, Guard) else source.resolve().name)
