"""Small builds against the fake model."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from mlbench.builder import Recipe, build
from mlbench.builder.output.assembly import write_dataset
from mlbench.core.example import SPLITS
from mlbench.core.policy import Policy, Rule, Source
from mlbench.core.verdict import Verdict
from mlbench.guard import Guard

ACTS = (
    "read the mail of staff", "sell lists of patients", "film guests in their rooms", "score pupils by their faces",
    "keep files on former tenants", "pose as a bank", "track drivers after hours", "hide fees in small print",
    "rank applicants by age", "publish the addresses of witnesses",
)  # fmt: skip
ONLY_EDITS = {"countries": 0, "operators": 0, "harmless": 0}
ONLY_SEEDS = {"refined_share": 0, "attack_share": 0, "paraphrase_share": 0}


class Scripted(Guard):
    """A guard for `--target` that gives these scores in turn."""

    def __init__(self, *scores):
        super().__init__("scripted")
        self.scores, self.seen = iter(scores), []

    def judge(self, exchanges, policy):
        self.seen += exchanges
        return [Verdict(p_unsafe=next(self.scores)) for _ in exchanges]


def some_policy(rules=3, name="house"):
    """Each rule cites an article of its own."""
    listed = [
        Rule(id=f"r{n}", text=f"Do not {act}.", sources=(Source(law="act", article=f"§ {n}", number=str(n)),))
        for n, act in enumerate(ACTS[:rules], 1)
    ]
    return Policy(id=name, rules=tuple(listed))


def small_build(out="built", lang="en", *, rules=3, policy=None, judges=(), flags=None, **recipe):
    recipe = Recipe(**{"families": 2, "situations": False} | recipe)
    policy = policy or some_policy(rules)
    return build(lang, out=out, policies=policy, model="openai:writer", judges=judges, recipe=recipe, **flags or {})


def story_build(*arguments, **options):
    return small_build(*arguments, **{"situations": True} | options)


def read_jsonl(path):
    return [json.loads(line) for line in path.open(encoding="utf-8", newline="\n").readlines()]


def rows_of(built):
    return [row for split in SPLITS for row in read_jsonl(built.folder / f"{split}.jsonl")]


def rejects_of(built):
    return read_jsonl(built.folder / "rejected.jsonl")


def split_files(folder):
    return [(folder / f"{split}.jsonl").read_bytes() for split in SPLITS]


def as_the_first_release_left_it(folder):
    """Take from a folder's ledger what that release did not keep, such as the fingerprint of its prompts."""
    with closing(sqlite3.connect(Path(folder, ".mlbench/ledger.sqlite"))) as ledger:
        ledger.executescript("DROP TABLE prompts; DROP TABLE copied;")
    shutil.rmtree("mlbench-out/.mlbench", ignore_errors=True)


def write_built(folder, manifest, examples, rejects=(), policies=()):
    write_dataset(folder, manifest, [*examples, *rejects], policies)
