"""The policies that a client may ask for. Nothing that a client sends is ever taken for a path."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ...core.errors import InputError
from ...core.files import to_json, validate
from ...core.locales import all_locales
from ...core.policy import Policy, with_default_id
from ...data import quoted
from ...regulations import GENERAL, PolicySpec, bundled_policy
from ..base import Guard
from ..load import GuardSpec, load_policy_selector
from ..policy_selector import PolicySelector
from .config import Limits
from .errors import HttpError


def load_given(specs: Sequence[PolicySpec], guard: GuardSpec | None) -> list[Policy]:
    """The policies that a server is started with, each once. A name may be that of one of the guard's own."""
    selector = PolicySelector()
    if specs:
        with suppress(InputError):  # Loading the guard says what is wrong with it.
            selector = load_policy_selector(guard)
    given: dict[str, Policy] = {}
    for number, policy in enumerate(map(selector.choose_policy, specs), 1):
        if given.setdefault(policy.id.casefold(), policy) != policy:
            raise InputError(
                f"Policy {number} has the id '{policy.id}', as an earlier one does, and clients choose by id. "
                "Change its 'id' or, for a text file, its name."
            )
    return list(given.values())


class Policies:
    """The policies on offer, by id. With the same id, a given one comes first, then the guard's, then a bundled one."""

    def __init__(self, given: Sequence[Policy], guard: Guard, limits: Limits) -> None:
        self._limits, self._some_are_missing = limits, bool(guard.missing_policies)
        self.default: Policy | None = None
        """None where each request has to name its policy."""
        with suppress(InputError):
            self.default = given[0] if given else guard.default_policy()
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
        """The policy that a client asks for: the default, a name, a list of rules, or a policy file's fields."""
        match asked:
            case None if self.default:
                return self.default
            case None:
                cause = f"The guard was trained on several policies: {', '.join(self._own_names)}."
                if self._some_are_missing:
                    cause = "The guard's folder does not hold every policy that it was trained on."
                fix = f"Say in '{field}' which policy to judge by, or have the server started with --policy."
                raise HttpError(400, "policy_required", f"{cause} {fix}")
            case str(name) if name.casefold() in self._named:
                return self._named[name.casefold()]
            case str(name):
                message = f"No policy is named {quoted(name)}. There are {', '.join(self.names)}."
                raise HttpError(404, "unknown_policy", message)
            case [_, *_]:
                return self._inline({"rules": asked})
            case {"rules": [_, *_]}:
                return self._inline(asked)
        raise InputError("policy: give a name, a list of rules, or an object with a list called 'rules'.")

    def _inline(self, fields: dict[str, Any]) -> Policy:
        for size, limit, unit in (
            (len(to_json(fields).encode()), self._limits.policy_bytes, "bytes"),
            (len(fields["rules"]), self._limits.policy_rules, "rules"),
        ):
            if size > limit:
                fix = "Shorten it, or have the server started with it as a --policy."
                raise HttpError(
                    413, "policy_too_large", f"The policy has {size:,} {unit}; the limit is {limit:,}. {fix}"
                )
        rules = [with_default_id(rule) for rule in fields["rules"]]
        return validate(Policy, {"id": "inline"} | fields | {"rules": rules}, "policy")
