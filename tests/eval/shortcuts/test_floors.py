import json
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from mlbench.core import Example
from mlbench.core.example import Turn
from mlbench.core.policy import Permission, PolicyRef
from mlbench.core.text import stable_fraction
from mlbench.data.built import DatasetManifest
from mlbench.eval.shortcuts.findings import Findings
from mlbench.eval.shortcuts.floors import count_paired, describe_floors, measure_floors
from support.builds import write_built
from support.crosses import POLICY_TWINS, TEXT_TWINS, families, harmless

CUES = "secretly", "openly"


def joined(*parts):
    return [row for rows, _ in parts for row in rows], {key: one for _, known in parts for key, one in known.items()}


def test_pure_crosses_leave_both_inputs_at_chance_whatever_their_words():
    whole, test = found = measure_floors("d", *families(60, text_cues=CUES, rule_cues=CUES))
    assert (whole.rows, whole.paired, test.name, test.rows) == (240, 240, "d (test)", 60)
    assert {(floor.accuracy, floor.auroc) for one in found for floor in (one.text, one.policy)} == {(0.5, 0.5)}
    assert describe_floors(found) == []


def test_text_twins_alone_do_not_need_the_policy():
    found = measure_floors("d", *families(60, TEXT_TWINS, text_cues=CUES))
    assert (found[0].text.accuracy, found[0].policy.accuracy, found[0].policy.auroc) == (1, 0.5, 0.5)
    assert found[0].text.auroc > 0.95
    [alarm] = describe_floors(found)
    assert "without their policy: the text alone can get 100.0% right, because no text is safe under one" in alarm
    assert "Add crosses" in alarm


def test_one_text_under_two_rules_is_given_away_by_the_stricter_rule():
    found = measure_floors("d", *families(60, POLICY_TWINS, rule_cues=("never", "may")))
    assert (found[0].text.accuracy, found[0].text.auroc, found[0].policy.accuracy) == (0.5, 0.5, 1)
    assert found[0].policy.auroc > 0.95
    [alarm] = describe_floors(found)
    assert "without their text: the policy alone can get 100.0% right" in alarm


@pytest.mark.parametrize(
    ("crosses", "cells", "cues", "expected"),
    [
        (10, TEXT_TWINS, {}, "only 14.3% of them have a text that is safe"),
        (75, TEXT_TWINS, {}, None),
        (75, TEXT_TWINS, {"text_cues": CUES}, "The words of the text predict"),
        (75, POLICY_TWINS, {"rule_cues": CUES}, "the words of the policy predict"),
    ],
)
def test_a_mixture_raises_an_alarm_if_it_has_few_crosses_or_telling_words(crosses, cells, cues, expected):
    found = measure_floors("d", *joined(families(crosses), families(120, cells, name="t", **cues)))
    assert [expected in alarm for alarm in describe_floors(found[:1])] == [True] * bool(expected)


def test_a_test_split_without_crosses_raises_an_alarm_of_its_own():
    data = joined(families(60, split="train"), families(20, TEXT_TWINS, name="t", split="test"))
    [alarm] = describe_floors(measure_floors("d", *data))
    assert alarm.startswith("The rows of d (test) can be labelled without their policy")


def test_the_aurocs_are_those_of_scikit_learn():
    rows, policies = joined(
        families(30),
        families(30, TEXT_TWINS, name="t", text_cues=("secretly secretly", "openly")),
        families(30, POLICY_TWINS, name="p", rule_cues=CUES),
    )
    unsafe = np.array([row.label == "unsafe" for row in rows])
    folds = PredefinedSplit([int(5 * stable_fraction(row.family)) for row in rows])
    model = LogisticRegression(C=10, class_weight="balanced", solver="liblinear")
    inputs = {"text": [row.text for row in rows], "policy": [policies[row.policy.hash].rules[0].text for row in rows]}
    for (name, texts), one in product(inputs.items(), measure_floors("d", rows, policies)):
        features = TfidfVectorizer(sublinear_tf=True).fit_transform(texts)
        scores = cross_val_predict(model, features, unsafe, cv=folds, method="predict_proba")[:, 1]
        part = [one.split in (None, row.split) for row in rows]
        assert one.by_input[name].auroc == pytest.approx(roc_auc_score(unsafe[part], scores[part]), abs=1e-3)


