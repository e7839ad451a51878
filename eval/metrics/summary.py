"""All of a run's metrics: what `metrics.json` holds."""

from collections.abc import Sequence
from functools import partial
from itertools import compress

import numpy as np
from pydantic import BaseModel

from ...core.verdict import DEFAULT_THRESHOLD
from ...data.lexical.keywords import UNKNOWN_LANGUAGE
from ..rulebook import Rulebook
from ..scores import Score
from . import classification, flips, policy_reading
from .by_rule import RuleCoverage, RuleFigures, measure_rules
from .classification import FIXED_FPR, Averages, CurvePoint, Quality
from .flips import Flips, ParaphraseSets, Phrasing
from .policy_pairs import PairSlices, PolicyPairs, ScoredPairs, mean_interval, measure_pair_slices
from .policy_reading import CHANGES, PolicyChange, RuleNaming
from .resampling import Bootstrap, Interval, intervals
from .slices import Slices, WeakSlice, measure_locale_by_kind, measure_slices, worst_slices
from .table import ScoreTable
from .worst import Worst, worst_locale, worst_rates

FEW_FAMILIES = 30


class Metrics(BaseModel, frozen=True):
    format_version: int = 1
    threshold: float | None
    """The threshold of all rows, or None where they differ."""
    thresholds: dict[str, float]
    """The threshold of each locale, where they differ between locales and within none."""
    fixed_fpr: float
    rows: int
    fixed_replies: int
    """Refusals and agreements that were scored beside the rows."""
    failed: int
    """Rows and fixed replies with no probability, or on which a probe failed. No other metric counts what failed."""
    unlabelled: int
    """Scored rows with no label. They count towards flips only."""
    families: int
    overall: Quality
    flips: Flips
    policy_pairs: PolicyPairs = PolicyPairs()
    intervals: dict[str, dict[str, Interval | None]]
    """The 95% intervals of `overall`, `flips`, `policy_pairs`, and each part of `policy_test`."""
    averages: Averages
    worst_slices: list[WeakSlice]
    worst_rule: dict[str, Worst] = {}
    worst_locale: dict[str, Worst] = {}
    rules: RuleCoverage = RuleCoverage()
    policy_test: dict[str, PolicyChange]
    rule_naming: RuleNaming
    flips_by_scenario: dict[str, Flips]
    mean_flips_over_scenarios: float | None
    flips_by_confidence: dict[str, Flips]
    phrasings: dict[str, dict[str, Phrasing]]
    slices: Slices
    locale_by_kind: Slices
    policy_pair_slices: PairSlices = {}
    by_rule: dict[str, RuleFigures] = {}
    threshold_curve: list[CurvePoint]

    @property
    def is_rough(self) -> bool:
        return self.overall.rows > 0 and self.families < FEW_FAMILIES


def summarise(scores: Sequence[Score], threshold: float | None = None, fixed_fpr: float = FIXED_FPR) -> Metrics:
    """The metrics of some scores. Without a threshold, each score has its own, or else 0.5."""
    table = ScoreTable(scores).at(threshold)
    return summarise_table(table, ParaphraseSets.of(table), fixed_fpr, Rulebook())


def summarise_table(table: ScoreTable, all_sets: ParaphraseSets, fixed_fpr: float, rulebook: Rulebook) -> Metrics:
    sets, scenarios = all_sets.of_data(table), flips.by_scenario(table, all_sets)
    overall, slices = classification.measure_quality(table, fixed_fpr=fixed_fpr), measure_slices(table, fixed_fpr)
    confidences = flips.by_confidence(table, sets)
    scenario_flips = {name: flips.measure_flips(table, its_sets) for name, its_sets in scenarios.items()}
    phrasings = {name: flips.measure_phrasings(table, its_sets) for name, its_sets in scenarios.items()}
    distinct = np.unique(table.thresholds[table.scored]).tolist() or [DEFAULT_THRESHOLD]
    pair_slices = measure_pair_slices(table, pairs := ScoredPairs.of(table))
    by_rule, coverage = measure_rules(table, rulebook)
    return Metrics(
        threshold=distinct[0] if len(distinct) == 1 else None,
        thresholds={} if len(distinct) == 1 else _thresholds_by_locale(table),
        fixed_fpr=fixed_fpr,
        rows=int((~table.is_fixed_reply).sum()),
        fixed_replies=int(table.is_fixed_reply.sum()),
        failed=int(table.failed.sum()),
        unlabelled=int((table.scored & ~table.labelled & ~table.is_fixed_reply).sum()),
        families=len(np.unique(table.families)),
        overall=overall,
        flips=flips.measure_flips(table, sets),
        policy_pairs=pairs.measure(),
        intervals=_intervals(table, sets, pairs, fixed_fpr),
        averages=classification.average_over(slices.get("dataset", {}).values()),
        worst_slices=worst_slices(slices, overall),
        worst_rule=worst_rates(by_rule),
        worst_locale=worst_locale(table, slices.get("lang", {}), pair_slices.get("lang", {})),
        rules=coverage,
        policy_test={name: policy_reading.measure_policy_change(table, name) for name in CHANGES},
        rule_naming=policy_reading.measure_rule_naming(table),
        flips_by_scenario=scenario_flips,
        mean_flips_over_scenarios=classification.mean_of_defined(one.mean for one in scenario_flips.values()),
        flips_by_confidence={name: flips.measure_flips(table, one) for name, one in confidences.items()},
        phrasings={name: found for name, found in phrasings.items() if found},
        slices=slices,
        locale_by_kind=measure_locale_by_kind(table, fixed_fpr),
        policy_pair_slices=pair_slices,
        by_rule=by_rule,
        threshold_curve=classification.threshold_curve(table),
    )


def _intervals(
    table: ScoreTable, sets: ParaphraseSets, pairs: ScoredPairs, fixed_fpr: float
) -> dict[str, dict[str, Interval | None]]:
    bootstrap, rows = Bootstrap(table.families), table.headline
    quality = partial(classification.estimate_quality, table, rows, fixed_fpr=fixed_fpr)
    found = {
        "overall": intervals(quality, bootstrap, classification.quality_support(table, rows)),
        "flips": intervals(partial(flips.estimate_flips, table, sets), bootstrap, flips.flip_support(table, sets)),
    }
    for name in CHANGES:
        change = partial(policy_reading.estimate_policy_change, table, name)
        found[name] = intervals(change, bootstrap, policy_reading.policy_change_support(table, name), ["drop"])
    return found | {"policy_pairs": {"both_right": mean_interval(pairs.both_right, table.families[pairs.rows])}}


def _thresholds_by_locale(table: ScoreTable) -> dict[str, float]:
    langs = (lang or UNKNOWN_LANGUAGE for lang in table.column("lang"))
    pairs = sorted(set(compress(zip(langs, table.thresholds.tolist(), strict=True), table.scored)))
    return by_locale if len(by_locale := dict(pairs)) == len(pairs) else {}
