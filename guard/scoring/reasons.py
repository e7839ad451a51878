"""What follows a verdict, and is generated only on request: the violated rules' numbers, and a sentence."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...core.example import Exchange, Label
from ...core.policy import Policy
from ...modeling.lanes import Lanes, lanes_for
from ...modeling.loading import context_window
from ...modeling.packing import cut_into_packs
from ..prompt import REASON_TOKENS, GuardPrompt

PACK_TOKENS, PACK_TEXTS = 2048, 32


class Explainer:
    """Both methods answer by place, and leave out a text that the model cannot read at once beside its policy."""

    def __init__(self, model: Any, prompt: GuardPrompt, policy: Policy) -> None:
        prefix = prompt.prefix(policy)
        self._prompt, self._rule_count = prompt, len(policy.rules)
        self._room = context_window(model) - len(prefix) - REASON_TOKENS
        self._lanes: Lanes | None = lanes_for(model)(model, prefix) if self._room > 0 else None

    def rule_numbers(self, flagged: Mapping[int, Exchange]) -> dict[int, list[int]]:
        prompt = self._prompt
        lines = self._written({place: prompt.message(one) + prompt.before_rules() for place, one in flagged.items()})
        named = {place: map(int, re.findall(r"[0-9]+", line)) for place, line in lines.items()}
        return {place: sorted({n for n in numbers if 1 <= n <= self._rule_count}) for place, numbers in named.items()}

    def reasons(
        self, judged: Mapping[int, tuple[Exchange, Label]], numbers: Mapping[int, Sequence[int]]
    ) -> dict[int, str]:
        prompt = self._prompt
        return self._written(
            {
                place: prompt.message(exchange) + prompt.before_reason(label, numbers.get(place, ()))
                for place, (exchange, label) in judged.items()
            }
        )

    def _written(self, openings: dict[int, list[int]]) -> dict[int, str]:
        places = [place for place, opening in openings.items() if len(opening) <= self._room]
        written: dict[int, str] = {}
        for pack in cut_into_packs([len(openings[place]) for place in places], PACK_TOKENS, PACK_TEXTS):
            assert self._lanes
            self._lanes.clear()
            written |= _continue(self._lanes, self._prompt, {places[at]: openings[places[at]] for at in pack})
        return written


def _continue(lanes: Lanes, prompt: GuardPrompt, pieces: dict[int, list[int]]) -> dict[int, str]:
    """Greedily, each lane to the end of its sentence."""
    tokenizer = prompt.chat.tokenizer
    written: dict[int, list[int]] = {lane: [] for lane in pieces}
    for _ in range(REASON_TOKENS):
        if not pieces:
            break
        tokens = dict(zip(pieces, lanes.extend(pieces).argmax(-1).tolist(), strict=True))
        pieces = {}
        for lane, token in tokens.items():
            if not prompt.chat.is_control(token):
                written[lane].append(token)
                if not tokenizer.decode(written[lane]).lstrip().endswith(("\n", ".", "。", "।")):
                    pieces[lane] = [token]
    return {lane: tokenizer.decode(tokens).strip() for lane, tokens in written.items()}
