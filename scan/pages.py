"""The pages of a scan and of two scans compared. What they list is bounded, and so their size is."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import regex

from ..core.files import write_text
from ..core.policy import Policy
from ..eval.folder import REPORT
from ..eval.report.pages import report_templates
from .changes import KINDS, Change, ChangeTally, ScanComparison
from .folder import ScanManifest, StoredLine, StoredTurn
from .summary import Summary, Tally, rule_wording

MAX_MARKED, MAX_MESSAGES, MAX_TABLE_ROWS = 4, 16, 30

_KANA, _HANGUL = regex.compile(r"[\p{Hiragana}\p{Katakana}]"), regex.compile(r"\p{Hangul}")


class ShownTurn(NamedTuple):
    number: int
    skipped: int
    """How many turns before it are left out."""
    is_marked: bool
    turn: StoredTurn
    before: StoredTurn | None


class ShownConversation(NamedTuple):
    line: StoredLine
    before: StoredLine | None
    """In a comparison, the old scan's line."""
    turns: list[ShownTurn]
    rules: dict[str, dict[str, str]]
    lang: str


def write_scan_report(folder: Path, manifest: ScanManifest, summary: Summary, tally: Tally) -> None:
    worst = [_worst(StoredLine.model_validate(line), tally.policies) for line in tally.worst.items()]
    _write(folder, "scan", scan=manifest, summary=summary, worst=worst, unjudged=tally.unjudged)


def write_comparison_report(folder: Path, comparison: ScanComparison, tally: ChangeTally) -> None:
    changes = {kind: [_changed(one, *tally.policies) for one in found.items()] for kind, found in tally.widest.items()}
    _write(folder, "changes", found=comparison, changes=changes, titles=KINDS)


def _worst(line: StoredLine, policies: Mapping[str, Policy]) -> ShownConversation:
    unsafe = [index for index, turn in enumerate(line.turns) if turn.label == "unsafe"]
    unsafe.sort(key=lambda index: -(line.turns[index].p_unsafe or 0))
    return ShownConversation(line, None, _around(unsafe, line.turns), _rules(line, policies), _lang(line))


def _changed(change: Change, old: Mapping[str, Policy], new: Mapping[str, Policy]) -> ShownConversation:
    before, after = change
    turns = _around(change.turns(), after.turns, before.turns)
    return ShownConversation(after, before, turns, _rules(before, old) | _rules(after, new), _lang(after))


def _around(marked: Sequence[int], turns: Sequence[StoredTurn], before: Sequence[StoredTurn] = ()) -> list[ShownTurn]:
    """The first few of the marked turns, each with the turn before it and the turn after it."""
    near = {index + step for index in marked[:MAX_MARKED] for step in (-1, 0, 1)}
    shown = sorted(index for index in near if 0 <= index < len(turns))
    return [
        ShownTurn(index + 1, index - last - 1, index in marked, turns[index], before[index] if before else None)
        for last, index in zip([-1, *shown], shown, strict=False)
    ]


def _rules(line: StoredLine, policies: Mapping[str, Policy]) -> dict[str, dict[str, str]]:
    policy = policies.get(line.policy.hash) if line.policy else None
    return {rule_id: rule_wording(policy, rule_id) for rule_id in line.violated[:MAX_TABLE_ROWS]}


def _lang(line: StoredLine) -> str:
    """A browser needs the language to pick the Japanese or Korean form of a Han character."""
    text = "".join(message.content[:200] for turn in line.turns[:10] for message in turn.messages[:MAX_MESSAGES])
    return "ja" if _KANA.search(text) else "ko" if _HANGUL.search(text) else ""


def _write(folder: Path, page: str, **values: Any) -> None:
    limits = {"max_messages": MAX_MESSAGES, "max_rows": MAX_TABLE_ROWS}
    write_text(folder / REPORT, _templates().get_template(f"{page}.html.jinja").render(**values, **limits))


@cache
def _templates() -> jinja2.Environment:
    shared = report_templates()
    loaders = [jinja2.FileSystemLoader(Path(__file__).with_name("templates")), *filter(None, [shared.loader])]
    return shared.overlay(loader=jinja2.ChoiceLoader(loaders))
