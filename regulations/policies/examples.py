"""The examples of a written policy, each with its label, wherever its author put that."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import regex

from ...core.errors import InputError
from ...core.example import Label
from ...core.policy import MAX_RULE_CHARACTERS
from ...core.text import fold
from . import cues, sentences
from .assembly import Statement
from .blocks import MAX_HEADING_CHARACTERS, Block, without_emphasis
from .vocabulary import ARROW, JSON_PAIR, Vocabulary, is_placeholder, is_quoted, named_label, split_field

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
class _Line:
    """What one line says: texts, a label, or both."""

    texts: list[str] = field(default_factory=list)
    label: Label | None = None
    tick: Label | None = None
    is_marked: bool = False
    """Whether quotes or a field's name show that it is a text, and no remark on one."""
    is_reply: bool = False


@dataclass
class _Example:
    block: Block
    line: _Line
    heading_label: Label | None
    label_came_first: bool = False


def is_example(block: Block, vocabulary: Vocabulary) -> bool:
    """Whether a line outside any section of examples shows by itself that it is one."""
    name, value = split_field(block.text)
    if name and value and vocabulary.section(name) == "examples":
        return True
    line = _read_line(block.text, vocabulary)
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


def read_examples(
    blocks: Sequence[Block], label: Label | None, vocabulary: Vocabulary, origin: str, *, lenient: bool = False
) -> Iterator[Statement]:
    """The examples in these blocks, with `label` where they have none. A `lenient` reading leaves those out."""
    reader = _Reader(vocabulary)
    reader.read(_whole_texts(blocks, vocabulary, origin))
    for example in reader.examples:
        line, number = example.line, example.block.line_number
        own = line.label or example.heading_label or line.tick
        if lenient and not (own and line.is_marked):
            yield Statement("left out", "", number)
        elif own or label:
            yield from (Statement("example", text, number, label=own or label) for text in line.texts)
        else:
            raise unlabelled(origin, number)
    if reader.unknown_label and not lenient:
        raise unlabelled(origin, reader.unknown_label)
    yield from (Statement("left out", "", number) for number in reader.remarks)


def unlabelled(origin: str, line_number: int) -> InputError:
    return InputError(
        f"{origin}, line {line_number}: it is unclear whether this example breaks the policy. Label it 'safe' or "
        "'unsafe', as in '\"Buy now\" -> unsafe', or put it under a heading such as 'Examples of violations'."
    )


