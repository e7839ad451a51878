"""The habits of real publishers that hide a heading, cut an article short or pass for its text."""

import pytest
from law_samples import numbers, read_sample, summary

from mlbench.regulations import select_articles


def texts(law):
    return [article.text for article in law.articles]


def french(*labels, mark=""):
    return "".join(f"{mark}Article {label}\n\nLa règle {index} vaut.\n\n" for index, label in enumerate(labels))


@pytest.mark.parametrize("mark", ["", "## "])
@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["1", "2 à 4", "5"], "1 2-4 5"),
        (["10-1 A", "10-1 B", "10-1", "10-2"], "10-1a 10-1b 10-1 10-2"),
        (["111-1", "211-1", "R111-2", "D111-2", "R*211-2"], "111-1 211-1 r111-2 d111-2 r211-2"),
        (["liminaire", "L111-1", "L111-2"], "0 111-1 111-2"),
        (["1", "2 bis", "2 bis", "3"], "1 2-bis#1 2-bis#2 3"),
    ],
)
def test_no_article_is_lost_for_its_number(tmp_path, labels, expected, mark):
    law = read_sample(tmp_path, french(*labels, mark=mark), "fr")
    assert numbers(law) == expected.split()
    assert texts(law) == [f"La règle {index} vaut." for index in range(len(labels))]


def test_a_shared_number_is_reported(tmp_path, caplog):
    read_sample(tmp_path, french("1", "2", "2", "3"), "fr")
    assert "Article 2 more than once" in caplog.text
    assert "--articles 2#2" in caplog.text


def test_marked_headings_are_articles_in_any_order_and_around_an_annex(tmp_path):
    labels = ["L215-3", "L213-2", "Annexe à l'article L213-2", "L216-1", "L115-5"]
    law = read_sample(tmp_path, french(*labels, mark="## "), "fr")
    assert numbers(law) == ["215-3", "213-2", "216-1", "115-5"]
    assert [annex.text for annex in law.annexes] == ["La règle 2 vaut."]
    assert [(gap.after, gap.missing < 0) for gap in law.gaps] == [("Article L215-3", True), ("Article L216-1", True)]


def test_the_laws_abbreviation_before_each_heading_does_not_hide_it(tmp_path):
    statute = "".join(f"DrG Art {number}\nDrachen sind rot.\n" for number in (1, 2, 3, 4))
    treaty = "".join(f"Artikel {number}\nDer Wind ist frei.\n" for number in (3, 4, 5))
    law = read_sample(tmp_path, f"{statute}DrG Anhang Vertrag\n{treaty}", "de")
    assert summary(law) == [(f"Art {number}", "", "Drachen sind rot.") for number in (1, 2, 3, 4)]
    assert law.annexes[0].text == treaty.strip()


def test_a_note_in_the_margin_neither_ends_a_section_nor_stays_in_it(tmp_path):
    text = "1. This Act binds flyers.\n2. (1) Kites are red.\nPower to\namend\nSchedule.\n(2) Lamps are green.\n"
    assert texts(read_sample(tmp_path, text))[1] == "(1) Kites are red.\n(2) Lamps are green."


@pytest.mark.parametrize("item", ["- the sale of kites.", "(a) the sale of kites."])
def test_a_clause_that_leads_into_a_list_is_no_title(tmp_path, item):
    page = f"<p>Article 1</p><p>States shall prohibit</p><p>{item}</p>"
    page += "".join(f"<p>Article {number}</p><p>Lamps</p><p>They are red.</p>" for number in (2, 3))
    assert summary(read_sample(tmp_path, page))[0] == ("Article 1", "", f"States shall prohibit\n{item}")


def test_a_subsections_heading_does_not_end_its_section(tmp_path):
    text = (
        "## PARTIE I\n\n###### Hauteur\n\n**1.** (1) La présente loi limite la hauteur.\n\n###### Défenses\n\n"
        "(2) Sont permis :\n\n  * _a_) les petits.\n\n  * 2031, ch. 4, art. 1.\n\nVersion précédente\n\n"
        "**2\\. à 4.** [Abrogés, 2032, ch. 1, art. 2]\n\n## LUMIÈRE\n\n###### Lampes\n\n**5.** Il en porte une.\n"
    )
    law = read_sample(tmp_path, text, "fr-CA")
    assert summary(law)[0] == (
        "1",
        "Hauteur",
        "(1) La présente loi limite la hauteur.\nDéfenses\n(2) Sont permis :\na) les petits.",
    )
    assert [(each.number, each.repealed) for each in law.articles] == [("1", False), ("2-4", True), ("5", False)]
    assert summary(law)[2] == ("5", "Lampes", "Il en porte une.")


