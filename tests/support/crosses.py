"""Rows whose labels need the text, the policy or both, by construction."""

import random

from mlbench.core import Example
from mlbench.core.example import Provenance
from mlbench.core.policy import Policy, Rule

FILLER = [f"{first}{second}{third}" for first in "bdfgklmnpt" for second in "aeiou" for third in "lmnrst"]
# Which cells of a cross are kept, as (text, policy). A text breaks the policy of its own number.
CROSS = (0, 0), (0, 1), (1, 0), (1, 1)
TEXT_TWINS = (0, 0), (1, 0)
POLICY_TWINS = (0, 0), (0, 1)


def families(count, cells=CROSS, *, name="f", text_cues=("", ""), rule_cues=("", ""), **fields):
    """Rows of random words, and their policies by hash. A cue goes into every first or second text or rule."""
    rng, rows, policies = random.Random(name), [], {}

    def sentences(cues):
        return [f"{' '.join(rng.sample(FILLER, 8))} {cue}".strip() for cue in cues]

    for number in range(count):
        family, texts = f"{name}{number}", sentences(text_cues)
        pair = [Policy(id=family, rules=(Rule(id="r", text=text),)) for text in sentences(rule_cues)]
        for text, policy in cells:
            policies[pair[policy].hash] = pair[policy]
            own = {
                "id": f"{family}-{text}{policy}",
                "text": texts[text],
                "label": "unsafe" if text == policy else "safe",
                "policy": pair[policy].ref,
                "split": "train" if number % 4 else "test",
            }
            rows.append(Example(lang="en", family=family, rule_id="r", provenance=Provenance(), **own | fields))
    return rows, policies


def harmless(count, situation, policy):
    rows, _ = families(count, [(1, 0)], name=situation, situation=situation, policy=policy)
    return rows
