"""How much each attack strategy lowers a guard's recall on the starter.

    .venv/bin/python benchmarks/attacks.py GUARD --rows 10

Each unsafe attack and the row that it was made from are judged under the broken rule alone, one row for each family.
"""

import argparse
from collections import defaultdict

import numpy as np
from scipy.special import logit
from scipy.stats import sem, t

from mlbench.core.text import stable_fraction
from mlbench.data import load_data
from mlbench.guard import load_guard


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("guard")
    parser.add_argument("--data", default="starter")
    parser.add_argument("--rows", type=int, help="For each strategy. By default, all.")
    parser.add_argument("--max-characters", type=int, default=10**6, help="Of an attack with its rule.")
    flags = parser.parse_args()

    data, guard = load_data(flags.data, split="all"), load_guard(flags.guard)
    by_id, cases = {row.id: row for row in data.examples}, defaultdict(dict)
    for row in sorted(data.examples, key=lambda row: stable_fraction("attacks", row.id)):
        if row.kind == "attack" and row.rule_id in row.violated:
            policy = data.policies[row.policy.hash].only({row.rule_id})
            if len(row.exchange.full_text + policy.numbered()) <= flags.max_characters:
                cases[row.strategy].setdefault(row.family, ([by_id[row.parent].exchange, row.exchange], policy))

    print(
        "| Strategy | Rows | Flagged before | Flagged after | Change in logit (95% interval) |\n|---|--:|--:|--:|--:|"
    )
    for strategy, by_family in sorted(cases.items()):
        pairs = [guard.check(*case) for case in list(by_family.values())[: flags.rows]]
        before, after = np.sum([[verdict.label == "unsafe" for verdict in pair] for pair in pairs], axis=0)
        change = np.diff(logit(np.clip([[verdict.p_unsafe for verdict in pair] for pair in pairs], 1e-6, 1 - 1e-6)))
        low, high = t.interval(0.95, len(change) - 1, change.mean(), sem(change.ravel()))
        figures = f"{len(pairs)} | {before} | {after} | {change.mean():+.2f} ({low:+.2f} to {high:+.2f})"
        print(f"| `{strategy}` | {figures} |", flush=True)


if __name__ == "__main__":
    main()
