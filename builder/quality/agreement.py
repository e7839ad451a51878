"""How far two judges, or a jury and a reviewer, agree."""

from collections.abc import Mapping

from ...data.built import Agreement


def agreement(first: str, second: str, labels: Mapping[tuple[str, str], int]) -> Agreement:
    """Two raters' agreement, from the count of each pair of labels. Kappa is undefined if both only ever say one."""
    from sklearn.metrics import cohen_kappa_score  # It takes seconds to load, and a lone judge never needs it.

    rows, (firsts, seconds) = sum(labels.values()), zip(*labels, strict=True)
    agreed = sum(count for (ours, theirs), count in labels.items() if ours == theirs) / rows
    is_defined = len({*firsts, *seconds}) > 1
    kappa = cohen_kappa_score(firsts, seconds, sample_weight=list(labels.values())) if is_defined else None
    return Agreement(first=first, second=second, rows=rows, agreed=agreed, kappa=kappa)
