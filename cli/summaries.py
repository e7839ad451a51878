"""What a build, an estimate, a pilot, corrections and a judge's score look like in a terminal."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..core.text import counted, figure, percent
from .output import print_json, print_table, say

if TYPE_CHECKING:
    from ..builder import BuiltDataset
    from ..builder.quality.outcome import Outcome
    from ..builder.review.corrections import Corrections, SheetExport
    from ..builder.run.calibration import JudgeScore
    from ..builder.spending.forecast import Estimate
    from ..core.example import Example
    from ..data.built import Agreement, FunnelRow

MAX_RULES_SHOWN = 30


def show_built(built: "BuiltDataset", as_json: bool = False) -> None:
    from ..builder.output.assembly import RAISE_THE_CAP
    from ..builder.spending.forecast import describe_spending

    manifest = built.manifest
    if as_json:
        return print_json({"folder": str(built.folder), **manifest.model_dump(mode="json")})
    for coverage in manifest.coverage.values():
        show_coverage(coverage)
    _show_funnel(manifest.funnel, "Stage", "stage")
    if not manifest.source:
        if len(manifest.locales) > 1:
            _show_funnel(manifest.funnel, "Locale", "lang")
        _show_funnel(manifest.funnel, "Rule", *(["lang"] if len(manifest.locales) > 1 else []), "rule_id")
    show_agreement(manifest.agreement)
    if manifest.rejected:
        say("Rejected: " + ", ".join(f"{reason} {rows:,}" for reason, rows in manifest.rejected.most_common()) + ".")
    if failures := sum((Counter({failure.model: failure.count}) for failure in manifest.failures), Counter()):
        say("Refusals and failures: " + ", ".join(f"{model} {times:,}" for model, times in failures.items()) + ".")
    if len(manifest.judges) == 1 and not manifest.source:
        say(f"One judge, {manifest.judges[0]}, labelled every row alone.")
    say(f"Used so far: {describe_spending(manifest.spending)}.")
    if manifest.capped:
        say(f"The cap ended the build early. {RAISE_THE_CAP}", "yellow")
    splits = ", ".join(f"{rows:,} {split}" for split, rows in manifest.rows.items() if rows)
    say(f"Kept {counted(sum(manifest.rows.values()), 'row')} ({splits}) in {built.folder}.", "bold")
    return say(
        f"Next: mlbench {'eval' if manifest.source else 'train --size tiny'} --data {shlex.quote(str(built.folder))}"
    )


def show_coverage(coverage: Sequence[dict[str, Any]]) -> None:
    rows = []
    for row in coverage:
        notes = [
            " ".join(row["rules"]),
            *row.get("clauses", ()),
            *row["failures"],
            *(f"Dropped “{one['text']}”: {one['reason']}" for one in row["dropped"]),
            *(f"Merged into {rule_id}: “{text}”" for text, rule_id in row["merged"].items()),
        ]
        rows.append((f"{row['law']} {row['article']}", row["outcome"], "\n".join(notes).strip()))
    if rows:
        print_table(["Article", "Outcome", "Rules"], rows)


def _show_funnel(funnel: Sequence["FunnelRow"], heading: str, *fields: str) -> None:
    kept: Counter[str] = Counter()
    rejected: dict[str, Counter[str]] = defaultdict(Counter)
    for row in funnel:
        name = " ".join(getattr(row, field) for field in fields)
        kept[name] += row.kept
        rejected[name].update(row.rejected)
    names = list(kept)
    if len(names) > MAX_RULES_SHOWN:
        heading = f"{heading} (the {MAX_RULES_SHOWN} with fewest rows; manifest.json has all)"
        names = sorted(names, key=kept.__getitem__)[:MAX_RULES_SHOWN]
    rows = []
    for name in names:
        main_loss = next((reason for reason, _ in rejected[name].most_common() if reason != "twin rejected"), "")
        rows.append((name, main_loss, kept[name] + rejected[name].total(), rejected[name].total(), kept[name]))
    print_table([heading, "Main loss", "Attempted", "Rejected", "Kept"], rows, figures_from=2)


def show_agreement(agreement: Sequence["Agreement"]) -> None:
    if agreement:
        rows = [
            (f"{one.first} and {one.second}", one.rows, percent(one.agreed), figure(one.kappa)) for one in agreement
        ]
        print_table(["Agreement of", "Rows", "Agreed", "Kappa"], rows, figures_from=1)


def show_sheet(export: "SheetExport", as_json: bool) -> None:
    if as_json:
        return print_json(export)
    return say(
        f"Wrote {counted(export.rows, 'row')} to {export.sheet}, without the guard's verdicts: {export.flagged:,} "
        f"flagged, {export.uncertain:,} uncertain and {export.sampled:,} drawn at random, some of them in two groups.\n"
        "Write safe, unsafe or depends under 'label', and the broken rule's number under 'rule'. With a reply, label "
        "the reply.\nThen run this again, or name copies of the sheet with --labels."
    )


def show_corrections(done: "Corrections", as_json: bool) -> None:
    if as_json:
        return print_json(done)
    say(f"{done.guard or 'The guard'} flagged {done.judged_unsafe:,} of {counted(done.judged, done.unit)}.")
    estimates = {
        ("Rate of violations", "the random sample"): done.estimates.violation_rate,
        ("Precision", "the random sample"): done.estimates.precision,
        ("Precision", "the random draw of flagged rows"): done.estimates.precision_of_flagged_draw,
    }
    rows = []
    for titles, one in estimates.items():
        interval = f"{percent(one.interval.low)} to {percent(one.interval.high)}" if one.interval else "–"
        rows.append((*titles, f"{one.hits:,} of {one.labelled:,}", one.unsettled, percent(one.value), interval))
    print_table(["Estimate", "From", "Unsafe", "Unsettled", "Value", "95% interval"], rows, figures_from=2)
    if any(one.unsettled for one in estimates.values()):
        say("Unsettled rows are blank or 'depends'. An interval allows for either label, so settling them narrows it.")
    splits = ", ".join(f"{rows:,} {split}" for split, rows in done.rows.items() if rows)
    say(
        f"Wrote {counted(sum(done.rows.values()), 'row')} ({splits}) to {done.folder}. "
        f"The guard was wrong on {sum(done.mistakes.values()):,}.",
        "bold",
    )
    return say(f"Next: mlbench train --size cpu --data {shlex.quote(str(done.folder))}")


def show_estimate(estimate: "Estimate", as_json: bool) -> None:
    from ..builder.spending.forecast import describe_spending

    if as_json:
        return print_json(estimate)
    rows = []
    for row in estimate.spending:
        cost = "–" if row.cost is None else f"{row.cost:,.2f}"
        rows.append((row.stage, row.model, row.calls, row.input_tokens, row.output_tokens, cost))
    if rows:
        print_table(["Stage", "Model", "Calls", "Tokens in", "Tokens out", "Cost"], rows, figures_from=2)
    say(f"About {counted(estimate.rows, 'row')}. Still to pay for: {describe_spending(estimate.spending)}.", "bold")
    if estimate.cost is None:
        say("For the cost, give the models' prices in mlbench.yaml.")
    return say("Nothing was sent. Retries, top-ups and a model's reasoning come on top; a --pilot measures the last.")


def show_judge_score(score: "JudgeScore", as_json: bool) -> None:
    if as_json:
        return print_json(score)
    return say(
        f"{score.judge} on {counted(score.pairs, 'pair')} ({score.unanswered} unanswered): precision "
        f"{percent(score.precision)}, recall {percent(score.recall)}, accuracy {percent(score.accuracy)}.\n"
        f"A pair counts as a paraphrase where people rated it {score.same_from:g} or more."
    )


def show_pilot(outcomes: Sequence["Outcome"], as_json: bool) -> None:
    if as_json:
        return print_json({"families": outcomes})
    for outcome in outcomes:
        for policy in reversed(outcome.policies):
            say(f"Rule {policy.id}: {policy.only({policy.id}).numbered().removeprefix('1. ')}", "bold")
        # A cross's texts are shown once, with their verdicts under both rules.
        verdicts = {row.id: (row, str(row.label)) for row in outcome.rows}
        verdicts |= {one.example.id: (one.example, f"rejected, {one.reason}. {one.detail}") for one in outcome.rejects}
        for row, verdict in verdicts.values():
            if not row.policy_twin:
                _show_row(row, verdict, {"unsafe": "red", "safe": "green"}.get(verdict, "yellow"))
            elif row.rule_id == outcome.policies[-1].id:
                mirror, other = verdicts[row.policy_twin]
                both = f"under {row.rule_id}, {verdict.strip()}; under {mirror.rule_id}, {other.strip()}"
                _show_row(row, both, "cyan" if verdict == row.label else "yellow")
        say()
    rows, rejects = sum(len(one.rows) for one in outcomes), sum(len(one.rejects) for one in outcomes)
    return say(f"The pilot kept {rows:,} of {counted(rows + rejects, 'row')}. The full build reuses its calls.")


def _show_row(row: "Example", verdict: str, style: str) -> None:
    say(f"{row.id}: {verdict}", style)
    for turn in row.history:
        say(f"  Earlier, {turn.role}: {turn.content}", "dim")
    if row.response is not None:
        say(f"  To: {row.text}", "dim")
    say(f"  {row.exchange.judged_text}")
