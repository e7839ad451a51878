"""A part of a written policy in its role."""

from dataclasses import dataclass
from typing import Literal

from ....core.example import Label

Role = Literal["rule", "purpose", "definition", "permission", "example", "left out"]
# Such as "Prohibited", "Rules", "Spam" or "Required", "Green light", and "What we don't mind".
Heading = Literal["ban", "rules", "known", "unknown", "negated"]


@dataclass(frozen=True)
class Statement:
    """A part of a written policy in its role, worded so that it stands alone."""

    role: Role
    text: str
    line_number: int
    path: tuple[int, ...] = ()
    """The lines of the headings, lead-ins and rules that it stands under, outermost first. A rule's ends in its own."""
    category: str = ""
    term: str = ""
    label: Label | None = None
    """An example's label. For a rule or a permission, that of a text which it describes, if its words tell."""
    is_assumed: bool = False
    """Whether it is a rule only for want of another role: neither its words nor its headings forbid or require."""
    heading: Heading | None = None
    """What the headings above a rule say of it. None if it has none."""
    is_order: bool = False
    """Whether a rule's own words leave no doubt that it forbids or requires."""
    fields: tuple[tuple[str, str], ...] = ()
    """Further fields of a rule, from a spreadsheet's columns."""
