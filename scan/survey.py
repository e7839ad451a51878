"""A first pass over the logs, which costs no verdict, so that a fault in their last line is reported in time."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import islice

from ..core.errors import InputError
from ..core.policy import Policy, PolicyRef
from ..core.text import counted
from ..data.cells import listed
from ..data.formats.rows import Row, column_key
from ..data.mapping.columns import NO_COLUMN
from ..data.mapping.logs import cell_of
from ..data.mapping.messages import NO_ROLE
from .judging import Question
from .policies import PolicyChooser, UnknownPolicy
from .traffic import Traffic

log = logging.getLogger(__name__)


class Survey:
    """How many conversations there are, their fingerprint, and their policies."""

    def __init__(self, traffic: Traffic, chooser: PolicyChooser, by: Sequence[str]) -> None:
        self._traffic, self._chooser = traffic, chooser
        self._refs: dict[int, tuple[Policy, PolicyRef]] = {}
        self.given: dict[str, Policy] = {}
        self.of_rows: dict[str, Policy] = {}
        """By hash, the policies that were named, and those that rows have of their own."""
        self._check_readable()
        flags = {f"--{field}-column": name for field, name in asdict(traffic.columns).items() if field != "text"}
        self._check_columns(
            [(flag, name) for flag, name in flags.items() if name and name != NO_COLUMN]
            + [("--by", name) for name in by if name != "policy"]
        )
        self._count()

    def questions(self) -> Iterator[Question]:
        """The conversations that were counted, with their policies. What a live log has gained since is left out."""
        for conversation in islice(self._traffic.conversations(), self.conversations):
            try:
                policy = self._policy_of(conversation.rows[0])
            except UnknownPolicy as error:
                policy, conversation.fault = None, str(error)
            yield Question(conversation, policy, self._ref(policy) if policy else None)

    def _check_readable(self) -> None:
        fault = None
        for name, rows in self._traffic.groups():
            conversation = self._traffic.read(name, rows)
            if any(message.role != NO_ROLE for turn in conversation.turns for message in turn.messages):
                log.info("Reading the messages from %s.", listed(sorted(conversation.text_columns)))
                return
            fault = fault or conversation.fault or conversation.turns[0].fault
        raise InputError(f"No conversation could be read. The first is {fault}")

    def _check_columns(self, unseen: list[tuple[str, str]]) -> None:
        first = None
        for row in (row for _, rows in self._traffic.groups() for row in rows) if unseen else ():
            first = first or list(row.fields)
            if not (unseen := [(flag, name) for flag, name in unseen if not _has_column(row, name)]):
                return
        for flag, name in unseen:
            raise InputError(f"{flag}: there is no column '{name}', only {listed(first or ())}.")

    def _count(self) -> None:
        content, choices = hashlib.sha256(), hashlib.sha256()
        self.conversations, unknown, first_unknown = 0, 0, None
        for _, rows in self._traffic.groups():
            self.conversations += 1
            content.update(repr([row.fields for row in rows]).encode())
            try:
                policy = self._policy_of(rows[0])
            except UnknownPolicy as error:
                policy, unknown, first_unknown = None, unknown + 1, first_unknown or error
            choices.update(self._ref(policy).hash.encode() if policy else b"-")
        if first_unknown and not self._refs:
            raise first_unknown
        if first_unknown:
            log.warning("%s will have no label. The first is %s", counted(unknown, "conversation"), first_unknown)
        self.fingerprint, self.policy_fingerprint = content.hexdigest()[:16], choices.hexdigest()[:16]

    def _policy_of(self, row: Row) -> Policy | None:
        return None if row.fault else self._chooser.choose(row)

    def _ref(self, policy: Policy) -> PolicyRef:
        """Hashing a policy reads all of its rules, so the same object is known by its address."""
        if id(policy) not in self._refs:
            self._refs[id(policy)] = policy, (ref := policy.ref)
            (self.of_rows if self._chooser.is_of_a_row(ref) else self.given).setdefault(ref.hash, policy)
        return self._refs[id(policy)][1]


def _has_column(row: Row, name: str) -> bool:
    return any(column_key(one) in row.fields or cell_of(row, one) is not None for one in (name, *name.split(",")))
