"""Finding the articles: each tradition's headings, and the lines that only look like them."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from law_samples import KITE_ACT, KITE_ACT_TEXT, numbers, read_sample, summary

from mlbench.core import InputError, all_locales
from mlbench.regulations.segment import convention
from mlbench.regulations.segment.convention import conventions_for, number_of

# Each is an excerpt that starts in the middle of a law and has a gap.
TRADITIONS = {
    "ar": (
        "المادة الثانية عشرة: الارتفاع\nيحظر رفع الطائرة الورقية.\nالمادة الحادية والعشرون\nيجب حمل مصباح.",
        [("المادة الثانية عشرة", "12", "الارتفاع"), ("المادة الحادية والعشرون", "21", "")],
    ),
    "de": (
        "§ 3a Höhe\n(1) Drachen fliegen tief.\nKapitel 2\nNachtflug\n§ 7\nLampen\nDrachen tragen Lampen.",
        [("§ 3a", "3a", "Höhe"), ("§ 7", "7", "Lampen")],
    ),
    "en": (
        "6A. Height of kites.—(1) No kite shall fly high under this Act.\n9.Lamps. — A kite shall carry a lamp.",
        [("6A.", "6a", "Height of kites"), ("9.", "9", "Lamps")],
    ),
    "es": (
        "Artículo 53 bis. Altura.\n1. Las cometas volarán bajo.\nArtículo 60. Luces.\nLlevarán una luz.\n"
        "Disposición final primera. Cambios.\n«Artículo 70. Otro.\nArtículo 71. Otro más.\nTexto ajeno.»",
        [("Artículo 53 bis", "53-bis", "Altura"), ("Artículo 60", "60", "Luces")],
    ),
    "fr": (
        "Article premier\nHauteur\nLes cerfs-volants volent bas.\nArticle 4-1\nIls portent une lampe.",
        [("Article premier", "1", "Hauteur"), ("Article 4-1", "4-1", "")],
    ),
    "fr-CA": (
        "Hauteur\n4.01 La présente loi limite la hauteur.\nLampes\n7 (1) Le cerf-volant porte une lampe.",
        [("4.01", "4.01", "Hauteur"), ("7", "7", "Lampes")],
    ),
    "hi": (
        "अनुच्छेद १२.\nपतंग नीची उड़ेगी ।\nअनुच्छेद १९.\nपतंग पर दीपक होगा ।",
        [("अनुच्छेद १२.", "12", ""), ("अनुच्छेद १९.", "19", "")],
    ),
    "it": (
        "Capo I\nArt. 3-bis.\n(Altezza).\n1. Gli aquiloni volano bassi.\nArt. 6-quinquies.\nLuci\n1. Portano una luce.",
        [("Art. 3-bis.", "3-bis", "Altezza"), ("Art. 6-quinquies.", "6-quinquies", "Luci")],
    ),
    "ja": (
        "（高さ）\n第七条の二　凧は低く揚げる。\n第七条の規定は、準用する。\n（灯火）\n第百一条　凧は灯火を備える。",
        [("第七条の二", "7-2", "高さ"), ("第百一条", "101", "灯火")],
    ),
    "ko": (
        "제7조의2(높이) 연은 낮게 날린다.\n제7조의2 및 제9조를 따른다.\n제11조(등불) ① 연은 등불을 단다.",
        [("제7조의2", "7-2", "높이"), ("제11조", "11", "등불")],
    ),
    "nl": (
        "Artikel 2.9. Hoogte\nVliegers vliegen laag.\nArtikel 2.10\nLampen\nVliegers dragen een lamp.",
        [("Artikel 2.9", "2.9", "Hoogte"), ("Artikel 2.10", "2.10", "Lampen")],
    ),
    "pt": (
        "Art. 9º A pipa voa baixo.\n§ 1º Salvo na praia.\nArt.55-G. A pipa leva luz.\nArt. 5 7. (VETADO).",
        [("Art. 9º", "9", ""), ("Art. 55-G", "55g", ""), ("Art. 57", "57", "")],
    ),
    "tr": (
        "Yükseklik\nMADDE 6- (1) Uçurtma alçak uçar.\nİKİNCİ BÖLÜM\nGece\nIşık\nMADDE 9- (1) Lamba takılır.",
        [("MADDE 6", "6", "Yükseklik"), ("MADDE 9", "9", "Işık")],
    ),
    "zh": (
        "第十八条　风筝应当低飞。\n第八章　附　　则\n第一百零一条 风筝应当带灯。",
        [("第十八条", "18", ""), ("第一百零一条", "101", "")],
    ),
}


def article(number, text="Kites shall be red."):
    return f"Article {number}\nColour\n{text}\n"


def law_of(*article_numbers):
    return "".join(map(article, article_numbers))


@pytest.mark.parametrize("lang", TRADITIONS)
@pytest.mark.parametrize("asked_in", [None, "de"])
def test_each_tradition_is_read_whatever_the_language_of_the_policy(tmp_path, lang, asked_in):
    text, expected = TRADITIONS[lang]
    law = read_sample(tmp_path, text, asked_in or lang)
    assert [(each.label, each.number, each.title) for each in law.articles] == expected
    assert not law.garbled


def test_every_locale_has_a_convention_of_its_own():
    assert all(locale.code.startswith(conventions_for(locale)[0].language) for locale in all_locales())


@pytest.mark.parametrize(
    ("label", "number"),
    [
        ("Article 1er", "1"),
        ("Artigo 4.º-A", "4a"),
        ("Art. 1.024", "1024"),
        ("Artículo décimo tercero", "13"),
        ("Artículo 11 quáter", "11-quater"),
        ("Article XIV", "14"),
        ("Article L. 121-10", "121-10"),
        ("52 à 57", "52-57"),
        ("Artículos 617 a 622", "617-622"),
        ("§§ 109b und 109c", "109b-109c"),
        ("第三条から第五条まで", "3-5"),
        ("Article R*111-2", "r111-2"),
        ("B.01.001", "b1.001"),
        ("Article 10-1 A", "10-1a"),
        ("Art. 135-vicies semel", "135-vicies-semel"),
        ("§ 2000aaa", "2000aaa"),
        ("المادة التاسعة والسبعين مكرر", "79-bis"),
        ("المادة الخامسة بعد المائة", "105"),
        ("مادة (٢٧) مكرر", "27-bis"),
        ("第１２条", "12"),
        ("第二十条之一", "20-1"),
    ],
)
def test_numbers_do_not_depend_on_the_language(label, number):
    assert str(number_of(label)) == number


def test_recitals_contents_chapters_and_signatures_belong_to_no_article(tmp_path):
    contents = "Contents\n" + "".join(f"{label} {title} .... 4\n" for label, title, _ in KITE_ACT) + "ANNEX I\n"
    recitals = "Whereas:\n(1) Kites are a joy.\nArticle 114 of the Treaty applies.\nCHAPTER I\nGENERAL\n"
    body = KITE_ACT_TEXT.replace("Article 3", "CHAPTER II\nNIGHT\nArticle 3")
    law = read_sample(tmp_path, contents + recitals + body + "Done at Brussels, 1 May 2031.\nThe President")
    assert summary(law) == KITE_ACT


def test_an_excerpt_outweighs_the_longer_contents_before_it(tmp_path):
    contents = "".join(f"Article {number} Colour\n" for number in range(1, 30))
    assert numbers(read_sample(tmp_path, contents + law_of(5, 9))) == ["5", "9"]


def test_a_reference_that_a_wrap_leaves_alone_on_a_line_is_no_heading(tmp_path):
    text = (
        "§ 3 Höhe\n"
        "Ein Drachen darf nur so hoch steigen, wie es die Behörde nach\n"
        "§ 4 Luftgesetz für den Ort erlaubt hat, und in jedem Fall nach\n"
        "§ 9.\n"
        "§ 4 Lampen\nDrachen tragen Lampen.\n§ 12 Farben\nDrachen sind rot."
    )
    law = read_sample(tmp_path, text, "de")
    assert [(each.number, each.title) for each in law.articles] == [("3", "Höhe"), ("4", "Lampen"), ("12", "Farben")]
    assert law.articles[0].text.endswith("in jedem Fall nach § 9.")


def test_articles_quoted_from_another_law_stay_in_the_article_that_quotes_them(tmp_path, caplog):
    law = read_sample(tmp_path, law_of(7, 8, 9, 1, 2, 10, 11))
    assert numbers(law) == ["7", "8", "9", "10", "11"]
    assert "Article 2" in law.articles[2].text
    assert "Article 1, Article 2 out of order" in caplog.text


def test_supplementary_provisions_are_left_out_even_when_they_are_longer(tmp_path):
    main = "".join(f"第{number}条　凧は赤い。\n" for number in "一二三")
    supplement = "".join(f"第{number}条　施行する。\n" for number in "一二三四五")
    law = read_sample(tmp_path, main + "附　則\n" + supplement, "ja", annexes=True)
    assert [each.text for each in law.articles] == ["凧は赤い。"] * 3
    assert [(each.number, each.text.count("施行する")) for each in law.annexes] == [("supplement-1", 5)]


def test_provisional_articles_among_the_others_are_left_out_with_their_title(tmp_path):
    text = "Renk\nMADDE 1- Kırmızıdır.\nGeçiş\nGEÇİCİ MADDE 1- Mavi kalır.\nYürürlük\nMADDE 2- Yürürlüğe girer."
    expected = [("MADDE 1", "Renk", "Kırmızıdır."), ("MADDE 2", "Yürürlük", "Yürürlüğe girer.")]
    assert summary(read_sample(tmp_path, text, "tr")) == expected


def test_annexes_are_read_on_request(tmp_path):
    text = KITE_ACT_TEXT + "ANNEX II\nLamps\n1. Red lamps.\nANNEX III\nBeaches\n" + article(1)
    assert summary(read_sample(tmp_path, text)) == KITE_ACT
    law = read_sample(tmp_path, text, annexes=True)
    assert numbers(law) == ["1", "2", "3", "annex-2", "annex-3"]
    assert summary(law)[3] == ("ANNEX II", "Lamps", "1. Red lamps.")


def test_a_lone_gap_in_a_long_law_is_reported(tmp_path, caplog):
    read_sample(tmp_path, law_of(*range(1, 7), *range(8, 15)))
    assert "skips a number after Article 6" in caplog.text


def test_numbered_paragraphs_are_not_taken_for_sections(tmp_path):
    paragraphs = "\n".join(f"{number}. This Act binds every flyer." for number in range(1, 9))
    assert numbers(read_sample(tmp_path, article(5, paragraphs))) == ["5"]


def test_the_last_of_several_wordings_is_kept_where_a_note_says_that_it_is_new(tmp_path):
    text = "Art. 1º Voa.\nArt. 2º É azul.\nArt. 2º É verde. (Redação dada pela Lei nº 1, de 2031)\nArt. 3º Pousa."
    assert [each.text for each in read_sample(tmp_path, text, "pt").articles] == ["Voa.", "É verde.", "Pousa."]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("de", "§ 1 Ende\nAufgehoben wird nichts.\n§ 2 (weggefallen)\n§ 3 Farbe\nRot ist sie."),
        ("en", article(1, "Repealed rules still bind.") + "Article 2\n[Repealed]\n" + article(3)),
        ("it", "Art. 1.\nVola.\nArt. 2.\n((ARTICOLO ABROGATO DAL D.LGS. 1 MAGGIO 2031, N. 1))\nArt. 3.\nAtterra."),
        ("ja", "第一条　削除してはならない。\n第二条　削除\n第三条　赤い。"),
        ("ko", "제1조(색) 삭제를 금한다.\n제2조 삭제 <2031. 5. 1.>\n제3조(끝) 끝난다."),
        ("tr", "MADDE 1- (1) (Mülga: 1/5/2031)\n(2) Uçar.\nMADDE 2- (Mülga: 1/5/2031)\nMADDE 3- İner."),
    ],
)
def test_repealed_articles_are_marked(tmp_path, lang, text):
    assert [each.repealed for each in read_sample(tmp_path, text, lang).articles] == [False, True, False]


@pytest.mark.parametrize(("lang", "title"), [("hi", "ऊंचाई"), ("en", "Height")])
def test_a_bilingual_gazette_is_read_in_the_language_asked_for(tmp_path, lang, title):
    hindi = "".join(f"{number}. ऊंचाई.—(1) पतंग नीची उड़ेगी।\n" for number in range(1, 13))
    english = "".join(f"{number}. Height.—(1) A kite shall fly low.\n" for number in range(1, 13))
    assert [each.title for each in read_sample(tmp_path, hindi + english, lang).articles] == [title] * 12


def test_a_garbled_text_is_split_but_flagged(tmp_path, caplog):
    law = read_sample(tmp_path, "".join(f"{number}. िाम — (1) िेटा केिाि ििता।\n" for number in (1, 2, 3)), "hi")
    assert law.garbled
    assert numbers(law) == ["1", "2", "3"]
    assert "garbled" in caplog.text
    assert "OCR" in caplog.text


def test_hard_wraps_are_undone_and_list_items_keep_their_lines(tmp_path):
    paragraphs = [
        "1. A flyer shall keep the kite within sight at all times, save in the cases set out in points (a) and "
        "(b) of paragraph 2, and shall land it whenever an officer of a Member State so demands.",
        "2. Paragraph 1 does not apply to any of the following kinds of kite, wherever they are flown:",
        "(a) a kite that is tethered to a post which the harbour master has put up for that purpose; and",
        "(b) a kite that is smaller than a hand.",
    ]
    for width in range(40, 91, 5):
        wrapped = "\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
        assert read_sample(tmp_path, article(1, wrapped)).articles[0].text.splitlines() == paragraphs


@pytest.mark.parametrize(
    ("elsewhere", "broken", "mended"),
    [
        ("", "Haupt-\nwort", "Hauptwort"),
        ("", "Drachen-\nDienste", "Drachen-Dienste"),
        ("Ein Open-air gilt.", "Open-\nair", "Open-air"),
        ("Tag- und Nachtflug.", "Start-\nund Landeplatz", "Start- und Landeplatz"),
        ("", "Flug\xad\nplatz", "Flugplatz"),
    ],
)
def test_the_documents_own_spelling_decides_on_a_hyphen(tmp_path, elsewhere, broken, mended):
    text = f"§ 1 Orte\n{elsewhere}\nFür jeden Drachen gilt an allen Tagen das {broken} hier."
    assert f"das {mended} hier." in read_sample(tmp_path, text, "de").articles[0].text


def test_chinese_lines_join_without_a_space(tmp_path):
    text = "第一条 任何组织和个人放飞风筝，应当遵守法律法规，尊重社会公\n德，不得危害他人。"
    assert "尊重社会公德，不得" in read_sample(tmp_path, text, "zh").articles[0].text


def test_korean_lines_join_as_the_document_spaces_those_words(tmp_path):
    text = (
        "제1조(목적) 연을 날리는 사람은 안전을 지킨다.\n"
        "제2조(의무) 바람이 강한 날에 바닷가에서 연을 날리\n"
        "는 경우에는 주변을 살펴야 하고 줄을 잡는 사람은\n"
        "안전을 지킨다. <개정 2031. 5.\n1.>"
    )
    expected = "바람이 강한 날에 바닷가에서 연을 날리는 경우에는 주변을 살펴야 하고 줄을 잡는 사람은 안전을 지킨다."
    assert read_sample(tmp_path, text, "ko").articles[1].text == expected


def test_page_footers_are_taken_out_of_plain_text(tmp_path):
    items = [f"({number}) Kite number {number} shall be red." for number in range(1, 61)]
    pages = [
        "\n".join(items[start : start + 12]) + f"\nKite Gazette\nPage {start // 12 + 1}" for start in range(0, 60, 12)
    ]
    assert read_sample(tmp_path, article(1, "\n".join(pages))).articles[0].text.splitlines() == items


@pytest.mark.parametrize("mark", ["## ", ""])
def test_a_company_policy_is_split_by_its_headings(tmp_path, mark):
    text = f"{mark}Gifts\n\nTake none of these:\n\n- cash\n- kites\n\n{mark}Travel\n\nGo by train.\n\nKeep receipts.\n"
    law = read_sample(tmp_path, text)
    assert summary(law) == [
        ("Gifts", "", "Take none of these:\n- cash\n- kites"),
        ("Travel", "", "Go by train.\nKeep receipts."),
    ]
    assert numbers(law) == ["1", "2"]


def test_numbered_headings_keep_their_numbers(tmp_path):
    text = "Read this first.\n\n2. Gifts\nTake none.\n\n2.1 Kites\nThey are gifts too.\n"
    assert numbers(read_sample(tmp_path, text)) == ["0", "2", "2.1"]


def test_a_text_without_headings_is_split_by_its_paragraphs(tmp_path):
    law = read_sample(tmp_path, "Be kind.\n\nNever share:\n(a) keys;\n(b) kites.\n\nGo by train.")
    assert [each.text for each in law.articles] == ["Be kind.", "Never share:\n(a) keys;\n(b) kites.", "Go by train."]


def test_a_policy_that_quotes_one_article_is_not_cut_down_to_it(tmp_path):
    text = "## Gifts\n\nTake none.\n\nArticle 5 Kite Act says so.\n\n## Travel\n\nGo by train.\n\n## Pay\n\nAsk."
    assert [each.label for each in read_sample(tmp_path, text).articles] == ["Gifts", "Travel", "Pay"]


def test_a_policy_with_numbered_lists_is_not_taken_for_an_act(tmp_path):
    steps = "\n\n1. Ask first, as this Act says.\n2. Wait.\n3. Keep the receipt.\n\n"
    law = read_sample(tmp_path, f"## Gifts{steps}## Travel{steps}")
    assert [each.label for each in law.articles] == ["Gifts", "Travel"]


def test_rules_without_full_stops_are_not_taken_for_headings(tmp_path):
    rules = ["Never share keys", "Never fly at night"]
    assert [each.text for each in read_sample(tmp_path, "\n".join(rules)).articles] == rules


@pytest.fixture
def conventions_folder(tmp_path, monkeypatch):
    def forget():
        for value in vars(convention).values():
            getattr(value, "cache_clear", lambda: None)()

    monkeypatch.setattr(convention, "FOLDER", tmp_path)
    forget()
    yield tmp_path
    forget()


def test_a_locale_without_conventions_falls_back_to_paragraphs(conventions_folder):
    law = read_sample(conventions_folder, "Drakar flyger lågt.\n\nDrakar är röda.", "nl")
    assert numbers(law) == ["1", "2"]


def test_a_new_tradition_takes_one_data_file(conventions_folder):
    (conventions_folder / "sv.yaml").write_text("styles: [{name: Sweden, label: '<digits> §', title: none}]", "utf-8")
    law = read_sample(conventions_folder, "4 § Drakar flyger lågt.\n5 § Drakar är röda.", "nl")
    assert summary(law) == [("4 §", "", "Drakar flyger lågt."), ("5 §", "", "Drakar är röda.")]


@settings(max_examples=40, deadline=None)
@given(st.sets(st.integers(1, 300), min_size=1, max_size=12))
def test_any_excerpt_gives_exactly_its_articles(tmp_path_factory, chosen):
    law = read_sample(tmp_path_factory.getbasetemp(), law_of(*sorted(chosen)))
    assert numbers(law) == [str(number) for number in sorted(chosen)]


FRAGMENTS = [
    *(line for text, _ in TRADITIONS.values() for line in text.splitlines()),
    *("", "(", "-", "1.", "(a)", "a-", "\xad", "ANNEX", "Article 1", "# Article 2", "~~Art. 3º x~~", "附則", "7", "▼B"),
]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=8), max_size=14), st.sampled_from(list(TRADITIONS)))
def test_any_jumble_gives_articles_with_unique_numbers_or_a_clear_error(tmp_path_factory, lines, lang):
    try:
        law = read_sample(tmp_path_factory.getbasetemp(), "\n".join(lines), lang, annexes=True)
    except InputError:
        return
    assert len(set(numbers(law))) == len(law.articles) > 0


def test_markdown_keeps_a_hyphen_at_a_line_end_unless_the_law_spells_the_word_without(tmp_path):
    text = "## § 1 Kameras\n\nMit optisch-\nelektronischen Mitteln ist Beob-\nachtung erlaubt.\n\n## § 2 Ende\n\n"
    law = read_sample(tmp_path, text + "Die Beobachtung endet.\n", "de", "law.md")
    assert law.articles[0].text == "Mit optisch-elektronischen Mitteln ist Beobachtung erlaubt."


def test_a_law_without_a_heading_has_the_short_title_that_it_gives_itself(tmp_path):
    text = "1. Short title.—These rules may be called the Kite Rules, 2025.\n2. Height.—No kite shall fly high.\n"
    assert read_sample(tmp_path, text + "3. Lamps.—A kite shall carry a lamp.\n").title == "Kite Rules, 2025"


@pytest.mark.parametrize(
    ("lang", "text", "spent"),
    [("fr", "[Modifications]", True), ("en", "[Amendment]", True), ("en", "(Amendments are published.)", False)],
)
def test_the_stub_of_a_spent_amendment_counts_as_repealed(tmp_path, lang, text, spent):
    sections = f"<Section><Label>1</Label><Text>Text.</Text></Section><Section><Label>2</Label><Text>{text}</Text>"
    law = read_sample(tmp_path, f"<Statute><Body>{sections}</Section></Body></Statute>", lang, "law.xml")
    assert [article.repealed for article in law.articles] == [False, spent]
