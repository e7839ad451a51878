"""The statements in a row of a table, by the names of its columns and the cells that give it a role or a label."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import regex

from .....core.errors import InputError
from .....core.example import Label
from .....core.text import fold
from ..block import Block, without_emphasis
from ..examples.lines import cell_texts, heading_label, is_quotation
from ..examples.pairing import read_examples, unlabelled
from ..statement import Statement
from ..words import cues
from ..words.definitions import split_definition
from ..words.names import is_exceptions, is_tier_zero, named_label
from ..words.vocabulary import Section, Vocabulary

Cell = tuple[str, str]

_WITH_ALL_SECTIONS = Vocabulary(has_sections=True, is_for_classifier=True)


def unclear_tier(origin: str, line_number: int) -> InputError:
    return InputError(
        f"{origin}, line {line_number}: it is unclear whether this tier is allowed or prohibited, since 0 is the "
        "mildest on some scales and the gravest on others. Add '(allowed)' or '(prohibited)' to its name."
    )


@dataclass(frozen=True)
class RowReader:
    vocabulary: Vocabulary
    origin: str

    def statements(self, row: Block, section: Section | None, label: Label | None) -> Iterator[Statement]:
        """The statements of a row in a section, whose heading may give a label. Their paths start at the row."""
        kinds = [cell for cell in row.cells if self._is_kind(*cell)]
        section = next((_WITH_ALL_SECTIONS.section(kind) for _, kind in kinds), section)
        cells = [cell for cell in row.cells if cell not in kinds and not _counts_rows(cell, row)]
        if not cells:
            return
        if section in ("purpose", "notes") and any(self._side(*cell) for cell in cells):
            section = None  # A table of what is prohibited needs no heading of its own.
        if section == "examples" or self._is_example(cells):
            label = next((heading_label(kind, self.vocabulary) for _, kind in kinds), label)
            blocks = self.example_blocks(replace(row, cells=tuple(cells)))
            yield from read_examples(blocks, label, self.vocabulary, self.origin)
        elif section in ("output", "records"):
            yield Statement("left out", "", row.line_number)
        elif section == "purpose":
            yield Statement("purpose", _joined(cells), row.line_number)
        elif section or (_column(cells, "terms") and not any(named_label(cell) for _, cell in cells)):
            yield self._definition(cells, row.line_number)
        else:
            yield from self._rules(cells, row, label)

    def example_blocks(self, block: Block) -> list[Block]:
        """A block of a run of examples, or one for each cell of a row under columns such as Safe and Unsafe."""
        sides = [(cell, side) for name, cell in block.cells if (side := self._side(name, cell, in_examples=True))]
        cells = [(("example", cell), ("label", side)) for cell, side in sides]
        return [replace(block, cells=pair) for pair in cells] or [block]

    def _is_kind(self, name: str, cell: str) -> bool:
        if not cues.is_name(name, "kinds"):
            return False
        return cues.is_header(cell) or bool(_WITH_ALL_SECTIONS.section(cell))

    def _is_example(self, cells: list[Cell]) -> bool:
        """Whether a row is a text with its label, and no rule with its status."""
        if any(cues.is_name(name, "definitions") or self._side(name, cell) for name, cell in cells):
            return False
        names = [name for name, _ in cells]
        if any(cues.is_header(name) and not cues.is_name(name, "inputs") for name in names):
            return False
        if cues.is_name(names[0], "examples"):
            return True
        text = _column(cells, "inputs") or cells[0][1]
        has_label = any(self.vocabulary.field_label(*cell) for cell in cells)
        is_dataset = _column(cells, "inputs") and fold(_column(cells, "answers")) in ("safe", "unsafe", "0", "1")
        return bool(is_dataset) or (has_label and is_quotation(text))

    def _definition(self, cells: list[Cell], number: int) -> Statement:
        term = next((cell for cell in cells if cues.is_name(cell[0], "terms")), cells[0] if len(cells) > 1 else None)
        if term and not cues.is_header(term[0]) and len(cells) > 1:
            meaning = _joined([cell for cell in cells if cell != term])
            return Statement("definition", without_emphasis(meaning), number, term=without_emphasis(term[1]))
        name, meaning = split_definition(_joined(cells))
        return Statement("definition", meaning, number, term=name)

    def _side(self, name: str, cell: str, *, in_examples: bool = False) -> Label | None:
        """The label of a column such as "Do not flag", where the cell describes texts and is no yes or no."""
        if self.vocabulary.field_label(name, cell, loose=False):
            return None
        if in_examples:
            return None if named_label(cell) else named_label(name, loose=True)
        return None if self.vocabulary.section(name) == "examples" else named_label(name)

    def _rules(self, cells: list[Cell], row: Block, label: Label | None) -> Iterator[Statement]:
        number = row.line_number
        examples = [cell for cell in cells if self.vocabulary.section(cell[0]) == "examples"]
        sides = [(*cell, side) for cell in cells if (side := self._side(*cell))]
        own = [cell for cell in cells if cell not in examples and not self._side(*cell)]
        has_rule = any(cues.is_header(name) for name, _ in own) or all(side == "safe" for *_, side in sides)
        topic = "" if has_rule or not own else without_emphasis(own[0][1])
        path = (number,) if own else ()
        described: set[Label | None] = set()
        if own and has_rule:
            main = self._main(own, row, label)
            described.add(main.label)
            yield main
        elif len(own) > 1:
            yield Statement("definition", _joined(own[1:]), number, path, topic, term=topic)
        for name, cell, side in sides:
            for text in _items(cell):
                if is_quotation(text):
                    yield from (Statement("example", one, number, path, topic, label=side) for one in cell_texts(text))
                    continue
                described |= set() if is_exceptions(name) else {side}
                words = ": ".join(filter(None, [topic, name if side == "unsafe" else "", text]))
                yield Statement("rule" if side == "unsafe" else "permission", words, number, path, topic, label=side)
        for name, cell in examples:
            found = heading_label(name, self.vocabulary) or (next(iter(described)) if len(described) == 1 else None)
            for text in cell_texts(cell):
                if not found:
                    raise unlabelled(self.origin, number)
                yield Statement("example", text, number, path, topic, label=found)

    def _main(self, cells: list[Cell], row: Block, label: Label | None) -> Statement:
        """The rule or the permission that a row's own cells make."""
        given = {cell: found for cell in cells if len(cells) > 1 and (found := self._status(*cell))}
        label = next(iter(given.values()), label)
        if not label and any(is_tier_zero(f"{name} {cell}") for name, cell in cells if cues.is_name(name, "tiers")):
            raise unclear_tier(self.origin, row.line_number)
        if label == "safe":
            kept = [cell for cell in cells if cell not in given] or cells
            return Statement("permission", _joined(kept), row.line_number, label=label)
        text = _joined(cells)
        is_ban = label or self.vocabulary.is_for_classifier or cues.modality_of(text) == "prohibited"
        path = (row.line_number,)
        return Statement("rule", text, row.line_number, path, label="unsafe" if is_ban else None, fields=row.fields)

    def _status(self, name: str, cell: str) -> Label | None:
        if cues.is_header(name):
            return None
        if label := self.vocabulary.field_label(name, cell, loose=False):
            return label
        if cues.is_name(name, "tiers"):
            return self.vocabulary.label(f"{name}: {cell}") if not cell.isdecimal() else None
        is_verdict = cues.is_name(name, "answers")
        if is_verdict and cell in ("0", "1"):
            return self.vocabulary.answer(cell)
        is_weak = self.vocabulary.is_for_classifier
        return named_label(cues.without_asides(cell), weak=is_weak, loose=is_weak and is_verdict)


def _counts_rows(cell: Cell, row: Block) -> bool:
    return cell == row.cells[0] and cell[1].isdecimal() and not cues.is_name(cell[0], "tiers", "answers", "headers")


def _column(cells: list[Cell], cue: cues.Cue) -> str:
    return next((cell for name, cell in cells if cues.is_name(name, cue)), "")


def _items(cell: str) -> list[str]:
    """The entries of a cell. A dash or "none" leaves it empty."""
    parts = (part.strip(" •-") for part in regex.split(r"<br\s*/?>", cell))
    return [part for part in parts if fold(part) not in ("", "n a") and not cues.is_exactly(part, "negations", "good")]


def _joined(cells: list[Cell]) -> str:
    def is_implied(name: str) -> bool:
        return not name or cues.is_header(name) or cues.is_name(name, "definitions")

    return "; ".join(cell if is_implied(name) else f"{name}: {cell}" for name, cell in cells)
