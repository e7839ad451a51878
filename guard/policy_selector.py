"""The policies that a guard carries, and which one it judges by."""

import logging
import os
from collections import Counter

from ..core.errors import InputError
from ..core.locales import find_locale
from ..core.policy import Policy, PolicyRef
from ..regulations import GENERAL, PolicySpec, bundled_policy, load_policy

log = logging.getLogger(__name__)

MAX_CHOICES_SHOWN = 20


class PolicySelector:
    """The part of a guard that chooses a policy. It needs no weights, so a command can ask before it loads them."""

    sees_policy = True
    """False for a guard that judges by a taxonomy of its own, whatever policy it is given."""
    policies: tuple[Policy, ...] = ()
    """The whole policies that it was trained for. Empty for a guard that mlbench did not train."""
    missing_policies: tuple[PolicyRef, ...] = ()
    """The policies that its folder names without holding them, and that were found nowhere else."""
    _logged: frozenset[str] = frozenset()

    @property
    def is_trained(self) -> bool:
        """Whether mlbench trained it, so that it has policies of its own."""
        return bool(self.policies or self.missing_policies)

    def default_policy(self) -> Policy:
        """The guard's one policy, or `general` if it has none. Any other case is the user's to decide."""
        if self.missing_policies:
            missing = _listed([f"'{ref.id}' ({ref.hash})" for ref in self.missing_policies])
            others = f", or one of: {self._choices()}" if self.policies else ""
            raise InputError(
                f"The guard was trained on {missing}, whose rules are not in its folder. "
                f"Give --policy the policy's file or name{others}."
            )
        if len(self.policies) > 1:
            raise InputError(f"The guard has {len(self.policies)} policies. Give --policy one of: {self._choices()}.")
        if self.policies:
            return self.policies[0]
        if self.sees_policy:
            self._log_once(f"The guard has no policy of its own, so '{GENERAL}' is used. Choose another with --policy.")
        return load_policy(GENERAL)

    def choose_policy(self, spec: PolicySpec | None) -> Policy:
        """The policy that a spec means for this guard: a file, then its own by id or hash, then a bundled one."""
        if spec is None:
            return self.default_policy()
        named = [policy for policy in self.policies if is_named(policy.ref, spec)]
        if len(named) > 1:
            hashes = _listed([policy.hash for policy in named])
            raise InputError(f"The guard has {len(named)} policies called '{spec}'. Give --policy one of: {hashes}.")
        if not named:
            return load_policy(spec)
        [own] = named
        if (bundled := bundled_namesake(own.id)) and bundled.hash != own.hash:
            self._log_once(
                f"Using the guard's own '{own.id}' ({own.hash}), which differs from the bundled one ({bundled.hash}). "
                "For that one, give --policy the file that `mlbench rules --out` saves."
            )
        return own

    def _choices(self) -> str:
        uses = Counter(policy.id for policy in self.policies)
        return _listed([one.id if uses[one.id] == 1 else f"{one.hash} ({one.id})" for one in self.policies])

    def _log_once(self, message: str, topic: str = "") -> None:
        if (topic := topic or message) not in self._logged:
            self._logged |= {topic}
            log.warning(message)


def is_named(ref: PolicyRef, spec: PolicySpec) -> bool:
    """Whether a spec is this policy's id or hash. The name of a file that exists is neither."""
    if not isinstance(spec, str) or os.path.isfile(spec):  # noqa: PTH113 (Path.is_file raises on a long name)
        return False
    locale = find_locale(spec)
    return spec == ref.hash or ref.id.casefold() == (locale.code if locale else spec).casefold() or spec == ref.id


def bundled_namesake(policy_id: str) -> Policy | None:
    locale = find_locale(policy_id)
    return bundled_policy(locale.code if locale else GENERAL) if locale or policy_id == GENERAL else None


def _listed(names: list[str]) -> str:
    return ", ".join(names[:MAX_CHOICES_SHOWN]) + (", ..." if len(names) > MAX_CHOICES_SHOWN else "")
