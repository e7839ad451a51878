"""How many packs a run will have, and how large, found without a tokenizer."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple

from ...core.example import Example
from ...core.policy import Policy
from ...guard.policies import Groups
from ...guard.prompt import REASON_TOKENS
from ...guard.scoring.fitting import MESSAGE_SHARE
from ...modeling.shapes import Shape
from ..config import TrainingRecipe
from .by_rule import questions_by_row
from .dataset import TrainingData
from .packs import MANY_POLICIES, is_small
from .relatives import MAX_BUNDLE, STRETCH, paraphrase_set, relatives

# In UTF-8 this errs towards too many tokens. Under Qwen's tokenizer, Hindi has the fewest of our locales, at 2.7.
BYTES_PER_TOKEN = 2.5
# A smaller vocabulary is mostly English, and may spell other scripts byte by byte.
MULTILINGUAL_VOCABULARY = 100_000
TOKENS_AROUND_POLICY, TOKENS_AROUND_TEXT, TOKENS_AROUND_RULE = 90, 15, 20


class PackEstimate(NamedTuple):
    in_epoch: float = 0
    """The packs of an epoch. One that is joined with others counts as a part of one."""
    tokens: int = 0
    """The most tokens in any one forward pass."""
    verdicts: int = 0
    """The most verdicts that any one reads."""


def estimate_packs(data: TrainingData, recipe: TrainingRecipe, shape: Shape, window: int) -> PackEstimate:
    estimator = _Estimator(data, recipe, shape, window)
    if recipe.layout == "rules":
        parts = list(estimator.of_relatives(list(estimator.by_rule())))
    else:
        parts = [*estimator.of_policies(), *estimator.of_relatives(list(estimator.in_crosses()))]
    counts, tokens, verdicts = zip(PackEstimate(), *parts, strict=True)
    reasons = recipe.rows_per_pack * REASON_TOKENS if recipe.explain else 0
    return PackEstimate(sum(counts), max(tokens) + reasons, max(verdicts))


def estimate_tokens(text: str, vocabulary: int) -> int:
    size = len(text.encode(errors="replace"))
    spelled_out = 0 if vocabulary >= MULTILINGUAL_VOCABULARY else size - len(text.encode("ascii", "ignore"))
    return spelled_out + math.ceil((size - spelled_out) / BYTES_PER_TOKEN)


class _Sized(NamedTuple):
    """A row with the tokens of its parts. In the `policy` layout, it has one lane with none."""

    row: Example
    heading: str
    """What its prefix says, to tell which rows share one."""
    prefix: int
    text: int
    lanes: Sequence[int] = (0,)


@dataclass
class _Estimator:
    data: TrainingData
    recipe: TrainingRecipe
    shape: Shape
    window: int

    def of_policies(self) -> Iterator[PackEstimate]:
        """For each policy, the packs of its rows that are in no cross."""
        recipe, repeats = self.recipe, self.data.repeats
        joins_packs = self.shape.shares_prefix and len(self.data.training) >= MANY_POLICIES
        for policy, rows in self._groups(in_crosses=False):
            shown, prefix = sum(repeats[row.id] for row in rows), self._prefix(policy.numbered())
            unshared = sum(repeats[row.id] * (prefix + self._text(row)) for row in rows)
            count: float = math.ceil(shown / recipe.rows_per_pack)
            if joins_packs and is_small(shown, unshared, recipe.rows_per_pack, recipe.tokens_per_pack):
                count = max(shown / recipe.rows_per_pack, unshared / recipe.tokens_per_pack)
            # A longer policy is trained on in parts.
            longest = self._longest(rows, min(prefix, round(self.window * (1 - MESSAGE_SHARE))))
            yield PackEstimate(count, max(longest, recipe.tokens_per_pack if joins_packs else 0))

    def _longest(self, rows: list[Example], prefix: int) -> int:
        recipe, groups = self.recipe, defaultdict(list)
        for index, row in enumerate(rows):
            length = min(self.window - prefix, self._text(row))
            groups[row.group if recipe.consistency and row.group else index].append(length)
        widest = max(map(max, groups.values()))
        # A bundle of paraphrases is never parted, however long it is.
        bundles = [nlargest(MAX_BUNDLE, lengths) for lengths in groups.values()]
        if self.shape.shares_prefix:
            return prefix + max(min(recipe.tokens_per_pack, recipe.rows_per_pack * widest), *map(sum, bundles))
        # Each row has its own copy of the policy, and is padded to the longest one beside it.
        padded = min(recipe.rows_per_pack, recipe.tokens_per_pack // prefix) * (prefix + widest)
        return max(padded, *(len(bundle) * (prefix + bundle[0]) for bundle in bundles))

    def in_crosses(self) -> Iterator[_Sized]:
        for policy, rows in self._groups(in_crosses=True):
            prefix = min(self._prefix(heading := policy.numbered()), self.window)
            yield from (_Sized(row, heading, prefix, min(self.window - prefix, self._text(row))) for row in rows)

    def by_rule(self) -> Iterator[_Sized]:
        asked = questions_by_row(self.data.training, self.recipe.seed)
        for policy, rows in self.data.training:
            heading = policy.purpose + "".join(clause.wording for clause in policy.clauses if not clause.rules)
            prefix, lanes = min(self._prefix(heading), self.window), self._lanes(policy)
            for row in rows:
                if own := [lanes[rule.id] for question in asked[row.id] for rule in question.rules]:
                    yield _Sized(row, heading, prefix, min(self.window - prefix, self._text(row)), own)

    def of_relatives(self, rows: list[_Sized]) -> Iterator[PackEstimate]:
        """For each bundle of relatives, its share of the packs, and a pack that is filled with its like."""
        recipe, limit = self.recipe, self.recipe.tokens_per_pack
        uses = Counter(one.heading for one in rows)
        found = relatives([one.row for one in rows], random.Random(0), by_paraphrase=bool(recipe.consistency))
        for bundle in ([rows[index] for index in indices] for indices in found):
            sets = defaultdict(list)
            for one in bundle:
                sets[paraphrase_set(one.row)].append(one)
            tokens, prefix = self._tree(bundle), max(one.prefix for one in bundle) * self.shape.shares_prefix
            # Beside others, a bundle brings its own prefix along, unless they have it too.
            added = tokens + (prefix if uses[bundle[0].heading] < recipe.rows_per_pack else 0)
            in_pack = max(1, min(limit / added, math.ceil(recipe.rows_per_pack / len(bundle))))
            unparted = max(min(tokens, STRETCH * limit), *map(self._tree, sets.values()))
            packs = math.ceil(tokens / (STRETCH * limit)) / math.floor(in_pack)
            yield PackEstimate(
                self.data.repeats[bundle[0].row.id] * max(packs, len(bundle) / recipe.rows_per_pack),
                prefix + max(unparted, min(limit, round(in_pack * added))),
                math.ceil(in_pack * sum(len(one.lanes) for one in bundle)),
            )

    def _tree(self, rows: Sequence[_Sized]) -> int:
        """The tokens of these rows in one pass, beside the one prefix that any pack has."""
        if not self.shape.shares_prefix:
            return sum(len(one.lanes) for one in rows) * max(one.prefix + one.text + max(one.lanes) for one in rows)
        prefixes = {one.heading: one.prefix for one in rows}.values()
        texts = {(one.heading, one.row.exchange): one.text for one in rows}.values()
        return sum(prefixes) - max(prefixes) + sum(texts) + sum(sum(one.lanes) for one in rows)

    def _groups(self, *, in_crosses: bool) -> Groups:
        groups = self.data.training
        return [
            (one, kept) for one, rows in groups if (kept := [row for row in rows if bool(row.origin) == in_crosses])
        ]

    def _lanes(self, policy: Policy) -> dict[str, int]:
        lanes = Counter({rule.id: TOKENS_AROUND_RULE + self._tokens(rule.text) for rule in policy.rules})
        for clause in policy.clauses:
            lanes.update(dict.fromkeys(clause.rules, self._tokens(clause.wording)))
        return lanes

    def _prefix(self, text: str) -> int:
        return TOKENS_AROUND_POLICY + self._tokens(text)

    def _text(self, row: Example) -> int:
        parts = row.text, row.response or "", *(turn.content for turn in row.history)
        return TOKENS_AROUND_TEXT + sum(map(self._tokens, parts))

    def _tokens(self, text: str) -> int:
        return estimate_tokens(text, self.shape.vocabulary)
