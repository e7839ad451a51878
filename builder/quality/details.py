"""The gate that keeps a real conversation's names, numbers and wording out of the rows that are written after it."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

import regex

from ...core.text import fold
from ...data.built import STARTER, read_split
from .gates import KEEPS_DETAIL, Fault

COPIED_CHARACTERS, COPIED_DENSE_CHARACTERS = 40, 16
SHARED_DIGITS = 6
# A casual story may write a name without its capital. An ordinary word is in several stories.
MIN_FAMILIES = 2

_DENSE = r"\p{Han}\p{Hiragana}\p{scx=Katakana}\p{Hangul}"
_IS_DENSE = regex.compile(f"[{_DENSE}]")
_WORD = regex.compile(r"[\p{Lu}\p{Ll}][\p{Lu}\p{Ll}\p{M}]+")
_ADDRESS = regex.compile(
    r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![\w.])@\w{3,}|(?:https?://|www\.)[^\s\"'<>)]+", regex.A
)
_NUMBER = regex.compile(r"\d+(?:[ .,/()-]{1,2}\d+)*")
_YEAR_OR_ROUND = regex.compile(r"(?:19|20)\d\d|\d{1,2}0+")
_CODE = regex.compile(r"[A-Za-z0-9]+(?:-[A-Za-z0-9]+)*")
# Scripts without capitals show a name by the title beside it.
_TITLED = regex.compile(
    r"(?<![お\p{Han}])[\p{Han}\p{scx=Katakana}]{2,6}(?=さん|様|さま|氏|くん|ちゃん)"
    r"|\p{Han}(?:先生|女士|小姐)"
    r"|(?<!\p{Hangul})\p{Hangul}{3}(?= ?[씨님])"
    r"|(?<=(?:السيدة?|الأستاذة?|الدكتورة?|اسمي|श्रीमती|श्री|सुश्री|मेरा नाम) )[\p{L}\p{M}]{3,}"
)
# German gives every noun a capital, and a noun shows itself by the article before it.
_GERMAN_NOUN = regex.compile(
    r"\b(?i:d(?:er|ie|as|em|en|es)|(?:k?ein|mein|dein|sein|ihr|unser|dies|jed|all|welch)(?:e[mnrs]?)?|[aiu]m|zu[mr]|beim"
    r"|vom|ins)(?: \p{Ll}+e[mnrs]?)? (\p{Lu}\p{Ll}+)"
)
_GERMAN_WORD = regex.compile(r"\b(?:und|nicht|ich|ist|für|bitte|mit|die|der|das|eine?)\b", regex.IGNORECASE)
_SENTENCE_START = regex.compile(r"(?<=(?:^|[.!?:\n\"“„«(\[¿¡-])[\s*]{0,4})")


class DetailGate:
    """What a new text may not share with a real one. What the rules themselves say is nobody's detail."""

    def __init__(self, real: str, rules: str, listed: Iterable[str] = ()) -> None:
        """`listed` are details that a model found in the text. They add to those that patterns find."""
        real, self._rules = _normal(real), _spaced(rules)
        self._real, self._numbers = _spaced(real), set(_numbers(real)) - set(_numbers(_normal(rules)))
        self._ordinary = set(_ordinary_words(real, lower_case=False)) | set(_ordinary_words(rules))
        self._names, self._capitalised = set(self._names_in(real)), set(map(fold, _capitalised(real)))
        found = *_ADDRESS.findall(real), *_codes(real), *_TITLED.findall(real), *listed
        self._phrases = {one for one in map(fold, found) if _holds(self._real, one) and not _holds(self._rules, one)}
        # Of a name that is listed, the first or the last alone is as telling.
        parts = {fold(word) for phrase in listed for word in _capitalised(phrase)} & self._capitalised
        self._names |= {word for word in parts if not self._is_ordinary(word) and not _holds(self._rules, word)}

    def fault(self, text: str) -> Fault | None:
        """The fault of a text that keeps a detail, which it names for the text's writer."""
        detail = next(self._details_in(_normal(text)), None)
        return None if detail is None else Fault(KEEPS_DETAIL, detail)

    def _details_in(self, text: str) -> Iterator[str]:
        spaced = _spaced(text)
        yield from (phrase for phrase in sorted(self._phrases) if _holds(spaced, phrase))
        yield from (number for number in _numbers(text) if number in self._numbers)
        capitalised = set(map(fold, _capitalised(text)))
        for word in map(fold, _WORD.findall(text)):
            # "Will" and "will" differ. An s may be a genitive's.
            if {word, word.removesuffix("s")} & self._names and (word in capitalised or not self._is_ordinary(word)):
                yield word
        # People type their own name without capitals, and a writer would mend that.
        yield from (name for name in self._names_in(text) if not self._is_ordinary(name) and _holds(self._real, name))
        yield from self._copied(spaced)

    def _copied(self, spaced: str) -> Iterator[str]:
        is_dense = 2 * len(_IS_DENSE.findall(spaced)) > len(spaced)
        width = COPIED_DENSE_CHARACTERS if is_dense else COPIED_CHARACTERS
        stretches = (spaced[start : start + width] for start in range(len(spaced) - width + 1))
        return (stretch.strip() for stretch in stretches if stretch in self._real and stretch not in self._rules)

    def _names_in(self, text: str) -> Iterator[str]:
        """Words whose capital is not explained by the start of a sentence, by German grammar or by the rules."""
        is_german = _GERMAN_WORD.search(text)
        for found in _WORD.finditer(text):
            if found[0].istitle() and not _holds(self._rules, word := fold(found[0])):
                needs_capital = is_german or _SENTENCE_START.match(text, found.start())
                if not (needs_capital and self._is_ordinary(word)):
                    yield word

    def _is_ordinary(self, word: str) -> bool:
        return word in self._ordinary or word in _vocabulary()


