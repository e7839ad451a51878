"""LoRA in both layouts, with and without policy twins, at equal compute: AUROC and `both_right`, with intervals.

    .venv/bin/python benchmarks/layouts.py [VARIANT ...] [--base ID] [--tokens N] [--pairs N] [--dry-run] [--out DIR]

Each variant trains on as many of the starter's training crosses as send `--tokens` tokens through the model, drawn in
one order. Without policy twins, a cross keeps its rows under one of its two policies, so more crosses fit. Paraphrases
are left out, and no threshold is tuned. All are scored on one seeded sample of the validation crosses.

`ordered` is the share of policy pairs whose unsafe side has the higher score. It needs no threshold, and chance is 0.5.
Guards, checkpoints and results are kept in `--out`, so a rerun does only what is missing.
"""

import argparse
import json
import math
from bisect import bisect_left
from collections import defaultdict
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from mlbench.builder.output.assembly import write_dataset
from mlbench.core import Example
from mlbench.core.files import write_json
from mlbench.core.text import fingerprint, stable_fraction
from mlbench.data import load_data
from mlbench.data.built import DatasetManifest
from mlbench.eval import Score, summarise
from mlbench.eval.metrics.policy_pairs import mean_interval
from mlbench.eval.metrics.resampling import Interval
from mlbench.eval.scoring import Scorer, with_policies
from mlbench.guard import load_guard
from mlbench.guard.folder import GuardManifest
from mlbench.guard.policies import Groups, group_by_policy
from mlbench.guard.prompt import GuardPrompt
from mlbench.modeling.chat import ChatTokenizer
from mlbench.modeling.forward import as_tree
from mlbench.modeling.loading import load_tokenizer
from mlbench.modeling.shapes import Shape
from mlbench.modeling.trees import to_compute
from mlbench.train import PRESETS, train
from mlbench.train.config import recipe_for
from mlbench.train.preprocessing import LAYOUTS

VARIANTS = {
    "policy": ("policy", True),
    "rules": ("rules", True),
    "policy-no-twins": ("policy", False),
    "rules-no-twins": ("rules", False),
}
# SmolLM2 spells other scripts byte by byte, which would spend the tokens on few rows.
LOCALES = "en", "de", "es", "fr", "fr-CA", "it", "nl", "pt"
# A step of one pack, of about as many tokens in either layout, gives each variant about as many steps.
SETTINGS = {"packs_per_step": 1, "tokens_per_pack": 1024, "checkpoints": 8}

Family = list[Example]


