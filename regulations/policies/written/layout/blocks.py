"""A written policy as a flat list of headings, list items, lines and table rows, without its markup and comments."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import regex
from markdown_it import MarkdownIt

from .....core.text import fold
from ....lines import display_width, list_marker
from ..block import LOWEST_HEADING, MAX_HEADING_CHARACTERS, Block, without_emphasis
from ..words import cues

_OTHER_MARKER = regex.compile(
    r"""
      [・･•●○◯■□◆◇▪▫◦▶▷►▸‣⁃∙➢➤➔☐\uf0a7\uf0b7\uf0d8] | [+→](?=\s) | o(?=\t) | [-－](?=\p{L})
    | (?P<count>\d{1,3})(?:[．、）](?!\d)|[.)](?=\p{Lu}|\p{Lo})|\t)
    | \((?P<count>\d{1,3}|[一二三四五六七八九十]{1,3})\)
    | (?P<count>[\p{Katakana}a-zａ-ｚ])[．、）] | (?P<count>[⑴-⒛❶-❿㈠-㈩㉠-㉭㉮-㉻ⓐ-ⓩ])
    """,
    regex.VERBOSE,
)
_SUBSECTION = regex.compile(r"(?P<parent>\d{1,3}(?:\.\d{1,3}){0,4})\.\d{1,3}\.?(?=\s)")
_CHECKBOX = regex.compile(r"^\[[ xX]\]\s+")
_HASHES = regex.compile(r"(#+)\s*(.*)")
_UNDERLINE = regex.compile(r"={3,}|-{3,}")
_SET_OFF = regex.compile(
    r"(?|\*{1,3}([^*]+)\*{1,3}|_{1,3}([^_]+)_{1,3}|[【\[《〈＜](.[^】\]》〉＞]*)[】\]》〉＞])(\s?[:：])?"
)
_FRONT_MATTER = regex.compile(r"\A---[ \t]*\n(?=[\w-]+:)(?:(?:[\w-]+:|[ -] ).*\n|\n){1,100}?---[ \t]*$", regex.M)
_COMMENT = regex.compile(r"(?s)<!--.*?(?:-->|\Z(*SKIP)(*FAIL))")
_STRUCK_OR_QUOTE_MARK = regex.compile(r"~~[^~\n]+~~|^ {0,3}(?:> ?)+(?![ =]*\d+ )", regex.MULTILINE)
_QUOTE_MARK = regex.compile(r"\s*>(?![ =]*\d+ )")
FENCE = regex.compile(r"\s*(?:```|~~~)\w*\s*")


def read_blocks(text: str, *, markdown: bool, may_wrap: bool = True) -> list[Block]:
    quotes = _quotes(text.split("\n"))
    if markdown:
        for hidden in _FRONT_MATTER, _COMMENT, _STRUCK_OR_QUOTE_MARK:
            text = hidden.sub(_only_line_breaks, text)
    lines = text.split("\n")
    tables = _take_tables(lines)
    blocks: list[Block] = []
    classifier = _LineClassifier()
    after_gap = True
    for number, line in enumerate(lines, 1):
        if number in tables:
            blocks += tables[number]
        if not fold(line) or FENCE.fullmatch(line):
            if blocks and not after_gap and _underlines(line.strip(), blocks[-1], markdown):
                blocks[-1] = replace(blocks[-1], kind="heading", level=1 if "=" in line else 2)
            after_gap = True
            continue
        block = classifier.block(line, number, after_gap)
        blocks.append(replace(block, width=block.width if may_wrap else 0, quote=quotes.get(number, 0)))
        after_gap = False
    if not markdown:
        blocks = list(_without_comments(blocks, lines))
    return blocks


def row_block(header: Sequence[str], number: int, cells: Sequence[str]) -> Block:
    named = tuple((without_emphasis(name), cell) for name, cell in zip(header, cells, strict=False) if cell.strip())
    return Block("row", "; ".join(cell for _, cell in named), number, after_gap=True, cells=named)


class _LineClassifier:
    """Turns lines into blocks, in order: earlier markers decide whether `(i)` is a letter, or `2.5` a section."""

    def __init__(self) -> None:
        self._sections: set[str] = set()
        self._last_letter = ""

    def block(self, line: str, number: int, after_gap: bool) -> Block:
        text, spaced = line.strip().lstrip("\ufeff\u200b\u200e\u200f"), line.expandtabs(4).rstrip()
        block = Block("line", text, number, len(spaced) - len(spaced.lstrip()), after_gap, width=display_width(spaced))
        if hashes := _HASHES.fullmatch(text):
            title = without_emphasis(self._split_marker(hashes[2].rstrip("# "))[1])
            return replace(block, kind="heading", text=title, level=min(len(hashes[1]), LOWEST_HEADING - 1))
        style, rest = self._split_marker(text)
        if style:
            return replace(block, kind="item", text=_CHECKBOX.sub("", rest), style=style)
        if len(text) <= MAX_HEADING_CHARACTERS and (set_off := _SET_OFF.fullmatch(text)):
            title = self._split_marker(set_off[1])[1] + (set_off[2] or "")
            if cues.has_colon(title):
                return replace(block, text=title)
            if not cues.has_full_stop(title):
                return replace(block, kind="heading", text=title, level=LOWEST_HEADING)
        return block

    def _split_marker(self, text: str) -> tuple[str, str]:
        """The style of the marker with which `text` opens, if any, and what follows it."""
        if (marker := _SUBSECTION.match(text)) and marker["parent"] in self._sections:
            self._sections.add(marker[0].rstrip("."))
            return regex.sub(r"\d+", "1", marker[0].rstrip(".")), text[marker.end() :].strip()
        if not (marker := list_marker(text) or _OTHER_MARKER.match(text)):
            return "", text
        rest, count = text[marker.end() :].strip(), marker["count"]
        if not count:
            return marker[0], rest
        if rest.startswith(":"):  # "(0): Harmless" gives a label, and counts nothing.
            return "", text
        self._sections.add(count)
        if count.isdecimal():
            shape = "1"
        elif set(count.lower()) <= set("ivx") and self._last_letter != chr(ord(count[0]) - 1):
            shape = "i" if count.islower() else "I"
        elif count.isalpha():
            shape, self._last_letter = "a" if count.islower() else "A", count
        else:
            shape = "①"
        return marker[0].strip().replace(count, shape), rest


def _quotes(lines: list[str]) -> dict[int, int]:
    """The first line of each block quote and fenced text, by each of its lines. A fence around a policy is none."""
    starts: dict[int, int] = {}
    fences = [number for number, line in enumerate(lines, 1) if FENCE.fullmatch(line)]
    if fences and not "".join(lines[: fences[0] - 1]).strip():
        fences = fences[1:-1]
    for first, last in zip(fences[::2], fences[1::2], strict=False):
        if not any(line.startswith("##") for line in lines[first:last]):
            starts |= dict.fromkeys(range(first, last), first)
    for number, line in enumerate(lines, 1):
        if _QUOTE_MARK.match(line):
            starts[number] = starts.get(number - 1, number)
    return starts


def _only_line_breaks(match: regex.Match) -> str:
    return "\n" * match[0].count("\n")


def _underlines(line: str, above: Block, markdown: bool) -> bool:
    """Whether `line` makes a heading of the one above it, and does not just divide two rules."""
    if above.kind != "line" or not above.after_gap or cues.has_full_stop(above.text) or not _UNDERLINE.fullmatch(line):
        return False
    return markdown or "=" in line or abs(len(line) - above.width) <= 2 or cues.is_label(above.text)


def _take_tables(lines: list[str]) -> dict[int, list[Block]]:
    """The blocks of each Markdown table, by its first line. The table's lines are blanked."""
    if not any("|" in line and "-" in line and not fold(line) for line in lines):
        return {}
    tables = {}
    rows: list[tuple[int, list[str]]] = []
    for token in MarkdownIt("zero").enable("table").disable(["inline", "text_join"]).parse("\n".join(lines)):
        if token.type == "tr_open" and token.map:
            rows.append((token.map[0] + 1, []))
        elif token.type == "inline" and rows:
            rows[-1][1].append(token.content)
        elif token.type == "table_close":
            # Markdown takes a line without bars for one more row, though its author meant a rule.
            (first, header), *body = (row for row in rows if "|" in lines[row[0] - 1])
            tables[first] = [row_block(header, number, cells) for number, cells in body if any(cells)]
            for number in (first, *(number for number, _ in body)):
                lines[number - 1] = ""
            rows = []
    return tables


