"""`mlbench review` of a scan or a run: a blind sheet of its rows, and the labels back as a dataset and estimates."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ...core.arguments import as_list
from ...core.errors import InputError
from ...core.example import Example, Reject
from ...core.text import slug
from ...data.built import DatasetManifest, read_policies, rewriting, write_policies, write_rows
from ...data.row_policies import read_all_policies, read_row_policies, write_row_policies
from ...data.splits import split_by_group
from ...data_cards.corrections import write_corrections_card
from ...regulations import PolicySpec
from ..quality.jury import DEPENDS, REVIEWER
from ..quality.outcome import CORRECTED, stage_of
from .cells import sheet_line
from .estimates import Estimates, estimate
from .judged import open_judged
from .labels import StoredLabel, as_labels, labelled_row, policy_of, settled_label, store_labels, stored_labels
from .reviews import SHEET
from .selection import REVIEW, Selection, Sizes, select, store_selection
from .sheets import (
    VERDICT_COLUMNS,
    back_up_sheet,
    check_new_sheet,
    path_from,
    read_filled_sheet,
    read_old_sheet,
    write_sheet,
)

MAX_DRAWN = 10_000


@dataclass(frozen=True, kw_only=True)
class CorrectionsConfig:
    """The options of `mlbench review` for a scan or a run, under the names of its flags."""

    out: str | Path | None = None
    """The sheet to export, or the folder for the dataset."""
    flagged: int = 100
    uncertain: int = 50
    sample: int = 100
    policies: PolicySpec | Sequence[PolicySpec] = ()
    """Policies or built folders, for a run that does not hold its rules."""
    test_share: float = 0.3
    overwrite: bool = False

    def __post_init__(self) -> None:
        for name, size in self.sizes._asdict().items():
            if not 0 <= size <= MAX_DRAWN:
                raise InputError(f"--{name} is {size:,}. Choose from 0 to {MAX_DRAWN:,}.")
        if not 0 <= self.test_share < 1:
            raise InputError(f"--test-share is {self.test_share}. Choose one from 0 to under 1, such as 0.3.")

    @property
    def sizes(self) -> Sizes:
        return Sizes(self.flagged, self.uncertain, self.sample)


class SheetExport(BaseModel):
    sheet: Path
    rows: int
    flagged: int
    uncertain: int
    sampled: int
    """A row may count among several of these three."""


class Corrections(BaseModel):
    folder: Path
    """The dataset."""
    rows: dict[str, int]
    mistakes: dict[str, int]
    """By split, the rows on which the guard gave the wrong label or the wrong rule."""
    undecided: int
    guard: str
    unit: str
    judged: int
    judged_unsafe: int
    estimates: Estimates


def export_verdicts(folder: str | Path, **options: Any) -> SheetExport:
    """Write a sheet of a scan's or a run's rows that nobody has labelled. `options` are of `CorrectionsConfig`."""
    folder, config = Path(folder), CorrectionsConfig(**options)
    source, sheet = open_judged(folder, as_list(config.policies)), Path(config.out or folder / SHEET)
    check_new_sheet(sheet, config.overwrite)
    if sheet.is_file() and sheet.stat().st_size:
        if earlier := Selection.read(folder):
            store_labels(folder, as_labels(read_old_sheet(sheet), sheet, folder, earlier))
        back_up_sheet(sheet, folder)

    selection, policies = select(source, config.sizes)
    if not (wanted := selection.drawn - {label.key for label in stored_labels(folder)}):
        raise InputError(f"All that was drawn from {folder} has a label. Raise --flagged, --uncertain or --sample.")
    store_selection(source, selection, policies.values())
    cases = sorted((selection.cases[key] for key in wanted), key=lambda case: (case.row.lang or "", case.row.id))
    write_sheet(sheet, (sheet_line(case, policy_of(case, policies)) for case in cases), VERDICT_COLUMNS)
    flagged, uncertain, sampled = (len(wanted.intersection(getattr(selection, pool))) for pool in Sizes._fields)
    return SheetExport(sheet=sheet, rows=len(wanted), flagged=flagged, uncertain=uncertain, sampled=sampled)


def import_corrections(folder: str | Path, sheets: str | Path | Sequence[str | Path], **options: Any) -> Corrections:
    """Store the sheets' labels, and write all stored ones as a dataset. `options` are of `CorrectionsConfig`."""
    folder, config = Path(folder), CorrectionsConfig(**options)
    if not (selection := Selection.read(folder)):
        raise InputError(f"No sheet was exported from {folder}. Give the scan or run that the sheet came from.")
    dataset = Path(config.out) if config.out else _default_folder(folder)
    DatasetManifest.check_folder(dataset, replace=config.overwrite or _is_made_from(dataset, folder))
    new: list[StoredLabel] = []
    for sheet in map(Path, as_list(sheets)):
        entries = read_filled_sheet(sheet)
        if not any(entry.key in selection.cases for entry in entries):
            raise InputError(f"{entries[0].location}: the id is not in {folder}. Give the folder that it came from.")
        new += as_labels(entries, sheet, folder, selection)
    stored = store_labels(folder, new)

    by_key: dict[str, list[StoredLabel]] = defaultdict(list)
    for label in sorted(stored, key=lambda label: label.key):
        by_key[label.key].append(label)
    settled = {key: settled_label(labels) for key, labels in by_key.items()}
    policies = read_all_policies(folder / REVIEW)
    cases = {key: selection.cases[key] for key in by_key}
    rows = [labelled_row(case, by_key[key], policy_of(case, policies)) for key, case in cases.items()]
    rejects = [Reject(reason=DEPENDS, example=row) for row in rows if not row.label]
    if not (rows := _with_splits([row for row in rows if row.label], config.test_share)):
        raise InputError("Every label so far is 'depends', so there is no dataset yet. Label some rows safe or unsafe.")
    manifest = _write_dataset(dataset, folder, rows, rejects, sheets=len({label.sheet for label in stored}))
    return Corrections(
        folder=dataset,
        rows=manifest.rows,
        mistakes={
            name: sum(row.split == name and stage_of(row) == CORRECTED for row in rows) for name in manifest.rows
        },
        undecided=len(rejects),
        estimates=estimate(selection, settled),
        **selection.model_dump(include={"guard", "unit", "judged", "judged_unsafe"}),
    )


