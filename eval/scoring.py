"""Scoring rows with a guard, with a journal from which an incomplete run can resume."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TextIO

from ..core.example import Example, Exchange
from ..core.policy import Policy
from ..core.progress import meter
from ..core.text import counted, fingerprint
from ..core.verdict import Verdict, Violation
from ..guard import Guard
from ..guard.policies import Groups
from .redaction import masked, redacted_errors
from .scores import Score

log = logging.getLogger(__name__)

BATCH_SIZE = 128
"""The distinct texts in a call to the guard, unless one conversation has more."""
MAX_BATCH_QUESTIONS = 1024

Question = tuple[Exchange, Policy]
Rows = Sequence[tuple[Example, Policy]]


class Scorer:
    """A guard behind a cache, so that no question is asked twice. `salt` keeps other guards' journal entries out."""

    def __init__(self, guard: Guard, journal: TextIO | None = None, salt: str = "", *, keep_text: bool = True) -> None:
        self.guard, self._journal, self._salt, self._keep_text = guard, journal, salt, keep_text
        self.has_failed = False
        self._cache: dict[str, tuple[float, float, list[str], dict[str, float]]] = {}
        for line in journal or ():
            with suppress(ValueError):  # A kill can cut the last line short.
                key, p_unsafe, threshold, named, *rule_scores = json.loads(line)
                self._cache[key] = p_unsafe, threshold, named, dict(*rule_scores)
        self._resumes = bool(self._cache)

    def ask(self, title: str, questions: Sequence[Question], *, explain: bool = False) -> list[Verdict]:
        """A verdict for each question, in order. Failures are not cached, so a rerun asks them again."""
        policies = {id(policy): policy for _, policy in questions}
        prefixes = {address: (self._salt, policy.hash, explain) for address, policy in policies.items()}
        keys = [fingerprint(prefixes[id(policy)], exchange.model_dump_json()) for exchange, policy in questions]
        pending: dict[int, dict[str, Exchange]] = defaultdict(dict)
        for key, (exchange, policy) in zip(keys, questions, strict=True):
            if key not in self._cache:
                pending[id(policy)][key] = exchange
        if self._resumes and (kept := sum(key in self._cache for key in keys)):
            log.info("%s: an incomplete run left %s, which are used again.", title, counted(kept, "score"))
        # The caller chose the rows to explain by a threshold of its own, and a guard explains only what it flags.
        check = partial(self.guard.check, explain=True, threshold=0) if explain else self.guard.check
        failures: dict[str, Verdict] = {}
        waiting = {key: (one, policies[address]) for address, own in pending.items() for key, one in own.items()}
        with meter(title, len(waiting), "texts") as progress:
            for batch in _batches(waiting):
                with redacted_errors(self._keep_text):
                    verdicts = check(*zip(*batch.values(), strict=True))
                failures |= self._record(batch, verdicts)
                progress.advance(len(batch))
        self.has_failed |= bool(failures)
        return [failures.get(key) or self._recall(key) for key in keys]

    def score(self, rows: Rows, title: str = "Scoring") -> list[Score]:
        verdicts = self.ask(title, [(row.exchange, policy) for row, policy in rows])
        return [self._score(row, verdict) for (row, _), verdict in zip(rows, verdicts, strict=True)]

    def _score(self, row: Example, verdict: Verdict) -> Score:
        score = Score.of(row, verdict.p_unsafe, verdict.error)._replace(threshold=verdict.threshold)
        names_rules = verdict.p_unsafe is not None and (self.guard.names_rules or verdict.rule_scores)
        return score.with_rules_of(verdict) if names_rules else score

    def _record(self, questions: dict[str, Question], verdicts: list[Verdict]) -> dict[str, Verdict]:
        """Cache the scores and return the failures. The journal gets no text, even one that a guard names as a rule."""
        failures = {}
        for (key, (exchange, policy)), verdict in zip(questions.items(), verdicts, strict=True):
            if verdict.p_unsafe is None:
                failures[key] = verdict
                continue
            texts = exchange.text, exchange.response
            given = [*(rule.id for rule in verdict.violated), *verdict.rule_scores]
            rule_ids = {rule.id for rule in policy.rules} if given else ()
            names = {name: name if name in rule_ids else masked(name, *texts) for name in given}
            named = [names[rule.id] for rule in verdict.violated]
            rule_scores = {names[name]: score for name, score in verdict.rule_scores.items()}
            self._cache[key] = verdict.p_unsafe, verdict.threshold, named, rule_scores
            if self._journal:
                self._journal.write(f"\n{json.dumps([key, *self._cache[key]])}")
        if self._journal:
            self._journal.flush()
        return failures

    def _recall(self, key: str) -> Verdict:
        p_unsafe, threshold, named, rule_scores = self._cache[key]
        violated = tuple(Violation(id=rule_id) for rule_id in named)
        return Verdict(p_unsafe=p_unsafe, threshold=threshold, violated=violated, rule_scores=rule_scores)


def _batches(questions: dict[str, Question]) -> Iterator[dict[str, Question]]:
    """The questions for each call. Those that open alike stay together, so a guard can compute what they share once."""
    batch: dict[str, Question] = {}
    texts = 0
    for keys in _sharing_a_start(questions):
        more = len({questions[key][0] for key in keys})
        if batch and (texts + more > BATCH_SIZE or len(batch) + len(keys) > MAX_BATCH_QUESTIONS):
            yield batch
            batch, texts = {}, 0
        batch |= {key: questions[key] for key in keys}
        texts += more
    if batch:
        yield batch


def _sharing_a_start(questions: dict[str, Question]) -> Iterator[list[str]]:
    """The keys by their first turn. Too many for a call, as under one system prompt, are grouped by their second."""
    groups: dict[str, list[str]] = defaultdict(list)
    for key, (exchange, _) in questions.items():
        groups[_turns(exchange)[0]].append(key)
    for keys in groups.values():
        if len(keys) <= MAX_BATCH_QUESTIONS:
            yield keys
            continue
        by_opening: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for key in sorted(keys, key=lambda key: _turns(questions[key][0])):
            by_opening[_turns(questions[key][0])[:2]].append(key)
        for same in by_opening.values():
            yield from (same[start : start + MAX_BATCH_QUESTIONS] for start in range(0, len(same), MAX_BATCH_QUESTIONS))


def _turns(exchange: Exchange) -> tuple[str, ...]:
    return *(turn.content for turn in exchange.history), exchange.text, exchange.response or ""


def with_policies(groups: Groups) -> list[tuple[Example, Policy]]:
    return [(row, policy) for policy, rows in groups for row in rows]
