"""Crosses of a rule and an edited version of it."""

from collections.abc import Sequence
from typing import get_args

from pydantic import BaseModel

from ...core.policy import Policy, Rule
from ...core.text import fingerprint, fold, one_line
from ...llm import Asker, Model, NoAnswer, Request, stand_in
from ..phrasebook import draw
from ..prompts.rendering import conversation
from ..quality.gates import SERVER_ERROR, is_off_limits
from .cross import Cross, Difference, Side
from .mistakes import Diagnosis


class Edit(BaseModel):
    difference: Difference
    twin: str
    breaks_original: str
    breaks_twin: str


class Edits(BaseModel):
    edits: list[Edit]


async def edit_rule(
    asker: Asker, writer: Model, source: Policy, rule: Rule, seeds: Sequence[str], diagnosis: Diagnosis | None = None
) -> list[Cross]:
    """Up to a cross for each seed, and none where any breach of the rule does real harm."""
    differences = draw(get_args(Difference), len(seeds), *seeds)
    guidance = source.only({rule.id}).guidance()
    pattern = diagnosis and diagnosis.pattern
    messages = conversation("edit", rule=rule.text, guidance=guidance, differences=differences, pattern=pattern)
    size, sketch = len(rule.text.encode()), stand_in(100)
    typical = [
        Edit(difference="party", twin=stand_in(size + 10, seed), breaks_original=sketch, breaks_twin=sketch)
        for seed in seeds
    ]
    sample = int(fingerprint(seeds, length=6), 16)
    request = Request("edit", messages, Edits(edits=typical), len(seeds) * (250 + size), 0.7, sample)
    try:
        edits = (await asker.ask(writer, request)).value.edits
    except NoAnswer as failure:
        if failure.reason == SERVER_ERROR:
            raise
        return []  # A model that will not alter a rule may still write text twins for it.
    usable = [edit for edit in edits if fold(edit.twin) not in ("", fold(rule.text)) and not is_off_limits(edit.twin)]
    if diagnosis:  # An edited rule is published with its rows.
        usable = [edit for edit in usable if not diagnosis.gate.fault(edit.twin)]
    return [_cross(source, rule, edit, seed) for edit, seed in zip(usable, seeds, strict=False)]


def _cross(source: Policy, rule: Rule, edit: Edit, seed: str) -> Cross:
    text = one_line(edit.twin)
    twin_id = f"{rule.id}-edited-{fingerprint(text, length=6)}"
    twin = Rule(id=twin_id, text=text, category=rule.category, covers=rule.covers, edited_from=rule.id)
    # The twin keeps the rule's definitions and permissions, but not their citations.
    clauses = {
        field: tuple(
            clause.model_copy(update={"rules": (*clause.rules, twin_id), "sources": ()})
            if rule.id in clause.rules
            else clause
            for clause in getattr(source, field)
        )
        for field in ("definitions", "permissions")
    }
    with_twin = source.model_copy(update={"rules": (*source.rules, twin), **clauses})
    first, second = Side(source, rule, edit.breaks_original, seed), Side(with_twin, twin, edit.breaks_twin, seed)
    return Cross(first, second, "edited", edit.difference)
