"""A guard that asks about one rule at a time. A text's score is that of the rule that it most likely breaks."""

import math
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import cache, lru_cache, partial

from scipy.special import expit

from ...core.example import Exchange
from ...core.policy import Policy, Rule
from ...core.verdict import DEFAULT_THRESHOLD, Verdict, Violation
from ...modeling.head import NOT_A_NUMBER
from ...modeling.loading import reporting_out_of_memory
from ...modeling.states import Readout, TreePass
from ..base import Batch, Guard
from ..calibration import Calibration
from ..scoring.fitting import TOO_LONG
from .asking import Asker
from .prompt import RulePrompt
from .questionnaire import Questionnaire, Text
from .screening import Screener

# A text's keys and values wait in memory for its lanes: about 1.4 GB at this length, for the bundled guard in fp32.
MAX_WINDOW = 16_384
CACHED_POLICIES = 64


class RuleGuard(Guard):
    names_rules = True

    def __init__(
        self,
        name: str,
        tree_pass: TreePass,
        prompt: RulePrompt,
        readout: Readout,
        *,
        window: int,
        threshold: float = DEFAULT_THRESHOLD,
        calibration: Calibration | None = None,
        screener: Screener | None = None,
    ) -> None:
        """Without a `screener`, every rule is asked."""
        super().__init__(name, threshold)
        self.facts: dict[str, str] = {}
        """What its loader knows of it, for `setup`."""
        self._prompt, self._window, self.screener = prompt, min(window, MAX_WINDOW), screener
        self._asker, self._calibration = Asker(tree_pass, prompt, readout, screener), calibration or Calibration()
        self._questionnaire = _questionnaires(prompt, self._window)
        self._lock = threading.Lock()

    @property
    def setup(self) -> dict[str, str | float | bool]:
        return {**super().setup, "layout": "rules", "all_rules": not self.screener, **self.facts}

    def token_counter(self) -> Callable[[Exchange, Policy], int]:
        """A function that counts the tokens of judging. It has its own tokenizer, since threads cannot share one."""
        with self._lock:
            prompt = deepcopy(self._prompt)
        questionnaire_of = _questionnaires(prompt, self._window)

        def count(exchange: Exchange, policy: Policy) -> int:
            questionnaire = questionnaire_of(policy)
            lane_tokens = questionnaire.mean_length + prompt.question_length
            texts = [Text(exchange, questionnaire, path) for path in prompt.texts(exchange, questionnaire.room)]
            return sum(text.length + round(lane_tokens * self._asker.expected_lanes(text)) for text in texts)

        return count

    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        return self.judge_batches([Batch(exchanges, policy)])[0]

    def judge_batches(self, batches: Sequence[Batch]) -> list[list[Verdict]]:
        """Judges them in one tree, so that a text under several policies is read once."""
        with self._lock, reporting_out_of_memory():
            cases = [(one, self._questionnaire(policy)) for exchanges, policy in batches for one in exchanges]
            encode = cache(self._prompt.chat.plain)
            parts = [
                (case, Text(exchange, questionnaire, path))
                for case, (exchange, questionnaire) in enumerate(cases)
                if questionnaire.covering(exchange)
                for path in self._prompt.texts(exchange, questionnaire.room, encode)
            ]
            answers = defaultdict(list)
            for (case, _), answer in zip(parts, self._asker.ask([text for _, text in parts]), strict=True):
                answers[case].append(answer)
        verdicts = (
            self._verdict(answers[case], len(questionnaire.covering(exchange)))
            for case, (exchange, questionnaire) in enumerate(cases)
        )
        return [[next(verdicts) for _ in exchanges] for exchanges, _ in batches]

    def explain(self, exchanges: Sequence[Exchange], policy: Policy, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """Its own verdicts name their rules already. One that a wrapper has made unsafe gets the likeliest."""
        rules, explained = {rule.id: rule for rule in policy.rules}, list(verdicts)
        unnamed = [index for index, one in enumerate(verdicts) if one.label == "unsafe" and not one.violated]
        for index, own in zip(unnamed, self.judge([exchanges[index] for index in unnamed], policy), strict=True):
            likeliest = tuple(_violation(rules[rule_id]) for rule_id in list(own.rule_scores)[:1])
            explained[index] = verdicts[index].model_copy(update={"violated": own.violated or likeliest})
        return explained

    def _verdict(self, parts: list[list[tuple[Rule, float]]], rules: int) -> Verdict:
        """The verdict from the logits of each part of a text, under a policy in which so many rules hold for it."""
        if not rules:
            return Verdict(p_unsafe=0, threshold=self.threshold)
        answers = [answer for part in parts for answer in part]
        if not answers or any(math.isnan(logit) for _, logit in answers):
            return Verdict(p_unsafe=None, threshold=self.threshold, error=NOT_A_NUMBER if answers else TOO_LONG)
        shift = self._calibration.shift(rules * len(parts))
        scores: dict[str, float] = {}
        violated = []
        for rule, logit in sorted(answers, key=lambda answer: (-answer[1], answer[0].id)):
            if rule.id not in scores:
                scores[rule.id] = float(expit(logit - shift))
                violated += [_violation(rule)] * (scores[rule.id] > self.threshold)
        return Verdict(
            p_unsafe=max(scores.values()),
            threshold=self.threshold,
            parts=len(parts),
            violated=tuple(violated),
            rule_scores=scores,
        )


def _violation(rule: Rule) -> Violation:
    return Violation(id=rule.id, citation=rule.citation)


def _questionnaires(prompt: RulePrompt, window: int) -> Callable[[Policy], Questionnaire]:
    return lru_cache(CACHED_POLICIES)(partial(Questionnaire.of, prompt, window))
