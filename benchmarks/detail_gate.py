"""How often the gate on traffic's details stops a text that was written with no knowledge of the other.

Each story of the starter's test split stands for real traffic, and the next one in its locale for a new row.
"""

from collections import defaultdict
from itertools import pairwise

from mlbench.builder.quality.details import DetailGate
from mlbench.core import Example
from mlbench.data import load_data


def main() -> None:
    data = load_data("starter", split="test")
    stories: dict[str | None, dict[str, Example]] = defaultdict(dict)
    for row in data.examples:
        if row.kind == "seed" and row.label == "unsafe":
            stories[row.lang].setdefault(row.lineage, row)

    def is_stopped(real: Example, new: Example) -> bool:
        rules = data.policies[real.policy.hash].numbered() if real.policy else ""
        return bool(DetailGate(real.exchange.full_text, rules).fault(new.exchange.full_text))

    stopped = {lang: [is_stopped(*pair) for pair in pairwise(rows.values())] for lang, rows in stories.items()}
    stopped["all"] = [one for found in stopped.values() for one in found]
    for lang, found in stopped.items():
        print(f"{lang}: {sum(found)} of {len(found)} ({sum(found) / len(found):.1%})")


if __name__ == "__main__":
    main()
