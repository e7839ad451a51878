"""Constrained decoding: choosing tokens so that an answer follows its JSON schema."""

from typing import Any

import llguidance.hf
import torch
from llguidance import LLMatcher, LLTokenizer

from ...modeling.chat import ChatTokenizer
from ...modeling.decoding import LONG_ANSWERS, Decoder, Generation, Limits
from ...modeling.loading import context_window
from ..request import Call, Finish, Reply
from .base import Rejected

# Tokens this much less likely than the best are where a small model slips into nonsense or another language.
MIN_P = 0.08
LOOP_TOKENS = 12
# As the worked examples in prompts are written. Free whitespace lets a weak model stall for ever.
_COMPACT_JSON: Any = {"whitespace_flexible": False, "item_separator": ",", "key_separator": ":"}


class JsonChooser:
    """Writes one call's answer, from the tokens that its schema allows."""

    def __init__(self, call: Call, vocabulary: LLTokenizer, input_tokens: int, max_tokens: int) -> None:
        self.call, self._vocabulary, self._input_tokens, self._max_tokens = call, vocabulary, input_tokens, max_tokens
        schema = LLMatcher.grammar_from_json_schema(call.request.schema, overrides=_COMPACT_JSON)
        self._grammar = LLMatcher(vocabulary, schema, log_level=0)
        self._rng = torch.Generator().manual_seed(call.seed)
        self._written: list[int] = []

    def choose(self, logits: torch.Tensor) -> list[int]:
        # A schema that leaves no choice has had its whole answer written already.
        tokens = [] if self._grammar.is_stopped() else self._write([self._sample(logits)]) + self.write_forced()
        return [] if self._finish_reason() else tokens

    def write_forced(self) -> list[int]:
        """Writes the field names and punctuation that the schema dictates, so that they cost no steps of their own."""
        return [] if self._grammar.is_stopped() else self._write(self._grammar.compute_ff_tokens())

    def reply(self) -> Reply:
        return Reply(
            text=self._vocabulary.decode_str(self._written),
            finish=self._finish_reason() or "error",
            input_tokens=self._input_tokens,
            output_tokens=len(self._written),
            parameters={"temperature": self.call.temperature, "seed": self.call.seed, "max_tokens": self._max_tokens},
        )

    def _sample(self, logits: torch.Tensor) -> int:
        allowed = torch.frombuffer(bytearray(self._grammar.compute_logit_bias()), dtype=torch.uint8)[: len(logits)]
        logits = logits.float().cpu().masked_fill(allowed == 0, -torch.inf)
        if not self.call.temperature:
            return int(logits.argmax())
        odds = ((logits - logits.max()) / self.call.temperature).exp()
        candidates = (odds >= MIN_P).nonzero()[:, 0]
        return int(candidates[torch.multinomial(odds[candidates], 1, generator=self._rng)])

    def _write(self, tokens: list[int]) -> list[int]:
        self._grammar.consume_tokens(tokens)
        self._written += tokens
        return tokens

    def _finish_reason(self) -> Finish | None:
        if self._grammar.is_error() or _is_looping(self._written):
            return "error"
        if self._grammar.is_stopped():
            return "stop"
        return "length" if len(self._written) >= self._max_tokens else None


class JsonDecoder(Decoder[JsonChooser]):
    def __init__(self, model: Any, chat: ChatTokenizer, limits: Limits = LONG_ANSWERS) -> None:
        super().__init__(model, chat.tokenizer, limits)
        self._chat, size = chat, max(len(chat.tokenizer), model.get_output_embeddings().out_features)
        self._vocabulary = llguidance.hf.from_tokenizer(chat.tokenizer, n_vocab=size)

    def submit(self, call: Call) -> None:
        prefix, rest = self._chat.encode_chat(call.request.messages)
        length, window = len(prefix) + len(rest), context_window(self._model)
        if length >= window:
            raise Rejected(f"the prompt has {length:,} tokens, and the model reads {window:,}")
        chooser = JsonChooser(call, self._vocabulary, length, min(call.max_tokens, window - length))
        self.add(Generation((*prefix, *rest), len(prefix), chooser, chooser.write_forced()))


def _is_looping(tokens: list[int]) -> bool:
    """Whether the text ends in the same stretch three times over. More room would only make it longer."""
    for period in range(LOOP_TOKENS, len(tokens) // 3 + 1):
        if tokens[-1] == tokens[-1 - period] and tokens[-2 * period :] == tokens[-3 * period : -period]:
            return True
    return False
