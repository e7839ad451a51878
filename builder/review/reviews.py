"""`mlbench review`: a blind sheet for people to label, and their labels read back."""

import heapq
import logging
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import starmap
from pathlib import Path

from pydantic import BaseModel

from ...core.arguments import as_list
from ...core.errors import InputError
from ...core.example import SPLITS, Example, Label
from ...core.files import read_records, write_jsonl
from ...core.policy import PolicyRef
from ...core.text import counted, stable_fraction
from ...data.built import Agreement, DatasetManifest, read_rejects, read_split
from ...data.row_policies import read_row_policies
from ...data_cards.dataset import JURY
from ..quality.agreement import agreement
from ..quality.jury import DISPUTES, REVIEWER, case_key
from .sheets import (
    Opinion,
    SheetLabel,
    back_up_sheet,
    check_new_sheet,
    known_entries,
    path_from,
    read_filled_sheet,
    read_old_sheet,
    write_sheet,
)

log = logging.getLogger(__name__)

SHEET, REVIEWS = "review.csv", "reviews.jsonl"


class Case(BaseModel, frozen=True):
    """A text under a policy, as the jury left it. Stored with each label, since applying the label changes the row."""

    key: str
    row: str
    policy: PolicyRef
    intended: Label
    disputed: bool
    """The jury did not give the text the label that it was written for."""


class Review(BaseModel, frozen=True):
    format_version: int = 1
    case: Case
    sheet: str
    """Its path from the dataset's folder. One path stands for one person."""
    label: Opinion
    note: str = ""


class ReviewExport(BaseModel):
    sheet: Path
    disputed: int
    sampled: int


class ReviewSummary(BaseModel):
    labels: int
    agreement: list[Agreement]
    """Of each sheet with the jury, on rows that the jury had settled."""
    disputed: int
    upheld: int
    """Disputed rows to which people gave the label that they were written for."""
    overruled: list[str]
    """The ids of settled rows that people labelled otherwise."""


def export_review(
    folder: str | Path, *, out: str | Path | None = None, sample: int = 100, overwrite: bool = False
) -> ReviewExport:
    """Write a sheet of the disputed rows that nobody has labelled, mixed with a random sample and not told apart."""
    folder = Path(folder)
    policies = _policies(folder)
    sheet = Path(out) if out else folder / SHEET
    check_new_sheet(sheet, overwrite)
    if sheet.is_file() and sheet.stat().st_size:
        _keep_old_sheet(sheet, folder, policies)

    labelled = settled_labels(folder)

    def unlabelled(disputed: bool) -> Iterator[tuple[Case, Example]]:
        return ((case, row) for case, row in _cases(folder, policies, disputed) if case.key not in labelled)

    drawn = heapq.nsmallest(sample, unlabelled(disputed=False), key=lambda pair: stable_fraction("review", pair[0].key))
    chosen = {case.key: (case, row) for case, row in (*unlabelled(disputed=True), *drawn)}.values()
    if not chosen:
        raise InputError(f"{folder} has no disputed row without a label, and --sample draws no other row.")
    own = read_row_policies(folder)

    def line(case: Case, row: Example) -> tuple[str, ...]:
        # A cross's policy has no file to look up, and its id would tell which rule decides.
        policy = own[case.policy.hash].numbered() if row.origin else case.policy.id
        request = "\n\n".join([*(f"{turn.role}: {turn.content}" for turn in row.history), f"user: {row.text}"])
        return case.key, row.lang or "", policy, request if row.history else row.text, row.response or "", "", ""

    write_sheet(sheet, starmap(line, sorted(chosen, key=lambda pair: (pair[1].lang, pair[0].key))))
    disputed = sum(case.disputed for case, _ in chosen)
    return ReviewExport(sheet=sheet, disputed=disputed, sampled=len(chosen) - disputed)


def import_review(folder: str | Path, sheets: str | Path | Sequence[str | Path]) -> ReviewSummary:
    """Store the sheets' labels, where the next build finds them, and compare all stored labels with the jury's."""
    folder = Path(folder)
    policies = _policies(folder)
    cases = _known_cases(folder, policies)
    reviews = []
    for sheet in map(Path, as_list(sheets)):
        entries = read_filled_sheet(sheet)
        if not any(entry.key in cases for entry in entries):
            raise InputError(
                f"{entries[0].location}: the id is not in {folder}, or its policy has changed. Export a new sheet."
            )
        reviews += _as_reviews(entries, sheet, folder, cases)
    _store(folder, reviews)
    return _compare(_current_reviews(folder, policies), folder)


def agreement_with_jury(folder: Path, draft: Path, manifest: DatasetManifest) -> list[Agreement]:
    """The figures that `review` prints, for a manifest and a card, in which a number stands for each sheet's path."""
    if not _stored_reviews(folder):
        return []
    pairs = _compare(_current_reviews(folder, _judged_under(draft, manifest)), folder).agreement
    return [pair.model_copy(update={"first": f"{REVIEWER} {number}"}) for number, pair in enumerate(pairs, 1)]