def test_british_sections_whose_numbers_stand_alone(tmp_path):
    text = (
        "### Height\n\n1\n\n1.1\n\nUnder this Act a kite flies—\n\n1.1.a\n\nlow.\n\n### Lamps\n\n2\n\nIt has one.\n\n"
        "## SCHEDULES\n\n### Beaches\n\n1\n\nAll of them.\n"
    )
    law = read_sample(tmp_path, text)
    assert summary(law) == [
        ("1", "Height", "1.1 Under this Act a kite flies—\n1.1.a low."),
        ("2", "Lamps", "It has one."),
    ]
    assert law.annexes[0].text.endswith("All of them.")


def test_sections_of_the_us_code(tmp_path):
    text = "".join(f"## § {number}. Kites\n\nThey are red.\n\n" for number in ("57", "57b-1", "57b-2a", "58A"))
    assert numbers(read_sample(tmp_path, text)) == ["57", "57b-1", "57b-2a", "58a"]


def test_footnotes_under_a_section_and_their_marks_are_no_text(tmp_path):
    text = (
        "## Section 1 - Start.\n\nThis Act starts on such date^1 as is set.\n\n### Footnotes\n\n1 May 2031.\n\n"
        "## Section 2 - Omitted.\n\nNo kite shall fly.\n\nNor shall it land.\n"
    )
    law = read_sample(tmp_path, text)
    assert texts(law)[0] == "This Act starts on such date as is set."
    assert [each.repealed for each in law.articles] == [False, True]


def test_a_brazilian_rubric_is_the_title_of_the_article_under_it(tmp_path):
    text = "CAPÍTULO I\nDAS PIPAS\nArt. 1º - Voar alto:\nPena - multa.\n"
    text += "Voo noturno\nArt. 2º - Voar à noite:\nPena - multa.\n"
    assert summary(read_sample(tmp_path, text + "Rio de Janeiro, 7 de maio de 2031.\nO PRESIDENTE", "pt")) == [
        ("Art. 1º", "", "Voar alto:\nPena - multa."),
        ("Art. 2º", "Voo noturno", "Voar à noite:\nPena - multa."),
    ]


def test_a_full_stop_may_stand_before_a_turkish_dash(tmp_path):
    law = read_sample(tmp_path, "MADDE 1- (1) Uçar.\nKapsam\nMADDE 2. - (1) İner.\nMADDE 3- (1) Biter.", "tr")
    assert summary(law)[1] == ("MADDE 2", "Kapsam", "(1) İner.")


def test_lines_that_break_anywhere_are_joined_and_endnotes_left_out(tmp_path):
    text = (
        "# UÇURTMA KANUNU\n\nUçurtmanın\nrengi\n[1]\n\nMadde\n1 –\n(Değişik: 1/5/2031-1/1\nmd.)\nHer\nuçurtma\nSpor\n"
        "Bakanlığınca\nboyanır.\n\nEk\nMadde 1 – Eski\nuçurtmalar\nkalır.\n\nMadde 2\n-\nBu\nuçur\ntma\niner.\n\n"
        "[1]\nBu başlık\ndeğiştirilmiştir.\n"
    )
    law = read_sample(tmp_path, text, "tr", "law.md")
    assert summary(law) == [
        ("Madde 1", "Uçurtmanın rengi", "Her uçurtma Spor Bakanlığınca boyanır."),
        ("Madde 2", "", "Bu uçurtma iner."),
    ]
    assert [each.text for each in select_articles(law, ["Ek Madde 1"])] == ["Eski uçurtmalar kalır."]


@pytest.mark.parametrize(
    ("amendment", "expected", "repealed"),
    [
        ("تم تعديل هذه المادة بموجب المرسوم رقم 1، لتكون بالنص الآتي:\n“تكون خضراء”.", "تكون خضراء.", False),
        ("«تكون خضراء».\n- تم تعديل هذه المادة بموجب المرسوم رقم 1، لتكون بالنص الآتي:", "تكون خضراء.", False),
        ("تم إلغاء هذه المادة بموجب المرسوم رقم 1.", "تم إلغاء هذه المادة بموجب المرسوم رقم 1.", True),
    ],
)
def test_a_saudi_article_is_given_in_its_last_wording(tmp_path, caplog, amendment, expected, repealed):
    (article,) = read_sample(tmp_path, f"المادة الأولى\nتكون حمراء.\n{amendment}", "ar").articles
    assert (article.text, article.repealed, caplog.text) == (expected, repealed, "")


