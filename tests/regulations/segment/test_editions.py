"""What consolidated editions set around a law's text: rubrics, notes, contents and closing matter."""

import pytest
from law_samples import LEFT, TOP, Run, numbers, pdf_file, read_sample, summary

from mlbench.regulations import select_articles

PLANTS = [
    "rosas",
    "lirios",
    "dalias",
    "pinos",
    "olmos",
    "robles",
    "hayas",
    "sauces",
    "cedros",
    "tilos",
    "fresnos",
    "nogales",
]


def texts(law):
    return [article.text for article in law.articles]


def page(*paragraphs):
    return "<html><body>" + "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs) + "</body></html>"


def spanish(plant):
    return f"Queda prohibida la venta de {plant} en la vía pública sin el permiso de la autoridad municipal."


def test_a_rubric_that_ends_in_a_full_stop_is_the_title_of_the_article_under_it(tmp_path):
    paragraphs = ["LEY DE JARDINES", "CAPITULO I"]
    for number, plant in enumerate(PLANTS, 1):
        paragraphs += [f"Venta de {plant}.", f"ARTICULO {number}. — {spanish(plant)}"]
    law = read_sample(tmp_path, page(*paragraphs), "es")
    assert [row[1:] for row in summary(law)] == [(f"Venta de {plant}", spanish(plant)) for plant in PLANTS]


def test_articles_of_one_short_sentence_are_no_rubrics(tmp_path):
    sentences = [f"Nadie venderá {plant}." for plant in PLANTS]
    paragraphs = [text for number, each in enumerate(sentences, 1) for text in (f"Artículo {number}. Venta.", each)]
    assert texts(read_sample(tmp_path, page(*paragraphs), "es")) == sentences


def test_turkish_rubrics_end_in_a_colon(tmp_path):
    text = "BAHÇE KANUNU\n\nBİRİNCİ BÖLÜM\n\n" + "".join(
        f"A) Bahçeler:\n\nI - Kural {number}:\n\nMadde {number} – Bahçeye girilemez.\n\n" for number in range(1, 13)
    )
    law = read_sample(tmp_path, text, "tr")
    assert texts(law) == ["Bahçeye girilemez."] * 12
    assert law.articles[4].title.endswith("Kural 5")


def test_a_first_sentence_is_no_title_where_text_runs_on_from_the_label(tmp_path):
    paragraphs = f"Art. 1°.- {spanish('rosas')}", "Art. 2°. Nadie talará un olmo.", "Se exceptúan los secos."
    law = read_sample(tmp_path, page(*paragraphs), "es")
    assert summary(law)[1] == ("Art. 2°", "", "Nadie talará un olmo.\nSe exceptúan los secos.")


@pytest.mark.parametrize(
    "note",
    [
        "(Artículo sustituido por art. 3° inciso b) de la Ley N° 99.001 B.O. 01/02/2030)",
        "(Nota Infoleg: por art. 1° del Decreto N° 9/2030 se fija el monto.)",
        "* Artículo modificado por el Decreto Legislativo 9, publicado el 1 de enero de 2030.",
        "LEGISLACIÓN ANTERIOR [Mostrar]",
    ],
)
def test_latin_american_notes_are_no_text(tmp_path, note):
    law = read_sample(tmp_path, page(f"Art. 1.- {spanish('rosas')}", note, f"Art. 2.- {spanish('pinos')}"), "es")
    assert texts(law) == [spanish("rosas"), spanish("pinos")]


def test_a_belgian_page(tmp_path):
    note = "&lt;L 2030-01-06/36, art. 1, 061; En vigueur : 31-01-2030&gt;"
    contents = [
        "TITRE I. - DES JARDINS.",
        "Art. 1-2",
        "TITRE II. - DES HAIES.",
        "Art. 3",
        "TITRE III. - FIN.",
        "Art. 4",
    ]
    body = [
        "Article 1. Chacun entretient son jardin.",
        "Art. 2.La taille [1 des haies]1 coûte [5 euros].",
        f"(1){note}",
        f"Art. 2/1.(Sont interdits) : {note}",
        "Les feux.",
        "Chapitre Il : Des haies",
        f"Art. 3.{note.replace('L ', 'Abrogé par L ')}",
        "Art. 4.§ 1. La loi vaut partout.",
        "Travaux parlementaires",
        "Session ordinaire.",
    ]
    law = read_sample(tmp_path, page(*contents, *body), "fr")
    assert numbers(law) == ["1", "2", "2-1", "3", "4"]
    assert [article.text for article in law.articles if not article.repealed] == [
        "Chacun entretient son jardin.",
        "La taille des haies coûte [5 euros].",
        "(Sont interdits) :\nLes feux.",
        "§ 1. La loi vaut partout.",
    ]


