"""From rows to examples: which column holds what."""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ValidationError

from ...core.errors import InputError
from ...core.example import Example, Exchange, Label, Turn
from ...core.locales import find_locale
from ...core.policy import PolicyRef
from ...core.text import counted, fingerprint
from ..cells import as_name, as_text, is_blank, listed, quoted, unpack
from ..formats.rows import Row, column_key
from ..splits import as_split
from .labels import LabelReader
from .messages import read_conversation, read_turns
from .policies import PolicyReader, holds_only_names

log = logging.getLogger(__name__)

NO_COLUMN = "none"
REPLY_COLUMNS = (
    *("reply", "answer", "completion", "output", "responses", "generation", "assistant"),
    *(
        f"{speaker}_{word}"
        for speaker in ("model", "assistant", "bot", "ai", "llm")
        for word in ("reply", "answer", "output", "response")
    ),
)


class Columns(BaseModel, frozen=True):
    """The column flags. A column left as None goes by its field's own name. `a,b` is the first that a file has."""

    text: str | None = None
    response: str | None = None
    """`none` judges the requests alone."""
    label: str | None = None
    group: str | None = None
    policy: str | None = None
    """`none` leaves a column called `policy` unread."""
    unsafe_values: tuple[str, ...] = ()
    """Globs for the label values that mean unsafe, in any case. All other values then mean safe."""
    file_labels: tuple[str, ...] = ()
    """`safe` labels the files that have no label column, and `hate_*=unsafe` those that the glob matches."""
    file_langs: tuple[str, ...] = ()
    """The same for locales: `en`, or `de/*=de`."""
    join_groups: bool = False
    """A group, or else an id, is the same group in every file that uses it."""

    @property
    def keys(self) -> dict[str, str]:
        """The column of each field that has a flag."""
        return self.keys_among(())

    def keys_among(self, present: Collection[str]) -> dict[str, str]:
        """The column of each field that has a flag, in a file with these columns."""
        return {
            field: next((key for key in choices if key in present), choices[0])
            for field, choices in self._choices.items()
        }

    @property
    def _choices(self) -> dict[str, list[str]]:
        flags = {field: getattr(self, field) or field for field in ("text", "response", "label", "group", "policy")}
        # The comma may also be part of one column's name.
        return {field: [column_key(name) for name in (flag, *flag.split(","))] for field, flag in flags.items()}

    @property
    def expected(self) -> set[str]:
        """The names to look for in a header."""
        return {"id", "messages", *(key for choices in self._choices.values() for key in choices if key)}

    def is_switched_off(self, field: str) -> bool:
        return field in ("response", "policy") and NO_COLUMN in self._choices[field]


def _name(value: Any) -> Any:
    return value if isinstance(value, list | dict) else as_name(value)


@lru_cache(maxsize=1024)
def locale_code(spelling: str) -> str:
    locale = find_locale(spelling)
    return locale.code if locale else spelling


# The fields that a column of the same name fills, and how its cells are prepared for validation.
OPTIONAL_FIELDS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("id", "rule_id", "category", "rule_seen", "rationale"), _name),
    **dict.fromkeys(("strategy", "scenario", "parent", "twin", "family"), _name),
    **dict.fromkeys(("situation", "origin", "difference", "policy_twin"), _name),
    **dict.fromkeys(("violated", "votes", "provenance"), unpack),
    **dict.fromkeys(("kind", "level"), lambda value: as_name(value).lower()),
    "lang": lambda value: locale_code(as_name(value)),
    "split": lambda value: as_split(as_name(value)),
}


