"""Each file format, with what is peculiar to it."""

import hashlib
import subprocess
import sys

import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from law_samples import (
    KITE_ACT,
    KITE_ACT_HTML,
    KITE_ACT_MARKDOWN,
    KITE_ACT_TEXT,
    KITE_ACT_XML,
    LEFT,
    TOP,
    Run,
    docx_file,
    pdf_file,
    read_sample,
    summary,
)

KITE_LINES = [line for article in KITE_ACT for line in article]
EDITIONS = {
    "txt": KITE_ACT_TEXT.encode(),
    "md": KITE_ACT_MARKDOWN.encode(),
    "html": KITE_ACT_HTML.encode(),
    "xhtml": ('<?xml version="1.0" encoding="UTF-8"?>' + KITE_ACT_HTML).encode(),
    "xml": KITE_ACT_XML.encode(),
    "docx": docx_file(*KITE_LINES),
    "pdf": pdf_file(KITE_LINES),
}


def texts(law):
    return [article.text for article in law.articles]


@pytest.mark.parametrize("ending", EDITIONS)
@pytest.mark.parametrize("name", ["kites.{}", "kites", "kites.txt"])
def test_every_format_gives_the_same_articles_whatever_the_file_is_called(tmp_path, ending, name):
    law = read_sample(tmp_path, EDITIONS[ending], name=name.format(ending))
    assert summary(law) == KITE_ACT
    assert (law.name, law.sha256) == ("kites", hashlib.sha256(EDITIONS[ending]).hexdigest())


@pytest.mark.parametrize("text", [KITE_ACT_TEXT, KITE_ACT_MARKDOWN, KITE_ACT_HTML])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(tmp_path, text, encoding):
    assert summary(read_sample(tmp_path, text.replace("\n", "\r\n").encode(encoding))) == KITE_ACT


