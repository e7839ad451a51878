"""The Markdown fence that comes with a table copied from a chat or a page."""

import re

_OPENING = re.compile(r"\s*```\w* *(?=\n)")


def without_fence(text: str) -> str:
    """Its lines are left empty, so that the others keep their numbers."""
    if (opening := _OPENING.match(text)) and (body := text[opening.end() :].rstrip()).endswith("\n```"):
        return "\n" * opening[0].count("\n") + body.removesuffix("```")
    return text
