"""Rendering a card: a YAML header, and a Markdown template in which every value is escaped."""

import re
from pathlib import Path
from typing import Any

import jinja2
import yaml

from ..core.files import write_text
from ..core.text import figure, one_line, percent

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$]")


class _Verbatim(str):
    """A value that is not escaped, for code blocks, where a backslash would show. Its form must have been checked."""


def _escaped(value: object) -> object:
    return _MARKUP.sub(r"\\\g<0>", one_line(value)) if type(value) is str else value


def write_card(path: Path, template: str, header: dict[str, Any], **values: Any) -> None:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
        finalize=_escaped,
    )
    templates.filters |= {
        "figure": figure,
        "percent": percent,
        "interval": lambda found: found.text(".2f") if found else "–",
        "verbatim": _Verbatim,
    }
    fields = yaml.safe_dump({name: value for name, value in header.items() if value}, sort_keys=False)
    write_text(path, f"---\n{fields}---\n\n{templates.get_template(template).render(**values).strip()}\n")
