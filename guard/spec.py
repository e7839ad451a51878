"""A guard's spec: `SCHEME:NAME`, and then any options as `,option=value`."""

import os
import re
from dataclasses import dataclass

from ..core.errors import InputError

# Only a comma that an option's name follows, so that paths and labels may hold commas.
_OPTION = re.compile(r",\s*([A-Za-z_-]+)\s*=")
_REPEATABLE = "unsafe"


@dataclass(frozen=True)
class Spec:
    typed: str
    scheme: str
    name: str
    options: tuple[tuple[str, str], ...]

    @classmethod
    def parse(cls, typed: str) -> "Spec":
        source, *rest = (part.strip() for part in _OPTION.split(typed))
        scheme, colon, name = (part.strip() for part in source.partition(":"))
        options = tuple(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
        return cls(typed.strip(), scheme.lower() if colon else "", name, options)

    @property
    def source(self) -> str:
        return f"{self.scheme}:{self.name}"

    def values(self, option: str) -> list[str]:
        return [value for name, value in self.options if name == option]

    def value(self, option: str) -> str:
        return next(iter(self.values(option)), "")

    def choice(self, option: str, *choices: str) -> str:
        """An option's value, which must be one of the choices. The first is the default."""
        value = self.value(option).lower() or choices[0]
        if value not in choices:
            raise InputError(f"'{option}={value}' is not known. Choose from: {', '.join(filter(None, choices))}.")
        return value

    def allow(self, *options: str) -> None:
        """Refuse any other option: one that did nothing would leave a score that is not what its name says."""
        for name, value in self.options:
            if name not in options:
                offer = f"It takes: {', '.join(options)}." if options else "Remove it."
                raise InputError(f"{self.source} has no option '{name}'. {offer}")
            if not value:
                raise InputError(f"The option '{name}' is empty. Give it a value, or remove it.")
            if name != _REPEATABLE and len(self.values(name)) > 1:
                raise InputError(f"The option '{name}' is given twice. Remove one.")


def expanded(source: str) -> str:
    """A model's id or folder with its ~ expanded, which shells do not do in the middle of a word."""
    return os.path.expanduser(source)  # noqa: PTH111 (a Path would turn an id's slash round on Windows)
