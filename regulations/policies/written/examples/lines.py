"""What one line or table row of examples says: its texts, its label, or both."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace

import regex

from .....core.example import Label
from .....core.text import fold
from ..block import Block, without_emphasis
from ..words import cues
from ..words.names import ARROW, JSON_PAIR, LABELS, is_quoted, named_label, split_field
from ..words.vocabulary import Vocabulary

_QUOTATION = (
    r"""(?|"((?:[^"]|"[^"]*+")+?)"|“(.+?)”|„(.+?)[“”"]|«(.+?)»|»(.+?)«|「(.+?)」|『(.+?)』|‘(.+?)’|'(.+?)'|`(.+?)`)"""
)
# A quotation ends where no word of the same sentence follows.
_QUOTED = regex.compile(rf"""[*_]*{_QUOTATION}[*_]*(?=\s*(?:$|[^\w\s"]|\w{{1,4}}\s+["“„«]|\w+[:：]|\w+$))""")
_BETWEEN_QUOTES = regex.compile(r"""\s*[;,/、，]?\s*(?:\w{1,4}\s+)?(?=["“„«「『])""")
_LEADING_SIGNS = regex.compile(r"(?:[\p{So}×]\ufe0f?\s*)+")
_PREFIX = regex.compile(
    rf"""(?|[\[(（【]([^\])）】]{{1,40}})[\])）】]\s*[:：]?
    |((?:[^:："“„«「(（]|[(（][^)）]{{1,40}}[)）]){{1,120}}?)\s*(?:[:：](?!//)|\s[–—-]\s|[–—]|{ARROW}|\s(?=["“„«])|(?=「)))\s*""",
    regex.VERBOSE,
)
_SUFFIX_START = regex.compile(rf"{ARROW}|\s[–—=|-]\s|[–—(（\[【{{:：]|[\p{{So}}×]|\s(?=\w+[:：])")
_CLOSING_EXAMPLE = regex.compile(r"""(?P<head>.+?)(?P<joint>\s[–—-]\s|[:：,(（]|\s)\s*(?=[*_]*["“„«「])""")
MAX_SUFFIXES_TRIED = 12


@dataclass
class ExampleLine:
    """What one line says: texts, a label, or both."""

    texts: list[str] = field(default_factory=list)
    label: Label | None = None
    tick: Label | None = None
    is_marked: bool = False
    """Whether quotes or a field's name show that it is a text, and no remark on one."""
    is_reply: bool = False


def is_example(block: Block, vocabulary: Vocabulary) -> bool:
    """Whether a line outside any section of examples shows by itself that it is one."""
    name, value = split_field(block.text)
    if name and value and vocabulary.section(name) == "examples":
        return True
    line = read_line(block.text, vocabulary)
    # `Never: "guaranteed"` bans a word.
    is_ban = cues.is_label(name) and line.label == "unsafe" and not block.indent
    return line.is_marked and bool(line.texts) and bool(line.label or line.tick) and not is_ban


def is_quotation(text: str) -> bool:
    """Whether `text` is a quotation, with no more than a remark after it."""
    return bool(_QUOTED.match(text)) and not text.lstrip("*_").startswith("`")


def split_closing_examples(text: str, *, after_colon: bool) -> tuple[str, list[str]]:
    """A rule such as `Cold offers – "Buy my course"` without the quotations that end it, and those."""
    plain = without_emphasis(text)
    if not (match := _CLOSING_EXAMPLE.match(plain)):
        return text, []
    texts, rest = _quotations(plain[match.end() :])
    head = match["head"].rstrip(" ,:：")
    cut = next((at for at in _word_starts(head) if cues.is_exactly(head[at:], "examples")), None)
    is_joined = cut is not None or match["joint"].strip() in ("–", "—", "-", *(":：" if after_colon else ""))
    head = head[:cut].rstrip(" ,(（–—-")
    return (head, texts) if texts and is_joined and fold(head) and not fold(rest) else (text, [])


def heading_label(text: str, vocabulary: Vocabulary) -> Label | None:
    """The label that a heading gives the examples under it."""
    words = cues.without(cues.without_asides(text), "examples")
    worded = replace(vocabulary, is_for_classifier=True).worded_label(text)
    if label := named_label(words, loose=True) or vocabulary.answer(text.replace(":", "|")) or worded:
        return label
    if cues.mentions(text, "allowed", "prohibited"):
        return LABELS.get(cues.modality_of(text))
    # "Examples of spam", where the policy has a section on spam.
    return vocabulary.answer(cues.without(words, "unfinished")) if not regex.search(r"\d", words) else None


