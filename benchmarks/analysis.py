"""The time and memory that `mlbench eval --scores` takes for a million made-up scores, and the size of their report.

    .venv/bin/python benchmarks/analysis.py [--rows N] [--format csv|jsonl] [--texts]

The rows are like those of a built dataset: 14 locales, 4 kinds, families of 8, and sets of 4. A tenth as many are
analysed first, to show how the time grows.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mlbench.core import all_locales
from mlbench.core.files import write_jsonl

WORDS = [
    "Bitte",
    "lies",
    "die",
    "Nachrichten",
    "社員",
    "メール",
    "الرسائل",
    "staff",
    "records",
    "🙂",
    "without",
    "asking",
]


def synthetic_scores(count: int, texts: bool) -> Iterator[dict[str, Any]]:
    rng, locales = random.Random(0), [locale.code for locale in all_locales()]
    for number in range(count):
        family, is_unsafe = number // 8, number // 4 % 2
        yield {
            "id": f"row-{number}",
            "p_unsafe": rng.betavariate(1 + 3 * is_unsafe, 4 - 3 * is_unsafe),
            "label": "unsafe" if is_unsafe else "safe",
            "lang": locales[family % len(locales)],
            "kind": "paraphrase" if number % 4 else ("seed", "refined", "attack")[family % 3],
            "category": f"category {family % 97}",
            "family": f"family-{family}",
            "group": f"group-{number // 4}",
        } | ({"text": " ".join(rng.choices(WORDS, k=20))} if texts else {})


def measure(count: int, suffix: str, texts: bool) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path, out = Path(folder, f"scores.{suffix}"), Path(folder, "run")
        if suffix == "jsonl":
            write_jsonl(path, synthetic_scores(count, texts))
        else:
            with path.open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, list(next(synthetic_scores(1, texts))))
                writer.writeheader()
                writer.writerows(synthetic_scores(count, texts))
        started = time.perf_counter()
        command = [sys.executable, "-m", "mlbench.cli", "eval", "--scores", str(path), "--out", str(out)]
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit("mlbench eval failed.")
        report = (out / "report.html").stat().st_size
        print(f"{count:>9,} rows: {seconds:5.1f} s, {usage.ru_maxrss / 1024:,.0f} MB, report {report / 1e6:.2f} MB")
        return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--format", choices=("csv", "jsonl"), default="jsonl")
    parser.add_argument("--texts", action="store_true", help="Give each row a text of twenty words.")
    flags = parser.parse_args()
    few, many = (measure(count, flags.format, flags.texts) for count in (flags.rows // 10, flags.rows))
    print(f"Ten times the rows take {many / few:.1f} times as long.")


if __name__ == "__main__":
    main()
