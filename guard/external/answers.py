"""Reading a verdict, and its probability, from what a model wrote.

The whole answer must fit the guard's grammar, and the probability is read at the token where the label turned out to
stand. So no position is assumed, and a negated, mixed, empty or cut-off answer never passes for a verdict.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...core.text import fold, one_line
from ...core.verdict import DEFAULT_THRESHOLD
from .base import Adapter, NoVerdict

# The most that OpenAI and vLLM give.
ALTERNATIVES = 20
MIN_LABEL_SHARE = 0.5
# Servers show a token's white space as it is, not at all, or as their tokenizer stores it.
_SPACING = re.compile(r"[\s▁ĠĊ]|<0x0A>")


class Token(NamedTuple):
    text: str
    rivals: Sequence[tuple[str, float]]
    """The likeliest tokens at this place with their probabilities, itself among them."""


@dataclass(frozen=True)
class Answer:
    text: str
    tokens: Sequence[Token] = ()
    """Empty where a server gives no probabilities. Tokens of reasoning may come before those of the text."""
    cut_off: bool = False


@dataclass(frozen=True)
class Grammar:
    pattern: str
    """Its groups are `label`, or `request` and `response`, and perhaps `categories`."""
    labels: Mapping[str, bool]
    """Each label, and whether it counts as a violation."""
    open_ended: bool = False
    """Whether free text follows the label, which need not be waited for."""


class Reading(NamedTuple):
    p_unsafe: float
    categories: list[str]


class WritingGuard(Adapter):
    """A guard that is a language model."""

    def _read(self, answer: Answer | NoVerdict, grammar: Grammar, is_reply: bool) -> Reading:
        if isinstance(answer, NoVerdict):
            raise answer
        match, field = _parse(answer, grammar, is_reply)
        label = match[field].casefold()
        listed = (name.strip() for name in (match.groupdict().get("categories") or "").split(","))
        categories = [name for name in dict.fromkeys(listed) if name.casefold() not in ("", "none")]
        token = _token_at(answer.tokens, match.string, match.start(field))
        return Reading(self._probability(token, label, grammar.labels), categories)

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


def _token_at(tokens: Sequence[Token], text: str, position: int) -> Token | None:
    pieces = [_SPACING.sub("", token.text) for token in tokens]
    if (start := "".join(pieces).rfind(_SPACING.sub("", text))) < 0:
        return None
    to_go = start + len(_SPACING.sub("", text[:position]))
    for token, piece in zip(tokens, pieces, strict=True):
        if (to_go := to_go - len(piece)) < 0:
            return token
    return None


def _label_shares(token: Token, written: str, labels: Collection[str]) -> dict[str, float]:
    """A label's spellings count together. A long label is known by its start, of which one letter is too little."""
    shares = dict.fromkeys(labels, 0.0)
    for rival, probability in token.rivals:
        start = fold(_SPACING.sub("", rival))
        begun = [label for label in labels if len(start) > 1 and label.startswith(start)]
        if label := written if rival == token.text else next(iter(begun), None):
            shares[label] += probability
    return shares
