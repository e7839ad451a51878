"""The number in a label, whatever digits or words it is written in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

HAN = "〇零一二三四五六七八九十百千两"
# How Romance-language laws count the articles that amendments insert: 3-bis, 3-ter, 3-undecies.
LATIN_ADVERB = (
    r"(?:(?:vi|tri)[cg]ies ?)?"
    r"(?:semel|bis|ter|qu[aá]ter|(?:quin|sex|sep|oct|no[nv]|dec|un|duo|ter|qua|vi[cg]|tri)[a-z]{0,9}ies)"
)

_HAN_DIGITS = {digit: value for value, digit in enumerate("〇一二三四五六七八九")} | {"零": 0, "两": 2}
_HAN_UNITS = {"十": 10, "百": 100, "千": 1000}
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_TOKEN = regex.compile(
    rf"(?P<dot>(?<=\d)\.)?(?P<digits>\d{{1,9}})(?P<letters>(?!(?i:bis|ter)\b)[a-zA-Z]{{1,4}}\b)?"
    rf"|(?P<han>[{HAN}]{{1,9}})|(?P<word>[^\W\d_{HAN}]+)"
)
# The endings of `1er`, `1º` and `1o`, and the thousands point of `1.024`.
_ORNAMENT = regex.compile(r"(?<=\b1)er\b|(?<=\d)\.?[º°ª]|(?<=\b\d)\.?o\b|(?<=\b\d)\.(?=\d{3}\b)")
# What stands between the ends of a range: `2 à 4`, `109b und 109c`, `第三条から第五条まで`.
_THROUGH = regex.compile(
    r"(?<=\d[a-zA-Z]{0,2}\.?)(?: (?:à|a|al|bis|to|t/m|et|und|u\.|y|and|en|e|–) |, )(?=[A-Z.]{0,3}\d)"
    r"|(?<=Art\. \d+[a-z]?)–|から|及び"
)
# The letter before the number in `R111-2` and `B.01.001`. French statutes have an L, or none.
_SERIES = regex.compile(r"(?<=^|\s)([A-KM-Z])\*{0,2}(?:\. ?)?\*{0,2}(?=\d)")


@dataclass(frozen=True, slots=True)
class Number:
    main: int
    inserted: str = ""
    """What sets an inserted article apart from the one it follows: `a`, `-bis`, `-2`, `.1`."""
    series: str = ""
    """The letter of a part that counts afresh, as the regulations of a French code do."""
    last: "Number | None" = None
    """The end of a range."""

    def __str__(self) -> str:
        return f"{self.series}{self.main}{self.inserted}" + (f"-{self.last}" if self.last else "")


def parse_number(label: str, words: Mapping[str, int]) -> Number | None:
    """The number in a label. `words` are numbers spelled out; several add up, as in `décimo tercero`."""
    first, *others = (_single_number(each, words) for each in _THROUGH.split(label))
    return replace(first, last=others[-1]) if first and others else first


def _single_number(label: str, words: Mapping[str, int]) -> Number | None:
    main: int | None = None
    inserted = ""
    for token in _TOKEN.finditer(_ORNAMENT.sub("", label)):
        word = (token["word"] or "").lower()
        if word in words:
            main = (main or 0) + words[word]
        elif not word:
            value = int(token["digits"]) if token["digits"] else _han_value(token["han"])
            if main is None:
                main = value
            else:  # 4.01 and 4.1 are different articles.
                inserted += f".{value:0{len(token['digits'])}}" if token["dot"] else f"-{value}"
            inserted += (token["letters"] or "").lower()
        elif main is None:
            main = _roman_value(token["word"]) if regex.fullmatch(r"[IVX]+|[IVXLC]{2,}", token["word"]) else None
        elif regex.fullmatch(LATIN_ADVERB, word):
            inserted += f"-{word.replace('á', 'a')}"
        elif word.startswith("مكرر"):
            inserted += "-bis"
        elif len(word) == 1 and word.isascii():
            inserted += word
    series = _SERIES.search(label)
    return None if main is None else Number(main, inserted, series[1].lower() if series else "")


def item_number(count: int, first: str) -> str:
    """How a list that starts with `first` (`1`, `a`, `A`, `i`, `I` or `一`) writes its item number `count`."""
    if first in ("a", "A") and 0 < count <= 26:
        return chr(ord(first) + count - 1)
    if first in ("i", "I") and 0 < count < 40:
        roman = "X" * (count // 10) + ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")[count % 10]
        return roman if first == "I" else roman.lower()
    if first == "一" and 0 < count < 100:
        tens, units = (("", *"一二三四五六七八九")[digit] for digit in divmod(count, 10))
        return (tens and tens.removeprefix("一") + "十") + units
    return str(count)


def _roman_value(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < following else value for value, following in pairwise([*values, 0]))


def _han_value(numeral: str) -> int:
    total = digits = 0
    for character in numeral:
        if character in _HAN_UNITS:
            total, digits = total + (digits or 1) * _HAN_UNITS[character], 0
        else:
            digits = digits * 10 + _HAN_DIGITS[character]
    return total + digits
