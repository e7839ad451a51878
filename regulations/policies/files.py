"""Opening a user's policy file, in whichever format it is."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import regex

from ...core.errors import InputError
from ...core.files import MAX_YAML_BYTES, decode, read_bytes
from ...core.policy import MAX_RULE_CHARACTERS, MAX_RULES, Policy, with_default_id
from ...core.text import fingerprint, fold
from .blocks import Block, read_blocks
from .tables import read_table
from .text import Statement, read_statements

MAX_CHARACTERS = 2_000_000
MAX_LINES = 30_000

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
_SIGNS = regex.compile(r"[\p{Sm}\p{Sc}\p{So}%]")
_SAVE_AS_TEXT = "Save it as plain text, Markdown or CSV. For a statute, use --law."


def read_policy(path: Path) -> Policy:
    """The policy in a YAML, JSON, Markdown, CSV, TSV or text file."""
    content, ending = read_bytes(path, MAX_YAML_BYTES), path.suffix.lower()
    for signature, name in _OTHER_FORMATS.items():
        if regex.match(signature, content):
            raise InputError(f"{path} is {name}, which is not read as a policy. {_SAVE_AS_TEXT}")
    if ending in (".yaml", ".yml", ".json"):
        return _within_limits(Policy.read(path), path)
    text = decode(content, path)
    if _JSON.match(text):
        return _within_limits(Policy.from_json(text, path), path)
    if len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES:
        raise InputError(f"{path} has more than {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines. Split it.")
    if _MARKUP.match(text):
        raise InputError(f"{path} is an HTML or XML file, which is not read as a policy. {_SAVE_AS_TEXT}")
    if _YAML_RULE.search(text):
        raise InputError(f"{path} holds YAML. Give it a name that ends in .yaml.")
    parts = (
        read_table(text, str(path))
        if ending in (".csv", ".tsv")
        else read_blocks(text, markdown=ending in (".md", ".markdown"))
    )
    blocks = [part for part in parts if isinstance(part, Block)]
    rules = _rules(read_statements(blocks, str(path)), path) if blocks else parts
    if not rules:
        raise InputError(f"{path} has no rules. Write one on each line; a line that starts with # is not a rule.")
    return _within_limits(Policy.from_fields(rules, path), path)


def _rules(statements: Iterable[Statement], path: Path) -> list[dict[str, Any]]:
    """Each wording once. A lead-in repeats in each of its rules, so the size is checked as they come."""
    rules: dict[tuple[str, ...], dict[str, Any]] = {}
    taken: set[str] = set()
    size = 0
    for statement in statements:
        size += len(statement.text)
        if size > MAX_CHARACTERS or len(rules) > MAX_RULES:
            raise InputError(
                f"{path}, line {statement.line_number}: the policy grows past {MAX_RULES:,} rules or "
                f"{MAX_CHARACTERS:,} characters, counting a lead-in once for each of its items. Shorten or split it."
            )
        # "Age < 18" and "Age > 18" fold alike.
        wording = fold(statement.text), *_SIGNS.findall(statement.text)
        rule = with_default_id(statement.text) | {"write_examples": not statement.is_permission}
        if wording in rules:
            rule["id"] = rules[wording]["id"]
        elif rule["id"] in taken:
            rule["id"] = f"rule-{fingerprint(wording, length=12)}"
        taken.add(rule["id"])
        rules[wording] = rule | ({"category": statement.category} if statement.category else {})
    return list(rules.values())


def _within_limits(policy: Policy, path: Path) -> Policy:
    for number, rule in enumerate(policy.rules, 1):
        if len(rule.text) > MAX_RULE_CHARACTERS:
            raise InputError(
                f"{path}: rule {number} has {len(rule.text):,} characters; the limit is {MAX_RULE_CHARACTERS:,}. "
                "Split it."
            )
    return policy
