"""A known guard's greedy answers, from a model in this process."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from torch import Tensor

from ....modeling.decoding import SHORT_ANSWERS, Decoder, Generation
from ....modeling.head import NOT_A_NUMBER, VerdictHead
from ....modeling.loading import context_window, reporting_out_of_memory
from ....modeling.packing import common_prefix_length
from ....modeling.stopping import stop_between_layers
from ..answers import TOP_LOGPROBS, Answer, Token
from ..base import NoVerdict


class LocalWriter:
    def __init__(self, model: Any, tokenizer: Any, labels: Sequence[str], max_tokens: int) -> None:
        self.window: int | None = context_window(model) - max_tokens
        self.tokenizer, self.max_tokens = tokenizer, max_tokens
        self._decoder: Decoder[_AnswerChooser] = Decoder(model, tokenizer, SHORT_ANSWERS)
        self._spelling = cache(lambda token: tokenizer.decode([token]))
        special = {token_id for token_id, token in tokenizer.added_tokens_decoder.items() if token.special}
        self.end_ids = special - {tokenizer.unk_token_id}
        # An unlikely label is read too. Otherwise all sure verdicts would tie at 0 or 1.
        spellings = [space + label for label in labels for space in ("", " ")]
        self._label_ids = sorted({tokenizer.encode(word, add_special_tokens=False)[0] for word in spellings})
        VerdictHead(model.get_output_embeddings(), self._label_ids).refine_logits(TOP_LOGPROBS)
        stop_between_layers(model)

    @reporting_out_of_memory()
    def write(self, prompts: list[list[int]], typical: list[int]) -> list[Answer | NoVerdict]:
        shared = min(common_prefix_length(typical, prompt[:-1]) for prompt in prompts)
        generations = [Generation(tuple(prompt), shared, _AnswerChooser(self)) for prompt in prompts]
        self._decoder.run(generations)
        return [generation.chooser.answer for generation in generations]

    def with_alternatives(self, token: int, probabilities: Tensor) -> Token:
        alternatives = sorted({*probabilities.topk(TOP_LOGPROBS).indices.tolist(), *self._label_ids})
        spelt = zip(map(self._spelling, alternatives), probabilities[alternatives].tolist(), strict=True)
        return Token(self._spelling(token), list(spelt))


@dataclass
class _AnswerChooser:
    """Chooses greedily, and records the probabilities at each token."""

    writer: LocalWriter
    ids: list[int] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    answer: Answer | NoVerdict = field(init=False)

    def choose(self, logits: Tensor) -> list[int]:
        probabilities, writer = logits.cpu().double().softmax(-1), self.writer
        best = int(probabilities.argmax())
        if probabilities[best].isnan():
            self.answer = NoVerdict(NOT_A_NUMBER)
            return []
        if best not in writer.end_ids:
            self.ids.append(best)
            self.tokens.append(writer.with_alternatives(best, probabilities))
            if len(self.ids) < writer.max_tokens:
                return [best]
        self.answer = Answer(writer.tokenizer.decode(self.ids), self.tokens, best not in writer.end_ids)
        return []
