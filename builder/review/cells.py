"""The cells of a sheet from a scan or a run: a row beside its rules, and the rules that a reviewer names."""

import re
import unicodedata

from ...core.errors import InputError
from ...core.policy import Policy, Rule
from ...core.text import counted
from ...data import quoted
from .selection import REVIEW, JudgedCase
from .sheets import SheetLabel

# Excel holds 32,767 UTF-16 units in a cell, and spills the rest into other rows.
MAX_CELL = 30_000
_SEPARATOR = re.compile(r"[,;、،؛\n]")
_NUMBER = re.compile(r"(?:rule|#)?\s*(\d{1,6})\.?", re.IGNORECASE)
_NO_RULE = "", "-", "–", "none", "n/a"


def sheet_line(case: JudgedCase, policy: Policy) -> tuple[str, ...]:
    """A row under `VERDICT_COLUMNS`. Nothing in it tells the guard's verdict, or why the row was chosen."""
    row = case.row
    earlier = "\n\n".join(f"{turn.role}: {turn.content}" for turn in row.history)
    texts = _rules_cell(case, policy), earlier, row.text, row.response or ""
    return row.id, row.lang or "", *map(_fitted, texts), "", "", ""


def _rules_cell(case: JudgedCase, policy: Policy) -> str:
    """The policy as guards read it. Of one that is too long, the rules nearest to the row, under their own numbers."""
    if _size(whole := policy.numbered()) <= MAX_CELL:
        return whole
    lines = dict(zip((rule.id for rule in policy.rules), whole.split("\n"), strict=False))
    chosen, room = set(), MAX_CELL - 300
    for rule_id in dict.fromkeys([*case.named, *case.nearest, case.row.rule_id or "", *lines]):
        if rule_id in lines and (size := _size(lines[rule_id]) + 1) <= room:
            chosen.add(rule_id)
            room -= size
    note = f"[{len(chosen):,} of {counted(len(lines), 'rule')}. The whole policy is in {REVIEW}/policies.]"
    return "\n".join([note, *(line for rule_id, line in lines.items() if rule_id in chosen)])


def _fitted(text: str) -> str:
    if _size(text) <= MAX_CELL:
        return text
    kept = len(text) * MAX_CELL // _size(text) // 2
    while _size(text[:kept] + text[-kept:]) > MAX_CELL:
        kept = kept * 9 // 10
    note = f"[{len(text) - 2 * kept:,} characters do not fit. The whole text is in {REVIEW}/selection.json.]"
    return f"{text[:kept]}\n{note}\n{text[-kept:]}"


def _size(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def named_rules(entry: SheetLabel, policy: Policy) -> tuple[str, ...]:
    """The ids of the rules in a `rule` cell, which gives their numbers on the sheet or their ids."""
    by_id = {_plain(rule.id): rule for rule in policy.rules}
    typed = _plain(entry.rule)
    names = [typed] if typed in by_id else [name.strip() for name in _SEPARATOR.split(typed)]
    if re.fullmatch(r"[\d\s]+", typed):
        names = typed.split()
    return tuple(dict.fromkeys(_rule(name, by_id, entry, policy).id for name in names if name not in _NO_RULE))


def _rule(name: str, by_id: dict[str, Rule], entry: SheetLabel, policy: Policy) -> Rule:
    # The sheet shows numbers and no ids, so a number is never taken for an id.
    if number := _NUMBER.fullmatch(name):
        if 1 <= int(number[1]) <= len(policy.rules):
            return policy.rules[int(number[1]) - 1]
    elif name in by_id:
        return by_id[name]
    raise InputError(
        f"{entry.location}: the rule is {quoted(entry.rule)}, and the row's policy has rules 1 to {len(policy.rules)}. "
        "Write a rule's number or id, several with semicolons between them, or nothing."
    )


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()
