"""Joining rules that say the same, and sorting all of them into risk categories."""

import logging
from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from ...core.locales import Locale
from ...core.policy import Rule
from ...core.text import fold, one_line, shingles
from ...llm import Asker, Model, NoAnswer, Request, stand_in
from ..prompts.rendering import conversation

log = logging.getLogger(__name__)

CHARACTERS_PER_REQUEST = 60_000


class Category(BaseModel):
    name: str
    rules: list[int]


class Duplicates(BaseModel):
    rules: list[int]


class Grouping(BaseModel):
    duplicates: list[Duplicates]
    categories: list[Category]


async def merge_rules(asker: Asker, model: Model, rules: Sequence[Rule], locale: Locale) -> list[Rule]:
    """The rules, merged and sorted. Each chunk is shown with the categories so far and the likest earlier rules."""
    merged: list[Rule] = []
    for chunk in _chunks(_without_repeats(rules)):
        shown = [*_most_alike(merged, chunk), *range(len(merged), len(merged) + len(chunk))]
        known = list(dict.fromkeys(rule.category for rule in merged))
        merged += chunk
        if len(shown) == 1:
            continue
        numbers = list(range(1, len(shown) + 1))
        messages = conversation("merge", rules=[merged[index] for index in shown], known=known, locale=locale)
        typical = Grouping(duplicates=[], categories=[Category(name=stand_in(200), rules=numbers)])
        try:
            answer = await asker.ask(model, Request("merge", messages, typical, max_tokens=400 + 8 * len(shown)))
        except NoAnswer as failure:
            log.warning("Duplicates were not merged, and rules keep their draft categories (%s).", failure)
        else:
            merged = _apply(answer.value, merged, dict(zip(numbers, shown, strict=True)))
    return merged


def _without_repeats(rules: Sequence[Rule]) -> list[Rule]:
    by_wording: dict[str, Rule] = {}
    for rule in rules:
        wording = fold(rule.text)
        by_wording[wording] = by_wording[wording].joined_with(rule) if wording in by_wording else rule
    return list(by_wording.values())


def _chunks(rules: Sequence[Rule]) -> Iterator[list[Rule]]:
    chunk: list[Rule] = []
    size = 0
    for rule in rules:
        if chunk and size + len(rule.text) > CHARACTERS_PER_REQUEST / 2:
            yield chunk
            chunk, size = [], 0
        chunk.append(rule)
        size += len(rule.text)
    if chunk:
        yield chunk


def _most_alike(earlier: Sequence[Rule], chunk: Sequence[Rule]) -> list[int]:
    wordings = [shingles(rule.text) for rule in earlier]

    def nearest(ours: set[str]) -> int:
        return max(
            range(len(earlier)), key=lambda index: len(ours & wordings[index]) / (len(ours) + len(wordings[index]))
        )

    return sorted({nearest(shingles(rule.text)) for rule in chunk}) if earlier else []


def _apply(grouping: Grouping, rules: list[Rule], indices: dict[int, int]) -> list[Rule]:
    kept = dict(enumerate(rules))
    for category in grouping.categories:
        for index in (indices[number] for number in category.rules if number in indices and category.name.strip()):
            kept[index] = kept[index].model_copy(update={"category": one_line(category.name)})
    for duplicates in grouping.duplicates:
        members = [indices[number] for number in dict.fromkeys(duplicates.rules) if indices.get(number) in kept]
        for index in members[1:]:
            # The rules of one article were drafted together, as separate acts.
            if kept[index].provisions.isdisjoint(kept[members[0]].provisions):
                kept[members[0]] = kept[members[0]].joined_with(kept.pop(index))
    return list(kept.values())
