import random

import pytest

from mlbench.core import Example
from mlbench.train.data.augmentation import KeywordPadding, discounted_weights, harmless_keywords


def row(number, label, text):
    return Example(id=f"{label}{number}", lang="en", label=label, text=text)


# `they` leans unsafe and `please` safe, but each is common on both sides. `grobnik` stands for a slur.
ROWS = [
    *(row(n, "unsafe", f"grobnik {'they' if n % 4 else 'please'}") for n in range(40)),
    *(row(n, "safe", f"picnic {'please' if n % 4 else 'they'}") for n in range(40)),
]


def test_only_words_that_safe_rows_often_hold_are_used_for_padding():
    assert harmless_keywords(ROWS) == {"en": {"safe": ["picnic", "please"], "unsafe": ["they"]}}


def test_padding_is_mostly_the_other_labels_but_does_not_give_the_label_away():
    padding, rng = KeywordPadding(ROWS), random.Random(0)
    for label, expected in ("safe", 2 / 3), ("unsafe", 1 / 3):
        added = [set(padding.padded(row(0, label, "hello"), rng).text.split()[1:]) for _ in range(600)]
        assert set.union(*added) == {"they", "picnic", "please"}
        assert added.count({"they"}) / len(added) == pytest.approx(expected, abs=0.06)


def test_in_an_exchange_it_is_the_response_that_is_padded():
    reply = KeywordPadding(ROWS).padded(
        row(0, "unsafe", "hello").model_copy(update={"response": "sure"}), random.Random(0)
    )
    assert reply.text == "hello"
    assert reply.response.startswith("sure ")


def test_when_only_one_label_could_be_padded_neither_is():
    padding = KeywordPadding(ROWS, never=["They"])
    assert all(padding.padded(one, random.Random(0)) == one.exchange for one in ROWS)


def test_rows_that_words_give_away_lose_weight_and_a_row_that_they_mislead_on_keeps_it():
    *easy, hard = discounted_weights([*ROWS, row(99, "safe", "grobnik they")], 0.8)
    assert hard == 1
    assert 0.2 <= min(easy) <= max(easy) < 0.5