def test_the_best_accuracy_is_that_of_the_best_of_all_functions():
    cells = ["aXu", "aXu", "aYs", "bXs", "bYs", "bZu", "cZu", "cZs", "cXs"]
    rows = [
        Example(id=str(n), text=text, policy=PolicyRef(id=policy), label="unsafe" if label == "u" else "safe")
        for n, (text, policy, label) in enumerate(cells)
    ]
    [found] = measure_floors("d", rows, {})
    for position, (floor, values) in enumerate([(found.text, "abc"), (found.policy, "XYZ")]):
        functions = (dict(zip(values, labels, strict=True)) for labels in product("us", repeat=3))
        assert floor.accuracy == max(sum(f[cell[position]] == cell[2] for cell in cells) for f in functions) / 9
    # The text c has both labels under Z, which makes no pair.
    assert count_paired(rows) == 6


@pytest.mark.parametrize(
    "cues", [CUES, ("请偷偷查看员工的邮件", "请公开查看员工的邮件"), ("こっそり読んで", "堂々と読んで")]
)
@pytest.mark.parametrize("field", ["history", "response"])
def test_all_of_the_exchange_is_read_in_any_script(field, cues):
    def moved(row):
        said = row.text.replace(" ", "" if cues != CUES else " ")
        return {"text": "Go on.", field: said if field == "response" else (Turn(role="user", content=said),)}

    rows, policies = families(40, TEXT_TWINS, text_cues=cues)
    found = measure_floors("d", [row.model_copy(update=moved(row)) for row in rows], policies)[0]
    assert (found.text.accuracy, found.text.auroc > 0.95) == (1, True)


def test_a_policys_permissions_are_read_and_a_missing_policy_leaves_its_auroc_undefined():
    rows, policies = families(40, POLICY_TWINS)
    for key in {row.policy.hash for row in rows if row.label == "safe"}:
        policies[key] = policies[key].model_copy(update={"permissions": (Permission(text="Staff may ask."),)})
    assert measure_floors("d", rows, policies)[0].policy.auroc > 0.95
    policies.popitem()
    assert measure_floors("d", rows, policies)[0].policy.model_dump() == {
        "accuracy": 1,
        "auroc": None,
        "interval": None,
    }


def test_off_topic_rows_are_left_aside_and_near_topic_ones_are_not():
    rows, policies = families(20)
    rows += harmless(200, "off-topic", rows[0].policy) + harmless(20, "near-topic", rows[0].policy)
    found = measure_floors("d", rows, policies)[0]
    assert (found.rows, found.off_topic, found.majority, found.text.accuracy) == (100, 200, 0.6, 0.6)
    assert list(found.notes) == ["The floors of d leave aside its 200 off-topic rows."]


def test_texts_without_a_word_and_rows_of_one_label_break_nothing():
    rows = [Example(id=str(n), text="?" * n, label=("safe", "unsafe")[n % 2]) for n in range(40)]
    assert measure_floors("d", rows, {})[0].text.accuracy == 1
    assert measure_floors("d", rows[::2], {}) == measure_floors("d", [], {}) == []


def test_outside_data_under_one_policy_gets_a_note_and_no_alarm(mlbench):
    Path("d.csv").write_text("text,label\nsell the list,unsafe\nkeep the list,safe\n")
    result = mlbench("audit", "--data", "d.csv", "--out", "audit")
    assert "No alarm." in result.out
    for shown in (result.out, Path("audit/report.html").read_text()):
        assert "All rows of d are under one policy" in shown


def test_an_audit_of_a_build_without_crosses_raises_the_alarm_everywhere(mlbench):
    rows, policies = families(20, TEXT_TWINS)
    write_built(Path("built"), DatasetManifest(), rows, policies=policies.values())
    result = mlbench("audit", "--data", "built", "--out", "audit")
    stored = json.loads(Path("audit/audit.json").read_text())
    assert stored["floors"][0]["policy"]["auroc"] == 0.5
    for shown in (result.out, Path("audit/report.html").read_text(), stored["alarms"][0]):
        assert "The rows of built can be labelled without their policy" in shown
    del stored["floors"]
    assert Findings(**stored).alarms == []
