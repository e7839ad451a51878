"""A law as mlbench sees it: a list of articles, and an account of the rest of its file."""

from typing import Literal

from pydantic import BaseModel

Part = Literal["articles", "front matter", "annexes", "notes", "page furniture", "translation"]
"""What a piece of a file is. Front matter takes in chapter headings and signatures, and notes superseded wording."""


class Article(BaseModel, frozen=True):
    label: str
    """As the law prints it: `§ 26`, `Article premier`, `第十八条`."""
    number: str
    """The same in plain characters, whatever the language: `26`, `1`, `18`, `3a`, `3-bis`, `7-2`, `annex-3`.

    Articles that share a number are told apart as `4#1` and `4#2`.
    """
    title: str = ""
    text: str
    """One paragraph or list item a line, with hard wraps undone."""
    repealed: bool = False


class Gap(BaseModel, frozen=True):
    """Two neighbouring articles whose numbers do not follow each other."""

    after: str
    before: str
    missing: int
    """How many numbers are skipped. Negative where the count goes back."""


class Law(BaseModel, frozen=True):
    name: str
    """The file's name without its ending."""
    title: str = ""
    sha256: str
    articles: tuple[Article, ...]
    annexes: tuple[Article, ...] = ()
    """Every schedule, annex and supplementary provision, whether or not it is among the `articles`."""
    characters: dict[Part, int] = {}
    """How many of the file's letters and digits each part holds."""
    gaps: tuple[Gap, ...] = ()
    garbled: bool = False
    """The articles were found, but their letters are scrambled, so nothing should be quoted from them."""
