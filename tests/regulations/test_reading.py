"""The account of a whole file, the stops that it leads to, and `mlbench law`, which shows it."""

import pytest
from law_samples import KITE_ACT_TEXT, Run, docx_file, numbers, pdf_file, read_sample

from mlbench.core import InputError

SENTENCE = "Every kite that is flown over a beach shall be red."
PROSE = f"{SENTENCE}\n" * 40


def letters(*texts):
    return sum(character.isalnum() for text in texts for character in text)


def run_of(word, *article_numbers, text=SENTENCE):
    return "".join(f"{word} {number}\n{text}\n" for number in article_numbers)


FRONT, NOTE, FURNITURE = "Kite Act", "1 Gazette of 2031.", "Kite Gazette"
BODY = ["Article 1", SENTENCE, "Article 2", SENTENCE]
ANNEX = ["ANNEX I", "Lamps are green."]
PARAGRAPHS = "".join(f"<p>{line}</p>" for line in [FRONT, *BODY, *ANNEX])


def _with_header_and_deletion(document):
    document.sections[0].header.paragraphs[0].text = FURNITURE
    document.paragraphs[2].add_run(NOTE).font.strike = True


@pytest.mark.parametrize(
    ("content", "furniture"),
    [
        (f'<html><script>run()</script><nav>{FURNITURE}</nav>{PARAGRAPHS}<p class="footnote">{NOTE}</p>', FURNITURE),
        (docx_file(FRONT, *BODY, *ANNEX, edit=_with_header_and_deletion), FURNITURE),
        (
            pdf_file(
                [Run(FURNITURE, y=770), FRONT, *BODY[:2], Run("1", x=305, y=656, size=6), Run(NOTE, y=110, size=8)],
                [Run(FURNITURE, y=770), *BODY[2:], *ANNEX],
            ),
            2 * FURNITURE,
        ),
        (
            f"""<uscDoc><main><heading>{FRONT}</heading><page>{FURNITURE}</page>
            <section><num>{BODY[0]}</num><p>{SENTENCE}</p><notes>{NOTE}</notes></section>
            <section><num>{BODY[2]}</num><p>{SENTENCE}</p></section>
            <appendix><num>{ANNEX[0]}</num><p>{ANNEX[1]}</p></appendix></main></uscDoc>""",
            FURNITURE,
        ),
    ],
    ids=["html", "docx", "pdf", "xml"],
)
def test_every_letter_of_a_file_is_counted_in_its_part(tmp_path, content, furniture):
    assert read_sample(tmp_path, content).characters == {
        "articles": letters(*BODY),
        "front matter": letters(FRONT),
        "annexes": letters(*ANNEX),
        "notes": letters(NOTE) + (content[:4] == b"%PDF"),  # The PDF has a reference to its note.
        "page furniture": letters(furniture),
        "translation": 0,
    }


def test_notes_in_an_article_and_superseded_wordings_are_counted_as_notes(tmp_path):
    old, note = "Art. 1º É azul.", "(Redação dada pela Lei nº 1)"
    law = read_sample(tmp_path, f"{old}\nArt. 1º É verde. {note}\nArt. 2º Pousa.", "pt")
    assert (law.characters["notes"], law.characters["front matter"]) == (letters(old, note), 0)


@pytest.mark.parametrize("word", ["Article", "§"], ids=["same style", "another style"])
def test_two_runs_of_articles_with_nothing_to_tell_them_apart_stop_the_reader(tmp_path, word):
    text = run_of(word, 1, 2, 3, text="The treaty is approved.") + run_of("Article", *range(1, 10))
    with pytest.raises(InputError, match=rf"(?s)several runs.*--reading 1: {word} 1 to {word} 3.*--reading 2: .*9 art"):
        read_sample(tmp_path, text)
    first, second = (read_sample(tmp_path, text, reading=reading) for reading in (1, "2"))
    assert [each.text for each in first.articles] == ["The treaty is approved."] * 3
    assert first.annexes[0].text.count(SENTENCE) == 9
    assert [each.text for each in second.articles] == [SENTENCE] * 9


