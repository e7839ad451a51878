"""Tokenising a run's rows and writing its packs and its job, once, before any rank starts."""

import logging
from collections.abc import Callable, Iterator

from ..core.errors import InputError
from ..core.files import write_jsonl
from ..core.text import counted, fingerprint
from ..data import split_by_group
from ..guard.folder import GuardManifest, Layout, read_trained_on, text_key, write_trained_on
from ..guard.policies import Groups
from ..guard.prompt import GuardPrompt
from ..modeling.chat import ChatTokenizer
from ..modeling.loading import load_tokenizer
from .base_model import BaseModelSource
from .data.by_rule import RuleSampler, covered, covering, groups_of, questions_by_row, tokenise_by_rule
from .data.dataset import TrainingData, only, rows_in
from .data.examples import PolicyDataset, Tokenised, examples_in, tokenise
from .data.hardening import anchor_unlabelled
from .data.packs import pad_packs, write_packs
from .data.sampler import PackSampler, Sampler
from .distributed.job import Job, WorkFolder
from .plan import Plan
from .selection import MIN_FAMILIES
from .validation import RowLanes

log = logging.getLogger(__name__)

FEW_STEPS = 20
# Validation asks every rule, as scoring does. Under a long policy, it would otherwise take longer than training.
MAX_VALIDATION_LANES = 100_000
LAYOUTS: dict[Layout, tuple[Callable[..., Tokenised], Callable[..., Sampler]]] = {
    "policy": (tokenise, PackSampler),
    "rules": (tokenise_by_rule, RuleSampler),
}


def preprocess(work: WorkFolder, plan: Plan, data: TrainingData, base: BaseModelSource) -> None:
    recipe, ranks, earlier = plan.recipe, plan.cluster.ranks, base.manifest
    prompt = GuardPrompt(ChatTokenizer(load_tokenizer(recipe.base)), earlier.frame if earlier else None)
    (tokenised, sampler_type), by_rule = LAYOUTS[recipe.layout], recipe.layout == "rules"
    training, validation = data.training, data.validation
    if by_rule:
        training, validation = covered(training), _with_few_enough_lanes(validation, recipe.seed)
    datasets, left_out = tokenised(training, prompt, plan.window, data.row_policies)
    # What a guard has learned in one layout says nothing of its scores in the other.
    kept = (
        earlier if earlier and earlier.layout == recipe.layout else GuardManifest(base=recipe.base, frame=prompt.frame)
    )
    examples = examples_in(datasets)
    rows = [example.source for example in examples]
    if not rows or not (earlier or {"safe", "unsafe"} <= {row.label for row in rows}):
        raise InputError("Training needs both safe and unsafe rows that fit the model. Use shorter texts or rules.")
    for example in examples:
        example.repeats = data.repeats[example.source.id]
    if base.guard and any(example.target is None for example in examples):
        in_subprocess = plan.uses_deepspeed and plan.device != "cpu"
        calibration = kept.calibration if by_rule else None
        anchor_unlabelled(datasets, base.guard, recipe.caution, in_subprocess=in_subprocess, calibration=calibration)

    slots = plan.passes_per_step * ranks
    sampler = sampler_type(datasets, recipe, prompt, shares_prefix=plan.shares_prefix)
    if not (steps := write_packs(work.packs, sampler.packs(plan.packs_per_step, slots, ranks)) // slots):
        raise InputError("With weights this small, no row was drawn. Raise --weight.")
    if steps < FEW_STEPS:
        log.warning("This run has only %s, too few to learn much. Add rows, or raise --epochs.", counted(steps, "step"))
    held_out, _ = tokenised(validation, prompt, plan.window, data.row_policies)
    _write_validation(work, held_out, sampler, ranks)
    if by_rule:
        write_jsonl(work.validation_lanes, _lanes_of(groups_of(held_out), recipe.seed))
    write_trained_on(work.path, {*map(text_key, rows), *(read_trained_on(base.guard) if base.guard else ())})

    own_policies = sum(policy.hash in data.row_policies for policy, _ in data.training)
    learns_reasons = recipe.explain and any(row.violated and row.rationale for row in rows)
    manifest = GuardManifest(
        base=recipe.base,
        frame=prompt.frame,
        layout=recipe.layout,
        threshold=kept.threshold,
        calibration=kept.calibration,
        explains=learns_reasons or kept.explains,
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
    return job.recipe.layout == plan.recipe.layout and job.fingerprint == _job_fingerprint(plan, data, base)


def _job_fingerprint(plan: Plan, data: TrainingData, base: BaseModelSource) -> str:
    setup = plan.model_dump(mode="json", include={"recipe", "dtype", "uses_deepspeed"}, exclude={"recipe": {"layout"}})
    return fingerprint(setup, plan.cluster.ranks, data.fingerprint, str(base.guard))


def _with_few_enough_lanes(groups: Groups, seed: int) -> Groups:
    if (lanes := sum(len(policy.rules) * len(rows) for policy, rows in groups)) <= MAX_VALIDATION_LANES:
        return groups
    _, sample = split_by_group(rows_in(groups), MAX_VALIDATION_LANES / lanes, seed + 2)
    log.info("Validating on %s, since each is asked about every rule.", counted(len(sample), "row"))
    return only(groups, sample)


def _lanes_of(groups: Groups, seed: int) -> Iterator[RowLanes]:
    asked = questions_by_row(groups, seed)
    for policy, rows in groups:
        for row in rows:
            rules = covering(policy, row)
            others = {rule.id for question in asked[row.id] if not question.is_own for rule in question.rules}
            yield RowLanes(count=len(rules), unrelated=[at for at, rule in enumerate(rules) if rule.id in others])


def _write_validation(work: WorkFolder, datasets: list[PolicyDataset], sampler: Sampler, ranks: int) -> None:
    rows = [example.source for example in examples_in(datasets)]
    if (families := len({row.lineage for row in rows})) < MIN_FAMILIES:
        log.warning(
            "There is too little to validate on (%s), so the guard keeps its last step, and no threshold is tuned.",
            f"{families} of the {MIN_FAMILIES} families needed" if families else "no rows",
        )
    packs = list(sampler.validation_packs(datasets))
    write_packs(work.validation_packs, pad_packs(packs, len(packs) + -len(packs) % ranks) if packs else [])
    write_jsonl(work.validation_rows, rows)
