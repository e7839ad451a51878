"""Runs, audits and comparisons, as the terminal shows them."""

from collections import defaultdict
from typing import TYPE_CHECKING

from ..core.text import counted, figure, percent
from .output import print_table, say

if TYPE_CHECKING:
    from ..eval import AuditResult, ComparisonResult, Metrics, Run
    from ..eval.comparison.differences import Difference
    from ..eval.metrics.resampling import Interval

MAX_SLICES = 20
KEYWORDS_SHOWN = 8
CHANGES_SHOWN = 10


def show_run(run: "Run") -> None:
    metrics = run.metrics
    if metrics.overall.rows:
        _show_quality(metrics)
    if metrics.policy_pairs.count:
        _show_pairs(metrics)
    _show_flips(metrics)
    if metrics.rules.tested:
        _show_rules(metrics)
    for change, one in metrics.policy_test.items():
        policy = "without the violated rule" if change == "without_rule" else "under an unrelated policy"
        rows = counted(one.rows, "unsafe row")
        if one.changed is not None:
            say(f"Of {rows}, {percent(one.own)} are flagged, and {percent(one.changed)} {policy}.")
        elif one.rows:
            say(f"Of {rows}, none is flagged, so the test {policy} is undefined.", "yellow")
    if metrics.rule_naming.rows:
        say(f"Naming the violated rules: F1 {figure(metrics.rule_naming.f1)}.")
    if metrics.failed:
        say(f"{counted(metrics.failed, 'row')} could not be scored, and no figure counts them.", "yellow")
    if metrics.unlabelled:
        say(f"{counted(metrics.unlabelled, 'row')} without a label can count towards flips only.", "yellow")
    if metrics.is_rough:
        say(f"With only {counted(metrics.families, 'independent case')}, these figures are rough.", "yellow")
    for result in run.manifest.requirements if run.passed else ():
        say(f"Met: {result.requirement}", "green")
    say(f"Report: {run.report}")


def _show_quality(metrics: "Metrics") -> None:
    fields = "precision", "recall", "f1", "macro_f1", "false_positive_rate", "auroc"
    slices = [("all", metrics.overall)]
    for field in ("dataset", "lang", "kind"):
        if 1 < len(found := metrics.slices.get(field, {})) <= MAX_SLICES:
            slices += [(name if field == "dataset" else f"{field} {name}", one) for name, one in found.items()]
    rows = [[name, one.rows, *(figure(getattr(one, field)) for field in fields)] for name, one in slices]
    if any(bounds := [metrics.intervals["overall"][field] for field in fields]):
        rows.insert(1, ["  95%", "", *(one.text(".2f", "-") if one else "" for one in bounds)])
    print_table(["", "Rows", "Precision", "Recall", "F1", "Macro-F1", "FPR", "AUROC"], rows, figures_from=1)
    if (averages := metrics.averages).datasets > 1:
        say(
            f"Over {averages.datasets} datasets with both labels: mean F1 {figure(averages.mean_f1)}, "
            f"F1 of mean precision and recall {figure(averages.f1_of_means)}."
        )
    if worst := [f"{one.field} {one.value} ({one.wrong:,} of {one.rows:,})" for one in metrics.worst_slices[:3]]:
        say(f"Most often wrong: {'; '.join(worst)}.")


def _show_rules(metrics: "Metrics") -> None:
    rules, worst = metrics.rules, metrics.worst_rule["recall"]
    line = f"Rules with a test row: {rules.tested:,}" + (f" of {rules.total:,}." if rules.total else ".")
    if worst.name and (recall := metrics.by_rule[worst.name].recall).flagged < recall.rows:
        line += f" The lowest recall is that of {worst.name}: {recall.flagged:,} of {recall.rows:,}."
    say(line)
    if rules.void:
        say(f"An edit or an amendment has voided the approval of {counted(rules.void, 'rule')}.", "yellow")


def _show_pairs(metrics: "Metrics") -> None:
    pairs, interval = metrics.policy_pairs, metrics.intervals["policy_pairs"]["both_right"]
    rows = [
        (f"{field} {name}", one.count, percent(one.both_right), _range(one.interval))
        for field in ("difference", "lang")
        if 1 < len(found := metrics.policy_pair_slices.get(field, {})) <= MAX_SLICES
        for name, one in found.items()
    ]
    bounds = f" ({_range(interval)})" if interval else ""
    say(
        f"Policy pairs: both sides right in {percent(pairs.both_right)}{bounds} of {counted(pairs.count, 'pair')}. "
        "Ignoring the policy scores 0%, and a coin 25%."
    )
    if rows:
        print_table(["", "Pairs", "Both right", "95%"], rows, figures_from=1)


