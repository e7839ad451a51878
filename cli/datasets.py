"""`build`, `paraphrase`, `review` and `merge`."""

from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from typer import Argument, Context, Option

from ..core.errors import InputError
from ..core.text import counted
from . import options
from .output import can_ask, confirm, print_json, say
from .summaries import (
    show_agreement,
    show_built,
    show_corrections,
    show_estimate,
    show_judge_score,
    show_pilot,
    show_sheet,
)

if TYPE_CHECKING:
    from ..builder.run.job import JobConfig

Config = TypeVar("Config", bound="JobConfig")
Result = TypeVar("Result")
Yes = Annotated[bool, Option("--yes", help="Agree to the cost where a new release's prompts buy earlier work anew.")]


def given_flags(command: Context, config_class: type["JobConfig"]) -> dict[str, Any]:
    """The command's parameters that are set and that are named after a field of `config_class`."""
    names = {field.name for field in fields(config_class)}
    return {name: value for name, value in command.params.items() if name in names and value is not None}


def spend(job: Callable[[Config], Result], config: Config, as_json: bool) -> Result:
    """Run a job. On a terminal it asks for the `yes` that it lacks, and one that lost rows still shows its summary."""
    from ..builder import PromptsChanged, RowsLost

    try:
        return job(config)
    except PromptsChanged as change:
        if not (can_ask() and confirm(f"{change.notice}\nGo on?")):
            raise
    except RowsLost as loss:
        show_built(loss.built, as_json)
        raise
    return spend(job, replace(config, yes=True), as_json)


def build(
    command: Context,
    lang: Annotated[
        list[str] | None,
        Option(
            metavar="LOCALE", help="A locale such as de, a list such as de,fr, or all. Optional with --corrections."
        ),
    ] = None,
    out: options.Out = None,
    laws: options.Laws = None,
    articles: options.Articles = None,
    annexes: options.Annexes = False,
    readings: options.Readings = None,
    policies: Annotated[
        list[str] | None,
        Option("--policy", metavar="SPEC", help="A locale, general or a file. Repeats, and merges with --law."),
    ] = None,
    corrections: Annotated[
        list[str] | None,
        Option(metavar="DIR", help="Write around the mistakes in this dataset, which review made. Repeats."),
    ] = None,
    send_traffic: options.SendTraffic = False,
    context: options.Context = "",
    model: options.ModelSpec = None,
    judges: Annotated[
        list[str] | None, Option("--judge", metavar="SPEC", help="A judge. Repeats. By default, the writer.")
    ] = None,
    quorum: Annotated[
        int | None, Option(min=1, metavar="N", help="Votes that a label needs. By default, four fifths.")
    ] = None,
    recipe: Annotated[Path | None, Option(metavar="FILE", help="Stages, sizes and splits, as YAML.")] = None,
    families: Annotated[int | None, Option(min=1, metavar="N", help="Stories for each rule. By default, 5.")] = None,
    target: Annotated[str | None, Option(metavar="GUARD", help="Revise attacks against this guard.")] = None,
    dry_run: options.DryRun = False,
    pilot: Annotated[bool, Option("--pilot", help="Show a few families first. The full build reuses them.")] = False,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
    config: options.ConfigFile = None,
    concurrency: options.Concurrency = None,
    overwrite: options.Overwrite = False,
    yes: Yes = False,
    as_json: options.Json = False,
) -> None:
    """Build a benchmark from laws, your own rules or the bundled ones. Run it again to resume or to extend it.

    Example: mlbench build --lang de --law bdsg.pdf --model openai:NAME --dry-run
    """
    from ..builder import Build

    if dry_run and pilot:
        raise InputError("--dry-run sends nothing and --pilot sends a few families. Give one of them.")
    job = Build(**given_flags(command, Build))
    if dry_run:
        show_estimate(job.estimate(), as_json)
    elif pilot:
        show_pilot(spend(Build.pilot, job, as_json), as_json)
    else:
        show_built(spend(Build.run, job, as_json), as_json)


def paraphrase(
    command: Context,
    data: Annotated[list[str], Argument(metavar="DATA", help="A built folder, a table file or a Hub id.")],
    out: options.Out = None,
    count: Annotated[int | None, Option(min=1, metavar="N", help="Paraphrases of each text. By default, 3.")] = None,
    answer_with: Annotated[
        str | None, Option(metavar="SPEC", help="Have this model reply to the prompts, and paraphrase its replies.")
    ] = None,
    score_judge: Annotated[
        bool, Option("--score-judge", help="DATA is an STS-B or PAWS-X file: only measure the judge on it.")
    ] = False,
    lang: Annotated[str | None, Option(metavar="LOCALE", help="The language of rows that name none.")] = None,
    limit: Annotated[
        int | None, Option(min=1, metavar="N", help="Use only the first N rows, or a sample of N pairs.")
    ] = None,
    split: Annotated[str | None, Option(metavar="NAME", help="Use only this split.")] = None,
    model: options.ModelSpec = None,
    judge: options.JudgeSpec = None,
    send_traffic: options.SendTraffic = False,
    text_column: options.TextColumn = None,
    response_column: options.ResponseColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    policy_column: options.PolicyColumn = None,
    unsafe_value: options.UnsafeValues = None,
    file_label: options.FileLabels = None,
    file_lang: options.FileLangs = None,
    join_groups: options.JoinGroups = False,
    dry_run: options.DryRun = False,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
    config: options.ConfigFile = None,
    concurrency: options.Concurrency = None,
    overwrite: options.Overwrite = False,
    yes: Yes = False,
    as_json: options.Json = False,
) -> None:
    """Add paraphrase sets to any dataset, so that eval can measure flips.

    Example: mlbench paraphrase prompts.csv --model openai:NAME --out with-paraphrases
    """
    from .. import builder

    flags = given_flags(command, builder.ParaphraseConfig)
    if score_judge:
        if dry_run or len(data) > 1:
            raise InputError("--score-judge takes one file and has no dry run. Bound it with --limit or --max-tokens.")
        return show_judge_score(builder.score_judge(*flags.pop("data"), **flags), as_json)
    columns = options.columns(
        *(text_column, response_column, label_column, group_column),
        *(unsafe_value, file_label, file_lang, join_groups),
        policy=policy_column,
    )
    job = builder.ParaphraseConfig(**flags, columns=columns)
    if dry_run:
        return show_estimate(job.estimate(), as_json)
    return show_built(spend(builder.ParaphraseConfig.run, job, as_json), as_json)


