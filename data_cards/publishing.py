"""`publish`: a dataset or a guard, with its card, to the Hugging Face Hub or to a folder."""

import logging
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from ..core.arguments import as_list
from ..core.errors import InputError
from ..core.folders import MANIFEST, OUTPUT_ROOT, unused
from ..core.text import slug
from ..data.built import DatasetManifest
from ..data.load import built_path
from ..eval import Run
from ..eval.folder import RunManifest
from ..guard.folder import GuardManifest
from ..guard.load import resolve_guard
from .hub_rules import check_repo, license_id
from .staging import DATASET_FILES, GUARD_FILES, Files, stage_dataset, stage_guard
from .uploading import upload, with_owner

log = logging.getLogger(__name__)


class Published(BaseModel, frozen=True):
    repo: str
    kind: str
    """`dataset` or `model`, as the Hub calls them."""
    public: bool
    files: dict[str, int]
    """The size of each, in bytes."""
    url: str | None
    """The commit's. None in a dry run."""
    folder: Path | None


def publish(
    source: str | Path,
    repo: str,
    *,
    public: bool = False,
    license: str = "",
    runs: Sequence[str | Path] = (),
    dry_run: bool = False,
    out: str | Path | None = None,
    overwrite: bool = False,
) -> Published:
    """`source` is a built folder, `starter` or a guard. `runs` are a guard's evaluations, by default its latest."""
    check_repo(repo)
    license = license_id(license)
    folder, locales = built_path(source)
    is_guard = GuardManifest.describes(folder)
    if locales or not (is_guard or DatasetManifest.describes(folder)):
        raise InputError(f"{source} is not a whole dataset or guard that mlbench wrote. Give its folder, or starter.")
    if runs and not is_guard:
        raise InputError("--run is for a guard's card. Leave it out for a dataset.")
    copy = Path(out) if out else unused(OUTPUT_ROOT / "published" / slug(repo)) if dry_run else None
    if copy:
        _check_copy(copy, folder, overwrite)
    repo = repo if dry_run else with_owner(repo)
    kind, patterns = ("model", GUARD_FILES) if is_guard else ("dataset", DATASET_FILES)
    with TemporaryDirectory() as draft:
        if is_guard:
            files = stage_guard(Path(resolve_guard(folder)), Path(draft), repo, license, _runs_of(folder, runs))
        else:
            files = stage_dataset(folder, Path(draft), repo, license)
        if copy:
            _write_copy(copy, files, patterns)
        url = None if dry_run else upload(files, repo, kind, patterns, public=public, overwrite=overwrite)
        sizes = {name: file.stat().st_size for name, file in files.items()}
    return Published(repo=repo, kind=kind, public=public, files=sizes, url=url, folder=copy)


def _runs_of(guard: Path, given: Sequence[str | Path]) -> list[Run]:
    revision = GuardManifest.read(guard).revision

    def is_its_own(run: RunManifest) -> bool:
        return run.setup.get("revision") == revision and "cfi_alpha" not in run.setup

    if given:
        runs = [Run.read(Path(run)) for run in as_list(given)]
        if other := next((run for run in runs if not is_its_own(run.manifest)), None):
            name = other.manifest.guard or "scores from a file"
            raise InputError(
                f"{other.folder} is a run of {name}, not of {guard} as it is now. Give --run one of its own."
            )
        return runs
    shelf = filter(RunManifest.describes, (OUTPUT_ROOT / RunManifest.SHELF).glob("*"))
    latest = {
        manifest.data: folder
        for folder in sorted(shelf, key=lambda folder: (folder / MANIFEST).stat().st_mtime_ns)
        if is_its_own(manifest := RunManifest.read(folder)) and set(manifest.splits) <= {"test"}
    }
    log.info("Evaluations for the card: %s.", ", ".join(map(str, latest.values())) or "none; add --run")
    return list(map(Run.read, latest.values()))


def _check_copy(copy: Path, source: Path, overwrite: bool) -> None:
    if not copy.exists() or (copy.is_dir() and not any(copy.iterdir())):
        return
    is_ours = any(kind.describes(copy) and kind.read(copy).published_as for kind in (DatasetManifest, GuardManifest))
    if not is_ours or copy.resolve() == source.resolve():
        raise InputError(f"{copy} holds something other than an earlier dry run. Give --out a new folder.")
    if not overwrite:
        raise InputError(f"{copy} holds an earlier dry run. Choose another --out, or add --overwrite.")


def _write_copy(copy: Path, files: Files, patterns: Sequence[str]) -> None:
    for stale in [file for pattern in patterns for file in copy.glob(pattern)]:
        stale.unlink()
    for name, file in files.items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy / name)
