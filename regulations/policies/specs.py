"""From what a user types after `--policy` to a policy."""

import logging
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ...core.errors import InputError
from ...core.files import validate
from ...core.locales import find_locale
from ...core.policy import Policy, Rule
from ...core.text import counted, fold
from .files import read_policy

log = logging.getLogger(__name__)

GENERAL = "general"
_BUNDLED = Path(__file__).with_name("bundled")

PolicySpec = Policy | str | Path


def load_policy(spec: PolicySpec) -> Policy:
    """The policy of a locale such as `de`, the `general` one, or a YAML, JSON, Markdown, CSV or text file."""
    if isinstance(spec, Policy):
        return spec
    path = Path(spec).expanduser()
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it takes a name that is too long
        if isinstance(spec, str) and (locale := find_locale(spec)):
            return bundled_policy(locale.code)
        if fold(str(spec)) == GENERAL:
            return bundled_policy(GENERAL)
        names = ", ".join(sorted(file.stem for file in _BUNDLED.glob("*.yaml")))
        raise InputError(f"The policy '{spec}' is neither a file nor a bundled one. Those are {names}.")
    policy = read_policy(path)
    if marked := [rule.id for rule in policy.rules if rule.to_check]:
        log.warning(
            "%s has %s whose article has changed since: %s. Bring each up to date, then delete its 'to_check'.",
            path,
            counted(len(marked), "edited rule"),
            ", ".join(marked),
        )
    return policy


@cache
def bundled_policy(name: str) -> Policy:
    if not (path := _BUNDLED / f"{name}.yaml").is_file():
        raise InputError(f"There is no bundled policy for {name}. Give --law or --policy a file.")
    return Policy.read(path)


def merge_policies(policies: Sequence[Policy]) -> Policy:
    """One policy with the rules of all. A repeated rule keeps every source; a clashing id gets its policy's name."""
    if len(policies) == 1:
        return policies[0]
    rules: dict[tuple[str, str], Rule] = {}
    taken: set[str] = set()
    for policy in policies:
        for rule in policy.rules:
            if same := rules.get(wording := (fold(rule.text), rule.covers)):
                rules[wording] = same.joined_with(rule)
                continue
            rule_id = rule.id
            while rule_id in taken:
                rule_id = f"{policy.id}-{rule_id}"
            taken.add(rule_id)
            rules[wording] = rule.model_copy(update={"id": rule_id})
    langs = {policy.lang for policy in policies} - {""}
    fields = {
        "id": "+".join(dict.fromkeys(policy.id for policy in policies)),
        "lang": langs.pop() if len(langs) == 1 else "",
        "notice": " ".join(dict.fromkeys(policy.notice for policy in policies)),
        "laws": tuple(dict.fromkeys(law for policy in policies for law in policy.laws)),
        "rules": tuple(rules.values()),
    }
    return validate(Policy, fields, "The merged policy")