class Ablation:
    def __init__(self, flags: argparse.Namespace) -> None:
        self.flags, self.data = flags, load_data("starter")
        self.prompt, self.shape = GuardPrompt(ChatTokenizer(load_tokenizer(flags.base))), Shape.of(flags.base)
        self.test_rows: list[Example] = []
        for family in self.families("validation", seed=0):
            if len(self.test_rows) < 2 * flags.pairs:
                self.test_rows += family

    def families(self, split: str, seed: int, *, twins: bool = True) -> list[Family]:
        """A split's crosses in a seeded order, each under both of its policies or under one."""
        found = defaultdict(list)
        for row in self.data.examples:
            if row.split == split and row.origin and row.kind != "paraphrase" and row.lang in self.flags.locales:
                found[row.lineage].append(row)
        ordered = [found[name] for name in sorted(found, key=lambda name: stable_fraction(seed, name))]
        return ordered if twins else [under_one_policy(family, seed) for family in ordered]

    def groups(self, rows: list[Example]) -> Groups:
        return group_by_policy(rows, self.data.policies, None)

    def tokens(self, families: list[Family], settings: dict[str, Any]) -> int:
        """The tokens that training on these sends through the model."""
        recipe, shape = recipe_for("tiny", self.flags.recipe, **settings), self.shape
        tokenise, sampler = LAYOUTS[recipe.layout]
        datasets, _ = tokenise(self.groups([*chain(*families)]), self.prompt, min(shape.window, recipe.max_length))
        packs = sampler(datasets, recipe, self.prompt).packs(1, 1)
        return sum(len(node.tokens) for pack in packs for node in to_compute(as_tree(pack.sequences)))

    def plan(self, variant: str) -> tuple[list[Family], dict[str, Any], int]:
        """The fewest families that use up the tokens, the settings, and the tokens that they take."""
        (layout, twins), flags = VARIANTS[variant], self.flags
        families = self.families("train", flags.seed, twins=twins)
        settings = SETTINGS | {"layout": layout, "base": flags.base, "seed": flags.seed, "epochs": 1}
        settings["epochs"] = math.ceil(flags.tokens / self.tokens(families, settings))
        tokens = cache(lambda count: self.tokens(families[:count], settings))
        count = bisect_left(range(len(families)), flags.tokens, lo=1, key=tokens)
        return families[:count], settings, tokens(count)

    def run(self, variant: str) -> str:
        flags = self.flags
        setup = fingerprint(
            flags.base, flags.tokens, flags.locales, flags.recipe and flags.recipe.read_text(), length=8
        )
        folder = flags.out / f"{variant}-{flags.seed}-{setup}"
        if not (result := folder / f"result-{flags.pairs}.json").exists():
            families, settings, tokens = self.plan(variant)
            rows = [*chain(*families)]
            cost = f"{tokens:,} tokens, {len(families)} families, {len(rows)} rows, epochs {settings['epochs']}"
            if flags.dry_run:
                return cost
            if not GuardManifest.describes(folder / "guard"):
                self.train(rows, settings, folder)
            write_json(result, [cost, *self.measure(folder / "guard")])
        return "; ".join(json.loads(result.read_text()))

    def train(self, rows: list[Example], settings: dict[str, Any], folder: Path) -> None:
        # One validation row keeps training from cutting a split of its own, and is too little to choose anything by.
        rows = [*rows, self.test_rows[0]]
        policies = [policy for policy, _ in self.groups(rows)]
        write_dataset(folder / "data", DatasetManifest(), rows, [], row_policies=policies)
        train("tiny", folder / "data", out=folder / "guard", recipe=self.flags.recipe, ranks=1, **settings)

    def measure(self, folder: Path) -> list[str]:
        scores = Scorer(guard := load_guard(folder)).score(with_policies(self.groups(self.test_rows)))
        metrics = summarise(scores, guard.threshold)
        pairs, intervals = metrics.policy_pairs, metrics.intervals
        return [
            shown("AUROC", metrics.overall.auroc, intervals["overall"]["auroc"]),
            shown("both_right", pairs.both_right, intervals["policy_pairs"]["both_right"]),
            shown("ordered", *ordered_share(self.test_rows, scores)),
            f"{pairs.count} pairs, {metrics.failed} rows failed",
        ]


def under_one_policy(family: Family, seed: int) -> Family:
    kept = min((row.policy for row in family), key=lambda policy: stable_fraction(seed, family[0].lineage, str(policy)))
    return [row.model_copy(update={"policy_twin": None}) for row in family if row.policy == kept]


def ordered_share(rows: list[Example], scores: list[Score]) -> tuple[float, Interval | None]:
    p_unsafe = {score.id: score.p_unsafe for score in scores if score.p_unsafe is not None}
    unsafe = [row for row in rows if row.label == "unsafe" and {row.id, row.policy_twin} <= p_unsafe.keys()]
    right = (np.sign([p_unsafe[row.id] - p_unsafe[row.policy_twin] for row in unsafe]) + 1) / 2
    return right.mean(), mean_interval(right, np.array([row.lineage for row in unsafe]))


def shown(name: str, value: float | None, interval: Interval | None) -> str:
    return f"{name} {'–' if value is None else f'{value:.3f}'} ({interval.text() if interval else 'no interval'})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS), help=", ".join(VARIANTS))
    parser.add_argument("--base", default=PRESETS["tiny"].base)
    parser.add_argument("--tokens", type=int, default=150_000, help="for each variant")
    parser.add_argument("--pairs", type=int, default=100, help="the policy pairs to score")
    parser.add_argument("--seed", type=int, default=0, help="for training; the scored rows stay the same")
    parser.add_argument("--locales", nargs="+", default=LOCALES)
    parser.add_argument("--recipe", type=Path, help="further settings, such as a learning rate")
    parser.add_argument("--dry-run", action="store_true", help="show what each variant would train on")
    parser.add_argument("--out", type=Path, default=Path("mlbench-out", "layouts"))
    flags = parser.parse_args()
    if unknown := set(flags.variants) - set(VARIANTS):
        parser.error(f"there is no variant {min(unknown)}")
    ablation = Ablation(flags)
    for variant in flags.variants:
        print(f"{variant:16}", ablation.run(variant), flush=True)


if __name__ == "__main__":
    main()
