"""Headings, footnotes and printers' marks that stand among a law's articles and belong to none."""

import pytest
from law_samples import LEFT, TOP, Run, numbers, pdf_file, read_sample, summary

RULES = [f"La cometa número {number} vuela solo de día y lejos de los cables." for number in range(1, 13)]


def texts(law):
    return [article.text for article in law.articles]


def spanish_page(extra, after=1):
    paragraphs = [f"<p>Art. {number}.- {rule}</p>" for number, rule in enumerate(RULES, 1)]
    return f"<html><body>{''.join([*paragraphs[:after], extra, *paragraphs[after:]])}</body></html>"


@pytest.mark.parametrize(
    "heading",
    [
        '<p style="text-align:center"><em>Vientos.</em></p>',
        '<p align="center">Vientos y lluvias, en general.</p>',
        "<p>ADICIONES AL CODIGO DEL AIRE.</p>",
        "<p>TITULO UNICO.</p><p>Vientos</p>",
        "<p>2º. De los vientos.</p>",
        "<p>Reglas aplicables a los integrantes de la Junta de Cometas, Comisión del Aire y Comité</p>",
    ],
)
def test_a_subheading_is_no_part_of_the_article_above(tmp_path, heading):
    assert texts(read_sample(tmp_path, spanish_page(heading), "es")) == RULES


@pytest.mark.parametrize(
    "lines", [["Queda prohibido."], ["Se ocupa:", "1º. De los vientos."], ["1º. Cuida el aire.", "2º. De los vientos."]]
)
def test_a_short_last_sentence_or_item_stays(tmp_path, lines):
    law = read_sample(tmp_path, spanish_page("".join(f"<p>{line}</p>" for line in lines)), "es")
    assert texts(law)[0] == "\n".join([RULES[0], *lines])


@pytest.mark.parametrize("closing", ["0102030405", "PASE AL ORGANISMO EJECUTIVO PARA SU SANCION."])
def test_the_last_article_ends_before_a_printers_code_or_a_closing_formula(tmp_path, closing):
    assert texts(read_sample(tmp_path, spanish_page(f"<p>{closing}</p>", after=12), "es")) == RULES


def test_a_chapter_of_final_provisions_leaves_no_empty_supplement(tmp_path):
    law = read_sample(tmp_path, spanish_page("<p>CAPITULO II</p><p>DISPOSICIONES FINALES</p>", after=10), "es")
    assert (texts(law), law.annexes) == (RULES, ())


def test_articles_inserted_after_an_inserted_one_are_found(tmp_path):
    law = read_sample(tmp_path, spanish_page(f"<p>Art. 1 Bis 1. {RULES[0]}</p><p>Art. 1 Bis 2. {RULES[1]}</p>"), "es")
    assert numbers(law)[:4] == ["1", "1-bis-1", "1-bis-2", "2"]


def test_a_starred_footnote_goes_with_its_star(tmp_path):
    page = ["Article 1", "Winds*", "A kite shall be flown by day.", Run("* With a transitional rule.", y=110, size=8)]
    law = read_sample(tmp_path, pdf_file([*page, "It shall be red, and it shall be seen from afar."]))
    assert summary(law) == [
        ("Article 1", "Winds", "A kite shall be flown by day.\nIt shall be red, and it shall be seen from afar.")
    ]


def test_the_number_of_a_footnote_that_runs_on_from_another_goes(tmp_path):
    first, second = "A kite shall be flown as the Wind Act", "allows, and as is said in the Rain Act"
    page = [
        *("Article 1", "Winds", first, Run("1", x=LEFT + 5 * len(first), y=TOP - 24, size=6)),
        *(second, Run("2", x=LEFT + 5 * len(second), y=TOP - 36, size=6), "of the same year."),
        Run("1 Gazette (page 4) 2 [Gazette, page 5]", y=110, size=8),
    ]
    assert texts(read_sample(tmp_path, pdf_file(page))) == [f"{first} {second} of the same year."]


def test_a_tall_footer_and_a_low_running_head_are_no_text(tmp_path):
    footer = [Run(f"Note {word}", y=20 + 12 * row, size=8) for row, word in enumerate("abcde")]
    rules = [f"A kite of class {name} shall be flown by day, and never in a gale or near wires." for name in "ABC"]
    pages = [
        [Run("The Kite Decree", y=660, size=8), Run(f"Article {number}", y=600), Run(rule, y=588), *footer]
        for number, rule in enumerate(rules, 1)
    ]
    assert texts(read_sample(tmp_path, pdf_file(*pages))) == rules


def test_titles_stand_above_dotted_numbers_if_the_short_title_does(tmp_path):
    sections = [
        ("1.", "Short title", "This Act may be cited as the Kite Act."),
        ("2.", "Interpretation", "In this Act—\n“kite” means a toy."),
        ("3.", "Strings, tails, etc.", "A string shall be red."),
    ]
    text = "".join(f"{title}\n{label} {body}\n" for label, title, body in sections) + "LIST OF AMENDMENTS\nNil\n"
    assert summary(read_sample(tmp_path, text)) == [(label, title.rstrip("."), body) for label, title, body in sections]


def test_a_turkish_regulation_loses_the_gazettes_notes(tmp_path):
    text = (
        "Amaç\nMADDE 1 – (1) (Değişik:RG-1/2/2030-40000) Uçurtma gündüz uçar.\n"
        "Yürütme\nMADDE 2 – (1) Bakan yürütür.\nYönetmeliğin Yayımlandığı Resmî Gazete’nin\nTarihi Sayısı\n"
    )
    assert texts(read_sample(tmp_path, text, "tr")) == ["(1) Uçurtma gündüz uçar.", "(1) Bakan yürütür."]


def test_a_roman_count_after_the_articles_is_kept_whole_as_supplements(tmp_path):
    articles = "".join(
        f'<artikel status="{status}"><kop><label>Artikel</label><nr>{number}</nr></kop><al>{text}</al></artikel>'
        for number, status, text in [
            ("1", "goed", "Vliegers vliegen overdag."),
            ("2", "goed", "Vliegers zijn rood."),
            ("I", "vervallen", "Vervallen"),
            ("II", "goed", "Oude vliegers blijven."),
        ]
    )
    law = read_sample(tmp_path, f'<?xml version="1.0"?><wetgeving>{articles}</wetgeving>', "nl")
    assert numbers(law) == ["1", "2"]
    assert [(each.label, each.repealed) for each in law.annexes] == [("Artikel I", True), ("Artikel II", False)]
