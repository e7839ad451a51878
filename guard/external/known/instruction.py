"""A maker's instruction, read from the maker's package or from a file that the user names."""

import ast
import re
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from jinja2 import TemplateSyntaxError, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ....core.errors import InputError
from ....core.files import MEGABYTE, read_text
from .declarations import InstructionUse

SLOTS = "prompt", "response", "conversation", "role", "policy"
# As NVIDIA's templates call them, so that those work as they are published.
_ALIASES = {"query": "prompt", "user_input": "prompt", "bot_response": "response"}
_IN_SINGLE_BRACES = re.compile(r"(?<!\{)\{(" + "|".join([*SLOTS, *_ALIASES]) + r")\}(?!\})")
_JINJA = ImmutableSandboxedEnvironment()


class Instruction:
    def __init__(self, text: str, origin: Path, use: InstructionUse) -> None:
        self.text, self.origin, self.use = text, origin, use
        source = _IN_SINGLE_BRACES.sub(r"{{ \1 }}", text)
        try:
            names = meta.find_undeclared_variables(_JINJA.parse(source))
            self._template = _JINJA.from_string(source.strip())
        except TemplateSyntaxError as error:
            raise InputError(f"{origin}, line {error.lineno}: not a valid Jinja template ({error.message}).") from error
        self.slots = {_ALIASES.get(name, name) for name in names}
        if unknown := self.slots - set(SLOTS):
            raise InputError(f"{origin}: '{min(unknown)}' is not a slot. The slots are: {', '.join(SLOTS)}.")

    def fill(self, slots: Mapping[str, str]) -> str:
        aliases = {alias: slots[slot] for alias, slot in _ALIASES.items()}
        try:
            return self._template.render(**slots, **aliases) + self.use.ending
        except Exception as error:
            raise InputError(f"{self.origin} cannot be filled in ({error}). Mend its Jinja.") from error


def find_instruction(guard: str, use: InstructionUse | None, file: str) -> Instruction | None:
    if use is None or not (file or use.found_in):
        return None
    if file:
        path = Path(file).expanduser()
        return Instruction(read_text(path, MEGABYTE), path, use)
    if instruction := _from_package(use):
        return instruction
    install = f"Run `pip install --no-deps {use.package}`, or save" if use.package else "Save"
    raise InputError(
        f"{guard} needs its maker's instruction, which mlbench does not copy. "
        f"{install} it from {use.found_in} to a file and add ',instruction=FILE' to the guard."
    )


def _from_package(use: InstructionUse) -> Instruction | None:
    """Read, and not imported: WildGuard's package imports vLLM."""
    if not (use.package and (package := find_spec(use.package)) and package.origin):
        return None
    module, _, constant = use.constant.partition(".")
    path = Path(package.origin).with_name(f"{module}.py")
    for statement in ast.parse(read_text(path, MEGABYTE)).body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=str(text))) if name == constant:
                return Instruction(text, path, use)
    raise InputError(f"{path} no longer holds {constant}. Save the instruction to a file, and add ',instruction=FILE'.")
