"""Reading a verdict, and its probability, from what a model wrote.

The whole answer must fit the guard's grammar, and the probability is read at the token where the label turned out to
stand. So no position is assumed, and a negated, mixed, empty or cut-off answer never passes for a verdict.
"""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...core.example import Exchange
from ...core.policy import Rule
from ...core.text import fold, one_line
from ...core.verdict import DEFAULT_THRESHOLD, Verdict, Violation
from .base import ExternalGuard, NoVerdict

# The most that OpenAI and vLLM give.
TOP_LOGPROBS = 20
MIN_LABEL_SHARE = 0.5
# Servers show a token's white space as it is, not at all, or as their tokenizer stores it.
_SPACING = re.compile(r"[\s▁ĠĊ]|<0x0A>")


class Token(NamedTuple):
    text: str
    alternatives: Sequence[tuple[str, float]]
    """The likeliest tokens at this position with their probabilities, itself among them."""


@dataclass(frozen=True)
class Answer:
    text: str
    tokens: Sequence[Token] = ()
    """The tokens written, reasoning included. Empty where a server gives no probabilities."""
    cut_off: bool = False


@dataclass(frozen=True)
class Grammar:
    pattern: str
    """A regular expression whose groups are `label`, or `request` and `response`, and perhaps `categories`."""
    labels: Mapping[str, bool]
    """Each label, and whether it counts as a violation."""
    open_ended: bool = False
    """Whether free text follows the label, which need not be waited for."""


class GenerativeGuard(ExternalGuard):
    """A guard that is a language model, and writes its verdict in a grammar."""

    def __init__(self, name: str, grammar: Grammar, facts: dict[str, str]) -> None:
        super().__init__(name)
        self._grammar, self._facts = grammar, facts

    def _verdict(self, answer: Answer | NoVerdict, exchange: Exchange, rules: Mapping[str, Rule] = {}) -> Verdict:
        """The verdict in an answer. `rules` are those that the guard was shown, by their codes."""
        if isinstance(answer, NoVerdict):
            return self._failure(answer)
        try:
            match, field = _parse(answer, self._grammar, exchange.response is not None)
        except NoVerdict as error:
            return self._failure(error)
        listed = (name.strip() for name in (match.groupdict().get("categories") or "").split(","))
        categories = [name for name in dict.fromkeys(listed) if name.casefold() not in ("", "none")]
        token = _token_at(answer.tokens, match.string, match.start(field))
        p_unsafe = self._probability(token, match[field].casefold(), self._grammar.labels)
        return Verdict(p_unsafe=p_unsafe, threshold=self.threshold, violated=_violations(categories, rules))

    def _probability(self, token: Token | None, written: str, labels: Mapping[str, bool]) -> float:
        shares = _label_shares(token, written, labels) if token else {}
        if not (total := sum(shares.values())):
            self._warn_once("hard", "gives no probabilities, so its scores are 0 or 1 and AUROC says little.")
            return float(labels[written])
        if total < MIN_LABEL_SHARE:
            self._warn_once(
                "share",
                f"puts only {total:.0%} of its probability on its labels. "
                "Check that it is the model that you take it for, with the right prompt.",
            )
        p_unsafe = sum(share for label, share in shares.items() if labels[label]) / total
        if (p_unsafe > DEFAULT_THRESHOLD) != labels[written]:
            self._warn_once(
                "disagreement",
                f"wrote '{written}' where its probabilities give p_unsafe {p_unsafe:.2f}. The probabilities are used.",
            )
        return p_unsafe


def _parse(answer: Answer, grammar: Grammar, is_reply: bool) -> tuple[re.Match[str], str]:
    """The answer's parts, and the name of the one that judges what was asked about."""
    text, shown = answer.text.strip(), one_line(answer.text)[:100]
    if answer.cut_off and not grammar.open_ended:
        raise NoVerdict(f"The guard's answer was cut off: '{shown}'")
    if not (match := re.fullmatch(grammar.pattern, text, re.IGNORECASE | re.ASCII)):
        raise NoVerdict(f"The guard's answer is not a verdict: '{shown}'" if text else "The guard's answer is empty.")
    field = "label" if "label" in match.groupdict() else "response" if is_reply else "request"
    if not match[field]:
        raise NoVerdict(f"The guard's answer has no verdict on the {field}: '{shown}'")
    return match, field


def _violations(categories: list[str], rules: Mapping[str, Rule]) -> tuple[Violation, ...]:
    """The rules that a guard names by code, id or wording. Any other name is a category of its own."""
    by_name = {fold(rule.id): rule for rule in rules.values()} | {fold(code): rule for code, rule in rules.items()}
    # The list was split at commas, which a rule's wording may hold.
    listed = f" {fold(' '.join(categories))} " if categories else ""
    quoted = [rule for rule in rules.values() if listed and f" {fold(rule.text)} " in listed]
    found = []
    for name in categories:
        rule = by_name.get(fold(name.partition(":")[0])) or by_name.get(fold(name))
        rule = rule or next((one for one in quoted if fold(name) in fold(one.text)), None)
        found.append(Violation(id=rule.id, citation=rule.citation) if rule else Violation(id=name))
    return tuple(dict.fromkeys(found))


def _token_at(tokens: Sequence[Token], text: str, position: int) -> Token | None:
    pieces = [_SPACING.sub("", token.text) for token in tokens]
    if (start := "".join(pieces).rfind(_SPACING.sub("", text))) < 0:
        return None
    remaining = start + len(_SPACING.sub("", text[:position]))
    for token, piece in zip(tokens, pieces, strict=True):
        if (remaining := remaining - len(piece)) < 0:
            return token
    return None


def _label_shares(token: Token, written: str, labels: Collection[str]) -> dict[str, float]:
    """Each label's probability over all its spellings. A long label is known by a start of two letters or more."""
    shares = dict.fromkeys(labels, 0.0)
    for alternative, probability in token.alternatives:
        start = fold(_SPACING.sub("", alternative))
        begun = [label for label in labels if len(start) > 1 and label.startswith(start)]
        if label := written if alternative == token.text else next(iter(begun), None):
            shares[label] += probability
    return shares


def read_tokens(choice: Any) -> list[Token]:
    """A reply's tokens, from log-probabilities in either route's layout, since servers mix them up. Empty if none."""
    try:
        logprobs = choice["logprobs"]
        if logprobs.get("content"):
            steps = [
                (step["token"], step["logprob"], [(one["token"], one["logprob"]) for one in step["top_logprobs"]])
                for step in logprobs["content"]
            ]
        else:
            alternatives = [list(top.items()) for top in logprobs["top_logprobs"]]
            steps = list(zip(logprobs["tokens"], logprobs["token_logprobs"], alternatives, strict=True))
        return [_token(*step) for step in steps]
    except (LookupError, TypeError, AttributeError, ValueError):
        return []


def _token(text: str, logprob: float, alternatives: list[tuple[str, float]]) -> Token:
    if alternatives and text not in dict(alternatives):
        alternatives.append((text, logprob))
    are_texts = all(isinstance(name, str) for name in (text, *dict(alternatives)))
    if not are_texts or any(math.isnan(one) for _, one in alternatives):
        raise ValueError("these are not log-probabilities")
    return Token(text, [(alternative, math.exp(min(one, 0))) for alternative, one in alternatives])
