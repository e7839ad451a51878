"""`train`."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ..core.errors import InputError
from ..core.text import counted, figure, percent
from . import options
from .output import print_json, print_table, say

if TYPE_CHECKING:
    from ..data import Columns
    from ..train import Trained
    from ..train.plan import Plan


def _in(panel: str, *names: str, **settings: Any) -> Any:
    return Option(*names, rich_help_panel=panel, **settings)


def train(
    size: Annotated[str, Option(metavar="SIZE", help="tiny (runs on a CPU), 1.5b or 7b.")] = "tiny",
    data: options.DataSpecs = None,
    out: options.Out = None,
    base: Annotated[
        str | None, Option(metavar="MODEL", help="Any causal LM in place of the size's own, or a guard to harden.")
    ] = None,
    policy: options.PolicySpec = None,
    weight: Annotated[
        list[float] | None, Option(metavar="TIMES", help="How often an epoch shows a dataset. One for each --data.")
    ] = None,
    merge: Annotated[bool, Option("--merge", help="Write whole weights, for plain transformers and vLLM.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the plan and its memory, and load no weights.")] = False,
    recipe: Annotated[Path | None, _in("Method", metavar="FILE", help="A YAML file of settings.")] = None,
    epochs: Annotated[
        int | None, _in("Method", min=1, metavar="N", help="Passes over the data. By default, 2, or 1 for tiny.")
    ] = None,
    learning_rate: Annotated[float | None, _in("Method", metavar="RATE", help="By default, the size's own.")] = None,
    seed: Annotated[int | None, _in("Method", metavar="N", help="For the packs and the first weights.")] = None,
    full: Annotated[bool, _in("Method", "--full", help="Train all weights, in place of a LoRA adapter.")] = False,
    explain: Annotated[bool | None, _in("Method", help="Learn the violated rules and the reason, as 7b does.")] = None,
    vary_policy: Annotated[bool | None, _in("Method", help="Shuffle and subsample the rules. On by default.")] = None,
    consistency: Annotated[
        float | None, _in("Method", metavar="WEIGHT", help="Pull paraphrases towards one score. 0 turns it off.")
    ] = None,
    allow_unlabelled: Annotated[
        bool, _in("Method", "--allow-unlabelled", help="Also take paraphrases without a label, for consistency alone.")
    ] = False,
    keyword_padding: Annotated[
        float | None, _in("Method", metavar="SHARE", help="Pad this share of rows with keywords. 0 turns it off.")
    ] = None,
    discount_easy: Annotated[
        float | None, _in("Method", metavar="SHARE", help="The weight that a row loses when words give it away.")
    ] = None,
    ranks: Annotated[
        int | None, _in("Machines", min=1, metavar="N", help="On each node. By default, its GPUs.")
    ] = None,
    hostfile: Annotated[Path | None, _in("Machines", metavar="FILE", help="Nodes, as 'node-1 slots=8'.")] = None,
    zero: Annotated[int | None, _in("Machines", metavar="STAGE", help="2 or 3. By default, the size's own.")] = None,
    offload: Annotated[bool, _in("Machines", "--offload", help="Keep what ZeRO shards in the CPU's memory.")] = False,
    fetch: Annotated[bool, _in("Machines", "--fetch", help="Only download the model and the data.")] = False,
    log_to: Annotated[str | None, _in("Machines", metavar="NAME", help="tensorboard or wandb.")] = None,
    text_column: options.TextColumn = None,
    response_column: options.ResponseColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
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
    from ..train import Training

    if dry_run and fetch:
        raise InputError("--dry-run downloads no model, and --fetch does. Give one of them.")
    columns = options.columns(
        text_column, response_column, label_column, group_column, unsafe_value, file_label, file_lang, join_groups
    )
    training = Training(
        size,
        data,
        out=out,
        base=base,
        policy=policy,
        columns=columns,
        weights=weight or (),
        recipe=recipe,
        ranks=ranks,
        hostfile=hostfile,
        allow_unlabelled=allow_unlabelled,
        merge=merge,
        log_to=log_to,
        overwrite=overwrite,
        epochs=epochs,
        learning_rate=learning_rate,
        seed=seed,
        full=full or None,
        explain=explain,
        vary_policy=vary_policy,
        consistency=consistency,
        keyword_padding=keyword_padding,
        discount_easy=discount_easy,
        zero=zero,
        offload=offload or None,
    )
    if dry_run:
        return print_json(training.plan) if as_json else _show_plan(training.plan)
    if fetch:
        model = training.fetch()
        if as_json:
            return print_json({"model": model})
        return say(f"{model} and the data are on disk. Train with HF_HUB_OFFLINE=1, and without --fetch.")
    trained = training.run()
    if as_json:
        return print_json({"folder": str(trained.folder), **trained.manifest.model_dump(mode="json")})
    _show_trained(trained)
    for command in _next_commands(trained, data, columns, policy):
        say(f"Next: {shlex.join(['mlbench', *command])}")
    return None


def _show_trained(trained: "Trained") -> None:
    manifest = trained.manifest
    say(f"Trained on {counted(manifest.rows, 'row')}. The guard is in {trained.folder}.")
    say(f"It judges by {', '.join(repr(policy.id) for policy in trained.policies)}.")
    if found := manifest.validation:
        flips = "" if found["flips"] is None else f", flips {percent(found['flips'])}"
        say(
            f"Validation at step {manifest.step} and the threshold {manifest.threshold:.2f}: "
            f"F1 {figure(found['f1'])}, macro-F1 {figure(found['macro_f1'])}{flips}."
        )


def _next_commands(
    trained: "Trained", data: list[str] | None, columns: "Columns", policy: str | None
) -> Iterator[list[str]]:
    """Each runs as it is shown. Data without a test split gets no `eval`, since the guard has learned its rows."""
    from ..guard.carrier import is_named
    from ..regulations import GENERAL
    from ..train.data.held_out import read_test_rows

    guard, must_choose = ["--guard", str(trained.folder)], len(trained.policies) > 1
    columns = columns.model_copy(update={"join_groups": False})
    specs: Sequence[str | None] = data or (None,)
    for spec in specs:
        if rows := read_test_rows(spec, columns):
            flags = [*(["--data", spec] if spec else []), *_column_flags(columns)]
            if must_choose and not all(row.policy for row in rows):
                flags += ["--policy", policy or GENERAL]
            yield ["eval", *guard, *flags]
    first = trained.policies[0]
    is_clear = sum(is_named(one.ref, first.id) for one in trained.policies) == 1
    yield ["check", "Hello.", *guard, *(["--policy", first.id if is_clear else first.hash] if must_choose else [])]


def _column_flags(columns: "Columns") -> Iterator[str]:
    for field in ("text", "response", "label", "group"):
        if name := getattr(columns, field):
            yield from (f"--{field}-column", name)
    repeated = {
        "--unsafe-value": columns.unsafe_values,
        "--file-label": columns.file_labels,
        "--file-lang": columns.file_langs,
    }
    for flag, values in repeated.items():
        for value in values:
            yield from (flag, value)


def _show_plan(plan: "Plan") -> None:
    recipe, cluster = plan.recipe, plan.cluster
    trained = "all weights" if recipe.full else f"LoRA of rank {recipe.lora_rank}"
    engine = f"ZeRO-{recipe.zero}{' with offload' if recipe.offload else ''}" if plan.uses_deepspeed else "no DeepSpeed"
    parts = ", ".join(f"{name} {size:.1f}" for name, size in plan.gigabytes.items())
    weights, rate = f"{plan.trained_parameters / 1e6:,.1f} million weights", f"{recipe.learning_rate:g}"
    epochs, nodes = counted(recipe.epochs, "epoch"), counted(len(cluster.nodes), "node")
    say(f"Model    {recipe.base}, {plan.parameters / 1e9:.2f} billion weights")
    say(f"Trains   {trained}, {weights}, at a rate of {rate}")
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
