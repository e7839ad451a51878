import pytest

from mlbench.core import InputError
from mlbench.regulations.law import Article, Law
from mlbench.regulations.selection import select_articles

NUMBERS = ["1", "2", "3", "3a", "3-bis", "4.01", "4.1", "5", "6", "7", "7-2", "7-10", "8", "9", "10", "18", "annex-3"]
LAW = Law(
    name="kites",
    sha256="",
    articles=(
        *(Article(label=f"Art. {number}.", number=number, text="Kites fly.") for number in NUMBERS),
        Article(label="Gifts, meals and travel", number="19", text="Take none."),
    ),
)


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        (["5"], "5"),
        (["3A", "3 bis"], "3a 3-bis"),
        (["4.1"], "4.1"),
        (["§ 5", "Article 6", "art. 7", "Article premier"], "1 5 6 7"),
        (["第十八条", "제7조의2", "المادة الثانية"], "2 7-2 18"),
        (["9, 5,", "5"], "5 9"),
        (["5-8"], "5 6 7 7-2 7-10 8"),
        (["§§ 2 – 3a"], "2 3 3a"),
        (["7-2"], "7-2"),
        (["7-10"], "7-10"),
        (["7..10"], "7 7-2 7-10 8 9 10"),
        (["7–10"], "7 7-2 7-10 8 9 10"),
        (["7-2-8"], "7-2 7-10 8"),
        (["3-bis-4.1"], "3-bis 4.01 4.1"),
        (["Annex III", "annex-3"], "annex-3"),
        (["gifts, meals and travel"], "19"),
    ],
)
def test_articles_are_chosen_by_number_label_or_range(wanted, expected):
    assert [article.number for article in select_articles(LAW, wanted)] == expected.split()


def test_no_names_means_every_article():
    assert select_articles(LAW, []) == LAW.articles


@pytest.mark.parametrize("name", ["44", "9-5", "5-44", "7-3", "3b", "kites", "5 6", "Article 5(1)"])
def test_an_unknown_name_is_answered_with_the_articles_that_exist(name):
    with pytest.raises(InputError, match=r"kites has no article .* Choose from 1-3, 3a, 3-bis, 4\.01, 4\.1, 5-7, 7-2"):
        select_articles(LAW, [name])


@pytest.mark.parametrize("name", ["Anhang II", "annex-2", "schedule 2"])
def test_an_annex_can_be_named_though_the_law_was_read_without_them(name):
    annex = Article(label="SCHEDULE 2", number="annex-2", text="Red lamps.")
    law = LAW.model_copy(update={"annexes": (annex,)})
    assert select_articles(law, [name, "5"])[1:] == (annex,)
    assert annex not in select_articles(law, [])


@pytest.mark.parametrize(
    ("name", "expected"), [("4", "ab"), ("Art. 4", "ab"), ("4#2", "b"), ("3-4", "cab"), ("4-5", "abd")]
)
def test_a_shared_number_names_each_article_that_has_it(name, expected):
    numbered = zip(["3", "4#1", "4#2", "5"], "cabd", strict=True)
    articles = [Article(label=f"Art. {number[0]}", number=number, text=text) for number, text in numbered]
    assert (
        "".join(each.text for each in select_articles(Law(name="kites", sha256="", articles=articles), [name]))
        == expected
    )
