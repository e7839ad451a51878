"""The folder that `eval` writes."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Self

from ..core.files import read_json, validate
from ..core.folders import Manifest
from ..core.policy import PolicyRef
from .metrics.requirements import Outcome
from .metrics.summary import Metrics

SCORES, METRICS, REPORT = "scores.jsonl", "metrics.json", "report.html"


class RunManifest(Manifest):
    SHELF: ClassVar[str] = "runs"

    kind: str = "run"
    guard: str = ""
    setup: dict[str, str | float | bool] = {}
    """The guard's threshold, revision, mode and the like, and whether it saw the policy."""
    data: str
    splits: list[str] = []
    data_fingerprint: str = ""
    """Of the rows' ids and texts. Empty for scores from a file."""
    policies: list[PolicyRef] = []
    trained_on: int = 0
    """How many of the rows the guard was trained on."""
    fitted_thresholds: bool = False
    keeps_text: bool = True
    """False for a run under `--no-text`."""
    requirements: list[Outcome] = []


@dataclass(frozen=True)
class Run:
    folder: Path
    metrics: Metrics
    manifest: RunManifest

    @classmethod
    def read(cls, folder: Path) -> Self:
        manifest, path = RunManifest.read(folder), folder / METRICS
        return cls(folder, validate(Metrics, read_json(path), path), manifest)

    @property
    def report(self) -> Path:
        return self.folder / REPORT

    @property
    def passed(self) -> bool:
        return all(outcome.met for outcome in self.manifest.requirements)
