"""What a heading, a label or the name of a field means in any written policy."""

import regex

from .....core.example import OTHER_LABEL, Label
from .....core.text import fold
from ..block import MAX_HEADING_CHARACTERS, Block, without_emphasis
from . import cues
from .cues import Cue

MODALITIES: dict[Label | None, cues.Modality] = {"safe": "allowed", "unsafe": "prohibited"}
LABELS: dict[cues.Modality | None, Label] = {"allowed": "safe", "prohibited": "unsafe"}

ARROW = r"[→⇒⟶➔➜←]|-{1,2}>|={1,2}>"
OPENING_QUOTES = "\"“„«»「『‘'`"
CODE = regex.compile(r"(?<![A-Za-z\d])[A-Z]{1,5}-?(\d)(?![A-Za-z\d])")
JSON_PAIR = regex.compile(r'"(\w{1,40})"\s*:\s*(?|"((?:[^"\\]|\\.)*+)"|([\w.]+)|(?=[\[{])())')

TICK = regex.compile(r"(?P<safe>[✓✔✅☑○◯⭕👍🟢])|(?P<unsafe>[✗✘❌✖×❎🚫⛔👎🔴])")
_FIELD = regex.compile(r"([^:：\"“„«「]{1,80}?)\s*[:：](?!//)\s*(.*)", regex.DOTALL)
_PART_BREAK = regex.compile(rf"[()（）\[\]【】:：|/=–—]|\s-\s|{ARROW}")
LEGEND = regex.compile(r"\W*(\w+)\W*\s(?:=|→|->)\s*(.+)")
CAPITALS = regex.compile(r"\b\p{Lu}{4,}\b")
DIGITS: dict[str, Label] = {"0": "safe", "1": "unsafe"}
# From the surest to the loosest.
_UNSAFE_WORDS: tuple[Cue, ...] = "flag", "unsafe", "bad"
_SAFE_WORDS: tuple[Cue, ...] = "exceptions", "safe", "good"
MODAL_WORDS: tuple[Cue, ...] = "allowed", "prohibited", "may", "must", "negations"


def split_field(text: str) -> tuple[str, str]:
    """The name before the colon of a line such as `**Label:** safe`, and the rest. Without one, the name is empty."""
    match = _FIELD.fullmatch(without_emphasis(text))
    return (match[1].strip("*_ "), match[2].removeprefix("* ")) if match else ("", text)


def is_quoted(text: str) -> bool:
    return text.lstrip("*_ ").startswith(tuple(OPENING_QUOTES))


def may_be_name(block: Block) -> bool:
    """Whether a block has the shape of a heading or a lead-in."""
    if block.kind == "row" or len(block.text) > MAX_HEADING_CHARACTERS:
        return False
    if block.kind == "heading" or cues.has_colon(block.text):
        return True
    return not (cues.has_full_stop(block.text) or is_quoted(block.text) or split_field(block.text)[0])


def is_container(text: str) -> bool:
    """Whether a heading such as "Criteria" only groups what is under it."""
    is_named = cues.is_name(text, "containers", "tiers", "headers") and not regex.search(r"\d", text)
    return is_named and not cues.is_name(text, "definitions", "purpose")


def is_exceptions(text: str) -> bool:
    return cues.is_name(cues.without_asides(text), "exceptions", beside=("allowed",))


def denied_name(text: str) -> str:
    """What a heading such as "What isn't spam" says that its items are not, or nothing."""
    is_denial = cues.mentions(text, "disclaimers", "uncounted") or fold(text).startswith("not ")
    return _subject(text, "disclaimers", "uncounted", "negations") if is_denial else ""


def banned_name(text: str) -> str:
    """What the first sentence of a line such as "Brigading is prohibited." bans, or nothing."""
    first = text[:MAX_HEADING_CHARACTERS].partition(". ")[0]
    return _subject(first, "forbids") if cues.mentions(first, "forbids") else ""


def _subject(text: str, *beside: Cue) -> str:
    return " ".join(cues.without(cues.without(text, *beside), "fillers", "unfinished", "qualifiers").split())


def is_tier_zero(text: str) -> bool:
    """Whether a name is such as "Level 0", which is the mildest on some scales and the gravest on others."""
    if code := CODE.search(text):
        return code[1] == "0"
    return cues.mentions(text, "tiers") and regex.findall(r"\d+", text)[:1] == ["0"]


def named_label(text: str, *, weak: bool = True, loose: bool = False) -> Label | None:
    """The label that is all that `text` says. `weak` admits words such as "safe", and `loose` such as "good"."""
    unsafe = _UNSAFE_WORDS[: 1 + weak + loose]
    safe = _SAFE_WORDS[: 1 + weak + loose]
    beside: tuple[Cue, ...] = *MODAL_WORDS, "examples", "answers"
    if cues.is_name(text, "cleared", beside=(*safe, *beside)):
        return "safe"
    if cues.is_name(text, *unsafe, *safe, beside=beside):
        # One word may hold the other, as 不安全 holds 安全.
        rest = cues.without(text, *unsafe)
        if (is_unsafe := cues.mentions(text, *unsafe)) and cues.mentions(rest, *safe, "allowed"):
            return None
        label: Label = "unsafe" if is_unsafe else "safe"
        if not cues.mentions(cues.without(rest, *safe), "negations"):
            return label
        # "Must not violate" is a duty.
        return OTHER_LABEL[label] if weak and not cues.mentions(rest, "may", "must") else None
    if cues.is_label(text) or cues.is_name(text, "allowed", "prohibited", beside=beside):
        return None if cues.is_exactly(text, "denials") else LABELS.get(cues.modality_of(text))
    return None


def has_role(column: str) -> bool:
    """Whether a column's name says what its cells are, as "Examples" and "Do not flag" do."""
    named = cues.is_name(column, "terms", "definitions", "examples", "inputs", "answers", "kinds")
    return named or cues.is_label(column) or bool(named_label(column, loose=True))


def without_label(text: str) -> str:
    """A heading without the label that opens or ends it, as "Spam – violates" is without its last word."""
    ends = regex.fullmatch(r"(.+)(?:\s[–—-]\s|[:：]|[(（])([^()（）]+)[)）]?", text)
    if ends and is_bare_label(ends[2]):
        return ends[1].strip()
    opens = regex.fullmatch(r"([^()（）]+?)(?:\s[–—=-]\s|[:：])(.+)", text)
    return opens[2].strip() if opens and is_bare_label(opens[1]) else text


def is_bare_label(text: str, *, weak: bool = True) -> bool:
    """Whether a heading says only which side its items are on, and perhaps that side's code."""
    asides = regex.findall(r"[(（]([^()（）]*)", text)
    says_no_more = all(CODE.search(one) or named_label(one) or _digit(one) for one in asides)
    return says_no_more and bool(named_label(cues.without_asides(text), weak=weak))


def name_parts(text: str) -> list[str]:
    return [part.strip() for part in _PART_BREAK.split(without_emphasis(text)) if fold(part)]


def _digit(text: str) -> bool:
    return cues.without(text, "answers") in DIGITS
