"""Which policy each row of a dataset is judged by."""

import logging
from collections import defaultdict
from collections.abc import Iterable

from ..core.errors import InputError
from ..core.example import Example
from ..core.locales import find_locale
from ..core.policy import Policy, PolicyRef
from ..core.text import counted
from ..data.cells import listed, quoted
from ..regulations import GENERAL, PolicySpec, load_policy
from .folder import whole_policy
from .load import GuardSpec, load_policy_selector
from .policy_selector import PolicySelector, bundled_namesake, is_named

log = logging.getLogger(__name__)

Groups = list[tuple[Policy, list[Example]]]


def group_by_policy(
    examples: Iterable[Example],
    known: dict[str, Policy],
    fallback: PolicySpec | None,
    guard: GuardSpec | PolicySelector | None = None,
    *,
    must_use_fallback: bool = True,
) -> Groups:
    """Rows by policy: a row's own, since its label depends on it; then `fallback`, the guard's own, and `general`.

    The guard may be a spec, whose weights are not loaded.
    """
    selector = PolicySelector() if guard is None else load_policy_selector(guard)
    given = None if fallback is None else selector.choose_policy(fallback)
    known = {policy.hash: policy for policy in selector.policies} | known
    by_ref: dict[PolicyRef | None, list[Example]] = defaultdict(list)
    for example in examples:
        by_ref[example.policy].append(example)

    groups: Groups = []
    under_given: list[Example] = []
    for ref, rows in by_ref.items():
        if ref and (own := known.get(ref.hash) or _bundled_policy_for(ref)):
            groups.append((own, rows))
        elif ref and rows[0].origin and not (given and given.hash == ref.hash):
            raise InputError(
                f"The row {quoted(rows[0].id)} has a policy of its own ({ref.hash}) that is not with it, and its label "
                "holds for no other. Give --data the whole built folder, with its policies as they were written."
            )
        elif given:
            under_given += rows
        elif ref:
            raise InputError(
                f"The policy '{ref.id}' ({ref.hash}), under which the data labels {counted(len(rows), 'row')}, is not "
                "with it. Give --data the whole built folder, or give --policy its file."
            )
        else:
            groups += _group_by_default(rows, selector)
    if given and under_given:
        log.info("Judging %s by the policy '%s'.", counted(len(under_given), "row"), given.id)
        groups.append((given, under_given))
    if given and fallback and groups and must_use_fallback:
        _check_used(given, fallback, [policy for policy, _ in groups], known)
    return groups


def _bundled_policy_for(ref: PolicyRef) -> Policy | None:
    policy = bundled_namesake(ref.id)
    return policy if policy and ref.hash in ("", policy.hash) else None


def _group_by_default(rows: list[Example], selector: PolicySelector) -> Groups:
    general = None if selector.is_trained else load_policy(GENERAL)
    by_lang = {
        lang: general or _for_language(selector, lang) or selector.default_policy()
        for lang in dict.fromkeys(row.lang for row in rows)
    }
    groups = []
    for policy in dict.fromkeys(by_lang.values()):
        its_rows = [row for row in rows if by_lang[row.lang] is policy]
        log.info(
            "Judging %s by %s policy '%s'. Choose another with --policy.",
            *(counted(len(its_rows), "row"), "the guard's own" if selector.is_trained else "the", policy.id),
        )
        groups.append((policy, its_rows))
    return groups


def _for_language(selector: PolicySelector, lang: str | None) -> Policy | None:
    """The guard's policy for a language, unless another could be meant: one without a `lang` applies to all."""
    if selector.missing_policies or not (locale := find_locale(lang or "")):
        return None
    fitting = [policy for policy in selector.policies if policy.lang in ("", locale.code)]
    return fitting[0] if len(fitting) == 1 and fitting[0].lang else None


def _check_used(given: Policy, spec: PolicySpec, used: list[Policy], known: dict[str, Policy]) -> None:
    """Refuse a policy that no row is judged by. Training rows may have it without its held-out rules."""
    for policy in used:
        if any(one.hash == given.hash or is_named(one.ref, spec) for one in (policy, whole_policy(policy, known))):
            return
    names = listed(dict.fromkeys(policy.id for policy in used), most=5)
    raise InputError(
        f"No row can be judged by --policy '{given.id}' ({given.hash}): each names the policy that it was labelled "
        f"under ({names}), and its label holds for that one alone. Leave --policy out, or give --data rows that were "
        "labelled under yours. --policy-column none ignores a file's own policies."
    )
