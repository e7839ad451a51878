"""The folders that `eval`, `audit` and `compare` write."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Self

from ..core.files import read_json, validate
from ..core.folders import MANIFEST, Manifest
from ..core.policy import PolicyRef
from .metrics.requirements import RequirementResult
from .metrics.summary import Metrics

SCORES, METRICS, REPORT = "scores.jsonl", "metrics.json", "report.html"


@dataclass(frozen=True, kw_only=True)
class OutputConfig:
    out: str | Path | None = None
    overwrite: bool = False

    @contextmanager
    def claim(self, kind: type[Manifest], name: str) -> Iterator[Path]:
        """Lock `out`, or else a new default folder of this name."""
        folder = Path(self.out) if self.out else kind.unused_folder(name)
        with kind.claim(folder, replace=self.overwrite):
            yield folder


@contextmanager
def rewriting(folder: Path, manifest: Manifest) -> Iterator[None]:
    """A block that writes a folder's files. It has no manifest meanwhile, so a crash leaves none that looks whole."""
    (folder / MANIFEST).unlink(missing_ok=True)
    yield
    manifest.write(folder)


@dataclass(frozen=True)
class Result:
    folder: Path

    @property
    def report(self) -> Path:
        return self.folder / REPORT


class RunManifest(Manifest):
    OUTPUT_SUBFOLDER: ClassVar[str] = "runs"

    kind: str = "run"
    guard: str = ""
    setup: dict[str, str | float | bool] = {}
    """The guard's threshold, revision, mode and the like, and whether it saw the policy."""
    data: str
    splits: list[str] = []
    data_fingerprint: str = ""
    """A hash of the rows' ids and texts. Empty for scores from a file."""
    policies: list[PolicyRef] = []
    trained_on: int = 0
    """How many of the rows the guard was trained on."""
    fitted_thresholds: bool = False
    keeps_text: bool = True
    """False for a run under `--no-text`."""
    requirements: list[RequirementResult] = []


@dataclass(frozen=True)
class Run(Result):
    metrics: Metrics
    manifest: RunManifest

    @classmethod
    def read(cls, folder: Path) -> Self:
        manifest, path = RunManifest.read(folder), folder / METRICS
        return cls(folder, validate(Metrics, read_json(path), path), manifest)

    @property
    def passed(self) -> bool:
        return all(result.met for result in self.manifest.requirements)
