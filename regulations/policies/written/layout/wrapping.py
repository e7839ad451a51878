"""Telling a rule that was wrapped over several lines from several rules that lack their full stops."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise

import regex

from .....core.errors import InputError
from ....lines import UNSPACED, display_width, group_runs
from ..block import Block
from ..words import cues

# A line is full if, with the next word, it comes to this many columns and to this share of the longest line.
NARROWEST_WRAP = 48
FULL_SHARE = 0.85
# So many full lines in a row, none with a full stop, are no accident.
CONVINCING_BREAKS = 3

_FIRST_WORD = regex.compile(rf"[{UNSPACED}]{{1,2}}|\S*")
_TAKES_NO_SPACE = regex.compile(rf"[{UNSPACED}].|.[{UNSPACED}]")
_INNER_CAPITAL = regex.compile(r"(?<=[\p{L},] )\p{Lu}\p{Ll}")
_SYMBOL = regex.compile(r"\p{So}")


class _Paragraph:
    """A run of lines with no gap and no marker between them."""

    def __init__(self, lines: list[Block]) -> None:
        self.lines = lines
        self.longest = max(line.width for line in lines)
        self.ends_closed = cues.is_closed(lines[-1].text)
        self.breaks = [(above, line) for above, line in pairwise(lines) if not cues.is_closed(above.text)]
        """The pairs of lines that no punctuation parts."""

    def is_full(self, above: Block, line: Block) -> bool:
        return _width_with_word(above, line) >= max(NARROWEST_WRAP, FULL_SHARE * self.longest)

    @cached_property
    def looks_wrapped(self) -> bool:
        return self.ends_closed and all(self.is_full(*pair) for pair in self.breaks)

    @cached_property
    def is_surely_wrapped(self) -> bool:
        if not self.looks_wrapped:
            return False
        plain_breaks = sum(not cues.stands_alone(line.text) for _, line in self.breaks)
        return plain_breaks >= CONVINCING_BREAKS or any(self.runs_on(self.lines[0], *pair) for pair in self.breaks)

    def runs_on(self, first: Block, above: Block, line: Block) -> bool:
        """Whether the words on either side of the break belong to the sentence that `first` starts."""
        is_lower = cues.starts_in_lower_case(line.text)
        drops_case = is_lower and not cues.starts_in_lower_case(first.text)
        if drops_case and cues.starts_with(line.text, "conditions"):
            return True
        if drops_case and self.is_full(above, line):
            return self.ends_closed or not cues.starts_with(line.text, "openers")
        is_unfinished = above.text.endswith((",", "，", "、", "،")) or cues.ends_with(above.text, "unfinished")
        if is_unfinished and (is_lower or not cues.starts_with(line.text, "openers")):
            return self.ends_closed or drops_case
        # A short line may be a lead-in without its colon.
        is_lead_in = drops_case and cues.ends_with(above.text, "negations", "may", "must")
        return drops_case and cues.has_full_stop(line.text) and not is_lead_in


def unwrap(blocks: list[Block], origin: str) -> list[Block]:
    """The blocks, with each wrapped line joined to the one that it continues."""
    paragraphs = list(map(_Paragraph, group_runs(blocks, _may_continue)))
    layout = _Layout(paragraphs, origin)
    return [_joined(rule) for each in paragraphs for rule in group_runs(each.lines, partial(layout.continues, each))]


class _Layout:
    """What the file as a whole shows of how its author breaks lines."""

    def __init__(self, paragraphs: list[_Paragraph], origin: str) -> None:
        self._origin = origin
        prose = [paragraph for paragraph in paragraphs if paragraph.lines[0].kind in ("line", "item")]
        self._has_paragraphs = len(prose) > 1
        self._width = max((paragraph.longest for paragraph in prose if paragraph.is_surely_wrapped), default=0)
        self._opening_words = Counter(_first_word(paragraph.lines[0].text) for paragraph in prose)
        for paragraph in prose:
            pairs = pairwise(paragraph.lines)
            self._opening_words.update(_first_word(line.text) for above, line in pairs if cues.is_closed(above.text))

    def continues(self, paragraph: _Paragraph, rule: list[Block], line: Block) -> bool:
        """Whether `line` goes on with the rule whose lines so far are `rule`."""
        first, above = rule[0], rule[-1]
        in_wrapped_prose = self._width > 0 and paragraph.looks_wrapped
        if in_wrapped_prose and self._has_paragraphs and _width_with_word(above, line) > FULL_SHARE * self._width:
            is_next_rule = cues.has_full_stop(above.text) and first is above and cues.starts_with(line.text, "openers")
            if not is_next_rule:
                return True
        if cues.has_colon(above.text):
            return False
        if first.kind == "item" and line.indent > first.indent:
            return True
        if cues.has_full_stop(above.text):
            return False
        if in_wrapped_prose or paragraph.runs_on(first, above, line):
            return True
        return paragraph.looks_wrapped and self._layout_joins(paragraph, above, line)

    def _layout_joins(self, paragraph: _Paragraph, above: Block, line: Block) -> bool:
        """Whether a full line goes on where case does not tell, as in German and in scripts that have none."""
        word = _first_word(line.text)
        if self._opening_words[word] or cues.starts_with(line.text, "openers"):
            return False
        if word[:1].isupper() and len(_INNER_CAPITAL.findall(above.text)) < 2:
            return self._has_paragraphs and len(paragraph.breaks) == 1 and not cues.modality_of(line.text)
        if self._has_paragraphs or len(paragraph.breaks) > 1:
            return True
        if cues.modality_of(above.text) and cues.modality_of(line.text) and not cues.mentions(above.text, "conditions"):
            return False
        raise InputError(
            f"{self._origin}, line {above.line_number}: it is unclear whether this rule goes on in the next line. "
            "If it does, join the two lines. If not, end it with a full stop."
        )


def _may_continue(run: list[Block], block: Block) -> bool:
    above = run[-1]
    if block.kind != "line" or block.after_gap or not block.width or above.kind not in ("line", "item"):
        return False
    if block.stands_apart or above.examples:
        return False
    is_lead_in = cues.has_colon(above.text) and _width_with_word(above, block) < NARROWEST_WRAP
    has_label = any(not cues.has_full_stop(line.text) and cues.is_label(line.text) for line in (above, block))
    return not (is_lead_in or has_label or _SYMBOL.match(block.text))


def _first_word(text: str) -> str:
    return _FIRST_WORD.match(text)[0]


def _width_with_word(above: Block, line: Block) -> int:
    return above.width + 1 + display_width(_first_word(line.text))


def _joined(lines: list[Block]) -> Block:
    parts = [lines[0].text]
    for above, line in pairwise(lines):
        # The hyphen of "Arbeits- und Sozialrecht" keeps its space.
        is_compound = above.text.endswith("-") and above.text[-2:-1].isalpha()
        is_compound = is_compound and not cues.starts_with(line.text, "unfinished")
        parts += ["" if is_compound or _TAKES_NO_SPACE.match(above.text[-1:] + line.text[:1]) else " ", line.text]
    return replace(lines[0], text="".join(parts))
