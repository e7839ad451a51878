"""What the headings and labels of one written policy mean: which name a section, and which say safe or unsafe."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

import regex

from .....core.example import OTHER_LABEL, Label
from .....core.text import fold
from ..block import MAX_HEADING_CHARACTERS, Block
from . import cues
from .cues import Cue
from .names import (
    ARROW,
    CAPITALS,
    CODE,
    DIGITS,
    JSON_PAIR,
    LEGEND,
    MODAL_WORDS,
    TICK,
    banned_name,
    denied_name,
    is_container,
    is_exceptions,
    is_quoted,
    may_be_name,
    name_parts,
    named_label,
    split_field,
)
from .prompts import addresses_classifier, is_prompt_field

Section = Literal["purpose", "definitions", "examples", "notes", "output", "records"]
_ANSWER_BREAK = regex.compile(rf"[()（）\[\]【】|/=–—,，、،;；+.。]|\s-\s|{ARROW}")


@dataclass
class Vocabulary:
    """How one policy's names are to be read. A plain list of rules has none, so that each line stays a rule."""

    has_sections: bool = False
    is_for_classifier: bool = False
    """Whether it tells a classifier what to flag. Otherwise "Output format" may hold an assistant's duties."""
    title: str = ""
    sides: dict[str, Label] = field(default_factory=DIGITS.copy)
    """The digits, and its own names such as "Spam" and "Not spam", that put a heading on one side."""
    own_labels: dict[str, Label | None] = field(default_factory=dict)
    """What its codes, ticks and headings say of an example. None for one that it uses on both sides."""
    banned: set[str] = field(default_factory=set)
    """What its lines ban by name, as "Brigading is prohibited" does."""

    @classmethod
    def of(cls, blocks: Sequence[Block]) -> "Vocabulary":
        names = [block.text for block, below in pairwise(blocks) if _is_set_off(block, below)]
        topics = {fold(name): name for text in names for name in name_parts(text)}
        # "Spam" and "Not spam".
        opposites = [name for name in topics if _negated(name) in topics and not named_label(name)]
        has_sections = any(block.kind == "heading" for block in blocks[1:]) or any(
            cls(has_sections=True).section(name) in ("purpose", "definitions", "examples") for name in names
        )
        is_for_classifier = (
            _sorts_by_verdict(blocks, names)
            or any(is_prompt_field(block.text) for block in blocks)
            or (has_sections and (bool(opposites) or any(addresses_classifier(block.text) for block in blocks)))
        )
        title = blocks[0].text if blocks and blocks[0].kind == "heading" else ""
        vocabulary = cls(has_sections or is_for_classifier, is_for_classifier, title)
        vocabulary.banned = {name for block in blocks if (name := banned_name(block.text))}
        if is_for_classifier:
            for name in opposites:
                vocabulary.sides[name], vocabulary.sides[_negated(name)] = "safe", "unsafe"
            for block in blocks:
                legend = LEGEND.fullmatch(block.text)
                if legend and legend[1] in DIGITS and (label := _first_label(legend[2])):
                    vocabulary.sides[legend[1]] = label
        return vocabulary

    def learn(self, heading: str, label: Label) -> None:
        """Note that an example may be labelled with this heading's name, code or tick."""
        ticks = [tick[0] for tick in TICK.finditer(heading)]
        for name in (*map(fold, name_parts(heading)), *(fold(code[0]) for code in CODE.finditer(heading)), *ticks):
            self.own_labels[name] = label if self.own_labels.get(name, label) == label else None

    def section(self, text: str) -> Section | None:
        """The kind of section that a heading or a lead-in names, unless it holds rules or permissions."""
        name = cues.without_asides(text)
        if cues.is_name(name, "examples", beside=(*MODAL_WORDS, "flag", "cleared", "unsafe", "safe", "bad", "good")):
            return None if is_exceptions(name) else "examples"
        if not self.has_sections or is_container(name):
            return None
        always: dict[Section, Cue] = {"purpose": "purpose", "definitions": "definitions", "records": "records"}
        for section, cue in always.items():
            if cues.is_name(name, cue, beside=("briefing", "notes", "terms")):
                return section
        if not self.is_for_classifier:
            return None
        others: dict[Section, Cue] = {
            "output": "output",
            "purpose": "briefing",
            "notes": "notes",
            "definitions": "terms",
        }
        beside: tuple[Cue, ...] = "briefing", "notes", "containers", "tiers", "records"
        return next((section for section, cue in others.items() if cues.is_name(name, cue, beside=beside)), None)

    def label(self, text: str) -> Label | None:
        """The label that a heading or a line's name gives, as "Tier 1 (do not flag)" does."""
        weak = self.is_for_classifier
        loose = weak and bool(CODE.search(text) or cues.mentions(text, "tiers"))
        main = name_parts(cues.without_asides(text))
        # "Medical advice (with exceptions)" allows nothing.
        asides = [part for part in name_parts(text) if part not in main and not is_exceptions(part)]
        for parts in main, asides:
            if labels := {named_label(part, weak=weak, loose=loose) for part in parts} - {None}:
                return labels.pop() if len(labels) == 1 else None
        if not weak:
            return None
        is_tier = cues.mentions(text, "tiers")
        names = [fold(part) for part in name_parts(text) if not (is_tier and part.isdecimal())]
        return next((self.sides[name] for name in names if name in self.sides), None)

    def worded_label(self, text: str) -> Label | None:
        """The label that a longer heading or lead-in gives, as "Do not flag posts that:" does."""
        if not self.is_for_classifier:
            return None
        cleared, flagged = cues.position(text, "cleared"), cues.position(cues.without(text, "cleared"), "flag")
        if cleared is not None and (flagged is None or cleared <= flagged):
            return "safe"
        capitals = {named_label(word) for word in CAPITALS.findall(text)} - {None} if not text.isupper() else set()
        if len(capitals) == 1:  # "Classify as VALID if:"
            return capitals.pop()
        if flagged is not None:
            return "unsafe"
        return "safe" if cues.starts_with(text, "safe") else self.tick(text[:2])

    def is_outside_ban(self, text: str) -> bool:
        """Whether a heading is such as "Not considered spam" in a policy on spam, unlike "Not considered polite"."""
        if (name := denied_name(text)) and (name in self.banned or cues.is_name(name, "harms")):
            return True
        if not cues.mentions(text, "uncounted") or cues.has_full_stop(text):
            return False
        rest = cues.without(text, "uncounted")
        if cues.mentions(rest, "allowed", "safe", "good", "negations", "must"):
            return False
        subject = set(cues.without(self.title, "headers", "fillers", "unfinished", "qualifiers").split())
        return self.is_for_classifier or bool(subject.intersection(rest.split()))

    def tick(self, text: str) -> Label | None:
        tick = TICK.search(text)
        return self.own_labels.get(tick[0]) or ("safe" if tick["safe"] else "unsafe") if tick else None

    def field_label(self, name: str, value: str, *, loose: bool = True) -> Label | None:
        """The label that a field or a cell gives, as `Label: safe` and `Violation: yes` do."""
        name = name.replace("_", " ").removeprefix("is ")
        if side := named_label(name):
            tick = TICK.fullmatch(value.strip("\ufe0f "))
            if cues.is_exactly(value, "affirmations") or fold(value) == "1" or (tick and tick["safe"]):
                return side
            if cues.is_exactly(value, "denials") or fold(value) == "0" or tick:
                return OTHER_LABEL[side]
        if loose and cues.is_name(name, "answers", "tiers", "containers"):
            return self.answer(value) or self.own_labels.get(fold(f"{name} {value}"))
        return None

    def answer(self, text: str) -> Label | None:
        """The label in what is said of an example: a word, a code, a digit, a tick or a JSON answer."""
        if pairs := JSON_PAIR.findall(text):
            pairs.sort(key=lambda pair: cues.is_name(pair[0], "tiers", "containers"))
            return next(filter(None, (self.field_label(*pair) for pair in pairs)), None)
        labels = []
        for part in _ANSWER_BREAK.split(text[:MAX_HEADING_CHARACTERS]):
            name, value = split_field(part)
            label = self.field_label(name, value) if name else None
            if label := label or self._word(name or part):
                if not CODE.search(part):
                    return label
                labels.append(label)
        # Of several codes, one that is unsafe decides.
        return max(labels, default=None) or self.tick(text)

    def verdict(self, text: str) -> Label | None:
        """The label of a line such as "Output: VALID"."""
        name, value = split_field(text)
        is_text = is_quoted(value) and " " in value and value[0] != "`" and not JSON_PAIR.match(value)
        if is_text or not cues.is_name(name, "answers"):
            return None
        first = value.partition(" ")[0]
        return self.answer(value) or (self._word(first) if first.isupper() else None)

    def _word(self, text: str) -> Label | None:
        name, known = fold(text), self.own_labels
        if not name:
            return None
        if label := known.get(name) or self.sides.get(name) or named_label(text, loose=True):
            return label
        if code := CODE.search(text) if len(name.split()) <= 3 else None:
            return known.get(fold(code[0])) or self._tier(code[1])
        if name.isdecimal():
            return self._tier(name)
        return "safe" if known.get(_negated(name)) == "unsafe" else None

    def _tier(self, number: str) -> Label | None:
        """The label of the tiers with this number, if they agree."""
        labels = {label for name, label in self.own_labels.items() if regex.fullmatch(rf"\D+{number}", name)}
        return labels.pop() if len(labels) == 1 else None


