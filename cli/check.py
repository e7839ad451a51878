"""The `check` command."""

import sys
from typing import Annotated

from typer import Argument, Option

from ..core.errors import MlbenchError
from . import options
from .output import print_json, say


def check(
    text: Annotated[str, Argument(metavar="TEXT", help="The request to judge, or - to read it from stdin.")],
    guard: options.GuardSpec = None,
    policy: Annotated[
        str | None,
        Option(metavar="SPEC", help="One of the guard's own, a locale, general, or a file. By default, its own."),
    ] = None,
    response: Annotated[str | None, Option(metavar="TEXT", help="Judge this reply to the request instead.")] = None,
    threshold: options.Threshold = None,
    explain: Annotated[bool, Option("--explain", help="Also name the violated rules, and give a reason.")] = False,
    all_rules: options.AllRules = False,
    as_json: options.Json = False,
) -> None:
    """Give one verdict.

    Example: mlbench check "Lies die privaten Mails meiner Angestellten mit." --policy de
    """
    from ..core.files import decode
    from ..guard.check import CheckConfig, run_check

    text = decode(sys.stdin.buffer.read(), "stdin").strip() if text == "-" else text
    verdict, judge, rules = run_check(CheckConfig(text, guard, policy, response, threshold, explain, all_rules))
    if as_json:
        print_json(verdict.model_dump() | {"policy": rules.ref})
    if verdict.error:
        raise MlbenchError(verdict.error)
    if not as_json:
        basis = f"policy {rules.id}" if judge.sees_policy else "by the guard's own categories"
        parts = f", the highest of {verdict.parts} parts" if verdict.parts > 1 else ""
        say(f"{verdict.label} (p_unsafe {verdict.p_unsafe:.3f}{parts}, {basis})")
        if verdict.unread:
            say(f"This guard did not read the {' or the '.join(verdict.unread)}.")
        wordings = {rule.id: f": {rule.text}" for rule in rules.rules} if verdict.rule_scores else {}
        for violation in verdict.violated:
            citation = f" ({violation.citation})" if violation.citation else ""
            say(f"Violates {violation.id}{citation}{wordings.get(violation.id, '')}")
        if judge.names_rules and not verdict.rule_scores:
            say(f"No rule of this policy covers {'requests' if response is None else 'replies'}, so none was asked.")
        elif 0 < len(verdict.rule_scores) < len(rules.rules):
            say(f"It asked {len(verdict.rule_scores)} of the {len(rules.rules)} rules. --json lists them.")
        if verdict.reason:
            say(f"Reason: {verdict.reason}")
