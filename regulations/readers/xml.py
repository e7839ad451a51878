"""XML. A known vocabulary says where its articles are; any other is read as the text that it holds."""

import logging
from collections import Counter
from collections.abc import Collection
from functools import cache, cached_property
from pathlib import Path

from lxml import etree
from pydantic import BaseModel

from ...core.decoding import decode
from ...core.errors import InputError
from ...core.files import read_yaml, validate
from ..law import Part
from ..lines import Document, Line, Provision, Structure, clean
from ..segment.numerals import item_number
from .markup import BLOCK, INLINE, SKIP, Element, Role, check_element_count, flatten, roles_by_tag, tag_of

log = logging.getLogger(__name__)

FOLDER = Path(__file__).with_name("vocabularies")

_NOTHING = "self::*[false()]"


class Vocabulary(BaseModel, frozen=True, extra="forbid"):
    """An XML schema for laws, read from `vocabularies/`. Its XPaths have no namespaces."""

    root: str = _NOTHING
    """Finds the law in a file. The next four paths start there."""
    law_title: str = _NOTHING
    articles: str = _NOTHING
    annexes: str = _NOTHING
    supplements: str = _NOTHING
    label: str = _NOTHING
    """The pieces of a provision's label. This path and the next three start at the provision."""
    title: str = _NOTHING
    repealed: str = _NOTHING
    not_yet_in_force: str = _NOTHING
    roles: dict[str, str] = {}
    """The elements that have each of `markup.ROLES`, as `tag`, `parent/tag` or `tag=value of an attribute`.

    Any other is a block, or inline in the middle of a sentence.
    """
    lists: dict[str, str] = {}
    """The lists whose items carry no number, each with the number of its first item."""
    characters: dict[str, str] = {}
    """The empty elements that stand for a character."""

    @cached_property
    def roles_by_tag(self) -> dict[str, Role]:
        characters = {tag: Role("inline", prefix=character) for tag, character in self.characters.items()}
        return roles_by_tag(**self.roles) | characters


@cache
def all_vocabularies() -> tuple[Vocabulary, ...]:
    return tuple(validate(Vocabulary, read_yaml(file), file) for file in sorted(FOLDER.glob("*.yaml")))


def read_xml(content: bytes, origin: str) -> Document:
    tree = _parse(content, origin)
    for vocabulary in all_vocabularies():
        for root in tree.xpath(vocabulary.root)[:1]:
            return _Reader(root, vocabulary).read(origin)
    log.warning("%s is XML of an unknown kind, so its notes and metadata are read as text. Check the articles.", origin)
    return _Reader(tree, Vocabulary()).read(origin)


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


class _Reader:
    def __init__(self, root: Element, vocabulary: Vocabulary) -> None:
        self._root, self._vocabulary = root, vocabulary
        self._taken: set[Element] = set()
        """The elements that have been read, so that no text is read twice."""
        self._omitted: Counter[Part] = Counter()
        # Whatever stands in the middle of a sentence is part of it.
        self._sentences = set(root.xpath("descendant-or-self::*[text()[normalize-space()]]"))
        self._items = {
            item: Role("block", prefix=f"({item_number(count, first)}) ")
            for path, first in vocabulary.lists.items()
            for numbered in root.xpath(path)
            for count, item in enumerate(numbered, 1)
        }

    def read(self, origin: str) -> Document:
        root, vocabulary = self._root, self._vocabulary
        title = self._text(root.xpath(vocabulary.law_title)[:1]).rstrip(".")
        self._taken.clear()
        self._omitted.clear()
        if not (elements := root.xpath(vocabulary.articles)):
            return Document(self._take(root), self._omitted, title)
        articles, annexes, supplements = (
            [self._provision(element) for element in found]
            for found in (elements, root.xpath(vocabulary.annexes), root.xpath(vocabulary.supplements))
        )
        pairs = zip(elements, articles, strict=True)
        if pending := [article.label for element, article in pairs if element.xpath(vocabulary.not_yet_in_force)]:
            log.warning("%s marks %s as not yet in force. Leave them out with --articles.", origin, ", ".join(pending))
        lines = self._take(root)
        for provision in articles + annexes + supplements:
            lines += [Line(f"{provision.label} {provision.title}"), *provision.lines]
        return Document(lines, self._omitted, title, Structure(articles, annexes, supplements))

    def _provision(self, element: Element) -> Provision:
        label = self._text(element.xpath(self._vocabulary.label))
        title = self._text(element.xpath(self._vocabulary.title)[:1])
        return Provision(label, title, self._take(element), struck=bool(element.xpath(self._vocabulary.repealed)))

    def _text(self, found: Collection[Element | str]) -> str:
        """The text of elements and attributes, on one line."""
        lines = ([Line(each)] if isinstance(each, str) else self._take(each) for each in found)
        return clean(" ".join(line.text for each in lines for line in each))

    def _take(self, root: Element) -> list[Line]:
        roles = self._vocabulary.roles_by_tag

        def role_of(element: Element) -> Role:
            if element in self._taken:
                return SKIP
            if element is root:
                return BLOCK
            parent = element.getparent()
            keys = f"{parent.tag}/{element.tag}", *(f"{element.tag}={value}" for value in element.values()), element.tag
            role = next((roles[key] for key in keys if key in roles), None)
            return self._items.get(element) or role or (INLINE if parent in self._sentences else BLOCK)

        document = flatten(root, role_of)
        self._taken.add(root)
        self._omitted += document.omitted
        return document.lines
