"""`compare`: several runs side by side, on the same rows and at like thresholds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from ..core.arguments import check_fraction
from ..core.errors import InputError
from ..core.files import write_json, write_jsonl
from ..core.folders import Manifest
from ..core.text import slug
from ..data.sources.specs import distinct_names
from .comparison.alignment import align, read_run
from .comparison.differences import Comparison, compare_runs
from .folder import OutputConfig, Result, rewriting
from .redaction import redact, redacted_messages
from .report.pages import write_report

COMPARISON, CHANGED = "comparison.json", "changed.jsonl"


@dataclass(frozen=True, kw_only=True)
class CompareConfig(OutputConfig):
    threshold: float | None = None
    keep_text: bool = True

    def __post_init__(self) -> None:
        check_fraction("--threshold", self.threshold)


@dataclass(frozen=True)
class ComparisonResult(Result):
    comparison: Comparison


class ComparisonManifest(Manifest):
    OUTPUT_SUBFOLDER: ClassVar[str] = "comparisons"

    kind: str = "comparison"


def compare(runs: Sequence[str | Path], config: CompareConfig | None = None, **options: Any) -> ComparisonResult:
    """Compare each run with the first, without texts if any run has none. `options` set fields of `config`."""
    if isinstance(runs, str | Path) or len(runs) < 2:
        raise InputError("Give two or more folders that `mlbench eval` wrote. The first is the baseline.")
    config = replace(config or CompareConfig(), **options)
    with redacted_messages(config.keep_text):
        stored = list(map(read_run, distinct_names(runs), runs))
    keep_text = config.keep_text and all(run.keeps_text for run in stored)
    with redacted_messages(keep_text):
        aligned = align(stored)
    for scores in () if keep_text else aligned:
        redact(scores)
    comparison, changes = compare_runs(stored, aligned, config.threshold)
    name = slug(" vs ".join(run.name for run in stored))[:80]
    with config.claim(ComparisonManifest, name) as folder, rewriting(folder, ComparisonManifest()):
        write_json(folder / COMPARISON, comparison)
        write_jsonl(folder / CHANGED, changes)
        write_report(folder, "comparison", found=comparison)
    return ComparisonResult(folder, comparison)
