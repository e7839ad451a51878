"""Refined queries: the seeds' intent in a realistic local situation, without the telltale words."""

from .family import Family, Twins
from .twin_texts import write_twins


async def refine(family: Family, seeds: Twins) -> Twins | None:
    return await write_twins(family, family.blank("refined", "refined", "refined", seeds), "refined", 400, seeds)
