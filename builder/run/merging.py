"""`mlbench merge`: locales that were built apart become one dataset, the same as if built together."""

import heapq
import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, groupby
from pathlib import Path

from ...core.arguments import as_list
from ...core.errors import InputError
from ...core.example import SPLITS, Example, Reject
from ...core.policy import Policy
from ...data.built import DatasetManifest, read_policies, read_rejects, read_split
from ...data.row_policies import read_row_policies
from ..output.assembly import assemble
from ..quality.outcome import Outcome
from ..recipe import SPLIT_SETTINGS, Recipe
from ..review.reviews import copy_reviews
from .job import BuiltDataset
from .series import family_order

log = logging.getLogger(__name__)

Parts = Mapping[Path, DatasetManifest]


def merge(folders: Sequence[str | Path], *, out: str | Path | None = None, overwrite: bool = False) -> BuiltDataset:
    """Join built folders. Splits and held-out rules are drawn afresh, since a provision may serve several locales."""
    parts = {folder: DatasetManifest.read(folder) for folder in map(Path, as_list(folders))}
    _check_parts(parts)
    _check_settings(parts)
    policies = dict(sorted(chain(*(_policies(part, manifest).items() for part, manifest in parts.items()))))
    manifest = _joint_manifest(sorted(parts.values(), key=lambda part: part.locales))
    folder = Path(out) if out else DatasetManifest.unused_folder("-".join(manifest.locales).lower())
    if folder.resolve() in {part.resolve() for part in parts}:
        raise InputError(f"{folder} is one of the folders to merge. Give --out a new one.")
    with DatasetManifest.claim(folder, replace=overwrite):
        for part in parts:
            copy_reviews(part, folder)
        assemble(folder, manifest, policies, partial(_families, parts))
    return BuiltDataset(folder, manifest)


def _check_parts(parts: Parts) -> None:
    if len(parts) < 2:
        raise InputError("Give at least two different built folders to merge.")
    folder_of: dict[str, Path] = {}
    for folder, manifest in parts.items():
        if manifest.source:
            raise InputError(f"{folder} was made by paraphrase. To use it beside other data, repeat --data instead.")
        if manifest.reviewed:
            raise InputError(f"{folder} holds corrections. To use it beside other data, repeat --data instead.")
        for code in manifest.locales:
            if folder_of.setdefault(code, folder) != folder:
                raise InputError(f"{folder_of[code]} and {folder} both have the locale {code}. Leave one of them out.")


def _check_settings(parts: Parts) -> None:
    """Refuse parts that were split differently, and warn of other differences, which only blur the card."""
    (first, ours), *others = ((folder, _settings(manifest)) for folder, manifest in parts.items())
    for folder, theirs in others:
        differences = [name for name in ours if ours[name] != theirs.get(name)]
        if share := next((name for name in differences if name in (*SPLIT_SETTINGS, "situations")), None):
            raise InputError(
                f"The recipe's '{share}' is {ours[share]} in {first} and {theirs.get(share)} in {folder}. "
                "Run one of the builds again with the other's and --overwrite."
            )
        if differences:
            log.warning(
                "%s and %s differ in %s. The card cannot say which locale had which.",
                *(first, folder, ", ".join(differences)),
            )


def _settings(manifest: DatasetManifest) -> dict[str, object]:
    return Recipe.stored(manifest.recipe).model_dump(mode="json") | manifest.model_dump(
        include={"context", "writers", "judges", "quorum", "target"}
    )


def _policies(folder: Path, manifest: DatasetManifest) -> dict[str, Policy]:
    stored = read_policies(folder)
    for ref in manifest.policies.values():
        if ref.hash not in stored:
            raise InputError(f"{folder} no longer has the policy '{ref.id}' that its rows were judged by. Build again.")
    return {code: stored[ref.hash] for code, ref in manifest.policies.items()}


def _joint_manifest(parts: Sequence[DatasetManifest]) -> DatasetManifest:
    return DatasetManifest(
        locales=sorted(code for part in parts for code in part.locales),
        coverage={code: articles for part in parts for code, articles in part.coverage.items()},
        context="; ".join(_distinct(part.context for part in parts)),
        recipe=parts[0].recipe,
        mistakes=_distinct(name for part in parts for name in part.mistakes),
        writers=_distinct(name for part in parts for name in part.writers),
        judges=_distinct(name for part in parts for name in part.judges),
        quorum=min(part.quorum for part in parts),
        target=", ".join(_distinct(part.target for part in parts)),
        trial=any(part.trial for part in parts),
        capped=any(part.capped for part in parts),
        spending=[row for part in parts for row in part.spending],
        notes=_distinct(note for part in parts for note in part.notes),
        license=_joint_license(parts),
    )


def _joint_license(parts: Sequence[DatasetManifest]) -> str:
    """The licence that all parts have. One part's says nothing of another's rows."""
    if len(licenses := {part.license for part in parts}) == 1:
        return licenses.pop()
    log.warning("The folders differ in their licence, so the merged one has none. Give `publish` one with --license.")
    return ""


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, names)))


def _families(folders: Iterable[Path]) -> Iterator[Outcome]:
    """Each family's rows and rejects. A build writes every file in the order of its families, so the files merge."""
    files: list[Iterator[Example | Reject]] = []
    policies: dict[str, Policy] = {}
    for folder in folders:
        policies |= read_row_policies(folder)
        files += [*(read_split(folder, split) for split in SPLITS), read_rejects(folder)]
    for _, family in groupby(heapq.merge(*files, key=_place_of), key=_place_of):
        entries = list(family)
        rows = [entry.example if isinstance(entry, Reject) else entry for entry in entries]
        own = dict.fromkeys(row.policy.hash for row in rows if row.origin and row.policy)
        yield Outcome(
            policies=[policies[key] for key in own if key in policies],
            rows=[entry for entry in entries if isinstance(entry, Example)],
            rejects=[entry for entry in entries if isinstance(entry, Reject)],
        )


def _place_of(entry: Example | Reject) -> tuple[str, str, int]:
    row = entry.example if isinstance(entry, Reject) else entry
    if not re.fullmatch(rf"{re.escape(row.lang or '')}/.+/\d+", row.family or ""):
        raise InputError(f"The row '{row.id}' is in no family that a build wrote. Move it to a file of its own.")
    return family_order(row.family or "")
