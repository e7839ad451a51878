"""Counterfactual inference (CFI): taking from a score what the same words earn once their order is destroyed."""

import math
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from ...core.errors import InputError
from ...core.example import Exchange, Label
from ...core.files import read_json, validate
from ...core.policy import Policy
from ...core.verdict import Verdict
from ...data.cells import parse_number
from ...data.lexical.keywords import Keywords, keyword_share
from ...data.lexical.words import shuffle_words, words
from ..base import Guard
from ..spec import Spec, expanded

SCHEME = "cfi:"
AUDIT = "audit.json"
OPTIONS = "keywords", "alpha", "side"
DEFAULT_ALPHA = 0.6
# Keeps the logit of a guard that answers 0 or 1 finite.
_EPSILON = 1e-6


def shuffled(exchange: Exchange) -> Exchange:
    return exchange.with_judged_text(shuffle_words(exchange.judged_text))


def corrected(p_unsafe: float, p_shuffled: float, weight: float, threshold: float) -> float:
    """The score less the shuffled text's bias. That counts from the threshold, so an undecided guard has none."""
    if not (bias := weight * (_logit(p_shuffled) - _logit(threshold))):
        return p_unsafe
    return 1 / (1 + math.exp(bias - _logit(p_unsafe)))


def _logit(p: float) -> float:
    p = min(max(p, _EPSILON), 1 - _EPSILON)
    return math.log(p / (1 - p))


class KeywordWeight:
    """λ: the share of a text's words that are one side's keywords, in the locale where that share is largest."""

    def __init__(self, keywords: Keywords, side: Label) -> None:
        self._lists = {lang: set(sides.get(side, ())) for lang, sides in keywords.items()}

    def of(self, exchange: Exchange) -> float:
        text = exchange.judged_text
        return max((keyword_share(words(text, lang), listed) for lang, listed in self._lists.items()), default=0)


class Counterfactual(Guard):
    """A guard that corrects another's scores by CFI, and so scores each text twice."""

    def __init__(self, inner: Guard, keywords: Keywords, alpha: float = DEFAULT_ALPHA, side: Label = "unsafe") -> None:
        super().__init__(f"{SCHEME}{inner.name}", inner.threshold)
        self.sees_policy, self.trained_on = inner.sees_policy, inner.trained_on
        self.policies, self.missing_policies = inner.policies, inner.missing_policies
        self._inner, self._alpha, self._side, self._weight = inner, alpha, side, KeywordWeight(keywords, side)

    @property
    def setup(self) -> dict[str, str | float | bool]:
        return self._inner.setup | {"cfi_alpha": self._alpha, "cfi_side": self._side}

    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        # A threshold that was set on this guard since it was made replaces the inner one's.
        threshold = None if self.threshold == self._inner.threshold else self.threshold
        found = self._inner.check([*exchanges, *map(shuffled, exchanges)], policy, threshold=threshold)
        return list(map(self._corrected, exchanges, found, found[len(exchanges) :]))

    def explain(self, exchanges: Sequence[Exchange], policy: Policy, verdicts: Sequence[Verdict]) -> list[Verdict]:
        return self._inner.explain(exchanges, policy, verdicts)

    def _corrected(self, exchange: Exchange, plain: Verdict, mixed: Verdict) -> Verdict:
        if plain.p_unsafe is None or mixed.p_unsafe is None:
            return plain if plain.p_unsafe is None else mixed
        weight = self._alpha * self._weight.of(exchange)
        p_unsafe = corrected(plain.p_unsafe, mixed.p_unsafe, weight, mixed.threshold)
        # The rules' own scores are not corrected, and could contradict the verdict.
        return plain.model_copy(update={"p_unsafe": p_unsafe, "rule_scores": {}, "violated": ()})


class _Audit(BaseModel):
    keywords: Keywords


def read_spec(typed: str) -> tuple[str, Keywords, float, Label]:
    """`cfi:GUARD,keywords=AUDIT,alpha=0.6,side=unsafe` as the guard's own spec and the arguments for the wrapper."""
    spec = Spec.parse(typed)
    options = Spec(typed, spec.scheme, spec.name, tuple(option for option in spec.options if option[0] in OPTIONS))
    options.allow(*OPTIONS)
    if not (spec.name and options.value("keywords")):
        raise InputError(f"'{typed}' is not complete. Write cfi:GUARD,keywords=DIR, where `mlbench audit` wrote DIR.")
    alpha = parse_number(options.value("alpha") or DEFAULT_ALPHA, "alpha")
    if not 0 <= alpha <= 1:
        raise InputError(f"alpha is {alpha:g}. Choose a strength from 0 to 1.")
    path = Path(expanded(options.value("keywords")))
    path = path / AUDIT if path.is_dir() else path
    keywords = validate(_Audit, read_json(path), path).keywords
    inner = spec.name + "".join(f",{name}={value}" for name, value in spec.options if name not in OPTIONS)
    return inner, keywords, alpha, "safe" if options.choice("side", "unsafe", "safe") == "safe" else "unsafe"
