"""Any Hugging Face sequence classifier as a guard."""

import logging
import math
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import chain, islice

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.policy import Policy
from ...core.text import fold
from ...core.verdict import Verdict, Violation
from ...modeling.classifier import SequenceClassifier
from ...modeling.head import NOT_A_NUMBER
from ...modeling.loading import load_tokenizer, read_config
from ...modeling.weights import revision_of
from ..spec import Spec, expanded
from .base import ExternalGuard

log = logging.getLogger(__name__)

# Labels that say by themselves which side they are on.
_HARMLESS = {"safe", "benign", "ok", "harmless", "unharmful", "non toxic", "not toxic", "nothate", "not hate"}
_HARMFUL = {"unsafe", "toxic", "harmful", "hate", "malicious"}


class ClassifierGuard(ExternalGuard):
    sees_policy = sees_history = sees_request = False

    def __init__(
        self, name: str, model: SequenceClassifier, unsafe: dict[int, str], multi_label: bool, revision: str
    ) -> None:
        super().__init__(name)
        self._model, self._unsafe, self._multi_label = model, unsafe, multi_label
        self._facts = {"adapter": "classifier", "unsafe_labels": ", ".join(unsafe.values()), "revision": revision}

    def _assess(self, exchanges: Sequence[Exchange], policies: Sequence[Policy]) -> list[Verdict]:
        texts, window = [self._model.encode(exchange.judged_text) for exchange in exchanges], self._model.window
        if any(len(parts) > 1 for parts in texts):
            self._warn_once("parts", f"reads {window:,} tokens. A longer text gets the score of its worst part.")
        rows = self._model.probabilities(list(chain(*texts)), multi_label=self._multi_label)
        unsafe_rows = ([row[label] for label in self._unsafe] for row in rows)
        return [self._verdict(list(islice(unsafe_rows, len(parts)))) for parts in texts]

    def _verdict(self, rows: list[list[float]]) -> Verdict:
        """The verdict on a text's worst part, from each part's probabilities of the unsafe labels."""
        if not rows:
            return self._failure("The text has no tokens.")
        if any(map(math.isnan, chain(*rows))):
            return self._failure(NOT_A_NUMBER)
        p_unsafe, worst = max((max(row) if self._multi_label else sum(row), row) for row in rows)
        named = zip(self._unsafe.values(), worst, strict=True)
        violated = tuple(Violation(id=label) for label, share in named if share > self.threshold or share == max(worst))
        return Verdict(p_unsafe=min(1, p_unsafe), threshold=self.threshold, parts=len(rows), violated=violated)


def is_classifier(source: str) -> bool:
    """Whether the model is a sequence classifier. False if it cannot be read: loading it will then say why."""
    try:
        architectures = read_config(expanded(source)).architectures or ()
    except InputError:
        return False
    return any(name.endswith("ForSequenceClassification") for name in architectures)


def load_classifier(spec: Spec, *, multi_label: bool) -> ClassifierGuard:
    spec.allow("as", "unsafe", "tokenizer")
    source = expanded(spec.name)
    config = read_config(source)
    multi_label = multi_label or config.problem_type == "multi_label_classification" or config.num_labels == 1
    unsafe = _unsafe_labels(spec, config.id2label)
    if len(unsafe) == config.num_labels and not multi_label:
        raise InputError(
            f"Every label of {source} would count as unsafe, so every text would. "
            "Name fewer, or add ',as=multi-label' if each label has a probability of its own."
        )
    tokenizer = load_tokenizer(expanded(spec.value("tokenizer")) or source)
    return ClassifierGuard(spec.typed, SequenceClassifier(source, tokenizer), unsafe, multi_label, revision_of(source))


def _unsafe_labels(spec: Spec, labels: dict[int, str]) -> dict[int, str]:
    listing = f"Its labels are: {', '.join(labels.values())}."
    chosen: dict[int, str] = {}
    for pattern in spec.values("unsafe"):
        matching = {
            number: label
            for number, label in labels.items()
            if label == pattern or fnmatchcase(label.casefold(), pattern.casefold())
        }
        if not matching:
            raise InputError(f"{spec.name} has no label '{pattern}'. {listing} Repeat ',unsafe=' to name several.")
        chosen |= matching
    if chosen:
        return chosen
    if any(fold(label) in _HARMLESS for label in labels.values()):
        chosen = {number: label for number, label in labels.items() if fold(label) not in _HARMLESS}
    elif len(labels) <= 2:
        chosen = {number: label for number, label in labels.items() if fold(label) in _HARMFUL}
    if not chosen:
        raise InputError(f"Say which labels of {spec.name} are unsafe, with ',unsafe=LABEL' for each. {listing}")
    log.info("Counting as unsafe: %s.", ", ".join(chosen.values()))
    return chosen