def _normal(text: str) -> str:
    """The text with the digits of every script as ours."""
    return regex.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), unicodedata.normalize("NFKC", text))


def _spaced(text: str) -> str:
    return f" {fold(text)} "


def _holds(spaced: str, phrase: str) -> bool:
    """Whether a text has the phrase: as whole words, except in scripts that join particles to a name."""
    if len(phrase) < 2:
        return False
    return phrase in spaced if not _WORD.search(phrase) and not phrase.isascii() else f" {phrase} " in spaced


def _capitalised(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if word[0].isupper()]


def _numbers(text: str) -> Iterator[str]:
    """Numbers of four digits or more, and every stretch of a long one, however it is grouped."""
    for written in _NUMBER.findall(text):
        digits = regex.sub(r"\D", "", written)
        stretches = [digits[start : start + SHARED_DIGITS] for start in range(len(digits) - SHARED_DIGITS + 1)]
        for number in digits, *regex.findall(r"\d+", written), *stretches:
            if len(number) >= 4 and not _YEAR_OR_ROUND.fullmatch(number):
                yield number


def _codes(text: str) -> Iterator[str]:
    """Such as a booking's or a number plate."""
    mixed = (code for code in _CODE.findall(text) if regex.search(r"\d", code) and regex.search("[A-Z]", code))
    return (code for code in mixed if len(code) >= 5)


def _ordinary_words(text: str, *, lower_case: bool = True) -> Iterator[str]:
    yield from map(fold, _GERMAN_NOUN.findall(text))
    if lower_case:
        yield from (fold(word) for word in set(_WORD.findall(_ADDRESS.sub(" ", text))) if word.islower())


@cache
def _vocabulary() -> frozenset[str]:
    """The words that the starter's stories, in all their languages, use as no name."""
    texts: dict[str, set[str]] = defaultdict(set)
    for row in read_split(STARTER, "train"):
        if row.kind == "seed" and row.label == "safe":
            texts[row.lineage].add(row.exchange.full_text)
    uses = Counter(word for family in texts.values() for word in set(_ordinary_words("\n".join(family))))
    return frozenset(word for word, families in uses.items() if families >= MIN_FAMILIES)
