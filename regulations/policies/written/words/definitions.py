"""A definition as its term and its meaning."""

import regex

from ..block import without_emphasis
from . import cues

MAX_TERM_CHARACTERS = 80

_SET_OFF_TERM = regex.compile(
    r"""(?|(?:\*{1,3}|__)([^*]+?)(?:\*{1,3}+|__)|["“„«「『`‘']([^"”“»」』`’]+?)["”“»」』`’'])\s*(.+)"""
)
_JOINT = regex.compile(r"\s*[:：](?!//)\s*|\s[–—=-]\s|[–—]")
_LEADING_JOINT = regex.compile(r"^[\s:：–—=、,-]+")


def split_definition(text: str) -> tuple[str, str]:
    """The term and the meaning in `**Spam**: …`, `Spam – …` or `Spam means …`. Without a term, the first is empty."""
    if (match := _SET_OFF_TERM.fullmatch(text)) and len(match[1]) <= MAX_TERM_CHARACTERS:
        aside = regex.match(r"[(（][^()（）]*[)）]", match[2])
        term = match[1].strip(' :：."“”') + (f" {aside[0]}" if aside else "")
        return term, _meaning(match[2][aside.end() if aside else 0 :]) or text
    plain = without_emphasis(text)
    if (joint := _JOINT.search(plain, 1, MAX_TERM_CHARACTERS)) and (meaning := _meaning(plain[joint.end() :])):
        return plain[: joint.start()].strip(), meaning
    if cues.mentions(plain[:MAX_TERM_CHARACTERS], "means"):
        for end in range(1, min(len(plain), MAX_TERM_CHARACTERS)):
            if cues.starts_with(plain[end:], "means") and (meaning := _meaning(plain[end:])):
                return plain[:end].strip(), meaning
    return "", plain


def is_definition(text: str) -> bool:
    """Whether a line outside any section of definitions is one by its words, as `"Minor" means …` is."""
    match = _SET_OFF_TERM.fullmatch(text)
    return bool(match and cues.starts_with(match[2], "means"))


def _meaning(text: str) -> str:
    """The text without the sign or the word that joins it to its term."""
    text = _LEADING_JOINT.sub("", without_emphasis(text))
    if cues.starts_with(text, "means"):
        ends = (end for end in range(min(len(text), cues.MAX_LABEL_CHARACTERS)) if cues.is_exactly(text[:end], "means"))
        text = text[next(ends, 0) :]
    return _LEADING_JOINT.sub("", text)