def test_endnotes_are_found_by_the_links_to_them(tmp_path):
    link = '<a href="#n{0}" name="r{0}"><sup>{0}</sup></a>'.format
    note = '<a href="#r{0}" name="n{0}">{0}</a> Geändert im Mai.'.format
    content = page(f"§ 1{link(1)}", "Gärten sind zu pflegen.", "§ 2", f"Es gilt sofort.{link(2)}", note(1), note(2))
    law = read_sample(tmp_path, content, "de")
    assert texts(law) == ["Gärten sind zu pflegen.", "Es gilt sofort."]
    assert law.characters["notes"] == 2 * len("11GeändertimMai")


def test_unpaired_asterisks_do_not_hide_a_heading(tmp_path):
    content = "## **Article 1***\n\nKites may fly.\n\n## ******Article 2**\n\nKites must land.\n"
    assert texts(read_sample(tmp_path, content, name="law.md")) == ["Kites may fly.", "Kites must land."]


def test_a_footnotes_number_is_no_part_of_an_articles(tmp_path):
    rows = ["Article 1", "Kites may fly over any open field."]
    for number, y in (2, TOP - 40), (3, TOP - 80):
        rows += [Run(f"Article {number}", y=y), Run(f"2{number}", x=LEFT + 45, y=y + 2, size=6)]
        rows += [Run(f"Kites obey rule {number} in any weather.", y=y - 14)]
    rows += [Run("22 Added in May. 23 Added in June.", y=200, size=8)]
    law = read_sample(tmp_path, pdf_file(rows))
    assert numbers(law) == ["1", "2", "3"]
    assert texts(law)[1:] == [f"Kites obey rule {number} in any weather." for number in (2, 3)]


def test_a_footer_with_a_small_page_number_is_no_text(tmp_path):
    pages = [
        [f"Article {number}", "Kites may fly.", Run("Library, page ", y=30), Run(str(number), x=120, y=30, size=6)]
        for number in range(1, 5)
    ]
    assert texts(read_sample(tmp_path, pdf_file(*pages))) == ["Kites may fly."] * 4


def test_provisions_without_labels_can_be_chosen(tmp_path):
    rule = "I giardini che esistono alla data della legge restano aperti al pubblico fino al nuovo regolamento."
    content = f"### Art. 1.\n\nSi pota.\n\n### Art. 2.\n\nSi semina.\n\n## FINALI\n\n{rule}\n\n{rule}\n"
    law = read_sample(tmp_path, content, "it", name="law.md")
    assert texts(law) == ["Si pota.", "Si semina."]
    assert rule in select_articles(law, ["supplement-1"])[0].text


@pytest.mark.parametrize(
    ("second", "last", "warning"),
    [
        ("Kites land.\n\nArticle 3, Kites rest.", "It applies.", "another article's heading within Article 2"),
        ("Kites land.\n\nArticle 2_b. Kites rest.", "It applies.", "another article's heading within Article 2"),
        ("", "It applies.", "no text under Article 2"),
        ("Kites land.", "It applies.\n\n" + "Amended in May.\n\n" * 80, "ends in a long Article 4"),
    ],
)
def test_signs_that_an_article_ends_in_the_wrong_place_are_reported(tmp_path, caplog, second, last, warning):
    read_sample(tmp_path, f"Article 1\n\nKites fly.\n\nArticle 2\n\n{second}\n\nArticle 4\n\n{last}\n")
    assert warning in caplog.text


def test_the_official_journals_identifiers_are_no_text(tmp_path):
    closing = "ELI: http://example.org/eli/reg/2030/1/oj", "ISSN 0000-0000 (electronic edition)"
    law = read_sample(tmp_path, page("Article 1", "Kites fly.", "ANNEX I", "Any park will do.", *closing))
    assert law.annexes[0].text == "Any park will do."


def test_a_numbered_subheading_ends_an_article(tmp_path):
    content = page(f"Art. 1.- {spanish('rosas')}", "2º. De los árboles", f"Art. 2.- {spanish('pinos')}")
    assert texts(read_sample(tmp_path, content, "es")) == [spanish("rosas"), spanish("pinos")]


def test_a_long_sentence_in_brackets_is_no_title(tmp_path):
    sentence = f"({spanish('rosas')} {spanish('pinos')})"
    law = read_sample(tmp_path, page("Art. 1.- Rige hoy.", f"Art. 2.- {sentence}", "Hay excepciones."), "es")
    assert summary(law)[1] == ("Art. 2", "", f"{sentence}\nHay excepciones.")
