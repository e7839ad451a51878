"""How far words alone, in no order, give a row's label away."""

from collections.abc import Iterable, Sequence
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
    bags = [words(example.exchange.judged_text, example.lang)[:first] for example in examples]
    return _cross_validated(examples, _hashed(bags, binary=True))


def word_tfidf_probabilities(examples: Sequence[Example], inputs: Sequence[Sequence[str]]) -> list[float]:
    """Each row's p(unsafe) from TF-IDF of the words of its input, by a model that saw nothing of its family.

    An input is a list of passages, such as turns or rules. Thousands of policies share their rules, so each distinct
    passage is cut into words once.
    """
    from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

    passages = list(dict.fromkeys(passage for one in inputs for passage in one))
    passages_of_rows = CountVectorizer(analyzer=iter, vocabulary=passages).transform(inputs)
    counts = passages_of_rows @ _hashed((words(passage, None) for passage in passages), norm=None)
    features = TfidfTransformer(sublinear_tf=True).fit_transform(counts)
    # On long policies the dual solver is three times as fast. 0.1 is liblinear's own tolerance for it.
    return _cross_validated(examples, features, dual=True, tol=0.1, max_iter=1000)


def character_probabilities(training: Sequence[Example], tested: Sequence[Example]) -> list[float]:
    """Each tested row's p(unsafe), from TF-IDF of 2 to 5 characters, which needs no word boundaries."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    tfidf = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    known = tfidf.fit_transform([row.exchange.judged_text for row in training])
    unknown = tfidf.transform([row.exchange.judged_text for row in tested])
    return _fit_and_predict(known, [row.label == "unsafe" for row in training], unknown).tolist()


def _hashed(bags: Iterable[list[str]], **options: Any) -> Any:
    from sklearn.feature_extraction.text import HashingVectorizer

    return HashingVectorizer(analyzer=iter, n_features=2**18, alternate_sign=False, **options).transform(bags)


def _cross_validated(examples: Sequence[Example], features: Any, **solver: Any) -> list[float]:
    # The solver pays for every column at each step, and most hash buckets are empty.
    features = features[:, np.union1d(features.indices, [0])]
    is_unsafe = np.array([example.label == "unsafe" for example in examples])
    folds = np.array([int(FOLDS * stable_fraction(one.lineage)) for one in examples])
    found = np.full(len(examples), 0.5)
    for fold in set(folds):
        if len(set(is_unsafe[others := folds != fold])) == 2:
            found[~others] = _fit_and_predict(features[others], is_unsafe[others], features[~others], **solver)
    return found.tolist()


def _fit_and_predict(features: Any, is_unsafe: Any, tested: Any, **solver: Any) -> np.ndarray:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(C=10, class_weight="balanced", solver="liblinear", random_state=0, **solver)
    return model.fit(features, is_unsafe).predict_proba(tested)[:, 1]
