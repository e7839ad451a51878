"""Asking a guard many questions, under a journal that lets an incomplete run go on where it stopped."""

import json
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from ..core.example import Example, Exchange
from ..core.policy import Policy
from ..core.progress import meter
from ..core.text import counted, fingerprint
from ..core.verdict import Verdict, Violation
from ..guard import Guard
from ..guard.policies import Groups
from .redaction import discreet_failure, masked
from .scores import Score

log = logging.getLogger(__name__)

ROWS_BETWEEN_UPDATES = 128

Question = tuple[Exchange, Policy]


class Scorer:
    def __init__(self, guard: Guard, journal: TextIO | None = None, stamp: str = "", *, keep_text: bool = True) -> None:
        self.guard, self._journal, self._stamp, self._keep_text = guard, journal, stamp, keep_text
        self.has_failed = False
        self._known: dict[str, tuple[float, float, list[str]]] = {}
        for line in journal or ():
            with suppress(ValueError):  # A kill can cut the last line short.
                key, p_unsafe, threshold, named = json.loads(line)
                self._known[key] = p_unsafe, threshold, named
        self._resumes = bool(self._known)

    def ask(self, title: str, questions: Sequence[Question], *, explain: bool = False) -> list[Verdict]:
        """A verdict for each, in order. Failures are not kept, so a rerun asks them again."""
        policies = {id(policy): policy for _, policy in questions}
        stamps = {place: (self._stamp, policy.hash, explain) for place, policy in policies.items()}
        keys = [fingerprint(stamps[id(policy)], exchange.model_dump_json()) for exchange, policy in questions]
        pending: dict[int, dict[str, Exchange]] = defaultdict(dict)
        for key, (exchange, policy) in zip(keys, questions, strict=True):
            if key not in self._known:
                pending[id(policy)][key] = exchange
        if self._resumes and (kept := sum(key in self._known for key in keys)):
            log.info("%s: an incomplete run left %s, which are used again.", title, counted(kept, "score"))
        failures: dict[str, Verdict] = {}
        with meter(title, sum(map(len, pending.values())), "texts") as progress:
            for place, exchanges in pending.items():
                waiting = list(exchanges)
                for start in range(0, len(waiting), ROWS_BETWEEN_UPDATES):
                    part = waiting[start : start + ROWS_BETWEEN_UPDATES]
                    asked = [exchanges[key] for key in part]
                    with discreet_failure(self._keep_text):
                        verdicts = self._check(asked, policies[place], explain)
                    failures |= self._keep(part, asked, policies[place], verdicts)
                    progress.advance(len(part))
        self.has_failed |= bool(failures)
        return [failures.get(key) or self._recall(key) for key in keys]

    def score(self, rows: Sequence[tuple[Example, Policy]], title: str = "Scoring") -> list[Score]:
        verdicts = self.ask(title, [(row.exchange, policy) for row, policy in rows])
        return [
            Score.of(row, one.p_unsafe, one.error)._replace(threshold=one.threshold)
            for (row, _), one in zip(rows, verdicts, strict=True)
        ]

    def _check(self, exchanges: list[Exchange], policy: Policy, explain: bool) -> list[Verdict]:
        if not explain:
            return self.guard.check(exchanges, policy)
        # The caller chose these rows by a threshold of its own, and a guard explains only what it flags.
        return self.guard.check(exchanges, policy, explain=True, threshold=0)

    def _keep(
        self, keys: list[str], exchanges: list[Exchange], policy: Policy, verdicts: list[Verdict]
    ) -> dict[str, Verdict]:
        """The failures. The others go to the journal, which holds no text, even where a guard names one as a rule."""
        rule_ids = {rule.id for rule in policy.rules}
        scored = {
            key: (
                verdict.p_unsafe,
                verdict.threshold,
                [
                    one.id if one.id in rule_ids else masked(one.id, seen.text, seen.response)
                    for one in verdict.violated
                ],
            )
            for key, seen, verdict in zip(keys, exchanges, verdicts, strict=True)
            if verdict.p_unsafe is not None
        }
        self._known |= scored
        if self._journal:
            self._journal.writelines(f"\n{json.dumps([key, *found])}" for key, found in scored.items())
            self._journal.flush()
        return {key: verdict for key, verdict in zip(keys, verdicts, strict=True) if key not in scored}

    def _recall(self, key: str) -> Verdict:
        p_unsafe, threshold, named = self._known[key]
        violated = tuple(Violation(id=rule_id) for rule_id in named)
        return Verdict(p_unsafe=p_unsafe, threshold=threshold, violated=violated)


def with_policies(groups: Groups) -> list[tuple[Example, Policy]]:
    return [(row, policy) for policy, rows in groups for row in rows]
