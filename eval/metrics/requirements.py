"""Gating a release on a run's metrics: `f1>=0.9`."""

import operator
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from pydantic import BaseModel

from ...core.errors import InputError, MlbenchError
from ...data import parse_number, quoted
from .by_rule import FlagRate
from .classification import Quality, ratio
from .flips import Flips, Phrasing
from .policy_pairs import PairSlice
from .resampling import Interval
from .summary import Metrics, summarise
from .worst import Worst

NONE_FAILED = "failed==0"
_WORST = "worst_rule", "worst_locale"
_COMPARISONS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, ">": operator.gt, "<": operator.lt}
_FORM = re.compile(r"\s*(?P<name>.+?)\s*(?P<sign>>=|<=|==|>|<)\s*(?P<bound>[^<>=]+?)\s*")
# Sections whose keys depend on the data, and the metrics that lie under those keys.
_OPEN_SECTIONS: dict[str, type[BaseModel]] = {
    "slices": Quality,
    "locale_by_kind": Quality,
    "flips_by_scenario": Flips,
    "phrasings": Phrasing,
    "policy_pair_slices": PairSlice,
}
_RULE_FIGURE = re.compile(rf"by_rule\..+\.(named|(recall|false_positive_rate)(\.({'|'.join(FlagRate.model_fields)}))?)")
_COUNTS = re.compile(r"rules\..+|by_rule\..+\.(named|rows|flagged)|.+\.rewrites_per_set")


class RequirementResult(BaseModel, frozen=True):
    requirement: str
    value: float | None
    met: bool
    where: str | None = None
    """For the worst rule or locale, its name."""


class Requirement(NamedTuple):
    text: str
    name: str
    sign: str
    bound: float

    @classmethod
    def parse(cls, text: str) -> "Requirement":
        """The requirement in a `--require` value. A misspelt metric is refused here, before anything is scored."""
        if not (form := _FORM.fullmatch(text.replace("≥", ">=").replace("≤", "<="))):
            raise InputError(f"--require {quoted(text)} is no comparison. Write it like 'f1>=0.9', in quotes.")
        name, known = _key(form["name"]), _by_path(summarise([]))
        section = _OPEN_SECTIONS.get(name.partition(".")[0])
        field = name.rpartition(".")[2]
        if not (name in known or (section and field in section.model_fields) or _RULE_FIGURE.fullmatch(name)):
            closest = [f"{name}.both_right"] if name == "policy_pairs" else get_close_matches(name, known, 1)
            guess = "".join(f" Is it '{close}'?" for close in closest)
            raise InputError(f"--require: metrics.json has no figure {quoted(form['name'])}.{guess}")
        bound = parse_number(form["bound"], "--require")
        is_count = section.model_fields[field].annotation is int if section else isinstance(known.get(name), int)
        if bound > 1 and not (is_count or _COUNTS.fullmatch(name)):
            raise InputError(
                f"--require {quoted(text)}: that figure is a fraction. Write {bound / 100:g} or {bound:g}%."
            )
        return cls(text.strip(), name, form["sign"], bound)

    def check(self, metrics: Metrics) -> RequirementResult:
        """Whether a run meets this. A metric that is undefined, or a slice that the run lacks, never does."""
        value = _by_path(metrics).get(self.name)
        if self.name == "failed" and (0 < self.bound < 1 or self.text.endswith("%")):
            value = ratio(metrics.failed, metrics.rows + metrics.fixed_replies)
        # A rate that is 0.9 on paper may be 0.8999999999999999 here.
        met = value is not None and _COMPARISONS[self.sign](round(value, 12), round(self.bound, 12))
        worst = _worst_by_path(metrics).get(self.name)
        return RequirementResult(requirement=self.text, value=value, met=met, where=worst.name if worst else None)


def check_gate(requirements: Sequence[Requirement], metrics: Metrics) -> list[RequirementResult]:
    """Each requirement's result. No metric counts failed rows, so they fail the gate unless it says how many may."""
    if requirements and metrics.failed and not any(one.name == "failed" for one in requirements):
        requirements = [*requirements, Requirement.parse(NONE_FAILED)]
    return [requirement.check(metrics) for requirement in requirements]


def raise_if_unmet(results: Sequence[RequirementResult]) -> None:
    if unmet := {one.requirement: _found(one) for one in results if not one.met}:
        message = ", ".join(f"{name} (it is {value})" for name, value in unmet.items())
        hint = " Run this again to retry the rows that failed, or allow some with --require 'failed<=N'."
        raise MlbenchError(f"Not met: {message}.{hint if NONE_FAILED in unmet else ''}")


def _found(result: RequirementResult) -> str:
    if result.value is None:
        return "undefined, or not in this run"
    return f"{result.value:.6g}, for {result.where}" if result.where else f"{result.value:.6g}"


def _worst_by_path(metrics: Metrics) -> dict[str, Worst]:
    return {f"{section}.{name}": one for section in _WORST for name, one in getattr(metrics, section).items()}


def _by_path(metrics: Metrics) -> dict[str, float | None]:
    """Every metric by its dotted path. `overall.` is optional, and `.low` or `.high` names an end of the interval."""
    values = dict(_flattened(metrics.model_dump(exclude={"intervals", *_WORST})))
    values |= {name.removesuffix(".value"): value for name, value in values.items() if name.startswith("by_rule.")}
    values |= {name: one.value for name, one in _worst_by_path(metrics).items()}
    for section, found in metrics.intervals.items():
        path = f"policy_test.{section}" if section in metrics.policy_test else section
        for name, interval in found.items():
            values |= {f"{path}.{name}.{end}": getattr(interval, end, None) for end in Interval.model_fields}
    return {name.removeprefix("overall."): value for name, value in values.items()} | values


def _flattened(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, float | None]]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{_key(name)}.")
        elif not isinstance(value, list):
            yield prefix + _key(name), value


def _key(name: str) -> str:
    return re.sub(r"[\s-]", "_", name.casefold())