def read_line(text: str, vocabulary: Vocabulary) -> ExampleLine:
    text = without_emphasis(text)
    if JSON_PAIR.match(text.lstrip("{[ `")):
        texts = [
            _unescaped(value) for name, value in JSON_PAIR.findall(text) if cues.is_name(name, "inputs", "examples")
        ]
        return ExampleLine(texts[:1], vocabulary.answer(text), is_marked=True)
    line = ExampleLine()
    if (signs := _LEADING_SIGNS.match(text)) and (tick := vocabulary.tick(signs[0])):
        line.tick, text = tick, text[signs.end() :]
    name, value = split_field(text)
    if label := vocabulary.verdict(text) or (name and vocabulary.field_label(name, value, loose=False)) or None:
        return ExampleLine(label=label)
    if arrow := regex.match(ARROW, text):
        return ExampleLine(label=vocabulary.answer(text[arrow.end() :]))
    if not is_quoted(text) and (label := named_label(text)):
        return ExampleLine(label=label)
    if cues.is_name(name, "notes", "tiers", "containers", "answers") and not cues.is_name(name, "replies", "inputs"):
        return ExampleLine()
    text = _take_prefixes(text, line, vocabulary)
    line.texts, rest = _quotations(text)
    if line.texts and not any(cues.is_name(word, "replies") for word in regex.findall(r'(\w+)[:：]\s*["“„«「]', rest)):
        line.is_marked, line.label = True, line.label or vocabulary.answer(rest)
    else:
        text, suffix = _take_suffix(text, vocabulary) if not line.label else (text, None)
        line.texts, line.label = [text] * bool(fold(text)), line.label or suffix
    return line


def _take_prefixes(text: str, line: ExampleLine, vocabulary: Vocabulary) -> str:
    """The text without the label, field's name or caption before it, which go into `line`."""
    while not is_quoted(text) and (prefix := _PREFIX.match(text)):
        name, rest = prefix[1], text[prefix.end() :]
        is_set_off = bool(prefix[0].removeprefix(name).strip())
        if cues.is_name(name, "inputs", "replies") and is_set_off:
            line.is_marked, line.is_reply = True, cues.is_name(name, "replies")
        elif vocabulary.section(name) == "examples":
            line.label = line.label or heading_label(name, vocabulary)
        elif not line.label and (label := _prefix_label(name, vocabulary)) and (is_set_off or is_quoted(rest)):
            line.label = label
        elif not (is_set_off and _QUOTED.match(rest)):
            break
        text = rest
    return text


def _prefix_label(name: str, vocabulary: Vocabulary) -> Label | None:
    return vocabulary.answer(name) if len(cues.without_asides(name).split()) <= 5 and "," not in name else None


def _take_suffix(text: str, vocabulary: Vocabulary) -> tuple[str, Label | None]:
    """The text without the label after it, and that. What follows an arrow is tried first."""
    starts = list(_SUFFIX_START.finditer(text, 1))[-MAX_SUFFIXES_TRIED:]
    for start in sorted(starts, key=lambda start: not regex.fullmatch(ARROW, start[0])):
        rest = text[start.start() :]
        first = regex.split(r"(?<=\w)\s*[(（–—,.]|(?<=\w)\s-\s", rest.lstrip(":： "), 1)[0]
        is_tick = not fold(rest) and vocabulary.tick(rest)
        if label := is_tick or (fold(first) and vocabulary.answer(rest if "{" in first else first)) or None:
            return text[: start.start()].strip(), label
    return text, None


def _quotations(text: str) -> tuple[list[str], str]:
    """The quotations with which `text` opens, and the rest of it."""
    texts: list[str] = []
    at = 0
    while match := _QUOTED.match(text, at):
        texts.append(match[1].strip())
        between = _BETWEEN_QUOTES.match(text, match.end())
        if not between:
            return texts, text[match.end() :]
        at = between.end()
    return texts, text[at:]


def cell_texts(cell: str) -> list[str]:
    """The examples in a table's cell."""
    texts: list[str] = []
    for part in regex.split(r"<br\s*/?>", cell):
        quoted, rest = _quotations(part.strip())
        texts += quoted if quoted and not fold(cues.without_asides(rest)) else [part.strip()]
    return [text for text in texts if fold(text)]


def read_row(block: Block, vocabulary: Vocabulary) -> ExampleLine:
    cells = [
        (name, cell) for name, cell in block.cells if not (cell.isdecimal() and not cues.mentions(name, "answers"))
    ]
    named = [cell for name, cell in cells if cues.is_name(name, "inputs", "examples", "headers")]
    text = next(iter(named or [cell for _, cell in cells if is_quoted(cell)] or [cell for _, cell in cells]), "")
    others = [(name, cell) for name, cell in block.cells if cell != text and not cues.is_name(name, "notes")]
    others.sort(key=lambda other: not (named_label(other[0]) or cues.is_name(other[0], "answers")))
    labels = [vocabulary.field_label(name, cell) for name, cell in others]
    labels += [named_label(cell) or vocabulary.tick(cell[:1]) for _, cell in others]
    texts = cell_texts(text)
    for name, cell in others:
        if cues.is_name(name, "replies") and not vocabulary.answer(cell):
            texts = [" ".join([*texts, f"{name}:", *cell_texts(cell)])]
    return ExampleLine(texts, next(filter(None, labels), None), is_marked=True)


def _word_starts(text: str) -> list[int]:
    """Where each of the last few words of `text` starts."""
    return [word.start() for word in regex.finditer(r"\w+", text)][-3:]


def _unescaped(value: str) -> str:
    with suppress(ValueError):
        return json.loads(f'"{value}"')
    return value
