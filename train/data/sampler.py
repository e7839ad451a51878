"""Sampling every pack of a run, in order. They follow from the seed alone, so all ranks and a resumed run agree."""

import math
import random
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, cycle, groupby, islice

from ...core.example import Label
from ...guard.prompt import GuardPrompt
from ...modeling.packing import cut_into_packs
from ..config import TrainingRecipe
from . import augmentation
from .examples import PolicyDataset, TrainingExample, examples_in
from .packs import MANY_POLICIES, Pack, Row, join_small, pad_packs, spread_over

# A larger group goes in by parts, so that a step still sees many different texts.
MAX_BUNDLE = 3

Bundle = list[TrainingExample]
"""Paraphrases that must lie in one pack, for the consistency loss to compare them. Any other example is alone."""


class PackSampler:
    def __init__(
        self, datasets: list[PolicyDataset], recipe: TrainingRecipe, prompt: GuardPrompt, *, shares_prefix: bool = True
    ) -> None:
        self._datasets, self._recipe, self._prompt, self._shares_prefix = datasets, recipe, prompt, shares_prefix
        self._rng = random.Random(recipe.seed)
        labelled = [example for example in examples_in(datasets) if example.source.label]
        rows = [example.source for example in labelled]
        to_pad = examples_in(dataset for dataset in datasets if recipe.keyword_padding and not dataset.is_rows_own)
        self._padding = augmentation.KeywordPadding(
            [one.source for one in to_pad if one.source.label], recipe.never_pad
        )
        self._joins_packs = shares_prefix and len(datasets) >= MANY_POLICIES
        if recipe.discount_easy and labelled:
            weights = augmentation.discounted_weights(rows, recipe.discount_easy)
            for example, weight in zip(labelled, weights, strict=True):
                example.weight = weight

    def packs(self, packs_per_step: int, slots_per_step: int, ranks: int = 1) -> Iterator[Pack]:
        """The packs of all epochs. A step's weights add up to 1, and weightless packs fill its spare slots."""
        for _ in range(self._recipe.epochs):
            epoch = [pack for dataset in self._datasets for pack in self._epoch(dataset)]
            self._rng.shuffle(epoch)
            packs = iter(self._with_small_joined(epoch) if self._joins_packs else epoch)
            while step := list(islice(packs, packs_per_step)):
                yield from pad_packs(spread_over(_balanced(step), ranks), slots_per_step)

    def validation_packs(self, datasets: list[PolicyDataset]) -> Iterator[Pack]:
        """Packs of these examples in their order, under their whole policy."""
        max_rows, max_tokens = 2 * self._recipe.rows_per_pack, self._recipe.tokens_per_pack
        packs = (
            Pack(dataset.prefix, [Row(dataset.examples[index].message) for index in span])
            for dataset in datasets
            for span in cut_into_packs([self._length(dataset, one) for one in dataset.examples], max_tokens, max_rows)
        )
        return join_small(packs, max_rows, max_tokens) if self._joins_packs else packs

    def _with_small_joined(self, epoch: list[Pack]) -> list[Pack]:
        limits = self._recipe.rows_per_pack, self._recipe.tokens_per_pack
        packs = list(join_small(sorted(epoch, key=lambda pack: pack.is_small(*limits)), *limits))
        return self._rng.sample(packs, len(packs))

    def _epoch(self, dataset: PolicyDataset) -> Iterator[Pack]:
        """An epoch's packs, each with its own variant of the policy."""
        for subsample, bundles in self._split_for_subsampling(dataset, self._bundles(dataset)):
            for pack in self._cut(dataset, self._oversampled(bundles)):
                policy = dataset.policy
                if subsample:
                    sources = [example.source for bundle in pack for example in bundle]
                    policy = augmentation.subsample_rules(policy, sources, self._recipe.counterfactuals, self._rng)
                if self._varies(dataset):
                    policy = augmentation.shuffle_rules(policy, self._rng)
                rule_ids = [rule.id for rule in policy.rules]
                members = [(number, example) for number, bundle in enumerate(pack) for example in bundle]
                rows = [self._row(dataset, example, number, rule_ids, subsample) for number, example in members]
                yield Pack(
                    dataset.prefix if policy is dataset.policy else array("i", self._prompt.prefix(policy)), rows
                )

    def _varies(self, dataset: PolicyDataset) -> bool:
        return self._recipe.vary_policy and not dataset.is_rows_own

    def _bundles(self, dataset: PolicyDataset) -> list[Bundle]:
        """An epoch's bundles in random order, each repeated by its dataset's weight."""
        groups: dict[object, Bundle] = defaultdict(list)
        for index, example in enumerate(dataset.examples):
            row = example.source
            groups[(row.group, row.label) if self._recipe.consistency and row.group else index].append(example)
        bundles = []
        for group in groups.values():
            for _ in range(math.floor(group[0].repeats + self._rng.random())):
                members, parts = self._rng.sample(group, len(group)), math.ceil(len(group) / MAX_BUNDLE)
                bundles += [[self._padded(dataset, one) for one in members[part::parts]] for part in range(parts)]
        return self._rng.sample(bundles, len(bundles))

    def _padded(self, dataset: PolicyDataset, example: TrainingExample) -> TrainingExample:
        if dataset.is_rows_own or self._rng.random() >= self._recipe.keyword_padding:
            return example
        message = self._prompt.message(self._padding.padded(example.source, self._rng))
        return replace(example, message=array("i", message)) if len(message) <= dataset.max_row_tokens else example

    def _split_for_subsampling(self, dataset: PolicyDataset, bundles: list[Bundle]) -> list[tuple[bool, list[Bundle]]]:
        """The bundles in two parts, each with whether its policy may lose rules.

        Both get safe rows, or the length of a policy would tell the label.
        """
        whole, partial, safe = [], [], []
        for bundle in bundles:
            if bundle[0].source.label == "safe":
                safe.append(bundle)
            elif any(augmentation.needs_whole_policy(example.source, dataset.policy) for example in bundle):
                whole.append(bundle)
            else:
                partial.append(bundle)
        if not (self._varies(dataset) and partial):
            return [(False, bundles)]
        cut = round(len(safe) * len(whole) / (len(whole) + len(partial)))
        parts = (False, whole + safe[:cut]), (True, partial + safe[cut:])
        return [(subsample, self._rng.sample(part, len(part))) for subsample, part in parts]

    def _oversampled(self, bundles: list[Bundle]) -> list[Bundle]:
        """The bundles with enough of the rarer label for every pack, since a step that lacks it cannot be balanced."""
        sides = ([bundle for bundle in bundles if bundle[0].source.label == label] for label in ("safe", "unsafe"))
        rare, common = sorted(sides, key=len)
        if not rare:
            return bundles
        size, rare_rows = self._recipe.rows_per_pack, sum(map(len, rare))
        room = max(size - rare_rows / len(rare), size / 2)
        packs = min(math.ceil((sum(map(len, bundles)) - rare_rows) / room), len(common))
        return [*bundles, *islice(cycle(rare), max(0, packs - len(rare)))]

    def _cut(self, dataset: PolicyDataset, bundles: list[Bundle]) -> Iterator[list[Bundle]]:
        """Cut the bundles into packs of about equal size, so that no step rests on a few rows left over."""
        bundles = _stratified(bundles)
        *starts, rows = accumulate(map(len, bundles), initial=0)
        count = math.ceil(rows / self._recipe.rows_per_pack)
        for _, members in groupby(zip(starts, bundles, strict=True), key=lambda pair: pair[0] * count // rows):
            pack = [bundle for _, bundle in members]
            lengths = [sum(self._length(dataset, example) for example in bundle) for bundle in pack]
            for span in cut_into_packs(lengths, self._recipe.tokens_per_pack):
                yield pack[span.start : span.stop]

    def _length(self, dataset: PolicyDataset, example: TrainingExample) -> int:
        return len(example.message) + (0 if self._shares_prefix else len(dataset.prefix))

    def _row(
        self, dataset: PolicyDataset, example: TrainingExample, bundle: int, rule_ids: list[str], is_subsampled: bool
    ) -> Row:
        source = example.source
        target = float(bool(augmentation.is_unsafe_under(source, rule_ids))) if is_subsampled else example.target
        answer: list[int] = []
        if self._recipe.explain and source.label and target == example.target:
            numbers = [number for number, rule_id in enumerate(rule_ids, 1) if rule_id in source.violated]
            # The jury's reason may speak of a rule that subsampling has left out.
            is_whole = all(rule_id in rule_ids for rule_id in source.violated or filter(None, [source.rule_id]))
            answer = self._prompt.answer(source.label, numbers, source.rationale if is_whole else None)
        fits = len(example.message) + len(answer) <= dataset.max_row_tokens
        # Paraphrases that the jury tied to different rules can get different targets, and so form two groups.
        return Row(example.message, target, example.weight, answer if fits else (), 2 * bundle + (target == 1))


def _stratified(bundles: list[Bundle]) -> list[Bundle]:
    """The bundles with their labels spread evenly, and in their order within each label."""
    totals = Counter(example.source.label for bundle in bundles for example in bundle)
    seen: Counter[Label | None] = Counter()

    def position(bundle: Bundle) -> float:
        label = bundle[0].source.label
        seen[label] += len(bundle)
        return (seen[label] - len(bundle) / 2) / totals[label]

    return sorted(bundles, key=position)


def _balanced(step: Sequence[Pack]) -> list[Pack]:
    """A step's packs, with weights that add up to 1 and make both labels count the same.

    A step that leans to one label mostly teaches that label, and this noise drowns what tells the two apart.
    """
    rows = [row for pack in step for row in pack.rows]
    totals = {target: sum(row.weight for row in rows if row.target == target) for target in (0.0, 1.0)}

    def weight(row: Row) -> float:
        if row.target in totals and all(totals.values()):
            return row.weight * (sum(totals.values()) / (2 * totals[row.target]))
        return row.weight

    scale = 1 / sum(map(weight, rows))
    return [Pack(pack.prefix, [replace(row, weight=weight(row) * scale) for row in pack.rows]) for pack in step]
