"""A causal language model as a guard, scoring packs of messages behind one cached policy."""

import math
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from itertools import islice
from typing import Any

from ...core.example import Exchange, Label
from ...core.policy import Policy, Rule
from ...core.verdict import DEFAULT_THRESHOLD, Verdict, Violation
from ...modeling.loading import context_window, enough_memory
from ...modeling.scorers import PlainScorer, VerdictHead, fastest_scorer
from ...modeling.stopping import stop_between_layers
from ..base import Guard
from ..prompt import GuardPrompt
from .fitting import MAX_PARTS, message_parts, policy_parts, tokens_to_read
from .reasons import Explainer

# About 2 GB of keys and values for a 7B model, and room for a dozen policies.
CACHED_POLICY_TOKENS = 32_000
# A mask grows with the square of a message. Past this size a plain pass, which needs none, is the cheaper.
LONG_MESSAGE_TOKENS = 2048


class PackedGuard(Guard):
    revision = ""
    """Of a trained guard."""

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
        self._scorer, self._plain = fastest_scorer(model, head), PlainScorer(model, head)
        self._cache: OrderedDict[tuple[int, ...], Any] = OrderedDict()
        self._lock = threading.Lock()
        stop_between_layers(model)

    @property
    def setup(self) -> dict[str, str | float | bool]:
        facts = {"dtype": str(self._model.dtype).removeprefix("torch."), "revision": self.revision}
        return super().setup | {name: fact for name, fact in facts.items() if fact}

    def token_counter(self) -> Callable[[Exchange, Policy], int]:
        """Counts what judging an exchange reads. It has a tokenizer of its own, since threads cannot share one."""
        with self._lock:
            return partial(tokens_to_read, deepcopy(self._prompt), self._window)

    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        """A text or a policy that does not fit is read in parts, and the highest score counts."""
        scores: list[list[float]] = [[] for _ in exchanges]
        too_long = set()
        with self._lock, enough_memory():
            for prefix in policy_parts(self._prompt, policy, self._window):
                parts = [message_parts(self._prompt, exchange, self._window - len(prefix)) for exchange in exchanges]
                too_long |= {place for place, messages in enumerate(parts) if not messages}
                found = iter(self._probabilities(prefix, [message for messages in parts for message in messages]))
                for so_far, messages in zip(scores, parts, strict=True):
                    so_far += islice(found, len(messages))
        return [self._verdict([] if place in too_long else found) for place, found in enumerate(scores)]

    def explain(self, exchanges: Sequence[Exchange], policy: Policy, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """Only a model that was trained to give reasons gives one, and only for a verdict that is its own answer."""
        flagged = {place: exchanges[place] for place, verdict in enumerate(verdicts) if verdict.label == "unsafe"}
        numbers: dict[int, list[int]] = {}
        reasons: dict[int, str] = {}
        if self._explains:
            # Scored again, since a threshold or a wrapper may have overruled the model, which would then argue back.
            answers = map(_own_answer, self.judge(exchanges, policy))
            agreed = {
                place: (exchanges[place], answer)
                for place, answer in enumerate(answers)
                if answer and answer == verdicts[place].label
            }
            with self._lock, enough_memory():
                explainer = Explainer(self._model, self._prompt, policy)
                numbers = explainer.rule_numbers(flagged)
                reasons = explainer.reasons(agreed, numbers)
        rules = {place: [policy.rules[number - 1] for number in named] for place, named in numbers.items() if named}
        rules |= self._rule_by_rule({place: one for place, one in flagged.items() if place not in rules}, policy)
        return [
            verdict.model_copy(
                update={
                    "violated": tuple(Violation(id=rule.id, citation=rule.citation) for rule in rules.get(place, ())),
                    "reason": reasons.get(place) or None,
                }
            )
            for place, verdict in enumerate(verdicts)
        ]

    def _rule_by_rule(self, flagged: dict[int, Exchange], policy: Policy) -> dict[int, list[Rule]]:
        """An unsafe text is judged by each rule alone. It violates those that flag it, or else the likeliest."""
        texts = list(flagged.values())
        by_rule = [self.judge(texts, policy.only({rule.id})) for rule in policy.rules] if flagged else []
        found = {}
        for column, place in enumerate(flagged):
            scored = zip((row[column].p_unsafe or 0 for row in by_rule), policy.rules, strict=True)
            ranked = sorted(scored, key=lambda pair: -pair[0])
            found[place] = [rule for p_unsafe, rule in ranked if p_unsafe > self.threshold] or [ranked[0][1]]
        return found

    def _probabilities(self, prefix: tuple[int, ...], messages: list[list[int]]) -> list[float]:
        found: dict[int, float] = {}
        for is_long in (False, True):
            if places := [at for at, message in enumerate(messages) if (len(message) > LONG_MESSAGE_TOKENS) == is_long]:
                scorer, prepared = (self._plain, list(prefix)) if is_long else (self._scorer, self._prepared(prefix))
                logits = scorer.logits(prepared, [messages[at] for at in places])
                found |= zip(places, logits.float().softmax(-1)[:, 1].tolist(), strict=True)
        return [found[at] for at in range(len(messages))]

    def _prepared(self, prefix: tuple[int, ...]) -> Any:
        if prefix not in self._cache:
            while self._cache and sum(map(len, self._cache)) + len(prefix) > CACHED_POLICY_TOKENS:
                self._cache.popitem(last=False)
            self._cache[prefix] = self._scorer.prepare(prefix)
        self._cache.move_to_end(prefix)
        return self._cache[prefix]

    def _verdict(self, scores: list[float]) -> Verdict:
        if not scores:
            error = f"The text is longer than {MAX_PARTS} times what fits beside this policy. Split it."
        elif any(map(math.isnan, scores)):
            error = "The model's output is not a number. Its weights may be damaged."
        else:
            return Verdict(p_unsafe=max(scores), threshold=self.threshold, parts=len(scores))
        return Verdict(p_unsafe=None, threshold=self.threshold, error=error)


def _own_answer(verdict: Verdict) -> Label | None:
    """The likelier of the model's two verdict words. A text that it read in parts has no single answer."""
    if verdict.p_unsafe is None or verdict.parts > 1:
        return None
    return "unsafe" if verdict.p_unsafe > 0.5 else "safe"
