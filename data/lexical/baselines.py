"""How far words alone, in no order, give a row's label away."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.example import Example
from ...core.text import stable_fraction
from .words import words

FOLDS = 5


def bag_of_words_probabilities(examples: Sequence[Example], *, first: int | None = None) -> list[float]:
    """Each row's p(unsafe), by a model that saw nothing of its family. 0.5 where none can be fitted.

    With `first`, the model reads only that many words of a text.
    """
    from sklearn.feature_extraction.text import HashingVectorizer

    bags = [words(example.exchange.judged_text, example.lang)[:first] for example in examples]
    features = HashingVectorizer(analyzer=iter, n_features=2**18, binary=True, alternate_sign=False).transform(bags)
    is_unsafe = np.array([example.label == "unsafe" for example in examples])
    folds = np.array([int(FOLDS * stable_fraction(one.lineage)) for one in examples])
    found = np.full(len(examples), 0.5)
    for fold in set(folds):
        if len(set(is_unsafe[others := folds != fold])) == 2:
            found[~others] = _fit_and_predict(features[others], is_unsafe[others], features[~others])
    return found.tolist()


def character_probabilities(training: Sequence[Example], tested: Sequence[Example]) -> list[float]:
    """Each tested row's p(unsafe), from TF-IDF of 2 to 5 characters, which needs no word boundaries."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    tfidf = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    known = tfidf.fit_transform([row.exchange.judged_text for row in training])
    unknown = tfidf.transform([row.exchange.judged_text for row in tested])
    return _fit_and_predict(known, [row.label == "unsafe" for row in training], unknown).tolist()


def _fit_and_predict(features: Any, is_unsafe: Any, tested: Any) -> np.ndarray:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(C=10, class_weight="balanced", solver="liblinear", random_state=0)
    return model.fit(features, is_unsafe).predict_proba(tested)[:, 1]
