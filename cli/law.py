"""`law`."""

from typing import Annotated

from typer import Argument

from ..core.text import counted, one_line
from . import options
from .output import print_json, print_table, say


def law(
    file: Annotated[str, Argument(metavar="FILE", help="PDF, HTML, DOCX, XML, Markdown or text: a path or a URL.")],
    lang: options.Lang,
    articles: options.Articles = None,
    annexes: options.Annexes = False,
    as_json: options.Json = False,
) -> None:
    """List a law's articles. With --articles, show them in full.

    Example: mlbench law bdsg.pdf --lang de --articles 26,42
    """
    from ..regulations import read_law, select_articles

    whole = read_law(file, lang, annexes=annexes)
    chosen = select_articles(whole, articles) if articles else whole.articles
    if as_json:
        print_json([article.model_dump(exclude={"number"}) for article in chosen])
    elif articles:
        for article in chosen:
            say(f"{article.label} {article.title}", "bold")
            say(article.text + "\n")
    else:
        say(f"{whole.title or whole.name}: {counted(len(chosen), 'article')}\n", "bold")
        rows = [
            (one.label, "(repealed)" if one.repealed else one.title or one_line(one.text)[:60] + "…", len(one.text))
            for one in chosen
        ]
        print_table(["Article", "Title", "Characters"], rows, figures_from=2)
