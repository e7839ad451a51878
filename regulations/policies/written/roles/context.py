"""What the headings and lead-ins above a block of a written policy say about it."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce

from .....core.example import Label
from ..block import Block
from ..layout.lists import join
from ..statement import Role, Statement
from ..words import cues
from ..words.vocabulary import Section


@dataclass(frozen=True)
class LeadIn:
    text: str
    modality: cues.Modality | None = None


@dataclass(frozen=True)
class Context:
    """The headings and lead-ins above a block, outermost first."""

    lead_ins: tuple[LeadIn, ...] = ()
    category: str = ""
    modality: cues.Modality | None = None
    path: tuple[int, ...] = ()
    section: Section | None = None
    section_name: str = ""
    is_exceptions: bool = False
    is_prelude: bool = False
    """Whether the rules are listed further down, so that what stands here only introduces them."""

    @cached_property
    def opening(self) -> str:
        return reduce(join, (lead_in.text for lead_in in self.lead_ins if lead_in.text), "")

    def with_modality(self, modality: cues.Modality | None) -> "Context":
        """The context with a new modality. An allowed list under "Prohibited" sheds that word, and vice versa."""
        if not modality or modality == self.modality:
            return self
        is_reversed = "allowed" in (modality, self.modality)
        kept = tuple(lead_in for lead_in in self.lead_ins if not (is_reversed and lead_in.modality))
        return replace(self, lead_ins=kept, modality=modality, is_exceptions=False)

    def under(self, block: Block) -> "Context":
        return replace(self, path=(*self.path, block.line_number), is_prelude=False)

    def statement(self, role: Role, text: str, block: Block, label: Label | None = None, term: str = "") -> Statement:
        path = (*self.path, block.line_number) if role == "rule" else self.path
        return Statement(role, text, block.line_number, path, self.category, term, label)
