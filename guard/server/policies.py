"""The policies that a client may ask for. Nothing that a client sends is ever taken for a path."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from ...core.errors import InputError
from ...core.files import to_json, validate
from ...core.locales import all_locales
from ...core.policy import Policy, with_default_id
from ...data import quoted
from ...regulations import GENERAL, PolicySpec, bundled_policy
from ..base import Guard
from ..carrier import PolicyCarrier
from ..load import GuardSpec, load_carrier
from .limits import Limits
from .refusal import Refusal


def load_given(specs: Sequence[PolicySpec], guard: GuardSpec | None) -> list[Policy]:
    """The policies that a server is started with, each once. A name may be that of one of the guard's own."""
    carrier = PolicyCarrier()
    if specs:
        with suppress(InputError):  # Loading the guard says what is wrong with it.
            carrier = load_carrier(guard)
    given: dict[str, Policy] = {}
    for number, policy in enumerate(map(carrier.choose_policy, specs), 1):
        if given.setdefault(policy.id.casefold(), policy) != policy:
            raise InputError(
                f"Policy {number} has the id '{policy.id}', as an earlier one does, and clients choose by id. "
                "Change its 'id' or, for a text file, its name."
            )
    return list(given.values())


class Policies:
    """Each goes by its id. Of those with the same id, a given one comes first, then the guard's, then a bundled one."""

    def __init__(self, given: Sequence[Policy], guard: Guard, limits: Limits) -> None:
        self._limits, self._some_are_missing = limits, bool(guard.missing_policies)
        self.default = given[0] if given else _default_of(guard)
        """None where each request has to name its policy."""
        # A guard may carry two wordings of one policy, which then go by their hashes.
        own_ids = Counter(policy.id.casefold() for policy in guard.policies)
        own = [(one.id if own_ids[one.id.casefold()] == 1 else one.hash, one) for one in guard.policies]
        codes = GENERAL, *(locale.code for locale in all_locales())
        bundled = [(code, bundled_policy(code)) for code in codes if code.casefold() not in own_ids]
        self._own_names = [name for name, _ in own]
        self._named: dict[str, Policy] = {}
        self.names: list[str] = []
        for name, policy in (*((policy.id, policy) for policy in given), *own, *bundled):
            if name.casefold() not in self._named:
                self._named[name.casefold()] = policy
                self.names.append(name)

    def choose(self, asked: Any, field: str = "policy") -> Policy:
        """The default, a name, a list of rules, or an object with the fields of a policy file."""
        match asked:
            case None:
                return self.default or self._ask_which(field)
            case str(name):
                return self._by_name(name)
            case [_, *_]:
                return self._inline({"rules": asked})
            case {"rules": [_, *_]}:
                return self._inline(asked)
        raise InputError("policy: give a name, a list of rules, or an object with a list called 'rules'.")

    def _ask_which(self, field: str) -> NoReturn:
        if not self._some_are_missing:
            cause = f"The guard was trained on several policies: {', '.join(self._own_names)}."
        else:
            cause = "The guard's folder does not hold every policy that it was trained on."
        fix = f"Say in '{field}' which policy to judge by, or have the server started with --policy."
        raise Refusal(400, "policy_required", f"{cause} {fix}")

    def _by_name(self, name: str) -> Policy:
        if policy := self._named.get(name.casefold()):
            return policy
        raise Refusal(404, "unknown_policy", f"No policy is named {quoted(name)}. There are {', '.join(self.names)}.")

    def _inline(self, fields: dict[str, Any]) -> Policy:
        for size, limit, unit in (
            (len(to_json(fields).encode()), self._limits.policy_bytes, "bytes"),
            (len(fields["rules"]), self._limits.policy_rules, "rules"),
        ):
            if size > limit:
                fix = "Shorten it, or have the server started with it as a --policy."
                raise Refusal(413, "policy_too_large", f"The policy has {size:,} {unit}; the limit is {limit:,}. {fix}")
        rules = [with_default_id(rule) for rule in fields["rules"]]
        return validate(Policy, {"id": "inline"} | fields | {"rules": rules}, "policy")


def _default_of(guard: Guard) -> Policy | None:
    try:
        return guard.default_policy()
    except InputError:
        return None