def test_reading_text_imports_no_heavy_library(tmp_path):
    (tmp_path / "law.txt").write_text(KITE_ACT_TEXT)
    script = (
        "import sys; from mlbench.regulations.reading import read_law; read_law('law.txt', 'en');"
        "assert not {'torch', 'pypdfium2', 'docx', 'lxml', 'httpx2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


def test_markdown_loses_its_markup_but_keeps_its_own_numbers(tmp_path):
    text = (
        "---\ntitle: x\n---\n# Drachengesetz\n<!-- note -->\n## Teil 1 - Flug\n### § 1 Höhe\n(1) "
        "Für Drachen gilt das alte [Luftgesetz](x.md) vom\n"
        "1\\. Mai **nur** für[^1]\n\n3.  rote,\n\n7.  alle\n    blauen.\n\n"
        '[^1]: Eine Note.\n\n## Ausnahmen\n<a id="zwei"></a>\n### § 2 Ende\nEs endet.'
    )
    law = read_sample(tmp_path, text, "de", "law.md")
    assert law.title == "Drachengesetz"
    assert texts(law)[0] == "(1) Für Drachen gilt das alte Luftgesetz vom 1. Mai nur für\n3. rote,\n7. alle blauen."
    assert texts(law)[1] == "Es endet."


def test_a_no_break_space_does_not_hide_a_markdown_heading(tmp_path):
    assert summary(read_sample(tmp_path, KITE_ACT_MARKDOWN.replace(" ", "\xa0"), name="law.md")) == KITE_ACT


def test_html_gives_what_a_reader_sees_without_footnotes(tmp_path):
    page = """<html><head><title>x</title></head><body><nav>Article 9</nav><script>let a = "Article 8"</script>
      <p>Article&nbsp;1</p><p>Colours</p>
      <p>Kites<a href="#n1"> (<span class="oj-super">1</span>)</a> shall
         <b>be</b>:<span hidden>secret</span></p>
      <table><tr><td><p>(a)</p></td><td><p>red;</p></td></tr></table>
      <ol type="a" start="2"><li>green;<li><p>blue.</p></ol>
      <table><tr><td>Size</td><td>Fee</td></tr></table>
      <p class="oj-note">(1) A footnote.</p>"""
    expected = "Kites shall be:\n(a) red;\nb. green;\nc. blue.\nSize | Fee"
    assert summary(read_sample(tmp_path, page)) == [("Article 1", "Colours", expected)]


STRUCK_LAW = [
    ("Art. 1º A pipa é azul.", True),
    ("Art. 1º A pipa é verde.", False),
    ("I - de dia;", True),
    ("I - de noite.", False),
    ("Art. 2º A pipa leva sino.", True),
    ("Art. 3º A pipa pousa.", False),
]


def _struck_docx(document):
    for text, struck in STRUCK_LAW:
        document.add_paragraph().add_run(text).font.strike = struck


@pytest.mark.parametrize(
    "content",
    [
        "".join(
            f"<p><strike>{text}</strike> (Revogado)</p>" if struck else f"<p>{text}</p>" for text, struck in STRUCK_LAW
        ),
        pdf_file([Run(text, struck=struck) for text, struck in STRUCK_LAW]),
        docx_file(edit=_struck_docx),
    ],
    ids=["html", "pdf", "docx"],
)
def test_struck_wording_gives_way_to_the_one_in_force(tmp_path, caplog, content):
    law = read_sample(tmp_path, content, "pt")
    assert texts(law)[0] == "A pipa é verde.\nI - de noite."
    assert [article.repealed for article in law.articles] == [False, True, False]
    assert not caplog.text


def test_word_numbering_is_written_out_and_tracked_changes_are_accepted(tmp_path):
    def edit(document):
        numbering = document.part.numbering_part.element
        levels = "".join(
            f'<w:lvl w:ilvl="{depth}"><w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/></w:lvl>'
            for depth, (kind, text) in enumerate([("chineseCounting", "第%1条"), ("lowerLetter", "(%2)")])
        )
        numbering.insert(0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="77">{levels}</w:abstractNum>'))
        list_id = numbering.add_num(77).numId
        for paragraph, depth in zip(document.paragraphs, (0, 1, 0, 1), strict=True):
            properties = paragraph._p.get_or_add_pPr().get_or_add_numPr()
            properties.get_or_add_numId().val, properties.get_or_add_ilvl().val = list_id, depth
        for change in (
            "<w:del {}><w:r><w:delText>旧</w:delText></w:r></w:del>",
            "<w:ins {}><w:r><w:t>新。</w:t></w:r></w:ins>",
        ):
            document.paragraphs[-1]._p.append(parse_xml(change.format(nsdecls("w"))))

    law = read_sample(tmp_path, docx_file("颜色：", "红。", "形状：", "方", edit=edit), "zh")
    assert summary(law) == [("第一条", "", "颜色：\n(a) 红。"), ("第二条", "", "形状：\n(a) 方新。")]


def test_word_headings_split_a_company_policy(tmp_path):
    content = docx_file(("Gifts", "Heading 1"), "Take none", ("Travel", "Heading 1"), "Go by train")
    assert summary(read_sample(tmp_path, content)) == [("Gifts", "", "Take none"), ("Travel", "", "Go by train")]


def test_a_sentence_goes_on_past_a_pdf_pages_footnote_footer_and_header(tmp_path):
    def furniture(number):
        return [Run(f"Kite Gazette, page {number}", y=770), Run(str(number + 3), y=30)]

    calling = "A kite shall be flown only as the Wind Act"
    first = [
        "Article 1",
        "Winds",
        calling,
        Run("1", x=LEFT + 5 * len(calling), y=TOP - 24, size=6),
        "allows, and never in a gale or in any thun-",
        "derstorm that has been announced by the",
        Run("1 Gazette of 2031, page 4.", y=110, size=8),
    ]
    law = read_sample(tmp_path, pdf_file(first + furniture(1), [*furniture(2), "Weather Office."]))
    assert texts(law) == [
        f"{calling} allows, and never in a gale or in any thunderstorm that has been announced by the Weather Office."
    ]


def test_a_heading_at_the_top_of_every_page_is_not_a_running_head(tmp_path):
    pages = [[Run(label, y=770), title, text] for label, title, text in KITE_ACT]
    assert summary(read_sample(tmp_path, pdf_file(*pages))) == KITE_ACT


def test_a_letter_spaced_chapter_heading_is_known_for_one(tmp_path):
    page = [*KITE_LINES[:6], Run("Section 2", letter_spacing=3), "Darkness", *KITE_LINES[6:]]
    assert summary(read_sample(tmp_path, pdf_file(page))) == KITE_ACT


def test_arabic_is_put_in_reading_order_whatever_the_order_of_drawing(tmp_path):
    def drawn(text, right, y):
        return Run(text[::-1], x=right - 5 * len(text), y=y)

    page = [
        drawn("المادة الأولى: اللون", 550, 680),
        drawn("ﻻ غير.", 460, 660),
        drawn("1- تكون حمراء", 535, 660),
    ]
    assert summary(read_sample(tmp_path, pdf_file(page), "ar")) == [("المادة الأولى", "اللون", "1- تكون حمراء لا غير.")]


def test_a_scanned_page_among_the_others_is_reported(tmp_path, caplog):
    read_sample(tmp_path, pdf_file(KITE_LINES[:3], [], KITE_LINES[6:], scanned=True))
    assert "only a picture on page 2" in caplog.text


@pytest.mark.parametrize(
    "opening",
    [
        '<html><meta charset="{}">',
        '<?xml version="1.0" encoding="{}"?><html>',
        '<?xml version="1.0" encoding="{}"?><act>',
    ],
)
@pytest.mark.parametrize(
    ("declared", "encoding", "text"),
    [
        ("iso-8859-15", "iso-8859-15", "The fine is 5 €."),
        ("iso-8859-1", "cp1252", "The owner’s kite may fly."),
        ("Shift_JIS", "cp932", "The sign is 髙."),
        ("iso-8859-1", "utf-8", "The café may fly kites."),
    ],
)
def test_markup_is_read_by_the_charset_that_it_declares(tmp_path, opening, declared, encoding, text):
    closing = opening.rpartition("<")[2] if "xml" in opening else "html>"
    markup = f"{opening.format(declared)}<p>Article 1</p><p>{text}</p><p>Article 2</p><p>Kites fly.</p></{closing}"
    assert read_sample(tmp_path, markup.encode(encoding)).articles[0].text == text


def test_arabic_is_read_from_the_page_where_its_letters_are_stored_backwards(tmp_path):
    lines = ["المادة الأولى:", "تكون الطائرة الورقية حمراء.", "المادة الثانية:", "ترفع الطائرة في الحديقة."]
    # Drawn letter by letter from the right, which PDFium takes for a line that it must turn round.
    page = [
        Run(letter, x=550 - 5 * column, y=680 - 20 * row)
        for row, line in enumerate(lines)
        for column, letter in enumerate(line)
    ]
    law = read_sample(tmp_path, pdf_file(page), "ar")
    assert summary(law) == [("المادة الأولى", "", lines[1]), ("المادة الثانية", "", lines[3])]


def test_large_type_in_a_pdf_is_a_heading(tmp_path):
    page = [*KITE_LINES[:6], Run("II. After dark", size=14), *KITE_LINES[6:]]
    assert summary(read_sample(tmp_path, pdf_file(page))) == KITE_ACT
    handbook = [Run("Gifts", size=14), "Take none of any kind", Run("Travel", size=14), "Go by train or by boat"]
    assert [each.label for each in read_sample(tmp_path, pdf_file(handbook)).articles] == ["Gifts", "Travel"]


@pytest.mark.parametrize("marks", ["##", "######## "])
def test_markdown_headings_as_converters_write_them(tmp_path, marks):
    assert summary(read_sample(tmp_path, KITE_ACT_MARKDOWN.replace("## ", marks), name="law.md")) == KITE_ACT


def test_the_front_matter_of_a_joined_markdown_file_is_no_text(tmp_path):
    text = KITE_ACT_MARKDOWN.replace("\n\n## Article 3", "\n---\ntitle: Kites\npart: 2\n---\n## Article 3")
    assert summary(read_sample(tmp_path, text, name="law.md")) == KITE_ACT
