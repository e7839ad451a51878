"""The grounds for taking a text as a rule: its own words, its headings, or neither."""

from dataclasses import replace

from ..statement import Heading, Statement
from ..words import cues
from ..words.names import denied_name, name_parts
from .context import Context


def with_grounds(statement: Statement, text: str, context: Context) -> Statement:
    """The statement with what its own `text` and its headings say about its being a rule."""
    heading, is_order = _heading(context), _is_order(text)
    may_bind = is_order or cues.modality_of(text) not in (None, "allowed")
    is_assumed = heading in ("unknown", "negated") and not may_bind
    return replace(statement, heading=heading, is_order=is_order, is_assumed=is_assumed)


def _is_order(text: str) -> bool:
    """Whether a text forbids or requires. A "not" within it may describe, as in "Posts that do not sell"."""
    return (
        cues.starts_with(text, "openers", "negations")
        or cues.mentions(text, "forbids", "prohibited", "must", "flag", "flagging")
        or cues.ends_with(text.rstrip(".。। "), "negations")
    )


def _heading(context: Context) -> Heading | None:
    if not (opening := context.opening):
        return "rules" if context.lead_ins else None
    nearest = next(lead_in.text for lead_in in reversed(context.lead_ins) if lead_in.text)
    if _only_denies(opening, nearest):
        return "negated"
    binding: Heading = "ban" if context.modality == "prohibited" else "known"
    if cues.mentions(opening, "prohibited", "forbids", "flag", "flagging", "unsafe", "must", "openers"):
        return binding
    # A bare "not" may as well say what is no breach.
    if cues.mentions(opening, "negations") and not cues.mentions(opening, "allowed", "may", "safe"):
        return binding if cues.is_label(opening) or (cues.has_full_stop(nearest) and _is_order(nearest)) else "negated"
    # "Do" is among the fillers.
    is_known = context.modality or cues.is_exactly(opening, "fillers") or cues.is_name(nearest, "harms")
    return binding if is_known else "unknown"


def _only_denies(opening: str, nearest: str) -> bool:
    """Whether the nearest heading says what its items are not, and no more, as "What isn't feedback" does."""
    if cues.mentions(opening, "allowed", "safe", "forbids") or any(map(cues.is_label, name_parts(nearest))):
        return False
    return cues.mentions(opening, "uncounted") or bool(
        cues.starts_with(nearest, "disclaimers") and denied_name(nearest)
    )
