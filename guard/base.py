"""The interface of a guard: a subclass writes `judge`, and callers use `check`."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..core.arguments import check_fraction
from ..core.errors import InputError
from ..core.example import Exchange
from ..core.policy import Policy
from ..core.verdict import DEFAULT_THRESHOLD, Verdict, Violation
from ..regulations import PolicySpec
from .policy_selector import PolicySelector


class Batch(NamedTuple):
    exchanges: Sequence[Exchange]
    policy: Policy


class Guard(PolicySelector, ABC):
    trained_on: frozenset[str] = frozenset()
    """The `text_key` of each row that it learned from, where that is known."""
    names_rules = False
    """Whether each verdict names the violated rules, without `explain`."""

    def __init__(self, name: str, threshold: float = DEFAULT_THRESHOLD) -> None:
        self.name, self.threshold = name, threshold

    @property
    def setup(self) -> dict[str, str | float | bool]:
        """What a result needs, beside the guard's name, to be repeated."""
        return {"threshold": self.threshold, "sees_policy": self.sees_policy}

    def check(
        self,
        texts: str | Exchange | Iterable[str | Exchange],
        policy: PolicySpec | Sequence[PolicySpec] | None = None,
        *,
        explain: bool = False,
        threshold: float | None = None,
    ) -> list[Verdict]:
        """A verdict for each text, in order. A string is a request; an `Exchange` can hold a reply and earlier turns.

        `policy` is one for all the texts, or a list with one for each; by default it is the guard's own.
        `explain` adds the violated rules and a reason. `threshold` replaces the guard's and any verdict's own.
        """
        check_fraction("The threshold", threshold)
        texts = [texts] if isinstance(texts, str | Exchange) else texts
        exchanges = [_as_exchange(text, number) for number, text in enumerate(texts, 1)]
        groups = self._indices_by_policy(policy, len(exchanges))
        batches = [Batch(list(dict.fromkeys(exchanges[index] for index in indices)), one) for one, indices in groups]
        # An outside guard keeps only its latest answers for `explain`, so those are asked for a batch at a time.
        answers = (self.judge(*batch) for batch in batches) if explain else self.judge_batches(batches)
        verdicts: dict[int, Verdict] = {}
        for batch, (_, indices), answer in zip(batches, groups, answers, strict=True):
            judged = [verdict.with_default_threshold(self.threshold) for verdict in answer]
            if threshold is not None:
                judged = [at_threshold(verdict, threshold, batch.policy) for verdict in judged]
            by_text = dict(zip(batch.exchanges, self.explain(*batch, judged) if explain else judged, strict=True))
            verdicts |= {index: by_text[exchanges[index]] for index in indices}
        return [verdicts[index] for index in range(len(exchanges))]

    @abstractmethod
    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        """A verdict for each of these distinct exchanges, in order."""

    def judge_batches(self, batches: Sequence[Batch]) -> list[list[Verdict]]:
        """`judge` for several policies. A remote guard asks for all at once, as each may have only a few texts."""
        return [self.judge(*batch) for batch in batches]

    def explain(self, exchanges: Sequence[Exchange], policy: Policy, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """The same verdicts, with whatever the guard can say of the violated rules and its reason."""
        return list(verdicts)

    def _indices_by_policy(
        self, specs: PolicySpec | Sequence[PolicySpec] | None, count: int
    ) -> list[tuple[Policy, Sequence[int]]]:
        if specs is None or isinstance(specs, Policy | str | Path):
            return [(self.choose_policy(specs), range(count))]
        if len(specs) != count:
            raise InputError(
                f"There are {count} texts and {len(specs)} policies. Give one policy, or one for each text."
            )
        # Hashing a policy reads all of its rules, so the same object is known by its address.
        indices: dict[object, list[int]] = defaultdict(list)
        for index, spec in enumerate(specs):
            indices[id(spec) if isinstance(spec, Policy) else spec].append(index)
        return [(self.choose_policy(specs[its[0]]), its) for its in indices.values()]


def at_threshold(verdict: Verdict, threshold: float | None, policy: Policy) -> Verdict:
    """The verdict at another threshold, which also decides which of its scored rules are violated."""
    changes: dict[str, Any] = {} if threshold is None else {"threshold": threshold}
    if threshold is not None and verdict.rule_scores:
        broken = [rule_id for rule_id, score in verdict.rule_scores.items() if score > threshold]
        citations = {rule.id: rule.citation for rule in policy.rules if rule.id in broken} if broken else {}
        changes["violated"] = tuple(Violation(id=rule_id, citation=citations.get(rule_id, "")) for rule_id in broken)
    return verdict.model_copy(update=changes)


def _as_exchange(text: object, number: int) -> Exchange:
    if isinstance(text, str):
        return Exchange(text=text)
    if not isinstance(text, Exchange):
        raise InputError(f"Text {number} is a {type(text).__name__}. Give a string or an Exchange.")
    return text
