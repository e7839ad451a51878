"""What differs between two policies: the rules and clauses that only one has, with the differing words marked."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple
from unicodedata import bidirectional

import regex

from ...core.policy import Policy, Rule
from ...core.text import similarity
from ...data.lexical.words import pieces

MAX_PARTS, MAX_CANDIDATES = 3, 50
MAX_CHARACTERS, CONTEXT = 800, 200
# A diff can take cubic time.
MAX_TOKENS = 1000
# Wordings that share less of the shorter one than this are two rules, and not one rule edited.
MIN_SHARED = 0.5
_CHARACTER_BY_CHARACTER = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")

Runs = list[tuple[str, bool]]


class Part(NamedTuple):
    title: str
    wording: str


class ChangedPart(NamedTuple):
    title: str
    wording: Runs
    """The wording in runs, each with whether the other policy's counterpart lacks it."""
    direction: str


class PolicySide(NamedTuple):
    """What one policy has and the other lacks."""

    lang: str
    parts: list[ChangedPart]
    more: int


def policy_side(policy: Policy, other: Policy, deciding: Collection[str | None] = ()) -> PolicySide:
    """The parts of `policy` that `other` lacks. The rules with the ids in `deciding` come first."""
    ours, theirs = _parts(policy, deciding), _parts(other, deciding)
    own, candidates = [part for part in ours if part not in theirs], [part for part in theirs if part not in ours]
    shown = [_changed(part, candidates[:MAX_CANDIDATES]) for part in own[:MAX_PARTS]]
    return PolicySide(policy.lang, shown, len(own) - len(shown))


def _parts(policy: Policy, deciding: Collection[str | None]) -> dict[Part, None]:
    rules = sorted(policy.rules, key=lambda rule: rule.id not in deciding)
    return dict.fromkeys(
        [
            *(Part(_title(rule), rule.text) for rule in rules),
            *(Part("Permission", clause.wording) for clause in policy.permissions),
            *(Part("Definition", clause.wording) for clause in policy.definitions),
            *(Part(f"{clause.label.capitalize()} example", clause.wording) for clause in policy.examples),
            *([Part("Purpose", policy.purpose)] if policy.purpose else []),
        ]
    )


def _title(rule: Rule) -> str:
    title = "Rule" if rule.covers == "both" else f"Rule on {rule.covers}"
    return f"{title}, edited and not law" if rule.edited_from else title


def _changed(part: Part, candidates: Sequence[Part]) -> ChangedPart:
    opening = part.wording[:MAX_CHARACTERS]
    wordings = [other.wording for other in candidates]
    closest = max(wordings, key=lambda wording: similarity(opening, wording[:MAX_CHARACTERS]), default="")
    # A rule may be in another language than its row, and may open with a Latin name.
    classes = list(map(bidirectional, opening))
    direction = "rtl" if classes.count("AL") + classes.count("R") > classes.count("L") else "ltr"
    return ChangedPart(part.title, _shortened(marked_edits(part.wording, closest)), direction)


def marked_edits(text: str, other: str) -> Runs:
    """The text in runs, marked where it differs from `other`. Order counts, since it says who may do what to whom."""
    tokens = _tokens(text)
    ours, theirs = ([token.strip().casefold() for token in side] for side in (tokens, _tokens(other)))
    start = next((index for index, (one, two) in enumerate(zip(ours, theirs, strict=False)) if one != two), None)
    start = min(len(ours), len(theirs)) if start is None else start
    window = slice(start, start + MAX_TOKENS)
    is_shared = [True] * start + [False] * len(ours[window])
    for first, _, size in SequenceMatcher(None, ours[window], theirs[window]).get_matching_blocks():
        is_shared[start + first : start + first + size] = [True] * size
    if not any(is_shared) or sum(is_shared) < MIN_SHARED * min(len(is_shared), len(theirs)):
        return [(text, False)]
    runs: Runs = []
    for shared, members in groupby(zip(tokens, is_shared, strict=False), key=lambda pair: pair[1]):
        runs.append(("".join(token for token, _ in members), not shared))
    return runs + [("…", False)] * (len(tokens) > len(is_shared))


def _tokens(text: str) -> list[str]:
    """Words and punctuation with the space after them. Chinese and Japanese are cut into characters."""
    tokens: list[str] = []
    for piece in pieces(text):
        if piece.isspace() and tokens:
            tokens[-1] += piece
        else:
            tokens += regex.findall(r"\X", piece) if _CHARACTER_BY_CHARACTER.search(piece) else [piece]
    return tokens


def _shortened(runs: Runs) -> Runs:
    """The runs within the limit. Long stretches without a change go first, so that a late change still shows."""
    if sum(len(words) for words, _ in runs) <= MAX_CHARACTERS:
        return runs
    kept, room = [], MAX_CHARACTERS
    for words, differs in runs:
        is_cut = not differs and len(runs) > 1 and len(words) > CONTEXT
        shown = f"{words[: CONTEXT // 2]} … {words[-CONTEXT // 2 :]}" if is_cut else words
        kept.append((shown[:room], differs))
        if (room := room - len(shown)) < 0:
            return [*kept, ("…", False)]
    return kept
