"""Running a Hugging Face sequence classifier over texts of any length."""

from collections.abc import Sequence
from typing import Any

import torch
import transformers
from torch import Tensor

from ..core.errors import InputError
from ..core.text import well_formed
from .loading import best_device, context_window, explained, reporting_out_of_memory
from .packing import pad_right, sliding_windows
from .stopping import stop_between_layers

BATCH_TOKENS = 4096


class SequenceClassifier:
    def __init__(self, source: str, tokenizer: Any) -> None:
        with explained(source):
            # In fp32, since classifiers are small and padding shifts bf16 scores.
            model, loading = transformers.AutoModelForSequenceClassification.from_pretrained(
                source, dtype=torch.float32, trust_remote_code=False, output_loading_info=True
            )
            if missing := loading["missing_keys"]:
                raise InputError(f"{source} has no weights for {min(missing)}. Give a trained classifier.")
            self._model, self._tokenizer = model.to(best_device()).eval(), tokenizer
        stop_between_layers(model)
        positions = context_window(model)
        # RoBERTa counts two positions that it cannot use, which only its tokenizer knows.
        self.window = tokenizer.model_max_length if tokenizer.model_max_length <= positions else positions - 2

    def encode(self, text: str) -> list[list[int]]:
        """The text's ids, in overlapping windows where it is too long for one. Empty if it has no tokens."""
        encoded = self._tokenizer(
            well_formed(text), split_special_tokens=True, return_special_tokens_mask=True, verbose=False
        )
        ids, is_special = encoded["input_ids"], encoded["special_tokens_mask"]
        if len(ids) <= self.window:
            return [ids] if ids else []
        first, end = is_special.index(0), len(ids) - is_special[::-1].index(0)
        room = self.window - first - (len(ids) - end)
        return [ids[:first] + part + ids[end:] for part in sliding_windows(ids[first:end], room, room - room // 4)]

    @torch.inference_mode()
    def probabilities(self, rows: Sequence[list[int]], *, multi_label: bool) -> list[list[float]]:
        """Each row's probability of every label. They sum to 1 unless the classifier is `multi_label`."""
        waiting = sorted(range(len(rows)), key=lambda index: len(rows[index]), reverse=True)
        # Without a padding token, a decoder cannot find where each text ends.
        budget = 0 if self._model.config.pad_token_id is None else BATCH_TOKENS
        found: dict[int, list[float]] = {}
        while waiting:
            size = max(1, budget // len(rows[waiting[0]]))
            batch, waiting = waiting[:size], waiting[size:]
            logits = self._logits([rows[index] for index in batch])
            found |= zip(batch, (logits.sigmoid() if multi_label else logits.softmax(-1)).tolist(), strict=True)
        return [found[index] for index in range(len(rows))]

    @reporting_out_of_memory()
    def _logits(self, batch: list[list[int]]) -> Tensor:
        ids = torch.tensor(pad_right(batch, self._model.config.pad_token_id), device=self._model.device)
        mask = ids.new_tensor(pad_right([[1] * len(row) for row in batch]))
        return self._model(input_ids=ids, attention_mask=mask).logits
