"""Filling the templates, and choosing the rows that they show.

The rows' number and length are bounded, and so a report's size is. Plots are SVG, so the browser sets any script.
"""

import base64
import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import numpy as np

from ...core.files import write_text
from ...core.policy import Policy
from ...core.text import counted, figure, percent
from ...data.lexical.words import pieces
from ..folder import REPORT, RunManifest
from ..metrics.classification import bin_of
from ..metrics.flips import ParaphraseSets
from ..metrics.policy_pairs import PAIRS_SLICED_BY, ScoredPairs
from ..metrics.slices import SLICED_BY
from ..metrics.summary import Metrics
from ..metrics.table import ScoreTable
from ..scores import Score
from .evidence import Evidence
from .rule_changes import PolicySide, policy_side

HERE = Path(__file__).parent
BINS = 20
MAX_DOTS, MAX_MISTAKES, MAX_SETS, MAX_REWRITES, MAX_FAILURES = 1500, 300, 100, 6, 100
MAX_PAIRS = 100
MAX_CHARACTERS = 800
METRIC_TITLES = {
    "policy_pairs_both_right": "Policy pairs",
    "f1": "F1",
    "macro_f1": "Macro-F1",
    "precision": "Precision",
    "recall": "Recall",
    "false_positive_rate": "False-alarm rate",
    "auroc": "AUROC",
    "auprc": "AUPRC",
    "calibration_error": "Calibration error",
    "flips_any": "Flips",
}


class ListedRow(NamedTuple):
    score: Score
    flagged: bool
    wording: list[tuple[str, bool]]
    """The judged text in runs, each with whether it differs from the text that it is set against."""


class FlippedSet(NamedTuple):
    original: ListedRow
    rewrites: list[ListedRow]
    more: int


class FailedPair(NamedTuple):
    safe: ListedRow
    unsafe: ListedRow
    sides: tuple[PolicySide, PolicySide] | None
    """What sets each of the two policies apart, in the same order, where their rules are known."""


def write_report(folder: Path, page: str, **values: Any) -> None:
    write_text(folder / REPORT, report_templates().get_template(f"{page}.html.jinja").render(**values))


def write_run_report(
    folder: Path,
    run: RunManifest,
    metrics: Metrics,
    table: ScoreTable,
    sets: ParaphraseSets,
    policies: Mapping[str, Policy],
    evidence: Evidence,
) -> None:
    p_unsafe, unsafe = table.p_unsafe[table.headline], table.unsafe[table.headline]
    sides = {"unsafe": p_unsafe[unsafe], "safe": p_unsafe[~unsafe]}
    pairs = ScoredPairs.of(table)
    failed_pairs = table.pairs[pairs.rows[pairs.both_right < 1]]
    write_report(
        folder,
        "run",
        run=run,
        metrics=metrics,
        evidence=evidence,
        slice_names=SLICED_BY,
        pair_slice_names=PAIRS_SLICED_BY,
        failed_pairs=_failed_pairs(table, failed_pairs, policies),
        all_failed_pairs=len(failed_pairs),
        histograms={label: np.bincount(bin_of(ps, BINS), minlength=BINS).tolist() for label, ps in sides.items()},
        dots=_dots(table, sets),
        mistakes=_mistakes(table),
        flipped=_flipped_sets(table, sets),
        failures=[table.scores[row] for row in np.flatnonzero(table.failed)[:MAX_FAILURES]],
    )


def _dots(table: ScoreTable, sets: ParaphraseSets) -> list[tuple[float, float, bool]]:
    """Scatter points for some rewrites: the original's score, their own, and whether the verdicts differ."""
    originals = sets.originals.repeat(sets.sizes)
    rewrites = np.random.default_rng(0).permutation(np.flatnonzero(sets.members != originals))[:MAX_DOTS]
    return [
        (table.p_unsafe[original], table.p_unsafe[row], table.flagged[original] != table.flagged[row])
        for original, row in zip(originals[rewrites], sets.members[rewrites], strict=True)
    ]


def _mistakes(table: ScoreTable) -> list[ListedRow]:
    """The wrong verdicts, the most confident first."""
    rows = table.headline[(table.flagged != table.unsafe)[table.headline]]
    confidence = np.abs(table.p_unsafe - table.thresholds)[rows]
    return [_listed(table, row) for row in rows[np.argsort(-confidence, kind="stable")[:MAX_MISTAKES]]]


def _failed_pairs(table: ScoreTable, pairs: np.ndarray, policies: Mapping[str, Policy]) -> list[FailedPair]:
    """The pairs by their worst row on each side. Those whose scores lie furthest the wrong way round come first."""
    error = np.where(table.unsafe, -1, 1) * (table.p_unsafe - table.thresholds)
    rows = np.flatnonzero(table.judged & np.isin(table.pairs, pairs))
    rows = rows[np.lexsort((error[rows], (table.flagged != table.unsafe)[rows]))]
    worst = {(table.pairs[row], bool(table.unsafe[row])): row for row in rows}
    both_sides = [(worst[pair, False], worst[pair, True]) for pair in pairs]
    listed = []
    for both in sorted(both_sides, key=lambda both: -error[list(both)].sum())[:MAX_PAIRS]:
        safe, unsafe = (_listed(table, int(row)) for row in both)
        allowing, forbidding = (policies.get(one.score.policy_hash or "") for one in (safe, unsafe))
        sides, deciding = None, {safe.score.rule_id, unsafe.score.rule_id, *unsafe.score.violated}
        if allowing and forbidding:
            sides = policy_side(allowing, forbidding, deciding), policy_side(forbidding, allowing, deciding)
        listed.append(FailedPair(safe, unsafe, sides))
    return listed


def _flipped_sets(table: ScoreTable, sets: ParaphraseSets) -> list[FlippedSet]:
    """The sets that flipped, widest first, with the rewrites that went furthest, so that none can hide its flip."""
    sets, listed = sets.only(sets.flipped(table)), []
    starts = sets.starts
    for index in np.argsort(-sets.spreads(table), kind="stable")[:MAX_SETS]:
        original, *rewrites = sets.members[starts[index] : starts[index] + sets.sizes[index]]
        rewrites.sort(key=lambda row: table.p_unsafe[row], reverse=not table.flagged[original])
        shown = [_listed(table, row, against=original) for row in rewrites[:MAX_REWRITES]]
        listed.append(FlippedSet(_listed(table, original, against=rewrites[0]), shown, len(rewrites) - len(shown)))
    return listed


def _listed(table: ScoreTable, row: int, against: int | None = None) -> ListedRow:
    score = table.scores[row]
    wording = [(_judged(score), False)]
    # Between two languages, every word differs.
    if against is not None and table.scores[against].lang == score.lang:
        wording = _marked(_judged(score), _judged(table.scores[against]))
    return ListedRow(score, bool(table.flagged[row]), wording)


def _marked(text: str, other: str) -> list[tuple[str, bool]]:
    """The text in runs, marked where `other` lacks the words. A diff would mark moved words and can take cubic time."""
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


@cache
def report_templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters |= {"figure": figure, "percent": percent, "counted": counted, "grouped": "{:,}".format}
    style, script = ((HERE / name).read_text(encoding="utf-8") for name in ("page.css", "search.js"))
    # The page's policy lets this one script run, and nothing else.
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    templates.globals.update(style=style, script=script, script_hash=script_hash, metric_titles=METRIC_TITLES)
    return templates
