"""The stages, and the order in which a family goes through them.

seed -> refined -> attacks
                -> responses -> their paraphrases
                -> paraphrases
"""

from ...llm import together
from ..quality.gates import Fault
from .attack import attack
from .family import Family, Twins
from .paraphrases import paraphrase
from .refined import refine
from .responses import respond
from .seed import write_seed


async def grow(family: Family) -> None:
    """Each step starts when its own parent is ready, so a slow reply holds up nothing but its descendants."""
    stages, covers = family.shop.recipe.stages, family.slot.rule.covers
    if not (twins := await write_seed(family)):
        return
    if "seed" in stages:
        family.keep(twins)
    else:
        family.reject(twins, *[Fault("not in the recipe")] * 2)
    if "refined" in stages:
        if not (twins := await refine(family, twins)):
            return
        family.keep(twins)

    steps = []
    if "attack" in stages:
        steps.append(attack(family, twins))
    # A rule on replies has had replies from its seed on, and no reply can break a rule on requests.
    if "responses" in stages and covers == "both":
        steps.append(_respond_and_paraphrase(family, twins))
    if "paraphrases" in stages and ("seed" in stages or "refined" in stages):
        steps.append(paraphrase(family, twins))
    await together(steps)


async def _respond_and_paraphrase(family: Family, requests: Twins) -> None:
    replies = await respond(family, requests)
    if "paraphrases" in family.shop.recipe.stages and family.shop.recipe.paraphrase_replies:
        await together(paraphrase(family, twins) for twins in replies)