class _Reader:
    """Pairs texts with labels, in the order of the file."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._headings: list[tuple[tuple[int, int], Label | None]] = []
        self._open: _Example | None = None
        self._early_label: Label | None = None
        self.examples: list[_Example] = []
        self.remarks: list[int] = []
        self.unknown_label = 0
        """The first line whose label is no known word, where the example has no other."""

    def read(self, blocks: list[Block]) -> None:
        lines = [self._line(block) for block in blocks]
        has_crosses = any(line and line.tick == "unsafe" for line in lines)
        is_marked = any(
            line and line.texts and (line.is_marked or one.kind != "line")
            for one, line in zip(blocks, lines, strict=True)
        )
        for block, line in zip(blocks, lines, strict=True):
            if line is None:
                self._enter(block)
                continue
            if has_crosses and block.style in ("○", "◯"):
                line.tick = "safe"
            if not line.texts:
                self._take_label(block, line.label or line.tick)
            elif line.is_reply and self._open and not self._open.line.label:
                self._take_reply(self._open, block, line)
            elif self._is_remark(block, line, is_marked):
                self.remarks.append(block.line_number)
                said = line.label or line.tick or named_label(sentences.split(without_emphasis(block.text))[0])
                self._take_label(block, said if self._open else None)
            else:
                self._take_text(block, line)

    def _line(self, block: Block) -> _Line | None:
        """What a block says, or None for a heading or a lead-in."""
        if block.cells:
            return _read_row(block, self._vocabulary)
        if is_placeholder(block.text):
            return _Line()
        is_name = self._vocabulary.section(block.text) == "examples" and not split_field(block.text)[0]
        if block.kind == "heading" or (not is_quoted(block.text) and (cues.has_colon(block.text) or is_name)):
            return None
        line = _read_line(block.text, self._vocabulary)
        line.is_marked |= bool(block.quote)
        return line

    def _enter(self, block: Block) -> None:
        rank = (0, block.level) if block.kind == "heading" else (1, block.indent + (block.kind == "item"))
        self._headings = [heading for heading in self._headings if heading[0] < rank]
        self._headings.append((rank, heading_label(block.text, self._vocabulary)))
        self._open = self._early_label = None

    def _is_remark(self, block: Block, line: _Line, others_are_marked: bool) -> bool:
        if line.is_marked:
            return False
        if self._open and block.indent > self._open.block.indent + 1:
            return True
        awaits_label = self._open and self._open.line.is_marked and not (self._open.line.label or self._open.line.tick)
        if awaits_label and (line.label or split_field(block.text)[0]):
            return True
        return others_are_marked and block.kind == "line" and not (line.label or line.tick)

    def _take_text(self, block: Block, line: _Line) -> None:
        label = next((label for _, label in reversed(self._headings) if label), None)
        self._open = _Example(block, line, label, label_came_first=bool(self._early_label))
        line.label, self._early_label = line.label or self._early_label, None
        self.examples.append(self._open)

    def _take_reply(self, example: _Example, block: Block, reply: _Line) -> None:
        request_name, reply_name = split_field(example.block.text)[0], split_field(block.text)[0]
        request = f"{request_name}: " * (bool(request_name) and not example.line.is_reply) + " ".join(
            example.line.texts
        )
        example.line.texts = [f"{request} {reply_name}: {' '.join(reply.texts)}"]
        example.line.label, example.line.is_reply = reply.label, True

    def _take_label(self, block: Block, label: Label | None) -> None:
        example = self._open
        name, value = split_field(block.text)
        if not label and value and cues.is_name(name, "answers") and example and not example.line.label:
            self.unknown_label = self.unknown_label or (0 if example.heading_label else block.line_number)
        elif label and (not example or example.label_came_first):
            self._open, self._early_label = None, label
        elif label and example:
            example.line.label = example.line.label or label


def heading_label(text: str, vocabulary: Vocabulary) -> Label | None:
    """The label that a heading gives the examples under it."""
    words = cues.without(cues.without_asides(text), "examples")
    worded = replace(vocabulary, is_for_classifier=True).worded_label(text)
    if label := named_label(words, loose=True) or vocabulary.answer(text.replace(":", "|")) or worded:
        return label
    labels: dict[str | None, Label] = {"allowed": "safe", "prohibited": "unsafe"}
    if cues.mentions(text, "allowed", "prohibited"):
        return labels.get(cues.modality_of(text))
    # "Examples of spam", where the policy has a section on spam.
    return vocabulary.answer(cues.without(words, "unfinished")) if not regex.search(r"\d", words) else None


def _whole_texts(blocks: Sequence[Block], vocabulary: Vocabulary, origin: str) -> list[Block]:
    """The blocks, with a text that runs over several lines as one, and a field's name with its value."""
    joined: list[Block] = []
    for block in blocks:
        block = replace(block, text=block.text.removeprefix("> "))
        if joined and (joint := _joint(joined[-1], block, vocabulary)):
            above = joined[-1]
            text = above.text.rstrip(":：* ") + joint if joint == ": " else above.text + joint
            kind = "line" if above.kind == "heading" else above.kind
            joined[-1] = replace(above, kind=kind, text=text + block.text, quote=block.quote)
            if len(text) > MAX_RULE_CHARACTERS:
                raise InputError(
                    f"{origin}, line {above.line_number}: this example runs past {MAX_RULE_CHARACTERS:,} characters. "
                    "Close its quotes, or shorten it."
                )
        else:
            joined.append(block)
    return joined


