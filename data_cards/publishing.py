"""Publishing a dataset or a guard, with its card, to the Hugging Face Hub or to a folder."""

import logging
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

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
from .hub import Files, check_repo, license_id, upload, with_owner
from .staging import DATASET_FILES, GUARD_FILES, stage_dataset, stage_guard

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class PublishConfig:
    """The options of `mlbench publish`, under the names of its flags."""

    public: bool = False
    license: str = ""
    runs: Sequence[str | Path] = ()
    """The evaluations for a guard's card. By default, its latest on whole test splits."""
    dry_run: bool = False
    out: str | Path | None = None
    overwrite: bool = False


class Published(BaseModel, frozen=True):
    repo: str
    kind: str
    """`dataset` or `model`, as the Hub calls them."""
    public: bool
    files: dict[str, int]
    """The size of each, in bytes."""
    url: str | None
    """The commit's URL. None in a dry run."""
    folder: Path | None


def publish(source: str | Path, repo: str, **options: Any) -> Published:
    """Publish a built folder, `starter` or a guard. `options` are the fields of `PublishConfig`."""
    config = PublishConfig(**options)
    check_repo(repo)
    license = license_id(config.license)
    folder, locales = built_path(source)
    is_guard = GuardManifest.describes(folder)
    if locales or not (is_guard or DatasetManifest.describes(folder)):
        raise InputError(f"{source} is not a whole dataset or guard that mlbench wrote. Give its folder, or starter.")
    if config.runs and not is_guard:
        raise InputError("--run is for a guard's card. Leave it out for a dataset.")
    copy = _folder_for_copy(folder, repo, config)
    repo, url = repo if config.dry_run else with_owner(repo), None
    kind, patterns = ("model", GUARD_FILES) if is_guard else ("dataset", DATASET_FILES)
    with TemporaryDirectory() as draft:
        if is_guard:
            files = stage_guard(Path(resolve_guard(folder)), Path(draft), repo, license, _runs_of(folder, config.runs))
        else:
            files = stage_dataset(folder, Path(draft), repo, license)
        if copy:
            _write_copy(copy, files, patterns)
        if not config.dry_run:
            url = upload(files, repo, kind, patterns, public=config.public, overwrite=config.overwrite)
        sizes = {name: file.stat().st_size for name, file in files.items()}
    return Published(repo=repo, kind=kind, public=config.public, files=sizes, url=url, folder=copy)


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
    folders = filter(RunManifest.describes, (OUTPUT_ROOT / RunManifest.OUTPUT_SUBFOLDER).glob("*"))
    latest = {
        manifest.data: folder
        for folder in sorted(folders, key=lambda folder: (folder / MANIFEST).stat().st_mtime_ns)
        if is_its_own(manifest := RunManifest.read(folder)) and set(manifest.splits) <= {"test"} and not manifest.sample
    }
    log.info("Evaluations for the card: %s.", ", ".join(map(str, latest.values())) or "none; add --run")
    return list(map(Run.read, latest.values()))


def _folder_for_copy(source: Path, repo: str, config: PublishConfig) -> Path | None:
    if not (config.out or config.dry_run):
        return None
    copy = Path(config.out or unused(OUTPUT_ROOT / "published" / slug(repo)))
    if copy.is_file() or any(copy.glob("*")):
        is_ours = any(one.describes(copy) and one.read(copy).published_as for one in (DatasetManifest, GuardManifest))
        if not is_ours or copy.resolve() == source.resolve():
            raise InputError(f"{copy} holds something other than an earlier dry run. Give --out a new folder.")
        if not config.overwrite:
            raise InputError(f"{copy} holds an earlier dry run. Choose another --out, or add --overwrite.")
    return copy


def _write_copy(copy: Path, files: Files, patterns: Sequence[str]) -> None:
    for stale in [file for pattern in patterns for file in copy.glob(pattern)]:
        stale.unlink()
    for name, file in files.items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy / name)
