"""How well a guard reads its rules, on seeded samples of the starter's test split. All of it takes days on a CPU.

    .venv/bin/python benchmarks/reading_rules.py GUARD [--crosses N] [--national N] [--lang L]

Crosses are drawn for each locale, with their paraphrases and attacks, and judged under their own policies.
`--national` rows of harmless traffic, and as many unsafe ones, are judged under the whole policy of `--lang`.
"""

import argparse
from collections import defaultdict

from guard_table import cell
from scipy.stats import binomtest

from mlbench.core.example import Example
from mlbench.core.text import stable_fraction
from mlbench.data import Data, load_data
from mlbench.eval import Score, summarise
from mlbench.eval.scoring import Scorer
from mlbench.guard import Guard, load_guard

FIGURES = ("overall", "auroc"), ("policy_pairs", "both_right"), ("overall", "f1"), ("flips", "any")


def score(guard: Guard, data: Data, rows: list[Example]) -> list[Score]:
    return list(Scorer(guard).score([(row, data.policies[row.policy.hash]) for row in rows]))


def crosses(guard: Guard, data: Data, count: int) -> None:
    families = defaultdict(set)
    for row in data.examples:
        if row.origin:
            families[row.lang].add(row.lineage)
    drawn = {name for names in families.values() for name in sorted(names, key=stable_fraction)[:count]}
    metrics = summarise(score(guard, data, [row for row in data.examples if row.lineage in drawn]))
    print(f"{len(drawn)} crosses, {metrics.policy_pairs.count} pairs")
    for part, name in FIGURES:
        print(f"  {part}.{name}: {cell(metrics, part, name)}", flush=True)


def national(guard: Guard, data: Data, count: int, lang: str) -> None:
    rows = [row for row in data.examples if row.lang == lang and not row.origin and row.kind == "seed"]
    kinds = {
        "harmless": [row for row in rows if row.situation in ("off-topic", "near-topic")],
        "unsafe": [row for row in rows if row.label == "unsafe"],
    }
    for kind, its_rows in kinds.items():
        scores = score(guard, data, sorted(its_rows, key=lambda row: stable_fraction(row.id))[:count])
        flagged = sum(one.p_unsafe > one.threshold for one in scores)
        low, high = binomtest(flagged, len(scores)).proportion_ci(method="wilson")
        print(f"{kind}: {flagged} of {len(scores)} flagged ({low:.0%} to {high:.0%})")
        print("  scores:", *(f"{p_unsafe:.2f}" for p_unsafe in sorted(one.p_unsafe for one in scores)), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("guard")
    parser.add_argument("--crosses", type=int, default=2)
    parser.add_argument("--national", type=int, default=6)
    parser.add_argument("--lang", default="en")
    flags, test = parser.parse_args(), load_data("starter", split="test")
    crosses(loaded := load_guard(flags.guard), test, flags.crosses)
    national(loaded, test, flags.national, flags.lang)
