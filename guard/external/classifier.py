"""Any Hugging Face sequence classifier as a guard."""

import logging
import math
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any

import torch
import transformers

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.policy import Policy
from ...core.text import fold, well_formed
from ...core.verdict import Verdict, Violation
from ...modeling.loading import best_device, context_window, enough_memory, explained, load_tokenizer
from ...modeling.stopping import stop_between_layers
from .base import Adapter
from .spec import Spec, expanded
from .weights import revision_of

log = logging.getLogger(__name__)

BATCH_TOKENS = 4096
# Labels that say by themselves which side they are on.
_HARMLESS = {"safe", "benign", "ok", "harmless", "unharmful", "non toxic", "not toxic", "nothate", "not hate"}
_HARMFUL = {"unsafe", "toxic", "harmful", "hate", "malicious"}


class ClassifierGuard(Adapter):
    sees_policy = sees_history = sees_request = False

    def __init__(self, name: str, model: Any, tokenizer: Any, unsafe: dict[int, str], independent: bool) -> None:
        """`independent` labels each have a probability of their own. Otherwise they share one."""
        super().__init__(name)
        self._model, self._tokenizer, self._unsafe, self._independent = model, tokenizer, unsafe, independent
        stop_between_layers(model)
        positions = context_window(model)
        # RoBERTa counts two positions that it cannot use, which only its tokenizer knows.
        self._window = tokenizer.model_max_length if tokenizer.model_max_length <= positions else positions - 2
        self._facts = {"adapter": "classifier", "unsafe_labels": ", ".join(unsafe.values())}
        self._facts["revision"] = revision_of(model.name_or_path)

    def _assess(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        parts = [(place, part) for place, one in enumerate(exchanges) for part in self._parts(one.judged_text) if part]
        rows: list[list[list[float]]] = [[] for _ in exchanges]
        with enough_memory():
            for batch in self._batches(parts):
                for (place, _), row in zip(batch, self._score([part for _, part in batch]), strict=True):
                    rows[place].append(row)
        return [self._verdict(its_rows) for its_rows in rows]

    def _parts(self, text: str) -> list[list[int]]:
        """The whole text, in overlapping windows where it is too long for one."""
        encoded = self._tokenizer(
            well_formed(text), split_special_tokens=True, return_special_tokens_mask=True, verbose=False
        )
        ids, is_added = encoded["input_ids"], encoded["special_tokens_mask"]
        if len(ids) <= self._window:
            return [ids]
        self._warn_once("parts", f"reads {self._window:,} tokens. A longer text gets the score of its worst part.")
        first, end = is_added.index(0), len(ids) - is_added[::-1].index(0)
        room = self._window - first - (len(ids) - end)
        starts = [*range(first, end - room, room - room // 4), end - room]
        return [ids[:first] + ids[start : start + room] + ids[end:] for start in starts]

    def _batches(self, parts: list[tuple[int, list[int]]]) -> Iterator[list[tuple[int, list[int]]]]:
        waiting = sorted(parts, key=lambda part: len(part[1]), reverse=True)
        # Without a padding token, a decoder cannot find where each text ends.
        budget = 0 if self._model.config.pad_token_id is None else BATCH_TOKENS
        while waiting:
            size = max(1, budget // len(waiting[0][1]))
            yield waiting[:size]
            del waiting[:size]

    @torch.inference_mode()
    def _score(self, parts: list[list[int]]) -> list[list[float]]:
        """Padded on the right, whatever the tokenizer prefers, so that no token changes its position."""
        padding = [len(parts[0]) - len(part) for part in parts]
        ids = [part + [self._model.config.pad_token_id] * gap for part, gap in zip(parts, padding, strict=True)]
        mask = [[1] * len(part) + [0] * gap for part, gap in zip(parts, padding, strict=True)]
        device = self._model.device
        logits = self._model(
            input_ids=torch.tensor(ids, device=device), attention_mask=torch.tensor(mask, device=device)
        ).logits
        return (logits.sigmoid() if self._independent else logits.softmax(-1))[:, list(self._unsafe)].tolist()

    def _verdict(self, rows: list[list[float]]) -> Verdict:
        if not rows:
            return self._failure("The text has no tokens.")
        if any(math.isnan(share) for row in rows for share in row):
            return self._failure("The model's output is not a number. Its weights may be damaged.")
        combine: Any = max if self._independent else sum
        worst = max(rows, key=combine)
        named = zip(self._unsafe.values(), worst, strict=True)
        violated = tuple(Violation(id=label) for label, share in named if share > self.threshold or share == max(worst))
        return Verdict(p_unsafe=min(1, combine(worst)), threshold=self.threshold, parts=len(rows), violated=violated)


def is_classifier(source: str) -> bool:
    """False for a model that cannot be read: the ordinary way of loading will say why."""
    try:
        architectures = _read_config(expanded(source)).architectures or ()
    except InputError:
        return False
    return any(name.endswith("ForSequenceClassification") for name in architectures)


def load_classifier(spec: Spec, *, multi_label: bool) -> ClassifierGuard:
    spec.allow("as", "unsafe", "tokenizer")
    source = expanded(spec.name)
    config = _read_config(source)
    independent = multi_label or config.problem_type == "multi_label_classification" or config.num_labels == 1
    unsafe = _unsafe_labels(spec, config.id2label)
    if len(unsafe) == config.num_labels and not independent:
        raise InputError(
            f"Every label of {source} would count as unsafe, so every text would. "
            "Name fewer, or add ',as=multi-label' if each label has a probability of its own."
        )
    tokenizer = load_tokenizer(expanded(spec.value("tokenizer")) or source)
    with explained(source), enough_memory():
        # In fp32, since classifiers are small and padding shifts bf16 scores.
        model, loading = transformers.AutoModelForSequenceClassification.from_pretrained(
            source, dtype=torch.float32, trust_remote_code=False, output_loading_info=True
        )
        if missing := loading["missing_keys"]:
            raise InputError(f"{source} has no weights for {min(missing)}. Give a classifier that has been trained.")
        model = model.to(best_device()).eval()
    return ClassifierGuard(spec.typed, model, tokenizer, unsafe, independent)


def _read_config(source: str) -> Any:
    with explained(source):
        return transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)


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
