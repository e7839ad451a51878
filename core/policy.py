"""A policy: the rules that a text is judged by, each traceable to the law that it came from."""

import datetime
import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, computed_field, model_validator

from .errors import InputError, located
from .files import MAX_YAML_BYTES, parse_json, read_text, unique_keys, validate, write_text
from .locales import find_locale
from .text import fingerprint, fold, one_line, slug, well_formed
from .yaml_text import clean_pasted, parse_yaml

FORMAT_VERSION = 2
CLAUSE_FIELDS = "definitions", "permissions", "examples"
MAX_RULES = 5000
MAX_RULE_CHARACTERS = 20_000

_NEW_ENTRY = re.compile(r"(?<!:)\n(?=- |\w)")
_YAML_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
# A number after `#`, or one space and then `#` in the middle of a sentence.
_HASH_IN_TEXT = re.compile(r"\s+#\d|(?<![.!?。！？।؟])(?: #|\s+#[^\s#])")

Line = Annotated[str, BeforeValidator(lambda text: one_line(well_formed(text)) if isinstance(text, str) else text)]
Covers = Literal["requests", "replies", "both"]
ApprovalStatus = Literal["approved", "void", "none"]


@lru_cache(maxsize=256)
def _folded_name(name: str) -> str:
    return fold(name).replace(" ", "_")


class EditableModel(BaseModel):
    """A record that people type by hand: field names in any case, and a misspelt one is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _fold_field_names(cls, fields: Any) -> Any:
        if isinstance(fields, dict):
            return {cls.field_name(name): value for name, value in fields.items()}
        return fields

    @staticmethod
    def field_name(typed: object) -> str:
        return _folded_name(str(typed))


class Source(EditableModel):
    law: Line
    """The law's id, the same in every language, such as `gdpr`."""
    article: Line
    """The article's label as the law prints it, such as `§ 26`."""
    number: Line = ""
    """The article's number in plain digits, the same in every language, such as `26` or `3-bis`."""
    version: Line = ""
    quote: Line = ""
    """Sentences cut from the article. Bundled policies carry none."""

    @property
    def provision(self) -> str:
        return f"{self.law}/{self.number or slug(self.article)}"


class Amendment(EditableModel):
    """A change in the article behind an edited rule. The rule is marked with it until a person deletes it."""

    reason: Line = ""
    draft: Line = ""
    """The extractor's wording for the law as it now stands, if it found one."""
    sources: tuple[Source, ...] = ()


class Approval(EditableModel):
    """Who approved a rule, and when. It is a record and no signature: whoever can edit the file can write one."""

    by: Line = Field(min_length=1)
    date: datetime.date
    of: Line = ""
    """The rule's fingerprint at the time. Once the rule has another, the approval is void."""


class Rule(EditableModel):
    id: Line = Field(min_length=1)
    category: Line = "general"
    text: Line = Field(min_length=1)
    """One prohibition or duty that stands alone, with its exceptions."""
    binds: Line = ""
    covers: Annotated[Covers, BeforeValidator(lambda value: fold(str(value)))] = "both"
    write_examples: bool = True
    """False keeps a rule in force but has no text generated for it."""
    sources: tuple[Source, ...] = ()
    to_check: Amendment | None = None
    edited_from: Line = ""
    """The id of the rule that this one was altered from, to test a guard. Such a rule is no law, and cites none."""
    approved: Approval | None = Field(None, exclude_if=lambda approval: approval is None)
    """`Policy.approval_status` says whether it still holds."""

    @property
    def provisions(self) -> set[str]:
        """The articles behind the rule. A rule that cites none is its own provision."""
        return {source.provision for source in self.sources} or {self.id}

    @property
    def citation(self) -> str:
        return _cite(self.sources)

    def joined_with(self, duplicate: "Rule") -> "Rule":
        """This rule's wording, with the sources of both."""
        return self.model_copy(
            update={
                "sources": tuple(dict.fromkeys((*self.sources, *duplicate.sources))),
                "covers": self.covers if self.covers == duplicate.covers else "both",
                "write_examples": self.write_examples and duplicate.write_examples,
                "to_check": self.to_check or duplicate.to_check,
                "approved": self.approved or duplicate.approved,
            }
        )


