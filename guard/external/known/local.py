"""Greedy answers from a model in this process, many at a time behind the opening that their prompts share."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from typing import Any

import torch

from ....modeling.lanes import Lanes, lanes_for
from ....modeling.loading import context_window, enough_memory
from ....modeling.packing import cut_into_packs
from ....modeling.stopping import stop_between_layers
from ..answers import ALTERNATIVES, Answer, Token
from ..base import NoVerdict

PACK_TOKENS = 2048
PACK_TEXTS = 32
KEPT_OPENINGS = 4


class LocalWriter:
    def __init__(self, model: Any, tokenizer: Any, labels: Sequence[str], max_tokens: int) -> None:
        self.window: int | None = context_window(model) - max_tokens
        self._tokenizer, self._max_tokens = tokenizer, max_tokens
        new_lanes: Callable[..., Lanes] = lanes_for(model)
        self._lanes_behind = lru_cache(KEPT_OPENINGS)(partial(new_lanes, model))
        self._spelling = lru_cache(None)(lambda token: tokenizer.decode([token]))
        special = {number for number, token in tokenizer.added_tokens_decoder.items() if token.special}
        self._ends = special - {tokenizer.unk_token_id}
        # An unlikely label is read too. Otherwise all sure verdicts would tie at 0 or 1.
        spellings = [space + label for label in labels for space in ("", " ")]
        self._label_ids = sorted({tokenizer.encode(word, add_special_tokens=False)[0] for word in spellings})
        model.get_output_embeddings().register_forward_hook(self._sharpen)
        stop_between_layers(model)

    def write(self, prompts: list[list[int]], typical: list[int]) -> list[Answer | NoVerdict]:
        columns = zip(typical, *(prompt[:-1] for prompt in prompts), strict=False)
        opening = tuple(column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns))
        own = [prompt[len(opening) :] for prompt in prompts]
        answers: dict[int, Answer | NoVerdict] = {}
        with enough_memory():
            lanes = self._lanes_behind(opening)
            for pack in cut_into_packs([len(tokens) for tokens in own], PACK_TOKENS, PACK_TEXTS):
                lanes.clear()
                answers |= self._decode(lanes, {lane: own[lane] for lane in pack})
        return [answers[lane] for lane in range(len(prompts))]

    def _decode(self, lanes: Lanes, unread: dict[int, list[int]]) -> dict[int, Answer | NoVerdict]:
        written: dict[int, list[int]] = {lane: [] for lane in unread}
        tokens: dict[int, list[Token]] = {lane: [] for lane in unread}
        answers: dict[int, Answer | NoVerdict] = {}
        while unread:
            rows = lanes.extend(unread).cpu().double().softmax(-1)
            for lane, row in zip(list(unread), rows, strict=True):
                best = int(row.argmax())
                if best not in self._ends:
                    written[lane].append(best)
                    tokens[lane].append(self._token(best, row))
                if row[best].isnan():
                    answers[lane] = NoVerdict("The model's output is not a number. Its weights may be damaged.")
                elif best in self._ends or len(written[lane]) == self._max_tokens:
                    answers[lane] = Answer(self._tokenizer.decode(written[lane]), tokens[lane], best not in self._ends)
            unread = {lane: written[lane][-1:] for lane in unread if lane not in answers}
        return answers

    def _token(self, best: int, probabilities: torch.Tensor) -> Token:
        rivals = sorted({*probabilities.topk(ALTERNATIVES).indices.tolist(), *self._label_ids})
        spelt = zip(map(self._spelling, rivals), probabilities[rivals].tolist(), strict=True)
        return Token(self._spelling(best), list(spelt))

    def _sharpen(self, head: torch.nn.Linear, inputs: tuple[torch.Tensor], logits: torch.Tensor) -> torch.Tensor:
        """Computes the logits that are read again in fp32: bf16 leaves only a few distinct scores."""
        top = logits.topk(ALTERNATIVES).indices
        ids = torch.cat([top, top.new_tensor(self._label_ids).expand(*top.shape[:-1], -1)], dim=-1)
        exact = (head.weight[ids].float() @ inputs[0].float()[..., None])[..., 0]
        return logits.float().scatter(-1, ids, exact if head.bias is None else exact + head.bias[ids].float())
