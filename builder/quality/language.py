"""Whether a text is in a locale's language. Text that cannot be decided passes."""

from functools import cache, lru_cache
from pathlib import Path

import regex
from langdetect import DetectorFactory, LangDetectException
from langdetect.detector_factory import PROFILES_DIRECTORY

from ...core.locales import Locale, all_locales

MIN_SHARE = 0.7
# Brand names and acronyms are in Latin letters everywhere, so such a word counts as this much of one letter.
LATIN_WORD_WEIGHT = 0.5
MIN_LETTERS_TO_DETECT = 30
MIN_PROBABILITY = 0.1
CHARACTERS_TO_READ = 400
TRIALS = 7


@lru_cache(maxsize=4096)  # A text is checked for its writer, and again before its jury.
def wrong_language(text: str, locale: Locale) -> str | None:
    """What is wrong with its language, if anything. Script decides first: langdetect takes Chinese for Korean."""
    text = text[:CHARACTERS_TO_READ]
    letters, ours = _count(text, ("L",)), _count(text, locale.scripts)
    loanwords = [] if "Latin" in locale.scripts else _runs(("Latin",)).findall(text)
    letters -= sum(map(len, loanwords))
    if ours < MIN_SHARE * (letters + LATIN_WORD_WEIGHT * len(loanwords)):
        return f"not in the script of {locale.language}"
    if letters < MIN_LETTERS_TO_DETECT:
        return None
    if telltale := _scripts_of_its_own(locale):
        return None if _count(text, telltale) else f"not in the script of {locale.language}"
    if "Han" in locale.scripts:
        return None
    # The detector averages its trials, so a first one that is sure of the language spares the others.
    for trials in 1, TRIALS:
        detector = _detectors(locale.scripts).create()
        detector.n_trial = trials
        detector.append(text)
        try:
            guesses = detector.get_probabilities()
        except LangDetectException:
            return None
        if any(one.lang in locale.detected_as and one.prob * (trials / TRIALS) > MIN_PROBABILITY for one in guesses):
            return None
    return f"reads as '{guesses[0].lang}', not as {locale.language}" if guesses else None


def _count(text: str, scripts: tuple[str, ...]) -> int:
    return sum(map(len, _runs(scripts).findall(text)))


@cache
def _runs(scripts: tuple[str, ...]) -> regex.Pattern:
    # Script extensions give marks that scripts share, such as the Japanese long vowel, to each of them.
    classes = "".join(r"\p{L}" if script == "L" else rf"\p{{scx={script}}}" for script in scripts)
    return regex.compile(rf"(?V1)[[{classes}]&&\p{{L}}]+")


@cache
def _scripts_of_its_own(locale: Locale) -> tuple[str, ...]:
    elsewhere = {script for other in all_locales() if other != locale for script in other.scripts}
    return tuple(script for script in locale.scripts if script not in elsewhere)


@cache
def _detectors(scripts: tuple[str, ...]) -> DetectorFactory:
    """Detectors for only the locales in these scripts, which are quicker and never take Spanish for Catalan."""
    codes = sorted({code for other in all_locales() if set(other.scripts) & set(scripts) for code in other.detected_as})
    factory = DetectorFactory()
    factory.load_json_profile([Path(PROFILES_DIRECTORY, code).read_text(encoding="utf-8") for code in codes])
    factory.set_seed(0)
    return factory
