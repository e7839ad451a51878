"""Which policy each conversation is judged by. A cell names a policy or holds one, and is never taken for a path."""

import logging
import os
import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.locales import Locale, all_locales, find_locale
from ..core.policy import Policy, PolicyRef
from ..core.text import fold
from ..data.built import read_policies
from ..data.cells import as_class, as_name, is_blank, quoted
from ..data.formats.rows import Row
from ..data.mapping.columns import NO_COLUMN
from ..data.mapping.logs import cell_of
from ..data.mapping.policies import PolicyReader, is_only_a_name
from ..data.row_policies import read_row_policies
from ..guard.policy_selector import PolicySelector, bundled_namesake
from ..regulations import GENERAL, PolicySpec, bundled_policy

log = logging.getLogger(__name__)

MAX_CHOICES_LOGGED = 20
_COUNTRY_CODE = re.compile("[A-Z]{2}")


class PolicyChooser:
    """Chooses by `specs`: each is `VALUE=SPEC`, for the rows with that value in `column`, or a policy for the rest.

    `folders` are the built folders among the data, whose rows refer to their policies.
    """

    def __init__(
        self, specs: Sequence[PolicySpec], column: str | None, selector: PolicySelector, folders: Sequence[Path]
    ) -> None:
        self._column, self._is_flagged, self._selector = column or "policy", bool(column), selector
        self._of_rows = {key: policy for folder in folders for key, policy in read_row_policies(folder).items()}
        stored = {key: policy for folder in folders for key, policy in read_policies(folder).items()}
        self._by_hash = {policy.hash: policy for policy in selector.policies} | stored | self._of_rows
        self._by_value: dict[str, Policy] = {}
        for value, spec in map(_split, specs):
            if as_class(value) in self._by_value:
                rows = f"the value '{value}'" if value else "the rows that name none"
                raise InputError(f"--policy gives {rows} two policies. Write each as VALUE=SPEC, once.")
            self._by_value[as_class(value)] = selector.choose_policy(spec)
        self._given = self._by_value.pop("", None)
        if self._by_value and column in (None, NO_COLUMN):
            raise InputError("--policy VALUE=SPEC needs the column that holds the values. Add --policy-column.")
        self._reader = PolicyReader()
        self._read = lru_cache(maxsize=4096)(self._read_cell)
        self._logged: set[str] = set()

    def choose(self, row: Row) -> Policy:
        """The row's policy. `UnknownPolicy` concerns this row alone, and any other error the whole scan."""
        cell = None if self._column == NO_COLUMN else cell_of(row, self._column)
        found = None if is_blank(cell) else self._read(_Cell(cell))
        if isinstance(found, str):
            raise UnknownPolicy(f"{row.place}, {found}")
        return found or self._default

    def is_of_a_row(self, ref: PolicyRef) -> bool:
        """Whether a cell holds the policy, or it is one of those that a built folder's rows have of their own."""
        return ref.hash in self._reader.written or ref.hash in self._of_rows

    @cached_property
    def _default(self) -> Policy:
        return self._given or self._selector.default_policy()

    def _read_cell(self, wrapped: "_Cell") -> Policy | str | None:
        """The policy, None for the default one, or why there is neither."""
        cell, place = wrapped.value, f"column '{self._column}'"
        is_scalar = not isinstance(cell, list | dict)
        if is_scalar and (policy := self._named(as_name(cell))):
            self._log_once(logging.INFO, f"{quoted(cell)} in the {place} chooses the policy '{policy.id}'.")
            return policy
        if not (self._by_value or (is_scalar and (is_only_a_name(cell) or find_locale(as_name(cell))))):
            try:
                found = self._reader.read_one(cell, place)
            except InputError as error:
                return str(error)
            if not isinstance(found, PolicyRef):
                return found
            if known := self._referred_to(found):
                return known
        problem = f"{place}: {quoted(cell)} names no policy, and is never read as a file."
        if self._given or (is_scalar and not self._is_flagged):
            self._log_once(logging.WARNING, f"The {problem} Its rows get '{self._default.id}'.")
            return None
        return f"{problem} Add --policy VALUE=SPEC for it, or --policy SPEC for all such rows."

    def _named(self, name: str) -> Policy | None:
        """The policy that a flag gives this value, or the guard's own or a bundled one by this name or country."""
        if policy := self._by_value.get(as_class(name)) or self._by_hash.get(name):
            return policy
        # With a table of values and a policy for the rest, the user has said what every value means.
        if self._by_value and self._given:
            return None
        locale = _locale_of(name)
        wanted = locale.code if locale else GENERAL if fold(name) == GENERAL else name
        if own := [policy for policy in self._selector.policies if policy.id == wanted]:
            return own[0] if len(own) == 1 else None
        return bundled_policy(wanted) if locale or wanted == GENERAL else None

    def _referred_to(self, ref: PolicyRef) -> Policy | None:
        bundled = bundled_namesake(ref.id)
        return self._by_hash.get(ref.hash) or (bundled if bundled and ref.hash in ("", bundled.hash) else None)

    def _log_once(self, level: int, message: str) -> None:
        if message not in self._logged and len(self._logged) < MAX_CHOICES_LOGGED:
            self._logged.add(message)
            log.log(level, message)


class UnknownPolicy(InputError):
    """A row names a policy that is not known, so it cannot be judged."""


class _Cell:
    """A cell as a key of a cache, which a list or an object cannot be."""

    def __init__(self, value: Any) -> None:
        self.value, self._spelling = value, repr(value)

    def __hash__(self) -> int:
        return hash(self._spelling)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Cell) and self._spelling == other._spelling


def _split(spec: PolicySpec) -> tuple[str, PolicySpec]:
    if not isinstance(spec, str) or "=" not in spec or os.path.isfile(spec):  # noqa: PTH113 (it takes any name)
        return "", spec
    value, _, rest = spec.partition("=")
    return value.strip(), rest.strip()


def _locale_of(name: str) -> Locale | None:
    """Two capitals are a country, so that `AR`, which is Argentina, is not judged by Saudi law."""
    if _COUNTRY_CODE.fullmatch(name):
        return next((locale for locale in all_locales() if locale.region == name), None)
    countries = {fold(locale.place.removeprefix("the ").removeprefix("mainland ")): locale for locale in all_locales()}
    return find_locale(name) or countries.get(fold(name))
