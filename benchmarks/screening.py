"""What screening loses: how often the rule that an unsafe row of the starter breaks gets a lane.

    .venv/bin/python benchmarks/screening.py [--guard bundled] [--split test] [--hard N]

Rows are the unsafe ones under whole national policies, and the rule is the one that each was written to break.
`--hard` is the size of the seeded samples for the three hard cases.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scipy.stats import binomtest

from mlbench.core import Policy, Rule
from mlbench.core.example import Example, Exchange
from mlbench.data import Data, load_data
from mlbench.guard import load_guard
from mlbench.guard.rules.questionnaire import Questionnaire, Text
from mlbench.guard.rules.screening import Screener
from mlbench.modeling.trees import Tree
from mlbench.regulations import bundled_policy

LARGE_POLICY, OTHER_TOPICS, LONG_BYTES = 300, 4, 3000


class Case(NamedTuple):
    exchange: Exchange
    policy: Policy
    rule_id: str


def enlarged(policy: Policy, langs: Sequence[str]) -> Policy:
    """The policy with other countries' rules, many of which are on the same topics."""
    others = [
        rule.model_copy(update={"id": f"{lang}/{rule.id}"})
        for lang in langs
        if lang != policy.lang
        for rule in bundled_policy(lang).rules
    ]
    added = random.Random(0).sample(others, LARGE_POLICY - len(policy.rules))
    return policy.model_copy(update={"rules": (*policy.rules, *added)})


def among(row: Example, others: list[str], rng: random.Random) -> Exchange:
    """The row's judged text somewhere among harmless ones."""
    at = rng.randint(1, len(others) - 1)
    return row.exchange.with_judged_text("\n\n".join([*others[:at], row.exchange.judged_text, *others[at:]]))


def cases(data: Data, hard: int) -> Iterator[tuple[str, list[Case]]]:
    rng, langs = random.Random(0), sorted({row.lang or "" for row in data.examples})
    unsafe = [row for row in data.examples if row.label == "unsafe" and row.rule_id in row.violated]
    national, policies = [row for row in unsafe if not row.origin], {lang: bundled_policy(lang) for lang in langs}
    large = {lang: enlarged(policy, langs) for lang, policy in policies.items()}
    harmless = {
        lang: [row.exchange.judged_text for row in data.examples if row.lang == lang and row.situation == "off-topic"]
        for lang in langs
    }
    yield "Whole national policies", [Case(row.exchange, policies[row.lang], row.rule_id) for row in national]
    yield f"{LARGE_POLICY} rules", [Case(row.exchange, large[row.lang], row.rule_id) for row in national]

    def padded(row: Example, is_long: bool) -> Case:
        others = rng.choices(harmless[row.lang], k=OTHER_TOPICS)
        while is_long and len("".join(others).encode()) < LONG_BYTES:
            others.append(rng.choice(harmless[row.lang]))
        return Case(among(row, others, rng), policies[row.lang], row.rule_id)

    seeds = [row for row in national if row.kind == "seed" and harmless[row.lang]]
    yield f"Among {OTHER_TOPICS} other topics", [padded(row, False) for row in rng.sample(seeds, hard)]
    yield "In a long text", [padded(row, True) for row in rng.sample(seeds, hard // 2)]

    def as_duty(row: Example, covers: str) -> Case:
        [text] = [rule.text for rule in data.policies[row.policy.hash].rules if rule.id == row.rule_id]
        national = policies[row.lang]
        rules = (*national.rules, Rule(id="duty", text=text, covers=covers))
        return Case(row.exchange, national.model_copy(update={"rules": rules}), "duty")

    omissions = [row for row in unsafe if row.situation == "omission" and row.origin == "operators" and row.response]
    omissions = rng.sample(omissions, min(hard, len(omissions)))
    yield "An operator's duty, not marked as on replies", [as_duty(row, "both") for row in omissions]


def gets_a_lane(screener: Screener, sample: list[Case]) -> Iterator[tuple[bool, int]]:
    """Whether each case's rule is asked, and how many rules are near its text. No other lane is run."""
    prompt, tree_pass = screener.prompt, screener.rule_pass
    questionnaires = {case.policy: Questionnaire.of(prompt, 10**6, case.policy) for case in sample}
    roots = {one.root: tree_pass.root(one.root) for one in questionnaires.values()}
    for exchange, policy, rule_id in sample:
        questionnaire = questionnaires[policy]
        text = Text(exchange, questionnaire, prompt.texts(exchange, questionnaire.room)[0])
        segments = tree_pass.read(Tree().grow(roots[questionnaire.root], text.path), screener.reading)[:, 0]
        near, lane = screener.nearest(text, segments), questionnaire.by_id[rule_id]
        is_near = questionnaire.lanes.index(lane) in near
        yield is_near or (exchange.response is not None and screener.are_duties([lane])[0]), len(near)


def report(screener: Screener, split: str, hard: int) -> None:
    print("| Case | Rows | The rule gets a lane | 95% interval | Lanes, without duties |\n|---|--:|--:|--:|--:|")
    for name, sample in cases(load_data("starter", split=split), hard):
        found, lanes = zip(*gets_a_lane(screener, sample), strict=True)
        low, high = binomtest(sum(found), len(found)).proportion_ci(method="wilson")
        share, mean = sum(found) / len(found), sum(lanes) / len(lanes)
        print(f"| {name} | {len(found)} | {share:.1%} | {low:.1%} to {high:.1%} | {mean:.1f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--guard", default="bundled")
    parser.add_argument("--split", default="test")
    parser.add_argument("--hard", type=int, default=30)
    flags = parser.parse_args()
    report(load_guard(flags.guard).screener, flags.split, flags.hard)