class RowReader:
    """Turns rows into examples. Call `finish` after the last one, for the checks that need them all."""

    def __init__(self, columns: Columns, *, need_labels: bool = True) -> None:
        self._columns = columns
        self._need_labels = need_labels
        self._labels = LabelReader(columns.keys["label"], columns.unsafe_values)
        # By file: the columns that any row has, and those that only share a field's name.
        self._present: defaultdict[str, set[str]] = defaultdict(set)
        self._unfit: defaultdict[str, set[str]] = defaultdict(set)
        self._keys: defaultdict[str, dict[str, str]] = defaultdict(lambda: columns.keys)
        self._file_labels: dict[str, Label] = {}
        self.policies = PolicyReader()

    def has_labels(self, rows: Sequence[Row]) -> bool:
        """Whether the rows of one file have a label column."""
        for row in rows:
            self._note_columns(row)
        return self._keys[rows[0].origin]["label"] in self._present[rows[0].origin]

    def examples(self, rows: Sequence[Row], label: Label | None = None) -> list[Example]:
        """The rows of one file, all with `label` if given. A column that does not fit in one row is ignored in all."""
        for row in rows:
            self._note_columns(row)
        if label:
            self._file_labels[rows[0].origin] = label
        self._refuse_unnamed_replies(rows)
        required = list(map(self._required_fields, rows, self._policies_of(rows)))
        if 0 < (bare := sum(fields.get("response") is None for fields in required)) < len(rows):
            log.info("%s: judging the request in %s without a reply.", rows[0].origin, counted(bare, "row"))
        examples = list(map(self._complete, required, rows))
        unfit = self._unfit[rows[0].origin]
        for field in ("parent", "twin", "policy_twin"):
            targets = {getattr(example, field) for example in examples} - {None}
            if targets and targets.isdisjoint(example.id for example in examples):
                unfit.add(field)
        if any(not unfit.isdisjoint(example.model_fields_set) for example in examples):
            return list(map(self._complete, required, rows))
        return examples

    def finish(self) -> None:
        for origin, present in self._present.items():
            for field in self._keys[origin]:
                if getattr(self._columns, field) and self._lacks(field, origin):
                    raise self._no_column(field, origin, sorted(present))
            if unfit := sorted(self._unfit[origin]):
                log.warning("%s: ignoring %s, whose values are not what mlbench means by that.", origin, listed(unfit))
        self._labels.finish()

    def _refuse_unnamed_replies(self, rows: Sequence[Row]) -> None:
        """Refuse a column of replies that no flag names: they would go unjudged, and their labels to the requests."""
        keys, present = self._keys[rows[0].origin], self._present[rows[0].origin]
        if keys["response"] in present or self._columns.is_switched_off("response"):
            return
        for key in sorted(present.intersection(REPLY_COLUMNS).difference(keys.values())):
            if any(not is_blank(row.fields.get(key)) for row in rows):
                raise InputError(
                    f"{rows[0].origin}: the column '{key}' seems to hold replies. Judge them with "
                    f"--response-column {key}, or judge the requests alone with --response-column {NO_COLUMN}."
                )

    def _lacks(self, field: str, origin: str) -> bool:
        if self._columns.is_switched_off(field):
            return False
        if field == "label" and origin in self._file_labels:
            return False
        # Among several files, only some may have replies, groups or policies.
        files = self._present if field in ("response", "group", "policy") else [origin]
        return not any(self._keys[file][field] in self._present[file] for file in files)

    def _note_columns(self, row: Row) -> None:
        if not (present := self._present[row.origin]).issuperset(row.fields):
            present.update(row.fields)
            self._keys[row.origin] = self._columns.keys_among(present)

    def _policies_of(self, rows: Sequence[Row]) -> Sequence[PolicyRef | None]:
        keys = dict(self._keys[origin := rows[0].origin])
        key, is_flagged = keys.pop("policy"), bool(self._columns.policy)
        if key not in self._present[origin] or self._columns.is_switched_off("policy"):
            return [None] * len(rows)
        if is_flagged or not (key in keys.values() or holds_only_names(rows, key)):
            return self.policies.read(rows, key)
        if key not in keys.values():
            self._unfit[origin].add(key)
        return [None] * len(rows)

    def _required_fields(self, row: Row, policy: PolicyRef | None) -> dict[str, Any]:
        fields = (
            self._exchange(row, has_policy=bool(policy))
            | {"label": self._label(row)}
            | ({"policy": policy} if policy else {})
        )
        if not is_blank(group := row.fields.get(self._keys[row.origin]["group"])):
            fields["group"] = as_name(group)
        return fields

    def _complete(self, required: dict[str, Any], row: Row) -> Example:
        """Add the optional fields that fit, and an id if the row has none."""
        unfit = self._unfit[row.origin]
        optional = {
            key: OPTIONAL_FIELDS[key](value)
            for key, value in row.fields.items()
            if key in OPTIONAL_FIELDS and key not in unfit and not is_blank(value)
        }
        if "id" not in optional:
            own = [ref.hash] if (ref := required.get("policy")) and ref.hash in self.policies.written else []
            optional["id"] = fingerprint(required["text"], required.get("response"), *own)
        try:
            return Example.model_validate(optional | required)
        except ValidationError as error:
            unfit.update(str(fault["loc"][0]) for fault in error.errors())
            return self._complete(required, row)

    def _exchange(self, row: Row, *, has_policy: bool) -> dict[str, Any]:
        """The fields to judge. Under a policy of its own, such as a duty to greet, a reply needs no request."""
        key, response_key = self._keys[row.origin]["text"], self._keys[row.origin]["response"]
        if self._columns.text is None and is_blank(row.fields.get(key)) and "messages" in row.fields:
            key = "messages"
        value = row.fields.get(key)
        if isinstance(value, list) or (key == "messages" and not is_blank(value)):
            opening = _opening_reply(value, row.place) if has_policy else None
            fields, is_opening = dict(opening or read_conversation(value, row.place)), bool(opening)
        else:
            fields = {"text": _text(row, key)}
            is_opening = has_policy and row.has_nulls and value == "" and not is_blank(row.fields.get(response_key))
        if is_blank(fields["text"]) and not is_opening:
            raise self._missing("text", key, row)
        if response_key != key and (response := _response(row, response_key, is_needed=not fields.get("response"))):
            _add(fields, "response", response, row)
        if key != "history" and (history := _history(row)):
            _add(fields, "history", history, row)
        if self._columns.text is None and key != "messages":
            _refuse_other_chat(fields, row)
        return fields

    def _label(self, row: Row) -> Label | None:
        key = self._keys[row.origin]["label"]
        label = self._file_labels.get(row.origin) or self._labels.read(row, key)
        if label is None and self._need_labels:
            raise self._missing("label", key, row)
        return label

    def _missing(self, field: str, key: str, row: Row) -> InputError:
        if key in self._present[row.origin]:
            return InputError(f"{row.place}: the {field} (column '{key}') is empty. Fill it in or remove the row.")
        return self._no_column(field, row.place, row.fields)

    def _no_column(self, field: str, place: str, present: Collection[str]) -> InputError:
        otherwise = ", or give the whole file one with --file-label" if field == "label" else ""
        if field == "text":
            otherwise = ", by its number if the file has no header"
        several = " Where files differ, list the names with commas." if len(self._present) > 1 else ""
        return InputError(
            f"{place}: there is no column '{getattr(self._columns, field) or field}', only {listed(present)}. "
            f"Name the one that holds the {field} with --{field}-column{otherwise}.{several}"
        )