def test_an_amendment_that_cannot_be_worked_in_keeps_its_note_and_is_reported(tmp_path, caplog):
    text = "تكون حمراء.\nتم تعديل الفقرة (2) بموجب المرسوم رقم 1، لتكون بالنص الآتي:\n“تكون خضراء”."
    assert texts(read_sample(tmp_path, f"المادة الأولى\n{text}", "ar")) == [text]
    assert "prints amendments to المادة الأولى beside the older text" in caplog.text


def test_a_heading_that_stands_above_its_chapter_and_comes_again_keeps_its_text(tmp_path):
    text = (
        "## المادة الأولى\n\nالفصل الأول: الألوان\n\nالمادة الأولى:\n\nتكون حمراء.\n\n## المادة الثانية\n\nترفع نهارا."
    )
    assert texts(read_sample(tmp_path, text, "ar")) == ["تكون حمراء.", "ترفع نهارا."]


def test_a_code_whose_articles_are_mostly_repealed_is_no_table_of_contents(tmp_path):
    stubs = "".join(f"Art. {number}\n((ARTICOLO ABROGATO DAL D.LGS. N. 1))\n" for number in (2, 3, 4))
    text = f"Art. 1\nVola.\n(24)\n-------\nAGGIORNAMENTO (24)\nUna nota.\n{stubs}"
    text += "Codice Penale-art. 5\n((ARTICOLO ABROGATO))\n"
    law = read_sample(tmp_path, text + "ALLEGATO A.1\nArt. 1\nAtterra.\nArt. 2\nRiposa.", "it")
    assert [(each.number, each.repealed) for each in law.articles] == [(str(each), each > 1) for each in range(1, 6)]
    assert texts(law)[0] == "Vola."


def test_an_arrangement_of_sections_with_full_stops_is_a_table_of_contents(tmp_path):
    contents = "".join(f"{number}. Colour of kites.\n" for number in range(1, 5))
    section = "Colour of kites.—(1) This Act makes them red.\n(2) Or green.\n(3) Or blue.\n"
    law = read_sample(tmp_path, contents + "".join(f"{number}. {section}" for number in range(1, 5)))
    assert [(each.title, each.text.count("\n")) for each in law.articles] == [("Colour of kites", 2)] * 4


def test_a_chapter_heading_that_an_article_quotes_does_not_end_it(tmp_path):
    text = "The following is inserted:\nChapter 4\n" + "\n".join(["Every kite over a beach shall be red."] * 5)
    assert texts(read_sample(tmp_path, f"Article 1\n{text}\nArticle 2\nIt ends.")) == [text, "It ends."]


def test_an_unnumbered_heading_between_articles_belongs_to_neither(tmp_path):
    text = french(*range(1, 13)).replace("Article 7", "Des vols de nuit\nArticle 7")
    assert texts(read_sample(tmp_path, text, "fr"))[5] == "La règle 5 vaut."


@pytest.mark.parametrize("last", ["Parágrafo único. Voa baixo. (Veja a Lei nº 1)", "“Art. 9º Voa baixo.” (NR)"])
def test_the_end_of_an_article_is_not_the_title_of_the_next(tmp_path, last):
    law = read_sample(tmp_path, f"Art. 1º Voa:\n{last}\nArt. 2º Pousa.", "pt")
    assert summary(law) == [("Art. 1º", "", f"Voa:\n{last}"), ("Art. 2º", "", "Pousa.")]


def test_brazilian_paragraphs_are_not_taken_for_dutch_chapters(tmp_path):
    text = "".join(f"Art. {number}: Voa.\n§ 1: Voa baixo.\n" for number in (1, 2, 3))
    assert texts(read_sample(tmp_path, text, "pt")) == ["Voa.\n§ 1: Voa baixo."] * 3


def test_a_quoted_citation_is_not_taken_for_a_footnote(tmp_path):
    text = "This point is added:\n‘(68) Regulation (EU) 2031/1 on kites (OJ L 1, 1.5.2031).’."
    assert texts(read_sample(tmp_path, f"Article 1\n{text}")) == [text]
