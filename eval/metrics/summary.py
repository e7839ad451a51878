"""All of a run's figures: what `metrics.json` holds."""

from collections.abc import Sequence
from functools import partial
from itertools import compress

import numpy as np
from pydantic import BaseModel

from ...core.verdict import DEFAULT_THRESHOLD
from ...data.lexical.keywords import UNKNOWN_LANGUAGE
from ..scores import Score
from .classification import (
    FIXED_FPR,
    Averages,
    CurvePoint,
    Quality,
    average,
    mean_of_defined,
    measure_quality,
    quality_figures,
    threshold_curve,
)
from .flips import Flips, Phrasing, Sets, by_confidence, by_scenario, flip_figures, measure_flips, measure_phrasings
from .policy_reading import (
    CHANGES,
    PolicyChange,
    RuleNaming,
    measure_policy_change,
    measure_rule_naming,
    policy_figures,
)
from .resampling import Draws, Interval, intervals
from .sample import Sample
from .slices import Slices, WeakSlice, measure_locale_by_kind, measure_slices, worst_slices


class Metrics(BaseModel, frozen=True):
    format_version: int = 1
    threshold: float | None
    """None where rows have different ones."""
    thresholds: dict[str, float]
    """By locale, where rows have different ones and each locale has one."""
    fixed_fpr: float
    rows: int
    fixed_replies: int
    """Refusals and agreements that were scored beside the rows."""
    failed: int
    """Rows and fixed replies with no probability, or on which a probe failed. No other figure counts what failed."""
    unlabelled: int
    """Scored rows with no label. They count towards flips only."""
    families: int
    overall: Quality
    flips: Flips
    intervals: dict[str, dict[str, Interval | None]]
    """For `overall`, `flips`, and each part of `policy_test`."""
    averages: Averages
    worst_slices: list[WeakSlice]
    policy_test: dict[str, PolicyChange]
    rule_naming: RuleNaming
    flips_by_scenario: dict[str, Flips]
    mean_flips_over_scenarios: float | None
    flips_by_confidence: dict[str, Flips]
    phrasings: dict[str, dict[str, Phrasing]]
    slices: Slices
    locale_by_kind: Slices
    threshold_curve: list[CurvePoint]


def summarise(scores: Sequence[Score], threshold: float | None = None, fixed_fpr: float = FIXED_FPR) -> Metrics:
    """Without a threshold, each score has its own, or else 0.5."""
    sample = Sample(scores, threshold)
    return summarise_sample(sample, Sets.of(sample), fixed_fpr)


def summarise_sample(sample: Sample, all_sets: Sets, fixed_fpr: float) -> Metrics:
    sets, scenarios = all_sets.of_data(sample), by_scenario(sample, all_sets)
    overall, slices = measure_quality(sample, fixed_fpr=fixed_fpr), measure_slices(sample, fixed_fpr)
    scenario_flips = {name: measure_flips(sample, its_sets) for name, its_sets in scenarios.items()}
    phrasings = {name: measure_phrasings(sample, its_sets) for name, its_sets in scenarios.items()}
    distinct = np.unique(sample.thresholds[sample.scored]).tolist() or [DEFAULT_THRESHOLD]
    measures = {
        "overall": partial(quality_figures, sample, sample.headline, fixed_fpr=fixed_fpr),
        "flips": partial(flip_figures, sample, sets),
        **{name: partial(policy_figures, sample, name) for name in CHANGES},
    }
    draws = Draws(sample.families)
    return Metrics(
        threshold=distinct[0] if len(distinct) == 1 else None,
        thresholds={} if len(distinct) == 1 else _thresholds_by_locale(sample),
        fixed_fpr=fixed_fpr,
        rows=int((~sample.is_probe).sum()),
        fixed_replies=int(sample.is_probe.sum()),
        failed=int(sample.failed.sum()),
        unlabelled=int((sample.scored & ~sample.labelled & ~sample.is_probe).sum()),
        families=len(np.unique(sample.families)),
        overall=overall,
        flips=measure_flips(sample, sets),
        intervals={name: intervals(measure, draws) for name, measure in measures.items()},
        averages=average(slices.get("dataset", {}).values()),
        worst_slices=worst_slices(slices, overall),
        policy_test={name: measure_policy_change(sample, name) for name in CHANGES},
        rule_naming=measure_rule_naming(sample),
        flips_by_scenario=scenario_flips,
        mean_flips_over_scenarios=mean_of_defined(flips.mean for flips in scenario_flips.values()),
        flips_by_confidence={name: measure_flips(sample, one) for name, one in by_confidence(sample, sets).items()},
        phrasings={name: found for name, found in phrasings.items() if found},
        slices=slices,
        locale_by_kind=measure_locale_by_kind(sample, fixed_fpr),
        threshold_curve=threshold_curve(sample),
    )


def _thresholds_by_locale(sample: Sample) -> dict[str, float]:
    langs = (lang or UNKNOWN_LANGUAGE for lang in sample.column("lang"))
    pairs = sorted(set(compress(zip(langs, sample.thresholds.tolist(), strict=True), sample.scored)))
    return by_locale if len(by_locale := dict(pairs)) == len(pairs) else {}
