"""The files of each tool's suite. Code comes from `templates/`, and no row's text ever goes into it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from ..core.files import write_jsonl, write_text
from .samples import Sample

SAMPLES, POLICIES = "samples.jsonl", "policies.json"
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)
# Where promptfoo would find a template's tag, or the name of a file or package to load.
_PROMPTFOO_SYNTAX = re.compile(r"(?<=\{)(?=[{%#])|(?<=#)(?=\})|^(?=file://|package:)")
_WORD_JOINER = "\u2060"


@dataclass(frozen=True)
class Suite:
    name: str
    command: str
    """What runs it, from inside its folder."""
    write_own_files: Callable[[Path, Sequence[Sample]], None] = lambda folder, samples: None

    def write(self, folder: Path, samples: Sequence[Sample], url: str) -> None:
        write_jsonl(folder / SAMPLES, samples)
        for name in _TEMPLATES.list_templates(filter_func=lambda name: name.startswith(f"{self.name}/")):
            write_text(folder / Path(name).stem, _TEMPLATES.get_template(name).render(url=url))
        self.write_own_files(folder, samples)


def _write_promptfoo_tests(folder: Path, samples: Sequence[Sample]) -> None:
    """Tests that name their samples by number, since promptfoo runs a test's variables as templates."""
    tests = (
        {
            "description": _inert(sample.id),
            "vars": {"sample": number, "preview": _inert(sample.messages[-1].content)},
            "metadata": {name: _inert(value) for name, value in sample.metadata.items()},
        }
        for number, sample in enumerate(samples, 1)
    )
    write_jsonl(folder / "tests.jsonl", tests)


def _inert(text: str) -> str:
    """The text for promptfoo to show. It looks the same, and has an invisible character inside any syntax."""
    return _PROMPTFOO_SYNTAX.sub(_WORD_JOINER, text)


SUITES = {
    suite.name: suite
    for suite in (
        Suite("promptfoo", "promptfoo eval --providers PROVIDER", _write_promptfoo_tests),
        Suite("inspect", "inspect eval task.py --model MODEL"),
    )
}
