"""What the letters of a document show: a second language, or a broken text layer."""

from collections.abc import Sequence
from itertools import groupby

import regex

from ...core.locales import Locale
from ..lines import Line

MIN_SHARE_OF_A_LANGUAGE = 0.2
MIN_LINES_OF_A_TRANSLATION = 10
# Sound text has next to no impossible characters, and a font with a wrong character map has one every few words.
GARBLED_FAULTS_PER_CHARACTER = 0.004

_IMPOSSIBLE = regex.compile(
    r"""
      [\ufffd\p{Co}\p{Cn}\x80-\x9f]
    | (?<![\p{L}\p{M}]) [\p{M}--\p{Variation_Selector}--\p{Me}]     # A mark that has no letter.
    | \p{InSC=Vowel_Dependent}{2} (?<!\p{Thai}|\p{Lao})             # Two vowel signs on one consonant.
    | Ã[\xa0-\xbf] | â€                                             # UTF-8 that was once read as Latin-1.
    """,
    regex.VERBOSE | regex.V1,
)
# No Arabic word starts with one of these letters, and many end in one.
_STARTS_WITH_FINAL_LETTER = regex.compile(r"(?<![\p{L}\p{M}])[ةى]\p{L}{2}")
_ENDS_IN_FINAL_LETTER = regex.compile(r"\p{L}{2}[ةى](?![\p{L}\p{M}])")


def without_translation(lines: list[Line], locale: Locale) -> list[Line]:
    """The lines in the locale's script, where a gazette prints a law in two scripts, one after the other."""
    scripts = "".join(rf"\p{{{script}}}" for script in locale.scripts)
    own_words, other_words = regex.compile(f"[{scripts}]+"), regex.compile(rf"[\p{{L}}--[{scripts}]]+", regex.V1)
    foreign: list[bool] = []
    for line in lines:
        own, other = (sum(map(len, words.findall(line.text))) for words in (own_words, other_words))
        foreign.append(other > own if own or other else bool(foreign and foreign[-1]))
    if foreign.count(False) < MIN_SHARE_OF_A_LANGUAGE * len(lines):
        return lines
    kept: list[Line] = []
    for is_foreign, pairs in groupby(zip(lines, foreign, strict=True), key=lambda pair: pair[1]):
        run = [line for line, _ in pairs]
        if not is_foreign or len(run) < max(MIN_LINES_OF_A_TRANSLATION, MIN_SHARE_OF_A_LANGUAGE * len(lines)):
            kept += run
    return kept


def is_reversed(text: str) -> bool:
    """Whether Arabic words are spelled backwards, in the order in which a page draws their letters."""
    backwards = len(_STARTS_WITH_FINAL_LETTER.findall(text))
    return backwards > 2 and 10 * backwards > len(_ENDS_IN_FINAL_LETTER.findall(text))


def is_garbled(texts: Sequence[str]) -> bool:
    faults = sum(len(_IMPOSSIBLE.findall(text)) for text in texts)
    return faults > max(5, GARBLED_FAULTS_PER_CHARACTER * sum(map(len, texts)))
