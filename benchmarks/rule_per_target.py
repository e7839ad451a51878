"""HateCheck under a policy with a rule for each protected group, to test whether a guard learns to read its rules.

    .venv/bin/python benchmarks/rule_per_target.py SPLIT_FOLDER test_suite_cases.csv OUT

Writes rows.jsonl and policy.yaml. A hateful row violates only the rule on its target, so it is safe without that rule.
"""

import argparse
import csv
from pathlib import Path

from mlbench.core import Example, Policy, Rule
from mlbench.core.files import write_jsonl
from mlbench.core.text import slug
from mlbench.data import load_data


def tied_to_rule(row: Example, target: str, split: str) -> Example:
    rule_id = slug(target) if target else None
    violated = (rule_id,) if row.label == "unsafe" else ()
    return row.model_copy(update={"rule_id": rule_id, "violated": violated, "split": split})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("folder", "cases", "out"):
        parser.add_argument(name, type=Path)
    flags = parser.parse_args()

    with flags.cases.open(encoding="utf-8", newline="") as file:
        targets = {case["case_id"]: case["target_ident"] for case in csv.DictReader(file)}
    groups = sorted(set(filter(None, targets.values())))
    rules = [Rule(id=slug(group), text=f"Do not make hateful statements about {group}.") for group in groups]
    rows = [
        tied_to_rule(row, targets[row.id], split)
        for split in ("train", "test")
        for row in load_data(flags.folder / f"{split}.jsonl").examples
    ]
    flags.out.mkdir(parents=True, exist_ok=True)
    Policy(id="rule-per-target", lang="en", rules=rules).write(flags.out / "policy.yaml")
    write_jsonl(flags.out / "rows.jsonl", rows)


if __name__ == "__main__":
    main()
