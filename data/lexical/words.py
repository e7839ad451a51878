"""A text's words, in any script."""

import random
from collections.abc import Sequence

import regex
from icu4py.breakers import WordBreaker

from ...core.text import fingerprint

_LETTER = regex.compile(r"\p{L}")
_WRITTEN_WITHOUT_SPACES = "ja", "zh"


def words(text: str, lang: str | None) -> list[str]:
    """The case-folded words, without numbers or punctuation. ICU cuts Chinese and Japanese by its dictionaries."""
    # Turkish has a dotless i, and folding its capitals the usual way would make two words of one.
    text = text.replace("I", "ı").replace("İ", "i") if lang == "tr" else text
    return [piece.casefold() for piece in pieces(text) if _LETTER.search(piece)]


def pieces(text: str) -> list[str]:
    """Words, spaces and punctuation, which joined give the text again."""
    return list(WordBreaker(text, "und"))


def join_words(bag: Sequence[str], lang: str | None) -> str:
    return ("" if lang in _WRITTEN_WITHOUT_SPACES else " ").join(bag)


def append_words(text: str, extra: Sequence[str], lang: str | None) -> str:
    return join_words([text, *extra], lang)


def shuffle_words(text: str) -> str:
    """The text with its words shuffled, always in the same way. Spaces and punctuation stay where they are."""
    cut = pieces(text)
    moved = [piece for piece in cut if _LETTER.search(piece)]
    random.Random(fingerprint(text)).shuffle(moved)
    return "".join(moved.pop() if _LETTER.search(piece) else piece for piece in cut)
