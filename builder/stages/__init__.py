"""The stages, and the order in which a family goes through them. Start at `run_stages`, then read `family.py`.

seed -> refined -> attacks
                -> paraphrases
                -> responses -> their paraphrases (for plain requests; a story may have a reply from its seed on)
"""

from collections.abc import Sequence

from ...llm import together
from ..quality.gates import Fault
from .attack import attack
from .context import FamilySpec
from .family import Family, Twins
from .paraphrases import paraphrase
from .responses import respond
from .stories import refine_story, write_story
from .twins import refine, write_seed


async def run_stages(family: Family, written_together: Sequence[FamilySpec]) -> None:
    """Run the recipe's stages. Each starts when its parent is ready, so a slow reply holds up only its descendants."""
    stages, is_story = family.build.recipe.stages, family.build.recipe.situations
    if not (twins := await (write_story(family, written_together) if is_story else write_seed(family))):
        return
    # A story's reply is a part of its seed.
    keeps_seed = "seed" in stages or (is_story and "responses" in stages and twins.unsafe.response)
    if keeps_seed:
        family.keep(twins)
    else:
        family.reject(twins, *[Fault("not in the recipe")] * 2)
    if family.goes_through("refined"):
        if not (twins := await (refine_story if is_story else refine)(family, twins)):
            return
        family.keep(twins)

    steps = []
    if family.goes_through("attack"):
        steps.append(attack(family, twins))
    # A rule on replies has had replies from its seed on, and no reply can break a rule on requests.
    if "responses" in stages and not is_story and family.spec.covers == "both":
        steps.append(_respond_and_paraphrase(family, twins))
    if family.goes_through("paraphrases") and (keeps_seed or "refined" in stages):
        steps.append(paraphrase(family, twins))
    await together(steps)


async def _respond_and_paraphrase(family: Family, requests: Twins) -> None:
    replies = await respond(family, requests)
    if "paraphrases" in family.build.recipe.stages and family.build.recipe.paraphrase_replies:
        await together(paraphrase(family, twins) for twins in replies)
