"""From provisions to articles that are fit to quote: each with a number of its own, in paragraphs, without notes."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

import regex

from ...core.text import one_line, slug
from ..law import Article
from ..lines import (
    Line,
    Provision,
    Structure,
    closes_bracket,
    continues_sentence,
    ends_sentence,
    group_runs,
    is_lone_marker,
    list_marker,
    looks_like_title,
    size_of,
)
from .convention import Convention, number_of
from .numbering import listed
from .trimming import LONG_TITLE
from .wrapping import Unwrapper

log = logging.getLogger(__name__)

FULL_TITLE = 0.9

_BRACKETED = regex.compile(r"[(（【]((?:[^()（）]|[(（][^()（）]*[)）]){1,250})[)）】]\.?")
# gesetze-im-internet puts this before the label of a repealed range, and the US Code a bracket.
_BEFORE_LABEL = regex.compile(r"^(?:\(XXXX\) |\[(?=§))")
_QUOTATION = regex.compile(r"(?:^|(?<=:) ?)[“”«\"] ?")
_CLOSING_QUOTE = regex.compile(r" ?[“”»\"](?=\.?$)")
_ROMAN_LABEL = regex.compile(r"\b[IVXL]+[a-z]?\.?$")


def with_roman_count_apart(structure: Structure) -> Structure:
    """The structure with the articles I, II... as supplements, where they follow the law's own 1, 2..."""
    count = sum(1 for _ in takewhile(lambda each: _ROMAN_LABEL.search(each.label), reversed(structure.articles)))
    main = structure.articles[: len(structure.articles) - count]
    if not (count and any(regex.search(r"\b1\b", each.label) for each in main)):
        return structure
    return Structure(main, structure.annexes, structure.articles[-count:] + structure.supplements)


def clean_articles(
    provisions: Sequence[Provision], convention: Convention, unwrapper: Unwrapper, origin: str
) -> list[Article]:
    """The articles in the wording that is in force. Two that only share a number are both kept."""
    kept: dict[int, Article] = {}
    latest: dict[str, int] = {}
    provisions = list(_with_missing_titles(provisions, convention))
    for position, provision in enumerate(provisions):
        provision = replace(provision, label=_BEFORE_LABEL.sub("", provision.label))
        number = str(number_of(provision.label) or slug(provision.label) or f"unnumbered-{position + 1}")
        article = _clean(provision, number, convention, unwrapper)
        if (earlier := latest.get(number)) is not None:
            if provision.struck and not provisions[earlier].struck:
                continue
            is_reworded = any(convention.reworded_pattern.search(line.text) for line in provision.lines)
            if provisions[earlier].struck or is_reworded or kept[earlier].text == article.text:
                del kept[earlier]  # The article takes the place of its last wording.
        kept[position], latest[number] = article, position
    articles = list(kept.values())
    if amended := [each.label for each in articles if not each.repealed and _has_loose_amendment(each, convention)]:
        log.warning(
            "%s prints amendments to %s beside the older text, so the notes on them are kept. "
            "For the wording in force, give a consolidated edition.",
            origin,
            listed(amended),
        )
    return _with_unique_numbers(articles, origin)


def clean_annexes(
    provisions: Sequence[Provision], kind: str, convention: Convention, unwrapper: Unwrapper
) -> list[Article]:
    """The annexes or supplements, numbered `kind-1` and so on: as printed if each has its own number."""
    printed = [number_of(provision.label) for provision in provisions]
    is_numbered = kind == "annex" and all(printed) and len(set(printed)) == len(printed)
    numbers = printed if is_numbered else range(1, len(printed) + 1)
    return [
        _clean(
            replace(each, label=each.label or f"{kind} {number}".capitalize()),
            f"{kind}-{number}",
            convention,
            unwrapper,
        )
        for each, number in zip(_with_missing_titles(provisions, convention), numbers, strict=True)
    ]


def _with_unique_numbers(articles: list[Article], origin: str) -> list[Article]:
    totals = Counter(article.number for article in articles)
    seen: Counter[str] = Counter()
    unique = []
    for article in articles:
        seen[article.number] += 1
        suffix = f"#{seen[article.number]}" if totals[article.number] > 1 else ""
        unique.append(article.model_copy(update={"number": article.number + suffix}))
    if repeated := [article for article in unique if article.number.endswith("#2")]:
        log.warning(
            "%s has %s more than once. All are kept. If one is an older wording, name the other: --articles %s.",
            origin,
            listed([article.label for article in repeated]),
            repeated[0].number,
        )
    return unique


def _has_loose_amendment(article: Article, convention: Convention) -> bool:
    return any(map(convention.amended_pattern.match, article.text.split("\n")))


