"""The policies that a built folder's rows have of their own, such as the two of each cross.

There are thousands, and they share most of their rules. So one file has each rule, definition and permission once, and
another lists each policy's by key.
"""

import shutil
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ..core.errors import InputError
from ..core.files import read_records, write_jsonl
from ..core.policy import Definition, Permission, Policy, PolicyExample, Rule
from ..core.text import fingerprint
from .built import POLICIES, read_policies, write_policies

PARTS, LISTINGS = f"{POLICIES}/parts.jsonl", f"{POLICIES}/of-rows.jsonl"
_FIELDS = {"rules": "rule", "definitions": "definition", "permissions": "permission", "examples": "example"}


class Part(BaseModel):
    """A rule or a clause, in the one field that is set."""

    key: str
    rule: Rule | None = None
    definition: Definition | None = None
    permission: Permission | None = None
    example: PolicyExample | None = None


class Listing(BaseModel):
    hash: str
    id: str
    lang: str = ""
    purpose: str = ""
    parts: list[str]


def write_row_policies(folder: Path, policies: Iterable[Policy]) -> None:
    parts: dict[str, dict[str, Any]] = {}
    listings: dict[str, Listing] = {}
    for policy in policies:
        own = dict(_parts_of(policy))
        parts |= own
        heading = policy.model_dump(include={"id", "lang", "purpose"})
        listings.setdefault(key := policy.hash, Listing(hash=key, parts=list(own), **heading))
    if listings:
        write_jsonl(folder / PARTS, ({"key": key} | fields for key, fields in parts.items()))
        write_jsonl(folder / LISTINGS, (listing.model_dump(exclude_defaults=True) for listing in listings.values()))


def read_row_policies(folder: Path) -> dict[str, Policy]:
    """The policies by hash. One that was edited has another hash, so no row takes it for its own."""
    if not (folder / LISTINGS).is_file():
        return {}
    parts = {part.key: part for part in read_records(folder / PARTS, Part)}
    policies = []
    for listing in read_records(folder / LISTINGS, Listing):
        if missing := [key for key in listing.parts if key not in parts]:
            raise InputError(f"{folder / PARTS} lacks {missing[0]}, a part of the policy '{listing.id}'. Restore it.")
        own = [parts[key] for key in listing.parts]
        fields = {field: [one for part in own if (one := getattr(part, kind))] for field, kind in _FIELDS.items()}
        policies.append(Policy(id=listing.id, lang=listing.lang, purpose=listing.purpose, **fields))
    return {policy.hash: policy for policy in policies}


def replace_policies(folder: Path, given: Iterable[Policy], of_rows: Iterable[Policy]) -> None:
    """Store a result's policies in place of an earlier result's, whose rules must not outlast it."""
    shutil.rmtree(folder / POLICIES, ignore_errors=True)
    write_policies(folder, given)
    write_row_policies(folder, of_rows)


def read_all_policies(folder: Path) -> dict[str, Policy]:
    """By hash, the policies that were given for a folder's rows, and those that its rows have of their own."""
    return read_policies(folder) | read_row_policies(folder)


def _parts_of(policy: Policy) -> Iterator[tuple[str, dict[str, Any]]]:
    for field, kind in _FIELDS.items():
        yield from (_keyed(kind, part) for part in getattr(policy, field))


@lru_cache(maxsize=4096)
def _keyed(kind: str, part: BaseModel) -> tuple[str, dict[str, Any]]:
    fields = {kind: part.model_dump(mode="json", exclude_defaults=True)}
    return fingerprint(fields, length=10), fields