def test_a_longer_treaty_in_an_annex_does_not_take_the_place_of_its_statute(tmp_path):
    text = run_of("§", 1, 2, text="Der Vertrag gilt.") + "Anlage\n" + run_of("Artikel", *range(1, 7), text="Er weht.")
    assert [each.label for each in read_sample(tmp_path, text, "de").articles] == ["§ 1", "§ 2"]
    assert numbers(read_sample(tmp_path, text, "de", reading=2)) == list("123456")


def test_articles_that_hold_little_of_a_file_stop_the_reader(tmp_path):
    text = f"Rule the First\n{PROSE}Rule the Second\n{PROSE}" + run_of("Article", 1, 2, 3)
    with pytest.raises(InputError, match=r"Article 1 to Article 3\) hold only 4%.*--reading headings.*--reading 1"):
        read_sample(tmp_path, text)
    assert numbers(read_sample(tmp_path, text, reading=1)) == ["1", "2", "3"]
    by_headings = read_sample(tmp_path, text, reading="headings")
    assert [each.label for each in by_headings.articles][:2] == ["Rule the First", "Rule the Second"]
    assert by_headings.characters["front matter"] == 0


def test_a_law_that_is_nearly_all_annex_asks_what_to_read(tmp_path):
    text = run_of("Article", 1, 2) + "ANNEX\n" + PROSE
    with pytest.raises(InputError, match=r"94% is in annexes.*--reading 1.*--annexes"):
        read_sample(tmp_path, text)
    assert numbers(read_sample(tmp_path, text, annexes=True)) == ["1", "2", "annex-1"]


@pytest.mark.parametrize("reading", [0, 2, "all"])
def test_a_reading_that_the_file_lacks_is_answered_with_those_that_it_has(tmp_path, reading):
    with pytest.raises(
        InputError, match=r"(?s)has no reading.*--reading 1: Article 1 to Article 3.*--reading headings"
    ):
        read_sample(tmp_path, KITE_ACT_TEXT, reading=reading)


def test_sentences_between_articles_are_reported(tmp_path, caplog):
    read_sample(tmp_path, run_of("## Article", 1, 2) + "# Remarks\n" + 4 * SENTENCE + run_of("\n## Article", 3))
    assert "sentences after Article 2 that belong to no article" in caplog.text


def test_a_long_text_after_the_signatures_can_be_chosen(tmp_path):
    law = read_sample(tmp_path, run_of("Article", 1, 2, text=PROSE) + "Done at Bern, 1 May 2031.\nForms\n" + 2 * PROSE)
    assert [(each.number, each.label) for each in law.annexes] == [("supplement-1", "After Article 2")]


def test_the_command_shows_annexes_shares_and_gaps(tmp_path, mlbench):
    (tmp_path / "law.txt").write_text(run_of("Article", 1, 2, 6) + f"ANNEX IV\nLamps\n{SENTENCE}")
    rows = [" ".join(line.split()) for line in mlbench("law", "law.txt", "--lang", "en").out.splitlines()]
    articles, annex = 3 * letters("Article 1", SENTENCE), letters("ANNEX IV Lamps", SENTENCE)
    assert f"Articles {articles} {articles / (articles + annex):.1%}" in rows
    assert f"annex-4 ANNEX IV Lamps {len(SENTENCE)}" in rows
    assert "Article 2 to Article 6 skips 3 numbers" in rows
    assert mlbench("law", "law.txt", "--lang", "en", "--articles", "Annex IV", "--json").json == [
        {"label": "ANNEX IV", "title": "Lamps", "text": SENTENCE, "repealed": False}
    ]


def test_the_command_stops_until_a_reading_is_chosen(tmp_path, mlbench):
    (tmp_path / "law.txt").write_text(run_of("Article", 1, 2, 3, 1, 2, 3, 4))
    stopped = mlbench("law", "law.txt", "--lang", "en", "--json")
    assert (stopped.code, stopped.out) == (2, "")
    assert "--reading 2" in stopped.err
    assert len(mlbench("law", "law.txt", "--lang", "en", "--json", "--reading", "2").json) == 4
