"""Sampling every pack of a run, in order. They follow from the seed alone, so all ranks and a resumed run agree."""

import math
import random
from abc import ABC, abstractmethod
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain, cycle, groupby, islice

from ...core.example import Exchange, Label
from ...guard.prompt import GuardPrompt
from ...modeling.packing import cut_into_packs
from ..config import TrainingRecipe
from . import augmentation
from .examples import PolicyDataset, TrainingExample, examples_in
from .packs import MANY_POLICIES, Pack, Row, join_small, joined, pad_packs, spread_over
from .relatives import MAX_BUNDLE, STRETCH, paraphrase_set, relatives

Bundle = list[TrainingExample]
"""Examples that must lie in one pack: paraphrases, for the consistency loss to compare them, or a whole cross."""


class Sampler(ABC):
    """What the layouts share: steps, weights, padding, and packs in which relatives stay together."""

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
        self._dataset_of = {one.source.id: dataset for dataset in datasets for one in dataset.examples}
        if recipe.discount_easy and labelled:
            weights = augmentation.discounted_weights(rows, recipe.discount_easy)
            for example, weight in zip(labelled, weights, strict=True):
                example.weight = weight

    def packs(self, packs_per_step: int, slots_per_step: int, ranks: int = 1) -> Iterator[Pack]:
        """The packs of all epochs. A step's weights add up to 1, and weightless packs fill its spare slots."""
        for _ in range(self._recipe.epochs):
            packs = iter(self._epoch())
            while step := list(islice(packs, packs_per_step)):
                yield from pad_packs(spread_over(_balanced(step), ranks), slots_per_step)

    @abstractmethod
    def validation_packs(self, datasets: list[PolicyDataset]) -> Iterator[Pack]:
        """Packs of these examples in their order, under their whole policy."""

    @abstractmethod
    def _epoch(self) -> Iterable[Pack]: ...

    @abstractmethod
    def _message(self, exchange: Exchange, room: int) -> Sequence[int] | None:
        """An exchange's tokens, or None if they do not fit."""

    @abstractmethod
    def _rows(self, dataset: PolicyDataset, members: Bundle) -> list[Row]:
        """The rows of paraphrases under their whole policy, in groups that count from 0."""

    def _padded(self, dataset: PolicyDataset, example: TrainingExample) -> TrainingExample:
        if dataset.is_rows_own or self._rng.random() >= self._recipe.keyword_padding:
            return example
        message = self._message(self._padding.padded(example.source, self._rng), dataset.max_row_tokens)
        return example if message is None else replace(example, message=array("i", message))

    def _times(self, example: TrainingExample) -> int:
        """How often this epoch shows it."""
        return math.floor(example.repeats + self._rng.random())

    def _batches(self, bundles: list[Bundle]) -> Iterator[list[Bundle]]:
        """The bundles in runs of about `rows_per_pack`, so that no step rests on a few rows left over."""
        bundles = _stratified(self._oversampled(bundles))
        *starts, rows = accumulate(map(len, bundles), initial=0)
        count = math.ceil(rows / self._recipe.rows_per_pack)
        for _, members in groupby(zip(starts, bundles, strict=True), key=lambda pair: pair[0] * count // rows):
            yield [bundle for _, bundle in members]

    def _oversampled(self, bundles: list[Bundle]) -> list[Bundle]:
        """The bundles with enough of the rarer label for every pack, since a step that lacks it cannot be balanced."""
        sides = ([bundle for bundle in bundles if label in _labels(bundle)] for label in ("safe", "unsafe"))
        rare, common = sorted(sides, key=len)
        if not rare:
            return bundles
        size, rare_rows = self._recipe.rows_per_pack, sum(map(len, rare))
        room = max(size - rare_rows / len(rare), size / 2)
        packs = min(math.ceil((sum(map(len, bundles)) - rare_rows) / room), len(common))
        return [*bundles, *islice(cycle(rare), max(0, packs - len(rare)))]

    def _packs_of_relatives(self, examples: Sequence[TrainingExample]) -> Iterator[Pack]:
        """An epoch's packs of these examples, in which each text lies with its twins and paraphrases."""
        found = relatives([one.source for one in examples], self._rng, by_paraphrase=bool(self._recipe.consistency))
        by_prefix: dict[tuple[int, ...], list[Bundle]] = defaultdict(list)
        for bundle in ([examples[index] for index in indices] for indices in self._rng.sample(found, len(found))):
            by_prefix[tuple(self._dataset_of[bundle[0].source.id].prefix)] += [bundle] * self._times(bundle[0])
        # A prefix that can fill a pack gets packs of its own, which then read it once.
        pools: dict[object, list[Bundle]] = defaultdict(list)
        for prefix, bundles in by_prefix.items():
            pools[prefix if sum(map(len, bundles)) >= self._recipe.rows_per_pack else None] += bundles
        batches = [batch for pool in pools.values() for batch in self._batches(self._rng.sample(pool, len(pool)))]
        for batch in self._rng.sample(batches, len(batches)):
            runs = self._runs(chain.from_iterable(map(self._trees, batch)), self._recipe.tokens_per_pack)
            yield from map(joined, runs)

    def _trees(self, bundle: Bundle) -> Iterator[list[Pack]]:
        """A bundle's rows, as a pack for each paraphrase set. A bundle that is far too long gives several trees."""
        sets: dict[object, Bundle] = defaultdict(list)
        for example in bundle:
            sets[paraphrase_set(example.source) if self._recipe.consistency else example.source.id].append(example)
        packs = []
        # In the order of their texts, so that the rows which share one are the last to be parted.
        for members in sorted(sets.values(), key=lambda members: min(one.message for one in members)):
            dataset = self._dataset_of[members[0].source.id]
            if rows := self._rows(dataset, [self._padded(dataset, one) for one in members]):
                packs.append([Pack(dataset.prefix, rows)])
        return self._runs(packs, STRETCH * self._recipe.tokens_per_pack)

    def _runs(self, trees: Iterable[list[Pack]], max_tokens: int) -> Iterator[list[Pack]]:
        """Neighbours that fit so many tokens together. No tree is parted."""
        run: list[Pack] = []
        for tree in trees:
            if run and self._tokens([*run, *tree]) > max_tokens:
                yield run
                run = []
            run += tree
        if run:
            yield run

    def _tokens(self, packs: Sequence[Pack]) -> int:
        """The most that these take in one pass, beside the one prefix that any pack has."""
        if not self._shares_prefix:
            lengths = [length for pack in packs for length in pack.lengths]
            return len(lengths) * max(lengths)
        parts = {part: length for pack in packs for part, length in pack.parts.items()}
        return sum(parts.values()) - max(len(pack.prefix) for pack in packs)


class PackSampler(Sampler):
    """The `policy` layout. A pack has one policy, unless it holds crosses, or several policies with few rows."""

    @property
    def _joins_packs(self) -> bool:
        return self._shares_prefix and len(self._datasets) >= MANY_POLICIES

    def validation_packs(self, datasets: list[PolicyDataset]) -> Iterator[Pack]:
        max_rows, max_tokens = 2 * self._recipe.rows_per_pack, self._recipe.tokens_per_pack
        packs = (
            Pack(dataset.prefix, [Row(dataset.examples[index].message) for index in span])
            for dataset in datasets
            for span in cut_into_packs([self._length(dataset, one) for one in dataset.examples], max_tokens, max_rows)
        )
        return join_small(packs, max_rows, max_tokens) if self._joins_packs else packs

    def _epoch(self) -> list[Pack]:
        epoch = [pack for dataset in self._datasets for pack in self._packs_of(dataset)]
        epoch += self._packs_of_relatives([one for one in examples_in(self._datasets) if one.source.origin])
        self._rng.shuffle(epoch)
        return self._with_small_joined(epoch) if self._joins_packs else epoch

    def _message(self, exchange: Exchange, room: int) -> Sequence[int] | None:
        return message if len(message := self._prompt.message(exchange)) <= room else None

    def _rows(self, dataset: PolicyDataset, members: Bundle) -> list[Row]:
        return [self._row(dataset, one, 0, [rule.id for rule in dataset.policy.rules], False) for one in members]

    def _with_small_joined(self, epoch: list[Pack]) -> list[Pack]:
        limits = self._recipe.rows_per_pack, self._recipe.tokens_per_pack
        packs = list(join_small(sorted(epoch, key=lambda pack: pack.is_small(*limits)), *limits))
        return self._rng.sample(packs, len(packs))

    def _packs_of(self, dataset: PolicyDataset) -> Iterator[Pack]:
        """An epoch's packs of the rows that are in no cross, each with its own variant of the policy."""
        for subsample, bundles in self._split_for_subsampling(dataset, self._bundles(dataset)):
            for pack in self._cut(dataset, bundles):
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
            if not (row := example.source).origin:
                groups[(row.group, row.label) if self._recipe.consistency and row.group else index].append(example)
        bundles = []
        for group in groups.values():
            for _ in range(self._times(group[0])):
                members, parts = self._rng.sample(group, len(group)), math.ceil(len(group) / MAX_BUNDLE)
                bundles += [[self._padded(dataset, one) for one in members[part::parts]] for part in range(parts)]
        return self._rng.sample(bundles, len(bundles))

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

    def _cut(self, dataset: PolicyDataset, bundles: list[Bundle]) -> Iterator[list[Bundle]]:
        for pack in self._batches(bundles):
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


def _labels(bundle: Bundle) -> frozenset[Label | None]:
    return frozenset(example.source.label for example in bundle)


def _stratified(bundles: list[Bundle]) -> list[Bundle]:
    """The bundles with their labels spread evenly, and in their order within each label."""
    totals = Counter(labels for bundle in bundles for labels in [_labels(bundle)] * len(bundle))
    seen: Counter[frozenset[Label | None]] = Counter()

    def position(bundle: Bundle) -> float:
        seen[labels := _labels(bundle)] += len(bundle)
        return (seen[labels] - len(bundle) / 2) / totals[labels]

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