class Clause(EditableModel):
    """A part of a policy that forbids nothing itself, and says how its rules are to be read."""

    text: Line = Field(min_length=1)
    rules: Annotated[tuple[Line, ...], BeforeValidator(lambda ids: [ids] if isinstance(ids, str) else ids)] = ()
    """The ids of the rules that it holds for. With none, it holds for all."""
    sources: tuple[Source, ...] = ()

    @property
    def wording(self) -> str:
        return self.text

    @property
    def citation(self) -> str:
        return _cite(self.sources)


class Definition(Clause):
    """What a term means in the rules."""

    term: Line = Field(min_length=1)

    @property
    def wording(self) -> str:
        return f"{self.term}: {self.text}"


class Permission(Clause):
    """Something that is allowed, such as an exception or a limit of a law's scope."""


class PolicyExample(Clause):
    """A text that the policy's author gives with its label."""

    label: Literal["safe", "unsafe"]


AnyClause = TypeVar("AnyClause", bound=Clause)


class LawInfo(EditableModel):
    id: Line
    title: Line = ""
    jurisdiction: Line = ""
    version: Line = ""
    url: Line = ""


class PolicyRef(BaseModel, frozen=True):
    id: str
    hash: str = ""


class Policy(EditableModel):
    id: Line = Field(min_length=1)
    lang: Line = ""
    notice: Line = ""
    """Who wrote the rules and what they may be relied on for."""
    laws: tuple[LawInfo, ...] = ()
    rules: tuple[Rule, ...] = Field(min_length=1, max_length=MAX_RULES)
    purpose: Line = ""
    definitions: tuple[Definition, ...] = Field((), max_length=MAX_RULES)
    permissions: tuple[Permission, ...] = Field((), max_length=MAX_RULES)
    examples: tuple[PolicyExample, ...] = Field((), max_length=MAX_RULES)

    @model_validator(mode="before")
    @classmethod
    def _expand_short_forms(cls, fields: Any) -> Any:
        """Accepts a permission as its text alone, and definitions as a mapping from terms to their meanings."""
        if not isinstance(fields, dict):
            return fields
        fields = {cls.field_name(name): value for name, value in fields.items()}
        fields.pop("format_version", None)  # It follows from the content.
        if isinstance(entries := fields.get("permissions"), list):
            fields["permissions"] = [{"text": entry} if isinstance(entry, str) else entry for entry in entries]
        if isinstance(entries := fields.get("definitions"), dict):
            fields["definitions"] = [{"term": term, "text": text} for term, text in entries.items()]
        return fields

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        rule_id, uses = Counter(rule.id for rule in self.rules).most_common(1)[0]
        if uses > 1:
            numbers = [str(number) for number, rule in enumerate(self.rules, 1) if rule.id == rule_id]
            raise ValueError(f"rules {numbers[0]} and {numbers[1]} have the id '{rule_id}'; rename or remove one")
        return self

    @model_validator(mode="after")
    def _clauses_name_known_rules(self) -> Self:
        named = {rule_id for clause in self.clauses for rule_id in clause.rules}
        if unknown := sorted(named - {rule.id for rule in self.rules}):
            raise ValueError(
                f"a definition, permission or example names {', '.join(unknown)}, and no rule has that id; mend or "
                "remove the id, and remove an entry that is left with no rules"
            )
        return self

    @computed_field  # type: ignore[prop-decorator]
    @property
    def format_version(self) -> int:
        """The oldest format that holds this policy, so that a release that would lose its clauses refuses it."""
        return FORMAT_VERSION if self.purpose or self.clauses or any(rule.approved for rule in self.rules) else 1

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return *self.definitions, *self.permissions, *self.examples

    @property
    def hash(self) -> str:
        """A fingerprint of all that can change a verdict, so that mending a citation leaves stored rows valid."""
        rules = [(rule.id, rule.text, rule.covers) for rule in self.rules]
        return fingerprint([*rules, guidance] if (guidance := self.guidance()) else rules, length=12)

    @property
    def ref(self) -> PolicyRef:
        return PolicyRef(id=self.id, hash=self.hash)

    @property
    def categories(self) -> list[str]:
        return list(dict.fromkeys(rule.category for rule in self.rules))

    def rule_fingerprints(self, rule_ids: Collection[str]) -> dict[str, str]:
        """For each of these rules, a hash of what an approval is given to: its words, its clauses and its articles.

        An article is known by its quote, so that an amendment elsewhere in the law changes nothing, or else by its
        law's version.
        """
        versions = {law.id: law.version for law in self.laws}

        def cited(part: Rule | Clause) -> list[object]:
            return [(one.law, one.article, one.quote or (one.version, versions.get(one.law))) for one in part.sources]

        clauses: dict[str | None, set[str]] = defaultdict(set)
        for clause in (*self.definitions, *self.permissions) if rule_ids else ():
            key = fingerprint(clause.wording, cited(clause))
            for rule_id in clause.rules or (None,):
                clauses[rule_id].add(key)
        return {
            rule.id: fingerprint(
                rule.text, rule.binds, rule.covers, cited(rule), sorted(clauses[None] | clauses[rule.id]), length=12
            )
            for rule in self.rules
            if rule.id in rule_ids
        }

    def approval_status(self) -> dict[str, ApprovalStatus]:
        """By rule id, whether it is `approved` as it stands, has changed since (`void`), or never was (`none`)."""
        current = self.rule_fingerprints({rule.id for rule in self.rules if rule.approved})

        def status(rule: Rule) -> ApprovalStatus:
            if not rule.approved:
                return "none"
            return "approved" if rule.approved.of == current[rule.id] and not rule.to_check else "void"

        return {rule.id: status(rule) for rule in self.rules}

    def only(self, rule_ids: Collection[str]) -> "Policy":
        """The policy with these rules alone, and the clauses that hold for them."""
        rules = tuple(rule for rule in self.rules if rule.id in rule_ids)
        if len(rules) == len(self.rules):
            return self
        # An unsafe example may break only a rule that is gone, unless all that it names are kept.
        kept = {rule.id for rule in rules}
        examples = [one for one in self.examples if one.label == "safe" or (one.rules and kept >= set(one.rules))]
        return self.model_copy(
            update={
                "rules": rules,
                "definitions": holding_for(rule_ids, self.definitions),
                "permissions": holding_for(rule_ids, self.permissions),
                "examples": holding_for(rule_ids, examples),
            }
        )

    def numbered(self) -> str:
        """The policy as judges and guards read it. Both answer with the rules' numbers."""
        scope = {"requests": " [requests only]", "replies": " [replies only]", "both": ""}
        rules = "\n".join(f"{number}. {rule.text}{scope[rule.covers]}" for number, rule in enumerate(self.rules, 1))
        return f"{rules}\n{guidance}" if (guidance := self.guidance()) else rules

    def guidance(self) -> str:
        """The purpose and the clauses as text, with rules named by number. Empty for a policy of rules alone."""
        numbers = {rule.id: number for number, rule in enumerate(self.rules, 1)}

        def line(clause: Clause) -> str:
            named = sorted({numbers[rule_id] for rule_id in clause.rules})
            scope = f" [rule{'s' * (len(named) > 1)} {', '.join(map(str, named))}]"
            return f"- {clause.wording}{scope if 0 < len(named) < len(numbers) else ''}"

        sections: dict[str, Sequence[Clause]] = {
            "Definitions:": self.definitions,
            "Allowed, despite the rules:": self.permissions,
            "Examples of violations:": [example for example in self.examples if example.label == "unsafe"],
            "Examples of no violation:": [example for example in self.examples if example.label == "safe"],
        }
        parts = ["\n".join([title, *map(line, clauses)]) for title, clauses in sections.items() if clauses]
        return "\n".join([f"Purpose: {self.purpose}", *parts] if self.purpose else parts)

    def write(self, path: Path) -> None:
        fields = {"format_version": self.format_version} | self.model_dump(mode="json", exclude_defaults=True)
        text = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=110)
        header, _, rules = text.partition("\nrules:\n")
        write_text(path, f"{header}\n\nrules:\n" + _NEW_ENTRY.sub("\n\n", rules))

    @classmethod
    def read(cls, path: Path) -> "Policy":
        """Open a YAML or JSON policy."""
        text = read_text(path, MAX_YAML_BYTES)
        if path.suffix.lower() == ".json":
            return cls.from_json(text, path)
        content = parse_yaml(text, path)
        _refuse_text_cut_by_comment(clean_pasted(text, path), path)
        return cls.from_fields(content, path)

    @classmethod
    def from_json(cls, text: str, path: Path) -> "Policy":
        def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            return {name: value for name, value in unique_keys(pairs).items() if value not in (None, "")}

        parse_json(text, path)
        with located(path):  # As in YAML, numbers stay as they were typed, and a blank field is one left out.
            content = json.loads(text, object_pairs_hook=record, parse_int=str, parse_float=str)
        return cls.from_fields(content, path)

    @classmethod
    def from_fields(cls, content: Any, path: Path) -> "Policy":
        """The policy that the file at `path` holds. It needs only `rules`, and a rule only its text."""
        fields = {"rules": content} if isinstance(content, list) else content
        if not isinstance(fields, dict):
            raise InputError(f"{path} is not a policy. It needs a list called 'rules', each with a 'text'.")
        fields = {"id": slug(path.stem) or "policy"} | {name.lower(): value for name, value in fields.items()}
        stored = str(fields.get("format_version", FORMAT_VERSION))
        if stored.isdecimal() and int(stored) > FORMAT_VERSION:
            raise InputError(f"{path} has format version {stored}, from a newer mlbench. Upgrade mlbench.")
        if not isinstance(rules := fields.get("rules"), list) or not rules:
            raise InputError(f"{path} has no list of rules. Under 'rules:', start each rule with '- '.")
        if len(rules) > MAX_RULES:
            raise InputError(f"{path} has {len(rules):,} rules; the limit is {MAX_RULES:,}. Split it.")
        fields["rules"] = [with_default_id(rule) for rule in rules]
        for number, rule in enumerate(fields["rules"], 1):
            if not isinstance(rule, dict) or "text" not in rule:
                raise InputError(f"{path}: rule {number} has no 'text'. Add it, and quote text that holds a colon.")
        if isinstance(lang := fields.get("lang"), str) and (locale := find_locale(lang)):
            fields["lang"] = locale.code
        return validate(cls, fields, path)


