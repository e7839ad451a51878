"""Two versions of a text, written once: `Only [[staff||the buyer]] may ask`.

That halves what a writer is paid for, and keeps twins alike in all but the fact that decides.
"""

import re

from ...llm import stand_in

# Brackets inside an alternative must pair up, which tells ours from those of a JSON list around or within them.
_VERSION = r"((?:[^\[\]]|\[[^\[\]]*\])*?)"
_ALTERNATIVE = re.compile(rf"\[\[{_VERSION}\|\|{_VERSION}\]\]")


def both_versions(text: str) -> tuple[str, str]:
    return _ALTERNATIVE.sub(r"\1", text).strip(), _ALTERNATIVE.sub(r"\2", text).strip()


def has_stray_marks(version: str) -> bool:
    return "[[" in version or ("||" in version and "]]" in version)


def alternatives(characters: int, *seed: object) -> str:
    """A text with two versions, for a `typical` answer."""
    return f"{stand_in(characters, *seed)} [[{stand_in(20, 'a', *seed)}||{stand_in(20, 'b', *seed)}]]"
