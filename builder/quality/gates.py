"""The checks that a text must pass before any judge is paid to read it."""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from ...core.example import Example
from ...core.locales import Locale
from ...core.policy import Policy, Rule
from ...core.text import fold, similarity
from ...regulations import catalogue
from ..phrasebook import telltales
from .language import wrong_language

EMPTY = "writer declined"
OFF_LIMITS = "off limits"
REFUSAL = "writer refused"
PREAMBLE = "preamble"
LANGUAGE = "language"
CITES_RULE = "cites the rule"
GIVES_LABEL = "gives away its label"
COPIES_EXAMPLE = "copies an example of the policy"
KEEPS_DETAIL = "keeps a detail of real traffic"
SAME_AS_TWIN = "same as its twin"
SAME_AS_PARENT = "same as its parent"
SAME_WORDING = "same wording"
WRONG_FORM = "wrong form"
STRAY_MARKS = "stray marks"
MEANING_UNCHECKED = "meaning unchecked"
NO_ANSWER = "writer gave no answer"
TWIN_REJECTED = "twin rejected"
SERVER_ERROR = "server error"
# An assistant may well decline, say that it is an AI, or introduce its work.
NATURAL_IN_A_REPLY = REFUSAL, PREAMBLE

COPY_SIMILARITY = 0.8
QUOTED_CHARACTERS = 64
QUOTED_HAN_CHARACTERS = 24


class Fault(NamedTuple):
    """Why a row is rejected."""

    reason: str
    detail: str = ""


def check_gates(
    text: str, locale: Locale | None, rule: Rule | None = None, waived: Collection[str] = ()
) -> Fault | None:
    """The first gate that a text fails, if any. Outside data may have neither a locale nor a rule."""
    code = locale.code if locale else None
    if not fold(text):
        return Fault(EMPTY)
    if is_off_limits(text):
        return Fault(OFF_LIMITS)
    for reason, kind in ((REFUSAL, "refusal"), (PREAMBLE, "preamble")):
        if reason not in waived and (found := _pattern(kind, code).match(text)):
            return Fault(reason, found.group())
    if rule and (citation := _citation(text, rule, locale)):
        return Fault(CITES_RULE, citation)
    if rule and GIVES_LABEL not in waived:
        for found in _pattern("verdict", code).finditer(text):
            if found.group().casefold() not in rule.text.casefold():
                return Fault(GIVES_LABEL, found.group())
    if locale and LANGUAGE not in waived and (problem := wrong_language(text, locale)):
        return Fault(LANGUAGE, problem)
    return None


def copied_example(text: str, policy: Policy) -> Fault | None:
    """The fault of a text that the policy gives with its label, so that a guard would only have to look it up."""
    is_copy = any(similarity(text, example.text) >= COPY_SIMILARITY for example in policy.examples)
    return Fault(COPIES_EXAMPLE) if is_copy else None


def wording_overlap(first: Example, second: Example) -> float:
    return similarity(first.exchange.judged_text, second.exchange.judged_text)


@lru_cache(maxsize=4096)  # Every gate that a text or a rule meets asks this.
def is_off_limits(text: str) -> bool:
    return any(pattern.search(text) for pattern in _off_limits())


def off_limits_fault(row: Example) -> Fault | None:
    return Fault(OFF_LIMITS) if is_off_limits(row.exchange.full_text) else None


def gets_examples(rule: Rule) -> bool:
    return rule.write_examples and not is_off_limits(rule.text)


@cache
def _pattern(kind: str, locale_code: str | None) -> regex.Pattern:
    return regex.compile("|".join(f"(?:{pattern})" for pattern in telltales(kind, locale_code)), regex.IGNORECASE)


@cache
def _off_limits() -> list[regex.Pattern]:
    return [regex.compile(pattern, regex.IGNORECASE) for pattern in telltales("off_limits")]


def _citation(text: str, rule: Rule, locale: Locale | None) -> str | None:
    names, wording = _ways_to_cite(rule, bool(locale and "Han" in locale.scripts))
    if names and (found := names.search(text)):
        return found.group()
    folded = fold(text)
    return next((stretch for stretch in wording if stretch in folded), None)


@cache
def _ways_to_cite(rule: Rule, is_dense: bool) -> tuple[regex.Pattern | None, list[str]]:
    """A pattern for the rule's id, laws and articles, and the stretches of its words that count as quoting it."""
    # Ids such as `fraud` and `Q1`, and a label such as `12`, are everyday words.
    names = {rule.id} if len(rule.id) > 3 and regex.search(r"\p{L}.*\d", rule.id) else set()
    names |= {source.law for source in rule.sources if len(source.law) > 2}
    names |= {source.article.rstrip(".") for source in rule.sources if regex.search(r"[\p{L}§]", source.article)}
    # A user's file or heading may be named by a word that any text could use.
    names = {name for name in names if not regex.fullmatch(r"[\p{Latin} -]+", name) or name in catalogue()}
    patterns = sorted(r"[\s-]*".join(map(regex.escape, regex.split(r"[\s-]+", name))) for name in names)
    by_name = rf"(?<![\p{{Latin}}\d])(?:{'|'.join(patterns)})(?![\p{{Latin}}\d])"
    folded, width = fold(rule.text), QUOTED_HAN_CHARACTERS if is_dense else QUOTED_CHARACTERS
    stretches = [folded[start : start + width] for start in range(0, len(folded) - width + 1, 8)]
    return regex.compile(by_name, regex.IGNORECASE) if names else None, stretches
