"""`rules`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Context, Option

from ..core.errors import InputError
from ..core.text import counted
from . import options
from .datasets import Yes, given_flags, spend
from .output import print_json, say
from .summaries import show_coverage

if TYPE_CHECKING:
    from ..builder import RulesResult
    from ..core.policy import ApprovalStatus, Clause, Policy, Rule


def rules(
    command: Context,
    lang: Annotated[
        str | None, Option(metavar="LOCALE", help="A locale, such as de. Not needed with --policy.")
    ] = None,
    policies: Annotated[
        list[str] | None, Option("--policy", metavar="FILE", help="Show how your own policy file is read. Repeats.")
    ] = None,
    laws: options.Laws = None,
    articles: options.Articles = None,
    annexes: options.Annexes = False,
    readings: options.Readings = None,
    context: options.Context = "",
    model: options.ModelSpec = None,
    judge: options.JudgeSpec = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Save as YAML. A rerun keeps ids and your edits.")] = None,
    approve: Annotated[
        list[str] | None, Option(metavar="ID", help="Record in --policy that this rule is approved, or all. Repeats.")
    ] = None,
    by: Annotated[str, Option(metavar="NAME", help="Who gives the approval.")] = "",
    config: options.ConfigFile = None,
    concurrency: options.Concurrency = None,
    overwrite: options.Overwrite = False,
    yes: Yes = False,
    as_json: options.Json = False,
) -> None:
    """Show a bundled policy or your own, extract one from laws, or approve its rules.

    Example: mlbench rules --lang de --law bdsg.pdf --model openai:NAME --out policy.yaml
    """
    if approve or by:
        if not policies or len(policies) > 1 or lang or laws or context:
            raise InputError("--approve and --by need one --policy, and take no --lang, --law or --context.")
        _approve(policies[0], as_json, rules=approve or (), by=by, out=out, overwrite=overwrite)
        return

    from ..builder import RulesConfig

    result = spend(RulesConfig.run, RulesConfig(**given_flags(command, RulesConfig)), as_json)
    if as_json:
        extras = {"coverage": result.coverage, "changes": result.changes, "path": result.path and str(result.path)}
        print_json(_as_json(result.policy) | extras)
        return
    _show_policy(result.policy)
    _show_extraction(result)
    if result.path:
        next_step = f"mlbench build --lang {result.policy.lang or 'LOCALE'} --policy {result.path}"
        say(f"Saved to {result.path}. Build from it with: {next_step}")


def _approve(spec: str, as_json: bool, **flags: Any) -> None:
    from ..regulations import approve_rules

    result = approve_rules(spec, **flags)
    if as_json:
        print_json(_as_json(result.policy) | {"approved": result.approved, "path": str(result.path)})
        return
    status = result.policy.approval_status()
    for rule in result.policy.rules:
        if rule.id in result.approved:
            _show_rule(rule, status[rule.id])
    say(f"Saved to {result.path}. {_approvals_in_brief(status)}")


def _as_json(policy: "Policy") -> dict[str, Any]:
    status = policy.approval_status()
    rules = [
        rule.model_dump(mode="json") | {"source": rule.citation, "approval": status[rule.id]} for rule in policy.rules
    ]
    return policy.model_dump(mode="json") | {"hash": policy.hash, "rules": rules}


def _approvals_in_brief(status: Mapping[str, "ApprovalStatus"]) -> str:
    counts = Counter(status.values())
    void = f" Void: {counts['void']:,}." if counts["void"] else ""
    return f"Approved: {counts['approved']:,} of {counted(len(status), 'rule')}.{void}"


def _show_policy(policy: "Policy") -> None:
    sizes = counted(len(policy.rules), "rule"), counted(len(policy.categories), "category", "categories")
    say(f"{policy.id}: {sizes[0]} in {sizes[1]}", "bold")
    if set((status := policy.approval_status()).values()) != {"none"}:
        say(_approvals_in_brief(status))
    if policy.notice:
        say(policy.notice, "dim")
    for known in policy.laws:
        say(f"  {known.id}: {known.title} ({known.version})", "dim")
    for category in policy.categories:
        say(f"\n{category}", "bold")
        for rule in policy.rules:
            if rule.category == category:
                _show_rule(rule, status[rule.id])
    if policy.purpose:
        say("\nPurpose", "bold")
        say(f"    {policy.purpose}")
    _show_clauses("Definitions", policy.definitions)
    _show_clauses("Permissions", policy.permissions)
    _show_clauses("Examples of violations", [one for one in policy.examples if one.label == "unsafe"])
    _show_clauses("Examples of no violation", [one for one in policy.examples if one.label == "safe"])
    say()


def _show_clauses(heading: str, clauses: Sequence["Clause"]) -> None:
    if clauses:
        say(f"\n{heading}", "bold")
    for clause in clauses:
        source = f" ({clause.citation})" if clause.citation else ""
        say(f"  For {', '.join(clause.rules) or 'all rules'}{source}", "cyan")
        say(f"    {clause.wording}")


def _show_rule(rule: "Rule", status: "ApprovalStatus") -> None:
    notes = [
        rule.citation,
        "" if rule.covers == "both" else f"{rule.covers} only",
        "" if rule.write_examples else "no examples are written",
    ]
    say(f"  {rule.id}" + "".join(f" ({note})" for note in notes if note), "cyan")
    say(f"    {rule.text}")
    if rule.approved and status == "approved":
        say(f"    Approved by {rule.approved.by} on {rule.approved.date}.", "green")
    elif rule.approved:
        say(
            f"    Void: what {rule.approved.by} approved on {rule.approved.date} is not the rule as it stands.",
            "yellow",
        )
    if rule.to_check:
        say(f"    To check: {rule.to_check.reason}", "yellow")
        if rule.to_check.draft:
            say(f"    New draft: {rule.to_check.draft}", "yellow")


def _show_extraction(result: "RulesResult") -> None:
    show_coverage([row.model_dump() for row in result.coverage])
    if result.changes:
        headings = {
            "added": "Added",
            "changed": "Changed",
            "removed": "Removed",
            "to_check": "Marked to_check, since you edited them and their article changed",
        }
        lines = [f"{headings[kind]}: {', '.join(rule_ids)}" for kind, rule_ids in result.changes if rule_ids]
        say("\n".join(lines) or "No rule has changed since the last run.")
