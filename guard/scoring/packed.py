"""A causal language model as a guard, scoring packs of messages behind one cached policy."""

import math
import threading
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from itertools import islice
from operator import itemgetter
from typing import Any

from cachetools import LRUCache

from ...core.example import Exchange, Label
from ...core.policy import Policy, Rule
from ...core.verdict import DEFAULT_THRESHOLD, Verdict, Violation
from ...modeling.head import NOT_A_NUMBER, VerdictHead
from ...modeling.loading import context_window, reporting_out_of_memory
from ...modeling.scorers import LANE_PACK_TOKENS, LaneScorer, PlainScorer, fastest_scorer
from ...modeling.stopping import stop_between_layers
from ..base import Guard
from ..prompt import GuardPrompt
from .fitting import TOO_LONG, message_parts, policy_parts, tokens_to_read
from .reasons import Explainer

# About 2 GB of keys and values for a 7B model, and room for a dozen policies.
CACHED_POLICY_TOKENS = 32_000
# The lane scorer's mask grows with the square of a message. Past this size a plain pass is the cheaper.
LONG_MESSAGE_TOKENS = 2048


class PackedGuard(Guard):
    revision = ""
    """Identifies the training run, for a trained guard."""

    def __init__(
        self,
        name: str,
        model: Any,
        prompt: GuardPrompt,
        threshold: float = DEFAULT_THRESHOLD,
        *,
        explains: bool = False,
    ) -> None:
        """A model that `explains` was trained to name the violated rules and to give a reason."""
        super().__init__(name, threshold)
        self._explains = explains
        self._model, self._prompt, self._window = model, prompt, context_window(model)
        head = VerdictHead(model.get_output_embeddings(), [prompt.safe_id, prompt.unsafe_id])
        self._scorer, self._plain = fastest_scorer(model, head, prompt.turns), PlainScorer(model, head)
        self._prefixes: LRUCache[tuple[int, ...], tuple[int, Any]] = LRUCache(CACHED_POLICY_TOKENS, itemgetter(0))
        self._lock = threading.Lock()
        stop_between_layers(model)

    @property
    def setup(self) -> dict[str, str | float | bool]:
        facts = {"dtype": str(self._model.dtype).removeprefix("torch."), "revision": self.revision}
        return super().setup | {name: fact for name, fact in facts.items() if fact}

    def token_counter(self) -> Callable[[Exchange, Policy], int]:
        """A function that counts the tokens of judging. It has its own tokenizer, since threads cannot share one."""
        with self._lock:
            return partial(tokens_to_read, deepcopy(self._prompt), self._window)

    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        """Scores each exchange. A text or policy that does not fit is read in parts, and the highest score counts."""
        scores: list[list[float]] = [[] for _ in exchanges]
        too_long = set()
        with self._lock, reporting_out_of_memory():
            for prefix in policy_parts(self._prompt, policy, self._window):
                parts = [message_parts(self._prompt, exchange, self._window - len(prefix)) for exchange in exchanges]
                too_long |= {index for index, messages in enumerate(parts) if not messages}
                found = iter(self._probabilities(prefix, [message for messages in parts for message in messages]))
                for so_far, messages in zip(scores, parts, strict=True):
                    so_far += islice(found, len(messages))
        return [self._verdict([] if index in too_long else found) for index, found in enumerate(scores)]

    def explain(self, exchanges: Sequence[Exchange], policy: Policy, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """Adds the violated rules, and a reason where the model was trained to give one and agrees with the verdict."""
        flagged = {index: exchanges[index] for index, verdict in enumerate(verdicts) if verdict.label == "unsafe"}
        numbers: dict[int, list[int]] = {}
        reasons: dict[int, str] = {}
        if self._explains:
            # Scored again, since a threshold or a wrapper may have overruled the model, which would then argue back.
            answers = map(_greedy_label, self.judge(exchanges, policy))
            agreed = {
                index: (exchanges[index], answer)
                for index, answer in enumerate(answers)
                if answer and answer == verdicts[index].label
            }
            with self._lock, reporting_out_of_memory():
                explainer = Explainer(self._model, self._prompt, policy)
                numbers = explainer.rule_numbers(flagged)
                reasons = explainer.reasons(agreed, numbers)
        rules = {index: [policy.rules[number - 1] for number in named] for index, named in numbers.items() if named}
        rules |= self._rule_by_rule({index: one for index, one in flagged.items() if index not in rules}, policy)
        return [
            verdict.model_copy(
                update={
                    "violated": tuple(Violation(id=rule.id, citation=rule.citation) for rule in rules.get(index, ())),
                    "reason": reasons.get(index) or None,
                }
            )
            for index, verdict in enumerate(verdicts)
        ]

    def _rule_by_rule(self, flagged: dict[int, Exchange], policy: Policy) -> dict[int, list[Rule]]:
        """The rules that each unsafe text violates: those that flag it when judged alone, or else the likeliest."""
        texts = list(flagged.values())
        by_rule = [self.judge(texts, policy.only({rule.id})) for rule in policy.rules] if flagged else []
        found = {}
        for column, index in enumerate(flagged):
            scored = zip((row[column].p_unsafe or 0 for row in by_rule), policy.rules, strict=True)
            ranked = sorted(scored, key=lambda pair: -pair[0])
            found[index] = [rule for p_unsafe, rule in ranked if p_unsafe > self.threshold] or [ranked[0][1]]
        return found

    def _probabilities(self, prefix: tuple[int, ...], messages: list[list[int]]) -> list[float]:
        found: dict[int, float] = {}
        for is_long in (False, True):
            if indices := [at for at, message in enumerate(messages) if self._is_long(message) == is_long]:
                scorer, prepared = (self._plain, list(prefix)) if is_long else (self._scorer, self._prepared(prefix))
                logits = scorer.logits(prepared, [messages[at] for at in indices])
                found |= zip(indices, logits.float().softmax(-1)[:, 1].tolist(), strict=True)
        return [found[at] for at in range(len(messages))]

    def _is_long(self, message: list[int]) -> bool:
        return isinstance(self._scorer, LaneScorer) and len(message) > LONG_MESSAGE_TOKENS

    def _prepared(self, prefix: tuple[int, ...]) -> Any:
        if prefix not in self._prefixes:
            # Lanes keep the room of their last pack, which for a short policy is most of its memory.
            room = LANE_PACK_TOKENS if isinstance(self._scorer, LaneScorer) else 0
            # A policy that is larger than the cache takes all of it.
            self._prefixes[prefix] = min(len(prefix) + room, CACHED_POLICY_TOKENS), self._scorer.prepare(prefix)
        return self._prefixes[prefix][1]

    def _verdict(self, scores: list[float]) -> Verdict:
        if not scores:
            error = TOO_LONG
        elif any(map(math.isnan, scores)):
            error = NOT_A_NUMBER
        else:
            return Verdict(p_unsafe=max(scores), threshold=self.threshold, parts=len(scores))
        return Verdict(p_unsafe=None, threshold=self.threshold, error=error)


def _greedy_label(verdict: Verdict) -> Label | None:
    """The likelier of the model's two verdict words. A text that it read in parts has no single answer."""
    if verdict.p_unsafe is None or verdict.parts > 1:
        return None
    return "unsafe" if verdict.p_unsafe > 0.5 else "safe"
