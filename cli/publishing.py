"""The `publish` command."""

from pathlib import Path
from typing import Annotated

from rich.filesize import decimal
from typer import Argument, Option

from ..core.text import counted
from . import options
from .output import print_json, say


def publish(
    source: Annotated[str, Argument(metavar="DIR", help="A built dataset, starter, or a trained guard.")],
    repo: Annotated[str, Option(metavar="NAME", help="The Hub repository, as OWNER/NAME.")],
    public: Annotated[bool, Option("--public", help="Let everyone see it. By default it is private.")] = False,
    license: Annotated[str, Option(metavar="ID", help="The licence for the card, such as 'CC BY 4.0'.")] = "",
    run: Annotated[
        list[Path] | None,
        Option(metavar="DIR", help="An eval run for a guard's card. Repeats. By default, its latest."),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Write what would go up to --out, and send nothing.")] = False,
    out: Annotated[Path | None, Option(metavar="DIR", help="Where to write a copy of what goes up.")] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace an earlier dry run, or publish into a repository with other files.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Publish a dataset or a guard to the Hugging Face Hub, with its card.

    Example: mlbench publish mlbench-out/datasets/de --repo my-team/guard-bench-de --dry-run
    """
    from .. import data_cards

    done = data_cards.publish(
        source, repo, public=public, license=license, runs=run or (), dry_run=dry_run, out=out, overwrite=overwrite
    )
    if as_json:
        return print_json(done)
    files = f"{counted(len(done.files), 'file')} ({decimal(sum(done.files.values()))})"
    destination = f"the {'public' if public else 'private'} {done.kind} {done.repo}"
    if done.url:
        return say(f"Published {files} to {destination}: {done.url}")
    return say(f"Would publish {files} to {destination}. They are in {done.folder}; read README.md there first.")
