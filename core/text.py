"""Small text functions that work in every script."""

import hashlib
import json
import re
import unicodedata
from typing import Any

import regex

_LONE_SURROGATE = re.compile(r"[\ud800-\udfff]")
_NOT_A_WORD = regex.compile(r"[^\p{L}\p{M}\p{N}]+")


def fingerprint(*parts: Any, length: int = 16) -> str:
    """A hash of JSON-like values that is the same on every machine and in every release."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:length]


def stable_fraction(*parts: Any) -> float:
    """A number in [0, 1) that looks random but depends on `parts` alone."""
    return int(fingerprint(*parts, length=13), 16) / 16**13


def well_formed(text: str) -> str:
    """Replace lone surrogates, which JSON can carry but UTF-8, Arrow and tokenizers cannot."""
    return _LONE_SURROGATE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def fold(text: str) -> str:
    """Only the letters and digits, without case, one space between words: the form in which texts are compared."""
    return _NOT_A_WORD.sub(" ", unicodedata.normalize("NFKC", text).casefold()).strip()


def slug(text: str) -> str:
    return fold(text).replace(" ", "-")


def shingles(text: str) -> set[str]:
    """The runs of three characters, which need no word boundaries and so serve Chinese as well as German."""
    folded = fold(text)
    return {folded[start : start + 3] for start in range(max(1, len(folded) - 2))}


def similarity(first: str, second: str) -> float:
    """The share of their shingles that two texts have in common: 1 for the same wording."""
    ours, theirs = shingles(first), shingles(second)
    return len(ours & theirs) / len(ours | theirs)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.3f}"


def percent(value: float | None) -> str:
    return "–" if value is None else f"{value:.1%}"
