"""The command `scan`, and `compare` for two scans."""

import logging
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..core.errors import MlbenchError
from ..core.text import counted, percent
from . import options
from .output import print_json, print_table, say

if TYPE_CHECKING:
    from ..scan.changes import ScanComparison
    from ..scan.summary import Summary

log = logging.getLogger(__name__)

ROWS_SHOWN = 10
NO_RULE = "(no rule named)"


def scan(
    data: Annotated[list[str], Argument(metavar="DATA...", help="Logs: files in any data format, or folders of them.")],
    guard: options.GuardSpec = None,
    out: options.Out = None,
    policy: Annotated[
        list[str] | None,
        Option(
            metavar="[VALUE=]SPEC",
            help="A locale, general or a file: for all rows, or for one value of --policy-column. Repeats.",
        ),
    ] = None,
    policy_column: Annotated[
        str | None, Option(metavar="NAME", help="The column that chooses each row's policy, such as country, or none.")
    ] = None,
    by: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Count by this column. Repeats. By default, by those with a few values."),
    ] = None,
    threshold: options.Threshold = None,
    all_rules: options.AllRules = False,
    no_explain: Annotated[
        bool, Option("--no-explain", help="Do not ask for the violated rules where that takes a second question.")
    ] = False,
    no_text: options.NoText = False,
    send_traffic: options.SendTraffic = False,
    text_column: Annotated[
        str | None, Option(metavar="NAME|NUMBER", help="The column with the chat or the request, as in log.messages.")
    ] = None,
    response_column: Annotated[
        str | None, Option(metavar="NAME|NUMBER", help="The column with the reply, or none to read no such column.")
    ] = None,
    conversation_column: Annotated[
        str | None, Option(metavar="NAME", help="Rows with the same value in this column are one conversation.")
    ] = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Judge logged conversations turn by turn, and report by rule and by column. Run it again to resume.

    Example: mlbench scan chats.jsonl --policy-column country --by tenant
    """
    from .. import scan as scanning

    config = scanning.ScanConfig(
        out=out,
        overwrite=overwrite,
        policy=policy or (),
        columns=scanning.LogColumns(text_column, response_column, conversation_column, policy_column),
        by=by or (),
        threshold=threshold,
        all_rules=all_rules,
        explain=not no_explain,
        keep_text=not no_text,
        send_traffic=send_traffic,
    )
    done = scanning.scan(data, guard, config)
    if as_json:
        log.info("The report is %s.", done.report)
        print_json({"folder": str(done.folder)} | dict(done.summary))
    else:
        _show_summary(done.summary, show_columns=bool(by))
        say(f"Report: {done.report}")
    if done.summary.retryable and done.summary.turns.rate is None:
        raise MlbenchError("The guard judged no turn. The report has its reasons.")


def compare_scans(
    old: Path, new: Path, out: Path | None, as_json: bool, *, keep_text: bool = True, overwrite: bool = False
) -> None:
    from .. import scan as scanning

    compared = scanning.compare_scans(old, new, out=out, keep_text=keep_text, overwrite=overwrite)
    if as_json:
        log.info("The report is %s.", compared.report)
        print_json(compared.comparison)
    else:
        _show_comparison(compared.comparison)
        say(f"Report: {compared.report}")


def _show_summary(summary: "Summary", *, show_columns: bool) -> None:
    counts = {"conversations": summary.conversations, "turns": summary.turns}
    tables = {"": counts} | (summary.columns if show_columns else {})
    for name, values in tables.items():
        rows = [(value, one.total, one.unsafe, percent(one.rate), one.unjudged) for value, one in values.items()]
        print_table((name, "All", "Unsafe", "Share", "No label"), rows[:ROWS_SHOWN], figures_from=1)
    if summary.rules:
        rules = (
            (one.id or NO_RULE, one.policy.id, one.conversations, one.requests, one.replies) for one in summary.rules
        )
        print_table(
            ("Rule", "Policy", "Conversations", "Requests", "Replies"), islice(rules, ROWS_SHOWN), figures_from=2
        )
    if unjudged := summary.conversations.unjudged:
        say(f"{counted(unjudged, 'conversation')} could not be judged in full. The report says why.", "yellow")
    if summary.retryable:
        failed = counted(summary.retryable, "conversation")
        say(f"The guard failed on {failed}. Run the same command again to retry.", "yellow")


def _show_comparison(found: "ScanComparison") -> None:
    from ..scan.changes import KINDS

    before, after = found.old.conversations.unsafe, found.new.conversations.unsafe
    say(f"Unsafe, of {counted(found.shared, 'conversation')}: {before:,} before and {after:,} now.\n")
    print_table(("Change", "Conversations"), ((KINDS[kind], n) for kind, n in found.changes.items()), figures_from=1)
    if found.rules:
        rules = (
            (one.id or NO_RULE, one.edit, one.before, one.after, one.newly_unsafe, one.cleared) for one in found.rules
        )
        print_table(("Rule", "", "Before", "Now", "Newly unsafe", "Cleared"), islice(rules, ROWS_SHOWN), figures_from=2)
    for note in found.notes:
        say(note, "yellow")
