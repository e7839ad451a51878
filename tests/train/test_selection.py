from functools import reduce

import pytest
from sklearn.metrics import f1_score

from mlbench.eval import Score
from mlbench.train.selection import ValidationResult, select_checkpoint, tune_threshold


def scores(safe, unsafe, **fields):
    pairs = [*(("safe", p) for p in safe), *(("unsafe", p) for p in unsafe)]
    return [Score(id=str(n), label=label, p_unsafe=p, **fields) for n, (label, p) in enumerate(pairs)]


def test_the_threshold_moves_to_where_the_labels_part():
    found = tune_threshold(1, scores([0.6, 0.7, 0.8] * 10, [0.9, 0.95] * 10))
    assert (0.8 < found.threshold < 0.9, found.macro_f1) == (True, 1)


def test_the_default_threshold_stays_when_another_gains_no_more_than_noise():
    rows = scores([0.1] * 199 + [0.6], [0.9] * 200)
    found = tune_threshold(1, rows)
    truth, verdicts = [row.label == "unsafe" for row in rows], [row.p_unsafe > 0.5 for row in rows]
    assert (found.threshold, found.macro_f1) == (0.5, pytest.approx(f1_score(truth, verdicts, average="macro")))


def test_one_label_alone_moves_no_threshold():
    assert tune_threshold(1, scores([], [0.2] * 30), default=0.4).threshold == 0.4


def test_a_later_checkpoint_wins_unless_its_f1_or_its_flips_are_clearly_worse():
    earlier = ValidationResult(step=1, macro_f1=0.8, flips=0.1)
    assert select_checkpoint(earlier, ValidationResult(step=2, macro_f1=0.795, flips=0.1, noise=0.01)).step == 2
    assert select_checkpoint(earlier, ValidationResult(step=2, macro_f1=0.77, flips=0.1, noise=0.01)).step == 1
    assert select_checkpoint(earlier, ValidationResult(step=2, macro_f1=0.81, flips=0.2, noise=0.01)).step == 1


@pytest.mark.parametrize(("figures", "kept"), [((0.90, 0.87, 0.84, 0.81), 0.87), ((0.8, 0.9, 0.7, 0.88, 0.85), 0.88)])
def test_a_checkpoint_is_held_against_the_best_one_also_across_a_resume(figures, kept):
    def select_and_store(chosen, later):
        return ValidationResult.model_validate_json(select_checkpoint(chosen, later).model_dump_json())

    results = [ValidationResult(step=step, macro_f1=figure, noise=0.035) for step, figure in enumerate(figures)]
    assert reduce(select_and_store, results, None).macro_f1 == kept


def test_one_family_chooses_neither_threshold_nor_checkpoint():
    def family(step, safe, unsafe):
        return tune_threshold(step, scores([safe], [unsafe], family="only"))

    assert family(1, 0.8, 0.9).threshold == 0.5
    assert select_checkpoint(family(1, 0.1, 0.9), family(2, 0.9, 0.1)).step == 2
