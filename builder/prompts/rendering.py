"""Prompts from the templates in `prompts/`.

A template has a macro `system`, a macro `user`, and perhaps `examples`: pairs of `user`'s arguments and a good answer.
Where the examples depend on `system`'s first argument, they are a dictionary keyed by it. A model tends to answer in
the language of its examples, so a template can take their `texts` from the `locale`'s file in `prompts/examples/`.
"""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2

from ...core.example import Turn
from ...core.files import read_yaml
from ...core.locales import Locale, get_locale

_FOLDER = Path(__file__).parent
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_FOLDER),
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
# As a JSON string, a text cannot end its quotation and go on as a part of the prompt.
_TEMPLATES.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)


def conversation(
    template: str, shared: tuple[Any, ...] = (), *, examples_in: Locale | None = None, **own: Any
) -> tuple[Turn, ...]:
    """The messages of one request, with English examples unless `examples_in` is given.

    `shared` goes to the template's `system`, which many requests have in common, and `own` to its `user`.
    """
    code = examples_in.code if examples_in else "en"
    return *_opening(template, code, shared), Turn(role="user", content=_module(template, code).user(**own).strip())


def answer_turn(fields: dict[str, Any]) -> Turn:
    """An answer as the assistant's turn, in the compact JSON that a local model is held to."""
    return Turn(role="assistant", content=json.dumps(fields, ensure_ascii=False, separators=(",", ":")))


@cache
def _module(template: str, locale_code: str) -> Any:
    texts = read_yaml(_FOLDER / "examples" / f"{locale_code}.yaml").get(template)
    return _TEMPLATES.get_template(f"{template}.jinja").make_module({"locale": get_locale(locale_code), "texts": texts})


@lru_cache(maxsize=256)
def _opening(template: str, locale_code: str, shared: tuple[Any, ...]) -> tuple[Turn, ...]:
    module = _module(template, locale_code)
    turns = [Turn(role="system", content=module.system(*shared).strip())]
    examples = getattr(module, "examples", [])
    for arguments, answer in examples[shared[0]] if isinstance(examples, dict) else examples:
        turns += Turn(role="user", content=module.user(**arguments).strip()), answer_turn(answer)
    return tuple(turns)
