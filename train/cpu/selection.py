"""Choosing a head's layers, decay, calibration and threshold, by the validation lanes."""

import logging
from collections import defaultdict
from collections.abc import Sequence

import torch
from sklearn.metrics import roc_auc_score
from torch import Tensor

from ...eval import Score
from ...guard.calibration import Calibration
from ...guard.rules.head import RuleHead
from ...guard.rules.prompt import covers
from ...modeling.states import Reading
from ..selection import ValidationResult, tune_threshold
from .fitting import Lanes, fit
from .recipe import HeadRecipe

log = logging.getLogger(__name__)

DECAYS = 0.1, 0.03, 0.3
"""The first is used where nothing can be validated."""
LAYER_SHARES, SCREEN_SHARE = (5 / 12, 6 / 12, 7 / 12), 4 / 12


def candidate_readings(layers: int) -> list[Reading]:
    """The middle layers of a model with so many: all of them together, and then each alone."""
    middle = tuple(sorted({max(1, round(layers * share)) for share in LAYER_SHARES}))
    return list(dict.fromkeys([Reading(last=middle), *(Reading(last=(layer,)) for layer in middle)]))


def screen_layer(layers: int) -> int:
    return max(1, round(layers * SCREEN_SHARE))


def best_head(starts: Sequence[RuleHead], training: Lanes, validation: Lanes | None, recipe: HeadRecipe) -> RuleHead:
    """The fitted head with the best validation AUROC."""
    if validation is None or len(validation.unsafe[validation.is_own].unique()) < 2:
        return fit(starts[0], training, recipe, DECAYS[0])

    def auroc(head: RuleHead) -> float:
        own = validation.is_own
        found = roc_auc_score(validation.unsafe[own], logits_of(head, validation)[own])
        log.debug("%s: validation AUROC %.3f.", ", ".join(head.reading.names), found)
        return found

    return max((fit(start, training, recipe, decay) for start in starts for decay in DECAYS), key=auroc)


def logits_of(head: RuleHead, lanes: Lanes) -> Tensor:
    return lanes.highest(head.logits(lanes.of(head.reading)))


def calibrate(head: RuleHead, validation: Lanes) -> Calibration | None:
    return Calibration.fit(logits_of(head, validation)[~validation.is_own].tolist())


def validate(head: RuleHead, validation: Lanes, calibration: Calibration, threshold: float) -> ValidationResult:
    """The best threshold near this one. A row's score is the highest among the lanes that training would give it."""
    by_row = defaultdict(list)
    for question, logit in zip(validation.questions, logits_of(head, validation), strict=True):
        rules = sum(covers(rule, question.row.exchange) for rule in question.policy.rules)
        by_row[question.row].append(logit - calibration.shift(rules))
    scores = [Score.of(row, torch.stack(logits).max().sigmoid().item()) for row, logits in by_row.items()]
    return tune_threshold(0, scores, threshold)
