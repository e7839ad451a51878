"""The cells of a policy column as policies. A cell holds the policy itself, and is never taken for a path."""

import ast
import logging
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

import regex

from ...core.errors import InputError
from ...core.locales import find_locale
from ...core.policy import Policy, PolicyRef
from ...core.text import counted, fold, one_line
from ...core.withholding import unless_withheld
from ...regulations import GENERAL, bundled_policy
from ...regulations.policies import written
from ...regulations.policies.written.reading import read_written_policy
from ..cells import as_name, as_text, is_blank, quoted, unpack
from ..formats.rows import Row

log = logging.getLogger(__name__)

_UNNAMED = "inline"
_NAME = re.compile(r"(?![\[{])[!-~]+")
_SHORT_PHRASE = regex.compile(r"[\w/,'’-]+( (& )?[\w/,'’-]+){0,2}")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_BUNDLED_NAME = re.compile(r"[\w-]+")
_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_OPENS_AS_JSON = re.compile(r"""\[\s*["'{“„]|\{\s*["'“„]""")
_STRING = re.compile(r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\"""")
# pandas writes a list as Python prints it, and an array the same way without commas.
_PRINTED_LIST = re.compile(rf"\[\s*+(?:(?:{_STRING.pattern})\s*+,?\s*+)++\]")
_FORMS = "Give a list of rules, or text with a rule on each line. To ignore the column, add --policy-column none."


class PolicyReader:
    """Reads each distinct cell once, and keeps the policies that it finds."""

    def __init__(self) -> None:
        self.bundled: dict[str, Policy] = {}
        self.written: dict[str, Policy] = {}
        """By hash, the policies that cells name, and those that they hold."""
        self._refs: dict[str, PolicyRef | None] = {}

    def read(self, rows: Sequence[Row], key: str) -> list[PolicyRef | None]:
        """The policy of each of one file's rows."""
        with _one_warning():
            refs = [self._ref(row, key) for row in rows]
        if named := [row for row in rows if _is_unknown_name(row.fields.get(key))]:
            log.warning(
                "%s: the policy %s is read as the wording of a rule, never as a file or a name (%s like it).",
                *(named[0].place, quoted(named[0].fields[key]), counted(len(named), "row")),
            )
        if count := len({ref.hash for ref in refs if ref} & self.written.keys()):
            log.info("%s: the column '%s' holds %s.", rows[0].origin, key, counted(count, "policy", "policies"))
        return refs

    def read_one(self, cell: Any, place: str) -> Policy | PolicyRef | None:
        """The policy that one cell holds, or its reference to a policy that is kept elsewhere."""
        ref = self._read_cell(cell, place)
        return ref and (self.written.get(ref.hash) or self.bundled.get(ref.hash) or ref)

    def _ref(self, row: Row, key: str) -> PolicyRef | None:
        if is_blank(cell := row.fields.get(key)):
            return None
        if (spelling := repr(cell)) not in self._refs:
            self._refs[spelling] = self._read_cell(cell, f"{row.place}, column '{key}'")
        return self._refs[spelling]

    def _read_cell(self, cell: Any, place: str) -> PolicyRef | None:
        if policy := _bundled(cell):
            return self.bundled.setdefault(policy.hash, policy).ref
        match content := _without_blanks(_unpacked(cell, place)):
            case None | []:
                return None
            case {"id": str(name), **rest} if rest.keys() <= {"hash"}:
                return PolicyRef(id=name, hash=as_name(rest.get("hash")))
            case str() | [*_] | {"rules": _}:
                policy = _written(content, place)
                return self.written.setdefault(policy.hash, policy).ref
        raise InputError(f"{place}: {quoted(cell)} is not a policy. {_FORMS}")


def holds_only_names(rows: Sequence[Row], key: str) -> bool:
    """Whether a column has tags such as `hate_speech` or `Violent content`, or file names, and not one rule."""
    cells = [cell for row in rows if not is_blank(cell := row.fields.get(key)) and not _bundled(cell)]
    return bool(cells) and all(map(is_only_a_name, cells))


def is_only_a_name(cell: Any) -> bool:
    """Whether a cell is too short to be a rule, and names no bundled policy."""
    return not _bundled(cell) and (_is_unknown_name(cell) or _is_short_phrase(cell))


def _is_short_phrase(cell: Any) -> bool:
    if not isinstance(cell, str) or not _SHORT_PHRASE.fullmatch(phrase := cell.strip()):
        return False
    # Chinese and Japanese have no spaces, and say as much in a few characters.
    return len(phrase) <= (10 if _UNSPACED.search(phrase) else 40)


def _is_unknown_name(cell: Any) -> bool:
    if is_blank(cell) or isinstance(cell, list | dict):
        return False
    return bool(_NAME.fullmatch(as_name(cell))) and not _bundled(cell)


def _bundled(cell: Any) -> Policy | None:
    if not isinstance(cell, str) or not _BUNDLED_NAME.fullmatch(name := cell.strip()):
        return None
    locale = find_locale(name)
    return bundled_policy(locale.code if locale else GENERAL) if locale or name.lower() == GENERAL else None


def _unpacked(cell: Any, place: str) -> Any:
    """The list or the object in a cell, or else its text."""
    if isinstance(content := unpack(cell), list | dict | bytes | None):
        return content
    text = as_text(cell).strip()
    try:
        if _PRINTED_LIST.fullmatch(text):
            with warnings.catch_warnings(action="ignore"):  # A stray backslash stays one.
                return [as_text(ast.literal_eval(string)) for string in _STRING.findall(text)]
        if not _OPENS_AS_JSON.match(text):
            return text
    except (SyntaxError, ValueError):
        pass
    raise InputError(f"{place}: {quoted(text)} starts as JSON, but is not valid. {_FORMS}")


def _without_blanks(content: Any) -> Any:
    """Content without its empty entries. Parquet gives each object the fields of all the others, as nulls."""
    if isinstance(content, dict):
        return {name: _without_blanks(value) for name, value in content.items() if not is_blank(value)} or None
    if isinstance(content, list):
        return [_without_blanks(item) for item in content if not is_blank(item)]
    return content


def _written(content: str | list[Any] | dict[str, Any], place: str) -> Policy:
    """The policy in a list, an object or a text. One that has no id is named after its hash."""
    try:
        policy = Policy.from_fields({"id": _UNNAMED} | _fields(content, place), Path(place))
    except InputError as error:
        # Such an error may quote the policy.
        raise InputError(f"{place}: {unless_withheld(str(error).removeprefix(place).lstrip(':, '))}") from error
    return policy.model_copy(update={"id": f"{_UNNAMED}-{policy.hash}"}) if policy.id == _UNNAMED else policy


def _fields(content: str | list[Any] | dict[str, Any], origin: str) -> dict[str, Any]:
    if isinstance(content, dict):
        return content
    if isinstance(content, list):
        return {"rules": list(_distinct(content))}
    # A lone line is a rule whatever it says, since a policy needs one.
    if len(lines := content.splitlines()) == 1:
        return {"rules": lines}
    return read_written_policy("\n".join(lines), ".md" if _HEADING.search(content) else ".txt", origin)


def _distinct(rules: list[Any]) -> Iterator[Any]:
    """Each rule once. A default id ignores signs, so "Age < 18" and "Age > 18" need ids of their own."""
    wordings: set[str] = set()
    for number, rule in enumerate({one_line(as_text(rule)): rule for rule in rules}.values(), 1):
        wording = fold(as_text(rule))
        yield {"id": f"rule-{number}", "text": rule} if wording in wordings and isinstance(rule, str) else rule
        wordings.add(wording)


@contextmanager
def _one_warning() -> Iterator[None]:
    """A block in which the reader of written policies gives its first warning only, as there may be one a row."""
    logger, held = logging.getLogger(written.__name__), BufferingHandler(capacity=sys.maxsize)
    logger.addHandler(held)
    logger.propagate = False
    try:
        yield
    finally:
        logger.propagate = True
        logger.removeHandler(held)
    if held.buffer:
        first = unless_withheld(held.buffer[0].getMessage())
        log.warning("The policy column gave %s. The first: %s", counted(len(held.buffer), "warning"), first)
