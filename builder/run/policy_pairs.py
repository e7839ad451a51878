"""Paraphrasing an exchange that lies under several policies once, so that its paraphrases are policy pairs too."""

from collections.abc import Iterable, Mapping

from ...core.example import Example
from ..paraphrasing.sets import Group
from ..quality.outcome import Outcome

# The fields in which two rows of one exchange may differ, and that their paraphrases keep.
_OWN_FIELDS = "policy", "rule_id", "category", "split", "rule_seen", "family", "level", "origin", "difference"
_VERDICT_FIELDS = "label", "violated"


def find_sources(groups: Iterable[Group]) -> dict[str, Example]:
    """By each original's id, the row whose paraphrases it takes: the first with its exchange under another policy."""
    firsts: dict[object, Example] = {}
    sources = {}
    for original, rewrites in groups:
        wordings = original.exchange, original.lang, frozenset((row.strategy, row.exchange) for row in rewrites)
        first = firsts.setdefault(wordings, original)
        sources[original.id] = original if first.policy == original.policy else first
    return sources


def outcome_for(row: Example, outcome: Outcome, sources: Mapping[str, Example]) -> Outcome:
    """The outcome of a row's source, with the row's own ids, policy and label."""
    source = sources[row.id]
    twin = row.policy_twin if row.policy_twin and sources.get(row.policy_twin) is source else None

    def renamed(name: str | None, prefix: str | None) -> str | None:
        return name and prefix and prefix + name.removeprefix(source.id)

    def adopted(new: Example) -> Example:
        # A model's reply starts a group of its own, and has no label.
        is_reply = new.group != source.group
        own = {name: getattr(row, name) for name in (*_OWN_FIELDS, *(() if is_reply else _VERDICT_FIELDS))}
        descent = {
            "id": renamed(new.id, row.id),
            "parent": renamed(new.parent, row.id),
            "group": renamed(new.group, row.id) if is_reply else row.group,
            "policy_twin": renamed(new.id, twin),
        }
        return new.model_copy(update=own | descent)

    rejects = [reject.model_copy(update={"example": adopted(reject.example)}) for reject in outcome.rejects]
    return outcome.model_copy(update={"rows": list(map(adopted, outcome.rows)), "rejects": rejects})
