"""The other articles of a law that a passage refers to."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from ...regulations import Article
from ...regulations.segment.convention import number_of

# A word between two numbers joins them, as in "§§ 185 bis 187" and "artículos 5 y 6".
_NUMBER = r"(?:[LRD]\.?\ ?)?\d+(?:[.:/-]\d+)*[º°]?(?:[\ /-]?(?:bis|ter|quater|\p{Ll}{3,8}ies|[A-Za-z])\b(?!\ \d))?"
_HAN = r"[〇零一二三四五六七八九十百千\d]+"
_REFERENCE = regex.compile(
    rf"""
      # A word for "article", then numbers with their paragraphs: "Articles 6(1), 9 and 10".
      (?:(?P<section>§|\b(?i:sections?))|\b(?i:arts?\.|art[ií][ckg]\w*|paragraphes?(?=\ [\d.]+\())|धारा\w*)\s*
      (?P<label>{_NUMBER}) (?:(?:\ ?\(\w+\))* (?:,\ |\ \p{{Ll}}{{1,4}}\ ) (?P<label>{_NUMBER}))*
    | (?P<label>第{_HAN}[条條](?:[の之]{_HAN})* | 제\d+조(?:의\d+)?)
    | (?P<label>\d+(?:/[A-Z])?) \ ?(?:[iıuü]?nc[iıuü]|\.)\ madde
    | المادة\ \(?(?P<label>\d+|\p{{Arabic}}+(?:\ (?:عشرة|و\p{{Arabic}}+(?:ون|ين)))?)
    """,
    regex.VERBOSE,
)
# After any paragraph numbers comes "of Regulation...", where one's own law is "this Act" or goes unnamed.
_OF_ANOTHER_LAW = regex.compile(
    r"""(?:[^\p{L}§;]|\b\p{L}{1,3}(?=[.)])|\b\p{L}+(?=\.?\ \d)){0,40}
      (?:of|de[lrs]?|du|della|d[ao]|van)\ (?:(?:the|la|de|het)\ )?
      (?i:regulation|r[eè]g\w+ment|verord\w+|dire[ct]{2}i\w+|rich\w+|code|c[oó]di\w+|le[yi]\b|loi|legge|wet
        |estatuto|\w+(?:gesetz|ordnung))""",
    regex.VERBOSE,
)
_PREVIOUS = regex.compile(
    r"""(?ix) (?:preceding|previous|foregoing|vorige?|voorgaande?|precedente|önceki)\ (?:art|section|madde)
      | \bart\w+\ (?:anterior|précédent|precedente) | 前[条條] | 전조 | المادة\ السابقة"""
)


def referenced(text: str, article: Article, law: Sequence[Article]) -> list[Article]:
    """The articles in force whose numbers `text` mentions. One may still be another law's, as the prompt says."""
    # A label gives the number as a reference does, even where the reader had to make `number` unique.
    by_number = {str(number_of(other.label)): other for other in law} | {other.number: other for other in law}
    # In a law of articles, "§ 1" is a paragraph and "Section 2" a group of articles.
    has_articles = article.label.lower().startswith("art")
    references = (
        found
        for found in _REFERENCE.finditer(text)
        if not (has_articles and found["section"]) and not _OF_ANOTHER_LAW.match(text, found.end())
    )
    labels = (label for reference in references for label in reference.captures("label"))
    found = [by_number.get(str(number)) for number in map(number_of, labels) if number]
    if _PREVIOUS.search(text):
        found += [before for before, after in pairwise(law) if after.number == article.number]
    return [other for other in dict.fromkeys(found) if other and other.number != article.number and not other.repealed]
