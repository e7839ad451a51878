"""XML. A known vocabulary says where its articles are; any other is read as the text that it holds."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from lxml import etree

from ...core.decoding import decode
from ...core.errors import InputError
from ..lines import Document, Line, Provision
from .markup import BLOCK, INLINE, SKIP, Element, Role, check_element_count, flatten, roles_by_tag, tag_of

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Vocabulary:
    """An XML schema for laws: its XPaths, without namespaces, and the roles of elements that are not plain blocks."""

    root: str
    law_title: str
    articles: str
    annexes: str
    label: str
    title: str
    roles: dict[str, Role]


AKOMA_NTOSO = Vocabulary(
    root="//akomaNtoso",
    law_title=".//preface//docTitle | .//preface//shortTitle | .//preface//longTitle",
    # Common-law acts have no articles, and call a section what others call an article.
    articles="*/body[.//article[not(ancestor::mod)]]//article[not(ancestor::article)]"
    " | */body[not(.//article[not(ancestor::mod)])]//section[not(ancestor::section)]",
    annexes=".//attachment | */body//hcontainer[@name='schedule']",
    label="num | doc/preface//docTitle",
    title="heading",
    roles=roles_by_tag(
        skip="meta authorialNote noteRef del", inline="ins ref b i span def term", marker="num", row="tr"
    ),
)
E_GOV_JAPAN = Vocabulary(
    root="//Law[LawBody]",
    law_title="LawBody/LawTitle",
    articles="LawBody/MainProvision//Article[not(ancestor::Article or ancestor::AmendProvision)]",
    annexes="LawBody/AppdxTable",
    label="ArticleTitle | AppdxTableTitle",
    title="ArticleCaption | RelatedArticleNum",
    roles=roles_by_tag(
        skip="Rt TOC SupplProvision",
        inline="Sentence Ruby",
        marker="ParagraphNum ItemTitle " + " ".join(f"Subitem{depth}Title" for depth in range(1, 11)),
        row="TableRow",
    )
    | {"Column": Role("inline", prefix=" ")},
)
JUSTICE_CANADA = Vocabulary(
    root="/Statute | /Regulation",
    law_title="Identification/ShortTitle | Identification[not(ShortTitle)]/LongTitle",
    articles="Body/Section",
    annexes="Schedule[ScheduleFormHeading/Label]",
    label="Label | ScheduleFormHeading/Label",
    title="MarginalNote | ScheduleFormHeading/TitleText",
    roles=roles_by_tag(
        skip="MarginalNote HistoricalNote Footnote FootnoteRef ScheduleFormHeading",
        inline="Emphasis Repealed XRefExternal XRefInternal DefinedTermEn DefinedTermFr",
        marker="Label",
        row="row",
    ),
)
UDHR = Vocabulary(
    root="/udhr", law_title="title", articles="article", annexes="annex", label="title", title="subtitle", roles={}
)
VOCABULARIES = AKOMA_NTOSO, E_GOV_JAPAN, JUSTICE_CANADA, UDHR


def read_xml(content: bytes, origin: str) -> Document:
    tree = _parse(content, origin)
    for vocabulary in VOCABULARIES:
        for root in tree.xpath(vocabulary.root)[:1]:
            articles = [_provision(each, vocabulary) for each in root.xpath(vocabulary.articles)]
            annexes = [_provision(each, vocabulary) for each in root.xpath(vocabulary.annexes)]
            lines = [line for each in articles + annexes for line in each.lines] if articles else []
            title = _text(root.xpath(vocabulary.law_title), vocabulary).rstrip(".")
            return Document(lines or _lines(root, vocabulary.roles), title, articles, annexes)
    return Document(_lines(tree, {}))


def _parse(content: bytes, origin: str) -> Element:
    markup = decode(content, origin, is_markup=True).lstrip().encode()
    check_element_count(markup, origin)
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(markup, parser)
    except etree.XMLSyntaxError as error:
        if error.code == etree.ErrorTypes.ERR_RESOURCE_LIMIT:
            raise InputError(
                f"{origin} nests more than 256 elements deep, or has oversized entities or text. Save it as text."
            ) from error
        raise InputError(f"{origin} is damaged XML ({error.msg}). Download it again, or mend that line.") from error
    if next(root.iter(etree.Entity), None) is not None:
        log.warning("%s uses XML entities, which are never resolved. Write them out if they stand for text.", origin)
    for element in root.iter(etree.Element):
        element.tag = tag_of(element).rpartition(":")[2]
    return root


def _provision(element: Element, vocabulary: Vocabulary) -> Provision:
    label, title = element.xpath(vocabulary.label)[:1], element.xpath(vocabulary.title)[:1]
    lines = _lines(element, vocabulary.roles, without=label + title)
    struck = element.get("status") in ("removed", "repealed") or element.get("Delete") == "true"
    return Provision(_text(label, vocabulary), _text(title, vocabulary), lines, struck)


def _text(elements: list[Element], vocabulary: Vocabulary) -> str:
    return " ".join(line.text for element in elements[:1] for line in _lines(element, vocabulary.roles))


def _lines(root: Element, roles: dict[str, Role], without: Sequence[Element] = ()) -> list[Line]:
    # Whatever stands in the middle of a sentence is part of it.
    in_sentence = set(root.xpath("descendant-or-self::*[text()[normalize-space()]]"))

    def role_of(element: Element) -> Role:
        if element is root:
            return BLOCK
        if element in without:
            return SKIP
        return roles.get(element.tag, INLINE if element.getparent() in in_sentence else BLOCK)

    return flatten(root, role_of)
