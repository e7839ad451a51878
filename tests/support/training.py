"""A task that a tiny model can learn, and ways to see what a run did."""

import json
import random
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


def scores_of(guard):
    return [verdict.p_unsafe for verdict in load_guard(guard).check(FILLERS[:6], POLICY)]


def logged(guard, name):
    entries = map(json.loads, Path(guard, "history.jsonl").read_text().splitlines())
    return [entry[name] for entry in entries if name in entry]
