import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlbench.builder.extraction.passages import MAX_SENTENCE, cut_quote, split_article

LIST = """1. A keeper shall not:
(a) feed a swan;
(b) let a dog run free:
(i) in a park;
(ii) on a beach;
(c) keep a wolf.
2. Point (a) does not apply in winter. The warden says when that begins."""


def whole(text):
    (passage,) = split_article(text, 10**6)
    return passage


@pytest.mark.parametrize(
    "sentences",
    [
        ["It is registered according to Article 49.", "However, urgent use may begin."],
        ["They follow paragraphs 2 and 3.", "Member States say how."],
        ["It is set out in Annex III.", "The list is closed."],
        ["Es gilt die Verordnung (EU) 2016/679.", "Die Sätze 1 und 2 bleiben."],
        ["Es gilt nach Art. 5 Abs. 2 Nr. 3 seit dem 25. Mai 2018 ab dem 16. Lebensjahr."],
        ["4-bis. Il gestore conserva i dati.", "Resta fermo il divieto."],
        ["Parágrafo único. O controlador responde pelo dano."],
        ["가. 성명을 통하여 알아볼 수 있는 정보"],
        ["처리자(이하 “갑”이라 한다. 이하 같다)는 알려야 한다.", "다만, 급한 경우는 예외로 한다."],
        ["事業者（国を除く。以下同じ。）は、通知しなければならない。", "ただし、緊急のときは、この限りでない。"],
        ["a) Le gardien (voir la note. Elle suit) répond du dommage.", "Il est assuré."],
        ["कोई पतंग नहीं उड़ाएगा।", "रात में दीपक होगा।"],
    ],
)
def test_a_line_is_split_at_the_ends_of_its_sentences_only(sentences):
    assert [sentence.text for sentence in whole(" ".join(sentences))] == sentences


@pytest.mark.parametrize(
    ("text", "lead_ins"),
    [
        (LIST, [(), (1,), (1,), (1, 3), (1, 3), (1,), (), (7,)]),
        ("Never:\n(h) shout;\n(i) spit;\n(j) run.", [(), (1,), (1,), (1,)]),
        ("4. Vietato:\na) urlare;\n4-bis. Vietato correre.", [(), (1,), ()]),
        ("① 금지한다.\n1. 고함\n가. 밤\n2. 질주\n② 예외가 있다.", [(), (1,), (1, 2), (1,), ()]),
        ("次を禁ずる。\n一 叫ぶこと\n２ 次を許す。\n一 歩くこと", [(), (1,), (), (3,)]),
    ],
)
def test_a_list_item_knows_the_sentences_that_open_its_lists(text, lead_ins):
    assert [sentence.lead_in for sentence in whole(text)] == lead_ins


def test_a_quote_has_the_openings_of_its_lists_and_marks_each_gap():
    assert cut_quote(whole(LIST), [5, 7]) == (
        "1. A keeper shall not: […] (b) let a dog run free: […] (ii) on a beach; "
        "[…] 2. Point (a) does not apply in winter."
    )


def test_numbers_that_were_not_shown_quote_nothing():
    assert cut_quote(whole(LIST), [0, -1, 99]) == ""


def test_each_part_of_a_long_list_repeats_its_lead_in():
    items = [f"({number}) keep more than {number} geese in one yard;" for number in range(1, 41)]
    parts = split_article("\n".join(["A keeper shall not:", *items]), 300)
    assert len(parts) > 4
    assert {part[0].text for part in parts} == {"A keeper shall not:"}
    assert [sentence.text for part in parts for sentence in part[1:]] == items


def test_an_endless_sentence_is_cut_between_words():
    texts = [sentence.text for sentence in whole("geese " * 2000)]
    assert max(map(len, texts)) <= MAX_SENTENCE
    assert " ".join(texts).split() == ["geese"] * 2000


PIECES = ["\n", "\n(a) ", "\n2. ", "\n- ", "\n(i) ", "It ends. ", "Word", " ", "(", ")", "。", "禁止", ":", "। "]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.integers(1, 80))
def test_parts_hold_every_character_once_and_in_order(text, size):
    sentences = {sentence.number: sentence.text for part in split_article(text, size) for sentence in part}
    assert list(sentences) == list(range(1, len(sentences) + 1))
    assert all(sentences.values())
    assert "".join("".join(sentences.values()).split()) == "".join(text.split())
