"""The examples of a written policy, each with its label, wherever its author put that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from .....core.errors import InputError
from .....core.example import Label
from .....core.policy import MAX_RULE_CHARACTERS
from ..block import MAX_HEADING_CHARACTERS, Block, without_emphasis
from ..statement import Statement
from ..words import cues, sentences
from ..words.names import JSON_PAIR, is_quoted, named_label, split_field
from ..words.prompts import is_placeholder
from ..words.vocabulary import Vocabulary
from .lines import ExampleLine, heading_label, read_line, read_row


@dataclass
class _Example:
    block: Block
    line: ExampleLine
    heading_label: Label | None
    label_came_first: bool = False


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

    def _line(self, block: Block) -> ExampleLine | None:
        """What a block says, or None for a heading or a lead-in."""
        if block.cells:
            return read_row(block, self._vocabulary)
        if is_placeholder(block.text):
            return ExampleLine()
        is_name = self._vocabulary.section(block.text) == "examples" and not split_field(block.text)[0]
        if block.kind == "heading" or (not is_quoted(block.text) and (cues.has_colon(block.text) or is_name)):
            return None
        line = read_line(block.text, self._vocabulary)
        line.is_marked |= bool(block.quote)
        return line

    def _enter(self, block: Block) -> None:
        rank = (0, block.level) if block.kind == "heading" else (1, block.indent + (block.kind == "item"))
        self._headings = [heading for heading in self._headings if heading[0] < rank]
        self._headings.append((rank, heading_label(block.text, self._vocabulary)))
        self._open = self._early_label = None

    def _is_remark(self, block: Block, line: ExampleLine, others_are_marked: bool) -> bool:
        if line.is_marked:
            return False
        if self._open and block.indent > self._open.block.indent + 1:
            return True
        awaits_label = self._open and self._open.line.is_marked and not (self._open.line.label or self._open.line.tick)
        if awaits_label and (line.label or split_field(block.text)[0]):
            return True
        return others_are_marked and block.kind == "line" and not (line.label or line.tick)

    def _take_text(self, block: Block, line: ExampleLine) -> None:
        label = next((label for _, label in reversed(self._headings) if label), None)
        self._open = _Example(block, line, label, label_came_first=bool(self._early_label))
        line.label, self._early_label = line.label or self._early_label, None
        self.examples.append(self._open)

    def _take_reply(self, example: _Example, block: Block, reply: ExampleLine) -> None:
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
    line = read_line(block.text, vocabulary)
    if line.is_marked or not line.texts or line.tick or split_field(block.text)[0] or block.after_gap:
        return ""
    earlier = read_line(above.text[-MAX_HEADING_CHARACTERS:], vocabulary)
    if not earlier.texts or earlier.label or is_quoted(split_field(name)[1]):
        return ""
    is_wrapped = above.kind == "item" or cues.starts_in_lower_case(block.text) > cues.starts_in_lower_case(above.text)
    return " " if is_wrapped or (block.quote and block.quote == above.quote) else ""
