"""The manual's links, Python names and command reference. Run this file to regenerate docs/commands.md."""

import pkgutil
import re
from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from mlbench.cli import app
from mlbench.train.config import PRESETS, TrainingRecipe
from support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PACKAGES = "|".join(path.parent.name for path in ROOT.glob("*/__init__.py"))
COMMANDS_PAGE = ROOT / "docs/commands.md"
REGENERATE = ".venv/bin/python tests/test_docs.py"
INTRODUCTION = f"""\
# Commands

<!-- Generated from the command line's help. To regenerate: {REGENERATE} -->

Results go to stdout and progress to stderr. A command that picks its own input or output says what it chose.
`mlbench COMMAND --help` describes one command, and `mlbench --version` prints the version.
The [glossary](glossary.md) defines the terms.

| Exit code | Meaning |
|---|---|
| 0 | Success |
| 1 | The run failed, or a requirement was not met |
| 2 | Bad input |
| 3 | Waiting for [batch replies](models.md#batch-files) |
"""

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def as_markdown(help_text):
    """Help text with its flags as code, and with the marks that Markdown would interpret escaped."""
    return re.sub(r"--[a-z][a-z-]*", r"`\g<0>`", re.sub(r"[*<]", r"\\\g<0>", help_text))


def default_of(command, parameter):
    if parameter.required:
        return "required"
    if command == "train" and parameter.name in TrainingRecipe.model_fields:
        by_size = {size: shown(getattr(preset, parameter.name)) for size, preset in PRESETS.items()}
        if len({*by_size.values()}) == 1:
            return by_size["tiny"]
        return ", ".join(f"{value} for {size}" for size, value in by_size.items())
    if parameter.default in (None, ""):
        # A default that is worked out at run time is only in the help's last sentence.
        return parameter.help.partition("By default, ")[2].removesuffix(".")
    return shown(parameter.default)


def shown(value):
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def table_row(command, parameter):
    names = [] if parameter.param_type_name == "argument" else [*parameter.opts, *parameter.secondary_opts]
    usage = " ".join(filter(None, [" / ".join(names), parameter.metavar]))
    meaning = parameter.help.partition("By default, ")[0].strip() or parameter.help
    cells = f"`{usage}`", as_markdown(default_of(command, parameter)), as_markdown(meaning)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def commands_page():
    sections = [INTRODUCTION]
    for name, command in get_command(app).commands.items():
        description, _, example = command.help.partition("Example: ")
        rows = "\n".join(table_row(name, parameter) for parameter in command.params)
        sections.append(
            f"## mlbench {name}\n\n{as_markdown(description.strip())}\n\n```sh\n{example.strip()}\n```\n\n"
            f"| Argument or flag | Default | Meaning |\n|---|---|---|\n{rows}\n"
        )
    return "\n".join(sections)


def parse(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """The ids that GitHub gives a page's headings."""
    tokens, seen = parse(page), Counter()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            title = "".join(child.content for child in tokens[index + 1].children)
            anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1


def local_links(page):
    """Each link within the repository, as a path and an anchor."""
    for token in parse(page):
        for child in token.children or ():
            if child.type == "link_open" and not (url := urlsplit(child.attrs["href"])).scheme:
                yield (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


def test_the_command_reference_matches_the_command_line():
    assert COMMANDS_PAGE.read_text(encoding="utf-8") == commands_page(), f"Regenerate it: {REGENERATE}"


@each_page
def test_links_and_their_anchors_resolve(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in local_links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_index_links_to_every_page():
    index = ROOT / "docs/README.md"
    assert {path for path, _ in local_links(index)} >= set(ROOT.glob("docs/*.md")) - {index}


def test_every_python_name_in_the_docs_imports():
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    imports = re.findall(r"^ *(from mlbench\S* import (?:\([^)]*\)|.+))", text, re.MULTILINE)
    dotted_names = re.findall(rf"`(mlbench\.(?:{PACKAGES})(?:\.\w+)+)", text)

    assert imports and dotted_names
    for statement in imports:
        exec(statement, {})
    for name in dotted_names:
        pkgutil.resolve_name(name)


if __name__ == "__main__":
    COMMANDS_PAGE.write_text(commands_page(), encoding="utf-8")
