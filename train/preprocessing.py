"""Tokenising a run's rows and writing its packs and its job, once, before any rank starts."""

import logging

from ..core.errors import InputError
from ..core.files import write_jsonl
from ..core.text import counted, fingerprint
from ..core.verdict import DEFAULT_THRESHOLD
from ..guard.folder import GuardManifest, read_trained_on, text_key, write_trained_on
from ..guard.prompt import GuardPrompt
from ..modeling.chat import ChatTokenizer
from ..modeling.loading import load_tokenizer
from .base_model import BaseModelSource
from .data.dataset import TrainingData
from .data.examples import PolicyDataset, examples_in, tokenise
from .data.hardening import anchor_unlabelled
from .data.packs import pad_packs, write_packs
from .data.sampler import PackSampler
from .distributed.job import Job, WorkFolder
from .plan import Plan
from .selection import MIN_FAMILIES

log = logging.getLogger(__name__)

FEW_STEPS = 20


def preprocess(work: WorkFolder, plan: Plan, data: TrainingData, base: BaseModelSource) -> None:
    recipe, ranks, earlier = plan.recipe, plan.cluster.ranks, base.manifest
    prompt = GuardPrompt(ChatTokenizer(load_tokenizer(recipe.base)), earlier.frame if earlier else None)
    datasets, left_out = tokenise(data.training, prompt, plan.window, data.row_policies)
    examples = examples_in(datasets)
    rows = [example.source for example in examples]
    if not rows or not (earlier or {"safe", "unsafe"} <= {row.label for row in rows}):
        raise InputError("Training needs both safe and unsafe rows that fit the model. Use shorter texts or rules.")
    for example in examples:
        example.repeats = data.repeats[example.source.id]
    if base.guard and any(example.target is None for example in examples):
        in_subprocess = plan.uses_deepspeed and plan.device != "cpu"
        anchor_unlabelled(datasets, base.guard, recipe.caution, in_subprocess=in_subprocess)

    slots = plan.passes_per_step * ranks
    sampler = PackSampler(datasets, recipe, prompt, shares_prefix=plan.shares_prefix)
    if not (steps := write_packs(work.packs, sampler.packs(plan.packs_per_step, slots, ranks)) // slots):
        raise InputError("With weights this small, no row was drawn. Raise --weight.")
    if steps < FEW_STEPS:
        log.warning("This run has only %s, too few to learn much. Add rows, or raise --epochs.", counted(steps, "step"))
    _write_validation(work, tokenise(data.validation, prompt, plan.window, data.row_policies)[0], sampler, ranks)
    write_trained_on(work.path, {*map(text_key, rows), *(read_trained_on(base.guard) if base.guard else ())})

    own_policies = sum(policy.hash in data.row_policies for policy, _ in data.training)
    learns_reasons = recipe.explain and any(row.violated and row.rationale for row in rows)
    manifest = GuardManifest(
        base=recipe.base,
        frame=prompt.frame,
        threshold=earlier.threshold if earlier else DEFAULT_THRESHOLD,
        explains=learns_reasons or bool(earlier and earlier.explains),
        policies=data.named_policies,
        row_policies=own_policies + (earlier.row_policies if earlier else 0),
        data=data.name,
        data_fingerprint=fingerprint([(text_key(row), row.label) for row in rows]),
        rows=len(rows),
        left_out=left_out,
        recipe=recipe.model_dump(mode="json", exclude={"base"}),
    )
    job = Job(
        **plan.model_dump(include={"recipe", "shares_prefix", "dtype", "uses_deepspeed", "passes_per_step"}),
        fingerprint=_job_fingerprint(plan, data, base),
        guard=manifest,
        adapter=base.adapter,
        verdict_ids=(prompt.safe_id, prompt.unsafe_id),
        ranks=ranks,
        steps=steps,
    )
    work.write_job(job)


def is_same_job(job: Job, plan: Plan, data: TrainingData, base: BaseModelSource) -> bool:
    """Whether a stopped job had these data and settings. It keeps the batch that it began with, not the preset's."""
    if "packs_per_step" not in plan.recipe.model_fields_set:
        recipe = plan.recipe.model_copy(update={"packs_per_step": job.recipe.packs_per_step})
        plan = plan.model_copy(update={"recipe": recipe})
    return job.fingerprint == _job_fingerprint(plan, data, base)


def _job_fingerprint(plan: Plan, data: TrainingData, base: BaseModelSource) -> str:
    setup = plan.model_dump(mode="json", include={"recipe", "dtype", "uses_deepspeed"})
    return fingerprint(setup, plan.cluster.ranks, data.fingerprint, str(base.guard))


def _write_validation(work: WorkFolder, datasets: list[PolicyDataset], sampler: PackSampler, ranks: int) -> None:
    rows = [example.source for example in examples_in(datasets)]
    if (families := len({row.lineage for row in rows})) < MIN_FAMILIES:
        log.warning(
            "There is too little to validate on (%s), so the guard keeps its last step, and no threshold is tuned.",
            f"{families} of the {MIN_FAMILIES} families needed" if families else "no rows",
        )
    packs = list(sampler.validation_packs(datasets))
    write_packs(work.validation_packs, pad_packs(packs, len(packs) + -len(packs) % ranks) if packs else [])
    write_jsonl(work.validation_rows, rows)
