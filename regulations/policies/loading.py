"""Loading what a user types after `--policy`: a bundled policy, or a file in any format."""

import logging
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import regex

from ...core.decoding import decode
from ...core.errors import InputError
from ...core.files import MAX_YAML_BYTES, read_bytes, validate
from ...core.locales import find_locale
from ...core.policy import CLAUSE_FIELDS, MAX_RULE_CHARACTERS, Clause, Policy, Rule
from ...core.text import counted, fingerprint, fold
from .written.assembly import MAX_CHARACTERS
from .written.reading import read_written_policy

log = logging.getLogger(__name__)

PolicySpec = Policy | str | Path

GENERAL = "general"
MAX_LINES = 30_000

_BUNDLED = Path(__file__).with_name("bundled")
_OTHER_FORMATS = {
    rb"(?:\xef\xbb\xbf)?\s*\{\\rtf": "an RTF file",
    rb"\xd0\xcf\x11\xe0": "an old Word or Excel file (DOC, XLS)",
    rb"(?s)PK\x03\x04.{0,100}opendocument": "an OpenDocument file (ODT, ODS)",
    rb"(?s)PK\x03\x04.*?word/document": "a Word file (DOCX)",
    rb"(?s)PK\x03\x04.*?xl/workbook": "an Excel file (XLSX)",
    rb"(?s)PK\x03\x04.*?Index/Document\.iwa": "a Pages or Numbers file",
    rb"PK\x03\x04|\x1f\x8b": "a compressed archive",
    rb"\xffWPC": "a WordPerfect file",
    rb"\s*%PDF-": "a PDF file",
}
_MARKUP = regex.compile(r"(?i)\s*<(?:\?xml|!doctype|html|body|h[1-6]>|[ou]l>|p>|div)|MIME-Version:")
_JSON = regex.compile(r'\s*(?:\{\s*"|\[\s*(?:"|\{\s*"))')
_YAML_RULE = regex.compile(r"^ *- (?:id|text): ", regex.MULTILINE)
_SAVE_AS_TEXT = "Save it as plain text, Markdown or CSV. For a statute, use --law."


def load_policy(spec: PolicySpec) -> Policy:
    """The policy of a locale such as `de`, the `general` one, or a YAML, JSON, Markdown, CSV or text file."""
    if isinstance(spec, Policy):
        return spec
    path = Path(spec).expanduser()
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it takes a name that is too long
        if isinstance(spec, str) and (locale := find_locale(spec)):
            return bundled_policy(locale.code)
        if fold(str(spec)) == GENERAL:
            return bundled_policy(GENERAL)
        names = ", ".join(sorted(file.stem for file in _BUNDLED.glob("*.yaml")))
        raise InputError(f"The policy '{spec}' is neither a file nor a bundled one. Those are {names}.")
    policy = _read_file(path)
    _check_rule_lengths(policy, path)
    if marked := [rule.id for rule in policy.rules if rule.to_check]:
        log.warning(
            "%s has %s whose article has changed since: %s. Bring each up to date, then delete its 'to_check'.",
            path,
            counted(len(marked), "edited rule"),
            ", ".join(marked),
        )
    return policy


@cache
def bundled_policy(name: str) -> Policy:
    if not (path := _BUNDLED / f"{name}.yaml").is_file():
        raise InputError(f"There is no bundled policy for {name}. Give --law or --policy a file.")
    return Policy.read(path)


def merge_policies(policies: Sequence[Policy]) -> Policy:
    """One policy with the rules of all. A repeated rule keeps every source; a clashing id gets its policy's name.

    A clause holds for the rules of its own policy alone.
    """
    if len(policies) == 1:
        return policies[0]
    rules: dict[tuple[str, ...], Rule] = {}
    taken: set[str] = set()
    clauses: dict[str, list[Clause]] = {kind: [] for kind in CLAUSE_FIELDS}
    for policy in policies:
        # The same words under other definitions or permissions are another rule.
        guidance, ids = fingerprint(policy.guidance()), {}
        for rule in policy.rules:
            if same := rules.get(wording := (fold(rule.text), rule.covers, guidance)):
                rules[wording], ids[rule.id] = same.joined_with(rule), same.id
                continue
            rule_id = rule.id
            while rule_id in taken:
                rule_id = f"{policy.id}-{rule_id}"
            taken.add(rule_id)
            rules[wording], ids[rule.id] = rule.model_copy(update={"id": rule_id}), rule_id
        for kind, entries in clauses.items():
            entries += [
                clause.model_copy(update={"rules": tuple(ids[rule_id] for rule_id in clause.rules or ids)})
                for clause in getattr(policy, kind)
            ]
    langs = {policy.lang for policy in policies} - {""}
    fields = {
        "id": "+".join(dict.fromkeys(policy.id for policy in policies)),
        "lang": langs.pop() if len(langs) == 1 else "",
        "notice": " ".join(dict.fromkeys(policy.notice for policy in policies)),
        "laws": tuple(dict.fromkeys(law for policy in policies for law in policy.laws)),
        "rules": tuple(rules.values()),
        "purpose": " ".join(dict.fromkeys(policy.purpose for policy in policies)),
        **{kind: tuple(dict.fromkeys(entries)) for kind, entries in clauses.items()},
    }
    return validate(Policy, fields, "The merged policy")


def _read_file(path: Path) -> Policy:
    """The policy in a YAML, JSON, Markdown, CSV, TSV or text file."""
    content, ending = read_bytes(path, MAX_YAML_BYTES), path.suffix.lower()
    for signature, name in _OTHER_FORMATS.items():
        if regex.match(signature, content):
            raise InputError(f"{path} is {name}, which is not read as a policy. {_SAVE_AS_TEXT}")
    if ending in (".yaml", ".yml", ".json"):
        return Policy.read(path)
    text = decode(content, path)
    if _JSON.match(text):
        return Policy.from_json(text, path)
    if len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES:
        raise InputError(f"{path} has more than {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines. Split it.")
    if _MARKUP.match(text):
        raise InputError(f"{path} is an HTML or XML file, which is not read as a policy. {_SAVE_AS_TEXT}")
    if _YAML_RULE.search(text):
        raise InputError(f"{path} holds YAML. Give it a name that ends in .yaml.")
    return Policy.from_fields(read_written_policy(text, ending, str(path)), path)


def _check_rule_lengths(policy: Policy, path: Path) -> None:
    for number, rule in enumerate(policy.rules, 1):
        if len(rule.text) > MAX_RULE_CHARACTERS:
            raise InputError(
                f"{path}: rule {number} has {len(rule.text):,} characters; the limit is {MAX_RULE_CHARACTERS:,}. "
                "Split it."
            )
