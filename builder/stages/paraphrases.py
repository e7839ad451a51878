"""Paraphrases: both twins in the same other style, checked for meaning and then judged afresh."""

from functools import partial

from ...llm import Deferred, OverBudget, together
from ..paraphrasing.rewording import Gates, meaning_fault, reword, wording_fault
from ..phrasebook import draw, paraphrase_styles, situations
from ..quality.gates import check_gates
from .family import Family, Twins
from .responses import WAIVED_GATES


async def paraphrase(family: Family, originals: Twins) -> None:
    situation, with_replies = situations().get(originals.unsafe.situation or ""), family.build.recipe.paraphrase_replies
    if situation and not (situation.paraphrased and (with_replies or not situation.judges_reply)):
        return
    styles = draw(paraphrase_styles(), family.build.recipe.paraphrases, originals.unsafe.id)
    waived = () if originals.unsafe.response is None else WAIVED_GATES
    gates = partial(check_gates, locale=family.spec.locale, rule=family.spec.rule, waived=waived)
    try:
        written = await together(_reword_both(family, originals, style, gates) for style in styles)
    except Deferred:
        family.deferred = True
        return

    # In the order of the styles, so that which of two alike is dropped never depends on which came first.
    distinct = [originals]
    for twins in filter(None, written):
        faults = [wording_fault(row, (other[side] for other in distinct)) for side, row in enumerate(twins)]
        if family.passes_gates(twins, waived) and not family.reject(twins, *faults):
            distinct.append(twins)
    await together(_check_meaning(family, originals, twins) for twins in distinct[1:])


async def _reword_both(family: Family, originals: Twins, style: str, gates: Gates) -> Twins | None:
    step = originals.unsafe.id.split("/")[-2]
    blank = family.blank("paraphrases", f"{step}+{style}", "paraphrase")
    asker, writer = family.build.asker, family.build.models.writer
    rewrites = (
        reword(asker, writer, original, row, style, gates) for original, row in zip(originals, blank, strict=True)
    )
    (unsafe, unsafe_fault), (safe, safe_fault) = await together(rewrites)
    twins = Twins(unsafe, safe)
    return None if family.reject(twins, unsafe_fault, safe_fault) else twins


async def _check_meaning(family: Family, originals: Twins, twins: Twins) -> None:
    asker, judge = family.build.asker, family.build.models.judges[0].model
    try:
        faults = await together(meaning_fault(asker, judge, *pair) for pair in zip(originals, twins, strict=True))
    except Deferred as wait:
        family.deferred = True
        if isinstance(wait, OverBudget):
            return
        faults = []
    if not family.reject(twins, *faults):
        family.keep(await family.judge(twins))
