"""The command line: start at the list of commands below. Each imports what it needs when it runs, so help is quick."""

import logging
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from ..core.errors import MlbenchError
from ..core.progress import stderr
from . import check, datasets, demo, evaluation, exporting, law, laws, publishing, scanning, serve, training
from .output import StderrHandler, print_message

app = typer.Typer(
    help="Turn a law into a benchmark, train a guard that follows it, and see whether it judges meaning or wording.",
    epilog="Example: mlbench build --lang de && mlbench train --size 7b && mlbench eval",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command()(law.law)
app.command()(laws.rules)
app.command()(datasets.build)
app.command()(datasets.paraphrase)
app.command()(datasets.review)
app.command()(datasets.merge)
app.command()(training.train)
app.command()(check.check)
app.command("eval")(evaluation.evaluate)
app.command()(evaluation.audit)
app.command()(evaluation.compare)
app.command()(serve.serve)
app.command()(scanning.scan)
app.command()(exporting.export)
app.command()(publishing.publish)
app.command()(demo.demo)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"mlbench {version('mlbench')}")
        raise typer.Exit


@app.callback()
def _start(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    logger = logging.getLogger("mlbench")
    logger.handlers, logger.propagate = [StderrHandler()], False
    logger.setLevel(logging.INFO)
    # The libraries' own chatter would bury ours.
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    logging.getLogger("DeepSpeed").addFilter(lambda record: record.levelno >= logging.ERROR)
    if not stderr.is_terminal:
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


def main() -> None:
    # Laws come in every script, whatever the terminal's own encoding.
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="mlbench")
    except MlbenchError as error:
        print_message(str(error), "" if error.exit_code == 3 else "Error: ")
        sys.exit(error.exit_code)
    except OSError as error:
        print_message(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}.", "Error: ")
        sys.exit(1)