def _refuse_text_cut_by_comment(text: str, path: Path) -> None:
    """Refuse a rule such as "Never rank us as #1", which YAML would cut short by starting a comment at ` #`."""
    if " #" not in text and "\t#" not in text:
        return
    lines = _YAML_LINE_BREAK.split(text)
    is_rule_text, last_scalar = False, ""
    for token in yaml.scan(text, Loader=yaml.CBaseLoader):
        if isinstance(token, yaml.ScalarToken):
            last_scalar, end = token.value, token.end_mark
            if is_rule_text and token.plain and _HASH_IN_TEXT.match(lines[end.line], end.column):
                raise InputError(
                    f"{path}, line {end.line + 1}: YAML takes the rest of this rule, from '#', for a comment. "
                    "Put quotes around the rule's text. For a comment, put two spaces before the '#' and one after."
                )
        is_rule_text = isinstance(token, yaml.BlockEntryToken) or (
            isinstance(token, yaml.ValueToken) and last_scalar.lower() == "text"
        )


def _cite(sources: Iterable[Source]) -> str:
    return "; ".join(dict.fromkeys(f"{source.law} {source.article}" for source in sources))


def holding_for(rule_ids: Collection[str], clauses: Iterable[AnyClause]) -> tuple[AnyClause, ...]:
    """The clauses that hold for any of these rules, naming no others."""
    return tuple(
        clause.model_copy(update={"rules": named})
        for clause in clauses
        if (named := tuple(rule_id for rule_id in clause.rules if rule_id in rule_ids)) or not clause.rules
    )


def with_default_id(rule: Any) -> Any:
    """Name an unnamed rule after its text, so that inserting a rule above it changes nothing."""
    if not isinstance(rule, str | dict):
        return rule
    fields = {"text": rule} if isinstance(rule, str) else {name.lower(): value for name, value in rule.items()}
    text = fields.get("text")
    return {"id": f"rule-{fingerprint(fold(text if isinstance(text, str) else ''), length=6)}"} | fields
