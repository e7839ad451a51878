"""`law`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..core.text import counted, one_line
from . import options
from .output import print_json, print_table, say

if TYPE_CHECKING:
    from ..regulations.law import Article, Gap, Law

MAX_GAPS_SHOWN = 20
CHARACTERS_OF_OPENING = 60


def law(
    file: Annotated[str, Argument(metavar="FILE", help="PDF, HTML, DOCX, XML, Markdown or text: a path or a URL.")],
    lang: options.Lang,
    articles: options.Articles = None,
    annexes: options.Annexes = False,
    reading: Annotated[
        str | None,
        Option(metavar="N|headings", help="Which run of articles is the law, from 1, or split it by its headings."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """List a law's articles, and what the rest of its file is. With --articles, show them in full.

    Example: mlbench law bdsg.pdf --lang de --articles 26,42
    """
    from ..regulations import read_law, select_articles

    whole = read_law(file, lang, annexes=annexes, reading=reading)
    chosen = select_articles(whole, articles) if articles else whole.articles
    if as_json:
        print_json([article.model_dump(exclude={"number"}) for article in chosen])
    elif articles:
        for article in chosen:
            say(" ".join(filter(None, [article.label, article.title, "(repealed)" * article.repealed])), "bold")
            say(article.text + "\n")
    else:
        _show_contents(whole)


def _show_contents(whole: "Law") -> None:
    say(f"{whole.title or whole.name}: {counted(len(whole.articles), 'article')}\n", "bold")
    print_table(["Article", "Title", "Characters"], map(_row, whole.articles), figures_from=2)
    read = {article.number for article in whole.articles}
    if unread := [annex for annex in whole.annexes if annex.number not in read]:
        every_annex = ", or every annex with --annexes" * any(each.number.startswith("annex") for each in unread)
        say(f"Not read. Name any with --articles, as in --articles {unread[0].number}{every_annex}.\n", "bold")
        rows = [(annex.number, annex.label, *_row(annex)[1:]) for annex in unread]
        print_table(["Name", "Label", "Title", "Characters"], rows, figures_from=3)
    total = sum(whole.characters.values())
    shares = [(part.capitalize(), size, f"{size / total:.1%}") for part, size in whole.characters.items() if size]
    print_table(["Part of the file", "Letters and digits", "Share"], shares, figures_from=1)
    _show_gaps(whole.gaps)


def _row(article: "Article") -> tuple[str, str, int]:
    opening = one_line(article.text)
    if len(opening) > CHARACTERS_OF_OPENING:
        opening = opening[:CHARACTERS_OF_OPENING] + "…"
    label = f"{article.label} ({article.number})" if "#" in article.number else article.label
    return label, "(repealed)" if article.repealed else article.title or opening, len(article.text)


def _show_gaps(gaps: Sequence["Gap"]) -> None:
    say(
        f"The numbering has {counted(len(gaps), 'gap or jump', 'gaps or jumps')}:"
        if gaps
        else "The numbering has no gaps."
    )
    for gap in gaps[:MAX_GAPS_SHOWN]:
        step = f"skips {counted(gap.missing, 'number')}" if gap.missing > 0 else "goes back"
        say(f"  {gap.after} to {gap.before} {step}")
    if len(gaps) > MAX_GAPS_SHOWN:
        say(f"  and {len(gaps) - MAX_GAPS_SHOWN:,} more")
