"""The `export` command."""

import shlex
from typing import Annotated

from typer import Argument, Option

from ..core.text import counted
from . import options
from .output import print_json, say


def export(
    to: Annotated[str, Option(metavar="TOOL", help="promptfoo or inspect.")],
    data: Annotated[
        list[str] | None,
        Argument(metavar="DATA", help="Built folders, files, Hub ids, or starter. By default, the newest build."),
    ] = None,
    out: options.Out = None,
    split: Annotated[str | None, Option(metavar="NAME", help="The split to read, or all. By default, test.")] = None,
    policy: options.PolicySpec = None,
    guard: Annotated[
        str | None, Option(metavar="SPEC", help="The guard that will grade, if rows are to get its own policy.")
    ] = None,
    url: Annotated[
        str, Option(metavar="ADDRESS", help="Where the suite finds mlbench serve, unless MLBENCH_URL is set.")
    ] = "http://127.0.0.1:8000",
    send_traffic: options.SendTraffic = False,
    text_column: options.TextColumn = None,
    response_column: options.ResponseColumn = None,
    label_column: options.LabelColumn = None,
    policy_column: options.PolicyColumn = None,
    unsafe_value: options.UnsafeValues = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Write a dataset as a promptfoo test suite or an Inspect task, in which a guard grades your assistant.

    Example: mlbench export starter:de --to promptfoo --out suite
    """
    from .. import export as exporting

    columns = options.columns(text_column, response_column, label_column, None, unsafe_value, policy=policy_column)
    config = exporting.ExportConfig(
        to=to,
        out=out,
        overwrite=overwrite,
        split=split,
        columns=columns,
        policy=policy,
        guard=guard,
        url=url,
        send_traffic=send_traffic,
    )
    done = exporting.export(data, config)
    if as_json:
        commands = {"serve_command": done.serve_command, "run_command": done.run_command}
        return print_json({"folder": str(done.folder)} | done.manifest.model_dump() | commands)
    say(f"Wrote {counted(done.manifest.tests, 'test')} to {done.folder}.")
    say(f"Start the grader: {done.serve_command}")
    return say(f"Then test your assistant: cd {shlex.quote(str(done.folder))} && {done.run_command}")
