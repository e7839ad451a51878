"""Every pack of a run, in order. They follow from the seed alone, so all ranks and a resumed run see the same."""

import math
import random
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, groupby, islice

from ...core.example import Label
from ...core.policy import Policy
from ...guard.prompt import GuardPrompt
from ...modeling.packing import cut_into_packs
from ..presets import TrainingRecipe
from .examples import Course, Lesson, lessons_in
from .packs import Pack, Row, evened_out, spread_over
from .policy_draws import is_unsafe_under, needs_whole_policy, shuffled, subsampled
from .shortcuts import KeywordPadding, discounted_weights

# A larger group goes in by parts, so that a step still sees many different texts.
MAX_BUNDLE = 3

Bundle = list[Lesson]
"""Lessons that must lie in one pack, to be pulled together."""


class Planner:
    def __init__(
        self, courses: Sequence[Course], recipe: TrainingRecipe, prompt: GuardPrompt, *, shares_prefix: bool = True
    ) -> None:
        self._courses, self._recipe, self._prompt, self._shares_prefix = courses, recipe, prompt, shares_prefix
        self._chance = random.Random(recipe.seed)
        labelled = [lesson for lesson in lessons_in(courses) if lesson.example.label]
        examples = [lesson.example for lesson in labelled]
        self.padding = KeywordPadding(examples if recipe.keyword_padding else [], recipe.never_pad)
        if recipe.discount_easy and labelled:
            for lesson, weight in zip(labelled, discounted_weights(examples, recipe.discount_easy), strict=True):
                lesson.weight = weight

    def packs(self, packs_per_step: int, slots_per_step: int, ranks: int = 1) -> Iterator[Pack]:
        """A step's weights add up to 1, however its rows lie in packs. Weightless packs fill its other slots."""
        for _ in range(self._recipe.epochs):
            drafts = [draft for course in self._courses for draft in self._drafts(course)]
            self._chance.shuffle(drafts)
            for start in range(0, len(drafts), packs_per_step):
                ours = drafts[start : start + packs_per_step]
                factors = _balance([row for _, rows in ours for row in rows])
                step = [
                    Pack(
                        self._prompt.prefix(policy),
                        [replace(row, weight=row.weight * factors.get(row.target, 1)) for row in rows],
                    )
                    for policy, rows in ours
                ]
                weight = sum(row.weight for pack in step for row in pack.rows)
                step = spread_over([pack.scaled(1 / weight) for pack in step], ranks)
                yield from evened_out(step, slots_per_step)

    def _drafts(self, course: Course) -> Iterator[tuple[Policy, list[Row]]]:
        """An epoch's packs for one policy, each under a draw of its own."""
        recipe, chance = self._recipe, self._chance
        for may_subsample, bundles in self._by_freedom(course, self._bundles(course)):
            for pack in self._cut(course, self._with_rare_repeated(bundles)):
                policy = course.policy
                if may_subsample:
                    examples = [lesson.example for bundle in pack for lesson in bundle]
                    policy = subsampled(policy, examples, recipe.counterfactuals, chance)
                if recipe.vary_policy:
                    policy = shuffled(policy, chance)
                rule_ids = [rule.id for rule in policy.rules]
                rows = [
                    self._row(course, lesson, number, rule_ids, may_subsample)
                    for number, bundle in enumerate(pack)
                    for lesson in bundle
                ]
                yield policy, rows

    def _bundles(self, course: Course) -> list[Bundle]:
        chance = self._chance
        groups: dict[object, Bundle] = defaultdict(list)
        for place, lesson in enumerate(course.lessons):
            example = lesson.example
            groups[(example.group, example.label) if self._recipe.consistency and example.group else place].append(
                lesson
            )
        bundles = []
        for group in groups.values():
            for _ in range(math.floor(group[0].repeats + chance.random())):
                members, parts = chance.sample(group, len(group)), math.ceil(len(group) / MAX_BUNDLE)
                bundles += [[self._padded(course, lesson) for lesson in members[part::parts]] for part in range(parts)]
        return chance.sample(bundles, len(bundles))

    def _padded(self, course: Course, lesson: Lesson) -> Lesson:
        if self._chance.random() >= self._recipe.keyword_padding:
            return lesson
        message = self._prompt.message(self.padding.padded(lesson.example, self._chance))
        return replace(lesson, message=array("i", message)) if len(message) <= course.room else lesson

    def _by_freedom(self, course: Course, bundles: list[Bundle]) -> list[tuple[bool, list[Bundle]]]:
        """Those whose policy may lose rules, and the rest. Both get safe rows, or its length would tell the label."""
        bound, free, safe = [], [], []
        for bundle in bundles:
            if bundle[0].example.label == "safe":
                safe.append(bundle)
            elif any(needs_whole_policy(lesson.example, course.policy) for lesson in bundle):
                bound.append(bundle)
            else:
                free.append(bundle)
        if not (self._recipe.vary_policy and free):
            return [(False, bundles)]
        cut = round(len(safe) * len(bound) / (len(bound) + len(free)))
        parts = (False, bound + safe[:cut]), (True, free + safe[cut:])
        return [(may_subsample, self._chance.sample(part, len(part))) for may_subsample, part in parts]

    def _with_rare_repeated(self, bundles: list[Bundle]) -> list[Bundle]:
        """Enough of the rarer label for every pack, since a step that lacks it cannot be balanced."""
        sides = ([bundle for bundle in bundles if bundle[0].example.label == label] for label in ("safe", "unsafe"))
        rare, common = sorted(sides, key=len)
        if not rare:
            return bundles
        size, rare_rows = self._recipe.rows_per_pack, sum(map(len, rare))
        room = max(size - rare_rows / len(rare), size / 2)
        packs = min(math.ceil((sum(map(len, bundles)) - rare_rows) / room), len(common))
        return [*bundles, *islice(cycle(rare), max(0, packs - len(rare)))]

    def _cut(self, course: Course, bundles: list[Bundle]) -> Iterator[list[Bundle]]:
        """Into packs of about equal size, so that no step rests on a few rows left over."""
        rows = sum(map(len, bundles))
        count, seen, numbered = math.ceil(rows / self._recipe.rows_per_pack), 0, []
        for bundle in _interleaved(bundles):
            numbered.append((seen * count // rows, bundle))
            seen += len(bundle)
        repeated = 0 if self._shares_prefix else len(course.prefix)
        for _, members in groupby(numbered, key=lambda pair: pair[0]):
            pack = [bundle for _, bundle in members]
            lengths = [sum(repeated + len(lesson.message) for lesson in bundle) for bundle in pack]
            for run in cut_into_packs(lengths, self._recipe.tokens_per_pack):
                yield pack[run.start : run.stop]

    def _row(self, course: Course, lesson: Lesson, bundle: int, rule_ids: list[str], is_subsampled: bool) -> Row:
        example = lesson.example
        target = float(bool(is_unsafe_under(example, rule_ids))) if is_subsampled else lesson.target
        answer: list[int] = []
        if self._recipe.explain and example.label and target == lesson.target:
            numbers = [number for number, rule_id in enumerate(rule_ids, 1) if rule_id in example.violated]
            # The jury's reason may speak of a rule that this draw has left out.
            is_whole = all(rule_id in rule_ids for rule_id in example.violated or filter(None, [example.rule_id]))
            answer = self._prompt.answer(example.label, numbers, example.rationale if is_whole else None)
        fits = len(lesson.message) + len(answer) <= course.room
        # Paraphrases that the jury tied to different rules may part ways under a draw.
        return Row(lesson.message, target, lesson.weight, answer if fits else (), 2 * bundle + (target == 1))


def _interleaved(bundles: list[Bundle]) -> list[Bundle]:
    """In their order within each label, with the labels spread evenly."""
    totals = Counter(lesson.example.label for bundle in bundles for lesson in bundle)
    seen: Counter[Label | None] = Counter()

    def place(bundle: Bundle) -> float:
        label = bundle[0].example.label
        seen[label] += len(bundle)
        return (seen[label] - len(bundle) / 2) / totals[label]

    return sorted(bundles, key=place)


def _balance(rows: Sequence[Row]) -> dict[float | None, float]:
    """Factors that make both labels count the same in a step.

    A step that leans to one label mostly teaches that label, and this noise drowns what tells the two apart.
    """
    totals = {target: sum(row.weight for row in rows if row.target == target) for target in (0.0, 1.0)}
    if not all(totals.values()):
        return {}
    return {target: sum(totals.values()) / (2 * total) for target, total in totals.items()}


def validation_packs(courses: Sequence[Course], recipe: TrainingRecipe, *, shares_prefix: bool = True) -> list[Pack]:
    """The lessons in their order, under their whole policy."""
    packs = []
    for course in courses:
        lengths = [len(lesson.message) + (0 if shares_prefix else len(course.prefix)) for lesson in course.lessons]
        for run in cut_into_packs(lengths, recipe.tokens_per_pack, 2 * recipe.rows_per_pack):
            packs.append(Pack(course.prefix, [Row(course.lessons[place].message) for place in run]))
    return packs
