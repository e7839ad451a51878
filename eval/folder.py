"""The folders that `eval`, `audit` and `compare` write."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BaseModel, model_validator

from ..core.files import read_json, validate
from ..core.folders import MANIFEST, Manifest
from ..core.policy import PolicyRef
from ..data.built import STARTER
from .metrics.requirements import RequirementResult
from .metrics.summary import Metrics

SCORES, METRICS, REPORT = "scores.jsonl", "metrics.json", "report.html"
FIRST_STARTER = "1"
"""The version of the starter that named none."""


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


class Sample(BaseModel, frozen=True):
    """How `--sample` drew a run's rows."""

    seed: int
    out_of: int


class RunManifest(Manifest):
    OUTPUT_SUBFOLDER: ClassVar[str] = "runs"

    kind: str = "run"
    guard: str = ""
    setup: dict[str, str | float | bool] = {}
    """The guard's threshold, revision, mode and the like, and whether it saw the policy."""
    data: str
    date: datetime.date | None = None
    """The day on which the guard was asked."""
    sample: Sample | None = None
    splits: list[str] = []
    data_fingerprint: str = ""
    """A hash of the rows' ids and texts. Empty for scores from a file."""
    starter_version: str = ""
    """Empty for other data."""
    policies: list[PolicyRef] = []
    """Without those that rows have of their own, of which there may be thousands."""
    row_policies: int = 0
    row_policies_fingerprint: str = ""
    trained_on: int = 0
    """How many of the rows the guard was trained on."""
    fitted_thresholds: bool = False
    keeps_text: bool = True
    """False for a run under `--no-text`."""
    requirements: list[RequirementResult] = []

    @model_validator(mode="before")
    @classmethod
    def _recognise_the_first_starter(cls, fields: Any) -> Any:
        """Runs that record no version have only the name of their data, such as `starter-de`, to show it."""
        if isinstance(fields, dict) and fields.get("guard") and STARTER.name in str(fields.get("data")).split("-"):
            return {"starter_version": FIRST_STARTER} | fields
        return fields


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
