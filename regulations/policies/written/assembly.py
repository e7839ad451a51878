"""A written policy's statements as the fields of a policy, each clause with the rules that it holds for."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import regex

from ....core.errors import InputError
from ....core.policy import MAX_RULES, with_default_id
from ....core.text import fingerprint, fold
from .statement import Role, Statement
from .words import cues

log = logging.getLogger(__name__)

MAX_CHARACTERS = 2_000_000
# Each clause of a section names all of its rules, so the two multiply.
MAX_NAMED_RULES = 200_000
MAX_LINES_SHOWN = 20

_SIGNS = regex.compile(r"[\p{Sm}\p{Sc}\p{So}%]")


def policy_fields(statements: Iterable[Statement], origin: str) -> dict[str, Any]:
    by_role = _by_role(statements, origin)
    if not by_role["rule"]:
        raise _no_rules(by_role, origin)
    has_other_parts = any(by_role[role] for role in ("purpose", "definition", "permission", "example"))
    if has_other_parts:
        _check_sections(by_role["rule"], origin)
    _report_left_out(by_role["left out"], origin)
    _report_assumed(by_role["rule"], has_other_parts, origin)
    rules = _Rules(by_role["rule"], origin)
    return {
        "rules": rules.fields,
        "purpose": " ".join(one.text if cues.is_closed(one.text) else f"{one.text}." for one in by_role["purpose"]),
        "definitions": rules.clauses(by_role["definition"], "term"),
        "permissions": rules.clauses(by_role["permission"]),
        "examples": rules.clauses(by_role["example"], "label"),
    }


class _Rules:
    """The distinct rules of a policy, and where each stands in it."""

    def __init__(self, statements: list[Statement], origin: str) -> None:
        self._origin, self._named = origin, 0
        self._under: dict[tuple[int, ...], dict[str, None]] = defaultdict(dict)
        self._in_category: dict[str, dict[str, None]] = defaultdict(dict)
        rules: dict[tuple[object, ...], dict[str, Any]] = {}
        self._ids: set[str] = set()
        for statement in statements:
            # "Age < 18" and "Age > 18" fold alike.
            wording = fold(statement.text), *_SIGNS.findall(statement.text), *statement.fields
            rule = with_default_id(statement.text)
            if wording in rules:
                rule["id"] = rules[wording]["id"]
            elif rule["id"] in self._ids:
                rule["id"] = f"rule-{fingerprint(wording, length=12)}"
            rule |= ({"category": statement.category} if statement.category else {}) | dict(statement.fields)
            rules[wording] = rule
            self._ids.add(rule["id"])
            self._in_category[fold(statement.category)][rule["id"]] = None
            for depth in range(1, len(statement.path) + 1):
                self._under[statement.path[:depth]][rule["id"]] = None
        self.fields = list(rules.values())

    def clauses(self, statements: list[Statement], *extras: str) -> list[dict[str, Any]]:
        names = "text", "rules", *extras
        clauses = ((one.text, self._reach(one), *(getattr(one, name) for name in extras)) for one in statements)
        return [dict(zip(names, clause, strict=True)) for clause in dict.fromkeys(clauses)]

    def _reach(self, clause: Statement) -> tuple[str, ...]:
        """The ids of the rules in the nearest section around a clause that has any, or none for all."""
        sections = (clause.path[:depth] for depth in range(len(clause.path), 0, -1))
        ids = next((self._under[path] for path in sections if path in self._under), {})
        # "Spam" under "Do not flag" speaks of the rules of "Spam" under "Flag".
        if clause.category and len(ids) in (0, len(self._ids)):
            ids = self._in_category.get(fold(clause.category), {})
        if len(ids) == len(self._ids):
            return ()
        self._named += len(ids)
        if self._named > MAX_NAMED_RULES:
            raise InputError(
                f"{self._origin}, line {clause.line_number}: this section has too many rules and clauses, since each "
                "clause names each rule. Divide it with headings."
            )
        return tuple(ids)


def _by_role(statements: Iterable[Statement], origin: str) -> dict[Role, list[Statement]]:
    """The statements by role. A lead-in repeats in each of its items, so the size is checked as they come."""
    by_role: dict[Role, list[Statement]] = defaultdict(list)
    texts: dict[Role, set[str]] = defaultdict(set)
    size = 0
    for statement in statements:
        size += len(statement.text) + len(statement.term)
        by_role[statement.role].append(statement)
        texts[statement.role].add(statement.text)
        if size > MAX_CHARACTERS or len(texts[statement.role]) > MAX_RULES:
            raise InputError(
                f"{origin}, line {statement.line_number}: the policy grows past {MAX_RULES:,} entries of a kind or "
                f"{MAX_CHARACTERS:,} characters, counting a lead-in once for each of its items. Shorten or split it."
            )
    return by_role


def _no_rules(by_role: dict[Role, list[Statement]], origin: str) -> InputError:
    found: dict[Role, str] = {
        "permission": "says what is allowed",
        "example": "is an example",
        "definition": "is a definition",
        "purpose": "gives the purpose",
    }
    for role, what in found.items():
        if by_role[role]:
            return InputError(
                f"{origin}, line {by_role[role][0].line_number}: this {what}, but nothing in the file is prohibited. "
                "List what to flag under a heading such as 'Prohibited'. For all that is not allowed, write "
                "'Anything else' there."
            )
    return InputError(f"{origin} has no rules. Write one on each line; a line that starts with # is not a rule.")


def _report_left_out(statements: list[Statement], origin: str) -> None:
    if statements:
        log.warning(
            "%s: left out %s, or the part that sets the form of a classifier's answer, remarks on an example or "
            "concerns the policy's upkeep.",
            origin,
            _lines(statements),
        )


def _check_sections(rules: list[Statement], origin: str) -> None:
    """Refuse a section that forbids nothing in a policy which lists its bans elsewhere. It may be what is allowed."""
    headings = {rule.heading for rule in rules if rule.label == "unsafe"}
    with_order = {rule.path[:-1] for rule in rules if rule.is_order}

    def is_unclear(rule: Statement) -> bool:
        if rule.heading == "unknown":
            # Beside a section called "Rules", a topic may hold further duties, but those are sentences.
            return "ban" in headings or ("rules" in headings and not cues.has_full_stop(rule.text))
        return rule.heading == "negated" and bool(with_order or headings - {"negated", "unknown"})

    if unclear := [rule for rule in rules if rule.path[:-1] not in with_order and is_unclear(rule)]:
        raise InputError(
            f"{origin}, {_lines(unclear)}: it is unclear whether this is prohibited, since the policy lists its bans "
            "elsewhere and this heading is not known. End the heading with '(prohibited)', '(required)' or "
            "'(allowed)', or call it 'Purpose' or 'Definitions'."
        )


def _report_assumed(rules: list[Statement], has_other_parts: bool, origin: str) -> None:
    """Warn of rules that may be other parts under an unknown heading. Among rules alone, a sentence is one too."""
    assumed = [rule for rule in rules if rule.is_assumed]
    if doubtful := [rule for rule in assumed if has_other_parts or not cues.has_full_stop(rule.text)]:
        log.warning(
            "%s, %s: read as rules, though no known word there or in a heading above forbids anything. Move what is "
            "no rule under 'Allowed', 'Purpose' or 'Definitions'. If all are rules, use the file that "
            "`mlbench rules --out` saves.",
            origin,
            _lines(doubtful),
        )


def _lines(statements: list[Statement]) -> str:
    numbers = sorted({statement.line_number for statement in statements})
    shown = ", ".join(map(str, numbers[:MAX_LINES_SHOWN]))
    more = f" and {len(numbers) - MAX_LINES_SHOWN} more" if len(numbers) > MAX_LINES_SHOWN else ""
    return f"line{'s' * (len(numbers) > 1)} {shown}{more}"
