"""`build`, `paraphrase`, `review` and `merge`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Argument, Option

from ..core.errors import InputError
from ..core.text import counted, percent
from . import options
from .output import can_ask, confirm, print_json, say
from .summaries import show_agreement, show_built, show_estimate, show_pilot

Result = TypeVar("Result")
Yes = Annotated[bool, Option("--yes", help="Agree to the cost where a new release's prompts buy a folder's work anew.")]


def _spend(job: Callable[..., Result], yes: bool, as_json: bool) -> Result:
    """Run a job that takes `yes`. On a terminal it asks for that, and a job that lost rows still shows its summary."""
    from ..builder import PromptsChanged, RowsLost

    try:
        return job(yes=yes)
    except PromptsChanged as change:
        if not (can_ask() and confirm(f"{change.notice}\nGo on?")):
            raise
    except RowsLost as loss:
        show_built(loss.built, as_json)
        raise
    return _spend(job, True, as_json)


def build(
    lang: Annotated[list[str], Option(metavar="LOCALE", help="A locale such as de, a list such as de,fr, or all.")],
    out: options.Out = None,
    laws: options.Laws = None,
    articles: options.Articles = None,
    annexes: options.Annexes = False,
    policy: Annotated[
        list[str] | None, Option(metavar="SPEC", help="A locale, general or a file. Repeats, and merges with --law.")
    ] = None,
    context: options.Context = "",
    model: options.ModelSpec = None,
    judge: Annotated[list[str] | None, Option(metavar="SPEC", help="A judge. Repeats. By default, the writer.")] = None,
    quorum: Annotated[
        int | None, Option(min=1, metavar="N", help="Votes that a label needs. By default, 4 of 5.")
    ] = None,
    recipe: Annotated[Path | None, Option(metavar="FILE", help="Stages, sizes and splits, as YAML.")] = None,
    families: Annotated[int | None, Option(min=1, metavar="N", help="Seed pairs for each rule. By default, 5.")] = None,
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
    """Build a benchmark from laws, or from the bundled policy. Run it again to resume or to extend it.

    Example: mlbench build --lang de --law bdsg.pdf --model openai:NAME --dry-run
    """
    from ..builder import Build

    if dry_run and pilot:
        raise InputError("--dry-run sends nothing and --pilot sends a few families. Give one of them.")
    job = Build(
        lang,
        out=out,
        laws=laws or (),
        articles=articles or (),
        annexes=annexes,
        policies=policy or (),
        context=context,
        model=model,
        judges=judge or (),
        quorum=quorum,
        recipe=recipe,
        families=families,
        target=target,
        config=config,
        concurrency=concurrency,
        max_cost=max_cost,
        max_tokens=max_tokens,
        overwrite=overwrite,
    )
    if dry_run:
        show_estimate(job.estimate(), as_json)
    elif pilot:
        show_pilot(_spend(lambda yes: replace(job, yes=yes).pilot(), yes, as_json), as_json)
    else:
        show_built(_spend(lambda yes: replace(job, yes=yes).run(), yes, as_json), as_json)


def paraphrase(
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
    text_column: options.TextColumn = None,
    response_column: options.ResponseColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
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

    if score_judge:
        if dry_run or len(data) > 1:
            raise InputError("--score-judge takes one file and has no dry run. Bound it with --limit or --max-tokens.")
        score = builder.score_judge(
            data[0],
            judge=judge or model,
            limit=limit,
            out=out,
            config=config,
            concurrency=concurrency,
            max_cost=max_cost,
            max_tokens=max_tokens,
        )
        if as_json:
            return print_json(score)
        return say(
            f"{score.judge} on {counted(score.pairs, 'pair')} ({score.unanswered} unanswered): precision "
            f"{percent(score.precision)}, recall {percent(score.recall)}, accuracy {percent(score.accuracy)}.\n"
            f"A pair counts as a paraphrase where people rated it {score.same_from:g} or more."
        )
    job = partial(
        builder.paraphrase,
        data,
        out=out,
        count=count,
        answer_with=answer_with,
        lang=lang,
        limit=limit,
        split=split,
        columns=options.columns(
            text_column, response_column, label_column, group_column, unsafe_value, file_label, file_lang, join_groups
        ),
        model=model,
        judge=judge,
        config=config,
        concurrency=concurrency,
        max_cost=max_cost,
        max_tokens=max_tokens,
        dry_run=dry_run,
        overwrite=overwrite,
    )
    done = _spend(job, yes, as_json)
    return show_built(done, as_json) if isinstance(done, builder.Built) else show_estimate(done, as_json)


def review(
    folder: Annotated[Path, Argument(metavar="DIR", help="A built folder.")],
    labels: Annotated[list[Path] | None, Option(metavar="FILE", help="Read a filled sheet back. Repeats.")] = None,
    sample: Annotated[int, Option(min=0, metavar="N", help="Kept rows to mix in with the disputed ones.")] = 100,
    out: Annotated[Path | None, Option(metavar="FILE", help="The sheet to write. By default, DIR/review.csv.")] = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Export disputed rows and a sample for people to label. Run it again to read their labels back.

    Example: mlbench review mlbench-out/datasets/de
    """
    from ..builder.review.reviews import SHEET, export_review, import_review

    sheet = out or folder / SHEET
    if not labels and (overwrite or not sheet.is_file()):
        exported = export_review(folder, out=sheet, sample=sample, overwrite=overwrite)
        if as_json:
            return print_json(exported)
        return say(
            f"Wrote {counted(exported.disputed, 'disputed row')} and {counted(exported.sampled, 'other')} to {sheet}, "
            f"without the jury's labels.\nRead each beside its policy in {folder / 'policies'}, and write safe, unsafe "
            "or depends under 'label'. With a reply, label the reply.\n"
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
