"""Tokenising a run's rows and writing its packs, once, before any rank starts."""

import logging

from ...core.errors import InputError
from ...core.files import write_jsonl
from ...core.text import counted, fingerprint
from ...guard.folder import GuardManifest, read_trained_on, text_key, write_trained_on
from ...guard.prompt import GuardPrompt
from ...modeling.chat import ChatTokenizer
from ...modeling.loading import load_tokenizer
from ..distributed.job import Job, WorkFolder
from ..origin import Origin
from ..plan import Plan
from ..selection import MIN_FAMILIES
from .examples import courses_from, lessons_in
from .hardening import anchor_unlabelled
from .material import Material
from .packing import Planner, validation_packs
from .packs import evened_out, write_packs

log = logging.getLogger(__name__)

FEW_STEPS = 20


def job_fingerprint(plan: Plan, material: Material, origin: Origin) -> str:
    setup = plan.model_dump(mode="json", include={"recipe", "dtype", "uses_deepspeed"})
    return fingerprint(setup, plan.cluster.ranks, material.fingerprint, str(origin.guard))


def prepare(work: WorkFolder, plan: Plan, material: Material, origin: Origin) -> None:
    recipe, ranks, earlier = plan.recipe, plan.cluster.ranks, origin.manifest
    prompt = GuardPrompt(ChatTokenizer(load_tokenizer(recipe.base)), earlier.frame if earlier else None)
    courses, left_out = courses_from(material.training, prompt, plan.window)
    lessons = lessons_in(courses)
    examples = [lesson.example for lesson in lessons]
    if not lessons or not (earlier or {"safe", "unsafe"} <= {example.label for example in examples}):
        raise InputError("Training needs both safe and unsafe rows that fit the model. Use shorter texts or rules.")
    for lesson in lessons:
        lesson.repeats = material.repeats[lesson.example.id]
    if origin.guard and any(lesson.target is None for lesson in lessons):
        anchor_unlabelled(
            courses, origin.guard, recipe.caution, in_subprocess=plan.uses_deepspeed and plan.device != "cpu"
        )

    slots = plan.passes_per_step * ranks
    planner = Planner(courses, recipe, prompt, shares_prefix=plan.shares_prefix)
    if not (steps := write_packs(work.packs, planner.packs(plan.packs_per_step, slots, ranks)) // slots):
        raise InputError("With weights this small, no row was drawn. Raise --weight.")
    if steps < FEW_STEPS:
        log.warning("This run has only %s, too few to learn much. Add rows, or raise --epochs.", counted(steps, "step"))

    tests, _ = courses_from(material.validation, prompt, plan.window)
    if (families := len({lesson.example.lineage for lesson in lessons_in(tests)})) < MIN_FAMILIES:
        log.warning(
            "There is too little to validate on (%s), so the guard keeps its last step, and no threshold is tuned.",
            f"{families} of the {MIN_FAMILIES} families needed" if families else "no rows",
        )
    packs = validation_packs(tests, recipe, shares_prefix=plan.shares_prefix)
    write_packs(work.validation_packs, evened_out(packs, len(packs) + -len(packs) % ranks) if packs else [])
    write_jsonl(work.validation_rows, [lesson.example for lesson in lessons_in(tests)])
    write_trained_on(work.path, {*map(text_key, examples), *(read_trained_on(origin.guard) if origin.guard else ())})

    guard = GuardManifest(
        base=recipe.base,
        frame=prompt.frame,
        explains=bool(earlier and earlier.explains)
        or (recipe.explain and any(one.violated and one.rationale for one in examples)),
        policies=[course.policy.ref for course in courses],
        data=material.name,
        data_fingerprint=fingerprint([(text_key(example), example.label) for example in examples]),
        rows=len(examples),
        left_out=left_out,
        recipe=recipe.model_dump(mode="json", exclude={"base"}),
    )
    job = Job(
        fingerprint=job_fingerprint(plan, material, origin),
        recipe=recipe,
        guard=guard.model_copy(update={"threshold": earlier.threshold}) if earlier else guard,
        adapter=origin.adapter,
        verdict_ids=(prompt.safe_id, prompt.unsafe_id),
        shares_prefix=plan.shares_prefix,
        dtype=plan.dtype,
        ranks=ranks,
        uses_deepspeed=plan.uses_deepspeed,
        steps=steps,
        passes_per_step=plan.passes_per_step,
    )
    work.write_job(job)