def _names_part(block: Block, following: Block) -> bool:
    """Whether a `#` line in a text file names a part that holds no rules, and is no comment on the rules below it."""
    name = cues.without_asides(block.text)
    if cues.is_name(name, "cleared"):
        return True
    is_part = cues.is_name(name, "safe", "purpose", "definitions", "examples")
    return is_part and block.level > 1 and not cues.stands_alone(following.text)


def _without_comments(blocks: list[Block], lines: list[str]) -> Iterator[Block]:
    """The blocks of a text file without `#` comments, unless it sorts its rules under lines such as `# Allowed`."""

    def has_hash(block: Block) -> bool:
        return block.kind == "heading" and lines[block.line_number - 1].lstrip().startswith("#")

    def sets_modality(block: Block, following: Block) -> bool:
        if _names_part(block, following):
            return True
        modality = cues.modality_of(block.text)
        if cues.is_label(block.text):
            return modality != "required" or not cues.is_sentence(following.text)
        opens_list = following.kind == "item" and not cues.stands_alone(following.text) and not block.indent
        is_set_off = block.after_gap or block.level > 1 or cues.has_colon(block.text)
        return bool(modality) and opens_list and is_set_off and not cues.has_full_stop(block.text)

    pairs = pairwise(blocks)
    modal_lines = {block.line_number for block, below in pairs if has_hash(block) and sets_modality(block, below)}
    gap = False
    for block in blocks:
        is_heading = block.line_number in modal_lines or (modal_lines and (block.after_gap or block.level > 1))
        if has_hash(block) and not is_heading:
            gap = gap or block.after_gap
        else:
            yield replace(block, after_gap=True, after_comment=True) if gap else block
            gap = False