def _with_splits(rows: list[Example], test_share: float) -> list[Example]:
    training, test = split_by_group(rows, test_share, seed=0)
    parts = {"train": training, "test": test}
    return [row.model_copy(update={"split": split}) for split, part in parts.items() for row in part]


def _is_made_from(dataset: Path, folder: Path) -> bool:
    return DatasetManifest.describes(dataset) and DatasetManifest.read(dataset).reviewed == path_from(dataset, folder)


def _default_folder(folder: Path) -> Path:
    """The first that is free or that holds this folder's earlier corrections."""
    name = f"{slug(folder.resolve().name)}-corrections"
    candidates = (DatasetManifest.default_folder(f"{name}-{n}" if n > 1 else name) for n in itertools.count(1))
    return next(one for one in candidates if not DatasetManifest.describes(one) or _is_made_from(one, folder))


def _write_dataset(
    dataset: Path, folder: Path, rows: Sequence[Example], rejects: Sequence[Reject], sheets: int
) -> DatasetManifest:
    used = {row.policy.hash for row in rows if row.policy}
    shared = [policy for key, policy in read_policies(folder / REVIEW).items() if key in used]
    own = [policy for key, policy in read_row_policies(folder / REVIEW).items() if key in used]
    manifest = DatasetManifest(
        reviewed=path_from(dataset, folder),
        locales=sorted({row.lang for row in rows if row.lang}),
        laws=list(dict.fromkeys(law for policy in shared for law in policy.laws)),
        judges=[REVIEWER],
    )
    with DatasetManifest.claim(dataset, replace=True), rewriting(dataset, manifest) as draft:
        manifest.rows = write_rows(draft, [*rows, *rejects])
        write_policies(draft, shared)
        write_row_policies(draft, own)
        write_corrections_card(draft, rows, shared, sheets)
    return manifest
