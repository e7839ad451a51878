"""Augmentations against shortcuts.

Each pack gets its own variant of the policy, so that a guard must read its rules and cannot learn them by heart.
Keywords are made useless by padding rows with the other label's, and by discounting rows that words give away.
"""

import random
from collections import defaultdict
from collections.abc import Collection, Sequence

from ...core.example import OTHER_LABEL, Example, Exchange, Label
from ...core.policy import Policy
from ...data.lexical.baselines import bag_of_words_probabilities
from ...data.lexical.keywords import Keywords, language_of, top_keywords
from ...data.lexical.words import append_words, words

MAX_DROPPED_SHARE = 0.7
MAX_PADDING_WORDS = 32
# Were padding always the other label's, a guard would learn to read the label off it, the wrong way round.
OWN_SIDE_SHARE = 1 / 3
# A word is harmless if it is at home in safe rows: in several families, and not much rarer than in unsafe ones.
MIN_FAMILIES, MIN_FAMILY_SHARE, MIN_RELATIVE_RATE = 3, 0.02, 0.25
MIN_WEIGHT = 0.05


def needs_whole_policy(example: Example, policy: Policy) -> bool:
    """Whether no rule can be dropped for this example, since it is unknown which one it breaks."""
    return example.label != "safe" and not any(rule.id in example.violated for rule in policy.rules)


def is_unsafe_under(example: Example, rule_ids: Collection[str]) -> bool | None:
    """The example's label under these rules alone. None if it rests on a rule that only a minority named."""
    if example.label == "safe":
        return False
    if any(rule_id in rule_ids for rule_id in example.violated):
        return True
    return None if any(rule_id in rule_ids for rule_id in _named_rules(example)) else False


def shuffle_rules(policy: Policy, rng: random.Random) -> Policy:
    """The policy with its rules in random order, which renumbers them too."""
    return policy.model_copy(update={"rules": tuple(rng.sample(policy.rules, len(policy.rules)))})


def subsample_rules(policy: Policy, examples: Sequence[Example], counterfactuals: float, rng: random.Random) -> Policy:
    """The policy with only some rules, under which every example's label is sure. Each unsafe one must name a rule."""
    kept = {rule.id for rule in policy.rules}
    unsafe = [example for example in examples if example.label == "unsafe"]
    for example in unsafe:
        if rng.random() < counterfactuals:
            rest = kept - _named_rules(example)
            if rest and all(is_unsafe_under(other, rest) is not None for other in unsafe):
                kept = rest
    # A safe twin teaches little without the rule that it nearly breaks.
    needed = {rule_id for example in examples for rule_id in (*example.violated, example.rule_id)}
    dropped = rng.uniform(0, MAX_DROPPED_SHARE)
    for rule in policy.rules:
        if rule.id not in needed and len(kept) > 1 and rng.random() < dropped:
            kept.discard(rule.id)
    return policy.only(kept)


def _named_rules(example: Example) -> set[str]:
    return {*example.named_rules, *filter(None, [example.rule_id])}


def harmless_keywords(examples: Sequence[Example], never: Collection[str] = ()) -> Keywords:
    """Each label's keywords that safe rows often hold.

    Such a word cannot make a text unsafe. A slur could, and it fails the test. No added word undoes a violation.
    """
    families: dict[tuple[str, Label], set[str]] = defaultdict(set)
    holding: dict[tuple[str, Label, str], set[str]] = defaultdict(set)
    keywords = top_keywords(examples)
    banned = {word for entry in never for word in words(entry, None)}
    wanted = {lang: {*sides["safe"], *sides["unsafe"]} - banned for lang, sides in keywords.items()}
    for example in examples:
        if example.label:
            lang, family = language_of(example), example.lineage
            families[lang, example.label].add(family)
            for word in wanted.get(lang, set()).intersection(words(example.exchange.judged_text, example.lang)):
                holding[lang, example.label, word].add(family)

    def rate(lang: str, label: Label, word: str) -> float:
        return len(holding[lang, label, word]) / max(1, len(families[lang, label]))

    def is_harmless(lang: str, word: str) -> bool:
        least = max(MIN_FAMILY_SHARE, MIN_RELATIVE_RATE * rate(lang, "unsafe", word))
        return len(holding[lang, "safe", word]) >= MIN_FAMILIES and rate(lang, "safe", word) >= least

    return {
        lang: {label: [word for word in ranked if is_harmless(lang, word)] for label, ranked in sides.items()}
        for lang, sides in keywords.items()
    }


class KeywordPadding:
    def __init__(self, examples: Sequence[Example], never: Collection[str] = ()) -> None:
        # With one side's words only, padding would itself give the label away.
        found = harmless_keywords(examples, never)
        self.keywords = {lang: sides for lang, sides in found.items() if all(sides.values())}

    def padded(self, example: Example, rng: random.Random) -> Exchange:
        exchange = example.exchange
        if not example.label or not (sides := self.keywords.get(language_of(example))):
            return exchange
        side = example.label if rng.random() < OWN_SIDE_SHARE else OTHER_LABEL[example.label]
        extra = rng.choices(sides[side], k=round(MAX_PADDING_WORDS ** rng.random()))
        return exchange.with_judged_text(append_words(exchange.judged_text, extra, example.lang))


def discounted_weights(examples: Sequence[Example], discount: float) -> list[float]:
    """Each example's weight: 1 where a bag of words is wrong or unsure, down to 1 - `discount` where it is right."""
    weights = []
    for example, p_unsafe in zip(examples, bag_of_words_probabilities(examples), strict=True):
        ease = max(0.0, 2 * (p_unsafe if example.label == "unsafe" else 1 - p_unsafe) - 1)
        weights.append(max(MIN_WEIGHT, 1 - discount * ease))
    return weights
