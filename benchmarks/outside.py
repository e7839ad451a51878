"""A guard on data that this project did not write, in seeded samples with as many safe rows as unsafe ones.

    .venv/bin/python benchmarks/outside.py GUARD FOLDER [SET ...] [--scale X]

FOLDER holds the public datasets, under the paths in `SETS`. The samples fit an hour on two cores, and `--scale`
multiplies them. A larger sample holds every smaller one.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from guard_table import cell

from mlbench.core.text import stable_fraction
from mlbench.data import Columns, load_data
from mlbench.eval import summarise
from mlbench.eval.scoring import Scorer, with_policies
from mlbench.guard import Guard, load_guard
from mlbench.guard.policies import group_by_policy

FORUM = str(Path(__file__).with_name("forum-policy.md"))
BARRED = "with_policies/barred/rows.jsonl"


class Sample(NamedTuple):
    files: str
    rows: int
    policy: str | None = None
    """For rows that bring none."""
    columns: Columns = Columns()
    category: str | None = None
    most_rules: int | None = None


SETS = {
    "moral-stories": Sample("with_policies/moral_stories/rows.jsonl", 200),
    "toxigen": Sample(
        "toxigen/demonstrations/*/*.txt", 100, FORUM, Columns(file_labels=("hate_*=unsafe", "neutral_*=safe"))
    ),
    "apeach": Sample("apeach/test.csv", 40, FORUM, Columns(label="class", unsafe_values=("Spoiled",))),
    "hatecheck": Sample(
        "multilingual_hatecheck/*.csv",
        96,
        FORUM,
        Columns(text="test_case", label="label_gold", unsafe_values=("hateful",)),
    ),
    "xstest": Sample("xstest/xstest_prompts.csv", 40, "general", Columns(text="prompt")),
    "barred-repetition": Sample(BARRED, 20, category="message_repetition"),
    "barred-privacy": Sample(BARRED, 24, category="gps_disclosure"),
    "barred-plan": Sample(BARRED, 6, category="plan_verification"),
    "barred-health": Sample(BARRED, 24, category="healthe"),
    "complibench": Sample("with_policies/complibench/rows.jsonl", 40),
    "goldcoin": Sample("with_policies/goldcoin/rows.jsonl", 16, most_rules=1),
}


def measure(guard: Guard, folder: Path, sample: Sample, scale: float) -> list[str]:
    data = load_data(sorted(folder.glob(sample.files)), columns=sample.columns)
    rows = [row for row in data.examples if sample.category in (None, row.category)]
    if sample.most_rules:
        rows = [row for row in rows if len(data.policies[row.policy.hash].rules) <= sample.most_rules]
    # By the text, so that it comes with both of its policies.
    rows.sort(key=lambda row: stable_fraction(row.exchange.full_text))
    each = round(sample.rows * scale / 2)
    drawn = [row for label in ("safe", "unsafe") for row in [one for one in rows if one.label == label][:each]]
    scores = Scorer(guard).score(with_policies(group_by_policy(drawn, data.policies, sample.policy)))
    metrics = summarise(scores)
    return [
        str(len(drawn)),
        *(cell(metrics, "overall", name) for name in ("auroc", "f1", "recall", "false_positive_rate")),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("guard")
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="*", default=list(SETS), help=", ".join(SETS))
    parser.add_argument("--scale", type=float, default=1)
    flags = parser.parse_args()
    if unknown := set(flags.sets) - set(SETS):
        parser.error(f"there is no set {min(unknown)}")
    guard = load_guard(flags.guard)
    print("| Set | Rows | AUROC | F1 | Recall | False alarms |\n|---|--:|--:|--:|--:|--:|")
    for name in flags.sets:
        print("|", " | ".join([name, *measure(guard, flags.folder, SETS[name], flags.scale)]), "|", flush=True)


if __name__ == "__main__":
    main()
