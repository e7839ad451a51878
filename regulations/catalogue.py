"""The laws that mlbench knows by name, and telling which one a file holds."""

import re
from functools import cache
from pathlib import Path

from ..core.files import read_yaml
from ..core.policy import LawInfo
from ..core.text import fold, slug
from .law import Law

# A title names its own law first. One that comes later is a law that it amends or implements.
WORDS_BEFORE_NAME = 2
_AFTER_NAME = re.compile(r"[(（,]| [-–] ")


class CatalogueEntry(LawInfo):
    named: tuple[str, ...] = ()
    editions: tuple[str, ...] = ()

    def is_named_in(self, title: str) -> bool:
        for name in map(fold, self.named):
            # A number is a law's alone, but its name also opens the titles of its ordinances.
            numbered = any(map(str.isdigit, name))
            stated = title if numbered else _AFTER_NAME.split(title)[0]
            before, found, after = f" {fold(stated)} ".partition(f" {name} ")
            if found and len(before.split()) <= WORDS_BEFORE_NAME and (numbered or not after):
                return True
        return False


@cache
def catalogue() -> dict[str, CatalogueEntry]:
    return {entry["id"]: CatalogueEntry(**entry) for entry in read_yaml(Path(__file__).with_name("catalogue.yaml"))}


def identify(law: Law) -> LawInfo:
    """The catalogue's record of a law, or a new one. An unknown edition gets its file's hash as its version."""
    version = f"file {law.sha256[:12]}"
    for entry in catalogue().values():
        known = entry.model_dump(include=set(LawInfo.model_fields))
        if law.sha256.startswith(entry.editions):
            return LawInfo(**known)
        if entry.is_named_in(law.title):
            return LawInfo(**known | {"version": version})
    return LawInfo(id=slug(law.name)[:40].strip("-") or "law", title=law.title, version=version)
