"""Filling the templates. Plots are SVG, so the reader's browser sets their text in any script."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
import numpy as np

from ...core.text import counted, figure, percent
from ..folder import RunManifest
from ..metrics.classification import bin_of
from ..metrics.flips import Sets
from ..metrics.sample import Sample
from ..metrics.slices import SLICED_BY
from ..metrics.summary import Metrics
from .listings import failures, flipped_sets, mistakes

if TYPE_CHECKING:
    from ..comparison.run import Comparison
    from ..shortcuts import Findings

HERE = Path(__file__).parent
BINS = 20
MAX_DOTS = 1500
FIGURE_NAMES = {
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


def render_run(run: RunManifest, metrics: Metrics, sample: Sample, sets: Sets) -> str:
    p_unsafe, unsafe = sample.p_unsafe[sample.headline], sample.unsafe[sample.headline]
    sides = {"unsafe": p_unsafe[unsafe], "safe": p_unsafe[~unsafe]}
    return _render(
        "run",
        run=run,
        metrics=metrics,
        slice_names=SLICED_BY,
        histograms={label: np.bincount(bin_of(ps, BINS), minlength=BINS).tolist() for label, ps in sides.items()},
        dots=_dots(sample, sets),
        mistakes=mistakes(sample),
        flipped=flipped_sets(sample, sets),
        failures=failures(sample),
    )


def render_audit(findings: "Findings") -> str:
    return _render("audit", found=findings)


def render_comparison(comparison: "Comparison") -> str:
    return _render("comparison", found=comparison)


def _dots(sample: Sample, sets: Sets) -> list[tuple[float, float, bool]]:
    """For some rewrites: the original's score, their own, and whether the verdicts differ."""
    originals = sets.originals.repeat(sets.sizes)
    rewrites = np.random.default_rng(0).permutation(np.flatnonzero(sets.members != originals))[:MAX_DOTS]
    return [
        (sample.p_unsafe[original], sample.p_unsafe[row], sample.flagged[original] != sample.flagged[row])
        for original, row in zip(originals[rewrites], sets.members[rewrites], strict=True)
    ]


def _render(page: str, **values: Any) -> str:
    return _templates().get_template(f"{page}.html.jinja").render(**values)


@cache
def _templates() -> jinja2.Environment:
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
    templates.globals.update(style=style, script=script, script_hash=script_hash, figure_names=FIGURE_NAMES)
    return templates
