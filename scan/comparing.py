"""`compare` for two scans of the same traffic: which conversations a new policy or guard changes, and by which rule."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.files import replacing, to_json, write_json
from ..core.text import slug
from ..data.built import read_policies
from ..data.row_policies import read_all_policies
from ..data.sources.specs import distinct_names
from ..eval.comparing import CHANGED, COMPARISON, ComparisonManifest
from ..eval.folder import OutputConfig, Result, rewriting
from ..eval.redaction import redacted_messages
from .changes import ChangeTally, ScanComparison
from .folder import ScanManifest, StoredLine, read_lines
from .pages import write_comparison_report


@dataclass(frozen=True, kw_only=True)
class ScanCompareConfig(OutputConfig):
    keep_text: bool = True


@dataclass(frozen=True)
class ScanComparisonResult(Result):
    comparison: ScanComparison


def compare_scans(
    old: str | Path, new: str | Path, config: ScanCompareConfig | None = None, **options: Any
) -> ScanComparisonResult:
    """Compare two scans, without texts if either has none. `options` set fields of `config`."""
    config, folders = replace(config or ScanCompareConfig(), **options), (Path(old), Path(new))
    manifests, names = [ScanManifest.read(folder) for folder in folders], distinct_names(folders)
    keep_text = config.keep_text and all(manifest.keeps_text for manifest in manifests)
    policies = [read_all_policies(folder) if keep_text else read_policies(folder) for folder in folders]
    tally = ChangeTally(*policies, keep_text=keep_text)
    same_rows = manifests[0].data_fingerprint == manifests[1].data_fingerprint
    with config.claim(ComparisonManifest, slug(" vs ".join(names))[:80]) as folder, redacted_messages(keep_text):
        with replacing(folder / CHANGED) as changed:
            for before, after in _paired(*map(read_lines, folders), by_position=same_rows):
                if change := tally.add(before, after):
                    changed.write(to_json(change) + "\n")
            if not tally.shared:
                raise InputError(
                    f"{old} and {new} have no conversation in common, with the same id and messages. "
                    "Scan the same traffic twice."
                )
        comparison = tally.comparison(names, manifests)
        with rewriting(folder, ComparisonManifest()):
            write_json(folder / COMPARISON, comparison)
            write_comparison_report(folder, comparison, tally)
    return ScanComparisonResult(folder, comparison)


def _paired(
    old: Iterator[StoredLine], new: Iterator[StoredLine], *, by_position: bool
) -> Iterator[tuple[StoredLine, StoredLine]]:
    """The lines of one conversation in both scans. Only lines that are out of step wait in memory."""
    waiting_old: dict[str, StoredLine] = {}
    waiting_new: dict[str, StoredLine] = {}
    for before, after in zip_longest(old, new):
        if before and after and by_position:
            candidates = [(before, after)]
        else:
            waiting_old |= {before.id: before} if before else {}
            waiting_new |= {after.id: after} if after else {}
            met = dict.fromkeys(
                one.id for one in (before, after) if one and one.id in waiting_old and one.id in waiting_new
            )
            candidates = [(waiting_old.pop(name), waiting_new.pop(name)) for name in met]
        yield from (pair for pair in candidates if _is_same(*pair))


def _is_same(before: StoredLine, after: StoredLine) -> bool:
    """Whether two lines hold the same turns, as far as scans without texts can show it."""
    return len(before.turns) == len(after.turns) and all(
        one.role == other.role and (one.messages == other.messages or not (one.messages and other.messages))
        for one, other in zip(before.turns, after.turns, strict=True)
    )
