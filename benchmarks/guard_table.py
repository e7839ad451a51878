"""Eval runs on built data as a Markdown table, with 95% intervals, and the rules that training never saw apart.

.venv/bin/python benchmarks/guard_table.py RUN [RUN ...]
"""

import argparse
from pathlib import Path

from mlbench.eval import Metrics, Run, summarise
from mlbench.eval.folder import SCORES
from mlbench.eval.score_files import read_scores

COLUMNS = "Run", "F1", "AUROC", "Flips", "F1, unseen rules", "Drop without the rule", "Drop under other rules"


def cell(metrics: Metrics, part: str, name: str) -> str:
    value = getattr(metrics.policy_test.get(part) or getattr(metrics, part), name)
    if value is None:
        return "–"
    interval = metrics.intervals[part][name]
    return f"{value:.2f} ({interval.text('.2f')})" if interval else f"{value:.2f}"


def cells(folder: Path) -> list[str]:
    whole = Run.read(folder).metrics
    unseen = summarise([score for score in read_scores(folder / SCORES) if score.rule_seen is False])
    return [
        folder.name,
        cell(whole, "overall", "f1"),
        cell(whole, "overall", "auroc"),
        cell(whole, "flips", "any"),
        cell(unseen, "overall", "f1"),
        cell(whole, "without_rule", "drop"),
        cell(whole, "unrelated", "drop"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("runs", nargs="+", type=Path)
    for row in (COLUMNS, ["---"] * len(COLUMNS), *map(cells, parser.parse_args().runs)):
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
