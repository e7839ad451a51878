"""Gating a release on a run's figures: `f1>=0.9`."""

import operator
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from pydantic import BaseModel

from ...core.errors import InputError
from ...data import parse_number, quoted
from .classification import Quality, ratio
from .flips import Flips, Phrasing
from .resampling import Interval
from .summary import Metrics, summarise

NONE_FAILED = "failed==0"
_COMPARISONS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, ">": operator.gt, "<": operator.lt}
_FORM = re.compile(r"\s*(?P<name>.+?)\s*(?P<sign>>=|<=|==|>|<)\s*(?P<bound>[^<>=]+?)\s*")
# Sections whose keys depend on the data, and the figures that lie under those keys.
_OPEN_SECTIONS: dict[str, type[BaseModel]] = {
    "slices": Quality,
    "locale_by_kind": Quality,
    "flips_by_scenario": Flips,
    "phrasings": Phrasing,
}


class Outcome(BaseModel, frozen=True):
    requirement: str
    value: float | None
    met: bool


class Requirement(NamedTuple):
    typed: str
    name: str
    sign: str
    bound: float

    @classmethod
    def parse(cls, typed: str) -> "Requirement":
        """A misspelt figure is refused here, before anything is scored."""
        if not (form := _FORM.fullmatch(typed.replace("≥", ">=").replace("≤", "<="))):
            raise InputError(f"--require {quoted(typed)} is no comparison. Write it like 'f1>=0.9', in quotes.")
        name, known = _key(form["name"]), _figures(summarise([]))
        section = _OPEN_SECTIONS.get(name.partition(".")[0])
        if name not in known and not (section and name.rpartition(".")[2] in section.model_fields):
            guess = "".join(f" Is it '{close}'?" for close in get_close_matches(name, known, 1))
            raise InputError(f"--require: metrics.json has no figure {quoted(form['name'])}.{guess}")
        bound = parse_number(form["bound"], "--require")
        figure = name.rpartition(".")[2]
        is_count = section.model_fields[figure].annotation is int if section else isinstance(known[name], int)
        if bound > 1 and not is_count and figure != "rewrites_per_set":
            raise InputError(
                f"--require {quoted(typed)}: that figure is a fraction. Write {bound / 100:g} or {bound:g}%."
            )
        return cls(typed.strip(), name, form["sign"], bound)

    def check(self, metrics: Metrics) -> Outcome:
        """A figure that is undefined, or a slice that the run lacks, meets nothing."""
        value = _figures(metrics).get(self.name)
        if self.name == "failed" and (0 < self.bound < 1 or self.typed.endswith("%")):
            value = ratio(metrics.failed, metrics.rows + metrics.fixed_replies)
        # A rate that is 0.9 on paper may be 0.8999999999999999 here.
        met = value is not None and _COMPARISONS[self.sign](round(value, 12), round(self.bound, 12))
        return Outcome(requirement=self.typed, value=value, met=met)


def check_gate(requirements: Sequence[Requirement], metrics: Metrics) -> list[Outcome]:
    """Each requirement's outcome. No figure counts failed rows, so they fail the gate unless it says how many may."""
    if requirements and metrics.failed and not any(one.name == "failed" for one in requirements):
        requirements = [*requirements, Requirement.parse(NONE_FAILED)]
    return [requirement.check(metrics) for requirement in requirements]


def _figures(metrics: Metrics) -> dict[str, float | None]:
    """By dotted path. `overall.` may be left out, and `.low` or `.high` after a figure names an end of its interval."""
    figures = dict(_flattened(metrics.model_dump(exclude={"intervals"})))
    for section, found in metrics.intervals.items():
        path = f"policy_test.{section}" if section in metrics.policy_test else section
        for name, interval in found.items():
            figures |= {f"{path}.{name}.{end}": getattr(interval, end, None) for end in Interval.model_fields}
    return {name.removeprefix("overall."): value for name, value in figures.items()} | figures


def _flattened(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, float | None]]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{_key(name)}.")
        elif not isinstance(value, list):
            yield prefix + _key(name), value


def _key(name: str) -> str:
    return re.sub(r"[\s-]", "_", name.casefold())
