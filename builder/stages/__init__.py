"""The stages, and the order in which a family goes through them. Start at `run_stages`, then read `family.py`.

seed -> refined -> attacks
                -> responses -> their paraphrases
                -> paraphrases
"""

from ...llm import together
from ..quality.gates import Fault
from .attack import attack
from .family import Family, Twins
from .paraphrases import paraphrase
from .responses import respond
from .twins import refine, write_seed


async def run_stages(family: Family) -> None:
    """Run the recipe's stages. Each starts when its parent is ready, so a slow reply holds up only its descendants."""
    stages, covers = family.build.recipe.stages, family.spec.rule.covers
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
    if "paraphrases" in family.build.recipe.stages and family.build.recipe.paraphrase_replies:
        await together(paraphrase(family, twins) for twins in replies)