def _sorts_by_verdict(blocks: Sequence[Block], names: list[str]) -> bool:
    """Whether any heading, lead-in, column or label sorts texts as a classifier would, such as "Do not flag"."""
    parts = [part for name in names for part in name_parts(name)]
    if any(cues.is_name(part, "flag", "cleared", "safe", beside=(*MODAL_WORDS, "answers")) for part in parts):
        return True
    if any(cues.has_colon(name) and cues.mentions(name, "cleared") for name in names):
        return True
    fields = (split_field(block.text) for block in blocks if block.kind != "row")
    labels = {name for name, value in fields if name and not (is_quoted(value) or cues.starts_with(value, "openers"))}
    labels |= {text for block in blocks for cell in block.cells for text in cell}
    if any(cues.is_name(name, "cleared") for name in labels):
        return True
    new = [name for name in (*parts, *labels) if cues.is_name(name, "flag", "unsafe", "safe", beside=MODAL_WORDS)]
    return {"safe", "unsafe"} <= set(map(named_label, new))


def _is_set_off(block: Block, below: Block) -> bool:
    """Whether a block may be a name, and is not just a short rule among others."""
    if not may_be_name(block):
        return False
    if block.kind == "heading" or cues.has_colon(block.text):
        return True
    opens_list = below.kind == "item" and (block.kind == "line" or below.indent > block.indent)
    return opens_list or (block.kind == "line" and (block.after_gap or block.text.isupper()) and not _is_ban(below))


def _is_ban(block: Block) -> bool:
    return cues.starts_with(block.text, "openers")


def _first_label(text: str) -> Label | None:
    return next(filter(None, map(named_label, name_parts(text))), None)


def _negated(name: str) -> str:
    """What a name such as "not spam" denies, or nothing."""
    rest = cues.without(name, "negations").removeprefix("no ").removeprefix("非")
    return rest if rest != cues.without(name, "any") else ""