def _judged_under(folder: Path, manifest: DatasetManifest) -> dict[str, PolicyRef]:
    """The policies that the jury read: each locale's by its code, and those of crosses by their hash."""
    return manifest.policies | {key: PolicyRef(id=one.id, hash=key) for key, one in read_row_policies(folder).items()}


def settled_labels(folder: Path) -> dict[str, Opinion]:
    """People's labels, by `case_key`."""
    return {case.key: label for case, label in _settle(_stored_reviews(folder)).items()}


def copy_reviews(source: Path, target: Path) -> None:
    reviews = _stored_reviews(source)
    _store(target, [one.model_copy(update={"sheet": path_from(target, source / one.sheet)}) for one in reviews])


def _policies(folder: Path) -> dict[str, PolicyRef]:
    manifest = DatasetManifest.read(folder)
    if manifest.source:
        raise InputError(f"{folder} was made by paraphrase, so no jury labelled it. Give a folder that build wrote.")
    if manifest.reviewed:
        raise InputError(f"{folder} holds corrections, so no jury labelled it. Give the scan or run that they are of.")
    return _judged_under(folder, manifest)


def _cases(folder: Path, policies: Mapping[str, PolicyRef], disputed: bool) -> Iterator[tuple[Case, Example]]:
    """The rows that the jury rejected in dispute, or those that it kept, unless a person has had the last word."""
    if disputed:
        rows = (reject.example for reject in read_rejects(folder) if reject.reason in DISPUTES)
    else:
        rows = (row for split in SPLITS for row in read_split(folder, split))
    for row in rows:
        policy = policies.get(row.policy.hash if row.origin and row.policy else row.lang or "")
        if policy and row.label and all(vote.judge != REVIEWER for vote in row.votes):
            key = case_key(policy.hash, row.exchange)
            yield Case(key=key, row=row.id, policy=policy, intended=row.label, disputed=disputed), row


def _current_reviews(folder: Path, policies: Mapping[str, PolicyRef]) -> list[Review]:
    hashes = {policy.hash for policy in policies.values()}
    return [review for review in _stored_reviews(folder) if review.case.policy.hash in hashes]


def _known_cases(folder: Path, policies: Mapping[str, PolicyRef]) -> dict[str, Case]:
    reviewed = {review.case.key: review.case for review in _current_reviews(folder, policies)}
    return reviewed | {case.key: case for disputed in (True, False) for case, _ in _cases(folder, policies, disputed)}


def _keep_old_sheet(sheet: Path, folder: Path, policies: Mapping[str, PolicyRef]) -> None:
    """Store a sheet's labels before it is replaced, and keep a copy for all else that a person put there."""
    if reviews := _as_reviews(read_old_sheet(sheet), sheet, folder, _known_cases(folder, policies)):
        _store(folder, reviews)
        log.info("Stored %s from %s. Run the build again to apply them.", counted(len(reviews), "label"), sheet)
    back_up_sheet(sheet, folder)


def _as_reviews(entries: Sequence[SheetLabel], sheet: Path, folder: Path, cases: Mapping[str, Case]) -> list[Review]:
    name = path_from(folder, sheet)
    return [
        Review(case=cases[entry.key], sheet=name, label=entry.label, note=entry.note)
        for entry in known_entries(entries, cases, folder)
    ]


def _stored_reviews(folder: Path) -> list[Review]:
    return list(read_records(folder / REVIEWS, Review)) if (folder / REVIEWS).exists() else []


def _store(folder: Path, reviews: Sequence[Review]) -> None:
    """Add reviews to the folder's. A sheet that is read again corrects its own labels, and no other sheet's."""
    before = {(review.sheet, review.case.key): review for review in _stored_reviews(folder)}
    after = before | {(review.sheet, review.case.key): review for review in reviews}
    changed = Counter(old.sheet for key, old in before.items() if after[key].label != old.label)
    for sheet, labels in changed.items():
        log.warning("%s corrects %s that it had before.", _display_path(folder, sheet), counted(labels, "label"))
    if after:
        write_jsonl(folder / REVIEWS, after.values())


def _display_path(folder: Path, sheet: str) -> str:
    return os.path.normpath(folder / sheet)


def _settle(reviews: Iterable[Review]) -> dict[Case, Opinion]:
    """Each case's label. Where people differ among themselves, it is `depends`."""
    by_key: dict[str, list[Review]] = defaultdict(list)
    for review in reviews:
        by_key[review.case.key].append(review)
    return {
        last.case: last.label if all(other.label == last.label for other in others) else "depends"
        for *others, last in by_key.values()
    }


def _compare(reviews: Sequence[Review], folder: Path) -> ReviewSummary:
    by_sheet: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for review in reviews:
        if not review.case.disputed:
            by_sheet[review.sheet][review.label, review.case.intended] += 1
    settled = _settle(reviews).items()
    return ReviewSummary(
        labels=len(reviews),
        agreement=[agreement(_display_path(folder, sheet), JURY, labels) for sheet, labels in by_sheet.items()],
        disputed=sum(case.disputed for case, _ in settled),
        upheld=sum(case.disputed and label == case.intended for case, label in settled),
        overruled=sorted(case.row for case, label in settled if not case.disputed and label != case.intended),
    )
