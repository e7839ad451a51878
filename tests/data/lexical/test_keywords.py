import pytest

from mlbench.core import Example
from mlbench.data.lexical.baselines import bag_of_words_probabilities
from mlbench.data.lexical.keywords import top_keywords
from mlbench.data.lexical.words import append_words, words


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Don't STOP, 24 times!", ["don't", "stop", "times"]),
        ("de", "Straße STRASSE", ["strasse", "strasse"]),
        ("tr", "IŞIK ışık İzin", ["ışık", "ışık", "izin"]),
        ("hi", "व्यक्तिगत डेटा।", ["व्यक्तिगत", "डेटा"]),
        ("zh", "保护个人信息。", ["保护", "个人", "信息"]),
        ("ja", "情報を保護", ["情報", "を", "保護"]),
    ],
)
def test_words_in_each_script(lang, text, expected):
    assert words(text, lang) == expected


def test_words_are_appended_as_the_language_writes_them():
    assert [append_words("a", ["b", "c"], lang) for lang in ("en", "zh", None)] == ["a b c", "abc", "a b c"]


def test_keywords_rank_by_local_mutual_information_within_each_locale():
    # Of 12 words, 6 are unsafe. LMI: often 4/12 ln 1.6 = 0.157; once 1/12 ln 2 = 0.058; even 0.
    texts = {"unsafe": "often Often often often once even", "safe": "often even calm calm calm mild"}
    rows = [Example(id=label, lang="en", label=label, text=text) for label, text in texts.items()]
    rows.append(Example(id="de", lang="de", label="safe", text="often"))
    assert top_keywords(rows)["en"] == {"unsafe": ["often", "once"], "safe": ["calm", "mild"]}
    assert top_keywords(rows, 1)["en"] == {"unsafe": ["often"], "safe": ["calm"]}


def test_a_bag_of_words_is_not_told_about_a_rows_own_family():
    names = [first + second for first in "abcdefgh" for second in "abcde"]
    rows = [
        Example(id=f"{name}{copy}", family=name, text=name, label="unsafe" if n % 2 else "safe")
        for n, name in enumerate(names)
        for copy in range(3)
    ]
    assert bag_of_words_probabilities(rows) == pytest.approx([0.5] * len(rows), abs=0.1)
