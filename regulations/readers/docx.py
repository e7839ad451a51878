"""Word files, with tracked changes accepted and automatic numbers written out."""

import zlib
from collections import Counter
from dataclasses import replace
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import docx
import regex
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.exceptions import OpcError
from docx.oxml.ns import nsmap, qn
from lxml import etree

from ...core.errors import InputError
from ...core.files import MEGABYTE
from ..law import Part
from ..lines import Document, check_size, size_of
from ..segment.numerals import item_number
from ..segment.wrapping import estimate_fill
from .markup import BREAK, FRONT_MATTER, INLINE, NOTE, Element, Role, check_element_count, flatten, roles_by_tag, tag_of

MAX_UNPACKED_BYTES = 100 * MEGABYTE

_ROLES = {
    **roles_by_tag(
        skip="pPr rPr instrText", note="del moveFrom drawing pict AlternateContent rt", row="tr", spaced="tab"
    ),
    "noBreakHyphen": Role("inline", prefix="-"),
    "br": BREAK,
}
_FIRST_ITEM_NUMBERS = {
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    **dict.fromkeys(["chineseCounting", "chineseCountingThousand", "japaneseCounting"], "一"),
}
_BESIDE_THE_BODY: dict[str, Part] = {
    RELATIONSHIP_TYPE.HEADER: "page furniture",
    RELATIONSHIP_TYPE.FOOTER: "page furniture",
    RELATIONSHIP_TYPE.FOOTNOTES: "notes",
    RELATIONSHIP_TYPE.ENDNOTES: "notes",
    RELATIONSHIP_TYPE.COMMENTS: "notes",
}
_DAMAGE_ERRORS = (BadZipFile, zlib.error, EOFError, OpcError, etree.XMLSyntaxError, NotImplementedError)


def read_docx(content: bytes, origin: str) -> Document:
    try:
        archive = ZipFile(BytesIO(content))
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise InputError(f"{origin} unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB. Save it as text.")
        if any(member.flag_bits & 1 for member in members):
            raise InputError(f"{origin} is encrypted. Save a copy without the password.")
        # The XML parts, whatever they are called.
        parts = (archive.read(member) for member in members)
        check_element_count(b"".join(part for part in parts if b"xmlns" in part[:4096].replace(b"\0", b"")), origin)
        word = docx.Document(BytesIO(content))
        # On python-docx's own elements, `text` includes that of the children.
        body = _parse(etree.tostring(word.element.body))
        check_size(0, sum(1 for _ in body.iter(qn("w:p"))), origin)
        document = flatten(body, _WordRoles(word))
        return replace(document, lines=estimate_fill(document.lines), omitted=document.omitted + _beside_body(word))
    except _DAMAGE_ERRORS as error:
        raise InputError(f"{origin} is a damaged Word file. Download it again, or save it again in Word.") from error
    except (KeyError, ValueError, AttributeError) as error:
        raise InputError(f"{origin} is an archive, but not a Word file. Unpack it, or save it as DOCX.") from error


def _parse(markup: bytes) -> Element:
    return etree.fromstring(markup, etree.XMLParser(resolve_entities=False))


def _beside_body(word: docx.document.Document) -> Counter[Part]:
    sizes: Counter[Part] = Counter()
    for link in word.part.rels.values():
        if part := _BESIDE_THE_BODY.get(link.reltype):
            sizes[part] += size_of("".join(_parse(link.target_part.blob).itertext(qn("w:t"))))
    return sizes


class _WordRoles:
    def __init__(self, word: docx.document.Document) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in word.styles.element.iter(qn("w:style"))}
        self._lists: dict[str, list[Element]] = {}
        """The levels of each automatic list."""
        self._counts: dict[str, dict[int, int]] = {}
        if any(link.reltype == RELATIONSHIP_TYPE.NUMBERING for link in word.part.rels.values()):
            numbering = word.part.numbering_part.element
            kinds = {kind.get(qn("w:abstractNumId")): kind for kind in numbering.iter(qn("w:abstractNum"))}
            for each in numbering.iter(qn("w:num")):
                if (kind := kinds.get(_value(each, "w:abstractNumId"))) is not None:
                    self._lists[each.get(qn("w:numId"))] = kind.findall(qn("w:lvl"))

    def __call__(self, element: Element) -> Role:
        tag = tag_of(element)
        if tag == "p":
            return self._paragraph(element)
        if tag == "r" and _is_on(element, "w:rPr/w:vanish"):
            return NOTE
        if tag == "r" and _is_on(element, "w:rPr/w:strike"):
            return Role("inline", struck=True)
        return _ROLES.get(tag, INLINE)

    def _paragraph(self, paragraph: Element) -> Role:
        style = self._styles.get(_value(paragraph, "w:pPr/w:pStyle"))
        name = _value(style, "w:name").lower()
        if name.startswith("toc "):
            return FRONT_MATTER
        heading = regex.fullmatch(r"heading ([1-6])|title", name)
        list_id, depth = (
            _value(paragraph, f"w:pPr/w:numPr/{key}") or _value(style, f"w:pPr/w:numPr/{key}")
            for key in ("w:numId", "w:ilvl")
        )
        return Role("block", self._marker(list_id, int(depth or 0)), level=int(heading[1] or 1) if heading else 0)

    def _marker(self, list_id: str, depth: int) -> str:
        levels = self._lists.get(list_id, [])
        if not 0 <= depth < len(levels):
            return ""
        if _value(levels[depth], "w:numFmt") == "bullet":
            return "- "
        counts = {level: count for level, count in self._counts.get(list_id, {}).items() if level <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else int(_value(levels[depth], "w:start") or 1)
        self._counts[list_id] = counts
        marker = _value(levels[depth], "w:lvlText")
        for level, definition in enumerate(levels[: depth + 1]):
            count = item_number(counts.get(level, 1), _FIRST_ITEM_NUMBERS.get(_value(definition, "w:numFmt"), "1"))
            marker = marker.replace(f"%{level + 1}", count)
        return marker + " "


def _value(element: Element | None, path: str) -> str:
    found = None if element is None else element.find(path, nsmap)
    return "" if found is None else found.get(qn("w:val"), "on")


def _is_on(element: Element, path: str) -> bool:
    return _value(element, path) in ("on", "1", "true")