def _with_missing_titles(provisions: Sequence[Provision], convention: Convention) -> Iterator[Provision]:
    """The provisions, with the first line as the title of an untitled one, where most others have a title."""
    mostly_titled = 2 * sum(bool(provision.title) for provision in provisions) > len(provisions)
    for provision in provisions:
        if mostly_titled and not provision.title and _opens_with_title(provision.lines, convention):
            yield replace(provision, title=provision.lines[0].text, lines=provision.lines[1:])
        else:
            yield provision


def _opens_with_title(lines: Sequence[Line], convention: Convention) -> bool:
    if len(lines) < 2 or convention.repeal_pattern.match(lines[0].text):
        return False
    if continues_sentence(lines[1].text) or closes_bracket(lines[0].text, lines[1].text):
        return False
    first, initial = lines[0], lines[1].text[0]
    # In a script without capitals, only room left on the line shows that the next one starts afresh.
    stands_apart = initial.isupper() or (first.fill or 0) < FULL_TITLE
    return stands_apart and looks_like_title(_without_notes(first.text, convention))


def _clean(provision: Provision, number: str, convention: Convention, unwrapper: Unwrapper) -> Article:
    lines = takewhile(lambda line: not convention.afterword_pattern.match(line.text), provision.lines)
    printed = unwrapper.paragraphs([line for line in lines if provision.struck or not line.struck])
    paragraphs = [
        paragraph for each in _last_wording(printed, convention) if (paragraph := _without_notes(each, convention))
    ]
    # A note may have stood between a paragraph's number and its text.
    runs = group_runs(
        paragraphs, lambda run, text: is_lone_marker(run[-1]) and text[0].isupper() and not list_marker(text)
    )
    paragraphs = [" ".join(run) for run in runs] if convention.note_pattern.search("\n".join(printed)) else paragraphs
    title = _without_notes(provision.title, convention)
    if not title and len(paragraphs) > 1 and _is_bracketed_title(paragraphs[0]):
        title = paragraphs.pop(0)
    if not paragraphs:  # What looked like a title is all that the article says.
        title, paragraphs = "", [title] if title else []
    notice = _repeal_notice(printed or [provision.title], len(paragraphs), convention)
    all_struck = bool(provision.lines) and not printed
    return Article(
        label=provision.label,
        number=number,
        title=_bare_title(title),
        text=notice or "\n".join(paragraphs),
        repealed=provision.struck or all_struck or bool(notice or convention.repeal_pattern.match(provision.title)),
    )


def _repeal_notice(printed: list[str], paragraphs_left: int, convention: Convention) -> str:
    """The paragraph that says that the whole article is repealed, if there is one. A dash or a row of dots says so."""
    if paragraphs_left <= 1 and convention.repeal_pattern.match(printed[0]):
        return printed[0]
    if not any(size_of(text[marker.end() :] if (marker := list_marker(text)) else text) for text in printed):
        return printed[0]
    amendments = [text for text in printed if convention.amended_pattern.match(text)]
    return amendments[-1] if amendments and convention.repeal_pattern.match(amendments[-1]) else ""


def _last_wording(paragraphs: list[str], convention: Convention) -> list[str]:
    """The last quotation, where an edition prints the first wording and then quotes each that replaced it whole."""
    notes = [text for text in paragraphs if convention.amended_pattern.match(text)]
    if not notes or not all(map(convention.reworded_pattern.search, notes)):
        return paragraphs
    quoted = [
        (index, quotation.end())
        for index, text in enumerate(paragraphs)
        if (quotation := _QUOTATION.search(text) if text in notes else _QUOTATION.match(text))
    ]
    if len(quoted) != len(notes):
        return paragraphs
    index, start = quoted[-1]
    wording = [paragraphs[index][start:], *(text for text in paragraphs[index + 1 :] if text not in notes)]
    return [_CLOSING_QUOTE.sub("", text) for text in wording]


def _without_notes(text: str, convention: Convention) -> str:
    text = one_line(convention.without_notes(text))
    return text if any(map(str.isalnum, text)) else ""


def _is_bracketed_title(text: str) -> bool:
    """Whether the paragraph is a title in brackets. Belgium sets whole amended sentences in them too."""
    return bool(bracketed := _BRACKETED.fullmatch(text)) and not (
        len(text) > LONG_TITLE and ends_sentence(bracketed[1])
    )


def _bare_title(title: str) -> str:
    title = title.rstrip(" .:`—")
    bracketed = _BRACKETED.fullmatch(title)
    return bracketed[1].strip() if bracketed else title
