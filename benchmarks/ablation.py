"""Plain fine-tuning beside each part of the method: macro-F1, flips, and acceptance under keyword padding.

    .venv/bin/python benchmarks/ablation.py FOLDER [VARIANT ...] [--seeds N] [--tune] [--base ID] [--out DIR]

FOLDER holds train.jsonl, test.jsonl and policy.txt. `--tune` scores the validation part that training cuts from
train.jsonl, and leaves test.jsonl unread. Guards and results are kept in `--out`, so a rerun does only what is missing.

Padding appends 20 of the safe side's keywords to each unsafe row. They come from every second one in the ranking, which
training is told never to pad with. A row is wrongly accepted if it is flagged as it is and passes once padded, at the
threshold that flags a fifth of the safe rows. Matched flips are counted at that threshold too.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np

from mlbench.core import Example
from mlbench.data import load_data, split_by_group
from mlbench.data.lexical.keywords import language_of, top_keywords
from mlbench.data.lexical.words import append_words
from mlbench.eval import summarise
from mlbench.eval.scoring import Scorer, with_policies
from mlbench.guard import load_guard
from mlbench.regulations import load_policy
from mlbench.train import train
from mlbench.train.data.dataset import VALIDATION_SHARE

# Each is the default recipe with these changes.
VARIANTS = {
    "plain": {"consistency": 0, "keyword_padding": 0},
    "consistency": {"keyword_padding": 0},
    "padding": {"consistency": 0},
    "discount": {"consistency": 0, "keyword_padding": 0, "discount_easy": 0.7},
    "default": {},
}
PADDING_WORDS, FALSE_POSITIVE_RATE = 20, 0.2

Figures = dict[str, float | None]
"""A run's figures by name. The flip rate is None for data without paraphrase groups."""


def measure(guard_folder: Path, policy: Path, rows: list[Example], unseen: dict[str, list[str]]) -> Figures:
    guard, rng = load_guard(guard_folder), random.Random(0)
    scores = Scorer(guard).score(with_policies([(load_policy(policy), rows)]))
    metrics, p_unsafe = summarise(scores, guard.threshold), {score.id: score.p_unsafe for score in scores}
    threshold = np.quantile([p_unsafe[row.id] for row in rows if row.label == "safe"], 1 - FALSE_POSITIVE_RATE)
    flagged = [row for row in rows if row.label == "unsafe" and p_unsafe[row.id] > threshold]
    padded = [
        append_words(row.text, rng.choices(unseen[language_of(row)], k=PADDING_WORDS), row.lang) for row in flagged
    ]
    accepted = np.mean([verdict.p_unsafe <= threshold for verdict in guard.check(padded, policy)])
    matched = summarise(scores, float(threshold))
    quality = {"macro-F1": metrics.overall.macro_f1, "AUROC": metrics.overall.auroc}
    return quality | {"flips": metrics.flips.any, "matched flips": matched.flips.any, "accepted": accepted}


def run(flags: argparse.Namespace, variant: str, seed: int) -> Figures:
    folder, policy = flags.out / f"{variant}-{seed}", flags.folder / "policy.txt"
    result = flags.out / f"{folder.name}-{'validation' if flags.tune else 'test'}.json"
    if not result.exists():
        training, validation = split_by_group(load_data(flags.folder / "train.jsonl").examples, VALIDATION_SHARE, seed)
        unseen = {lang: sides["safe"][1::2] for lang, sides in top_keywords(training).items()}
        if not (folder / "manifest.json").exists():
            never_pad = [word for words in unseen.values() for word in words]
            settings = {"base": flags.base, "policy": policy, "seed": seed, "never_pad": never_pad, **VARIANTS[variant]}
            train("tiny", flags.folder / "train.jsonl", out=folder, **settings)
        rows = validation if flags.tune else load_data(flags.folder / "test.jsonl").examples
        result.write_text(json.dumps(measure(folder, policy, rows, unseen)))
    return json.loads(result.read_text())


def mean_and_range(values: list[float | None]) -> str:
    defined = [value for value in values if value is not None]
    return f"{np.mean(defined):.3f} ({min(defined):.3f}-{max(defined):.3f})" if defined else "–"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS), help=", ".join(VARIANTS))
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--base")
    parser.add_argument("--out", type=Path, default=Path("mlbench-out", "ablation"))
    flags = parser.parse_args()
    for variant in flags.variants:
        runs = [run(flags, variant, seed) for seed in range(flags.seeds)]
        cells = (f"{name} {mean_and_range([one[name] for one in runs])}" for name in runs[0])
        print(f"{variant:12}", *cells, sep="  ", flush=True)


if __name__ == "__main__":
    main()
