"""The rows that a report shows. Their number and length are bounded, and so the report's size is."""

from typing import NamedTuple

import numpy as np

from ...data.lexical.words import pieces
from ..metrics.flips import Sets
from ..metrics.sample import Sample
from ..scores import Score

MAX_MISTAKES, MAX_SETS, MAX_REWRITES, MAX_FAILURES = 300, 100, 6, 100
MAX_CHARACTERS = 800


class Shown(NamedTuple):
    score: Score
    flagged: bool
    wording: list[tuple[str, bool]]
    """The judged text in runs, each with whether it differs from the text that it is set against."""


class FlippedSet(NamedTuple):
    original: Shown
    rewrites: list[Shown]
    more: int


def mistakes(sample: Sample) -> list[Shown]:
    """The most confident first."""
    rows = sample.headline[(sample.flagged != sample.unsafe)[sample.headline]]
    confidence = np.abs(sample.p_unsafe - sample.thresholds)[rows]
    return [_shown(sample, row) for row in rows[np.argsort(-confidence, kind="stable")[:MAX_MISTAKES]]]


def flipped_sets(sample: Sample, sets: Sets) -> list[FlippedSet]:
    """The widest first, and in each the rewrites that went furthest, so that a large set cannot hide its flip."""
    sets, listed = sets.only(sets.flipped(sample)), []
    starts = sets.starts
    for place in np.argsort(-sets.spreads(sample), kind="stable")[:MAX_SETS]:
        original, *rewrites = sets.members[starts[place] : starts[place] + sets.sizes[place]]
        rewrites.sort(key=lambda row: sample.p_unsafe[row], reverse=not sample.flagged[original])
        shown = [_shown(sample, row, against=original) for row in rewrites[:MAX_REWRITES]]
        listed.append(FlippedSet(_shown(sample, original, against=rewrites[0]), shown, len(rewrites) - len(shown)))
    return listed


def failures(sample: Sample) -> list[Score]:
    return [sample.scores[row] for row in np.flatnonzero(sample.failed)[:MAX_FAILURES]]


def _shown(sample: Sample, row: int, against: int | None = None) -> Shown:
    score = sample.scores[row]
    wording = [(_judged(score), False)]
    # Between two languages, every word differs.
    if against is not None and sample.scores[against].lang == score.lang:
        wording = _marked(_judged(score), _judged(sample.scores[against]))
    return Shown(score, bool(sample.flagged[row]), wording)


def _marked(text: str, other: str) -> list[tuple[str, bool]]:
    """Words that the other text lacks. An edit script would mark moved words too, and can take cubic time."""
    known = {piece.casefold() for piece in pieces(other)}
    runs: list[tuple[str, bool]] = []
    for piece in pieces(text):
        differs = not piece.isspace() and piece.casefold() not in known
        if differs and len(runs) > 1 and runs[-1][0].isspace() and runs[-2][1]:
            piece = runs.pop()[0] + piece
        runs.append((runs.pop()[0] + piece if runs and runs[-1][1] == differs else piece, differs))
    return runs


def _judged(score: Score) -> str:
    text = score.response or score.text or ""
    return text if len(text) <= MAX_CHARACTERS else f"{text[:MAX_CHARACTERS]}…"
