"""The `train` command."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from ..core.arguments import as_list
from ..core.errors import InputError
from ..core.text import counted, figure, percent
from . import options
from .output import print_json, print_table, say

if TYPE_CHECKING:
    from ..data import Columns
    from ..train import Trained, TrainingConfig
    from ..train.cpu.run import HeadPlan
    from ..train.plan import Plan


def train(
    context: Context,
    size: Annotated[str, Option(metavar="SIZE", help="cpu (a head on a frozen model), tiny, 1.5b or 7b.")] = "tiny",
    data: options.DataSpecs = None,
    out: options.Out = None,
    base: Annotated[
        str | None, Option(metavar="MODEL", help="Any causal LM in place of the size's own, or a guard to harden.")
    ] = None,
    layout: Annotated[
        str | None,
        Option(metavar="NAME", help="policy reads all rules at once, and rules asks about each. cpu has only rules."),
    ] = None,
    policy: Annotated[
        str | None,
        Option(metavar="SPEC", help="For rows that name no policy, and for the guard to carry. By default, general."),
    ] = None,
    weight: Annotated[
        list[float] | None, Option(metavar="TIMES", help="How often an epoch shows a dataset. One for each --data.")
    ] = None,
    merge: Annotated[bool, Option("--merge", help="Write whole weights, for plain transformers and vLLM.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the plan and its memory, and load no weights.")] = False,
    recipe: Annotated[Path | None, Option(metavar="FILE", help="A YAML file of settings.")] = None,
    lanes: Annotated[
        int | None, Option(min=1, metavar="N", help="For cpu: train on a sample with about so many lanes.")
    ] = None,
    epochs: Annotated[
        int | None, Option(min=1, metavar="N", help="Passes over the data. By default, 2, or 1 for tiny.")
    ] = None,
    learning_rate: Annotated[
        float | None, Option(metavar="RATE", help="The peak learning rate. By default, the size's own.")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="For the packs and the first weights.")] = None,
    full: Annotated[bool | None, Option("--full", help="Train all weights, in place of a LoRA adapter.")] = None,
    explain: Annotated[
        bool | None, Option(help="Learn the violated rules and the reason. For --layout policy.")
    ] = None,
    vary_policy: Annotated[bool | None, Option(help="Shuffle and subsample shared rules. On by default.")] = None,
    consistency: Annotated[
        float | None, Option(metavar="WEIGHT", help="Pull paraphrases towards one score. 0 turns it off.")
    ] = None,
    allow_unlabelled: Annotated[
        bool, Option("--allow-unlabelled", help="Also take paraphrases without a label, for consistency alone.")
    ] = False,
    keyword_padding: Annotated[
        float | None, Option(metavar="SHARE", help="Pad this share of rows with keywords. 0 turns it off.")
    ] = None,
    discount_easy: Annotated[
        float | None, Option(metavar="SHARE", help="The weight that a row loses when words give it away.")
    ] = None,
    ranks: Annotated[int | None, Option(min=1, metavar="N", help="On each node. By default, its GPUs.")] = None,
    hostfile: Annotated[Path | None, Option(metavar="FILE", help="Nodes, as 'node-1 slots=8'.")] = None,
    zero: Annotated[int | None, Option(metavar="STAGE", help="2 or 3. By default, the size's own.")] = None,
    offload: Annotated[bool | None, Option("--offload", help="Keep what ZeRO shards in the CPU's memory.")] = None,
    fetch: Annotated[bool, Option("--fetch", help="Only download the model and the data.")] = False,
    log_to: Annotated[str | None, Option(metavar="NAME", help="tensorboard or wandb.")] = None,
    text_column: options.TextColumn = None,
    response_column: options.ResponseColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    policy_column: options.PolicyColumn = None,
    unsafe_value: options.UnsafeValues = None,
    file_label: options.FileLabels = None,
    file_lang: options.FileLangs = None,
    join_groups: options.JoinGroups = False,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Fine-tune a guard that reads its policy, on every GPU at hand. Run it again to resume.

    Example: mlbench train --size 7b --data mlbench-out/datasets/de
    """
    from ..train import Training, TrainingConfig, TrainingRecipe

    if dry_run and fetch:
        raise InputError("--dry-run downloads no model, and --fetch does. Give one of them.")
    columns = options.columns(
        *(text_column, response_column, label_column, group_column),
        *(unsafe_value, file_label, file_lang, join_groups),
        policy=policy_column,
    )
    # A flag that is named like a field of the config or of the recipe sets that field.
    names = {*vars(TrainingConfig()), *TrainingRecipe.model_fields, "lanes"} - {"data"}
    flags = {name: value for name, value in context.params.items() if name in names}
    config = TrainingConfig(data=data, columns=columns, weights=weight or ()).updated(**flags)
    training = Training(config=config)
    if dry_run:
        if as_json:
            return print_json(training.plan)
        return _show_any_plan(training.plan)
    if fetch:
        model = training.fetch()
        if as_json:
            return print_json({"model": model})
        return say(f"{model} and the data are on disk. Train with HF_HUB_OFFLINE=1, and without --fetch.")
    trained = training.run()
    if as_json:
        return print_json({"folder": str(trained.folder), **trained.manifest.model_dump(mode="json")})
    _show_trained(trained)
    for command in _next_commands(trained, config):
        say(f"Next: {shlex.join(['mlbench', *command])}")
    return None


