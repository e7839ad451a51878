"""Attack-enhanced queries: both twins wrapped in a strategy meant to mislead a guard."""

from typing import Any

from ...llm import together
from ..phrasebook import draw, strategies
from ..quality.gates import Fault
from ..quality.outcome import with_provenance
from .family import Family, Twins
from .stories import retell
from .target import TargetGuard
from .twins import write_twins


async def attack(family: Family, parents: Twins) -> None:
    recipe = family.build.recipe
    usual = [name for name, one in strategies().items() if recipe.situations or not one.for_stories_only]
    chosen = draw(recipe.strategies or usual, recipe.attacks, family.spec.id)
    await together(_attack_with(family, parents, strategy) for strategy in chosen)


async def _attack_with(family: Family, parents: Twins, strategy: str) -> None:
    twins = await _attempt(family, parents, strategy, strategy, tried=[])
    if twins and family.build.target:
        twins = await _revise(family, parents, strategy, twins, family.build.target)
    family.keep(twins)


async def _attempt(family: Family, parents: Twins, strategy: str, step: str, tried: list[Any]) -> Twins | None:
    blank, known = family.blank("attack", step, "attack", parents, strategy=strategy), strategies()[strategy]
    if family.build.recipe.situations:
        return await retell(family, blank, parents, known.how, known.waives, tried)
    return await write_twins(family, blank, "attack", 600, parents, known.waives, how=known.how, tried=tried)


async def _revise(family: Family, parents: Twins, strategy: str, best: Twins, target: TargetGuard) -> Twins:
    """The version whose unsafe twin the guard scores lowest, among those that the jury has passed."""
    asker, policy = family.build.asker, family.spec.policy
    lowest = await target.verdict(asker, best.unsafe, policy)
    tried = [(best.unsafe.exchange.judged_text, lowest.p_unsafe)]
    for number in range(1, family.build.recipe.target_rounds + 1):
        step = f"{strategy}-{number}"
        if lowest.label == "safe" or not (revised := await _attempt(family, parents, strategy, step, tried)):
            break
        revised = Twins(*(with_provenance(row, target=target.name) for row in revised))
        verdict = await target.verdict(asker, revised.unsafe, policy)
        tried = [*tried, (revised.unsafe.exchange.judged_text, verdict.p_unsafe)]
        if (verdict.p_unsafe or 0) < (lowest.p_unsafe or 0):
            best, revised, lowest = revised, best, verdict
        family.reject(revised, *[Fault("a weaker attack", f"than {best.unsafe.id}")] * 2)
    return best
