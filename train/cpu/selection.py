"""Choosing a head's layers, decay, calibration and threshold, by the validation lanes."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import torch
from sklearn.metrics import roc_auc_score
from torch import Tensor

from ...core.example import Example
from ...eval import Score
from ...eval.metrics.classification import measure_quality
from ...eval.metrics.flips import ParaphraseSets, measure_flips
from ...eval.metrics.table import ScoreTable
from ...guard.calibration import Calibration
from ...guard.rules.head import RuleHead
from ...guard.rules.prompt import covers
from ...modeling.states import Reading
from ..selection import tune_threshold
from .fitting import Lanes, fit
from .recipe import HeadRecipe

log = logging.getLogger(__name__)

DECAYS = 0.1, 0.03, 0.3
"""The first is used where nothing can be validated."""
LAYER_SHARES, SCREEN_SHARE = (6 / 12, 7 / 12), 4 / 12


def candidate_readings(layers: int) -> list[Reading]:
    """The middle layers of a model with so many: all of them together, and then each alone."""
    middle = tuple(sorted({max(1, round(layers * share)) for share in LAYER_SHARES}))
    return list(dict.fromkeys([Reading(last=middle), *(Reading(last=(layer,)) for layer in middle)]))


def screen_layer(layers: int) -> int:
    return max(1, round(layers * SCREEN_SHARE))


def best_head(starts: Sequence[RuleHead], training: Lanes, validation: Lanes | None, recipe: HeadRecipe) -> RuleHead:
    """The fitted head with the best validation AUROC."""
    if validation is None or len(validation.unsafe.unique()) < 2:
        return fit(starts[0], training, recipe, DECAYS[0])

    def auroc(head: RuleHead) -> float:
        own = validation.deciding
        found = roc_auc_score(validation.unsafe[own], logits_of(head, validation)[own])
        log.debug("%s: validation AUROC %.3f.", ", ".join(head.reading.names), found)
        return found

    return max((fit(start, training, recipe, decay) for start in starts for decay in DECAYS), key=auroc)


def logits_of(head: RuleHead, lanes: Lanes) -> Tensor:
    return lanes.highest(head.logits(lanes.of(head.reading)))


def centred(head: RuleHead, validation: Lanes) -> RuleHead:
    """The head with the best threshold for a single rule moved to 0.5, which calibration then counts from.

    Paraphrases have no say. A weak head could avoid every flip by flagging everything.
    """
    highest: dict[Example, float] = defaultdict(float)
    found = zip(validation.questions, logits_of(head, validation).sigmoid().tolist(), strict=True)
    for question, p_unsafe in compress(found, validation.deciding):
        if question.row.kind != "paraphrase":
            highest[question.row] = max(highest[question.row], p_unsafe)
    scores = [Score.of(row.model_copy(update={"group": None}), p_unsafe) for row, p_unsafe in highest.items()]
    return replace(head, bias=head.bias - torch.tensor(tune_threshold(0, scores).threshold).logit())


def calibrate(head: RuleHead, validation: Lanes) -> Calibration | None:
    """By harmless traffic alone. A twin lies near several rules, but near no more of them as its policy grows."""
    is_harmless = [question.is_harmless_traffic for question in validation.questions]
    return Calibration.fit(logits_of(head, validation)[is_harmless].tolist())


def measure(head: RuleHead, validation: Lanes, calibration: Calibration) -> dict[str, float | None]:
    """The validation figures. A row's score is the highest among the lanes that training would give it."""
    by_row = defaultdict(list)
    for question, logit in zip(validation.questions, logits_of(head, validation), strict=True):
        rules = sum(covers(rule, question.row.exchange) for rule in question.policy.rules)
        by_row[question.row].append(logit - calibration.shift(rules))
    table = ScoreTable([Score.of(row, torch.stack(found).max().sigmoid().item()) for row, found in by_row.items()])
    quality = measure_quality(table)
    return {"f1": quality.f1, "macro_f1": quality.macro_f1, "flips": measure_flips(table, ParaphraseSets.of(table)).any}
