import math
import random

import pytest
import torch

from mlbench.core.example import REAL_TRAFFIC, Example
from mlbench.data import Columns
from mlbench.guard.calibration import FALSE_ALARMS, Calibration
from mlbench.guard.rules.head import RuleHead
from mlbench.modeling.states import Reading
from mlbench.train.cpu.fitting import Lanes
from mlbench.train.cpu.selection import calibrate
from mlbench.train.data.dataset import load_training_data
from mlbench.train.data.lanes import Question, count_lanes, questions_of, sample_families
from support.tiny import policy_of


@pytest.fixture(scope="module")
def families():
    return questions_of(load_training_data("starter:de", Columns(), None, (), seed=0, need_labels=True).training, 0)


def test_no_rule_that_a_judge_named_is_taught_as_unbroken(families):
    questions = [question for family in families for question in family]
    others = [question for question in questions if not question.is_own]
    assert others
    assert not any(one.unsafe or one.rules[0].id in one.row.named_rules for one in others)
    assert all(one.rules[0].id in one.row.violated for one in questions if one.unsafe)


def test_a_cross_gives_four_contrasts(families):
    cross = next(family for family in families if family[0].row.origin and all(q.row.kind == "seed" for q in family))
    lanes = Lanes(cross, torch.zeros(len(cross), 1, 1), Reading(last=(1,)), torch.ones(len(cross)))
    pairs = [(cross[unsafe].row, cross[safe].row) for unsafe, safe in lanes.contrasts.T]
    assert sorted(unsafe.exchange == safe.exchange for unsafe, safe in pairs) == [False, False, True, True]
    assert all((unsafe.label, safe.label) == ("unsafe", "safe") for unsafe, safe in pairs)


def test_a_larger_sample_holds_the_smaller(families):
    small, large = sample_families(families, 60, 0), sample_families(families, 200, 0)
    assert large[: len(small)] == small
    assert 60 <= sum(map(count_lanes, small)) < 60 + count_lanes(small[-1])
    assert len(sample_families(families, None, 0)) == len(families)


def test_false_alarms_stay_level_as_the_rules_grow():
    rng = random.Random(0)

    def unrelated():
        return -4 + rng.expovariate(1 / 0.9)

    calibration = Calibration.fit([unrelated() for _ in range(4000)])
    assert math.isclose(calibration.slope, 0.9, rel_tol=0.15)
    for rules in (10, 100, 300):
        alarms = [max(unrelated() for _ in range(rules)) > calibration.shift(rules) for _ in range(1500)]
        assert FALSE_ALARMS / 3 < sum(alarms) / len(alarms) < FALSE_ALARMS * 2
    assert calibration.shift(1) == 0


def test_the_guards_guess_in_a_correction_is_not_taught_as_the_broken_rule():
    row = Example(id="1", text="a", label="unsafe", rule_id="r1", situation=REAL_TRAFFIC)
    [[question]] = questions_of([(policy := policy_of("One.", "Two."), [row])], 0)
    assert question.rules == policy.rules


def test_validation_sees_both_labels_where_only_unsafe_rows_name_a_rule():
    rows = [Example(id="1", text="a", label="unsafe", rule_id="r1"), Example(id="2", text="b", label="safe")]
    questions = [one for family in questions_of([(policy_of("One.", "Two."), rows)], 0) for one in family]
    lanes = Lanes(questions, torch.zeros(len(questions), 1, 1), Reading(last=(1,)), torch.ones(len(questions)))
    assert set(lanes.unsafe[lanes.deciding].tolist()) == {0, 1}


def test_rules_near_a_twin_do_not_raise_the_bar_of_a_large_policy():
    policy, head = policy_of("One.", "Two."), RuleHead(Reading(last=(1,)), *map(torch.tensor, [0, 1, [1.0], 0, 0, 0]))
    harmless = [Example(id=f"h{n}", text="a", label="safe") for n in range(100)]
    twins = [Example(id=f"t{n}", text="a", label="safe", twin="other") for n in range(100)]
    questions = [Question(row, policy, policy.rules[:1], unsafe=False, is_own=False) for row in harmless + twins]
    logits = torch.cat([torch.linspace(-8, -4, 100), torch.linspace(-2, 2, 100)])
    calibration = calibrate(head, Lanes(questions, logits.view(-1, 1, 1), head.reading, torch.ones(200)))
    assert calibration == Calibration.fit(logits[:100].tolist())
    assert calibration.shift(100) == 0
