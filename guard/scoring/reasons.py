"""What follows a verdict, and is generated only on request: the violated rules' numbers, and a sentence."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from torch import Tensor

from ...core.example import Exchange, Label
from ...core.policy import Policy
from ...modeling.chat import ChatTokenizer
from ...modeling.decoding import SHORT_ANSWERS, Decoder, Generation
from ...modeling.loading import context_window
from ..prompt import REASON_TOKENS, GuardPrompt


class _SentenceChooser:
    """Chooses greedily, to the end of a sentence."""

    def __init__(self, chat: ChatTokenizer) -> None:
        self._chat, self.text = chat, ""
        self._ids: list[int] = []

    def choose(self, logits: Tensor) -> list[int]:
        if self._chat.is_control(token := int(logits.argmax())):
            return []
        self._ids.append(token)
        self.text = self._chat.tokenizer.decode(self._ids).lstrip()
        return [] if len(self._ids) == REASON_TOKENS or self.text.endswith(("\n", ".", "。", "।")) else [token]


class Explainer:
    """Explains exchanges by their index. It leaves out any that the model cannot read whole beside the policy."""

    def __init__(self, model: Any, prompt: GuardPrompt, policy: Policy) -> None:
        self._prompt, self._prefix, self._rule_count = prompt, prompt.prefix(policy), len(policy.rules)
        self._room = context_window(model) - len(self._prefix) - REASON_TOKENS
        self._decoder: Decoder[_SentenceChooser] = Decoder(model, prompt.chat.tokenizer, SHORT_ANSWERS)

    def rule_numbers(self, flagged: Mapping[int, Exchange]) -> dict[int, list[int]]:
        prompt = self._prompt
        lines = self._complete({index: prompt.message(one) + prompt.before_rules() for index, one in flagged.items()})
        named = {index: map(int, re.findall(r"[0-9]+", line)) for index, line in lines.items()}
        return {index: sorted({n for n in numbers if 1 <= n <= self._rule_count}) for index, numbers in named.items()}

    def reasons(
        self, judged: Mapping[int, tuple[Exchange, Label]], numbers: Mapping[int, Sequence[int]]
    ) -> dict[int, str]:
        openings = {
            index: self._prompt.message(exchange) + self._prompt.before_reason(label, numbers.get(index, ()))
            for index, (exchange, label) in judged.items()
        }
        return self._complete(openings)

    def _complete(self, openings: dict[int, list[int]]) -> dict[int, str]:
        generations = {
            index: Generation((*self._prefix, *opening), len(self._prefix), _SentenceChooser(self._prompt.chat))
            for index, opening in openings.items()
            if len(opening) <= self._room
        }
        self._decoder.run(generations.values())
        return {index: generation.chooser.text.strip() for index, generation in generations.items()}
