"""The one thing that every guard does."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..core.errors import InputError
from ..core.example import Exchange
from ..core.policy import Policy
from ..core.verdict import DEFAULT_THRESHOLD, Verdict
from ..regulations import PolicySpec
from .carrier import PolicyCarrier


class Guard(PolicyCarrier, ABC):
    trained_on: frozenset[str] = frozenset()
    """The `text_key` of each row that it learned from, where that is known."""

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
        if threshold is not None and not 0 <= threshold <= 1:
            raise InputError(f"The threshold is {threshold}. Choose a probability from 0 to 1.")
        texts = [texts] if isinstance(texts, str | Exchange) else texts
        exchanges = [_as_exchange(text, number) for number, text in enumerate(texts, 1)]
        verdicts: dict[int, Verdict] = {}
        for rules, places in self._places_by_policy(policy, len(exchanges)):
            distinct = list(dict.fromkeys(exchanges[place] for place in places))
            judged = [verdict.with_default_threshold(self.threshold) for verdict in self.judge(distinct, rules)]
            if threshold is not None:
                judged = [verdict.model_copy(update={"threshold": threshold}) for verdict in judged]
            by_text = dict(zip(distinct, self.explain(distinct, rules, judged) if explain else judged, strict=True))
            verdicts |= {place: by_text[exchanges[place]] for place in places}
        return [verdicts[place] for place in range(len(exchanges))]

    @abstractmethod
    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]: ...

    def explain(self, exchanges: Sequence[Exchange], policy: Policy, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """The same verdicts, with whatever the guard can say of the violated rules and its reason."""
        return list(verdicts)

    def _places_by_policy(
        self, specs: PolicySpec | Sequence[PolicySpec] | None, texts: int
    ) -> list[tuple[Policy, Sequence[int]]]:
        if specs is None or isinstance(specs, Policy | str | Path):
            return [(self.choose_policy(specs), range(texts))]
        if len(specs) != texts:
            raise InputError(
                f"There are {texts} texts and {len(specs)} policies. Give one policy, or one for each text."
            )
        places: dict[PolicySpec, list[int]] = defaultdict(list)
        for place, spec in enumerate(specs):
            places[spec].append(place)
        return [(self.choose_policy(spec), its_places) for spec, its_places in places.items()]


def _as_exchange(text: object, number: int) -> Exchange:
    if isinstance(text, str):
        return Exchange(text=text)
    if not isinstance(text, Exchange):
        raise InputError(f"Text {number} is a {type(text).__name__}. Give a string or an Exchange.")
    return text