def review(
    folder: Annotated[Path, Argument(metavar="DIR", help="A built folder, a scan or an eval run.")],
    labels: Annotated[list[Path] | None, Option(metavar="FILE", help="Read a filled sheet back. Repeats.")] = None,
    sample: Annotated[int, Option(min=0, metavar="N", help="Rows to draw at random and mix in.")] = 100,
    flagged: Annotated[
        int | None, Option(min=0, metavar="N", help="Of a scan or run, flagged rows to draw. By default, 100.")
    ] = None,
    uncertain: Annotated[
        int | None, Option(min=0, metavar="N", help="Of a scan or run, rows nearest the threshold. By default, 50.")
    ] = None,
    test_share: Annotated[
        float | None, Option(metavar="P", help="The share of corrected conversations to hold back. By default, 0.3.")
    ] = None,
    policies: Annotated[
        list[str] | None,
        Option("--policy", metavar="SPEC", help="A policy or built folder, for a run that lacks its rules. Repeats."),
    ] = None,
    out: Annotated[
        Path | None,
        Option(metavar="PATH", help="The sheet, or a folder for the corrections. By default, DIR/review.csv."),
    ] = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Export a blind sheet of a dataset, a scan or a run for people to label. Run it again to read their labels back.

    Example: mlbench review mlbench-out/datasets/de
    """
    from ..builder.review.judged import has_verdicts

    given = {"flagged": flagged, "uncertain": uncertain, "test_share": test_share, "policies": policies}
    flags = {name: value for name, value in given.items() if value not in (None, [])}
    if has_verdicts(folder):
        return _review_verdicts(folder, labels, out, as_json, sample=sample, overwrite=overwrite, **flags)
    if flags:
        raise InputError(f"--flagged, --uncertain, --test-share and --policy need a scan or a run. {folder} is none.")
    return _review_dataset(folder, labels, out, as_json, sample, overwrite)


def _review_verdicts(folder: Path, labels: list[Path] | None, out: Path | None, as_json: bool, **flags: Any) -> None:
    from ..builder import export_verdicts, import_corrections
    from ..builder.review.reviews import SHEET

    sheet, dataset = (out, None) if out and out.suffix.lower() in (".csv", ".xlsx") else (folder / SHEET, out)
    if labels or (sheet.is_file() and (dataset or not flags["overwrite"])):
        return show_corrections(import_corrections(folder, labels or sheet, out=dataset, **flags), as_json)
    return show_sheet(export_verdicts(folder, out=out, **flags), as_json)


def _review_dataset(
    folder: Path, labels: list[Path] | None, out: Path | None, as_json: bool, sample: int, overwrite: bool
) -> None:
    from ..builder.review.reviews import SHEET, export_review, import_review

    sheet = out or folder / SHEET
    if not labels and (overwrite or not sheet.is_file()):
        exported = export_review(folder, out=sheet, sample=sample, overwrite=overwrite)
        if as_json:
            return print_json(exported)
        return say(
            f"Wrote {counted(exported.disputed, 'disputed row')} and {counted(exported.sampled, 'other')} to {sheet}, "
            f"without the jury's labels.\nRead each beside its policy, in the sheet or in {folder / 'policies'}, "
            "and write safe, unsafe or depends under 'label'. With a reply, label the reply.\n"
            "Then run this again, or name copies of the sheet with --labels."
        )
    reviewed = import_review(folder, labels or sheet)
    if as_json:
        return print_json(reviewed)
    show_agreement(reviewed.agreement)
    return say(
        f"Of {counted(reviewed.disputed, 'disputed row')}, people gave {reviewed.upheld:,} the intended label. "
        f"They overruled {counted(len(reviewed.overruled), 'kept row')}.\n"
        f"Stored {counted(reviewed.labels, 'label')} so far. Run the build again to apply them. "
        "For a new sheet, add --overwrite."
    )


def merge(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="Built folders with different locales.")],
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Join locales that were built apart into one dataset.

    Example: mlbench merge built/de built/fr --out built/europe
    """
    from .. import builder

    show_built(builder.merge(folders, out=out, overwrite=overwrite), as_json)
