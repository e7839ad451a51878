"""HTML and XHTML, well-formed or not."""

from dataclasses import replace

import regex
from lxml import etree

from ...core.errors import InputError
from ..lines import Document
from ..segment.numerals import item_number
from ..segment.wrapping import estimate_fill
from .markup import BREAK, FURNITURE, INLINE, NOTE, Element, Role, check_element_count, flatten, roles_by_tag

_ROLES = {
    **roles_by_tag(
        skip="script style template svg",
        furniture="title nav footer button select",
        note="rt rp",
        block="body main article section header aside div center p blockquote "
        "ol ul li dl dt dd table caption td th hr summary",
        row="tr",
    ),
    **dict.fromkeys(["s", "strike", "del"], Role("inline", struck=True)),
    **{f"h{level}": Role("block", level=level) for level in range(1, 7)},
    "pre": Role("block", keeps_line_ends=True),
    "br": BREAK,
}
_FOOTNOTE_CLASS = regex.compile(r"(?:^|[\s-])(?:footnotes?|(?<=oj-|^)note)(?:$|\s)")
_FOOTNOTE_REFERENCE = regex.compile(r"\s*(?:[(\[]\s*(?:\d+|\*+\d*)\s*[)\]]|\d+|\*+)\s*")
_NOTE_BLOCKS = ("p", "div", "li", "tr")
_HIDDEN = regex.compile(r"display\s*:\s*none")
_CENTRED = regex.compile(r"(?i)text-align\s*:\s*center")


def read_html(text: str, origin: str) -> Document:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    markup = text.encode(errors="replace")
    check_element_count(markup, origin)
    root = etree.fromstring(markup, parser)
    if parser.error_log.filter_from_fatals():
        raise InputError(f"{origin} is nested more than 2,048 elements deep. Print it to PDF, or save it as text.")
    document = Document([]) if root is None else flatten(root, _HtmlRoles(root))
    return replace(document, lines=estimate_fill(document.lines))


class _HtmlRoles:
    def __init__(self, root: Element) -> None:
        self._linked_notes = _linked_notes(root)
        self._counts: dict[Element, int] = {}

    def __call__(self, element: Element) -> Role:
        style = element.get("style", "")
        if element.get("hidden") is not None or _HIDDEN.search(style):
            return FURNITURE
        if element in self._linked_notes or _is_footnote(element):
            return NOTE
        role = _ROLES.get(element.tag, INLINE)
        if element.tag == "li":
            role = replace(role, prefix=self._marker(element))
        if element.tag == "center" or element.get("align", "").lower() == "center" or _CENTRED.search(style):
            role = replace(role, centred=True)
        return replace(role, struck=True) if "line-through" in style and role.kind != "skip" else role

    def _marker(self, item: Element) -> str:
        """The number or bullet that a browser would draw, since other articles refer to items by it."""
        parent = item.getparent()
        if regex.search(r"list-style(?:-type)?\s*:\s*none", parent.get("style", "")):
            return ""
        if parent.tag != "ol":
            return "- "
        stated = item.get("value", "" if parent in self._counts else parent.get("start", ""))
        self._counts[parent] = int(stated[:9]) if stated.isdecimal() else self._counts.get(parent, 0) + 1
        return item_number(self._counts[parent], parent.get("type", "1")) + ". "


def _linked_notes(root: Element) -> set[Element]:
    """The blocks that an earlier raised link leads to, and that open with that link's number."""
    numbers: dict[str, str] = {}
    notes = set()
    for element in root.iter(etree.Element):
        if number := numbers.get(element.get("id") or element.get("name")):
            block = next((each for each in (element, *element.iterancestors()) if each.tag in _NOTE_BLOCKS), root)
            opening = next(filter(str.strip, block.itertext()), "")
            if block is not root and regex.match(rf"\W*{number}(?!\d)", opening):
                notes.add(block)
        elif element.tag == "a" and (_is_raised_link(element) or _is_raised_link(element.getparent())):
            numbers[element.get("href", "").removeprefix("#")] = regex.sub(r"\D", "", "".join(element.itertext()))
    return notes


def _is_footnote(element: Element) -> bool:
    """Whether the element's class names it a footnote, or it is the link to one."""
    return bool(_FOOTNOTE_CLASS.search(element.get("class", ""))) or _is_raised_link(element)


def _is_raised_link(element: Element) -> bool:
    if element.tag == "sup":
        raised_link = element.find("a") is not None
    else:
        is_link = element.tag == "a" and element.get("href", "").startswith("#")
        raised_link = is_link and any(child.tag == "sup" or "super" in child.get("class", "") for child in element)
    return raised_link and bool(_FOOTNOTE_REFERENCE.fullmatch("".join(element.itertext())))