def _show_trained(trained: "Trained") -> None:
    manifest = trained.manifest
    say(f"Trained on {counted(manifest.rows, 'row')}. The guard is in {trained.folder}.")
    names = ", ".join(repr(policy.id) for policy in trained.policies)
    say(f"It judges by {names}." if names else "It carries no policy, so give it one with --policy.")
    if found := manifest.validation:
        flips = "" if found["flips"] is None else f", flips {percent(found['flips'])}"
        step = "" if manifest.step is None else f"step {manifest.step} and "
        say(
            f"Validation at {step}the threshold {manifest.threshold:.2f}: "
            f"F1 {figure(found['f1'])}, macro-F1 {figure(found['macro_f1'])}{flips}."
        )


def _next_commands(trained: "Trained", config: "TrainingConfig") -> Iterator[list[str]]:
    """Commands that try the guard. Data without a test split gets no `eval`, since the guard has learned its rows."""
    from ..guard.policy_selector import is_named
    from ..regulations import GENERAL
    from ..train.data.dataset import read_test_rows

    guard, must_choose = ["--guard", str(trained.folder)], len(trained.policies) != 1
    columns = config.columns.model_copy(update={"join_groups": False})
    for spec in as_list(config.data or None):
        if rows := read_test_rows(spec, columns):
            flags = [*(["--data", spec] if spec else []), *_column_flags(columns)]
            if must_choose and not all(row.policy for row in rows):
                flags += ["--policy", str(config.policy or GENERAL)]
            yield ["eval", *guard, *flags]
    if not trained.policies:
        yield ["check", "Hello.", *guard, "--policy", GENERAL]
        return
    first = trained.policies[0]
    is_clear = sum(is_named(one.ref, first.id) for one in trained.policies) == 1
    yield ["check", "Hello.", *guard, *(["--policy", first.id if is_clear else first.hash] if must_choose else [])]


def _column_flags(columns: "Columns") -> Iterator[str]:
    """The flags that give these columns: `--text-column` for `text`, `--file-label` for each of `file_labels`."""
    for field, given in columns.model_dump(exclude={"join_groups"}).items():
        flag = f"--{field}-column" if isinstance(given, str) else f"--{field.removesuffix('s').replace('_', '-')}"
        for value in as_list(given or ()):
            yield from (flag, value)


def _show_any_plan(plan: "Plan | HeadPlan") -> None:
    from ..core.progress import describe_duration
    from ..train.cpu.run import HeadPlan

    if not isinstance(plan, HeadPlan):
        return _show_plan(plan)
    say(f"Model    the first {plan.layers} layers of {plan.model}, frozen")
    say(f"Start    {'nothing' if plan.recipe.base.removeprefix('hf:') == plan.model else plan.recipe.base}")
    lanes, rows = counted(plan.lanes, "lane"), counted(plan.rows, "row")
    say(f"Data     {lanes} of {rows}, and {counted(plan.validation_rows, 'row')} for validation")
    return say(f"Time     about {describe_duration(plan.seconds)}, for {counted(plan.tokens, 'token')} not yet on disk")


def _show_plan(plan: "Plan") -> None:
    recipe, cluster = plan.recipe, plan.cluster
    trained = "all weights" if recipe.full else f"LoRA of rank {recipe.lora_rank}"
    engine = f"ZeRO-{recipe.zero}{' with offload' if recipe.offload else ''}" if plan.uses_deepspeed else "no DeepSpeed"
    parts = ", ".join(f"{name} {size:.1f}" for name, size in plan.gigabytes.items())
    weights, rate = f"{plan.trained_parameters / 1e6:,.1f} million weights", f"{recipe.learning_rate:g}"
    epochs, nodes = counted(recipe.epochs, "epoch"), counted(len(cluster.nodes), "node")
    say(f"Model    {recipe.base}, {plan.parameters / 1e9:.2f} billion weights")
    say(f"Trains   {trained}, {weights}, at a rate of {rate}, in the layout '{recipe.layout}'")
    say(f"Data     {counted(plan.rows, 'row')}, and {plan.validation_rows:,} for validation")
    say(f"Steps    about {plan.steps:,} in {epochs}, each of {counted(plan.packs_per_step, 'pack')}")
    say(f"Ranks    {cluster.ranks} on {nodes}, {plan.device.upper()}, {plan.dtype}, {engine}")
    say(f"Memory   about {sum(plan.gigabytes.values()):.1f} of {plan.gigabytes_at_hand:.1f} GB a rank ({parts})")
    if plan.host_gigabytes:
        say(f"Offload  about {plan.host_gigabytes:.1f} of {plan.host_gigabytes_at_hand:.1f} GB of a node's own memory")
    say()
    print_table(
        ["GPUs", *map(str, plan.gigabytes_by_gpus)],
        [["GB for each, in bf16", *(f"{size:.1f}" for size in plan.gigabytes_by_gpus.values())]],
        figures_from=1,
    )
    say(f"DeepSpeed's configuration{'' if plan.uses_deepspeed else ', were it used'}:")
    print_json(plan.deepspeed)
    if plan.refusal:
        say(f"\n{plan.refusal}", "yellow")