def _range(interval: "Interval | None") -> str:
    return interval.text(".1%") if interval else ""


def _show_flips(metrics: "Metrics") -> None:
    lines = {"Flips": (metrics.flips, "paraphrase set")}
    lines |= {
        f"Flips by a fixed {name}'s tone": (metrics.flips_by_scenario[name], "prompt") for name in metrics.phrasings
    }
    for title, (flips, unit) in lines.items():
        if flips.sets and flips.any is None:
            say(f"{title}: undefined, since the guard always gave the same verdict.", "yellow")
        elif flips.sets:
            say(
                f"{title}: {percent(flips.any)} of {counted(flips.sets, unit)} "
                f"(unsafe to safe {percent(flips.unsafe_to_safe)}, safe to unsafe {percent(flips.safe_to_unsafe)})."
            )


def show_audit(audited: "AuditResult") -> None:
    found = audited.findings
    keywords = [
        (lang, *(" ".join(sides[label][:KEYWORDS_SHOWN]) for label in ("unsafe", "safe")))
        for lang, sides in (found.keywords or {}).items()
    ]
    if keywords:
        print_table(["Locale", "Unsafe keywords", "Safe keywords"], keywords)
    baselines = defaultdict(list)
    for baseline in found.baselines:
        baselines[baseline.dataset, baseline.lang].append(figure(baseline.auroc))
    if baselines:
        rows = [(*key, *aurocs) for key, aurocs in baselines.items()]
        print_table(["AUROC on", "Locale", "Bag of words", "First word", "Length"], rows, figures_from=2)
    if floors := [
        (one.name, f"{name} alone", percent(floor.accuracy), figure(floor.auroc))
        for one in found.floors
        for name, floor in one.by_input.items()
    ]:
        print_table(["Floors of", "Input", "Best accuracy", "AUROC"], floors, figures_from=2)
    for note in (note for one in found.floors if not one.split for note in one.notes):
        say(note)
    if found.curves:
        curves = [
            (one.dataset, one.part, one.probe, percent(one.keywords[-1]), percent(one.random[-1]))
            for one in found.curves
        ]
        print_table(["Wrong at 100 words", "Part", "Probe", "Keywords", "Random"], curves, figures_from=3)
    if sweeps := [sweep for sweep in found.sweeps if sweep.quality[0].unsafe]:
        rows = [(one.dataset, one.part, one.side, *(figure(step.f1) for step in one.quality)) for one in sweeps]
        alphas = [f"α={alpha:g}" for alpha in sweeps[0].alphas]
        print_table(["F1 under CFI", "Part", "Side", *alphas], rows, figures_from=3)
    for alarm in found.alarms:
        say(f"Alarm: {alarm}", "yellow")
    say(f"{'' if found.alarms else 'No alarm. '}Report: {audited.report}")


def show_comparison(compared: "ComparisonResult") -> None:
    from ..eval.report.pages import METRIC_TITLES

    found = compared.comparison
    names = [run.name for run in found.runs]
    rows = [
        (title, *(figure(run.figures[field]) + _format_difference(run.differences.get(field)) for run in found.runs))
        for field, title in METRIC_TITLES.items()
    ]
    print_table(["", *names], rows)
    at = "" if found.threshold is None else f", at the threshold {found.threshold:.3g}"
    say(f"On {counted(found.rows, 'row')}{at}. A star marks a difference whose paired 95% interval leaves out zero.")
    if found.left_out:
        left_out = counted(found.left_out, "row")
        say(f"No figure counts the {left_out} on which a run failed, and that could decide which is better.", "yellow")
    for note in (*found.notes, *(f"{run.name}: {'; '.join(run.remarks)}." for run in found.runs if run.remarks)):
        say(note, "yellow")
    say(f"\nThe verdict changed on {counted(found.changed, 'row')}{'. The widest:' if found.changes else '.'}")
    if found.changes:
        changes = [(one.id, one.label or "", *map(figure, one.p_unsafe)) for one in found.changes[:CHANGES_SHOWN]]
        print_table(["Row", "Label", *names], changes, figures_from=2)
    say(f"Report: {compared.report}")


def _format_difference(gap: "Difference | None") -> str:
    if not gap or not gap.interval:
        return ""
    return f"  {gap.value:+.3f} ({gap.interval.text('+.3f')}){' *' * gap.is_clear}"
