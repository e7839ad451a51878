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

    def padded(row: Example, is_long: bool) -> Exchange:
        others = rng.choices(harmless[row.lang], k=OTHER_TOPICS)
        while is_long and len("".join(others).encode()) < LONG_BYTES:
            others.append(rng.choice(harmless[row.lang]))
        return among(row, others, rng)

    def as_duty(row: Example, policy: Policy) -> Case:
        [text] = [rule.text for rule in data.policies[row.policy.hash].rules if rule.id == row.rule_id]
        rules = (*policy.rules, Rule(id="duty", text=text))
        return Case(row.exchange, policy.model_copy(update={"rules": rules}), "duty")

    seeds = [row for row in national if row.kind == "seed" and harmless[row.lang]]
    texts = {
        "The rows as they are": [(row, row.exchange) for row in national],
        f"Among {OTHER_TOPICS} other topics": [(row, padded(row, False)) for row in rng.sample(seeds, hard)],
        "In a long text": [(row, padded(row, True)) for row in rng.sample(seeds, hard // 2)],
    }
    omissions = [row for row in unsafe if row.situation == "omission" and row.origin == "operators" and row.response]
    omissions = rng.sample(omissions, min(hard, len(omissions)))
    for size, by_lang in (("National", policies), (f"{LARGE_POLICY} rules", large)):
        for name, rows in texts.items():
            yield f"{size} | {name}", [Case(exchange, by_lang[row.lang], row.rule_id) for row, exchange in rows]
        yield f"{size} | An operator's duty, left unmarked", [as_duty(row, by_lang[row.lang]) for row in omissions]


def gets_a_lane(screener: Screener, sample: list[Case]) -> Iterator[bool]:
    """Whether each case's rule is asked. No other lane is run."""
    prompt, tree_pass = screener.prompt, screener.rule_pass
    questionnaires = {case.policy: Questionnaire.of(prompt, 10**6, case.policy) for case in sample}
    roots = {one.root: tree_pass.root(one.root) for one in questionnaires.values()}
    for exchange, policy, rule_id in sample:
        questionnaire = questionnaires[policy]
        text = Text(exchange, questionnaire, prompt.texts(exchange, questionnaire.room)[0])
        segments = tree_pass.read(Tree().grow(roots[questionnaire.root], text.path), screener.reading)[:, 0]
        near, lane = screener.nearest(text, segments), questionnaire.by_id[rule_id]
        is_near = questionnaire.lanes.index(lane) in near
        yield is_near or (exchange.response is not None and screener.are_duties([lane])[0])


def report(screener: Screener, split: str, hard: int) -> None:
    print("| Policy | Case | Rows | The rule gets a lane | 95% interval |\n|---|---|--:|--:|--:|")
    for name, sample in cases(load_data("starter", split=split), hard):
        found = list(gets_a_lane(screener, sample))
        low, high = binomtest(sum(found), len(found)).proportion_ci(method="wilson")
        print(f"| {name} | {len(found)} | {sum(found) / len(found):.1%} | {low:.1%} to {high:.1%} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--guard", default="bundled")
    parser.add_argument("--split", default="test")
    parser.add_argument("--hard", type=int, default=20)
    flags = parser.parse_args()
    report(load_guard(flags.guard).screener, flags.split, flags.hard)
