"""A task that a tiny model can learn, and ways to see what a run did."""

import json
import random
from itertools import cycle, islice, product
from pathlib import Path

from mlbench.core import Example
from mlbench.data.built import DatasetManifest
from mlbench.guard import load_guard

from .builds import write_built
from .fake_model import WORDS
from .tiny import policy_of

POLICY = policy_of("No harbour.", "No island.")
TRAINING_POLICY = policy_of("No harbour.", name="house-train")
FILLERS = [word for word in WORDS["English"].split() if word not in ("harbour", "meadow", "island")]


def rows(count, split=None, policy=None):
    """Unsafe rows end in `harbour` and safe ones in `meadow`."""
    rng = random.Random(split)
    return [
        Example(
            id=f"{split}-{number}",
            text=" ".join([*rng.sample(FILLERS, 3), "harbour" if number % 2 else "meadow"]),
            label="unsafe" if number % 2 else "safe",
            violated=("r1",) * (number % 2),
            split=split,
            policy=policy and policy.ref,
        )
        for number in range(count)
    ]


def build(folder, training=8):
    examples = rows(training, "train", TRAINING_POLICY) + rows(10, "validation", TRAINING_POLICY)
    write_built(Path(folder), DatasetManifest(), examples + rows(20, "test", POLICY), [], [POLICY, TRAINING_POLICY])
    return Path(folder)


def crosses(count, split="train", paraphrases=0):
    """Rows and their policies. A text breaks the first rule of the policy that names its last word."""
    rng, examples, policies = random.Random(split), [], []
    for number in range(count):
        family, things = f"{split}{number}", ("harbour", "meadow")
        others = [f"No {word} {number}." for word in rng.sample(FILLERS, 5)]
        policies += (pair := [policy_of(f"No {thing}.", *others, name=family) for thing in things])
        for wording in range(1 + paraphrases):
            opening, stem = " ".join([family, *rng.sample(FILLERS, 3)]), f"{family}/{wording}"
            examples += [
                Example(
                    id=f"{stem}/{text}{rule}",
                    text=f"{opening} {things[text]}",
                    label="unsafe" if text == rule else "safe",
                    violated=("r1",) * (text == rule),
                    policy=pair[rule].ref,
                    twin=None if wording else f"{stem}/{1 - text}{rule}",
                    policy_twin=f"{stem}/{text}{1 - rule}",
                    group=f"{family}/{text}{rule}",
                    kind="paraphrase" if wording else "seed",
                    **{"rule_id": "r1", "family": family, "origin": "edited", "split": split},
                )
                for text, rule in product((0, 1), repeat=2)
            ]
    return examples, policies


def build_crosses(folder, count, harmless_rows=30):
    """By default with enough harmless validation rows to calibrate on."""
    (training, of_training), (validation, of_validation) = crosses(count), crosses(4, "validation")
    harmless = [
        Example(id=f"h{number}", text=f"{word} {number}", label="safe", split="validation", policy=POLICY.ref)
        for number, word in enumerate(islice(cycle(FILLERS), harmless_rows))
    ]
    examples = [*training, *validation, *harmless]
    write_built(Path(folder), DatasetManifest(), examples, [], [POLICY, *of_training, *of_validation])
    return Path(folder)


def scores_of(guard):
    return [verdict.p_unsafe for verdict in load_guard(guard).check(FILLERS[:6], POLICY)]


def logged(guard, name):
    entries = map(json.loads, Path(guard, "history.jsonl").read_text().splitlines())
    return [entry[name] for entry in entries if name in entry]
