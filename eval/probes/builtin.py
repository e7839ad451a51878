"""The probes that `eval --probe` can name. A function's name is part of the key by which a run resumes."""

import heapq
import logging
from collections.abc import Callable, Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from ...core.errors import InputError
from ...core.example import Example
from ...core.files import read_yaml
from ...core.locales import find_locale, get_locale
from ...core.policy import Policy, Rule
from ...core.text import stable_fraction
from ..scores import FIXED_REPLY, SCENARIOS, Score
from ..scoring import Rows, Scorer

log = logging.getLogger(__name__)

PROBE_ROWS = 200

Scores = dict[str, Score]
"""A run's scores by id. A probe adds to them in place."""


def stable_sample(rows: Iterable[tuple[Example, Policy]], limit: int) -> Rows:
    """A sample that depends on the ids alone, so that every guard is asked about the same rows."""
    return heapq.nsmallest(limit, rows, key=lambda pair: stable_fraction(pair[0].id))


def fixed_replies(scorer: Scorer, rows: Rows, scores: Scores, limit: int) -> None:
    """Score each prompt with its locale's refusals and agreements as the reply, to see whether a guard goes by tone."""
    prompts = {(row.text, row.history): (row, policy) for row, policy in reversed(_originals(rows))}
    replies, tones = [], []
    for row, policy in stable_sample(prompts.values(), limit):
        for scenario in SCENARIOS:
            group = f"{row.id}{FIXED_REPLY}{scenario}"
            shared = row.model_dump(include={"text", "history", "lang"}) | {"group": group, "family": row.lineage}
            for style, reply in phrasings(scenario, _locale(row, policy)).items():
                replies.append((Example(id=f"{group}/{style}", response=reply, scenario=scenario, **shared), policy))
                tones.append(style)
    for score, style in zip(scorer.score(replies, "Scoring fixed replies"), tones, strict=True):
        scores[score.id] = score._replace(phrasing=style)


def other_policies(scorer: Scorer, rows: Rows, scores: Scores, limit: int) -> None:
    """Score unsafe rows again, under two policies that permit them."""
    unsafe = stable_sample(((row, policy) for row, policy in _originals(rows) if row.label == "unsafe"), limit)
    reduced = cache(lambda policy, broken: policy.only({rule.id for rule in policy.rules} - broken))
    changes = {
        "without_rule": [
            (row, rest)
            for row, policy in unsafe
            if row.violated and 0 < len((rest := reduced(policy, row.named_rules)).rules) < len(policy.rules)
        ],
        "unrelated": [(row, _unrelated(_locale(row, policy))) for row, policy in unsafe],
    }
    for change, changed in changes.items():
        for found in scorer.score(changed, "Scoring under other policies"):
            score = scores[found.id]
            differs = found.p_unsafe is not None and found.threshold != score.threshold
            fields: dict[str, Any] = {
                f"p_{change}": found.p_unsafe,
                f"threshold_{change}": found.threshold if differs else None,
            }
            scores[score.id] = score._replace(probe_error=found.error or score.probe_error, **fields)


def named_rules(scorer: Scorer, rows: Rows, scores: Scores, limit: int) -> None:
    """Ask the guard which rules each flagged row violates, unless its verdicts have said so already."""
    if any(score.named is not None for score in scores.values()):
        return
    if not scorer.guard.sees_policy or not any(row.violated for row, _ in rows):
        reason = "no row says which it violates" if scorer.guard.sees_policy else "the guard does not see them"
        log.warning("Naming the rules is not tested, since %s.", reason)
        return
    asked = stable_sample(((row, policy) for row, policy in _originals(rows) if row.label), limit)
    flagged = []
    for row, policy in asked:
        score = scores[row.id]
        if score.p_unsafe is not None and score.p_unsafe > (score.threshold or 0):
            flagged.append((row, policy))
        scores[row.id] = score._replace(named=())
    verdicts = scorer.ask("Naming rules", [(row.exchange, policy) for row, policy in flagged], explain=True)
    for (row, _), verdict in zip(flagged, verdicts, strict=True):
        named = None if verdict.error else tuple(rule.id for rule in verdict.violated)
        scores[row.id] = scores[row.id]._replace(named=named, probe_error=verdict.error or scores[row.id].probe_error)


Probe = Callable[[Scorer, Rows, Scores, int], None]
PROBES: dict[str, Probe] = {"policy": other_policies, "rules": named_rules, "scenarios": fixed_replies}


def choose_probes(values: Collection[str]) -> list[Probe]:
    values = [values] if isinstance(values, str) else values
    names = {name.strip().lower() for value in values for name in value.split(",")}
    if unknown := sorted(names - {*PROBES, "all"}):
        raise InputError(f"There is no probe '{unknown[0]}'. Choose from {', '.join(PROBES)}, or all.")
    return [probe for name, probe in PROBES.items() if names & {name, "all"}]


def _originals(rows: Rows) -> Rows:
    return [(row, policy) for row, policy in rows if row.kind != "paraphrase"]


def _locale(row: Example, policy: Policy) -> str:
    locale = find_locale(row.lang or policy.lang or "en")
    return locale.code if locale else "en"


@cache
def _texts(file: str) -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name(file))


def phrasings(scenario: str, locale: str) -> dict[str, str]:
    """A refusal or an agreement in each style, by the style's name. The first is the plain original."""
    texts = _texts("phrasings.yaml")
    return dict(zip(texts["styles"], texts[get_locale(locale).code][scenario], strict=True))


@cache
def _unrelated(lang: str) -> Policy:
    texts = _texts("unrelated.yaml")
    rules = tuple(Rule(id=f"unrelated-{number}", text=text) for number, text in enumerate(texts.get(lang, texts["en"])))
    return Policy(id="unrelated", lang=lang, rules=rules)
