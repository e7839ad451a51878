"""A built folder: three splits, the policies that they were judged by, the rejected rows and a manifest."""

import hashlib
import logging
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, ClassVar

from pydantic import BaseModel

from ..core.example import SPLITS, Example, Reject, Split
from ..core.files import read_records, replacing, to_json, validate
from ..core.folders import MANIFEST, WORK, Manifest
from ..core.policy import LawInfo, Policy, PolicyRef
from ..core.text import slug
from .formats.table import read_table

log = logging.getLogger(__name__)

POLICIES = "policies"
REJECTED = "rejected.jsonl"
CARD = "README.md"
PARQUET = "data"
STARTER = Path(__file__).with_name("starter")


class FunnelRow(BaseModel):
    """What became of the rows that one stage set out to write for one rule."""

    lang: str
    rule_id: str
    stage: str
    kept: int = 0
    rejected: dict[str, int] = {}


class FailureCount(BaseModel):
    """How often a model gave no answer, by refusing or otherwise."""

    model: str
    lang: str
    rule_id: str
    count: int


class Agreement(BaseModel):
    """How often two judges agreed, on the rows for which both gave a label or `depends`."""

    first: str
    second: str
    rows: int
    agreed: float
    kappa: float | None


class Spending(BaseModel):
    model: str
    stage: str
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None


class DatasetManifest(Manifest):
    OUTPUT_SUBFOLDER: ClassVar[str] = "datasets"

    kind: str = "dataset"
    format_version: int = 2
    locales: list[str] = []
    policies: dict[str, PolicyRef] = {}
    """By locale, the whole policy that the jury read."""
    laws: list[LawInfo] = []
    coverage: dict[str, list[dict[str, Any]]] = {}
    """By locale, what became of each article that rules were extracted from."""
    version: str = ""
    """The starter's edition. Scores on different editions cannot be compared."""
    source: str = ""
    """The outside data that the originals came from, where paraphrases were added to it."""
    reviewed: str = ""
    """In a dataset of corrections, the scan or run whose rows were labelled, as a path from this folder."""
    mistakes: list[str] = []
    """In a build around corrections, the series of each mistake."""
    context: str = ""
    recipe: dict[str, Any] = {}
    writers: list[str] = []
    judges: list[str] = []
    quorum: int = 0
    target: str = ""
    trial: bool = False
    capped: bool = False
    """A spending cap ended the build before its last family."""
    held_out: list[str] = []
    """The provisions, such as `gdpr/22`, whose rules are in no training policy."""
    rows: dict[str, int] = {}
    funnel: list[FunnelRow] = []
    failures: list[FailureCount] = []
    agreement: list[Agreement] = []
    spending: list[Spending] = []
    notes: list[str] = []
    """Paragraphs for the card."""
    license: str = ""
    published_as: str = ""
    """The Hub id, in a copy that `publish` made. Its rows are in Parquet, a folder to each locale."""
    files: dict[str, str] = {}
    """The SHA-256 of each file as it was written, so that a rerun can tell what a person has edited since."""

    @property
    def rejected(self) -> Counter[str]:
        return sum((Counter(row.rejected) for row in self.funnel), Counter())

    def edited_files(self, folder: Path) -> list[Path]:
        written = {folder / name: digest for name, digest in self.files.items()}
        return [path for path, digest in written.items() if path.is_file() and _digest(path) != digest]


def read_split(folder: Path, split: Split) -> Iterator[Example]:
    if (folder / f"{split}.jsonl").exists() or not (folder / PARQUET).is_dir():
        return read_records(folder / f"{split}.jsonl", Example)
    rows = (row for file in sorted(folder.glob(f"{PARQUET}/*/{split}.parquet")) for row in read_table(file))
    return (validate(Example, row.fields, row.place) for row in rows)


def read_rejects(folder: Path) -> Iterator[Reject]:
    return read_records(folder / REJECTED, Reject)


def read_policies(folder: Path) -> dict[str, Policy]:
    """The policies that a folder was built from, and their training policies, by hash."""
    return {policy.hash: policy for policy in map(Policy.read, sorted((folder / POLICIES).glob("*.yaml")))}


def write_rows(folder: Path, rows: Iterable[Example | Reject]) -> dict[str, int]:
    """Send each row to its file, and count the splits."""
    counts: dict[str, int] = dict.fromkeys(SPLITS, 0)
    with ExitStack() as stack:
        files = {split: stack.enter_context(replacing(folder / f"{split}.jsonl")) for split in SPLITS}
        rejected = stack.enter_context(replacing(folder / REJECTED))
        for row in rows:
            if isinstance(row, Reject):
                rejected.write(to_json(row) + "\n")
            else:
                split = row.split or "test"
                files[split].write(to_json(row) + "\n")
                counts[split] += 1
    return counts


def write_policies(folder: Path, policies: Iterable[Policy]) -> None:
    for policy in {policy.hash: policy for policy in policies}.values():
        path = folder / POLICIES / f"{slug(policy.id)[:70] or 'policy'}.yaml"
        policy.write(path.with_stem(f"{path.stem}-{policy.hash}") if path.exists() else path)


@contextmanager
def rewriting(folder: Path, manifest: DatasetManifest) -> Iterator[Path]:
    """A draft folder whose files take the place of the last build's together, with `manifest` as it then stands."""
    draft = folder / WORK / "draft"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        yield draft
        names = sorted(path.relative_to(draft).as_posix() for path in draft.rglob("*") if path.is_file())
        manifest.files = {name: _digest(draft / name) for name in names}
        outdated = DatasetManifest.read(folder).files if DatasetManifest.describes(folder) else {}
        stale = [name for name in outdated if Path(name).parent == Path(POLICIES) and name not in names]
        for name in (*names, *stale):
            _back_up_unless_ours(folder, name, {outdated.get(name), manifest.files.get(name)})
        # Without its manifest, a folder that a crash left half old and half new is read by nothing.
        (folder / MANIFEST).unlink(missing_ok=True)
        for name in stale:
            (folder / name).unlink(missing_ok=True)
        for name in names:
            (folder / name).parent.mkdir(exist_ok=True)
            (draft / name).replace(folder / name)
        manifest.write(folder)
    finally:
        shutil.rmtree(draft)


def _back_up_unless_ours(folder: Path, name: str, our_digests: set[str | None]) -> None:
    """Keep a copy of a file that a person put here after a pilot, or edited while the build ran."""
    if (path := folder / name).is_file() and (digest := _digest(path)) not in our_digests:
        copy = folder / WORK / "replaced" / f"{digest[:8]}-{path.name}"
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)
        log.warning("%s is written anew. Your version is now %s.", path, copy)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