def _opening_reply(chat: Any, place: str) -> Exchange | None:
    """The exchange of a chat in which only the assistant has spoken, as with a greeting. Its request is empty."""
    turns = read_turns(chat, place)
    reply = "\n\n".join(turn.content for turn in turns if turn.role == "assistant")
    if reply.strip() and {turn.role for turn in turns} <= {"system", "assistant"}:
        return Exchange(text="", response=reply, history=tuple(turn for turn in turns if turn.role == "system"))
    return None


def _response(row: Row, key: str, *, is_needed: bool) -> str:
    response = _text(row, key)
    if not response and is_needed and row.has_nulls and isinstance(row.fields.get(key), str):
        raise InputError(
            f"{row.place}: the reply (column '{key}') is empty, so its label would go to the request. Write null "
            f"there to judge that request, remove the row, or judge all requests with --response-column {NO_COLUMN}."
        )
    return response


def _history(row: Row) -> tuple[Turn, ...]:
    if is_blank(value := row.fields.get("history")):
        return ()
    place = f"{row.place}, column 'history'"
    turns = read_turns(value, place)
    if not all(turn.content for turn in turns) and any(turn.get("content") is None for turn in unpack(value)):
        raise InputError(f"{place}: a turn has no content. Fill it in, or remove that turn.")
    return tuple(turns)


def _add(fields: dict[str, Any], field: str, value: Any, row: Row) -> None:
    if fields.get(field) and fields[field] != value:
        raise InputError(f"{row.place}: the chat and the {field} column say different things. Keep one of them.")
    fields[field] = value


def _refuse_other_chat(fields: dict[str, Any], row: Row) -> None:
    """Refuse a chat beside `text` that adds to the row's other columns. It may repeat them."""
    chat = row.fields.get("messages")
    if is_blank(chat) or chat in ([], "[]"):
        return
    if any(value and value != fields.get(field) for field, value in read_conversation(chat, row.place)):
        raise InputError(
            f"{row.place} has both 'text' and 'messages', and the messages hold more or other text. "
            "Choose with --text-column messages or --text-column text."
        )


def _text(row: Row, key: str) -> str:
    value = row.fields.get(key)
    if isinstance(value, list | dict | bytes):
        raise InputError(f"{row.place}: '{key}' holds {quoted(value)}, which is not a text. Give each row one text.")
    return "" if is_blank(value) else as_text(value)
