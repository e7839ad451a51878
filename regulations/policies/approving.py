"""`rules --approve`: recording in a policy's file who approved a rule, and when."""

import datetime
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from shutil import copymode
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import yaml

from ...core.arguments import as_list
from ...core.errors import InputError
from ...core.files import MAX_YAML_BYTES, read_text, write_text
from ...core.policy import Approval, Policy
from .loading import load_policy

ALL = "all"
_YAML = ".yaml", ".yml"


@dataclass(frozen=True, kw_only=True)
class ApprovalConfig:
    rules: str | Sequence[str] = ()
    """Ids, or `all`."""
    by: str = ""
    out: str | Path | None = None
    """A YAML file for the approved policy. By default, the policy's own file is changed."""
    overwrite: bool = False


@dataclass(frozen=True)
class ApprovalResult:
    policy: Policy
    path: Path
    approved: list[str]


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def approve_rules(policy: str | Path, config: ApprovalConfig | None = None, **options: Any) -> ApprovalResult:
    """Approve rules as they now stand, with today's date. `options` set fields of `config`."""
    config = replace(config or ApprovalConfig(), **options)
    if not config.by.strip():
        raise InputError("An approval says who gave it. Add --by NAME.")
    before, source = load_policy(policy), Path(policy).expanduser()
    chosen, today = _chosen(before, as_list(config.rules)), datetime.date.today()
    approvals = {key: Approval(by=config.by, date=today, of=of) for key, of in before.rule_fingerprints(chosen).items()}
    rules = tuple(rule.model_copy(update={"approved": approvals.get(rule.id, rule.approved)}) for rule in before.rules)
    after, path = before.model_copy(update={"rules": rules}), Path(config.out or source).expanduser()
    if config.out and path.resolve() != source.resolve():
        _save_as(path, after, overwrite=config.overwrite)
    else:
        _edit_in_place(source, after, approvals)
    return ApprovalResult(after, path, list(approvals))


def _chosen(policy: Policy, typed: Sequence[str]) -> Collection[str]:
    rules = {rule.id: rule for rule in policy.rules}
    names = [name.strip() for value in typed for name in ([value] if value in rules else value.split(","))]
    if not any(names):
        raise InputError("Name the rules with --approve ID, or --approve all.")
    chosen = set(rules) if ALL in names and ALL not in rules else set(filter(None, names))
    if unknown := sorted(chosen - rules.keys()):
        guess = "".join(f" Is it '{close}'?" for close in get_close_matches(unknown[0], rules, 1))
        raise InputError(f"'{policy.id}' has no rule '{unknown[0]}'.{guess} Leave out --approve to see the ids.")
    if marked := sorted(name for name in chosen if rules[name].to_check):
        raise InputError(
            f"The article behind {', '.join(marked)} has changed. Bring the rule up to date and delete its "
            "'to_check', then approve it."
        )
    return chosen


def _save_as(path: Path, policy: Policy, *, overwrite: bool) -> None:
    if path.is_dir() or path.suffix.lower() not in _YAML:
        raise InputError(f"A policy is a YAML file. Give --out a name that ends in .yaml, not {path}.")
    if path.exists() and not overwrite:
        raise InputError(f"{path} exists. To approve its rules, give it as --policy. To replace it, add --overwrite.")
    policy.write(path)


def _edit_in_place(path: Path, approved: Policy, approvals: Mapping[str, Approval]) -> None:
    """Add the approvals to the file's own text, since writing the policy anew would lose its comments."""
    if path.suffix.lower() in (*_YAML, ".json") and path.is_file():
        text = read_text(path, MAX_YAML_BYTES)
        # The result is read back before it replaces anything: aliases, for one, defeat an edit of the text.
        with TemporaryDirectory() as folder, suppress(InputError, yaml.YAMLError, ValueError):
            write_text(draft := Path(folder, path.name), text := _with_approvals(text, approved, approvals))
            if Policy.read(draft) == approved:
                copymode(path, draft)
                write_text(path.resolve(), text.replace("\n", "\r\n") if b"\r\n" in path.read_bytes() else text)
                copymode(draft, path)
                return
    raise InputError(f"An approval cannot be written into '{path}' as it is. Add --out FILE.yaml to save a copy.")


def _with_approvals(text: str, policy: Policy, approvals: Mapping[str, Approval]) -> str:
    root = yaml.compose(text, Loader=yaml.BaseLoader)
    assert root  # The policy was read from this text.
    listed = root if isinstance(root, yaml.SequenceNode) else next(_fields(root, "rules"))
    pieces, position = [], 0
    for rule, node in zip(policy.rules, listed.value, strict=True):
        if approval := approvals.get(rule.id):
            edit = _edit(text, node, json.dumps(approval.model_dump(mode="json"), ensure_ascii=False))
            pieces += [text[position : edit.start], edit.text]
            position = edit.end
    return "".join([*pieces, text[position:]])


def _edit(text: str, rule: yaml.Node, approval: str) -> _Edit:
    """The change that gives one rule its approval. It is written as JSON, which is YAML too."""
    start, end = rule.start_mark.index, _end(text, rule)
    if isinstance(rule, yaml.ScalarNode):
        return _Edit(start, end, f'{{"text": {json.dumps(rule.value, ensure_ascii=False)}, "approved": {approval}}}')
    if earlier := next(_fields(rule, "approved"), None):
        return _Edit(earlier.start_mark.index, _end(text, earlier), f"{' ' * (not earlier.value)}{approval}")
    if getattr(rule, "flow_style", False):
        last = _end(text, rule.value[-1][1])
        return _Edit(last, last, f', "approved": {approval}')
    line_end = found if (found := text.find("\n", end)) >= 0 else len(text)
    return _Edit(line_end, line_end, f"\n{' ' * rule.start_mark.column}approved: {approval}")


def _fields(mapping: yaml.Node, name: str) -> Iterator[yaml.Node]:
    return (value for key, value in mapping.value if Policy.field_name(key.value) == name)


def _end(text: str, node: yaml.Node) -> int:
    """Where a node's last character is. A block's own end lies beyond the comments and blank lines after it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return node.start_mark.index + len(text[node.start_mark.index : node.end_mark.index].rstrip())
