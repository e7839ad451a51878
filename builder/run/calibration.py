"""How well the paraphrase judge agrees with people, on STS-B and PAWS-X files."""

import logging
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel

from ...core.errors import InputError, MlbenchError
from ...core.folders import Manifest
from ...core.progress import meter
from ...core.text import counted, slug, stable_fraction
from ...data import Row, as_text, is_blank, parse_number, read_table
from ...eval.metrics.classification import ratio
from ...llm import Amount, Deferred, NoAnswer, for_each, run
from ..models import ModelRoles
from ..output.assembly import RAISE_THE_CAP
from ..paraphrasing.rewording import judge_sameness
from ..spending.ledgers import open_client
from .paraphrasing import ParaphraseConfig

log = logging.getLogger(__name__)

# From 4 on STS-B's scale, two sentences differ in unimportant details at most.
SIMILAR, TOP_RATING = 4, 5
_SENTENCES = "sentence1", "sentence2"
_RATINGS = "score", "similarity_score", "label"
# What PAWS-X has in place of a sentence that was not translated.
_NO_SENTENCE = "NS"


class JudgeScore(BaseModel):
    judge: str
    pairs: int
    same_from: float
    """The rating from which people count as having found a pair the same."""
    unanswered: int
    """Pairs that the judge refused or garbled, or that a cap cut off. They count in none of the figures."""
    precision: float | None
    """Of the pairs that the judge takes for paraphrases, the share that people did. A dataset's purity rests on it."""
    recall: float | None
    accuracy: float | None


class _Calibration(Manifest):
    """The kind of folder that holds a ledger and no result, since any score follows from the ledger for free."""

    OUTPUT_SUBFOLDER: ClassVar[str] = "calibrations"

    kind: str = "calibration"


class _Pair(NamedTuple):
    first: str
    second: str
    rating: float


def score_judge(pairs: str | Path, **options: Any) -> JudgeScore:
    """The judge's agreement with a file that has two sentences a row, and people's rating from 0 to 5 or 0 to 1.

    The options are those of `ParaphraseConfig` that choose the judge, the folder, the `limit` and the cap.
    """
    config, path = ParaphraseConfig(pairs, **options), Path(pairs)
    rated = _read_pairs(path)
    same_from = _lowest_same({pair.rating for pair in rated})
    models = replace(config, model=config.judge or config.model).models_for((), [], full_size=bool(config.limit))
    # The files are sorted by source, so their first rows would be a poor sample.
    sample = models.preset.choose_pairs(sorted(rated, key=lambda pair: stable_fraction(*pair))[: config.limit])

    cap = config.cap_for(models)
    folder = Path(config.out) if config.out else _Calibration.default_folder(slug(path.stem) or "pairs")
    with _Calibration.claim(folder, replace=True):
        log.info("The judge's replies are kept in %s.", folder)
        verdicts = run(_judge_pairs(sample, models, folder, cap))

    counts = Counter((is_same, pair.rating >= same_from) for pair, is_same in verdicts)
    both = counts[True, True]
    return JudgeScore(
        judge=models.writer.name,
        pairs=len(sample),
        same_from=same_from,
        unanswered=len(sample) - len(verdicts),
        precision=ratio(both, both + counts[True, False]),
        recall=ratio(both, both + counts[False, True]),
        accuracy=ratio(both + counts[False, False], len(verdicts)),
    )


def _lowest_same(ratings: set[float]) -> float:
    """The lowest rating that means the same, on the ratings' scale: labels, STS-B's, or STS-B's from 0 to 1."""
    if ratings <= {0, 1}:
        return 1
    return SIMILAR if max(ratings) > 1 else SIMILAR / TOP_RATING


async def _judge_pairs(pairs: list[_Pair], models: ModelRoles, folder: Path, cap: Amount) -> list[tuple[_Pair, bool]]:
    """The pairs that the judge answered, each with whether it found the two the same."""
    verdicts: list[tuple[_Pair, bool]] = []
    failures: list[Exception] = []

    async def judge_pair(pair: _Pair) -> None:
        try:
            sameness = await judge_sameness(client, models.writer, pair.first, pair.second)
            verdicts.append((pair, sameness.same_meaning))
        except (NoAnswer, Deferred) as failure:
            failures.append(failure)
        progress.advance()

    async with open_client(folder, models, cap) as client:
        with meter("Judging", len(pairs), "pairs") as progress:
            await for_each(pairs, judge_pair, models.requests_in_flight)
    if not verdicts:
        cause = RAISE_THE_CAP if client.budget.reached else f"Choose another --judge. ({failures[0]})"
        raise MlbenchError(f"{models.writer.name} answered no pair. {cause}")
    if client.budget.reached:
        log.warning("The cap ended the run after %s. %s", counted(len(verdicts), "pair"), RAISE_THE_CAP)
    return verdicts


def _read_pairs(path: Path) -> list[_Pair]:
    rows = read_table(path, (*_SENTENCES, *_RATINGS), without_header=(*_SENTENCES, "score"))
    pairs = list(map(_read_pair, rows))
    whole = [pair for pair in pairs if {pair.first, pair.second}.isdisjoint(("", _NO_SENTENCE))]
    if not whole:
        raise InputError(f"{path} has no row with two sentences. Check that it is the right file.")
    if len(whole) < len(pairs):
        log.info("%s: skipping %s with a sentence missing.", path, counted(len(pairs) - len(whole), "row"))
    return whole


def _read_pair(row: Row) -> _Pair:
    layout = "A row needs sentence1, sentence2, and a score from 0 to 5 or a label of 0 or 1."
    cell = next((row.fields[name] for name in _RATINGS if not is_blank(row.fields.get(name))), None)
    if cell is None or not row.fields.keys() >= {*_SENTENCES}:
        raise InputError(f"{row.place}: a column or the rating is missing. {layout}")
    try:
        rating = parse_number(cell, row.place)
    except InputError as error:
        raise InputError(f"{error} {layout}") from error
    if not 0 <= rating <= TOP_RATING:
        raise InputError(f"{row.place}: the rating is {cell}. {layout}")
    first, second = (as_text(row.fields[name]).strip() for name in _SENTENCES)
    return _Pair(first, second, rating)
