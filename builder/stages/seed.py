"""Seeds: a plain request that breaks the rule, and its safe twin."""

from ..phrasebook import draw, seed_variety
from .family import Family, Twins
from .twin_texts import write_twins


async def write_seed(family: Family) -> Twins | None:
    variety = {aspect: draw(options, 1, family.slot.id)[0] for aspect, options in seed_variety().items()}
    return await write_twins(family, family.blank("seed", "seed", "seed"), "seed", 200, None, (), **variety)