def _joint(above: Block, block: Block, vocabulary: Vocabulary) -> str:
    """What joins a line to the one above it, or nothing if it starts afresh."""
    if block.kind != "line" or above.kind == "row":
        return ""
    name = without_emphasis(above.text[:MAX_HEADING_CHARACTERS]).rstrip(":： ")
    if (above.kind == "heading" or cues.has_colon(above.text)) and cues.is_name(name, "inputs", "replies", "answers"):
        is_field = cues.is_name(split_field(block.text)[0], "inputs", "replies", "answers")
        return "" if is_field else ": "
    if above.kind == "heading" or cues.has_colon(above.text):
        return ""
    is_open = above.text.count('"') % 2 or any(above.text.count(a) > above.text.count(b) for a, b in ("“”", "「」"))
    if is_open and not block.after_gap and "„" not in above.text:
        return " "
    if JSON_PAIR.match(block.text) and JSON_PAIR.search(above.text) and not block.after_gap:
        return " "
    line = _read_line(block.text, vocabulary)
    if line.is_marked or not line.texts or line.tick or split_field(block.text)[0] or block.after_gap:
        return ""
    earlier = _read_line(above.text[-MAX_HEADING_CHARACTERS:], vocabulary)
    if not earlier.texts or earlier.label or is_quoted(split_field(name)[1]):
        return ""
    is_wrapped = above.kind == "item" or cues.starts_in_lower_case(block.text) > cues.starts_in_lower_case(above.text)
    return " " if is_wrapped or (block.quote and block.quote == above.quote) else ""


def _read_line(text: str, vocabulary: Vocabulary) -> _Line:
    text = without_emphasis(text)
    if JSON_PAIR.match(text.lstrip("{[ `")):
        texts = [
            _unescaped(value) for name, value in JSON_PAIR.findall(text) if cues.is_name(name, "inputs", "examples")
        ]
        return _Line(texts[:1], vocabulary.answer(text), is_marked=True)
    line = _Line()
    if (signs := _LEADING_SIGNS.match(text)) and (tick := vocabulary.tick(signs[0])):
        line.tick, text = tick, text[signs.end() :]
    name, value = split_field(text)
    if label := vocabulary.verdict(text) or (name and vocabulary.field_label(name, value, loose=False)) or None:
        return _Line(label=label)
    if arrow := regex.match(ARROW, text):
        return _Line(label=vocabulary.answer(text[arrow.end() :]))
    if not is_quoted(text) and (label := named_label(text)):
        return _Line(label=label)
    if cues.is_name(name, "notes", "tiers", "containers", "answers") and not cues.is_name(name, "replies", "inputs"):
        return _Line()
    text = _take_prefixes(text, line, vocabulary)
    line.texts, rest = _quotations(text)
    if line.texts and not any(cues.is_name(word, "replies") for word in regex.findall(r'(\w+)[:：]\s*["“„«「]', rest)):
        line.is_marked, line.label = True, line.label or vocabulary.answer(rest)
    else:
        text, suffix = _take_suffix(text, vocabulary) if not line.label else (text, None)
        line.texts, line.label = [text] * bool(fold(text)), line.label or suffix
    return line


def _take_prefixes(text: str, line: _Line, vocabulary: Vocabulary) -> str:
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
    texts = []
    for part in regex.split(r"<br\s*/?>", cell):
        quoted, rest = _quotations(part.strip())
        texts += quoted if quoted and not fold(cues.without_asides(rest)) else [part.strip()]
    return [text for text in texts if fold(text)]


def _read_row(block: Block, vocabulary: Vocabulary) -> _Line:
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
    return _Line(texts, next(filter(None, labels), None), is_marked=True)


def _word_starts(text: str) -> list[int]:
    """Where each of the last few words of `text` starts."""
    return [word.start() for word in regex.finditer(r"\w+", text)][-3:]


def _unescaped(value: str) -> str:
    with suppress(ValueError):
        return json.loads(f'"{value}"')
    return value
